"""The first page's tiles: each game's picture and the words under it.

Those of the built-in games are shipped ready, since loading and drawing them all takes seconds.
`make previews` makes them again. A plug-in's game is drawn when its picture is asked for.
"""

import json
from functools import cache
from pathlib import Path

from PIL import Image

from printplay.art.kit import KitSettings
from printplay.art.pages.front_page import front_pictures
from printplay.art.pages.setup_picture import fanned, table_top
from printplay.core.messages import players_range
from printplay.core.resources import data_folder, ready_made_layouts
from printplay.decks.binding import ColumnBinder
from printplay.decks.deck import paint_cards
from printplay.decks.template import load_template
from printplay.draw.geometry import Box, Size
from printplay.draw.render.png import encode_png, render_pictures
from printplay.draw.shapes import Scene
from printplay.games.registry import find_game, game_names
from printplay.jobs.generate import generate
from printplay.jobs.init import game_starters
from printplay.studio.project.model import CARDS
from printplay.tables import read_list
from printplay.themes.theme import default_theme

SHIPPED = Path(__file__).with_name("static") / "covers"

_PAGE, _COVER, _COVER_PIXELS = Size(197, 277), Size(208, 130), (640, 400)


def tiles() -> list[dict[str, object]]:
    shipped = json.loads((SHIPPED / "words.json").read_bytes())
    return [
        {"name": name, **shipped[name], "picture": f"/static/covers/{name}.webp"}
        if name in shipped
        else {"name": name, **words_of(name), "picture": f"/covers/{name}.png"}
        for name in (*game_names(), CARDS)
    ]


def words_of(name: str) -> dict[str, object]:
    """Its title, the lines under that, and which of the page's groups it is in."""
    if name == CARDS:
        lines = ["From any spreadsheet", "Ready-made designs, or your own"]
        return {"title": "Your own cards", "lines": lines, "group": "own"}
    game = find_game(name)
    has_starters = any(f"{name}-{each}" in ready_made_layouts() for each in game_starters())
    return {
        "title": game.title,
        "lines": [default_theme(name).tagline, players_range(game.players)],
        "group": "own" if has_starters else "class" if game.takes_words else "published",
    }


@cache
def cover(name: str) -> bytes:
    return encode_png(picture_of(name), 96)


def picture_of(name: str) -> Image.Image:
    """The picture from the front page of one of a game's kits, or a hand of cards."""
    if name == CARDS:
        scene = _hand_of_cards()
    else:
        kit = find_game(name).kit(generate(name, seed=7), KitSettings(default_theme(name), _PAGE))
        scene = front_pictures(kit._replace(facts=()), _COVER)
    (picture,) = render_pictures([scene], _COVER_PIXELS)
    return picture


def _hand_of_cards() -> Scene:
    template = load_template("creature")
    table = read_list(data_folder("templates") / "starters" / "creature.csv")
    binding = ColumnBinder(table, {}, ()).bound(template, with_backs=False, is_default=False)
    cards, _ = paint_cards(
        table, table.rows[:4], template, binding, deck="", with_backs=False, allow_missing=False
    )
    hand = fanned([card.front for card in cards])
    return Scene.of(*_COVER, table_top(_COVER), hand.inside(Box(0, 0, *_COVER).inset(8)))
