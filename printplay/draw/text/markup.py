"""Inline markup: **bold**, *italic* and :icon-name:. Everything else is printed as typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printplay.draw.text.fonts import icon_glyph

# The lookarounds leave arithmetic such as 2*3*4 and x**2, and times such as 1:30:00, alone. Bold
# text has a maximum length, or each unclosed ** would scan all the rest of the text.
_MARKUP = re.compile(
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
    """A piece of text with its emphasis, or the name of an icon."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


# A plain string is printed literally. Only `markup` interprets asterisks and colons.
RichText = str | Sequence[Span]


def markup(text: str) -> list[Span]:
    """Parse markup into spans."""
    return list(_spans(text, False, False)) if "*" in text or ":" in text else [Span(text)]


def escape_markup(text: str) -> str:
    """Return markup that prints the text just as it is."""
    return re.sub(r"[*:]", r"\\\g<0>", text)


def without_markup(text: str) -> str:
    """Return the words alone, on one line."""
    return " ".join("".join(span.text for span in markup(text)).split())


def escape_asterisks(text: str) -> str:
    """Escape unpaired asterisks, so that they cannot pair up with those of adjacent text."""
    pieces, position = [], 0
    for match in _MARKUP.finditer(text):
        pieces += [text[position : match.start()].replace("*", "\\*"), match[0]]
        position = match.end()
    return "".join(pieces) + text[position:].replace("*", "\\*")


def to_markup(runs: Iterable[tuple[str, bool, bool]]) -> str:
    """Write (text, is bold, is italic) pieces as markup."""
    pieces: list[str] = []
    for (bold, italic), group in groupby((run for run in runs if run[0]), lambda run: run[1:]):
        text, stars = "".join(run[0] for run in group), "*" * (2 * bold + italic)
        if stars:  # asterisks must touch the text, and italics cannot span lines
            text = _TRIMMED_LINE.sub(rf"{stars}\g<0>{stars}", text.replace("*", "\\*"))
        # Asterisks inside a word would be read as a product, as in 2*3*4, so a word joiner goes
        # between.
        if pieces and _NEEDS_A_JOINER.fullmatch(pieces[-1][-1] + text[0]):
            pieces.append("\u2060")
        pieces.append(text)
    return "".join(pieces)


def icon_name(typed: str) -> str | None:
    """Normalise 'Sword Cross', 'mdi:sword_cross' or ':sword-cross:'. None if it is no icon."""
    name = re.sub(r"[\s_]+", "-", typed.strip(" :").lower())
    name = re.sub(r"^mdi[:-]", "", name)
    return name if icon_glyph(name) else None


def unknown_icons(text: str) -> list[str]:
    """Return the :names: in the text that look like icons but are not, and so print as typed."""
    return [name for name in _ICON_NAME.findall(text) if not icon_name(name)]


def _spans(text: str, bold: bool, italic: bool) -> Iterator[Span]:
    position = 0
    for match in _MARKUP.finditer(text):
        kind = str(match.lastgroup)
        name = icon_name(match[kind]) if kind == "icon" else None
        if kind == "icon" and not name:
            continue
        if match.start() > position:
            yield Span(text[position : match.start()], bold, italic)
        position = match.end()
        if kind == "joiner":
            continue
        if name or kind == "escaped":
            yield Span(name or match[kind], bold, italic, bool(name))
        else:
            yield from _spans(match[kind], bold or kind != "italic", italic or kind != "bold")
    if position < len(text):
        yield Span(text[position:], bold, italic)
