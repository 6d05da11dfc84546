"""The icons and formulas in a list of words or questions."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from printplay.core.items import Item
from printplay.draw.emoji import emoji_named
from printplay.draw.text.markup import drawing_extents
from printplay.draw.text.markup_checks import MarkupChecker
from printplay.draw.text.own_icons import own_icon_file, with_own_icons
from printplay.tables import Fault

_ANY_NAME = re.compile(r":(?!icon-|mdi-)[\w-]+:")
_PRIVATE_USE = 0xF0000
_HIDE = {code: _PRIVATE_USE + code for code in range(0x80)}
_SHOW = {hidden: code for code, hidden in _HIDE.items()}


def with_emoji_first(item: Item, folder: Path) -> Item:
    """Here :apple: is a fruit, and not the icon of that name. A file beside the list still wins."""

    def converted(text: str) -> str:
        for start, end in reversed(drawing_extents(text)):
            name = text[start:end]
            emoji = _ANY_NAME.fullmatch(name) and emoji_named(name[1:-1])
            if (
                emoji
                and text[start - 1 : start] != "\\"
                and not own_icon_file(name[1:-1], [folder])
            ):
                text = text[:start] + emoji + text[end:]
        return text

    return _each_text(item, converted)


def with_icon_files(item: Item, folder: Path) -> Item:
    return _each_text(item, lambda text: with_own_icons(text, [folder]))


def markup_slips(rows: Iterable[tuple[int, Item]], folder: Path) -> Iterator[tuple[bool, Fault]]:
    """Yield each slip in the numbered items, after whether it stops them from being printed."""
    checker = MarkupChecker([folder])
    for row, item in rows:
        for text in item.texts:
            for is_fault, message in checker.problems(text):
                yield is_fault, Fault(row, "", message)


def hide_drawings(text: str) -> str:
    """Disguise each icon and formula, so that no sign in one is taken for a separator."""
    for start, end in drawing_extents(text):
        text = text[:start] + text[start:end].translate(_HIDE) + text[end:]
    return text


def show_drawings(text: str) -> str:
    return text.translate(_SHOW)


def _each_text(item: Item, change: Callable[[str], str]) -> Item:
    prompt, answer, *choices = map(change, item.texts)
    return item._replace(prompt=prompt, answer=answer, choices=tuple(choices))
