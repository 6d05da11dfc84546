"""A question above its lettered choices, as large as a card has room for."""

from collections.abc import Iterator
from contextlib import suppress

from printplay.core.feedback import Argument, Message
from printplay.core.items import Item
from printplay.draw.colour import Colour, legible_on, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import circle, rectangle
from printplay.draw.shapes import Node, Scene, Shape, stacked
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, TextOverflowError, font_sizes, label, paragraph

_LARGEST_CHOICE = 14  # points


def multiple_choice(item: Item, style: Style, room: Box, colour: Colour) -> Node:
    """`style` is the prompt's, at its largest."""
    for points in font_sizes(style.points):
        with suppress(TextOverflowError):  # a word that is too wide may fit when smaller
            block = _block(item, style._replace(points=points), room.width, colour)
            if block.height <= room.height:
                return block.at(room.x, room.y + (room.height - block.height) / 2)
    raise TextOverflowError(
        Message(
            f"with its choices, it does not fit {room.width:.0f} × {room.height:.0f} mm even at "
            f"{points:g} pt. Shorten it or them, or give a larger ",
            Argument("card_size"),
            ".",
        )
    )


def _block(item: Item, style: Style, width: float, colour: Colour) -> Scene:
    points = min(_LARGEST_CHOICE, style.points, max(9, style.points * 0.8))
    plain = style._replace(face="regular", points=points, align="left", leading=1.1)
    choices = stacked(_choices(item, plain, width, colour), plain.em * 0.25)
    if not item.prompt:
        return choices
    return stacked([paragraph(markup(item.prompt), style, width), choices], style.em * 0.55)


def _choices(item: Item, style: Style, width: float, colour: Colour) -> Iterator[Scene]:
    em = style.em
    mark = Style("bold", style.points, legible_on(colour), "centre", 1)
    for letter, choice in item.lettered_choices:
        words = paragraph(markup(choice), style, width - 2.2 * em)
        height = words.height + 0.55 * em
        yield Scene.of(
            width,
            height,
            Shape(rectangle(Box(0, 0, width, height), 0.8 * em), tint(colour, 0.87)),
            Shape(circle((0.83 * em, height / 2), 0.66 * em), colour),
            label(letter, mark, 0.83 * em, height / 2),
            words.at(1.8 * em, (height - words.height) / 2),
        )
