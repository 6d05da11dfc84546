"""A track as a smooth ribbon through the centres of its spaces."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from printplay.draw.colour import Colour
from printplay.draw.geometry import Point, bearing, on_cubic, polar, turn_between
from printplay.draw.outline import Outline, circle, line, polygon
from printplay.draw.shapes import Shape, Stroke
from printplay.draw.spots import RIBBON, Spot

_HALF = 5  # samples from a space's centre to its end
_HANDLE = 0.37  # a Bézier handle of 1/3 would follow a circle; a longer one rounds sharp bends
_TAB_WIDTH, _TAB_DEPTH = 0.13, 0.11  # of a space's pointed end, as fractions of the width


class Ribbon:
    """A band of even width that follows a smooth curve through the spots.

    A spot whose shape is not RIBBON is drawn as a disc on top of the band. If the ribbon is
    `pointed`, each space ends in a point that shows the direction of play.
    """

    def __init__(self, spots: Sequence[Spot], closed: bool = False, pointed: bool = True) -> None:
        self.spots, self.closed, self.pointed = spots, closed, pointed
        self.width = min((s.size for s in spots if s.shape == RIBBON), default=spots[1].size)
        self._points, self._outlines = _shared_shapes(tuple(spots), closed, pointed)

    def border(self, colour: Colour, reach: float) -> Shape:
        """A stroke to draw under the spaces, which shows `reach` mm beyond them on each side."""
        middle = (polygon if self.closed else line)(*self._points)
        return Shape(middle, stroke=Stroke(colour, self.width + 2 * reach, butt=True))

    def borders(self, *layers: tuple[Colour, float]) -> list[Shape]:
        """A `border` for each (colour, reach), outermost first, with rings round the discs."""
        discs = [spot for spot in self.spots if spot.shape != RIBBON]
        shapes = []
        for colour, reach in layers:
            shapes.append(self.border(colour, reach))
            shapes += [Shape(circle(disc.centre, disc.size / 2 + reach), colour) for disc in discs]
        return shapes

    def ground(self) -> list[Spot]:
        """Discs that cover the whole ribbon, for keeping scenery off it."""
        return [*self.spots, *(Spot(point, self.width) for point in self._points[::3])]

    def outline(self, index: int) -> Outline:
        if index not in self._outlines:
            self._outlines[index] = self._outline(index)
        return self._outlines[index]

    def _outline(self, index: int) -> Outline:
        spot = self.spots[index]
        if spot.shape != RIBBON:
            return circle(spot.centre, spot.size / 2)
        behind, ahead = self._neighbour(index - 1), self._neighbour(index + 1)
        first = index * 2 * _HALF - _HALF * behind
        last = index * 2 * _HALF + _HALF * ahead
        frames = [self._frame(sample) for sample in range(first, last + 1)]
        # A space at an end of the ribbon has no neighbour there, so extend it by half its size.
        if not behind:
            frames.insert(0, (polar(-spot.size / 2, frames[0][1], frames[0][0]), frames[0][1]))
        if not ahead:
            frames.append((polar(spot.size / 2, frames[-1][1], frames[-1][0]), frames[-1][1]))
        left, right = (
            [polar(spot.size / 2, heading + side, point) for point, heading in frames]
            for side in (-90, 90)
        )
        tab = self._tab(*frames[-1]) if ahead == 1 and self.pointed else []
        notch = self._tab(*frames[0]) if behind == 1 and self.pointed else []
        return polygon(*left, *tab, *reversed(right), *reversed(notch))

    def boundary(self, index: int) -> tuple[Point, float]:
        """The middle of the edge by which a space is entered, and the heading there."""
        return self._frame((2 * index - 1) * _HALF)

    def middle(self, first: int, last: int) -> list[tuple[Point, float]]:
        """Points and headings along the centre line, from the centre of one space to another's."""
        return list(map(self._frame, range(first * 2 * _HALF, last * 2 * _HALF + 1)))

    def _neighbour(self, index: int) -> int:
        """How far a space extends towards the one at `index`, in half steps."""
        if not self.closed and not 0 <= index < len(self.spots):
            return 0
        return 1 if self.spots[index % len(self.spots)].shape == RIBBON else 2

    def _frame(self, sample: int) -> tuple[Point, float]:
        """A point on the centre line, and the heading there."""
        count = len(self._points)
        before, here, after = (
            self._points[n % count if self.closed else min(max(n, 0), count - 1)]
            for n in (sample - 1, sample, sample + 1)
        )
        return here, bearing(before, after)

    def _tab(self, point: Point, heading: float) -> list[Point]:
        shape = ((_TAB_WIDTH, -90), (_TAB_DEPTH, 0), (_TAB_WIDTH, 90))
        return [polar(self.width * reach, heading + turn, point) for reach, turn in shape]


@lru_cache(maxsize=32)
def _shared_shapes(
    spots: tuple[Spot, ...], closed: bool, pointed: bool
) -> tuple[Sequence[Point], dict[int, Outline]]:
    """The centre line, and a place for the outlines. A board asks for its ribbon several times."""
    return _through([spot.centre for spot in spots], closed), {}


def _through(centres: Sequence[Point], closed: bool) -> list[Point]:
    """Samples of a smooth curve through the centres."""
    steps = list(pairwise([*centres, centres[0]] if closed else centres))
    chords = [bearing(*step) for step in steps]
    around = [chords[-1], *chords, chords[0]] if closed else [chords[0], *chords, chords[-1]]
    headings = [before + turn_between(before, after) / 2 for before, after in pairwise(around)]
    points = []
    for (start, end), (leaving, arriving) in zip(steps, pairwise(headings), strict=True):
        turn = math.radians(turn_between(leaving, arriving))
        reach = math.dist(start, end) * _HANDLE / math.cos(turn / 4) ** 2
        handles = polar(reach, leaving, start), polar(-reach, arriving, end)
        points += [on_cubic(start, *handles, end, n / 2 / _HALF) for n in range(2 * _HALF)]
    return points if closed else [*points, centres[-1]]
