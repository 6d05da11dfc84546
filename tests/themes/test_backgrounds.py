"""A user's picture behind a board, its cards' backs and its box."""

from pathlib import Path

import numpy as np
import pikepdf
import pytest
from card_sheets import is_near, write, write_picture
from PIL import Image
from support import pages_of, picture_of, run

import printplay
from printplay.art.backgrounds import board_background
from printplay.art.kit import KitSettings
from printplay.draw.geometry import Box, Size
from printplay.draw.line_art import LineArt
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.render.pdf import render_pdf
from printplay.draw.render.png import render_pictures
from printplay.draw.shapes import Scene
from printplay.draw.text.bounds import text_boxes
from printplay.games.registry import find_game, game_for

MAGENTA, PER_MM = "#ff00ff", 1.5
LAYOUTS = {
    "batman": "old-town",
    "capital-punishment": "short-round",
    "captain-america": "lift-off",
    "choppah": "short-hop",
    "custom": "snail-rally",
    "race": "blank",
    "spider-man": "first-swing",
}
OWN_GAME = 'game = "custom"\nwin = "reach finish"\n[board]\nlength = 9\nbackground = "art/sky.png"'


def theme_file(game, keys):
    return write("theme.toml", f'format = 1\ngame = "{game}"\n[backgrounds]\n{keys}')


def pixels(scene):
    size = [round(side * PER_MM) for side in scene.size]
    return np.asarray(next(render_pictures([scene], size)).convert("RGB")).astype(int)


def artwork(game, keys):
    write_picture("sky.png", MAGENTA)
    board = printplay.load(f"{game}-{LAYOUTS[game]}")
    theme = find_game(game).theme(theme_file(game, keys)).theme
    return game_for(board).artwork(board, KitSettings(theme))


def assert_shows_but_not_behind_words(scene, least):
    shows = is_near(pixels(scene), MAGENTA, within=70)
    assert shows.mean() > least
    for box in text_boxes(scene):
        left, top, right, bottom = (round(n * PER_MM) for n in (*box[:2], box.right, box.bottom))
        assert not shows[top:bottom, left:right].any(), box


@pytest.mark.parametrize("game", LAYOUTS)
def test_a_boards_picture_shows_but_never_behind_words(game):
    assert_shows_but_not_behind_words(artwork(game, 'board = "sky.png"').draw_board(), 0.08)


def test_decks_with_one_background_still_have_their_own_names():
    decks = artwork("spider-man", 'backs = "sky.png"').contents().parts
    backs = {back for deck in decks for back in getattr(deck, "backs", ())}
    for back in backs:
        assert_shows_but_not_behind_words(back, 0.5)
    assert len({pixels(back).tobytes() for back in backs}) == 4


def ground(keys, ink="full"):
    theme = find_game("race").theme(theme_file("race", keys)).theme
    scene = Scene.of(80, 60, *board_background(theme, Box(0, 0, 80, 60), "#ffffff"))
    return pixels(LineArt(ink).of(scene))[5:-5, 5:-5]


def test_only_a_busy_picture_is_veiled_unless_the_theme_says_otherwise():
    squares = (np.indices((30, 40)).sum(axis=0) % 2 * 255).astype("uint8")
    Image.fromarray(squares).resize((400, 300), Image.Resampling.NEAREST).save("busy.png")
    write_picture("pale.png", "#80ffff")
    assert np.ptp(ground('board = "busy.png"')) < 255 * 0.5
    assert np.ptp(ground('board = "busy.png"\nveil = "0%"')) > 250
    assert is_near(ground('board = "pale.png"'), "#80ffff", 3).all()
    assert is_near(ground('board = "pale.png"\nveil = "50%"'), "#c0ffff", 3).all()


def test_a_boards_picture_is_faint_in_saver_and_gone_in_black_and_white():
    write_picture("dark.png", "#000000")
    assert 0 < 255 - ground('board = "dark.png"', "saver").mean() < 255 / 6
    assert ground('board = "dark.png"', "bw").min() == 255


def test_a_bad_veil_is_an_error():
    theme = theme_file("race", 'veil = "thick"')
    error = run("build", "race-one-sheet", "--theme", theme, status=2).output
    assert "backgrounds.veil" in error
    assert '"40%"' in error


def test_pages_that_are_converted_separately_share_a_pale_picture():
    picture = PictureReader(Size(50, 50)).read(Path(write_picture("sky.png", MAGENTA)))
    scene = Scene.of(50, 50, photo(picture, Box(0, 0, 50, 50)))
    pages = [(name, LineArt("saver").of(scene)) for name in ("front", "board")]
    assert render_pdf(pages, "").count(b"/Subtype /Image") == 1


@pytest.mark.usefixtures("untimed")
def test_an_own_games_background_is_embedded_once_and_saved_with_the_layout():
    write("game.toml", f"format = 1\n{OWN_GAME}")
    assert "board.background" in run("check", "game.toml", status=1).output
    write_picture("art/sky.png", MAGENTA)
    kit = printplay.build("game.toml", board_size="400x300mm", formats="pdf")
    with pikepdf.open("output/kit.pdf") as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        assert sum(each.get("/Subtype") == "/Image" for each in streams) == 1
    assert sum("board" in parts for parts in kit.pages) > 1
    assert is_near(picture_of(pages_of("output/board.pdf")[0], 0.5), MAGENTA).mean() > 0.1
    assert "sky.png will print at 4 dpi" in " ".join(kit.warnings)
    assert 'background = "../art/sky.png"' in Path("output/layout.toml").read_text("utf-8")
