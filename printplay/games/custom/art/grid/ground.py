"""The ground of each kind of cell, which the board, its legend and the rule sheet all show."""

import re
from functools import cache
from random import Random

from msgspec.structs import replace

from printplay.draw.colour import Colour
from printplay.draw.colour_names import read_colour
from printplay.draw.shapes import Group, group
from printplay.games.custom.art.grid.terrains import TERRAINS
from printplay.games.custom.art.suggestions import own_colour
from printplay.games.custom.grid.terrain import terrain_of
from printplay.games.custom.keys import PLAIN, GameKeys, SpaceKeys

VARIANTS = 4  # of each terrain's drawing, so that a file stores only a few

_SHADES = {"light": "#f0dcb4", "dark": "#a9713f"}  # a chessboard's


def has_rules(table: SpaceKeys) -> bool:
    return bool(table.do or table.on_pass or table.text or table.stop or table.safe)


def terrains_of(keys: GameKeys) -> dict[str, str]:
    """The terrain of each kind that is drawn as one, or "" for a kind that is only a colour.

    A kind's own icon or picture is shown instead. Among terrain, plain cells are grass.
    """
    found: dict[str, str] = {}
    for kind, table in keys.spaces.items() if keys.grid else ():
        if table.icon or table.picture:
            continue
        if terrain := terrain_of(kind, table.name):
            found[kind] = terrain
        elif kind != PLAIN and not has_rules(table) and _colour_named(kind):
            found[kind] = ""
    plain = keys.spaces.get(PLAIN, SpaceKeys())
    if any(found.values()) and not (plain.colour or plain.icon or plain.picture):
        found.setdefault(PLAIN, "meadow")
    return found


def with_terrains(keys: GameKeys) -> GameKeys:
    """The keys as if the user had given each terrain its colour and icon."""
    tables = dict(keys.spaces)
    for kind, name in terrains_of(keys).items():
        table = tables.get(kind, SpaceKeys())
        if terrain := TERRAINS.get(name):
            colour = own_colour(kind, table) if "-" in kind else table.colour  # as in red-desert
            tables[kind] = replace(table, colour=colour or terrain.colour, icon=terrain.icon)
        else:
            tables[kind] = replace(table, colour=table.colour or _colour_named(kind))
    return replace(keys, spaces=tables)


def _colour_named(kind: str) -> Colour:
    word = re.sub(r"[-_ ](square|cell|hex)e?s?$", "", kind.lower())
    colour = read_colour(word)
    return _SHADES.get(word) or (colour if colour and colour != f"#{word}" else "")


@cache
def ground(terrain: str, colour: Colour, variant: int = 0) -> Group:
    """For a cell that is 20 units wide, around the origin. It may reach past the cell's edge."""
    return group(*TERRAINS[terrain].draw(colour, Random(variant)) if terrain else ())
