"""A word, a sum or a picture from the user's list, on a plain space of any board."""

from collections.abc import Collection
from pathlib import Path

from printplay.core.i18n import pgettext
from printplay.core.items import Item, task_for
from printplay.core.messages import quoted
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Size
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.shapes import Group, Node, group
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import SMALLEST_POINTS, Style, TextOverflowError, fitted

_LARGEST_PICTURE = Size(50, 50)
_UNDER_A_PICTURE = 0.34  # the words' share of the height
_NUMBER = 0.2  # its share of the height
_LEAST_LINE = 2.7  # mm, for the smallest type


def task(items: Collection[Item]) -> str:
    """The rule for a space with a word, as a race has it."""
    return {
        "spell": pgettext(
            "race: rules",
            "On a word or a picture, **say it aloud**. Then look away and **spell it**.",
        ),
        "solve": pgettext(
            "race: rules", "On a puzzle, **say the answer**. Another player checks it on the key."
        ),
        "read": pgettext(
            "race: rules",
            "If your space has writing on it, **read it aloud**, and answer it or do it.",
        ),
    }[task_for(items)]


def word_marks(item: Item, number: str, box: Box, ink: Colour) -> Group:
    """Fill the box from the top: the space's number, if given, the picture, and the words."""
    nodes: list[Node] = []
    unit = min(box.width, box.height * 1.25)
    if number:
        height = max(_LEAST_LINE, unit * _NUMBER)
        style = Style("display", max(SMALLEST_POINTS, unit * 0.42), ink, "centre", 1)
        nodes.append(fitted(number, style, box._replace(height=height)))
        box = box._replace(y=box.y + height, height=box.height - height)
    if item.picture:
        words = max(_LEAST_LINE, box.height * _UNDER_A_PICTURE) if item.prompt else 0
        picture = PictureReader(_LARGEST_PICTURE).read(Path(item.picture))
        nodes.append(photo(picture, box._replace(height=box.height - words), "whole"))
        box = box._replace(y=box.bottom - words, height=words)
    if item.prompt:
        style = Style("bold", max(SMALLEST_POINTS, round(unit * 0.62)), ink, "centre", 1.02)
        try:
            nodes.append(fitted(markup(item.prompt), style, box))
        except TextOverflowError:
            raise TextOverflowError(
                f"{quoted(item.prompt)} does not fit its space even at {SMALLEST_POINTS:g} pt. "
                "Shorten it, or make the board larger."
            ) from None
    return group(*nodes)
