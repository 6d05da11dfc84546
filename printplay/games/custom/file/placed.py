"""The table [placed], which records all that the seed and the layout engine chose."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Any, Literal

import msgspec

from printplay.board.file_format import read_panels
from printplay.board.limits import Length, Position, Side, require_known
from printplay.board.model import Graph
from printplay.board.surface import Surface, space_node
from printplay.core.messages import first_few, quoted
from printplay.core.paper import find_board_size
from printplay.draw.geometry import Size
from printplay.draw.spots import HEXAGON, RIBBON, Spot
from printplay.games.custom.file.board import Paths
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.tables import read_table
from printplay.games.custom.keys import PLAIN, GameKeys
from printplay.games.custom.paths import Names, names_in
from printplay.games.custom.pinning.pins import note_pins, takes_pins
from printplay.games.custom.placement import NEEDS
from printplay.games.custom.variants import scatter

AFRESH = "Remove [placed] and all below it, and the board is laid out afresh."

Waypoints = Annotated[list[Position], msgspec.Meta(max_length=1_000)]
SpaceShape = Literal["ribbon", "circle", "square", "hexagon"]


class PlacedTable(msgspec.Struct, rename="kebab"):
    """`made_for` has the keys of [board] that the choices followed, to notice when they change."""

    board: tuple[Side, Side] | None = None
    space: Length | None = None
    panels: dict[str, Any] = {}
    made_for: dict[str, Any] = {}
    paths: Paths | None = None
    kinds: dict[str, Names] = {}
    pinned: Names = ""
    pinned_panels: list[str] = []
    edges: list[dict[str, Any]] = []
    at: dict[str, Any] = {}


class _Space(msgspec.Struct):
    size: Length | None = None
    shape: SpaceShape = "ribbon"


class _Edge(msgspec.Struct):
    source: str = msgspec.field(default="", name="from")
    to: str = ""
    crossing: bool = False
    via: Waypoints = []


def read_placed(table: Mapping[str, Any], faults: Faults) -> PlacedTable:
    pins = (key.lower() for key, at in table.items() if isinstance(at, list) and len(at) == 2)
    advice = dict.fromkeys(pins, "is no key of [placed]. To pin a space, put it under [placed.at].")
    return read_table(table, PlacedTable, ("placed",), faults, advice)


def made_for(keys: GameKeys) -> dict[str, Any]:
    asked: dict[str, Any] = {k: getattr(keys, k) for k in ("shape", "length", "forks", "loop")}
    if grid := keys.grid:
        asked["hexes" if grid.shape == HEXAGON else "grid"] = grid.rows
    return {key: value for key, value in asked.items() if value}


def check_is_current(placed: PlacedTable, keys: GameKeys, faults: Faults) -> None:
    """Keys that only a new layout could follow must not have been changed."""
    asked = made_for(keys)
    for key in ("shape", "length", "forks", "loop", "grid", "hexes"):
        if asked.get(key) != placed.made_for.get(key):
            faults.add(("board", key), f"has changed since the board was laid out. {AFRESH}")
    with faults.at("board-size"):
        if keys.board_size and placed.board not in (None, find_board_size(keys.board_size)):
            faults.add(("board-size",), f"is not the size that the board has. {AFRESH}")


def restore_kinds(graph: Graph, placed: PlacedTable, rng: Random, faults: Faults) -> None:
    """Kinds with a `count` keep their spaces. Where an edit leaves too few, the seed adds more."""
    short = {}
    for kind, table in graph.graph["spaces"].items():
        if table["count"] is None:
            continue
        with faults.at("placed", "kinds", kind):
            names = dict.fromkeys(names_in(placed.kinds.get(kind, "")))
            free = [n for n in names if n in graph and graph.nodes[n]["kind"] == PLAIN]
            for name in free[: table["count"]]:
                graph.nodes[name]["kind"] = kind
            if len(free) < table["count"]:
                short[kind] = table["count"] - len(free)
    if not short:
        return
    rest = graph.copy()
    rest.graph["spaces"] = {
        kind: graph.graph["spaces"][kind] | {"count": count} for kind, count in short.items()
    }
    for node in rest.nodes.values():
        node["kind"] = PLAIN if node["kind"] == PLAIN else ""
    with faults.at("spaces"):
        scatter(rest, rng)
    for name, node in rest.nodes.items():
        graph.nodes[name]["kind"] = node["kind"] or graph.nodes[name]["kind"]


def restore_places(graph: Graph, placed: PlacedTable, seed: int, faults: Faults) -> None:
    """Where the paths have gained or lost spaces, their neighbours make way or close up."""
    before = len(faults)
    if not (placed.board and placed.space):
        return
    with faults.at("placed", "panels"):
        for name in placed.panels:
            require_known(f"placed.panels.{name}", "panel", name, NEEDS.panels)
        for name in NEEDS.panels:
            if name not in (*placed.panels, *NEEDS.optional):
                faults.add(("placed", "panels"), f"has no {name}. {AFRESH}")
        panels = read_panels("placed.panels", placed.panels)
        graph.graph.update(Surface(Size(*placed.board), placed.space, panels).attributes())
        _restore_pins(graph, placed, faults)
    cell = graph.graph["grid"]["shape"] if "grid" in graph.graph else None
    for name, node in graph.nodes.items():
        if name in placed.at and (spot := _spot(name, placed.at[name], placed.space, faults)):
            node.update(space_node(node["kind"], spot))
            if cell and spot.shape == RIBBON:
                node["shape"] = cell
            elif spot.shape != cell and (cell or spot.shape == HEXAGON):
                faults.add(("placed", "at", name, "shape"), "does not suit this board. Remove it.")
    is_edited = graph.nodes.keys() != placed.at.keys()
    for number, table in enumerate(placed.edges):
        if not is_edited or graph.has_edge(str(table.get("from")), str(table.get("to"))):
            _restore_edge(graph, number, table, faults)
    if is_edited and len(faults) == before and not _mended(graph, seed):
        _check_names(graph, placed.at, faults)


def _restore_pins(graph: Graph, placed: PlacedTable, faults: Faults) -> None:
    with faults.at("placed", "pinned"):
        for name in (names := names_in(placed.pinned)):
            require_known("placed.pinned", "space", name, placed.at)
        for name in placed.pinned_panels:
            require_known("placed.pinned-panels", "panel", name, placed.panels)
        note_pins(graph, names, placed.pinned_panels)


def _mended(graph: Graph, seed: int) -> bool:
    if not takes_pins(graph):
        return False
    from printplay.games.custom.pinning.mending import mend, parted_spaces  # imports numpy

    return mend(graph, parted_spaces(graph), seed)


def _check_names(graph: Graph, at: Mapping[str, Any], faults: Faults) -> None:
    new = first_few([quoted(name) for name in graph if name not in at], ", ")
    gone = first_few([quoted(name) for name in at if name not in graph], ", ")
    facts = [f"has no place for {new}"] * bool(new)
    facts += [f"has a place for {gone}, which no path has"] * bool(gone)
    if facts:
        rename = " If you renamed a space, rename it here too." if new and gone else ""
        fault = f"{', and '.join(facts)}, and the board cannot be changed to suit."
        faults.add(("placed", "at"), f"{fault} {AFRESH}{rename}")


def _spot(name: str, entry: object, width: float, faults: Faults) -> Spot | None:
    path, before = ("placed", "at", name), len(faults)
    table = dict(entry) if isinstance(entry, dict) else {"at": entry}
    try:
        centre = msgspec.convert(table.pop("at", None), Position)
    except msgspec.ValidationError:
        faults.add(path, "must be [x, y] in mm, or a table with: at = [x, y]")
        return None
    space = read_table(table, _Space, path, faults)
    if space.shape == "ribbon" and space.size not in (None, width) and len(faults) == before:
        faults.add((*path, "size"), 'is only for a space with shape = "circle" or "square".')
    return Spot(centre, space.size or width, space.shape)


def _restore_edge(graph: Graph, number: int, table: Mapping[str, Any], faults: Faults) -> None:
    path = ("placed", "edges", number)
    edge = read_table(table, _Edge, path, faults)
    if not graph.has_edge(edge.source, edge.to):
        message = f"no path leads from {quoted(edge.source)} to {quoted(edge.to)}."
        faults.add(path, f"{message} Remove this line. Or: {AFRESH}")
        return
    for move in graph[edge.source][edge.to].values():
        if edge.via:
            move["via"] = [list(point) for point in edge.via]
        if edge.crossing:
            move["crossing"] = True
