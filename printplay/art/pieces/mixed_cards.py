"""Cards of several sizes and shapes, sorted into those that can be cut out together."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from printplay.art.kit import Cutouts
from printplay.draw.piece_shapes import PieceShape
from printplay.draw.shapes import Scene


class Sides(NamedTuple):
    front: Scene
    back: Scene | None
    shape: PieceShape


def alike(cards: Iterable[Sides]) -> list[list[int]]:
    """The cards' indices, for each shape and size. A card on its side is still of that size."""
    groups: dict[object, list[int]] = {}
    for index, (front, _, shape) in enumerate(cards):
        groups.setdefault((shape, min(front.size), max(front.size)), []).append(index)
    return list(groups.values())


def as_part(key: str, label: str, cards: Sequence[Sides]) -> Cutouts:
    """Cards that are alike, all turned as the first is. If any has a back, others get a blank."""
    size = cards[0].front.size
    blank = Scene.of(*size)

    @cache
    def upright(face: Scene, turn: float) -> Scene:
        if face.size == size:
            return face
        return Scene.of(*size, face.centred(size.width / 2, size.height / 2, turn=turn))

    fronts = [upright(card.front, 90) for card in cards]
    # Seen from behind, the same turn goes the other way.
    backs = [upright(card.back or blank, -90) for card in cards]
    has_backs = any(card.back for card in cards)
    return Cutouts(key, label, fronts, backs=backs * has_backs, shape=cards[0].shape, is_deck=True)
