"""Measures words once, and breaks them into lines of any width. Widths here are in ems."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from printplay.draw.geometry import EPSILON
from printplay.draw.text.direction import RIGHT_TO_LEFT, bidi_levels, visual_order
from printplay.draw.text.fonts import Run, font, icon_glyph
from printplay.draw.text.line_breaks import unbreakable_parts
from printplay.draw.text.markup import RichText, Span
from printplay.draw.text.typefaces import Typefaces, current_typefaces

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")


class Word(NamedTuple):
    """Text that no line break may split. `gap` is the space before it, dropped at a line start."""

    runs: tuple[Run, ...]
    width: float
    gap: tuple[Run, ...]
    gap_width: float


class Line(NamedTuple):
    """One line, with its `runs` from left to right. `is_rtl` is its paragraph's direction."""

    runs: Sequence[Run]
    width: float
    is_rtl: bool


class _Paragraph(NamedTuple):
    words: list[Word]
    is_rtl: bool
    has_rtl: bool


class Passage:
    """Text shaped in the current typefaces. Each line break in it starts a paragraph."""

    def __init__(self, words: RichText, face: str) -> None:
        spans = [Span(words)] if isinstance(words, str) else words
        self.text = "".join([f":{s.text}:" if s.is_icon else s.text for s in spans])
        if self.text.isascii() and self.text.isprintable():
            self._paragraphs = [_Paragraph(_words([(s, 0) for s in spans], face), False, False)]
        else:
            self._paragraphs = [_paragraph(each, face) for each in _split_at_line_ends(spans)]
        if not self.text.strip():
            self._paragraphs = []
        self._last_width = -1.0
        self._breaks: list[tuple[list[int], list[float]]] = []
        widths = [word.width for each in self._paragraphs for word in each.words]
        self.widest_word, self.total_word_width = max(widths, default=0), sum(widths)

    def longest_word(self) -> str:
        words = (word for each in self._paragraphs for word in each.words)
        return "".join(run.text for run in max(words, key=lambda word: word.width).runs)

    def count_lines(self, max_width: float) -> int:
        return sum([len(starts) for starts, _ in self._wrap(max_width)])

    def _wrap(self, max_width: float) -> list[tuple[list[int], list[float]]]:
        """The last result is cached, since text is set at the last size that was measured."""
        if max_width != self._last_width:
            self._last_width = max_width
            self._breaks = [_greedy_breaks(p.words, max_width) for p in self._paragraphs]
        return self._breaks

    def lines(self, max_width: float, balanced: bool = False) -> list[Line]:
        """Wrap the text. `balanced` makes the lines as equal as possible without adding any."""
        lines = []
        for each, (starts, widths) in zip(self._paragraphs, self._wrap(max_width), strict=True):
            if balanced and len(starts) > 1:
                starts, widths = _balanced_breaks(each.words, starts, widths)
            for start, end, width in zip(starts, [*starts[1:], None], widths, strict=True):
                lines.append(_line(each, each.words[start:end], width))
        return lines

    def one_line(self) -> Line:
        """Return all the text as one line, with a space for each line break."""
        lines = self.lines(float("inf"))
        if len(lines) == 1:
            return lines[0]
        (space,) = current_typefaces().shaped(" ", "regular")
        runs = [run for line in lines for run in (space, *line.runs)][1:]
        return Line(runs, sum(run.width for run in runs), False)


def _greedy_breaks(words: Sequence[Word], max_width: float) -> tuple[list[int], list[float]]:
    """Return the index of each line's first word, and each line's width."""
    starts, widths = [0], []
    used = -words[0].gap_width if words else 0
    for index, (_, width, _, gap) in enumerate(words):
        if used + gap + width <= max_width or not index:
            used += gap + width
        else:
            starts.append(index)
            widths.append(used)
            used = width
    widths.append(used)
    return starts, widths


def _balanced_breaks(
    words: Sequence[Word], starts: list[int], widths: list[float]
) -> tuple[list[int], list[float]]:
    """Narrow the lines for as long as that adds no line."""
    while True:
        widest = max(widths)
        next_starts, next_widths = _greedy_breaks(words, widest - EPSILON)
        if len(next_starts) > len(starts) or max(next_widths) >= widest:
            return starts, widths
        starts, widths = next_starts, next_widths


