"""The ring's shape, and what stands round it: The Street, the Tower and the players' pens."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from printplay.draw.geometry import Box, Size, polar
from printplay.draw.spots import Spot
from printplay.games.capital_punishment.board import DEATH_ROW, LIFE, ROOMS, STREET, TOWER
from printplay.layout.ring import Ring, fitted_ring
from printplay.layout.ring_outlines import Family

GAP = 7.0
DEATH_ROW_SIZES = (84.0, 88.0, 92.0)
SIZES = {STREET: 60.0, TOWER: 58.0, LIFE: 56.0, DEATH_ROW: DEATH_ROW_SIZES[0]}

_WIDEST = 31.0
_PEN = Size(60, 113)  # for five rows of three tokens
_PENS = [f"{pen}-{seat}" for seat in (1, 2) for pen in ("citizens", "victims")]


class Site(NamedTuple):
    """A ring that starts at The Street, the width of its blocks, and all rooms but Death Row."""

    ring: Ring
    width: float
    tower_joins: int
    rooms: Mapping[str, Spot]
    pens: Mapping[str, Box]


def random_site(
    family: Family, frame: Box, length: int, tower: int, narrowest: float, rng: Random
) -> Site | None:
    """Lay a ring with the Tower near block `tower`, or return None if it leaves too little room."""
    field = frame.inset(_PEN.width + GAP, 0)
    guess = min(_WIDEST, 1.7 * (field.width + field.height) / length)
    ring = fitted_ring(family(rng), field.inset(guess / 2), length)
    width = min(guess + 1, _WIDEST, ring.pitch * 0.95)
    if width < narrowest:
        return None
    blocks = [Spot(centre, width) for centre in ring.centres]

    def beside(name: str, index: int, side: int, turns: Sequence[float]) -> Spot | None:
        """The room next to that block, inside the ring (side 1) or outside it (side -1)."""
        size, inner = SIZES[name], frame.inset(SIZES[name] / 2)
        for reach in (0, 8, 16):
            for turn in turns:
                away = side * ((size + width) / 2 + GAP + reach)
                x, y = polar(away, ring.inward(index) + turn, ring.centres[index])
                centre = min(max(x, inner.x), inner.right), min(max(y, inner.y), inner.bottom)
                spot = Spot(centre, size, ROOMS[name])
                door = spot.gap_to(blocks[index])
                if not GAP - 2 < door < width * 0.7:
                    continue
                # No other block may be much nearer, or the room would seem to open onto it.
                least, nearest_first = max(GAP - 2, door - 5), blocks[index - 2 :] + blocks
                if all(spot.gap_to(block) > least for block in nearest_first[:length]):
                    return spot
        return None

    for start in rng.sample(range(length), length):
        street = beside(STREET, start, -1, (0, 20, -20))
        life = street and beside(LIFE, start - 1, 1, (0, 15, -15))
        if not (street and life):
            continue
        for side, joins in ((side, tower + n) for side in (-1, 1) for n in (0, 1, -1, 2, -2)):
            spot = beside(TOWER, (start + joins - 1) % length, side, (0, 20, -20))
            if spot and min(spot.gap_to(street), spot.gap_to(life)) > GAP:
                rooms = {STREET: street, TOWER: spot, LIFE: life}
                if boxes := _wing_pens(frame, [street.bounds, spot.bounds]):
                    named = dict(zip(_PENS, boxes, strict=True))
                    return Site(ring.starting_at(start), width, joins, rooms, named)
                break
    return None


def _wing_pens(frame: Box, rooms: Sequence[Box]) -> list[Box]:
    """Two pens down each side, in what the rooms leave of it, or none if that is too little."""
    places: list[Box] = []
    for x in (frame.x, frame.right - _PEN.width):
        wing, top, spans = Box(x, frame.y, _PEN.width, frame.height), frame.y, []
        for room in sorted((r for r in rooms if r.gap_to(wing) < GAP - 2), key=lambda r: r.y):
            spans.append(wing._replace(y=top, height=room.y - GAP - top))
            top = room.bottom + GAP
        spans.append(wing._replace(y=top, height=frame.bottom - top))
        spans = [span for span in spans if span.height >= _PEN.height]
        if len(spans) == 1:
            half = spans[0]._replace(height=(spans[0].height - GAP) / 2)
            spans = [half, half._replace(y=half.bottom + GAP)]
        if len(spans) != 2 or spans[0].height < _PEN.height:
            return []
        places += spans
    height = min(place.height for place in places)
    return [Box.around(place.centre, place.width, height) for place in places]
