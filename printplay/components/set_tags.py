"""The tag that says which of a class's sets a piece belongs to."""

from dataclasses import replace
from functools import cache, lru_cache

from printplay.components.kit import Cutouts
from printplay.scene.colour import BLACK, WHITE
from printplay.scene.geometry import Box
from printplay.scene.outline import rectangle
from printplay.scene.shapes import Scene, Shape, Stroke
from printplay.scene.text import Style, label, text_width

_STYLE = Style("bold", 6.05, BLACK, "centre")
_HEIGHT = 2.8
_BELOW_THE_TITLE = 0.167  # of a card's height


@lru_cache(maxsize=256)
def set_tag(number: int) -> Scene:
    """Black on white, so it reads on any ground and in any ink."""
    words = f"Set {number}"
    box = Box(0, 0, text_width(words, _STYLE) + 1.3, _HEIGHT)
    plate = Shape(rectangle(box, 0.8), WHITE, Stroke(BLACK, 0.15))
    return Scene.of(*box.size, plate, label(words, _STYLE, *box.centre))


def tagged(part: Cutouts, number: int) -> Cutouts:
    """Only the fronts, so that a deck's backs stay alike."""
    height = part.pieces[0].height
    places = [(4.2, height * _BELOW_THE_TITLE)] if part.is_deck else part.tags_at
    tags = [set_tag(number).at(*place) for place in places]

    @cache
    def with_tags(piece: Scene) -> Scene:
        return Scene.of(*piece.size, piece.root, *tags)

    return replace(part, pieces=list(map(with_tags, part.pieces)))
