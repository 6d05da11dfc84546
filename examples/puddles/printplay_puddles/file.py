"""The graph, and its keys in a layout file."""

from collections.abc import Sequence

import msgspec

from printplay.board import placement_keys as keys
from printplay.board.layout_file import board_of
from printplay.board.model import Board, Graph
from printplay.board.surface import Surface, SurfaceNeeds, add_space
from printplay.core.tomlfile import TomlFile
from printplay.draw.geometry import Point, Size
from printplay.draw.spots import Spot

NEEDS = SurfaceNeeds(panels={"title": Size(80, 36)})


class _Space(msgspec.Struct):
    kind: str
    at: keys.Position


class _Layout(keys.Placed, kw_only=True):
    path: list[_Space]


def graph_of(kinds: Sequence[str], centres: Sequence[Point], surface: Surface) -> Graph:
    graph = surface.empty_graph()
    for number, (kind, centre) in enumerate(zip(kinds, centres, strict=True)):
        add_space(graph, number, kind, Spot(centre, surface.space))
        if number:
            graph.add_edge(number - 1, number, kind="path")
    return graph


def read_board(source: TomlFile, known: Sequence[str]) -> Board:
    layout = source.convert(_Layout)
    keys.require_length(source, "path", layout.path, 3)
    kinds = [keys.read_kind(source, f"path[{n}]", s.kind, known) for n, s in enumerate(layout.path)]
    surface = keys.read_surface(source, layout, NEEDS)
    return board_of(source, layout, graph_of(kinds, [s.at for s in layout.path], surface))


def board_text(graph: Graph) -> str:
    spaces = {n: {"kind": s["kind"], "at": (s["x"], s["y"])} for n, s in graph.nodes.items()}
    return keys.placed_text(Surface.of(graph), keys.space_list("path", spaces))
