"""Warnings of what will print badly: coarse pictures, and words that a shop may cut off."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TypeVar

from printplay.art.kit import Cutouts, Pages, Part
from printplay.core.messages import counted, quoted
from printplay.decks.deck import Card
from printplay.draw.bitmap import Bitmap
from printplay.draw.inspection import ImageResolutions
from printplay.draw.shapes import Scene
from printplay.draw.text.bounds import words_in
from printplay.export.pieces import PieceSet
from printplay.sheets.shops import Shop
from printplay.tables import Fault
from printplay.tables.faults import warning_lines

Place = TypeVar("Place")

_LEAST_DPI = 150
_SLACK = 0.05  # mm, which is under a pixel
_CARDS_NAMED = 5


def coarse_in_deck(cards: Sequence[Card]) -> Iterator[str]:
    faces = ((card.row, face) for card in cards for face in (card.front, card.back) if face)
    return warning_lines(Fault(row, "", said) for said, rows in _coarse(faces) for row in rows)


def coarse_in_kit(parts: Iterable[Part], with_backs: bool) -> Iterator[str]:
    def faces_of(part: Part) -> Sequence[Scene]:
        if isinstance(part, Cutouts):
            return [*part.pieces, *(part.backs if with_backs else ())]
        return part.pages if isinstance(part, Pages) else [part.scene]

    for said, keys in _coarse((part.key, face) for part in parts for face in faces_of(part)):
        yield f"{', '.join(keys)}: {said}"


def _coarse(faces: Iterable[tuple[Place, Scene]]) -> Iterator[tuple[str, list[Place]]]:
    """What to say of each coarse picture, and the places where it is so."""
    resolutions = ImageResolutions()
    found: dict[Bitmap, list[tuple[Place, float]]] = {}
    for place, face in faces:
        for bitmap, dpi in resolutions.of(face.root).items():
            if round(dpi) < _LEAST_DPI:
                found.setdefault(bitmap, []).append((place, dpi))
    for bitmap, uses in found.items():
        lowest = min(dpi for _, dpi in uses)
        across, down = (math.ceil(round(side * _LEAST_DPI / lowest, 3)) for side in bitmap.size)
        said = (
            f"the picture {bitmap.path} will print at {round(lowest)} dpi, and look blurred. "
            f"For {_LEAST_DPI} dpi, it needs {across:,} × {down:,} pixels."
        )
        yield said, list(dict.fromkeys(place for place, _ in uses))


def outside_safe_zone(deck: PieceSet, shop: Shop) -> Iterator[str]:
    @cache
    def trouble(face: Scene) -> str:
        gap, words = _nearest_words(face, deck.is_round)
        if gap >= shop.safe_mm - _SLACK:
            return ""
        where = f"is {gap:.1f} mm from the cut" if gap > 0 else "crosses the cut"
        advice = "Move it in, or shorten it." if deck.pieces[0].rows else "Use larger cards."
        return (
            f"the text {quoted(words)} {where}, outside the safe zone of {shop.title}, which "
            f"begins {shop.safe_mm:.1f} mm in. {advice}"
        )

    found = []
    for piece in deck.pieces:
        if said := trouble(piece.front):
            found.append((piece.rows, f"on the card {quoted(piece.name)}, {said}"))
        if piece.back and (said := trouble(piece.back)):
            found.append((piece.rows, f"on the back, {said}"))
    yield from warning_lines(Fault(row, "", said) for rows, said in found for row in rows)
    unlisted = list(dict.fromkeys(said for rows, said in found if not rows))
    yield from (f"{deck.key}: {said}" for said in unlisted[:_CARDS_NAMED])
    if rest := unlisted[_CARDS_NAMED:]:
        yield f"{deck.key}: {counted(len(rest), 'more warning')} like those above."


def safe_scale(face: Scene, safe: float) -> float:
    """How far the face must shrink about its middle, for its words to lie `safe` from its edges."""
    halves = face.width / 2, face.height / 2
    scales = [
        (half - safe) / abs(along - half)
        for words in words_in(face.root)
        for point in words.ink()
        for along, half in zip(point, halves, strict=True)
        if half > abs(along - half) > half - safe > 0
    ]
    return min(scales, default=1)


def _nearest_words(face: Scene, is_round: bool) -> tuple[float, str]:
    """The least gap between a letter and the cut, and the line that it is in."""
    across, down = face.width / 2, face.height / 2

    def gap(x: float, y: float) -> float:
        if is_round:  # exact for a circle, and on the safe side for an oval
            return (1 - math.hypot(x / across - 1, y / down - 1)) * min(across, down)
        return min(across - abs(x - across), down - abs(y - down))

    gaps = ((gap(*point), words) for words in words_in(face.root) for point in words.ink())
    least, nearest = min(gaps, key=lambda each: each[0], default=(math.inf, None))
    return least, nearest.text.text if nearest else ""
