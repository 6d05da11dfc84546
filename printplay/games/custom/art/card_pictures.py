"""The picture on a card that has none of its own, and the back of a deck."""

from printplay.art.boards.depth import glow, lit, spotlight
from printplay.art.theme_pictures import emblem
from printplay.draw.colour import BLACK, WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.ornaments import rays
from printplay.draw.outline import circle, line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted
from printplay.engine.ruleset.effects import Effect, Either, IfHave, InOrder, MayPay
from printplay.games.custom.art.effect_pictures import bargain_picture, deep, effect_picture
from printplay.games.custom.art.looks import Looks
from printplay.themes.theme import ThemeEntry

_MOST_SIDE_BY_SIDE = 3


def window(effect: Effect | None, deck: ThemeEntry, looks: Looks, size: Size) -> Scene:
    """What the card does, or else its deck's icon."""
    frame = Box(0, 0, *size)
    x, y = frame.centre
    parts = [effect] if effect else []
    if isinstance(effect, InOrder | Either):
        parts = list(effect.effects[:_MOST_SIDE_BY_SIDE])
    pitch = (size.width - 6) / max(1, len(parts))
    art = [
        effect_picture(part, looks, min(29, pitch - 3)).centred(3 + pitch * (index + 0.5), y)
        for index, part in enumerate(parts)
    ]
    if isinstance(effect, MayPay | IfHave):
        art = [bargain_picture(effect, looks).inside(frame.inset(2.5))]
    if isinstance(effect, Either):
        stroke = Stroke(deep(deck.colour), 0.7)
        gaps = (3 + pitch * index for index in range(1, len(parts)))
        art += [
            group(Shape(line((gap + 1, y - 10), (gap - 1, y + 10)), None, stroke)) for gap in gaps
        ]
    return Scene.of(
        *size,
        *spotlight(frame, (x, y), deck.colour),
        *(art or [emblem(deck, (x, y), 27, deep(deck.colour), WHITE)]),
    )


def medallion(deck: ThemeEntry) -> Node:
    """The deck's icon on a disc that is one unit wide."""
    disc = Shape(circle((0, 0), 10), tint(deck.colour, 0.86), Stroke(deck.colour, 0.7))
    return placed(group(disc, emblem(deck, (0, 0), 13, deep(deck.colour))), 0, 0, 1 / 20)


def back(deck: ThemeEntry, size: Size) -> Scene:
    frame, on_colour = Box(0, 0, *size), legible_on(deck.colour)
    x, y = size.width / 2, size.height * 0.42
    border = frame.inset(3)
    corners = [
        (across, down)
        for across in (border.x + 4.5, border.right - 4.5)
        for down in (border.y + 4.5, border.bottom - 4.5)
    ]
    name = Style("display", 24, on_colour, "centre", 1)
    return Scene.of(
        *size,
        lit(Shape(rectangle(frame), deck.colour), on_colour, strength=1.5),
        rays((x, y), max(size), BLACK if on_colour == WHITE else WHITE, opacity=0.15),
        glow((x + 1, y + 1.5), 22, BLACK, 0.7),
        Shape(rectangle(border, 2), stroke=Stroke(WHITE, 0.5)),
        *(icon(deck.icon, corner, 4.5, WHITE) for corner in corners),
        Shape(circle((x, y), 17), WHITE, Stroke(shade(deck.colour, 0.35), 1.2)),
        emblem(deck, (x, y), 23, deep(deck.colour)),
        fitted(in_capitals(deck.name), name, Box(6, y + 19.5, size.width - 12, 16)),
    )
