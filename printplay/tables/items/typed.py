"""Lists as people type and paste them: with titles, numbers, columns and wrapped lines."""

import re
from collections.abc import Sequence

from printplay.tables.items.headers import is_word_list_header, meanings_of
from printplay.tables.items.markers import Marker, list_markers, marker_of
from printplay.tables.items.model import NumberedItem, Remarks, TypedLine
from printplay.tables.items.pairs import at_common_mark, paired
from printplay.tables.items.side_by_side import numbered_columns, plain_columns, run_together
from printplay.tables.items.vocabulary import LIST_NOUNS
from printplay.tables.names import are_languages

_SAMPLED_LINES = 50
_PART = r"(?:week|unit|lesson|year|list|set|group|part|section|chapter|level|round) \d+"
_TITLE = re.compile(
    rf"(?:.{{0,20}}\d.{{0,12}} |\S+ )(?:{LIST_NOUNS})\b[\W\d]{{0,6}}"
    rf"|(?:{LIST_NOUNS}) ?[\W\d]{{1,6}}"
    rf"|{_PART}(?:[,:]? (?:{_PART}|{LIST_NOUNS})|(?::| [-–])(?: [^\W\d]+){{1,3}})?",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"[^\s:]+(?: [^\s:]+){0,3} ?:"
    r"|#{1,4} .{1,80}"  # Markdown's
    r"|(?:Name|Date|Class) ?:? *_{3,}.*"  # a worksheet's
)
_RULE = re.compile(r"([-=*_])\1{2,}")


def typed_entries(
    lines: Sequence[TypedLine], remarks: Remarks, has_header: bool | None, is_csv: bool
) -> list[NumberedItem]:
    lines = [piece for line in lines if not _RULE.fullmatch(line.text) for piece in _unrun(line)]
    if sum(line.text.endswith((",", ";")) for line in lines) >= max(2, len(lines) - 2):
        lines = [line._replace(text=line.text.rstrip(",;") or line.text) for line in lines]
    lines = run_together(lines) or numbered_columns(lines, remarks) or lines
    lines = _tidied(lines, remarks, has_header)
    lines = plain_columns(lines, remarks) or lines
    if has_header is None and _heads_pairs(lines, is_csv):
        remarks.skipped_headings([lines[0].text])
        lines = lines[1:]
    return paired(lines, remarks, is_csv) if lines else []


def _unrun(line: TypedLine) -> list[TypedLine]:
    """'Spelling words: cat, dog, hen', as a heading and its list."""
    heading, _, words = line.text.partition(": ")
    if words.count(",") < 2 or not _TITLE.fullmatch(heading):
        return [line]
    return [line._replace(text=f"{heading}:"), TypedLine(line.number, words)]


def is_heading(text: str) -> bool:
    """Whether a line says by itself that it is one."""
    return bool(_HEADING.fullmatch(text) or (_TITLE.fullmatch(text) and not text[0].islower()))


def _heads_pairs(lines: Sequence[TypedLine], is_csv: bool) -> bool:
    """Whether the first line is a title above pairs, or names their halves."""
    pairs = at_common_mark([line.text for line in lines[:_SAMPLED_LINES]], is_csv)
    if lines[2:] and pairs and pairs[0]:
        return len({*meanings_of(pairs[0])} - {None}) > 1 or are_languages(pairs[0])
    has_tabs = [("\t" in line.text) for line in lines[:_SAMPLED_LINES]]
    if not lines[2:] or has_tabs[0] or not (pairs or all(has_tabs[1:])):
        return False
    return lines[1].follows_gap and lines[0].text[0].isupper() and lines[0].text[-1] not in "?._"


def _tidied(
    lines: Sequence[TypedLine], remarks: Remarks, has_header: bool | None
) -> list[TypedLine]:
    """Without headings or markers, and with wrapped lines joined."""
    markers = list_markers([line.text for line in lines])
    is_marked = sum(map(bool, markers)) >= max(1, len(lines) / 3)
    kept: list[TypedLine] = []
    headings, joined = [], 0
    for index, (line, marker) in enumerate(zip(lines, markers, strict=True)):
        below = markers[index + 1] if index + 1 < len(lines) else None
        if marker and (is_marked or marker.kind == "bullet"):
            kept += [line._replace(text=marker.rest, was_marked=True)] if marker.rest else []
        elif _heads_what_follows(lines, index, below if is_marked else None, has_header):
            headings.append(line.text)
        elif kept and _runs_on(kept[-1], line, is_marked):
            kept[-1], joined = kept[-1]._replace(text=f"{kept[-1].text} {line.text}"), joined + 1
        else:
            kept.append(line)
    remarks.skipped_headings(headings)
    if is_marked:
        remarks.notes.append(
            "The numbers, letters or bullets in front were left off. To keep one, put a | after it."
        )
    if joined:
        remarks.notes.append("Lines that run on from the one above were joined to it.")
    return kept


def _heads_what_follows(
    lines: Sequence[TypedLine], index: int, below: Marker | None, has_header: bool | None
) -> bool:
    """`below` is the next line's marker, in a list that has them."""
    line = lines[index]
    rest = [each.text for each in lines[index + 1 : index + (4 if index else _SAMPLED_LINES)]]
    if not rest or (not index and has_header is not None):
        return bool(rest and has_header)
    if not index and (below or is_word_list_header(line.text, rest)):
        return not below or below.place != 2  # or it is the first item, and has lost its number
    if below and line.text[-1] != "?" and "\t" not in line.text:
        is_capitalised, above = line.text[0].isupper(), lines[index - 1].text
        stands_out = is_capitalised and below.rest[:1].islower() and above[-1] != "?"
        starts_anew = below.place == 1 and is_capitalised and above[-1] != "?"
        is_one_off = bool(rest[1:] and marker_of(rest[1]))  # and not every second line
        if line.follows_gap or starts_anew or (stands_out and is_one_off):
            return True
    # In a list of "Year 1", "Year 2" and so on, those are the items.
    near = lines[max(0, index - 2) : index + 3]
    runs = "".join("h" if is_heading(each.text) else " " for each in near)
    return is_heading(line.text) and (line.text[0] == "#" or "hhh" not in runs)


def _runs_on(above: TypedLine, line: TypedLine, is_marked: bool) -> bool:
    """A sentence that stops short, and goes on with no number of its own or after a soft break."""
    words = len(above.text.split())
    if line.follows_gap or above.text[-1] in ".?!" or "\t" in above.text:
        return False
    ends_sentence = line.text[-1] in ".!" or "?" in line.text
    is_soft = line.number == above.number and words > 1 and ends_sentence
    is_wrapped = words > 2 and (ends_sentence or line.text[0].islower())
    return (is_marked and (is_wrapped or is_soft)) or (is_soft and line.text[0].islower())
