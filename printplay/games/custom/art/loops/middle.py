"""What the panels leave of a square's middle: places for the decks, and a picture."""

import math
from collections.abc import Iterator
from pathlib import Path

from printplay.art.boards.depth import lifted, lit
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import readable
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import rectangle
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.shapes import Group, Node, Shape, Stroke, group, placed
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted
from printplay.games.custom.art.effect_pictures import deep
from printplay.games.custom.art.key_errors import blaming
from printplay.games.custom.art.track import Track
from printplay.games.custom.loops.panels import DECK, GAP, free_boxes
from printplay.games.custom.loops.square_cells import Square
from printplay.themes.values import LARGEST_BOARD_PICTURE

_LEAST_PICTURE = 20.0


class Middle:
    """Each deck, and then each pile of used cards, gets a place if a whole card fits."""

    def __init__(self, track: Track, square: Square) -> None:
        self._track, keys = track, track.board.keys
        self._room = square.middle.inset(GAP + 0.5)
        self._taken = [*track.board.surface.panels.values(), *square.inside.values()]
        self._places: list[tuple[Box, str, str]] = []
        used = [(key, gettext("Used cards")) for key, deck in keys.decks.items() if deck.discard]
        for key, caption in [*((key, "") for key in keys.decks), *used]:
            if box := next(self._card_boxes(), None):
                self._places.append((box, key, caption))
                self._taken.append(box)
        self._centre_a_lone_deck()
        free = [box for box in self._free() if min(box.size) >= _LEAST_PICTURE]
        roomiest = max(free, key=lambda box: math.prod(box.size) * min(box.size), default=None)
        self._picture = roomiest if keys.picture else None
        self.boxes = [*(box for box, _, _ in self._places), *filter(None, [self._picture])]

    def draw(self) -> list[Node]:
        nodes: list[Node] = [self._deck_place(*place) for place in self._places]
        if path := self._track.board.keys.picture:
            with blaming("board.picture"):
                nodes.append(_picture(path, self._picture))
        return nodes

    def _free(self, *more: Box) -> list[Box]:
        return free_boxes(self._room, (box.inset(1 - GAP) for box in (*self._taken, *more)))

    def _card_boxes(self) -> Iterator[Box]:
        """From the right, upright if possible, and never in the last room for the picture."""
        for width, height in (DECK, DECK[::-1]):
            for free in sorted(self._free(), key=lambda box: -box.right):
                box = Box(free.right - width, free.y, width, height)
                spares_picture = not self._track.board.keys.picture or any(
                    min(left.size) > 2 * _LEAST_PICTURE for left in self._free(box)
                )
                if free.width >= width and free.height >= height and spares_picture:
                    yield box

    def _centre_a_lone_deck(self) -> None:
        if len(self._places) != 1:
            return
        box, (_, key, caption) = self._taken.pop(), self._places[0]
        around = (free for free in self._free() if free.inset(-0.01).contains(box))
        if free := max(around, key=lambda free: free.height, default=None):
            box = box._replace(y=free.centre[1] - box.height / 2)
        self._places = [(box, key, caption)]
        self._taken.append(box)

    def _deck_place(self, box: Box, key: str, caption: str) -> Group:
        deck, card = self._track.looks.decks[key], Box.around((0, 0), *DECK)
        paper = tint(deck.colour, 0.93 if caption else 0.8)
        ink, edge = readable(deep(deck.colour), paper), Stroke(self._track.theme.palette.ink, 0.5)
        name, aside = Style("display", 22, ink, "centre", 1), Style("italic", 12, ink, "centre", 1)
        with blaming(f"decks.{key}"):
            nodes: list[Node] = [
                lit(Shape(rectangle(card, 4), paper, edge), ink),
                Shape(rectangle(card.inset(2.6), 2.5), stroke=Stroke(ink, 0.6, (2.4, 1.8))),
                emblem(deck, (0, -12), 24 if caption else 34, ink),
                fitted(in_capitals(deck.name), name, Box(-27, 9, 54, 18)),
                *([fitted(caption, aside, Box(-27, 27, 54, 9))] if caption else []),
            ]
        turn = -90 * (box.width > box.height)
        return group(lifted(box, 4), placed(group(*nodes), *box.centre, turn=turn))


def _picture(path: str, box: Box | None) -> Group:
    """One with no see-through parts gets a frame."""
    picture = PictureReader(LARGEST_BOARD_PICTURE).read(Path(path))
    if box is None:
        raise TextOverflowError(
            "the panels leave no room for the picture. Choose a larger 'board-size', or make it "
            "the 'background'."
        )
    if picture.has_holes:
        return photo(picture, box, "whole")
    width, height = picture.size
    scale = min(box.width / width, box.height / height)
    frame = Box.around(box.centre, width * scale, height * scale).inset(0.5)
    edge = rectangle(frame, 2.5)
    framed = group(photo(picture, frame, "fill"), clip=edge)
    return group(lifted(frame), framed, Shape(edge, stroke=Stroke(WHITE, 1)))
