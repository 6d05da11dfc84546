"""What can change alone in Choppah: its tile counts, its length, its cards and its die."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from printplay.board.model import Graph, new_graph
from printplay.core.messages import counted, listing
from printplay.games.choppah.board import (
    HOUSE_LIMITS,
    PLAY,
    SPECIALS,
    ChoppahBoard,
    stored_house,
)
from printplay.games.choppah.schema import SCHEMA, tile_node
from printplay.games.game import Game
from printplay.games.parameters import Change, Parameter, with_rule
from printplay.games.recounting import Recount, first_passing, spaces_named
from printplay.layout.grid import STEPS, Cell, cells_of, path_of

_TUNNEL_SHARE = 0.25  # of the path, that a new tunnel skips
_MOST_STEPS_TRIED = 1_000


def parameters(game: Game, board: ChoppahBoard) -> Iterator[Parameter]:
    recount = Recount(game, board.graph, "blank", lambda graph, _: _declare(graph), noun="tile")
    for name, value in board.house.items():
        parameter = Parameter(name, str(value), HOUSE_LIMITS[name], partial(recount.to, name))
        if name in PLAY:
            parameter = replace(parameter, set_to=partial(_with_house_rule, board, name))
        elif name in ("length", "tunnel"):
            set_to = _with_length if name == "length" else _with_tunnels
            parameter = replace(parameter, set_to=partial(set_to, game, board))
        yield parameter


def _with_house_rule(board: ChoppahBoard, name: str, value: int) -> Change:
    graph = with_rule(board.graph, ("house",), stored_house({**board.house, name: value}))
    return Change(graph, f"only that rule changed, from {board.house[name]}")


def _declare(graph: Graph) -> Graph:
    """Make the house rules say what tiles the graph has."""
    counts = Counter(ChoppahBoard(graph).kinds)
    tiles = {"length": len(graph), **{kind: counts[kind] for kind in SPECIALS}}
    graph.graph["house"] = graph.graph["house"] | tiles
    return graph


def _rebuilt(board: ChoppahBoard, kinds: Sequence[str], cells: Sequence[Cell]) -> Graph:
    graph = new_graph(enumerate(map(tile_node, kinds, cells)), **board.graph.graph)
    return SCHEMA.complete(_declare(graph))


def _with_tunnels(game: Game, board: ChoppahBoard, count: int) -> Change:
    new, full = board, "no two blanks are left that lie outside the other tunnels."
    while len(new.tunnels) != count:
        new = ChoppahBoard(first_passing(game, _tunnel_choices(new, count), full))
    pairs = sorted((a, b) for a, b in new.tunnels.items() ^ board.tunnels.items() if a < b)
    tiles = listing(f"{a}–{b}" for a, b in pairs)
    verb = "added" if count > len(board.tunnels) else "filled with blanks"
    what = f"tunnels at tiles {tiles} were" if pairs[1:] else f"tunnel at tiles {tiles} was"
    return Change(new.graph, f"the {what} {verb}")


def _tunnel_choices(board: ChoppahBoard, count: int) -> Iterator[Graph]:
    """Mouths pair off in order, so a new tunnel can neither enclose another nor lie inside one."""
    old = [(a, b) for a, b in board.tunnels.items() if a < b]

    def oddness(pair: tuple[int, int]) -> tuple[float, int]:
        room = min(abs(tile - other) for tile in pair for other in (0, board.goal, *board.tunnels))
        return abs(pair[1] - pair[0] - round(_TUNNEL_SHARE * board.goal)), -room

    if count > len(board.tunnels):
        blanks = combinations(board.of_kind("blank"), 2)
        apart = (p for p in blanks if all(p[1] < a or b < p[0] for a, b in old))
        pairs, kind = sorted(apart, key=oddness), "tunnel"
    else:
        pairs, kind = sorted(old, key=lambda pair: pair[1] - pair[0]), "blank"
    for pair in pairs:
        kinds = [kind if tile in pair else own for tile, own in enumerate(board.kinds)]
        yield _rebuilt(board, kinds, board.cells)


def _with_length(game: Game, board: ChoppahBoard, length: int) -> Change:
    """Blanks come and go nearest the helicopter, so that the fewest tiles get new numbers."""
    if (more := length - len(board.kinds)) > 0:
        kinds = [*board.kinds[:-1], *["blank"] * more, board.kinds[-1]]
        graphs = (_rebuilt(board, kinds, cells) for cells in _longer_paths(board, more))
        graph = first_passing(game, graphs, "its path has no room to grow at either end.")
        return Change(graph, f"{counted(more, 'blank')} went in before the helicopter")
    new, least = board, len(board.kinds) - len(board.of_kind("blank"))
    while len(new.kinds) > length:
        full = f"its other tiles need a length of {least}."
        new = ChoppahBoard(first_passing(game, _without_a_blank(new), full))
    gone: list[int] = []
    for tile, kind in enumerate(board.kinds):
        if new.kinds[tile - len(gone)] != kind:
            gone.append(tile)
    return Change(new.graph, f"blank {spaces_named('tile', gone)} came out, and the rest closed up")


def _without_a_blank(board: ChoppahBoard) -> Iterator[Graph]:
    kinds, cells = board.kinds, _from_corner(board.cells[:-1])
    for blank in range(board.goal - 1, 0, -1):
        if kinds[blank] == "blank" != kinds[blank + 1]:  # those in one row are all alike
            yield _rebuilt(board, [*kinds[:blank], *kinds[blank + 1 :]], cells)


def _longer_paths(board: ChoppahBoard, more: int) -> Iterator[list[Cell]]:
    """The path grown from its end or, if that is walled in, from its start."""
    for way in (1, -1):
        for pull in (1, -1):
            if cells := _grown(board.cells[::way], more, board.may_touch, pull):
                yield _from_corner(cells[::way])


def _from_corner(cells: Sequence[Cell]) -> list[Cell]:
    """Where a layout file's path would put them."""
    return list(cells_of(path_of(cells)))


def _grown(cells: Sequence[Cell], more: int, may_touch: bool, pull: int) -> list[Cell] | None:
    """A `pull` of 1 keeps near the middle, to fit a table, and -1 makes for open ground."""
    middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    paths = [list(cells)]
    for _ in range(_MOST_STEPS_TRIED):
        if not paths:
            break
        if len(path := paths.pop()) == len(cells) + more:
            return path
        onward = ((path[-1][0] + x, path[-1][1] + y) for x, y in STEPS.values())
        for cell in sorted(onward, key=lambda cell: -pull * math.dist(cell, middle)):
            beside = {(cell[0] + x, cell[1] + y) for x, y in STEPS.values()}
            if cell not in path and (may_touch or beside.isdisjoint(path[:-1])):
                paths.append([*path, cell])
    return None
