"""Linear and radial gradients."""

from itertools import pairwise
from typing import Literal, NamedTuple

from printplay.draw.colour import Colour, mix
from printplay.draw.geometry import Matrix, Point


class Stop(NamedTuple):
    offset: float
    colour: Colour
    opacity: float = 1


class Gradient(NamedTuple):
    """Colours that blend from stop to stop. Offsets rise from 0 to 1, and the end colours go on.

    A linear gradient runs from x = 0 to x = 1, and a radial one from `focus` out to the unit
    circle. `matrix` takes these coordinates to the shape's, so gradients that differ only in
    where they lie are stored once in a file.
    """

    stops: tuple[Stop, ...]
    matrix: Matrix = Matrix()
    kind: Literal["linear", "radial"] = "linear"
    focus: Point = (0, 0)

    @property
    def spans(self) -> list[tuple[Stop, Stop]]:
        """Pairs of neighbouring stops that together cover the offsets from 0 to 1."""
        ends = self.stops[0]._replace(offset=0), self.stops[-1]._replace(offset=1)
        pairs = pairwise((ends[0], *self.stops, ends[1]))
        return [(start, end) for start, end in pairs if end.offset > start.offset]

    @property
    def average(self) -> Colour:
        """The mean of the colours that show, to stand in for the gradient."""
        colour, total = self.stops[0].colour, 0.0
        for start, end in self.spans:
            for stop in (start, end):
                total += (weight := (end.offset - start.offset) * stop.opacity)
                colour = mix(colour, stop.colour, weight / total) if total else colour
        return colour

    @property
    def least_opacity(self) -> float:
        return min(stop.opacity for stop in self.stops)
