"""The words that make a kind of cell a terrain, which lies in patches and is drawn as one."""

import re
from functools import cache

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
_LONE = ("village", "volcano")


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
