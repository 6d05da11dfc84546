"""Changing a grid of squares or hexagons: its holes, its ends and its size."""

import math
from collections.abc import Collection
from typing import Literal

import msgspec

from printplay.board.model import Graph
from printplay.board.printable import printable_problems
from printplay.core.errors import InputError
from printplay.draw.geometry import Point
from printplay.games.custom.design.board_draft import rebuilt
from printplay.games.custom.design.board_layout import afresh
from printplay.games.custom.design.board_names import WIN, named_by_rules, renamed, require_spare
from printplay.games.custom.grid.cells import LONGEST_ROW, Cells, Position, hexagon_rows
from printplay.games.custom.keys import FINISH, MOST_SPACES, PLAIN, START, GridKeys
from printplay.games.custom.placement import NEEDS

HOLE_KIND = ".."  # which no kind can be called


class Measure(msgspec.Struct):
    key: Literal["columns", "rows", "rings"]
    value: str


def cells_of(graph: Graph) -> Cells:
    return Cells(msgspec.convert(graph.graph["grid"], GridKeys))


def measures_of(graph: Graph) -> dict[str, int]:
    """Rows of other lengths than these two have no size to change."""
    rows = graph.graph["grid"]["rows"]
    if min(rows) == max(rows):
        return {"columns": rows[0], "rows": len(rows)}
    return {"rings": len(rows) // 2} if rows == hexagon_rows(len(rows) // 2) else {}


def holes_of(graph: Graph) -> dict[str, Point]:
    """The centre of each, which may be off the board."""
    cells, (name, node) = cells_of(graph), next(iter(graph.nodes.items()))
    (x, y), width = cells.centre(name), node["size"]
    return {
        hole: (round(node["x"] + (a - x) * width, 2), round(node["y"] + (b - y) * width, 2))
        for hole in cells.positions
        if hole not in graph
        for a, b in [cells.centre(hole)]
    }


def with_holes(graph: Graph, spaces: Collection[str]) -> Graph:
    require_spare(graph, spaces)
    return _with_cells(graph, {*graph} - {*spaces})


def with_filled(graph: Graph, spaces: Collection[str]) -> Graph:
    if not (holes := {name: at for name, at in holes_of(graph).items() if name in spaces}):
        return graph
    model = next(iter(graph.nodes.values()))
    graph = _with_cells(graph, {*graph, *holes})
    for name, (x, y) in holes.items():
        graph.nodes[name].update(x=x, y=y, size=model["size"], shape=model["shape"])
    return afresh(graph, 1) if printable_problems(graph, NEEDS) else graph


def with_end(graph: Graph, kind: str, cell: str) -> Graph:
    """Start or the finish moves there."""
    if graph.nodes[cell]["kind"] == (FINISH if kind == START else START):
        raise InputError("Start and the finish need a cell each.")
    for node in graph.nodes.values():
        node["kind"] = PLAIN if node["kind"] == kind else node["kind"]
    graph.nodes[cell]["kind"] = kind
    return _with_cells(graph, {*graph})


def resize(graph: Graph, asked: Measure) -> Graph:
    """Rows and columns come and go at the bottom and the right, and rings round the edge."""
    if "grid" not in graph.graph or asked.key not in (measures := measures_of(graph)):
        raise InputError("this board has no such size.")
    typed = asked.value.strip()
    if not (typed.isdecimal() and len(typed) < 4 and 1 <= int(typed) <= LONGEST_ROW):
        raise InputError(f"give a number of {asked.key} from 1 to {LONGEST_ROW}.")
    more = (int(typed) - measures["rings"]) if asked.key == "rings" else 0
    measures[asked.key], old = int(typed), cells_of(graph)
    rows = (
        hexagon_rows(int(typed))
        if asked.key == "rings"
        else [measures["columns"]] * measures["rows"]
    )
    new = Cells(msgspec.structs.replace(old.grid, rows=rows))
    moved = {n: Position(half + 2 * more, row + more) for n, (half, row) in old.positions.items()}
    places = {*new.positions.values()}
    kept = [name for name in graph if moved[name] in places]
    for name in [*graph]:
        if name not in kept and (kind := graph.nodes[name]["kind"]) in (START, FINISH):
            free = [n for n in kept if graph.nodes[n]["kind"] not in (START, FINISH)]
            if not free:
                raise InputError("that leaves no room for Start and the finish.")
            nearest = min(free, key=lambda n: math.dist(old.centre(n), old.centre(name)))
            graph = with_end(graph, kind, nearest)
    require_spare(graph, {*graph} - {*kept})
    graph = rebuilt(graph, (name for name in graph if name in kept), ())
    graph = renamed(graph, {name: moved[name].name for name in kept} if more else {})
    graph.graph["grid"]["rows"] = rows
    added = {place.name for place in places - {*moved.values()}}
    return afresh(_with_cells(graph, {*graph, *added}), 1, may_shrink=True)


def _with_cells(graph: Graph, names: Collection[str]) -> Graph:
    import networkx as nx

    if not 2 <= len(names) <= MOST_SPACES:
        raise InputError(f"a grid has from 2 to the limit of {MOST_SPACES} cells.")
    cells = cells_of(graph)
    starts = [name for name, node in graph.nodes.items() if node["kind"] == START and name in names]
    order = dict.fromkeys([*starts[:1], *(name for name in cells.positions if name in names)])
    graph = rebuilt(graph, order, ((a, b, {}) for a, b in cells.neighbours(names)))
    reached = {next(iter(graph))} | {s for s, what in named_by_rules(graph) if what != WIN}
    if any(reached.isdisjoint(island) for island in nx.weakly_connected_components(graph)):
        raise InputError("that would cut some cells off from Start. Leave a way to them.")
    return graph
