"""A closed ring of even spaces, and paths across its inside."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from printplay.draw.geometry import Box, Point, bearing, polar, turn_between
from printplay.layout.curves import Curve, even_steps, length_of, resampled, rounded

_SAMPLES = 360
# What each of a Bézier curve's four points adds to each of 31 points along it.
_CUBIC_WEIGHTS = np.array(
    [[[math.comb(3, n) * t**n * (30 - t) ** (3 - n) / 30**3] for n in range(4)] for t in range(31)]
)


@dataclass(frozen=True)
class Ring:
    """A ring of spaces that runs anticlockwise on the page."""

    centres: Sequence[Point]
    pitch: float

    def inward(self, index: int) -> float:
        """The bearing from that space into the ring."""
        return bearing(self.centres[index - 1], self.centres[(index + 1) % len(self.centres)]) - 90

    def bend(self, index: int) -> float:
        """How many degrees the ring turns about that space. It is negative in a bay."""
        return turn_between(self.inward((index + 1) % len(self.centres)), self.inward(index - 1))

    def starting_at(self, index: int) -> "Ring":
        return Ring([*self.centres[index:], *self.centres[:index]], self.pitch)


def fitted_ring(outline: Curve, frame: Box, spaces: int) -> Ring:
    """Stretch an outline to fill the frame, soften its corners, and step off the spaces."""
    low, high = outline.min(axis=0), outline.max(axis=0)
    curve = (outline - low) / (high - low) * frame.size + frame[:2]
    curve = _gaussian_smooth(resampled(np.vstack([curve, curve[:1]]), 181)[:-1], 1.8)
    centres, pitch = even_steps(np.vstack([curve, curve[:1]]), [1] * spaces)
    return Ring(centres[:-1], pitch)


def _gaussian_smooth(loop: Curve, sigma: float) -> Curve:
    shifts = np.arange(-round(3 * sigma), round(3 * sigma) + 1)
    weights = np.exp(-0.5 * (shifts / sigma) ** 2)
    rolled = loop[(np.arange(len(loop)) + shifts[:, None]) % len(loop)]
    blurred: Curve = np.average(rolled, axis=0, weights=weights)
    return blurred


def path_across(
    start: Point, leaving: float, end: Point, arriving: float, pitch: float
) -> list[Point]:
    """Return the centres after `start` of a path that leaves and arrives on the given bearings.

    Its curvature is chosen so that a whole number of spaces come out close to `pitch` apart.
    """
    span = math.dist(start, end)

    def swept(share: float) -> Curve:
        handles = polar(span * share, leaving, start), polar(-span * share, arriving, end)
        curve: Curve = (_CUBIC_WEIGHTS * np.array([start, *handles, end])).sum(axis=1)
        return curve

    curves = [swept(share) for share in (0.3, 0.38, 0.46, 0.54)]
    curve = min(curves, key=lambda curve: length_of(curve) / (pitch * 1.02) % 1)
    return even_steps(curve, [1] * max(1, int(length_of(curve) / (pitch * 1.02))))[0][1:]


def square_ring(square: Box, side: int, rng: Random) -> list[Point]:
    """Return a ring of four identical quarters, each `side` spaces long, that fills the square.

    It runs clockwise from the middle of the bottom edge. Its shape is a random superellipse.
    """
    turns = np.linspace(0, math.pi / 2, _SAMPLES // 4)
    squareness = rng.uniform(3.2, 9)
    radii = (np.cos(turns) ** squareness + np.sin(turns) ** squareness) ** (-1 / squareness)
    # It may dip on either side of a corner, and more on one side than the other.
    dips = np.where(turns < math.pi / 4, rng.random(), rng.random()) * rng.choice((0, 0.05, 0.09))
    radii *= 1 - dips * np.sin(4 * turns) ** 2 * np.sin(2 * turns) ** 2
    quarter = np.column_stack([-np.sin(turns), np.cos(turns)]) * (radii * square.width / 2)[:, None]
    steps = [complex(*point) for point in even_steps(quarter, [1] * side)[0][:-1]]
    around = (complex(*square.centre) + step * 1j**turn for turn in range(4) for step in steps)
    return [rounded((point.real, point.imag)) for point in around]
