"""A board is drawn alone for the studio, by the same code that draws it for a kit."""

from functools import cache

import pytest

import printplay
from printplay.art.kit import Cutouts, KitSettings, Pages, Poster
from printplay.draw.geometry import Size
from printplay.draw.sharing import AppearanceIds
from printplay.games.registry import find_game, game_names
from printplay.themes.theme import default_theme


@cache
def board_of(name):
    return printplay.generate(name, seed=1)


@pytest.mark.parametrize("name", game_names())
def test_a_preview_and_a_thumbnail_draw_no_other_part(name, monkeypatch):
    game, board, theme = find_game(name), board_of(name), default_theme(name)

    def refuse(*args, **kwargs):
        pytest.fail("something other than the board was drawn")

    artwork = type(game.artwork(board, KitSettings(theme)))
    for method in ("kit", "contents", "banner"):
        monkeypatch.setattr(artwork, method, refuse)
    for part in (Cutouts, Pages):
        monkeypatch.setattr(part, "__init__", refuse)

    scene, spots = game.preview(board, theme)
    assert set(spots) == set(board.graph)
    for x, y in (spot.centre for spot in spots.values()):
        assert 0 < x < scene.width
        assert 0 < y < scene.height
    assert game.thumbnail(board, theme, Size(80, 60)).size == (80, 60)


@pytest.mark.parametrize("name", [name for name in game_names() if find_game(name).sized_board])
def test_a_preview_is_the_board_that_is_printed(name):
    game, board, theme = find_game(name), board_of(name), default_theme(name)
    (poster,) = (p for p in game.kit(board, KitSettings(theme)).parts if isinstance(p, Poster))
    shown, ids = game.preview(board, theme).scene, AppearanceIds()
    assert (shown.size, ids.of(shown.root)) == (poster.scene.size, ids.of(poster.scene.root))


def test_a_part_is_labelled_with_the_real_plural_of_a_themes_name(tmp_path):
    path = tmp_path / "foxes.toml"
    path.write_text('game = "batman"\n[cards.black]\nname = "Fox"\n', encoding="utf-8")
    game = find_game("batman")
    kit = game.kit(board_of("batman"), KitSettings(game.theme(path).theme))
    (label,) = (part.label for part in kit.parts if part.key == "cards")
    assert label.endswith(" Foxes")
