"""The room that a space has for the user's words, and whether they can be printed."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from printplay.board.model import Problem
from printplay.board.surface import ROOM_FOR_A_PAWN
from printplay.core.confinement import allowed_path
from printplay.core.items import Item
from printplay.core.messages import first_few, quoted
from printplay.draw.colour import BLACK, Colour
from printplay.draw.emoji import is_emoji
from printplay.draw.geometry import Box
from printplay.draw.spots import Spot
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import markup
from printplay.draw.text.typefaces import MissingCharacterError, Typefaces, current_typefaces
from printplay.draw.text.typesetting import SMALLEST_POINTS, Style, largest_fit
from printplay.games.race.board import RaceBoard

WIDEST_SPACE = 60

_EASY_POINTS, _ROOMY_SPACE, _FOR_A_PICTURE = 9.5, 36, 30


def words_box(spot: Spot, item: Item) -> Box:
    return spot.part(0, 0.3, 0.7, 0.2) if item.picture else spot.part(0, 0.05, 0.85, 0.46)


def words_style(spot: Spot, colour: Colour = BLACK) -> Style:
    return Style("bold", max(SMALLEST_POINTS, round(spot.size * 0.55)), colour, "centre", 1.05)


def points_for(item: Item, size: float) -> float:
    """The type size of the item's words on a space that wide; 0 if they do not fit."""
    spot = Spot((0, 0), size)
    passage, box = Passage(markup(item.prompt), "bold"), words_box(spot, item)
    return largest_fit(passage, words_style(spot), box, SMALLEST_POINTS) or 0


def space_for(items: Iterable[Item]) -> int:
    """How wide spaces should be: enough for easy reading, or for a long text just enough."""
    typefaces = current_typefaces()
    return max((_space_for(item, typefaces) for item in items), default=int(ROOM_FOR_A_PAWN))


def measurable(labels: Mapping[int, Item]) -> dict[int, Item]:
    """The labels that the built-in fonts can set. A theme may have a font for the others."""
    found = {}
    for number, item in labels.items():
        with suppress(MissingCharacterError):
            Passage(markup(item.prompt), "bold")
            found[number] = item
    return found


@lru_cache(maxsize=1_000)
def _space_for(item: Item, _typefaces: Typefaces) -> int:
    """The current typefaces are an argument only so that they are part of the cache's key."""
    least = _FOR_A_PICTURE if item.picture else int(ROOM_FOR_A_PAWN)
    sizes = range(least, WIDEST_SPACE + 1, 2)
    enough = (
        size
        for size in sizes
        if points_for(item, size) >= (_EASY_POINTS if size < _ROOMY_SPACE else SMALLEST_POINTS)
    )
    return next(enough, least)  # the check will name one that is too long for any


def label_problems(board: RaceBoard) -> Iterator[Problem]:
    labels = measurable(board.labels)
    if long := [n for n, item in labels.items() if not points_for(item, board.spots[n].size)]:
        named = first_few([f"{n} ({quoted(board.labels[n].prompt)})" for n in long], ", ")
        message = f"The words do not fit space {named}. Shorten them, or use a larger board."
        yield Problem("label", message, tuple(long))
    pictures = [
        *((n, item) for n, item in board.labels.items()),
        *((0, q) for q in board.questions),
    ]
    for name in dict.fromkeys(item.picture for _, item in pictures):
        if name and not is_emoji(name) and not os.path.isfile(allowed_path(Path(name))):  # noqa: PTH113
            spaces = tuple(n for n, item in pictures if n and item.picture == name)
            message = f"There is no picture {name}. Put it back, or correct its name."
            yield Problem("picture", message, spaces)
