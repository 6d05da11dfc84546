"""Where a user wants some spaces and panels, and where that is on a board of any size."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.board.surface import printed_area
from printplay.core.errors import InputError
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.spots import RIBBON
from printplay.layout.network.model import RING, SPIRAL, WINDING
from printplay.layout.pinned.model import Pin

MAP = "map"
_SLIP = 2.0  # in mm
_FREE_SHAPES = ("", WINDING, SPIRAL, RING, MAP)


class Share(NamedTuple):
    """A length as a share of the picture's width or height."""

    of_one: float


Measure = float | Share  # a plain number is in mm


class SpacePin(NamedTuple):
    at: tuple[Measure, Measure]
    size: float | None = None
    shape: str = ""


@dataclass(frozen=True)
class Pins:
    """A panel has its left and top, and perhaps its width and height.

    `proportion` is the background's width over its height, if there is one.
    """

    spaces: Mapping[str, SpacePin] = field(default_factory=dict)
    panels: Mapping[str, tuple[Measure, ...]] = field(default_factory=dict)
    width: float | None = None
    proportion: float | None = None
    board: Size | None = None  # if the table that gave the pins gave that too

    @property
    def is_relative(self) -> bool:
        """Whether the spaces would move apart on a larger board."""
        return all(isinstance(m, Share) for pin in self.spaces.values() for m in pin.at)

    def picture(self, size: Size) -> Box:
        """Where the whole background would lie. It covers the printed area, and is cropped."""
        area = printed_area(size)
        width = max(area.width, area.height * (self.proportion or 0))
        height = width / self.proportion if self.proportion else area.height
        return Box.around(area.centre, width, height)

    def spaces_on(self, size: Size) -> dict[str, Pin]:
        picture = self.picture(size)
        return {name: Pin(_point(at, picture), *rest) for name, (at, *rest) in self.spaces.items()}  # type: ignore[arg-type]

    def panels_on(self, size: Size, least: Mapping[str, Size]) -> dict[str, Box]:
        """One with no size has its least, and is moved onto the board if it would overhang."""
        picture, area, boxes = self.picture(size), printed_area(size).inset(2), {}
        for name in least.keys() & self.panels.keys():
            x, y = _point(self.panels[name][:2], picture)
            if sides := self.panels[name][2:]:
                boxes[name] = Box(x, y, *_point(sides, picture._replace(x=0, y=0)))
            else:
                width, height = least[name]
                x = round(max(area.x, min(x, area.right - width)), 1)
                y = round(max(area.y, min(y, area.bottom - height)), 1)
                boxes[name] = Box(x, y, width, height)
        return {name: boxes[name] for name in least if name in boxes}

    def scalable(self, size: Size) -> "Pins":
        """The pins as they lie on a board of that size, in a form that follows any other."""
        picture = self.picture(size)

        def shares(at: Iterable[Measure]) -> tuple[Share, Share]:
            x, y = _point(at, picture)
            return Share((x - picture.x) / picture.width), Share((y - picture.y) / picture.height)

        spaces = {name: SpacePin(shares(at), None, s) for name, (at, _, s) in self.spaces.items()}
        panels = {name: shares(box[:2]) for name, box in self.panels.items()}
        return replace(self, spaces=spaces, panels=panels, width=None)


def _point(measures: Iterable[Measure], picture: Box) -> Point:
    x, y = (
        round(start + each.of_one * side, 1) if isinstance(each, Share) else each
        for each, start, side in zip(measures, picture[:2], picture.size, strict=True)
    )
    return x, y


def takes_pins(graph: Graph) -> bool:
    """Other shapes, and grids, say for themselves where every space goes."""
    return graph.graph.get("shape", "") in _FREE_SHAPES and "grid" not in graph.graph


def has_pins(graph: Graph) -> bool:
    return bool(graph.graph.get("pinned") or graph.graph.get("pinned_panels"))


def pins_of(graph: Graph) -> Pins:
    """The pins of a board, which are where its pinned spaces and panels lie."""
    keys, spaces = graph.graph, {}
    for name in keys.get("pinned", ()):
        if "x" in (node := graph.nodes.get(name, {})):
            look = () if node["shape"] == RIBBON else (node["size"], node["shape"])
            spaces[name] = SpacePin((node["x"], node["y"]), *look)
    panels = {
        n: (*b,) for n, b in keys.get("panels", {}).items() if n in keys.get("pinned_panels", ())
    }
    return Pins(spaces, panels, None, proportion_of(graph))


def would_slip(graph: Graph, size: Size) -> bool:
    """Whether scaling to that size would take the pins off their background, which is cropped."""
    if not (has_pins(graph) and graph.graph.get("background")):
        return False
    old, new = printed_area(Size(*graph.graph["board"])), printed_area(size)
    return abs(old.width / old.height * new.height - new.width) > _SLIP


def note_pins(graph: Graph, spaces: Iterable[str], panels: Iterable[str]) -> None:
    for key, names, known in (
        ("pinned", set(spaces), graph),
        ("pinned_panels", set(panels), graph.graph["panels"]),
    ):
        graph.graph.pop(key, None)
        if listed := [name for name in known if name in names]:
            graph.graph[key] = listed


def proportion_of(graph: Graph) -> float | None:
    """The background's. One that cannot be read is left for the check to report."""
    if not (path := graph.graph.get("background")):
        return None
    from printplay.draw.pictures import PictureReader

    try:
        width, height = PictureReader(Size(2000, 2000)).read(Path(path)).size
    except InputError:
        return None
    return float(width / height)
