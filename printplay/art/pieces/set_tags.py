"""The tag that says which of a class's sets a piece belongs to."""

import math
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import product

from printplay.art.kit import Cutouts
from printplay.core.i18n import gettext
from printplay.draw.colour import BLACK, WHITE
from printplay.draw.geometry import Box
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Scene, Shape, Stroke
from printplay.draw.text.bounds import text_boxes
from printplay.draw.text.typefaces import Typefaces, current_typefaces
from printplay.draw.text.typesetting import Style, label, text_width

_STYLE = Style("bold", 6.05, BLACK, "centre")
_HEIGHT = 2.8
_BELOW_THE_TITLE = 0.167  # of a card's height


def set_name(number: int) -> str:
    return gettext("Set {number}", number=number)


def set_tag(number: int) -> Scene:
    return _tag(set_name(number), current_typefaces())


@lru_cache(maxsize=256)
def _tag(words: str, _typefaces: Typefaces) -> Scene:
    """Black on white, so that it can be read on any background and in any ink."""
    box = Box(0, 0, text_width(words, _STYLE) + 1.3, _HEIGHT)
    plate = Shape(rectangle(box, 0.8), WHITE, Stroke(BLACK, 0.15))
    return Scene.of(*box.size, plate, label(words, _STYLE, *box.centre))


def tagged(part: Cutouts, number: int) -> Cutouts:
    """Tag the front of each piece. A deck's backs must stay alike, so they get no tag."""
    height = part.pieces[0].height
    places = [(4.2, height * _BELOW_THE_TITLE)] if part.is_deck else part.tags_at
    tag = set_tag(number)
    if part.is_deck and part.shape != "rectangle":  # there, a tag would be cut off
        places = [(part.pieces[0].width * 0.12, (height - tag.height) * 0.4)]

    @cache
    def with_tags(piece: Scene) -> Scene:
        clear = (_clear_of_text(piece, Box(*place, *tag.size)) for place in places)
        return Scene.of(*piece.size, piece.root, *(tag.at(box.x, box.y) for box in clear))

    return replace(part, pieces=list(map(with_tags, part.pieces)))


@lru_cache(maxsize=1_000)
def _clear_of_text(piece: Scene, wanted: Box) -> Box:
    """The nearest place on the piece where a tag hides no word, if there is any."""
    words = text_boxes(piece)
    if not any(map(wanted.overlaps, words)):
        return wanted
    spare = piece.width - wanted.width, piece.height - wanted.height
    corners = product(*(range(1, math.floor(room)) for room in spare))
    nearest_first = sorted(corners, key=partial(math.dist, wanted[:2]))
    boxes = (Box(x, y, *wanted.size) for x, y in nearest_first)
    return next((box for box in boxes if not any(map(box.inset(-0.3).overlaps, words))), wanted)
