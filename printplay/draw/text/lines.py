"""Measures words once, and breaks them into lines of any width. Widths here are in ems."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from printplay.draw.geometry import EPSILON
from printplay.draw.text.direction import RIGHT_TO_LEFT, bidi_levels, visual_order
from printplay.draw.text.fonts import Run
from printplay.draw.text.inline import RichRun
from printplay.draw.text.markup import RichText, Span, plain_spans
from printplay.draw.text.sums import MAY_HAVE_A_SUM, sums_in
from printplay.draw.text.typefaces import current_typefaces
from printplay.draw.text.words import Word, joined_words, words_of

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")


class Line(NamedTuple):
    """One line, with its `runs` from left to right. `is_rtl` is its paragraph's direction."""

    runs: Sequence[Run]
    width: float
    is_rtl: bool


class _Paragraph(NamedTuple):
    words: list[Word]
    is_rtl: bool
    has_rtl: bool


class _Sum(NamedTuple):
    start: int
    end: int
    whole: Word


class Passage:
    """Text shaped in the current typefaces. Each line break in it starts a paragraph.

    `is_plain` is true only if it has no RichRun. A sum is not broken if it fits on a line.
    `smallest_type` is under 1 if it has an exponent or an index.
    """

    def __init__(self, words: RichText, face: str) -> None:
        spans = plain_spans(words) if isinstance(words, str) else words
        self.text = "".join([span.typed for span in spans])
        if self.text.isascii() and self.text.isprintable():
            self._paragraphs = [_Paragraph(words_of([(s, 0) for s in spans], face), False, False)]
        else:
            self._paragraphs = [_paragraph(each, face) for each in _split_at_line_ends(spans)]
        if not self.text.strip():
            self._paragraphs = []
        self._last_width = -1.0
        self._breaks: list[tuple[Sequence[Word], list[int], list[float]]] = []
        widths = [word.width for each in self._paragraphs for word in each.words]
        self.widest_word, self.total_word_width = max(widths, default=0), sum(widths)
        self.is_plain = (
            self.text.isascii() and not any(s.colour or s.is_drawing for s in spans)
        ) or not any(
            isinstance(run, RichRun) for p in self._paragraphs for w in p.words for run in w.runs
        )
        self.smallest_type = 1.0 if self.is_plain else min(self._type_sizes())
        self._sums: list[list[_Sum]] = []
        self.widest_sum = 0.0
        if MAY_HAVE_A_SUM.search(self.text):
            self._sums = [_sums(each.words) for each in self._paragraphs]
            self.widest_sum = max((s.whole.width for sums in self._sums for s in sums), default=0)

    def _type_sizes(self) -> Iterator[float]:
        for run in (run for p in self._paragraphs for word in p.words for run in word.runs):
            yield run.drawing.smallest_type if isinstance(run, RichRun) and run.drawing else 1

    def longest_word(self) -> str:
        words = (word for each in self._paragraphs for word in each.words)
        return max(words, key=lambda word: word.width).text

    def count_lines(self, max_width: float) -> int:
        return sum([len(starts) for _, starts, _ in self._wrap(max_width)])

    def is_one_line(self, max_width: float) -> bool:
        return self.widest_word <= max_width and self.count_lines(max_width) <= 1

    def _wrap(self, max_width: float) -> list[tuple[Sequence[Word], list[int], list[float]]]:
        """The last result is cached, since text is set at the last size that was measured."""
        if max_width != self._last_width:
            self._last_width = max_width
            rows = [each.words for each in self._paragraphs]
            if self.widest_sum:
                rows = [_with_whole_sums(*p, max_width) for p in zip(rows, self._sums, strict=True)]
            self._breaks = [(words, *_greedy_breaks(words, max_width)) for words in rows]
        return self._breaks

    def lines(self, max_width: float, balanced: bool = False) -> list[Line]:
        """Wrap the text. `balanced` makes the lines as equal as possible without adding any."""
        lines = []
        wrapped = zip(self._paragraphs, self._wrap(max_width), strict=True)
        for each, (words, starts, widths) in wrapped:
            if balanced and len(starts) > 1:
                starts, widths = _balanced_breaks(words, starts, widths)
            for start, end, width in zip(starts, [*starts[1:], None], widths, strict=True):
                lines.append(_line(each, words[start:end], width))
        return lines

    def one_line(self) -> Line:
        """Return all the text as one line, with a space for each line break."""
        lines = self.lines(float("inf"))
        if len(lines) == 1:
            return lines[0]
        (space,) = current_typefaces().shaped(" ", "regular")
        runs = [run for line in lines for run in (space, *line.runs)][1:]
        return Line(runs, sum(run.width for run in runs), False)


def _sums(words: Sequence[Word]) -> list[_Sum]:
    found = sums_in([word.text for word in words])
    return [_Sum(start, end, joined_words(words[start:end])) for start, end in found]


def _with_whole_sums(words: list[Word], sums: Sequence[_Sum], max_width: float) -> list[Word]:
    words = list(words)
    for start, end, whole in reversed(sums):
        if whole.width <= max_width:
            words[start:end] = [whole]
    return words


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
        if span.is_drawing:
            paragraphs[-1].append(span)
            continue
        text = unicodedata.normalize("NFC", span.text.replace("\t", " "))
        first, *others = _LINE_END.split(text)
        paragraphs[-1].append(span._replace(text=first))
        paragraphs += [[span._replace(text=other)] for other in others]
    return paragraphs


def _paragraph(spans: Sequence[Span], face: str) -> _Paragraph:
    text = "".join("\N{OBJECT REPLACEMENT CHARACTER}" if s.is_drawing else s.text for s in spans)
    if not RIGHT_TO_LEFT.search(text):
        return _Paragraph(words_of([(span, 0) for span in spans], face), False, False)
    is_rtl, levels = bidi_levels(text)
    return _Paragraph(words_of(list(_split_by_level(spans, iter(levels))), face), is_rtl, True)


def _split_by_level(spans: Sequence[Span], levels: Iterator[int]) -> Iterator[tuple[Span, int]]:
    for span in spans:
        if span.is_drawing:
            yield span, next(levels)
            continue
        letters = iter(span.text)
        for level, alike in groupby(list(islice(levels, len(span.text)))):
            yield span._replace(text="".join(islice(letters, len(list(alike))))), level
