"""Inline markup: **bold**, *italic*, :icon-name:, [red]colour[/] and $maths$.

Everything else is printed as typed.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from urllib.parse import unquote

from printplay.draw.colour import Colour
from printplay.draw.colour_names import read_colour
from printplay.draw.emoji import NAME_PREFIX, emoji_named
from printplay.draw.text.flat_formulas import as_plain_text
from printplay.draw.text.fonts import icon_glyph

# The lookarounds leave arithmetic such as 2*3*4 and x**2, and times such as 1:30:00, alone. Bold
# text has a maximum length, or each unclosed ** would scan all the rest of the text.
_EMPHASIS = (
    r"\\(?P<escaped>[*:$]|\[(?=[#\w ]{1,30}\].{0,2000}?\[/))"
    r"|(?P<joiner>(?<=\*)\u2060|\u2060(?=\*))"
    r"|(?<!\*)\*\*\*(?P<both>[^\s*](?:.{0,2000}?[^\s\\])??)\*\*\*(?!\*)"
    r"|(?<!\*)(?!(?<=[0-9A-Za-z)])\*\*\d)\*\*(?P<bold>(?!\*\*)\S(?:.{0,2000}?[^\s\\])??)\*\*(?!\*)"
    r"|(?<![0-9A-Za-z*)])\*(?P<italic>(?:[^\s*\\]|\*\*[^*]+\*\*)(?:\\\*|[^*\n]|\*\*[^*]+\*\*)*?)"
    r"(?<![\s\\])\*(?![0-9A-Za-z*])"
)
FILE_ENDING = r"\.(?i:png|svgz?|jpe?g|gif|webp|bmp|tiff?)"
_DRAWINGS = (
    rf":(?P<file>(?!//)[^\s:*]{{1,2000}}{FILE_ENDING}|(?<!\w:)\w[\w /\\.-]{{1,99}}{FILE_ENDING}):"
    r"|(?<![A-Za-z]):(?P<icon>[A-Za-z][A-Za-z0-9_-]+|(?<!\w:)(?=[\d_-]*[^\W\d_])[^\W_][\w-]+):"
    r"(?![A-Za-z])"
    r"|\[(?P<colour>#?\w[\w ]{1,29})\](?P<coloured>(?:(?!\[/).){1,2000})\[/(?i:(?P=colour))?\]"
    r"|\\\((?P<bracketed>.{1,2000}?)\\\)"
    r"|(?<![0-9A-Za-z$])(?P<dollars>\$\$?)(?P<maths>(?:\\[^\n]|[^$\\\n]){1,2000})(?P=dollars)"
    r"(?![\d$])"
)
_MARKUP = re.compile(f"(?=[*:$[\\\\\u2060])(?:{_EMPHASIS}|{_DRAWINGS})", re.DOTALL)
_DRAWING = re.compile(rf"(?=[:$[\\])(?:{_DRAWINGS})", re.DOTALL)
_MAY_BE_MARKUP = re.compile(r"[*:$]|\[/|\\\(")
_LATEX = re.compile(  # with \f and \t as TOML reads them, and a subscript but not snake_case
    r"\\[A-Za-z]|\^[\w{]|_\{|(?<!\w\w)(?<=[^\W_])_[^\W_](?!\w)|\frac|\times"
)
_PRICES = re.compile(r"^\s|[\s(/,-]$|^[\d.,]+[kKmM]?\W* [^\W\d_]{2}|^\W*$")
_PROSE = re.compile(r"[\w:,.;] (?!sin|cos|tan|log|mod|gcd|lcm)[^\W\d_]{3,} \w")
# What lies either side of the second dollar in "$3+$?", "$10÷2=$__" and "$x+$y", but not "$x=$__".
_NEXT_PRICE = re.compile(r"[\d.].*[+−×÷*=<>:]\$(?:[\w?]|\.\d)|.*[+−×÷*=<>: ]\$[A-Za-z]")  # noqa: RUF001
_UNPRINTED = re.compile(r"(?<=\\)[A-Za-z]+|[{}^_]")
_TRIMMED_LINE = re.compile(r"\S(?:.*\S)?")
_NEEDS_A_JOINER = re.compile(r"[\w*)\\]\*|\*\w")


class Span(NamedTuple):
    """A piece of text with its style, an icon's name or file, or a formula's LaTeX."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    is_maths: bool = False
    colour: Colour | None = None

    @property
    def is_drawing(self) -> bool:
        return self.is_icon or self.is_maths

    @property
    def typed(self) -> str:
        """The text as a message shows it."""
        if self.is_icon:
            return f":{unquote(self.text.rpartition('/')[2])}:"
        return f"${self.text}$" if self.is_maths else self.text


