"""From a file to a card list."""

import os
import re
from pathlib import Path

from printplay.core.confinement import reachable
from printplay.core.errors import InputError
from printplay.core.words import listing, quoted
from printplay.decks.lists.body import overlong_rows, without_repeated_header, without_totals
from printplay.decks.lists.counts import copies, find_count_column
from printplay.decks.lists.decoding import decode
from printplay.decks.lists.delimited import read_delimited
from printplay.decks.lists.grid import Grid, UnreadableError, tidy
from printplay.decks.lists.headers import Table, find_table
from printplay.decks.lists.model import CardList, Column, Fault, Row, column_letter

MAX_TEXT_BYTES = 20_000_000
MAX_WORKBOOK_BYTES = 100_000_000  # workbooks may hold pictures

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FENCE = re.compile(r"(\s*+)```\w*+ *+(?=[\r\n])")


def read_list(
    path: Path,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    header: bool | None = None,
    count_column: str | None = None,
) -> CardList:
    """Read a text file or workbook. Each option left as None is decided from the content.

    `count_column` is a header, a letter or "none". Raises InputError if the file cannot be read
    or is ambiguous.
    """
    try:
        grid = _read_grid(path, sheet, encoding)
        return _card_list(path, grid, _cards_of(grid, header), count_column)
    except UnreadableError as error:
        raise InputError(f"{path}: {error}") from None


def read_lines(path: Path) -> tuple[list[tuple[int, str]], list[str]]:
    """A text file's numbered lines that are not blank, and notes on what was assumed."""
    try:
        raw = _read_bytes(path)
        if raw.startswith(_WORKBOOK_MARKS):
            raise UnreadableError("is not plain text. Give it its own ending, such as .xlsx.")
        text, notes = decode(raw, None)
        lines = tidy(
            enumerate(([line] for line in re.split("\r\n?|\n", _unfenced(text, notes))), 1), {}
        )
    except UnreadableError as error:
        raise InputError(f"{path}: {error}") from None
    return [(line.number, line.cells[0]) for line in lines], notes


def _read_grid(path: Path, sheet: str | None, encoding: str | None) -> Grid:
    raw = _read_bytes(path)
    if raw.startswith(_WORKBOOK_MARKS):
        from printplay.decks.lists.workbooks import read_workbook

        return read_workbook(raw, sheet)
    text, notes = decode(raw, encoding)
    grid = read_delimited(_unfenced(text, notes))
    if sheet is not None:
        notes.append("A text file has no sheets, so --sheet was ignored.")
    grid.notes[:0] = notes
    return grid


def _unfenced(text: str, notes: list[str]) -> str:
    """Without the ``` lines round a list copied from a chat. The rows keep their numbers."""
    opening, body = _FENCE.match(text), text.rstrip()
    if not opening or not body.endswith(("\n```", "\r```")):
        return text
    notes.append("The ``` lines above and below the list were left out.")
    return opening[1] + body[opening.end() : -3]


def _read_bytes(path: Path) -> bytes:
    try:
        with reachable(path).open("rb") as file:
            mark = file.read(4)
            limit = MAX_WORKBOOK_BYTES if mark in _WORKBOOK_MARKS else MAX_TEXT_BYTES
            raw = mark + file.read(limit)
    except FileNotFoundError:
        raise UnreadableError("there is no such file. Check the name and the folder.") from None
    except OSError as error:
        if os.path.isdir(reachable(path)):  # noqa: PTH112 (never raises)
            raise UnreadableError("is a folder. Name the card list in it.") from None
        raise UnreadableError(
            f"cannot be read ({error.strerror}). If another program has it open, close it."
        ) from None
    if len(raw) > limit:
        raise UnreadableError(f"is over the limit of {limit // 10**6} MB. Is it the right file?")
    return raw


def _cards_of(grid: Grid, has_header: bool | None) -> Table:
    subject = "" if grid.sheet is None else f"sheet {quoted(grid.sheet)} "
    if not grid.lines:
        raise UnreadableError(f"{subject}is empty. Write one card to a row.")
    header, body, notes = find_table(grid.lines, has_header)
    if header and not body:
        raise UnreadableError(
            f"{subject}has no cards below its header in row {header.number}. "
            "Write one card to a row or, if that row is a card, give --no-header."
        )
    if header:
        body, repeats = without_repeated_header(header, body)
        notes += repeats + (overlong_rows(header, body) if grid.sheet is None else [])
    body, totals = without_totals(body, {row for row, _ in grid.faults})
    return Table(header, body, notes + totals)


def _card_list(path: Path, grid: Grid, table: Table, wanted_count: str | None) -> CardList:
    lines = [table.header, *table.body] if table.header else table.body
    numbers = {line.number for line in lines}
    cell_faults = {place: fault for place, fault in grid.faults.items() if place[0] in numbers}
    faulty_columns = {column for _, column in cell_faults}
    headers = table.header.cells if table.header else [""] * len(lines[0].cells)
    kept = {
        index: Column(column_letter(index), " ".join(header.split()))
        for index, header in enumerate(headers)
        if index in faulty_columns or any(line.cells[index] for line in lines)
    }
    columns = tuple(kept.values())
    cells = [tuple([line.cells[index] for index in kept]) for line in table.body]
    count_column, count_notes = find_count_column(columns, cells, wanted_count)
    faults = [Fault(row, kept[column].name, fault) for (row, column), fault in cell_faults.items()]
    rows = []
    for line, row in zip(table.body, cells, strict=True):
        count = 1
        if count_column is not None:
            try:
                count = copies(
                    grid.numbers.get((line.number, list(kept)[count_column]), row[count_column])
                )
            except ValueError as error:
                faults.append(Fault(line.number, columns[count_column].name, str(error)))
        rows.append(Row(line.number, row, count))
    faults.sort(key=lambda fault: fault.row)
    notes = (*grid.notes, *table.notes, *_shared_headers(columns), *count_notes)
    return CardList(path, grid.sheet, columns, tuple(rows), count_column, notes, tuple(faults))


def _shared_headers(columns: tuple[Column, ...]) -> list[str]:
    alike: dict[str, list[Column]] = {}
    for column in columns:
        alike.setdefault(column.name.casefold(), []).append(column)
    return [
        f"Columns {listing(column.letter for column in group)} share the header "
        f"{quoted(group[0].header)}. That name means the first; name the others by letter."
        for group in alike.values()
        if len(group) > 1
    ]
