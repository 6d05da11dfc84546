"""Warns of what will print badly: low-resolution pictures, and text that a shop may cut off."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TypeVar

from printplay.art.kit import Cutouts, Pages, Part
from printplay.core.messages import counted, quoted
from printplay.decks.deck import PaintedCard
from printplay.draw.bitmap import Bitmap
from printplay.draw.inspection import ImageResolutions
from printplay.draw.piece_shapes import PieceShape, gap_to_cut
from printplay.draw.shapes import Scene
from printplay.draw.text.bounds import placed_texts
from printplay.export.pieces import PieceSet
from printplay.sheets.shops import Shop
from printplay.tables import Fault
from printplay.tables.faults import warning_lines

_Where = TypeVar("_Where")

_MIN_DPI = 150
_TOLERANCE = 0.05  # mm, which is under a pixel
_MAX_CARDS_NAMED = 5


def deck_dpi_warnings(cards: Sequence[PaintedCard]) -> Iterator[str]:
    faces = ((card.row, face) for card in cards for face in (card.front, card.back) if face)
    return warning_lines(Fault(row, "", text) for text, rows in _low_dpi(faces) for row in rows)


def kit_dpi_warnings(parts: Iterable[Part], with_backs: bool) -> Iterator[str]:
    def faces_of(part: Part) -> Sequence[Scene]:
        if isinstance(part, Cutouts):
            return [*part.pieces, *(part.backs if with_backs else ())]
        return part.pages if isinstance(part, Pages) else [part.scene]

    for text, keys in _low_dpi((part.key, face) for part in parts for face in faces_of(part)):
        yield f"{', '.join(keys)}: {text}"


def _low_dpi(faces: Iterable[tuple[_Where, Scene]]) -> Iterator[tuple[str, list[_Where]]]:
    """Yield a warning for each coarse picture, or SVG that was changed, with where it is."""
    resolutions = ImageResolutions()
    found: dict[Bitmap, list[tuple[_Where, float]]] = {}
    first_seen: dict[str, _Where] = {}
    for place, face in faces:
        for bitmap, dpi in resolutions.of(face.root).items():
            if round(dpi) < _MIN_DPI:
                found.setdefault(bitmap, []).append((place, dpi))
        while resolutions.warnings:
            first_seen.setdefault(resolutions.warnings.pop(0), place)
    yield from ((text, [place]) for text, place in first_seen.items())
    for bitmap, uses in found.items():
        lowest = min(dpi for _, dpi in uses)
        width, height = (math.ceil(round(side * _MIN_DPI / lowest, 3)) for side in bitmap.size)
        text = (
            f"{'a bitmap in ' * bool(bitmap.data)}"
            f"the picture {bitmap.path} will print at {round(lowest)} dpi, and look blurred. "
            f"For {_MIN_DPI} dpi, it needs {width:,} × {height:,} pixels."
        )
        yield text, list(dict.fromkeys(place for place, _ in uses))


def outside_safe_zone(deck: PieceSet, shop: Shop) -> Iterator[str]:
    @cache
    def warning(face: Scene) -> str:
        gap, words = _text_nearest_cut(face, deck.shape)
        if gap >= shop.safe_mm - _TOLERANCE:
            return ""
        where = f"is {gap:.1f} mm from the cut" if gap > 0 else "crosses the cut"
        advice = "Move it in, or shorten it." if deck.pieces[0].rows else "Use larger cards."
        return (
            f"the text {quoted(words)} {where}, outside the safe zone of {shop.title}, which "
            f"begins {shop.safe_mm:.1f} mm in. {advice}"
        )

    found = []
    for piece in deck.pieces:
        if text := warning(piece.front):
            found.append((piece.rows, f"on the card {quoted(piece.name)}, {text}"))
        if piece.back and (text := warning(piece.back)):
            found.append((piece.rows, f"on the back, {text}"))
    lines = warning_lines(Fault(row, "", text) for rows, text in found for row in rows)
    yield from (f"{deck.source}: {line}" if deck.source else line for line in lines)
    unlisted = list(dict.fromkeys(text for rows, text in found if not rows))
    yield from (f"{deck.key}: {text}" for text in unlisted[:_MAX_CARDS_NAMED])
    if rest := unlisted[_MAX_CARDS_NAMED:]:
        yield f"{deck.key}: {counted(len(rest), 'more warning')} like those above."


def safe_scale(face: Scene, safe: float) -> float:
    """Return the scale, about the face's centre, that keeps its text `safe` mm from its edges."""
    halves = face.width / 2, face.height / 2
    scales = [
        (half - safe) / abs(along - half)
        for words in placed_texts(face.root)
        for point in words.ink()
        for along, half in zip(point, halves, strict=True)
        if half > abs(along - half) > half - safe > 0
    ]
    return min(scales, default=1)


def _text_nearest_cut(face: Scene, shape: PieceShape) -> tuple[float, str]:
    """Return the smallest gap between a letter and the cut, and the text that it is in."""
    gaps = (
        (gap_to_cut(shape, face.size, point), words)
        for words in placed_texts(face.root)
        for point in words.ink()
    )
    least, nearest = min(gaps, key=lambda each: each[0], default=(math.inf, None))
    return least, nearest.text.text if nearest else ""