class Mark(NamedTuple):
    """An 'icon', 'file', 'colour' or 'maths' in a text, and where its `value` starts."""

    kind: str
    value: str
    start: int


# A plain string may have drawings and colours. Only `markup` reads asterisks and backslashes.
RichText = str | Sequence[Span]


def markup(text: str) -> list[Span]:
    """Parse markup into spans."""
    return list(_spans(text, Span(""), _MARKUP)) if may_be_markup(text) else [Span(text)]


def plain_spans(text: str) -> list[Span]:
    """Parse a name or title, in which an asterisk is only an asterisk."""
    return list(_spans(text, Span(""), _DRAWING)) if may_be_markup(text) else [Span(text)]


def has_drawings(text: str) -> bool:
    """Whether a plain string would not print as it is typed."""
    return plain_spans(text) != [Span(text)]


def may_be_markup(text: str) -> bool:
    return _MAY_BE_MARKUP.search(text) is not None


def marks_in(text: str, start: int = 0) -> Iterator[Mark]:
    """Yield each icon, file, colour and formula, in order, whether or not it is a known one."""
    for match in _matches(text, _MARKUP) if may_be_markup(text) else ():
        kind = str(match.lastgroup)
        if kind == "coloured":
            yield Mark("colour", match["colour"], start + match.start("colour"))
        if kind in ("both", "bold", "italic", "coloured"):
            yield from marks_in(match[kind], start + match.start(kind))
        elif kind not in ("escaped", "joiner"):
            yield Mark(kind.replace("bracketed", "maths"), match[kind], start + match.start(kind))


def drawing_extents(text: str) -> list[tuple[int, int]]:
    """Return the start and end of each :name: and formula, with its colons or dollars."""
    extents = []
    for match in _matches(text, _DRAWING) if may_be_markup(text) else ():
        if inner := match["coloured"]:
            shift = match.start("coloured")
            extents += [(start + shift, end + shift) for start, end in drawing_extents(inner)]
        else:
            extents.append(match.span())
    return extents


def replace_marks(text: str, new_value: Callable[[Mark], str]) -> str:
    pieces, position = [], 0
    for mark in marks_in(text):
        pieces += [text[position : mark.start], new_value(mark)]
        position = mark.start + len(mark.value)
    return "".join(pieces) + text[position:]


def with_plain_formulas(text: str) -> str:
    """For small print, which has no room for stacked fractions or exponents."""
    for start, end in reversed(drawing_extents(text)):
        if (span := plain_spans(text[start:end])[0]).is_maths:
            text = text[:start] + as_plain_text(span.text) + text[end:]
    return text


def in_capitals(text: str) -> str:
    """Put the text in capitals, but not its formulas or the names of its files."""
    return _outside_matches(text, _DRAWING, str.upper, _coloured_in_capitals)


def escape_markup(text: str) -> str:
    """Return markup that prints just as the plain string does."""
    return _outside_matches(text, _DRAWING, lambda plain: re.sub(r"[*:$]", r"\\\g<0>", plain))


def without_markup(text: str) -> str:
    """Return the words alone, on one line. An icon becomes its name, and a formula stays."""
    return " ".join("".join(map(_in_words, markup(text))).split())


def without_drawings(title: str) -> str:
    """Return a plain string for where nothing can be drawn, such as a PDF's bookmarks."""
    return "".join(map(_undrawn, plain_spans(title)))


def plain_text(text: str) -> str:
    """As `without_markup`, for a name that is never typeset again: a fraction is 3/4."""
    return " ".join("".join(map(_undrawn, markup(text))).split())


