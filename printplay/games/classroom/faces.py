"""Drawing a prompt or an answer, as large as its place allows."""

import math
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.items import Item
from printplay.draw.colour import BLACK, Colour
from printplay.draw.geometry import Box, Size
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.shapes import Node, Scene
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import markup, printed_length
from printplay.draw.text.typefaces import MissingCharacterError, current_typefaces
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted
from printplay.games.classroom.pairs import Face, pair_of

_SHORT = 14  # letters, which leave a picture most of the room
_WORTH_ONE_LINE = 0.72  # words shrink to this share of their size before they wrap


class FacePainter:
    """Draws each face once for each size, so that a file stores it only once."""

    def __init__(self, ink: Colour) -> None:
        self._ink, self._pictures = ink, PictureReader(Size(55, 45))
        self._drawn: dict[tuple[Face, Size, float, Colour], Scene] = {}

    def draw(self, face: Face, box: Box, points: float = 34, colour: Colour | None = None) -> Node:
        """The face in the middle of the box. Its words shrink from `points` until they fit."""
        return self.scene(face, box.size, points, colour).at(box.x, box.y)

    def scene(
        self, face: Face, size: Size, points: float = 34, colour: Colour | None = None
    ) -> Scene:
        key = face, Size(round(size.width, 3), round(size.height, 3)), points, colour or self._ink
        if key not in self._drawn:
            self._drawn[key] = self._painted(*key)
        return self._drawn[key]

    def _painted(self, face: Face, size: Size, points: float, colour: Colour) -> Scene:
        room, nodes = Box(0, 0, *size), []
        if face.picture:
            place, room = _shared(room, face.text) if face.text else (room, room)
            nodes.append(photo(self._pictures.read(Path(face.picture)), place, "whole"))
        if face.text:
            if printed_length(face.text) > _SHORT:  # a sentence in huge type is hard to read
                points = min(points, max(14, round(points * 0.6)))
            words, style = markup(face.text), Style("bold", points, colour, "centre", 1.12)
            share = room.width / (Passage(words, style.face).one_line().width * style.em or 1)
            if _WORTH_ONE_LINE <= share < 1:
                style = style._replace(points=math.floor(points * share * 4) / 4)
            nodes.append(fitted(words, style, room))
        return Scene.of(*size, *nodes)


def _shared(room: Box, text: str) -> tuple[Box, Box]:
    """The places of a picture and its words: side by side in a wide box, or else one above."""
    if room.width > 2 * room.height:
        side = room.height
        return room._replace(width=side), Box(side + 1, 0, room.width - side - 1, side)
    height = room.height * (0.66 if printed_length(text) <= _SHORT else 0.45)
    return room._replace(height=height), Box(
        0, height + 0.5, room.width, room.height - height - 0.5
    )


def printing_faults(item: Item, room: Size) -> dict[str, str]:
    """Why the item cannot be printed in so much room, by the problem's code."""
    faults, painter = dict[str, str](), FacePainter(BLACK)
    for face in dict.fromkeys(pair_of(item)):
        try:
            current_typefaces().require(" ".join(face.text.split()), "regular")
            painter.scene(face, room, 9)
        except MissingCharacterError as error:
            faults["character"] = error.message
        except TextOverflowError as error:
            faults["text"] = error.message
        except InputError as error:
            faults["picture"] = error.message
    return faults
