"""The first page's tiles, which are shipped ready-made."""

import io

from PIL import Image
from studio_client import Studio

from printplay.games.registry import game_names
from printplay.studio import covers


def test_each_built_in_game_has_a_small_shipped_picture_and_its_present_words():
    studio = Studio()
    tiles = studio.ask("/api/first-page").json["tiles"]
    assert [tile["name"] for tile in tiles] == [*game_names(), "cards"]
    for tile in tiles:
        name = tile["name"]
        wanted = {"name": name, "picture": f"/static/covers/{name}.webp", **covers.words_of(name)}
        assert tile == wanted, "Run: python tools/make_covers.py"
        with studio.ask(tile["picture"]) as sent:
            assert sent.mimetype == "image/webp" and 5_000 < len(sent.data) < 80_000
            assert Image.open(io.BytesIO(sent.data)).size == (640, 400)
    groups = {tile["name"]: tile["group"] for tile in tiles}
    assert [groups[name] for name in ("race", "custom", "batman")] == ["class", "own", "published"]


def test_the_first_page_loads_no_game(monkeypatch):
    monkeypatch.delattr(covers, "find_game")
    assert Studio().ask("/api/first-page").status_code == 200
