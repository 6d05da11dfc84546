"""Our few marks: **bold**, *italic* and :icon-name:. All else is printed as it was typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printplay.draw.text.fonts import icon_glyph

# The guards leave sums such as 2*3*4 and x**2, and times such as 1:30:00, alone.
# A bold stretch has a greatest length, or each unclosed ** would search all the rest of the text.
_MARKS = re.compile(
    r"\\(?P<escaped>[*:])"
    r"|(?P<joiner>(?<=\*)\u2060|\u2060(?=\*))"
    r"|(?<!\*)\*\*\*(?P<both>[^\s*](?:.{0,2000}?[^\s\\])??)\*\*\*(?!\*)"
    r"|(?<!\*)(?!(?<=[0-9A-Za-z)])\*\*\d)\*\*(?P<bold>(?!\*\*)\S(?:.{0,2000}?[^\s\\])??)\*\*(?!\*)"
    r"|(?<![0-9A-Za-z*)])\*(?P<italic>(?:[^\s*\\]|\*\*[^*]+\*\*)(?:\\\*|[^*\n]|\*\*[^*]+\*\*)*?)"
    r"(?<![\s\\])\*(?![0-9A-Za-z*])"
    r"|(?<![A-Za-z]):(?P<icon>[A-Za-z][A-Za-z0-9_-]+):(?![A-Za-z])",
    re.DOTALL,
)
_TRIMMED_LINE = re.compile(r"\S(?:.*\S)?")
_NEEDS_A_JOINER = re.compile(r"[\w*)\\]\*|\*\w")
_ICON_NAME = re.compile(r"(?<![A-Za-z\\]):([a-z][a-z0-9_-]+):(?![A-Za-z])")


class Span(NamedTuple):
    """Text that may be bolder or more slanted than its style, or the name of an icon."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


# A plain string is printed exactly as it is; only `markup` reads anything into one.
Words = str | Sequence[Span]


def markup(text: str) -> list[Span]:
    return list(_spans(text, False, False)) if "*" in text or ":" in text else [Span(text)]


def sealed(text: str) -> str:
    """With its lone stars escaped, so that they cannot pair up with those of a text beside it."""
    pieces, position = [], 0
    for mark in _MARKS.finditer(text):
        pieces += [text[position : mark.start()].replace("*", "\\*"), mark[0]]
        position = mark.end()
    return "".join(pieces) + text[position:].replace("*", "\\*")


def emphasised(runs: Iterable[tuple[str, bool, bool]]) -> str:
    """Markup for stretches of text, each with whether it is bold and whether it is italic."""
    pieces: list[str] = []
    for (bold, italic), group in groupby((run for run in runs if run[0]), lambda run: run[1:]):
        text, stars = "".join(run[0] for run in group), "*" * (2 * bold + italic)
        if stars:  # marks hold only next to a letter, and italics only within a line
            text = _TRIMMED_LINE.sub(rf"{stars}\g<0>{stars}", text.replace("*", "\\*"))
        # Stars inside a word would pass for a product, as in 2*3*4, so a word joiner parts them.
        if pieces and _NEEDS_A_JOINER.fullmatch(pieces[-1][-1] + text[0]):
            pieces.append("\u2060")
        pieces.append(text)
    return "".join(pieces)


def icon_name(typed: str) -> str | None:
    """The icon that 'Sword Cross', 'mdi:sword_cross' or ':sword-cross:' stands for."""
    name = re.sub(r"[\s_]+", "-", typed.strip(" :").lower())
    name = re.sub(r"^mdi[:-]", "", name)
    return name if icon_glyph(name) else None


def unknown_icons(text: str) -> list[str]:
    """The words between colons that look meant as icons, and will be printed as typed."""
    return [name for name in _ICON_NAME.findall(text) if not icon_name(name)]


def _spans(text: str, bold: bool, italic: bool) -> Iterator[Span]:
    position = 0
    for mark in _MARKS.finditer(text):
        kind = str(mark.lastgroup)
        name = icon_name(mark[kind]) if kind == "icon" else None
        if kind == "icon" and not name:
            continue
        if mark.start() > position:
            yield Span(text[position : mark.start()], bold, italic)
        position = mark.end()
        if kind == "joiner":
            continue
        if name or kind == "escaped":
            yield Span(name or mark[kind], bold, italic, bool(name))
        else:
            yield from _spans(mark[kind], bold or kind != "italic", italic or kind != "bold")
    if position < len(text):
        yield Span(text[position:], bold, italic)
