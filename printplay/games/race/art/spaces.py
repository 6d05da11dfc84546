"""What is printed on each space."""

from typing import NamedTuple

from printplay.art.boards.legend import legend_tile
from printplay.art.boards.text_fitting import kept_inside
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import label_within, readable
from printplay.draw.colour import WHITE, Colour, legible_on, mix, tint
from printplay.draw.outline import Outline
from printplay.draw.shapes import Group, Scene
from printplay.draw.spots import RIBBON, SQUARE, Spot
from printplay.draw.text.markup import in_capitals, markup
from printplay.draw.text.typesetting import fitted, label, sized
from printplay.games.race.art.pictures import Pictures
from printplay.games.race.board import (
    AGAIN,
    CARD,
    LADDER,
    LOSE,
    PLAIN,
    QUESTION_DECK,
    SLIDE,
    RaceBoard,
)
from printplay.games.race.labels import words_box, words_style
from printplay.themes.placeholders import filled
from printplay.themes.theme import Theme, ThemeEntry

BORDER_PATTERNS = {
    LADDER: "double",
    SLIDE: "stripes",
    LOSE: "solid",
    AGAIN: "beads",
    CARD: "checks",
}

_CLEAR_OF_A_BORDER, _CLEAR_OF_A_LINE = 1.7, 0.7  # mm; low-ink prints add a patterned border


class Mark(NamedTuple):
    """Text or an icon on a space. `weight` is the cost of routing a jump across it."""

    art: Group
    weight: float


def entry_of(kind: str, board: RaceBoard, theme: Theme) -> ThemeEntry:
    """The theme's entry for a kind of space. A card space's depends on the deck."""
    return theme.spaces["question" if kind == CARD and board.deck == QUESTION_DECK else kind]


def space_colour(number: int, board: RaceBoard, theme: Theme) -> Colour:
    colour = entry_of(kind := board.kind(number), board, theme).colour
    if kind != PLAIN:
        return tint(colour, 0.62) if number in board.jumps else colour
    if board.is_blank:
        return WHITE
    return colour if number % 2 else mix(colour, theme.palette.light, 0.4)


def marks(
    number: int, edge: Outline, board: RaceBoard, theme: Theme, pictures: Pictures
) -> list[Mark]:
    """The number, icon and words that are printed on a space, whose outline is `edge`."""
    spot = board.spots[number]
    kind, paper, size = board.kind(number), space_colour(number, board, theme), spot.size
    entry, ink = entry_of(kind, board, theme), readable(theme.palette.ink, paper)

    def inside(words: Group, leeway: float = 0) -> Group:
        margin = _CLEAR_OF_A_BORDER if kind in BORDER_PATTERNS else _CLEAR_OF_A_LINE
        return kept_inside(words, edge, margin, leeway * size) if spot.shape == RIBBON else words

    is_bare = kind == PLAIN and not (board.is_blank or number in board.labels)
    if is_bare and spot.shape != SQUARE and number not in board.jumps.values():
        return [Mark(label(str(number), sized("display", size * 0.8, ink), *spot.centre), 1)]
    has_picture = number in board.labels and board.labels[number].picture
    figures = (
        _by_a_picture(number, spot, ink) if has_picture else _number(number, spot, ink, is_bare)
    )
    figures = inside(figures, 0.04)
    found = [Mark(figures, 1.5 if is_bare else 4)] if number else []
    if kind in ("start", "finish"):
        name = sized("display", size * 0.46, ink)
        y, scale = (-0.06, 0.36) if number else (-0.13, 0.44)
        return [
            *found,
            Mark(emblem(entry, spot.at(0, y), size * scale, ink), 1),
            Mark(fitted(in_capitals(entry.name), name, spot.part(0, 0.25, 0.7, 0.22)), 3),
        ]
    if number in board.jumps:
        end = board.jumps[number]
        words = filled(entry.brief, {"space": end or theme.spaces["start"].name})
        leads_down = board.spots[end].centre[1] > spot.centre[1] + size / 2
        place = spot.at(0, -0.11 if leads_down else 0.29)  # out of the jump's way
        sign = label_within(words, sized("display", size * 0.42, ink), *place, size * 0.8)
        found.append(Mark(inside(sign, 0 if leads_down else -0.06), 3))
    elif kind != PLAIN:
        found.append(Mark(emblem(entry, spot.at(0, -0.04), size * 0.33, ink), 2))
        sign = fitted(
            entry.brief, sized("display", size * 0.38, ink), spot.part(0, 0.27, 0.78, 0.24)
        )
        found.append(Mark(inside(sign, -0.06 if len(sign.children) == 1 else 0), 3))
    elif item := board.labels.get(number):
        if item.picture:
            box = (
                spot.part(0.05, -0.08, 0.56, 0.56)
                if item.prompt
                else spot.part(0.04, 0.05, 0.64, 0.64)
            )
            found.append(Mark(pictures.drawn(item, box), 4))
        if item.prompt:
            sign = fitted(markup(item.prompt), words_style(spot, ink), words_box(spot, item))
            found.append(Mark(inside(sign), 4))
    return found


def _number(number: int, spot: Spot, ink: Colour, is_large: bool) -> Group:
    """A space's number: in the corner of a square, or at the top of any other shape."""
    style = sized("display", spot.size * (0.56 if is_large else 0.39), ink)
    if spot.shape != SQUARE:
        return label(str(number), style, *spot.at(0, -0.3 if is_large else -0.33))
    is_wide = number > (9 if is_large else 99)
    corner = spot.at(-0.3 if is_wide else -0.33, -0.31 if is_large else -0.34)
    return label(str(number), style, *corner)


def _by_a_picture(number: int, spot: Spot, ink: Colour) -> Group:
    """The number is small and to one side, as the picture is the point of the space."""
    place = spot.at(-0.36, -0.37) if spot.shape == SQUARE else spot.at(-0.33, -0.2)
    return label(str(number), sized("display", spot.size * 0.3, ink), *place)


def legend_picture(kind: str, board: RaceBoard, size: float, theme: Theme) -> Scene:
    entry = entry_of(kind, board, theme)
    colour = tint(entry.colour, 0.62) if kind in (LADDER, SLIDE) else entry.colour
    mark = emblem(entry, (size / 2, size / 2), size * 0.66, legible_on(colour))
    return Scene.of(size, size, legend_tile(size, colour, BORDER_PATTERNS.get(kind, "")), mark)
