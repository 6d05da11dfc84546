"""Finds a card list's header row and any title above it, or decides that there is none."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from printplay.core.feedback import Argument, Message
from printplay.core.messages import first_few, number_ranges, quoted
from printplay.tables.grid import GridRow
from printplay.tables.header_names import are_languages, name_key, role_of

MAX_TITLE_ROWS = 20
NEAR_TOP = 3  # a header with this many rows above it, or fewer, needs less evidence
SAMPLED_ROWS = 50
_KINDS = re.compile(
    r"(?P<number>[-+\u2212$€£]?\d[\d.,:/\s-]*[%€]?)"
    r"|(?P<path>.*\.(?:png|jpe?g|gif|svgz?|webp|bmp|tiff?)|https?://.*)"
    r"|(?P<colour>#[0-9a-f]{3,8})"
    r"|(?P<sentence>.{45,}|\S+ \S+ .*[.!?])",
    re.IGNORECASE | re.DOTALL,
)


class HeadedRows(NamedTuple):
    header: GridRow | None
    body: list[GridRow]
    notes: list[str]


def find_table(
    lines: list[GridRow], has_header: bool | None, expected: Collection[str] = ()
) -> HeadedRows:
    """Split the rows into header and body. If `has_header` is None, guess and add a note.

    A first row that holds one of the `expected` names is always a header.
    """
    if has_header is False:
        start = first_table_row(lines, needs_gap=True)
        return HeadedRows(None, lines[start:], title_note(lines[:start]))
    named = _named_header(lines)
    start = first_table_row(lines) if named is None else named
    first, body, notes = lines[start], lines[start + 1 :], title_note(lines[:start])
    shown = f"Row {first.number} ({first_few([*map(quoted, first.filled)], ', ', 3)})"
    guess_note = Message(
        f"{shown} was taken as the header. If it is a card, give ", Argument("header", False), "."
    )
    if has_header or has_any_name(first, expected) or are_languages(first.filled):
        return HeadedRows(first, body, notes)
    if named is not None:
        # In a list of words, 'name' may be just the first of them.
        is_certain = len(first.filled) > 1 or not first.filled[0].islower()
        return HeadedRows(first, body, notes if is_certain else [*notes, guess_note])
    below = _rows_below(lines, start)
    evidence = _evidence_of_header(first, below)
    if evidence < 0 or (evidence == 0 and not _looks_like_header(first, below)):
        # With no header below it, a short first row may well be a card.
        table = find_table(lines, has_header=False)
        table.notes.append(
            Message(
                f"{shown} looks like a card, so the list was read as having no header. "
                "If it is the header, give ",
                Argument("header", True),
                ".",
            )
        )
        return table
    is_certain = evidence > 0 or len(roles_in(first)) == len(first.filled) > 1
    return HeadedRows(first, body, notes if is_certain else [*notes, guess_note])


def has_any_name(line: GridRow, names: Collection[str]) -> bool:
    """Whether a cell is one of the names. A one-letter name means a column, and is ignored."""
    return bool(
        {name_key(name) for name in names if len(name) > 1} & {*map(name_key, line.filled)} - {""}
    )


def _looks_like_header(first: GridRow, body: list[GridRow]) -> bool:
    """Decide from its wording alone whether the first row is a header and not a card."""
    cells = first.filled
    if len(cells) == 1 and role_of(cells[0]) in ("picture", "icon"):
        return True
    if len(cells) > 1 and roles_in(first):
        return True
    if any(len(cell.split()) > 3 for cell in cells):
        return False
    return len(cells) > 2 or any(
        cell[0].isupper() and all(_is_unlike_a_header(line.cells[column]) for line in body)
        for column, cell in enumerate(first.cells)
        if cell and len(body) > 1 and (len(cells) > 1 or " " in body[0].cells[column])
    )


def _is_unlike_a_header(cell: str) -> bool:
    return cell[:1].islower() or cell.endswith((".", "?", "!"))


def has_digits(cells: Iterable[str]) -> bool:
    return any(map(str.isdigit, "".join(cells)))


def roles_in(line: GridRow) -> set[str]:
    return {role for cell in line.filled if (role := role_of(cell))}


def cell_kind(cell: str) -> str | None:
    """Return 'number', 'path', 'colour' or 'sentence', which headers seldom are, or else None."""
    match = _KINDS.fullmatch(cell)
    return match.lastgroup if match else None


def _named_header(lines: list[GridRow]) -> int | None:
    """Return the index of the row with the most known headers and only titles above it, if any."""
    best, best_score = None, (0, 0)
    for index, line in enumerate(lines[: MAX_TITLE_ROWS + 1]):
        score = len(roles_in(line)), len(line.filled)
        if score <= best_score:
            continue
        if best is not None and best_score[0] > 1:
            # What looked like the header may be a title, or the upper of two header rows.
            is_next = index == best + 1 or (index <= NEAR_TOP and follows_gap(lines, index))
            fits = is_next and score[1] > best_score[1] and not any(map(cell_kind, line.filled))
        elif score[0] > 1:
            fits = index <= NEAR_TOP or score[1] > widest_row(lines[:index])
        else:
            fits = best is None and _is_header_by_one_name(lines, index)
        if fits:
            best, best_score = index, score
    return best


def _is_header_by_one_name(lines: list[GridRow], index: int) -> bool:
    """Whether a row with one known header is the header. A card may also say "Name" or "Card"."""
    line, above = lines[index], lines[:index]
    named = [
        n
        for n, cell in enumerate(line.cells)
        if role_of(cell) in ("title", "text", "question", "count")
    ]
    if not named or widest_row(above) > 1:
        return False
    if any(other.cells[named[0]] == line.cells[named[0]] for other in _rows_below(lines, index)):
        return False
    if len(line.filled) > 1:
        return True
    are_phrases = all(" " in "".join(title.filled) for title in above)
    return index <= NEAR_TOP and (are_phrases or follows_gap(lines, index))


def widest_row(lines: list[GridRow]) -> int:
    return max((len(line.filled) for line in lines), default=0)


def _rows_below(lines: list[GridRow], index: int) -> list[GridRow]:
    """Return a sample of the rows below `index`, without repeats of that row."""
    sample = lines[index + 1 : index + SAMPLED_ROWS]
    return [line for line in sample if line.cells != lines[index].cells]


def first_table_row(lines: list[GridRow], needs_gap: bool = False) -> int:
    """Return the index of the first row below any title, which is narrower than the table.

    With `needs_gap`, a title counts only if an empty row follows it.
    """
    widths = sorted(len(line.filled) for line in lines[-SAMPLED_ROWS:])
    usual = widths[(len(widths) - 1) // 2]
    widest_title = max(1, (usual - 1) // 2)
    for index, line in enumerate(lines[: MAX_TITLE_ROWS + 1]):
        if len(line.filled) > widest_title:
            if needs_gap:
                return next((n for n in range(index, 0, -1) if follows_gap(lines, n)), 0)
            return index if usual > 1 or follows_gap(lines, index) else 0
    return 0


def follows_gap(lines: list[GridRow], index: int) -> bool:
    return index > 0 and lines[index].number > lines[index - 1].number + 1


def _evidence_of_header(first: GridRow, body: list[GridRow]) -> int:
    """Count the columns where the row is unlike the body, less those where it is like it."""
    evidence = 0
    for column, cell in enumerate(first.cells):
        below = [line.cells[column] for line in body if line.cells[column]]
        if not cell or not below:
            continue
        kinds, kind = [cell_kind(other) for other in below], cell_kind(cell)
        is_phrase = len(first.filled) == 1 and cell.count(" ") > 1 and all(" " in b for b in below)
        if cell in below or is_phrase or (kind and kinds.count(kind) * 2 >= len(kinds)):
            evidence -= 1
        elif not kind and not any(other in (None, "sentence") for other in kinds):
            evidence += 1
    return evidence


def title_note(titles: list[GridRow]) -> list[str]:
    if not titles:
        return []
    rows = number_ranges(line.number for line in titles)
    subject = f"Rows {rows} were" if titles[1:] else f"Row {rows} was"
    text = " ".join(cell for line in titles for cell in line.filled)
    return [f"{subject} skipped as a title above the list: {quoted(text)}."]
