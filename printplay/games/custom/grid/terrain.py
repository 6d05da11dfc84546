"""The words that make a kind of cell a terrain, which lies in patches and is drawn as one."""

import re
from functools import cache

from printplay.draw.colour import Colour
from printplay.draw.colour_names import read_colour
from printplay.games.custom.keys import PLAIN, GameKeys, SpaceKeys

_WORDS = {
    "forest": "forest wood woodland tree grove pine",
    "jungle": "jungle rainforest palm",
    "mountain": "mountain peak alp crag cliff",
    "hill": "hill highland moor",
    "water": "water sea ocean lake river pond lagoon bay stream",
    "swamp": "swamp marsh bog fen mire",
    "desert": "desert sand dune beach",
    "field": "field farm farmland wheat grain crop corn",
    "meadow": "meadow grass grassland pasture prairie steppe",
    "snow": "snow ice tundra glacier",
    "rock": "rock stone boulder quarry rubble",
    "volcano": "volcano lava",
    "village": "village town city hamlet settlement",
    "wall": "wall",
}
_TERRAINS = {word: terrain for terrain, words in _WORDS.items() for word in words.split()}
_IRREGULAR = {"plains": "meadow", "cities": "village", "quarries": "rock"}
_LONE, _INDOORS = ("village", "volcano"), ("", "wall", "rock")
_SHADES = {"light": "#f0dcb4", "dark": "#a9713f"}  # a chessboard's


@cache
def terrain_of(kind: str, name: str = "") -> str:
    """By the last word of its key, or else of its name: a dark forest, but not a forest shrine."""
    for text in (kind, name):
        for word in re.findall(r"[^\W\d_]+", text.lower())[-1:]:
            forms = word, word.removesuffix("s"), word.removesuffix("es")
            if found := _IRREGULAR.get(word) or next(filter(None, map(_TERRAINS.get, forms)), ""):
                return found
    return ""


def grows_in_patches(kind: str, name: str) -> bool:
    return terrain_of(kind, name) not in ("", *_LONE)


def has_rules(table: SpaceKeys) -> bool:
    return bool(table.do or table.on_pass or table.text or table.stop or table.safe)


def terrains_of(keys: GameKeys) -> dict[str, str]:
    """The terrain of each kind that is drawn as one, or "" for a kind that is only a colour.

    A kind's own icon or picture is shown instead. Out of doors, plain cells are grass.
    """
    found: dict[str, str] = {}
    for kind, table in keys.spaces.items() if keys.grid else ():
        if table.icon or table.picture:
            continue
        if terrain := terrain_of(kind, table.name):
            found[kind] = terrain
        elif kind != PLAIN and not has_rules(table) and colour_named(kind):
            found[kind] = ""
    plain = keys.spaces.get(PLAIN, SpaceKeys())
    is_outdoors = any(terrain not in _INDOORS for terrain in found.values())
    if (
        is_outdoors
        and "meadow" not in found.values()
        and not (plain.colour or plain.icon or plain.picture)
    ):
        found.setdefault(PLAIN, "meadow")
    return found


def colour_named(kind: str) -> Colour:
    word = re.sub(r"[-_ ](square|cell|hex)e?s?$", "", kind.lower())
    colour = read_colour(word)
    return _SHADES.get(word) or (colour if colour and colour != f"#{word}" else "")
