# ruff: noqa: RUF001
"""Lists as people type and paste them: with titles, bullets, columns, and answers on the line."""

import re
from collections.abc import Iterator, Sequence

from printplay.core.words import first_few, number_ranges, quoted
from printplay.decks.lists import role_of

Line = tuple[int, str]

_NOUNS = "spellings?|words|list|sums|questions|vocabulary"
_TITLE = re.compile(rf"(.{{0,20}}\d.{{0,12}} |\S+ )?({_NOUNS})\b[\W\d]{{0,6}}", re.I)
_LABEL = re.compile(r"\S+( \S+){0,2}:")
# The last two bullets are Word's own.
_MARKER = re.compile(r"\d{1,3}[.)](?!\d)\s*|(\d{1,3}|o)\t\s*|[-*–]\s+|[•◦▪‣·\uf0a7\uf0b7]\s*")
_ASKED, _ANSWERED = (re.compile(rf"(?:{w})\s?\d*[:.]\s+", re.I) for w in ("Q|Question", "A|Answer"))
_COMMA = re.compile(r"(?<!\d)[,;]|[,;](?!\d)")
_UNKNOWN = re.compile(r"[?_□☐]|\.\.|…|(?<![a-z])(?!(?<=\d)x\d|(?<=\d )x \d)[abnxyz](?![a-z])", re.I)
_OPERATOR = re.compile(r"\S\s*[+×÷*]|\S [-−x/] ")


def is_heading(cell: str) -> bool:
    return bool(_TITLE.fullmatch(cell) or _LABEL.fullmatch(cell))


def heading_role(cell: str) -> str | None:
    return (
        role_of(cell) or role_of(cell.removesuffix("s")) or ("title" if is_heading(cell) else None)
    )


def tidied(lines: Sequence[Line], are_words: bool, notes: list[str]) -> list[tuple[int, str, str]]:
    """Each item's line, text and answer. Whatever was assumed is added to `notes`."""
    lines = _without_headings(lines, notes)
    lines = list(_paired(lines))
    if are_words:
        lines = _out_of_columns(lines, notes)
    items = [(number, *_split(line)) for number, line in lines]
    if whole := [n for n, text, _ in items if "=" in text and not _UNKNOWN.search(text)]:
        notes.append(f"Line {number_ranges(whole)} is printed whole. Put a | before any answer.")
    return items


def _without_headings(lines: Sequence[Line], notes: list[str]) -> list[Line]:
    marks = [_MARKER.match(line) for _, line in lines]
    is_marked = sum(map(bool, marks)) >= max(2, len(lines) / 2)
    kept, skipped = [], []
    for index, ((number, line), mark) in enumerate(zip(lines, marks, strict=True)):
        cells = _split(line)
        is_title = is_marked or is_heading(line) or all(map(heading_role, cells))
        if mark and (is_marked or not line[0].isascii()):
            kept.append((number, line[mark.end() :]))
        elif len(lines) > 1 and (_LABEL.fullmatch(line) or (not index and is_title)):
            skipped.append(quoted(line))
        else:
            kept.append((number, line))
    if skipped:
        notes.append(f"Skipped as a heading: {first_few(skipped, ', ')}.")
    if is_marked:
        notes.append("The numbers or bullets in front were left off.")
    return [(number, line) for number, line in kept if line]


def _paired(lines: Sequence[Line]) -> Iterator[Line]:
    """'Q: ...' and the 'A: ...' below it, as one line."""
    rest = list(reversed(lines))
    while rest:
        number, line = rest.pop()
        answer = _ANSWERED.match(rest[-1][1]) if rest else None
        if answer and (_ASKED.match(line) or line.endswith("?")):
            line += f"\t{rest.pop()[1][answer.end() :]}"
        asked = _ASKED.match(line)
        yield number, line[asked.end() :] if asked else line


def _out_of_columns(lines: Sequence[Line], notes: list[str]) -> list[Line]:
    """Three or more to a line are words side by side. Two are a word and its answer."""

    def parts(line: str) -> list[str]:
        found = [
            part.strip() for part in (line.split("\t") if "\t" in line else _COMMA.split(line))
        ]
        are_short = all(len(part.split()) <= 3 for part in found) and not re.search("[?|=]", line)
        return list(filter(None, found)) if are_short else [line]

    if 2 * sum(len(parts(line)) > 2 for _, line in lines) < max(1, len(lines)):
        return list(lines)
    notes.append("Its lines were split into single words.")
    return [(number, part) for number, line in lines for part in parts(line)]


def _split(line: str) -> tuple[str, str]:
    """The answer follows a tab, a bar, or the = of a sum that has nothing unknown in it."""
    for mark in ("\t", " | ", "|" if line.count("|") == 1 else "\t"):
        text, found, answer = line.partition(mark)
        if found and text.strip():
            return text.strip(), " ".join(answer.split())
    text, _, answer = (part.strip() for part in line.partition("="))
    is_sum = any(map(str.isnumeric, text)) and any(map(str.isnumeric, answer))
    if is_sum and "=" not in answer and not (_UNKNOWN.search(line) or _OPERATOR.search(answer)):
        return text, answer
    return line, ""
