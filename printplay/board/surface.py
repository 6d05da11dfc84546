"""A board's own size, and where its spaces and panels lie on it.

A board is a whole sheet of that size, margin and footer included, so it prints unscaled on the
paper that it is named after. Positions count from that sheet's top left corner.
"""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printplay.board.model import Graph, SpaceId, new_graph
from printplay.core.errors import UnmetError
from printplay.core.feedback import Argument, Message, Reworded
from printplay.core.messages import listing
from printplay.core.paper import FOOTER, LONGEST_SIDE, MARGIN, PAPERS, format_size
from printplay.draw.geometry import EPSILON, Box, Point, Size
from printplay.draw.spots import Spot

ROOM_FOR_A_PAWN = 20.0


@dataclass(frozen=True)
class SurfaceNeeds:
    """What the printable check must know of a game. Lengths are in mm."""

    panels: Mapping[str, Size] = field(default_factory=dict)  # the least size of each
    spaces: Mapping[str, float] = field(default_factory=dict)  # the same, for each large kind
    track: Collection[str] = ("path", "shortcut")  # the kinds of edge that are drawn as track
    leaps: Collection[str] = ()  # the kinds of track that may span a wide gap
    optional: Collection[str] = ()  # the panels that only some boards have

    def of_space(self, kind: str) -> float:
        return self.spaces.get(kind, ROOM_FOR_A_PAWN)


class Surface(NamedTuple):
    """The sheet that a board is printed on, and its panels. `space` is the track's width."""

    size: Size
    space: float
    panels: Mapping[str, Box]

    @classmethod
    def of(cls, graph: Graph) -> "Surface":
        panels = {name: Box(*box) for name, box in graph.graph["panels"].items()}
        return cls(Size(*graph.graph["board"]), graph.graph["space"], panels)

    def attributes(self) -> dict[str, Any]:
        panels = {name: list(map(float, box)) for name, box in self.panels.items()}
        return {"board": list(map(float, self.size)), "space": float(self.space), "panels": panels}

    def new_graph(
        self, nodes: Iterable[tuple[SpaceId, dict[str, Any]]], **attributes: Any
    ) -> Graph:
        """A graph of those spaces on this surface, with no edges yet."""
        return new_graph(nodes, **self.attributes(), **attributes)

    @property
    def area(self) -> Box:
        return printed_area(self.size)

    def in_use(self, spots: Iterable[Spot]) -> list[Box]:
        """The boxes of the panels and those spaces, from the corner of the printed area."""
        boxes = [*self.panels.values(), *(spot.bounds for spot in spots)]
        return [box._replace(x=box.x - self.area.x, y=box.y - self.area.y) for box in boxes]


def printed_area(size: Size) -> Box:
    return Box(MARGIN, MARGIN, size.width - 2 * MARGIN, size.height - 2 * MARGIN - FOOTER)


def space_node(kind: str, spot: Spot, **keys: object) -> dict[str, Any]:
    """The node attributes of a space."""
    (x, y), size, shape = spot
    return {"kind": kind, "x": x, "y": y, "shape": shape, "size": float(size), **keys}


def spot_of(node: Mapping[str, Any]) -> Spot:
    return Spot((node["x"], node["y"]), node["size"], node["shape"])


def spots_of(graph: Graph) -> dict[SpaceId, Spot]:
    return {space: spot_of(node) for space, node in graph.nodes(data=True)}


def resized(graph: Graph, size: Size, needs: SurfaceNeeds, places: int) -> Graph:
    """A copy scaled and centred on a board of that size, rounded to that many decimal places."""
    surface = Surface.of(graph)
    old, new = surface.area, printed_area(size)
    scale = min(new.width / old.width, new.height / old.height)
    shares = [needs.of_space(node["kind"]) / node["size"] for node in graph.nodes.values()]
    for name, box in surface.panels.items():
        shares += [a / b for a, b in zip(needs.panels[name], box.size, strict=True)]
    if scale < max(shares):
        raise too_small("this layout", size, scaled_size(surface.size, max(shares)))

    def moved(x: float, y: float) -> Point:
        (from_x, from_y), (to_x, to_y) = old.centre, new.centre
        return round(to_x + (x - from_x) * scale, places), round(
            to_y + (y - from_y) * scale, places
        )

    def length(value: float) -> float:
        return round(value * scale, places)

    panels = {
        name: Box(*moved(box.x, box.y), length(box.width), length(box.height))
        for name, box in surface.panels.items()
    }
    scaled = graph.copy()
    scaled.graph.update(Surface(size, length(surface.space), panels).attributes())
    for node in scaled.nodes.values():
        (node["x"], node["y"]), node["size"] = moved(node["x"], node["y"]), length(node["size"])
    for _, _, move in scaled.edges(data=True):
        if "via" in move:
            move["via"] = [list(moved(*point)) for point in move["via"]]
    return scaled


def scaled_size(size: Size, scale: float) -> Size:
    """The size, in whole millimetres, of a board whose printed area is scaled by that factor."""
    sides = zip(size, printed_area(size).size, strict=True)
    return Size(*(math.ceil(side + inner * (scale - 1) - EPSILON) for side, inner in sides))


def too_small(what: str, asked: Size, enough: Size) -> UnmetError:
    """The error for a board that is too small, which suggests the size `enough`."""
    fix: str = Message(Argument("board_size", format_size(*enough)), " would do")
    papers = [p for p in PAPERS.values() if p.height >= enough.width and p.width >= enough.height]
    if enough.width > LONGEST_SIDE:
        fix = f"It needs a board over the limit of {LONGEST_SIDE} mm a side"
    elif papers:
        papers.sort(key=lambda paper: paper.width * paper.height)
        fix += f", as would {listing((paper.name.lower() for paper in papers[:2]), 'or')}"
    larger = Message("Choose a larger ", Argument("board_size"))
    return UnmetError(
        Message(
            f"{what} does not fit a board of {asked.width:g} × {asked.height:g} mm: "
            f"spaces must be at least {ROOM_FOR_A_PAWN:g} mm across, "
            "and words large enough to read. ",
            Reworded(fix, fix if enough.width > LONGEST_SIDE else larger),
            ".",
        )
    )
