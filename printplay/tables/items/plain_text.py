"""Reads a list as people type or paste it, with titles, numbering, columns and wrapped lines."""

import re
from collections.abc import Sequence

from printplay.tables.header_names import are_languages
from printplay.tables.items.headers import is_word_list_header, meanings_of
from printplay.tables.items.markers import Marker, list_markers, marker_of
from printplay.tables.items.model import Diagnostics, NumberedItem, TextLine
from printplay.tables.items.pairs import at_common_separator, split_pairs
from printplay.tables.items.side_by_side import split_cards, split_numbered, split_words
from printplay.tables.items.vocabulary import LIST_NOUNS

_SAMPLED_LINES = 50
_SECTION = r"(?:week|unit|lesson|year|list|set|group|part|section|chapter|level|round) \d+"
_TITLE = re.compile(
    rf"(?:.{{0,20}}\d.{{0,12}} |\S+ )(?:{LIST_NOUNS})\b[\W\d]{{0,6}}"
    rf"|(?:{LIST_NOUNS}) ?[\W\d]{{1,6}}"
    rf"|{_SECTION}(?:[,:]? (?:{_SECTION}|{LIST_NOUNS})|(?::| [-–])(?: [^\W\d]+){{1,3}})?",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"[^\s:]+(?: [^\s:]+){0,3} ?:"
    r"|#{1,4} .{1,80}"  # a Markdown heading
    r"|(?:Name|Date|Class) ?:? *_{3,}.*"  # the top of a worksheet
)
_HORIZONTAL_RULE = re.compile(r"([-=*_])\1{2,}")


def typed_items(
    lines: Sequence[TextLine], diagnostics: Diagnostics, has_header: bool | None, is_csv: bool
) -> list[NumberedItem]:
    lines = [line for line in lines if not _HORIZONTAL_RULE.fullmatch(line.text)]
    lines = [piece for line in lines for piece in _split_heading(line)]
    if sum(line.text.endswith((",", ";")) for line in lines) >= max(2, len(lines) - 2):
        lines = [line._replace(text=line.text.rstrip(",;") or line.text) for line in lines]
    lines = split_cards(lines) or split_numbered(lines, diagnostics) or lines
    lines = _clean_lines(lines, diagnostics, has_header)
    lines = split_words(lines, diagnostics) or lines
    if has_header is None and _is_heading_of_pairs(lines, is_csv):
        diagnostics.skipped_headings([lines[0].text])
        lines = lines[1:]
    return split_pairs(lines, diagnostics, is_csv) if lines else []


def _split_heading(line: TextLine) -> list[TextLine]:
    """Split 'Spelling words: cat, dog, hen' into a heading and its list."""
    heading, _, words = line.text.partition(": ")
    if words.count(",") < 2 or not _TITLE.fullmatch(heading):
        return [line]
    return [line._replace(text=f"{heading}:"), TextLine(line.number, words)]


def is_heading(text: str) -> bool:
    """Whether a line looks like a heading, judged without its neighbours."""
    return bool(_HEADING.fullmatch(text) or (_TITLE.fullmatch(text) and not text[0].islower()))


def _is_heading_of_pairs(lines: Sequence[TextLine], is_csv: bool) -> bool:
    """Whether the first line is a title above pairs, or a header for their two halves."""
    pairs = at_common_separator([line.text for line in lines[:_SAMPLED_LINES]], is_csv)
    if lines[2:] and pairs and pairs[0]:
        return len({*meanings_of(pairs[0])} - {None}) > 1 or are_languages(pairs[0])
    has_tabs = [("\t" in line.text) for line in lines[:_SAMPLED_LINES]]
    if not lines[2:] or has_tabs[0] or not (pairs or all(has_tabs[1:])):
        return False
    return lines[1].follows_gap and lines[0].text[0].isupper() and lines[0].text[-1] not in "?._"


def _clean_lines(
    lines: Sequence[TextLine], diagnostics: Diagnostics, has_header: bool | None
) -> list[TextLine]:
    """Remove headings and list markers, and join wrapped lines."""
    markers = list_markers([line.text for line in lines])
    is_marked = sum(map(bool, markers)) >= max(1, len(lines) / 3)
    kept: list[TextLine] = []
    headings, joined = [], 0
    for index, (line, marker) in enumerate(zip(lines, markers, strict=True)):
        below = markers[index + 1] if index + 1 < len(lines) else None
        if marker and (is_marked or marker.kind == "bullet"):
            kept += [line._replace(text=marker.rest, had_marker=True)] if marker.rest else []
        elif _is_heading_at(lines, index, below if is_marked else None, has_header):
            headings.append(line.text)
        elif kept and _continues(kept[-1], line, is_marked):
            kept[-1], joined = kept[-1]._replace(text=f"{kept[-1].text} {line.text}"), joined + 1
        else:
            kept.append(line)
    diagnostics.skipped_headings(headings)
    if is_marked:
        diagnostics.notes.append(
            "The numbers, letters or bullets in front were left off. To keep one, put a | after it."
        )
    if joined:
        diagnostics.notes.append("Lines that run on from the one above were joined to it.")
    return kept


def _is_heading_at(
    lines: Sequence[TextLine], index: int, below: Marker | None, has_header: bool | None
) -> bool:
    """Whether the line is a heading, judged in context. `below` is the next line's marker."""
    line = lines[index]
    rest = [each.text for each in lines[index + 1 : index + (4 if index else _SAMPLED_LINES)]]
    if not rest or (not index and has_header is not None):
        return bool(rest and has_header)
    if not index and (below or is_word_list_header(line.text, rest)):
        return not below or below.place != 2  # above item 2, it is item 1 without its number
    if below and line.text[-1] != "?" and "\t" not in line.text:
        is_capitalised, above = line.text[0].isupper(), lines[index - 1].text
        stands_out = is_capitalised and below.rest[:1].islower() and above[-1] != "?"
        restarts = below.place == 1 and is_capitalised and above[-1] != "?"
        # If the line after next is numbered too, questions and answers are not taking turns.
        is_one_off = bool(rest[1:] and marker_of(rest[1]))
        if line.follows_gap or restarts or (stands_out and is_one_off):
            return True
    # In a list of "Year 1", "Year 2" and so on, those are the items.
    near = lines[max(0, index - 2) : index + 3]
    are_headings = [is_heading(each.text) for each in near]
    has_three_in_a_row = any(all(are_headings[n : n + 3]) for n in range(len(near) - 2))
    return is_heading(line.text) and (line.text[0] == "#" or not has_three_in_a_row)


def _continues(above: TextLine, line: TextLine, is_marked: bool) -> bool:
    """Whether the line continues an unfinished sentence in the line above."""
    words = len(above.text.split())
    if line.follows_gap or above.text[-1] in ".?!" or "\t" in above.text:
        return False
    ends_sentence = line.text[-1] in ".!" or "?" in line.text
    # Lines that a soft break parted share a row's number.
    is_same_cell = line.number == above.number and words > 1 and ends_sentence
    is_wrapped = words > 2 and (ends_sentence or line.text[0].islower())
    return (is_marked and (is_wrapped or is_same_cell)) or (is_same_cell and line.text[0].islower())
