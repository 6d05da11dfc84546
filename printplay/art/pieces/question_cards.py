"""A card with a user's question, and any picture or choices that go with it."""

from collections.abc import Callable

from printplay.art.pieces.multiple_choice import multiple_choice
from printplay.core.items import Item
from printplay.draw.colour import CUT_LINE, WHITE, Colour, legible_on, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import joined, line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.markup import in_capitals, markup, printed_length
from printplay.draw.text.typesetting import Style, fitted
from printplay.themes.theme import Theme

_LONGEST_SHORT = 90


def _is_short(item: Item) -> bool:
    is_plain = not item.choices and "\n" not in item.prompt
    return is_plain and 0 < printed_length(item.prompt) <= _LONGEST_SHORT


def question_face(
    item: Item,
    title: str,
    footnote: str,
    colour: Colour,
    theme: Theme,
    picture: Callable[[Item, Box], Node],
    mark: Node | None = None,
) -> Scene:
    """`picture` draws the item's picture. An empty question gets lines to write on.

    `mark` is one unit wide, and stands above a question that leaves room for it.
    """
    ink, size = theme.palette.ink, theme.card_size
    scale = min(size.width / 63.5, size.height / 70)
    frame = Box(0, 0, *size).inset(3)
    band = frame._replace(height=11.5 * scale)
    foot = Box(frame.x, frame.bottom - max(6, 7 * scale), frame.width, max(6, 7 * scale))
    room = Box(frame.x, band.bottom, frame.width, foot.y - band.bottom).inset(3 * scale)
    heading = Style("display", 18 * scale, legible_on(colour), "centre", 1)
    nodes: list[Node] = [
        Shape(rectangle(frame), tint(theme.palette.paper, 0.6)),
        Shape(rectangle(band), colour),
        Shape(rectangle(foot), tint(colour, 0.8)),
        fitted(in_capitals(title), heading, band.inset(2, 0.8)),
        fitted(footnote, Style("bold", 8.5, ink, "centre", 1), foot.inset(2, 0.6)),
    ]
    if item.picture:
        share = 0.38 if item.choices else 0.55 if item.prompt else 1
        above = room._replace(height=room.height * share)
        nodes.append(picture(item, above))
        room = Box(room.x, above.bottom + 1, room.width, room.bottom - above.bottom - 1)
    elif mark and _is_short(item) and room.height >= room.width:
        side = room.height * 0.3
        nodes.append(placed(mark, room.centre[0], room.y + side * 0.56, side))
        room = room._replace(y=room.y + side * 1.1, height=room.height - side * 1.1)
    if item.prompt or item.choices:
        points = 26 if printed_length(item.prompt) < 16 else 17
        style = Style("bold", round(points * scale), ink, "centre", 1.15)
        if item.choices:
            nodes.append(multiple_choice(item, style, room, colour))
        else:
            nodes.append(fitted(markup(item.prompt), style, room))
    elif not item.picture:
        heights = (room.y + 9 * n for n in range(1, int(room.height / 9) + 1))
        rules = joined(line((room.x, y), (room.right, y)) for y in heights)
        nodes.append(Shape(rules, stroke=Stroke(CUT_LINE, 0.2)))
    edge = rectangle(frame, 3)
    return Scene.of(
        *size,
        Shape(rectangle(Box(0, 0, *size)), WHITE),
        group(*nodes, clip=edge),
        Shape(edge, stroke=Stroke(shade(colour, 0.18), 0.7)),
    )
