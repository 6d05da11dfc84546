"""Families of outlines for a ring. Each runs anticlockwise on the page, at no particular size."""

import math
from collections.abc import Callable
from random import Random

import numpy as np

from printplay.layout.curves import Curve

Family = Callable[[Random], Curve]

_TURNS = np.linspace(0, math.tau, 180, endpoint=False)


def oval(rng: Random) -> Curve:
    """An ellipse or an egg, which may lean."""
    curve = _outline(_squircle(rng.uniform(2.1, 2.6)))
    curve[:, 1] *= 1 + rng.uniform(-0.2, 0.2) * curve[:, 0]
    curve[:, 0] += rng.uniform(-0.25, 0.25) * curve[:, 1]
    return curve


def polygon(rng: Random) -> Curve:
    """Five, six or eight straight sides."""
    wedge = math.tau / rng.choice((5, 5, 6, 6, 8))
    from_middle = (_TURNS + rng.randrange(4) * math.pi / 2 + wedge / 2) % wedge - wedge / 2
    return _outline(1 / np.cos(from_middle))


def lobes(rng: Random) -> Curve:
    """A clover leaf or a flower."""
    count, depth = rng.choice(((3, 0.2), (4, 0.16), (5, 0.13), (6, 0.1)))
    first = math.pi / 4 if count == 4 else rng.randrange(4) * math.pi / 2
    return _outline(1 + depth * np.cos(count * (_TURNS - first)))


def kidney(rng: Random) -> Curve:
    """One deep bay."""
    side = rng.randrange(4) * math.pi / 2 + rng.uniform(-0.15, 0.15)
    return _outline(_squircle(rng.uniform(2.6, 3.6)) * _bay(side, rng.uniform(0.42, 0.52)))


def waist(rng: Random) -> Curve:
    """Two bays that face each other."""
    side, depth = rng.randrange(2) * math.pi / 2 + rng.uniform(-0.3, 0.3), rng.uniform(0.26, 0.34)
    return _outline(_squircle(3.2) * _bay(side, depth) * _bay(side + math.pi, depth))


def rectangle(rng: Random) -> Curve:
    """Four straight sides: the longest and roomiest ring that a frame can hold."""
    return _outline(_squircle(rng.uniform(6, 14)))


FAMILIES: tuple[Family, ...] = (oval, polygon, lobes, kidney, waist, rectangle)


def _squircle(power: float) -> Curve:
    radii: Curve = (abs(np.cos(_TURNS)) ** power + abs(np.sin(_TURNS)) ** power) ** (-1 / power)
    return radii


def _bay(direction: float, depth: float) -> Curve:
    away = (_TURNS - direction + math.pi) % math.tau - math.pi
    shares: Curve = 1 - depth * np.exp(-((away / 0.5) ** 2))
    return shares


def _outline(radii: Curve) -> Curve:
    return np.column_stack([radii * np.cos(_TURNS), -radii * np.sin(_TURNS)])
