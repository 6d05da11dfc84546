"""The icons and formulas in a list of words or questions."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from pathlib import Path

from printplay.core.items import Item
from printplay.draw.emoji import emoji_named
from printplay.draw.text.markup import drawing_extents
from printplay.draw.text.markup_checks import MarkupChecker
from printplay.draw.text.own_icons import OwnIcons
from printplay.tables import Fault

_ANY_NAME = re.compile(r":(?!icon-|mdi-)[\w-]+:")
_PRIVATE_USE = 0xF0000
_HIDE = {code: _PRIVATE_USE + code for code in range(0x80)}
_SHOW = {hidden: code for code, hidden in _HIDE.items()}


def with_emoji_first(items: Iterable[Item], folder: Path) -> list[Item]:
    """Here :apple: is a fruit, and not the icon of that name. A file beside the list still wins."""
    own = OwnIcons([folder])

    def converted(text: str) -> str:
        for start, end in reversed(drawing_extents(text)):
            name = text[start:end]
            emoji = _ANY_NAME.fullmatch(name) and emoji_named(name[1:-1])
            if emoji and text[start - 1 : start] != "\\" and not own.file(name[1:-1]):
                text = text[:start] + emoji + text[end:]
        return text

    return [_each_text(item, converted) for item in items]


def with_icon_files(items: Iterable[Item], folder: Path) -> list[Item]:
    own = OwnIcons([folder])
    return [_each_text(item, own.resolved) for item in items]


def markup_slips(rows: Iterable[tuple[int, Item]], folder: Path) -> Iterator[tuple[bool, Fault]]:
    """Yield each slip in the numbered items, after whether it stops them from being printed."""
    checker = MarkupChecker([folder])
    for row, item in rows:
        for text in item.texts:
            for is_fault, message in checker.problems(text):
                yield is_fault, Fault(row, "", message)


def hide_drawings(text: str) -> str:
    """Disguise each icon and formula, so that no sign in one is taken for a separator."""
    cuts = [0, *chain(*drawing_extents(text)), len(text)]
    pieces = (text[start:end] for start, end in pairwise(cuts))
    return "".join(piece.translate(_HIDE) if n % 2 else piece for n, piece in enumerate(pieces))


def show_drawings(text: str) -> str:
    return text.translate(_SHOW)


def _each_text(item: Item, change: Callable[[str], str]) -> Item:
    prompt, answer, *choices = map(change, item.texts)
    return item._replace(prompt=prompt, answer=answer, choices=tuple(choices))
