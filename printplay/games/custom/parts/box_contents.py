"""How large a box must be to hold a kit. Lengths are in mm."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printplay.art.kit import Cutouts, Part
from printplay.art.pieces import dice, standees
from printplay.draw.geometry import Size

SLACK = 3.0  # for the folds and for fingers

_SHEET, _MOUNTED = 0.35, 1.5  # card stock, and the same when glued to card
_LOOSE = 2.0  # pieces that are poured in take up this many times their volume
_LARGEST_LOOSE = 40.0  # larger ones are piled


class Solid(NamedTuple):
    """So many pieces of a size. Their sides are in order, the longest first."""

    long: float
    short: float
    thick: float
    copies: int


class Load(NamedTuple):
    """What lies in piles, and what is poured in on top of that."""

    piled: Sequence[Solid]
    loose: Sequence[Solid]

    @property
    def least_floor(self) -> Size:
        """Long side first, with room to spare."""
        solids = [*self.piled, *self.loose, Solid(0, 0, 0, 0)]
        return Size(max(s.long for s in solids) + SLACK, max(s.short for s in solids) + SLACK)

    def depth_on(self, floor: Size) -> float:
        """Each part is a layer, of as many piles as lie side by side."""
        layers = sum(math.ceil(s.copies / _piles(s, floor)) * s.thick for s in self.piled)
        volume = sum(s.long * s.short * s.thick * s.copies for s in self.loose)
        poured = max([_LOOSE * volume / math.prod(floor), *(s.thick for s in self.loose)])
        return layers + poured + SLACK


def load_of(parts: Sequence[Part], card: float) -> Load:
    """`card` is the thickness of a card."""
    piled, loose = list[Solid](), list[Solid]()
    for part in (part for part in parts if isinstance(part, Cutouts)):
        solid = _solid(part, card)
        is_flat = solid.thick <= 2 * _MOUNTED
        (piled if is_flat and solid.long > _LARGEST_LOOSE else loose).append(solid)
    return Load(piled, loose)


def _solid(part: Cutouts, card: float) -> Solid:
    copies, size = len(part.pieces), part.pieces[0].size
    if part.built:
        sides = part.built
    elif not part.family and part.key == "pawns":
        sides = standees.BUILT
    elif not part.family and part.key in ("die", "dice"):
        sides, copies = (dice.EDGE,) * 3, copies * (1 + (part.key == "dice"))
    elif part.is_deck:
        sides = (*size, card)
    else:
        sides = (*size, _MOUNTED if max(size) < 100 else 2 * _SHEET)
    long, short, thick = sorted(sides, reverse=True)
    return Solid(long, short, thick, copies)


def _piles(solid: Solid, floor: Size) -> int:
    ways = (int(a / solid.long) * int(b / solid.short) for a, b in (floor, floor[::-1]))
    return max(1, *ways)


def folded(sheet: Size, folds: int) -> Size:
    """Long side first, when it is halved that many times."""
    long, short = sorted(sheet, reverse=True)
    return folded(Size(long / 2, short), folds - 1) if folds else Size(long, short)


def folded_thickness(folds: int) -> float:
    """Twice that of its layers, for the creases and the seams."""
    return 2 * _SHEET * float(2**folds)
