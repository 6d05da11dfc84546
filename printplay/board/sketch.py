"""Any placed board in plain text: a letter for each space, and dots along the track."""

from collections.abc import Collection, Mapping

from printplay.board.model import Graph
from printplay.board.surface import Surface, spots_of
from printplay.draw.geometry import Point, between


def text_map(graph: Graph, letters: Mapping[str, str], track: Collection[str]) -> str:
    spots, surface = spots_of(graph), Surface.of(graph)
    # A character is about twice as tall as it is wide.
    column = max(surface.space / 5, surface.size.width / 100)
    marks: dict[tuple[int, int], str] = {}

    def put(point: Point, mark: str) -> None:
        marks[round(point[1] / column / 2), round(point[0] / column)] = mark

    for a, b, move in graph.edges(data=True):
        for step in range(1, 8) if move["kind"] in track else ():
            put(between(spots[a].centre, spots[b].centre, step / 8), ".")
    for space, node in graph.nodes.items():
        if node["kind"] in letters:
            put(spots[space].centre, letters[node["kind"]])
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True))
    return "\n".join("".join(marks.get((y, x), " ") for x in columns).rstrip() for y in rows)