def split_title(title: str, at: str = " ", is_last: bool = False) -> tuple[str, str, str]:
    """Like `str.partition`, or `rpartition`, but never inside a colour, an icon or a formula."""
    masked = _outside_matches(title, _DRAWING, str, lambda match: "x" * len(match[0]))
    before, found, _ = masked.rpartition(at) if is_last else masked.partition(at)
    return title[: len(before)], found, title[len(before + found) :]


def printed_length(text: str) -> int:
    """About how many letters wide the text is."""
    return sum(
        1 if span.is_icon else len(_UNPRINTED.sub("", span.text) if span.is_maths else span.text)
        for span in markup(text)
    )


def escape_asterisks(text: str) -> str:
    """Escape unpaired asterisks, so that they cannot pair up with those of adjacent text."""
    return _outside_matches(text, _MARKUP, lambda plain: plain.replace("*", "\\*"))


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


@lru_cache(maxsize=2_000)
def icon_name(typed: str) -> str | None:
    """Normalise 'Sword Cross', 'mdi:sword_cross' or ':sword-cross:'. None if it is no icon."""
    name = re.sub(r"[\s_]+", "-", typed.strip(" :").lower())
    name = re.sub(r"^(?:mdi|icon)[:-]", "", name)
    return name if not name.startswith(NAME_PREFIX) and icon_glyph(name) else None


def _in_words(span: Span) -> str:
    return span.typed.strip(":").partition(".")[0] if span.is_icon else span.typed


def _undrawn(span: Span) -> str:
    return as_plain_text(span.text) if span.is_maths else _in_words(span)


def _matches(text: str, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
    position = 0
    while match := pattern.search(text, position):
        if match["maths"] and _is_money(match):
            position = match.start() + 1  # the second dollar may yet open a formula
        else:
            position = match.end()
            yield match


def _is_money(match: re.Match[str]) -> bool:
    between, with_next = match["maths"], match.string[match.start("maths") : match.end() + 2]
    is_unlikely = _PRICES.search(between) or _PROSE.search(between) or _NEXT_PRICE.match(with_next)
    return bool(is_unlikely) and not _LATEX.search(between)


def _outside_matches(
    text: str,
    pattern: re.Pattern[str],
    change: Callable[[str], str],
    keep: Callable[[re.Match[str]], str] = re.Match.group,
) -> str:
    pieces, position = [], 0
    for match in _matches(text, pattern):
        pieces += [change(text[position : match.start()]), keep(match)]
        position = match.end()
    return "".join(pieces) + change(text[position:])


def _coloured_in_capitals(match: re.Match[str]) -> str:
    words = match["coloured"]
    return f"[{match['colour']}]{in_capitals(words)}[/]" if words else match[0]


def _spans(text: str, style: Span, pattern: re.Pattern[str]) -> Iterator[Span]:
    position = 0
    for match in _matches(text, pattern):
        if (spans := _spans_of(match, style)) is None:
            continue
        if match.start() > position:
            yield Span(text[position : match.start()], *style[1:])
        position = match.end()
        yield from spans
    if position < len(text):
        yield Span(text[position:], *style[1:])


def _spans_of(match: re.Match[str], style: Span) -> Iterable[Span] | None:
    """Return None for an unknown icon or colour, which is printed as typed."""
    kind = str(match.lastgroup)
    text = match[kind]
    if kind == "icon":
        if name := icon_name(text):
            return [Span(name, style.bold, style.italic, True, False, style.colour)]
        return [style._replace(text=emoji)] if (emoji := emoji_named(text)) else None
    if kind == "file":  # only one that was found has its whole path, as `own_icons` explains
        return [style._replace(text=text, is_icon=True)] if text.startswith("/") else None
    if kind in ("maths", "bracketed"):
        return [style._replace(text=text.strip(" "), is_maths=True)]
    if kind == "coloured":
        colour = read_colour(match["colour"])
        return _spans(text, style._replace(colour=colour), match.re) if colour else None
    if kind in ("escaped", "joiner"):
        return [style._replace(text=text)] * (kind == "escaped")
    bold, italic = style.bold or kind != "italic", style.italic or kind != "bold"
    return _spans(text, Span("", bold, italic, colour=style.colour), match.re)
