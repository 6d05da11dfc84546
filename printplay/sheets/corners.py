"""Cards' corners, rounded no further than their words and icons allow."""

import math
from collections.abc import Iterable, Iterator
from itertools import product

from printplay.art.kit import Cutouts, Part
from printplay.core.feedback import Argument, Message
from printplay.core.messages import quoted
from printplay.draw.geometry import Point, Size
from printplay.draw.shapes import Scene
from printplay.draw.text.bounds import PlacedText, icon_extremes, placed_texts
from printplay.sheets.settings import PrintSettings

_CLEARANCE = 0.5  # between a letter and the cut


def with_safe_corners(
    settings: PrintSettings, parts: Iterable[Part]
) -> tuple[PrintSettings, list[str]]:
    """Reduce the corner radius until it cuts off no text or icon, and warn if it was reduced."""
    asked = radius = settings.finish.corners
    if not (asked and settings.rounds_corners):
        return settings, []
    with_backs, nearest = settings.has_pieces or settings.finish.backs != "none", ""
    decks = (p for p in parts if isinstance(p, Cutouts) and p.is_deck and p.shape == "rectangle")
    faces = (f for deck in decks for f in (*deck.pieces, *(deck.backs if with_backs else ())))
    for face in dict.fromkeys(faces):
        for what, points in _near_a_corner(face, radius):
            most = min((_largest_radius(point, face.size) for point in points), default=radius)
            if most < min(radius, min(face.size) / 2):
                radius, nearest = most, what
    if not nearest:
        return settings, []
    radius = math.floor(radius * 2) / 2
    return settings._replace(finish=settings.finish._replace(corners=radius)), [
        Message(
            Argument("corners", f"{asked:g}mm"),
            f" would cut into {nearest}, so the radius is {radius:g} mm.",
        )
    ]


def _near_a_corner(face: Scene, radius: float) -> Iterator[tuple[str, Iterator[Point]]]:
    for words in placed_texts(face.root):
        if _may_be_cut(words, face.size, radius):
            yield f"the text {quoted(words.text.text)}", words.ink()
    yield "an icon", icon_extremes(face.root)


def _may_be_cut(words: PlacedText, card: Size, radius: float) -> bool:
    """A fast test with a generous bounding box, which rules out most lines."""
    text = words.text
    xs = text.x - text.size / 2, text.x + text.width + text.size / 2
    box = [
        words.place.apply(*p) for p in product(xs, (text.y - text.size * 1.5, text.y + text.size))
    ]
    sides = zip(zip(*box, strict=True), card, strict=True)
    return all(min(along) < radius or max(along) > side - radius for along, side in sides)


def _largest_radius(point: Point, card: Size) -> float:
    """The radius at which a corner's arc comes within the clearance of that point."""
    x, y = (min(along, side - along) for along, side in zip(point, card, strict=True))
    if (clear := min(_CLEARANCE, x, y)) < 0:
        return math.inf  # it is off the card already
    x, y = x - clear, y - clear
    return clear + x + y + math.sqrt(2 * x * y)
