"""The Opportunity cards."""

from dataclasses import replace
from functools import partial

from printplay.art.boards.depth import lit, spotlight
from printplay.art.pieces.cards import card_back, card_face
from printplay.art.theme_pictures import covering, emblem, pictured
from printplay.art.typeset import label_within
from printplay.draw.colour import WHITE, legible_on, shade
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.ornaments import star
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Scene, Shape, Stroke, decoration
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted
from printplay.games.choppah.art.theme_entries import card_entry, scenery_of, themed_goal
from printplay.games.choppah.rules import Card
from printplay.themes.theme import Theme, ThemeEntry


def faces(card: Card, copies: int, theme: Theme) -> list[Scene]:
    """A face for each copy of the card. Identical ones share a scene."""
    own = card_entry(card, theme)
    picture = partial(_picture, own, theme)
    marked = replace(theme, icon=_deck_icon(theme))
    drawn = [
        card_face(own.copy(n), picture, theme.words["deck"], marked)
        for n in range(min(copies, len(own.flavours)))
    ]
    return [drawn[n % len(drawn)] for n in range(copies)]


def _deck_icon(theme: Theme) -> str:
    return theme.icon or theme.spaces["helicopter"].icon or scenery_of(theme).goal_icon


def back(theme: Theme) -> Scene:
    return card_back(pictured("back", theme, partial(_back_picture, theme)), theme)


def legend_picture(entry: ThemeEntry, size: float) -> Scene:
    tile = Shape(rectangle(Box(0, 0, size, size), size * 0.12), entry.colour)
    mark = emblem(entry, (size / 2, size / 2), size * 0.75, legible_on(entry.colour))
    return Scene.of(size, size, tile, mark)


def _picture(entry: ThemeEntry, theme: Theme, size: Size) -> Scene:
    palette, scenery, frame = theme.palette, scenery_of(theme), Box(0, 0, *size)
    centre, burst = (size.width / 2 - 3, size.height / 2 - 0.5), (size.width - 11.5, 11.5)
    on_burst = legible_on(palette.accent)
    art = covering(entry, frame) or [
        *spotlight(frame, centre, entry.colour),
        decoration(*scenery.card_background(size, entry.colour, palette)),
        emblem(entry, centre, 30, shade(entry.colour, 0.1), WHITE),
        *scenery.card_foreground(size, palette),
    ]
    return Scene.of(
        *size,
        *art,
        lit(Shape(star(burst, 8.6, 12, 0.81), palette.accent, Stroke(palette.ink, 0.45)), on_burst),
        label_within(entry.brief, Style("display", 22, on_burst, "centre"), *burst, 12.5)
        if entry.brief
        else icon("timer-sand", burst, 9.5, on_burst),
    )


def _back_picture(theme: Theme, size: Size) -> Scene:
    words = Box(5, size.height * 0.42 + 22, size.width - 10, 9)
    return Scene.of(
        *size,
        *scenery_of(theme).back(size, theme.palette, themed_goal(theme)),
        fitted(
            in_capitals(theme.words["deck"]),
            Style("display", 19, WHITE, "centre", 1, Stroke(theme.palette.dark, 2)),
            words,
        ),
    )
