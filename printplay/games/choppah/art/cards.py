"""The Opportunity cards."""

from functools import cache, partial

from printplay.components.cards import card_back, card_face
from printplay.components.flourishes import rays, star
from printplay.components.plants import frond, palm_from_side, tuft
from printplay.components.theme import Entry
from printplay.games.choppah.art.look import PALETTE, THEME, card_entry
from printplay.games.choppah.art.pictures import helicopter
from printplay.games.choppah.rules import Card
from printplay.scene.colour import WHITE, legible_on, mix, shade, tint
from printplay.scene.geometry import Box, Size
from printplay.scene.icons import icon
from printplay.scene.outline import circle, ellipse, rectangle
from printplay.scene.shapes import Node, Scene, Shape, Stroke, mirrored, placed
from printplay.scene.text import Style, fitted, label


@cache
def face(card: Card) -> Scene:
    entry = card_entry(card)
    return card_face(entry, partial(_picture, entry), THEME.words["deck"], THEME)


@cache
def back() -> Scene:
    return card_back(_back_picture, THEME)


def key_picture(card: Card, size: float) -> Scene:
    entry = card_entry(card)
    tile = Shape(rectangle(Box(0, 0, size, size), size * 0.12), entry.colour)
    mark = icon(entry.icon, (size / 2, size / 2), size * 0.75, legible_on(entry.colour))
    return Scene.of(size, size, tile, mark)


def _picture(entry: Entry, size: Size) -> Scene:
    width, height = size
    centre = (width / 2 - 3, height / 2 - 0.5)
    palm = palm_from_side(tint(entry.colour, 0.5))
    burst = (width - 11.5, 11.5)
    on_burst = legible_on(PALETTE.accent)
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, *size)), tint(entry.colour, 0.86)),
        rays(centre, width, tint(entry.colour, 0.75)),
        placed(palm, 3, height, 0.95),
        placed(mirrored(palm), width - 2, height + 3, 0.7),
        Shape(ellipse((width / 2, height + 3), width * 1.3, 17), PALETTE.light),
        icon(entry.icon, centre, 30, shade(entry.colour, 0.1), WHITE),
        placed(tuft(PALETTE.mid), 4, height + 1, 1.1, 15),
        placed(tuft(PALETTE.mid), width - 4, height + 1, 1.1, -15),
        placed(tuft(mix(PALETTE.mid, PALETTE.dark, 0.4)), width - 14, height + 1.5, 0.75),
        Shape(star(burst, 8.6, 12, 0.81), PALETTE.accent, Stroke(PALETTE.ink, 0.45)),
        label(entry.brief, Style("display", 22, on_burst, "centre"), *burst)
        if entry.brief
        else icon("timer-sand", burst, 9.5, on_burst),
    ]
    return Scene.of(*size, *nodes)


def _back_picture(size: Size) -> Scene:
    width, height = size
    centre = (width / 2, height * 0.42)
    leaves = [
        placed(frond(colour), x, y, reach, start + turn)
        for x, y, start in ((0, 0, 0), (width, 0, 90), (width, height, 180), (0, height, 270))
        for colour, reach, turn in (
            (PALETTE.mid, 2.5, 8),
            (PALETTE.mid, 2.2, 68),
            (PALETTE.light, 1.9, 38),
        )
    ]
    words = Box(5, centre[1] + 22, width - 10, 9)
    return Scene.of(
        *size,
        Shape(rectangle(Box(0, 0, *size)), PALETTE.dark),
        rays(centre, height, mix(PALETTE.dark, PALETTE.mid, 0.25)),
        *leaves,
        Shape(circle(centre, 19), tint(PALETTE.accent, 0.35), Stroke(WHITE, 1)),
        placed(helicopter(), *centre, 0.33, -6),
        fitted(THEME.words["deck"].upper(), Style("display", 19, WHITE, "centre", 1), words),
    )