def _line(paragraph: _Paragraph, words: Sequence[Word], width: float) -> Line:
    runs: list[Run] = []
    for word in words:
        runs += word.gap + word.runs if runs else word.runs
    return Line(visual_order(runs) if paragraph.has_rtl else runs, width, paragraph.is_rtl)


def _split_at_line_ends(spans: Sequence[Span]) -> list[list[Span]]:
    paragraphs: list[list[Span]] = [[]]
    for span in spans:
        text = unicodedata.normalize("NFC", span.text.replace("\t", " "))
        first, *others = _LINE_END.split(text)
        paragraphs[-1].append(span._replace(text=first))
        paragraphs += [[span._replace(text=other)] for other in others]
    return paragraphs


def _paragraph(spans: Sequence[Span], face: str) -> _Paragraph:
    text = "".join("\N{OBJECT REPLACEMENT CHARACTER}" if s.is_icon else s.text for s in spans)
    if not RIGHT_TO_LEFT.search(text):
        return _Paragraph(_words([(span, 0) for span in spans], face), False, False)
    is_rtl, levels = bidi_levels(text)
    return _Paragraph(_words(list(_split_by_level(spans, iter(levels))), face), is_rtl, True)


def _split_by_level(spans: Sequence[Span], levels: Iterator[int]) -> Iterator[tuple[Span, int]]:
    for span in spans:
        if span.is_icon:
            yield span, next(levels)
            continue
        letters = iter(span.text)
        for level, alike in groupby(list(islice(levels, len(span.text)))):
            yield span._replace(text="".join(islice(letters, len(list(alike))))), level


def _words(spans: Sequence[tuple[Span, int]], face: str) -> list[Word]:
    typefaces = current_typefaces().for_text("".join([span.text for span, _ in spans]))
    words: list[Word] = []
    gap: tuple[Run, ...] = ()
    tail: list[Run] = []  # more runs of the last word, joined to it in one step
    for span, level in spans:
        own = _face_of(span, face) if span.bold or span.italic else face
        space = typefaces.shaped(" ", own, level)
        for index, piece in enumerate(span.text.split(" ")):
            if index:
                gap += space
            if not piece:
                continue
            parts = _icon(piece, level) if span.is_icon else _shaped(typefaces, piece, own, level)
            if words and not gap:  # the style or the direction changes in the middle of a word
                tail += parts[0].runs
                parts = parts[1:]
            elif words and gap != parts[0].gap:
                parts = _word(parts[0].runs, gap), *parts[1:]
            if tail and parts:
                words[-1], tail = _word((*words[-1].runs, *tail), words[-1].gap), []
            words += parts
            gap = ()
    if tail:
        words[-1] = _word((*words[-1].runs, *tail), words[-1].gap)
    return words


def _face_of(span: Span, face: str) -> str:
    if face == "display" and not span.italic:
        return face
    is_bold = span.bold or face.startswith(("bold", "display"))
    is_italic = span.italic != face.endswith("italic")  # emphasis within italics is upright
    return "-".join(["bold"] * is_bold + ["italic"] * is_italic) or "regular"


@lru_cache(maxsize=20_000)
def _shaped(typefaces: Typefaces, text: str, face: str, level: int) -> tuple[Word, ...]:
    """Shape text that has no spaces into Words. Only the first has a gap before it."""
    gaps = iter([typefaces.shaped(" ", face, level)])
    parts = unbreakable_parts(text) or [text]
    return tuple(_word(typefaces.shaped(part, face, level), next(gaps, ())) for part in parts)


@lru_cache(maxsize=1_000)
def _icon(name: str, level: int) -> tuple[Word, ...]:
    icons = font("icons")
    run = icons.single_glyph(icon_glyph(name) or 0, f":{name}:", level)
    return (_word((run,), ()),)


def _word(runs: tuple[Run, ...], gap: tuple[Run, ...]) -> Word:
    return Word(runs, sum(run.width for run in runs), gap, sum(run.width for run in gap))
