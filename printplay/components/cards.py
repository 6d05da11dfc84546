"""Playing cards. A white border all round forgives a wandering cut."""

from printplay.components.kit import Picture
from printplay.components.theme import Entry, Theme
from printplay.scene.colour import WHITE, legible_on, tint
from printplay.scene.geometry import Box, Size
from printplay.scene.icons import icon
from printplay.scene.outline import rectangle
from printplay.scene.shapes import Group, Scene, Shape, Stroke, group
from printplay.scene.text import Style, fitted, label, markup, text_width

POKER = Size(63.5, 88.9)

_FRAME = Box(0, 0, *POKER).inset(3)
_CORNER = 3.0


def card_face(card: Entry, picture: Picture, deck: str, theme: Theme) -> Scene:
    """A title band, a picture, the rules text, and the deck's mark."""
    x, y, width, _ = _FRAME
    band = Box(x, y, width, 11.5)
    art = Box(x, band.bottom, width, 36)
    mark = Box(x, _FRAME.bottom - 6, width, 6)
    flavour = Box(x + 2.5, mark.y - 6.5, width - 5, 5.5)
    rules = Box(x + 3, art.bottom + 1.5, width - 6, flavour.y - art.bottom - 1.5)
    ink, on_band = theme.palette.ink, legible_on(card.colour)
    mark_style = Style("bold", 7, on_band)
    mark_left = mark.centre[0] - (5.5 + text_width(deck.upper(), mark_style)) / 2
    face = group(
        Shape(rectangle(_FRAME), tint(theme.palette.paper, 0.6)),
        group(picture(art.size).at(art.x, art.y), clip=rectangle(art)),
        Shape(rectangle(band), card.colour),
        Shape(rectangle(mark), card.colour),
        fitted(card.name.upper(), Style("display", 20, on_band, "centre", 1), band.inset(2, 0)),
        fitted(markup(card.text), Style("regular", 11, ink, "centre", 1.2), rules),
        fitted(card.flavour, Style("italic", 9, ink, "centre"), flavour),
        icon(theme.icon, (mark_left + 2, mark.centre[1]), 4.2, on_band),
        label(deck.upper(), mark_style, mark_left + 5.5, mark.centre[1]),
        clip=rectangle(_FRAME, _CORNER),
    )
    return _on_white(face, Stroke(card.colour, 0.7))


def card_back(picture: Picture, theme: Theme) -> Scene:
    art = group(picture(_FRAME.size).at(_FRAME.x, _FRAME.y), clip=rectangle(_FRAME, _CORNER))
    return _on_white(art, Stroke(theme.palette.dark, 0.7))


def _on_white(art: Group, frame: Stroke) -> Scene:
    stock = Shape(rectangle(Box(0, 0, *POKER), _CORNER + 1), WHITE)
    return Scene.of(*POKER, stock, art, Shape(rectangle(_FRAME, _CORNER), stroke=frame))
