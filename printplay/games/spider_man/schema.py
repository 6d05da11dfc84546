"""What a Spider-Man graph holds."""

from collections.abc import Iterator
from typing import Annotated

import msgspec

from printplay.board.limits import SchemaError, converted
from printplay.board.model import Graph
from printplay.board.schema import Attributes, BoardSchema, Edge, Key, Kind
from printplay.draw.spots import CIRCLE
from printplay.games.spider_man.board import NEEDS, SpiderManBoard
from printplay.games.spider_man.maze_text import MazeEntries, MazeRows, maze_rows, read_maze
from printplay.games.spider_man.story import AREAS, Entries, require_known_words
from printplay.themes.theme import default_theme


def _round_the_ring(graph: Graph) -> Iterator[Edge]:
    for number in range(1, len(graph) + 1):
        ahead = number % len(graph) + 1
        yield from [(number, ahead), (ahead, number)]


def _area_names(graph: Graph) -> Iterator[tuple[int, Attributes]]:
    names = default_theme("spider-man").spaces
    return ((n, {"name": names[s["area"]].name}) for n, s in graph.nodes.items() if "area" in s)


def _validate(graph: Graph) -> None:
    board = SpiderManBoard(graph)
    require_known_words(board.story)
    rows = converted("maze", maze_rows(board.maze), MazeRows)
    if read_maze(rows, converted("entries", board.maze.entries, MazeEntries)) != board.maze:
        raise SchemaError("maze", "has a passage between cells that are not neighbours.")


_Bonus = Annotated[int, msgspec.Meta(ge=-9, le=9)]


SCHEMA = BoardSchema(
    kinds={
        "home": Kind("H", [CIRCLE], sized=True),
        "swinger": Kind("S", editable=True),
        "maze": Kind("M", editable=True),
        "bonus": Kind("+", editable=True),
        "city": Kind("C"),
    },
    keys={
        "area": Key("city", str, '"park"', choices=AREAS),
        "entries": Key("maze", Entries, "[1, 5, 2, 7, 4]", [1, 4, 2, 5, 3], normalise=list),
        "power": Key("bonus", _Bonus, "2, or smart = -1", usual=1, normalise=lambda n: n or None),
        "smart": Key("bonus", _Bonus, usual=0, normalise=lambda n: n or None),
    },
    edges={"path": _round_the_ring},
    implied=_area_names,
    validate=_validate,
    needs=NEEDS,
    fewest_spaces=8,
)
