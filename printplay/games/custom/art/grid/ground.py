"""The ground of each kind of cell, which the board, its legend and the rule sheet all show."""

from functools import cache
from random import Random

from msgspec.structs import replace

from printplay.draw.colour import Colour, shade
from printplay.draw.shapes import Group, group
from printplay.games.custom.art.grid.terrains import TERRAINS
from printplay.games.custom.art.suggestions import own_colour
from printplay.games.custom.grid.terrain import colour_named, terrains_of
from printplay.games.custom.keys import GameKeys, SpaceKeys

VARIANTS = 4  # of each terrain's drawing, so that a file stores only a few


def with_terrains(keys: GameKeys) -> GameKeys:
    """The keys as if the user had given each terrain its colour and icon."""
    tables, terrains = dict(keys.spaces), terrains_of(keys)
    for kind, name in terrains.items():
        table = tables.get(kind, SpaceKeys())
        if terrain := TERRAINS.get(name):
            colour = own_colour(kind, table) if "-" in kind else table.colour  # as in red-desert
            rank = [each for each in terrains if terrains[each] == name].index(kind)
            colour = colour or shade(terrain.colour, min(0.5, 0.17 * rank))  # a sea and a river
            tables[kind] = replace(table, colour=colour, icon=terrain.icon)
        else:
            tables[kind] = replace(table, colour=table.colour or colour_named(kind))
    return replace(keys, spaces=tables)


@cache
def ground(terrain: str, colour: Colour, variant: int = 0) -> Group:
    """For a cell that is 20 units wide, around the origin. It may reach past the cell's edge."""
    return group(*TERRAINS[terrain].draw(colour, Random(variant)) if terrain else ())
