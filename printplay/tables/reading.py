"""Reads a file as a card list: open it, find the header, clean the rows and count the copies."""

from collections.abc import Collection
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, Reworded
from printplay.core.messages import listing, quoted
from printplay.tables.cell_markup import as_markup
from printplay.tables.counts import find_count_column, parse_count
from printplay.tables.delimited import read_delimited
from printplay.tables.extra_rows import without_repeated_header, without_totals
from printplay.tables.grid import CellGrid, UnreadableError
from printplay.tables.headers import HeadedRows, find_table
from printplay.tables.model import CardList, Column, Fault, Row, column_letter
from printplay.tables.source import TextContent, read_source


def read_list(
    path: Path,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    header: bool | None = None,
    count_column: str | None = None,
    expected: Collection[str] = (),
) -> CardList:
    """Read a text file or workbook. Each option left as None is decided from the content.

    `count_column` is a header, a letter or "none". A first row that holds one of the `expected`
    names is a header. Raises InputError if the file cannot be read or is ambiguous.
    """
    try:
        grid = read_source(path, sheet, encoding)
        if isinstance(grid, TextContent):
            grid = read_delimited(grid.content, grid.notes)
        table = _header_and_body(grid, header, [*expected, count_column or ""])
        return card_list(path, grid, table, count_column)
    except UnreadableError as error:
        raise InputError(f"{path}: " + error.message) from None


def _header_and_body(
    grid: CellGrid, has_header: bool | None, expected: Collection[str]
) -> HeadedRows:
    subject = "" if grid.sheet is None else f"sheet {quoted(grid.sheet)} "
    if not grid.lines:
        raise UnreadableError(f"{subject}is empty. Write one card to a row.")
    header, body, _ = table = find_table(grid.lines, has_header, expected)
    if header and not body:
        raise UnreadableError(
            Message(
                f"{subject}has no cards below its header in row {header.number}. "
                "Write one card to a row or, if that row is a card, give ",
                Argument("header", False),
                ".",
            )
        )
    return without_totals(without_repeated_header(table, grid), grid)


def card_list(path: Path, grid: CellGrid, table: HeadedRows, wanted_count: str | None) -> CardList:
    """Build the CardList: drop empty columns, convert cells to markup, and read the counts."""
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
    cells = [tuple([as_markup(line.cells[index]) for index in kept]) for line in table.body]
    count_column, count_notes = find_count_column(columns, cells, wanted_count)
    faults = [Fault(row, kept[column].name, fault) for (row, column), fault in cell_faults.items()]
    rows = []
    for line, row in zip(table.body, cells, strict=True):
        count = 1
        if count_column is not None:
            try:
                count = parse_count(
                    grid.numbers.get((line.number, list(kept)[count_column]), row[count_column])
                )
            except ValueError as error:
                faults.append(Fault(line.number, columns[count_column].name, error.args[0]))
        rows.append(Row(line.number, row, count))
    faults.sort(key=lambda fault: fault.row)
    notes = (*grid.notes, *table.notes, *_duplicate_header_notes(columns), *count_notes)
    return CardList(path, grid.sheet, columns, tuple(rows), count_column, notes, tuple(faults))


def _duplicate_header_notes(columns: tuple[Column, ...]) -> list[str]:
    by_name: dict[str, list[Column]] = {}
    for column in columns:
        by_name.setdefault(column.name.casefold(), []).append(column)
    return [
        Message(
            f"Columns {listing(column.letter for column in group)} share the header "
            f"{quoted(group[0].header)}.",
            Reworded(" That name means the first; name the others by letter."),
        )
        for group in by_name.values()
        if len(group) > 1
    ]
