"""Random Spider-Man boards."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from printplay.board.file_format import as_json
from printplay.board.model import Graph
from printplay.board.printable import printable_problems
from printplay.board.schema import Attributes
from printplay.board.surface import Surface, space_node
from printplay.core.options import Choice, IntRange, Option
from printplay.draw.geometry import Size
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.pacing import Pacing
from printplay.games.sizing import fit_board
from printplay.games.spider_man.board import NEEDS, WALL, SpiderManBoard
from printplay.games.spider_man.chapters import even_lists, random_story
from printplay.games.spider_man.checks import PENCIL, problems
from printplay.games.spider_man.maze_text import maze_attribute
from printplay.games.spider_man.placement import Plan, plans
from printplay.games.spider_man.schema import SCHEMA
from printplay.games.spider_man.story import AREAS, ENTRIES, REWARDS
from printplay.layout.maze import random_maze

OPTIONS = (
    Option("side", IntRange(7, 11), 9, "steps from one home to the next", "Length of a side"),
    Option("maze", IntRange(4, 8), 6, "rings in the maze", "Maze rings"),
    Option(
        "effort",
        IntRange(2, 12),
        5,
        "turns that it takes to collect the points for a rescue",
        "Turns to a rescue",
    ),
    Option(
        "reward",
        Choice(REWARDS),
        REWARDS[0],
        "for Chapter 2: skip Chapter 3, or win the game",
        value_names=(("skip", "Skip Chapter 3"), ("win", "Win the game")),
    ),
)
PACING = Pacing(
    seconds_per_turn=30,
    presets=[
        *({"effort": 2, "side": side} for side in (7, 8)),
        *({"effort": effort} for effort in range(2, 13)),
        *({"effort": 12, "side": side} for side in (10, 11)),
    ],
    max_boards=30,
    max_turns=700_000,
)

_USUAL = Size(530, 385)
_DRAFTS = 12
# As shares of the square that the ring fills.
_TRACK, _HOME = 0.083, 0.1
_SIDE_SPACES = (
    "city",
    "city",
    "swinger",
    "maze",
    "bonus",
    "swinger",
    "maze",
    "bonus",
    "swinger",
    "maze",
)
# Power and Smart points. Each is followed by its mirror image, so that neither kind is favoured.
_BONUSES = ((2, 0), (0, 2), (-1, 0), (0, -1), (1, 1), (1, 1), (3, -1), (-1, 3))


def random_board(seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
    def lay(size: Size) -> Graph | None:
        rng = Random(seed)
        drafts = (g for plan in plans(size, rng) for g in _drafts(size, plan, options, rng))
        return next((g for g in drafts if not (printable_problems(g, NEEDS) or problems(g))), None)

    return fit_board("this ring and maze", lay, size or _USUAL, _USUAL)


def _drafts(size: Size, plan: Plan, options: Mapping[str, Any], rng: Random) -> Iterator[Graph]:
    from printplay.layout.ring import square_ring  # imports numpy

    square, side, radius = plan.square, plan.square.width, plan.panels["maze"].width * 0.48
    for _ in range(_DRAFTS):
        centres = square_ring(square.inset(side * (_HOME / 2 + 0.007)), options["side"], rng)
        width = math.floor(10 * min(side * _TRACK, math.dist(*centres[1:3]) / 1.1)) / 10
        spots = [
            Spot(centre, width)
            if n % options["side"]
            else Spot(centre, round(width * 1.2, 1), CIRCLE)
            for n, centre in enumerate(centres)
        ]
        maze = random_maze(options["maze"], ENTRIES, (PENCIL + 1.5) / radius, rng)
        if (maze.narrowest - WALL) * radius < PENCIL:
            return  # every draft's maze has the same cells
        lists = even_lists(maze, rng)
        nodes = _nodes(spots, _kinds(options["side"], rng), lists, rng)
        graph = Surface(size, width, plan.panels).new_graph(enumerate(nodes, 1))
        ring = SpiderManBoard(graph).ring
        story = random_story(ring, lists, options["effort"], options["reward"], rng)
        graph.graph.update(story=as_json(story), maze=maze_attribute(maze))
        yield SCHEMA.complete(graph)


def _kinds(side: int, rng: Random) -> list[str]:
    """The ring's kinds. Each side has the same mix in its own order, with no two alike adjacent."""
    kinds = []
    for home in range(4):
        swapped = {"swinger": "maze", "maze": "swinger"} if home % 2 else {}
        spaces = [swapped.get(kind, kind) for kind in _SIDE_SPACES[: side - 1]]
        while any(a == b for a, b in pairwise(spaces)) or not _are_cities_apart(spaces):
            rng.shuffle(spaces)
        kinds += ["home", *spaces]
    return kinds


def _are_cities_apart(spaces: Sequence[str]) -> bool:
    first, second = (place for place, kind in enumerate(spaces) if kind == "city")
    return abs(second - first - (len(spaces) + 1) / 2) <= 1


def _nodes(
    spots: Sequence[Spot], kinds: Sequence[str], lists: Iterator[tuple[int, ...]], rng: Random
) -> list[Attributes]:
    areas = rng.sample(AREAS, kinds.count("city"))
    bonuses = rng.sample(_BONUSES[: kinds.count("bonus")], kinds.count("bonus"))
    nodes = []
    for kind, spot in zip(kinds, spots, strict=True):
        keys: Attributes = {}
        if kind == "bonus":
            keys["power"], keys["smart"] = bonuses.pop()
        elif kind == "city":
            keys["area"] = areas.pop()
        elif kind == "maze":
            keys["entries"] = list(next(lists))
        nodes.append(space_node(kind, spot, **{key: keys[key] for key in keys if keys[key]}))
    return nodes
