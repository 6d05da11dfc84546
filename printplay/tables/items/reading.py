"""From a file, in whichever format, to its items."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.core.items import Item
from printplay.core.messages import quoted
from printplay.tables import CardList, Column, Fault, Row, role_of
from printplay.tables.body import overlong_rows, without_repeated_header, without_totals
from printplay.tables.cell_markup import as_markup
from printplay.tables.delimited import read_delimited
from printplay.tables.grid import CellGrid, GridRow, UnreadableError, tidy
from printplay.tables.headers import HeadedRows, after_title, title_note
from printplay.tables.items.anki import anki_table
from printplay.tables.items.cells import (
    has_cells,
    has_several_uses,
    is_mostly_split,
    markdown_table,
)
from printplay.tables.items.columns import chosen_uses, find_uses
from printplay.tables.items.gift import gift_entries
from printplay.tables.items.headers import find_header, heads_separate_lists
from printplay.tables.items.model import (
    ColumnUses,
    ItemTable,
    ListSettings,
    NumberedItem,
    Remarks,
    TypedLine,
)
from printplay.tables.items.quiz import quiz_entries
from printplay.tables.items.side_by_side import run_together
from printplay.tables.items.table import restacked, table_items, without_blank_rows
from printplay.tables.items.typed import typed_entries
from printplay.tables.reading import card_list
from printplay.tables.source import TextContent, read_source

_STRAY_NO_BREAK = re.compile(r"(?<!«)[\xa0\u202f](?![?!»%]|(?<=\d.)\d{3})")
_WIDE_GAP = re.compile(r"[^\S\t\n]{4,}")


def read_item_table(path: Path, reading: ListSettings) -> ItemTable:
    """Faults in single rows are kept in the table, to be told with those found later."""
    try:
        source = read_source(path, reading.sheet, reading.encoding)
        reader = _Reader(path, reading, Remarks(source.notes))
        table = (
            reader.text(source.content) if isinstance(source, TextContent) else reader.grid(source)
        )
    except UnreadableError as error:
        raise InputError(f"{path}: " + error.message) from None
    if not table.items and not table.cards.faults:
        raise InputError(f"{path} lists nothing. Write one item to a line.")
    return table


class _Reader:
    def __init__(self, path: Path, reading: ListSettings, remarks: Remarks) -> None:
        self._path, self._reading, self._remarks = path, reading, remarks
        self._is_csv = path.suffix.lower() == ".csv"

    def text(self, text: str) -> ItemTable:
        if anki := anki_table(text, self._path.parent):
            return self._table(*anki)
        if (entries := gift_entries(text, self._path, self._remarks)) is not None:
            return self._entries(entries)
        reading = self._reading
        if markdown := markdown_table(text):
            text, reading = markdown, replace(reading, header=reading.header is not False)
        grid = read_delimited(text)
        is_saved = has_cells(text, grid, self._is_csv)
        if is_saved and (lists := self._separate_lists(grid)):
            return lists
        if (is_saved or is_mostly_split(grid)) and (table := _headed(grid, reading)):
            return self._table(grid, table)
        whole = tidy(((n, [line]) for n, line in enumerate(text.split("\n"), 1)), {})
        lines = _typed_lines(whole, splits_cells=True)
        if is_saved and not run_together(lines):
            return self._headless(grid)
        return self._typed(lines, lines)

    def grid(self, grid: CellGrid) -> ItemTable:
        table = _headed(grid, self._reading)
        return self._separate_lists(grid) or (
            self._table(grid, table) if table else self._headless(grid)
        )

    def _separate_lists(self, grid: CellGrid) -> ItemTable | None:
        """Each column as a list of its own, one after another."""
        lines = grid.lines[after_title(grid.lines) :] if grid.lines[1:] else []
        is_settled = self._reading.use or self._reading.header is False or grid.faults
        if is_settled or not lines or not heads_separate_lists(lines[0].filled):
            return None
        self._remarks.skipped_headings(
            c for line in grid.lines[: -len(lines) + 1] for c in line.filled
        )
        self._remarks.notes.append(
            Message(
                "Its columns were read as one list.",
                Hint(
                    " For one, give ",
                    Argument("use", "question=A"),
                    " ",
                    Argument("use", "answer=none"),
                    ".",
                ),
            )
        )
        cells = [
            GridRow(row.number, [row.cells[n]])
            for n in range(len(lines[0].cells))
            for row in lines[1:]
        ]
        typed = _typed_lines(cells, splits_cells=False)
        return self._entries(typed_entries(typed, self._remarks, False, False), grid.sheet)

    def _headless(self, grid: CellGrid) -> ItemTable:
        start = after_title(grid.lines) if grid.lines else 0
        table = HeadedRows(None, grid.lines[start:], title_note(grid.lines[:start]))
        split_lines = _typed_lines(grid.lines, splits_cells=True)
        if has_several_uses(table.body, self._reading) and not quiz_entries(split_lines, Remarks()):
            return self._table(grid, table)
        self._remarks.faults += [Fault(row, "", fault) for (row, _), fault in grid.faults.items()]
        lines = _typed_lines(grid.lines, splits_cells=False) if grid.lines[1:] else split_lines
        return self._typed(lines, split_lines, grid.sheet)

    def _typed(
        self, lines: Sequence[TypedLine], split: Sequence[TypedLine], sheet: str | None = None
    ) -> ItemTable:
        entries = quiz_entries(split, self._remarks)
        if entries is None:
            entries = typed_entries(lines, self._remarks, self._reading.header, self._is_csv)
        return self._entries(entries, sheet)

    def _entries(self, entries: Sequence[NumberedItem], sheet: str | None = None) -> ItemTable:
        """As a table of two columns, so that the user can turn its pairs round."""
        rows = tuple(Row(number, (item.prompt, item.answer), 1) for number, item in entries)
        columns = Column("A", ""), Column("B", "")
        cards = CardList(self._path, sheet, columns, rows, None, (), ())
        uses = chosen_uses(cards, self._reading, ColumnUses(0, 1))
        if uses.question == uses.answer and "question" in self._reading.use:
            uses = replace(uses, answer=0)
        elif uses.question == uses.answer:
            uses = replace(uses, question=1)
        items = [
            item._replace(prompt=_cell(row, uses.question), answer=_cell(row, uses.answer))
            for row, (_, item) in zip(rows, entries, strict=True)
        ]
        return self._finished(cards, uses, items)

    def _table(self, grid: CellGrid, table: HeadedRows) -> ItemTable:
        header, body, notes = restacked(table)
        if header and not body:
            raise UnreadableError(
                Message(
                    "has only its headings. Write one item to a row below them.",
                    Hint(" If they are an item, give ", Argument("header", False), "."),
                )
            )
        if not body:
            return self._entries([])
        if header:
            body, repeats = without_repeated_header(header, body)
            notes += repeats + (overlong_rows(header, body) if grid.sheet is None else [])
        count = self._reading.use.get("count", None if _has_counts(header, body) else "none")
        cards = card_list(
            self._path, replace(grid, notes=[]), HeadedRows(header, body, notes), count
        )
        if cards.count_column is not None:  # without one, "Total" is a word like any other
            body, totals = without_totals(body, {row for row, _ in grid.faults})
            table = HeadedRows(header, body, notes + totals)
            cards = card_list(self._path, replace(grid, notes=[]), table, count)
        self._remarks.notes += cards.notes
        uses = find_uses(cards, self._reading, self._remarks.notes)
        if uses.question is None and uses.picture is None and uses.icon is None:
            raise UnreadableError("has no column of words. Name one Words or Questions.")
        cards = without_blank_rows(cards, uses, self._remarks)
        return self._finished(cards, uses, table_items(cards, uses, self._remarks))

    def _finished(self, cards: CardList, uses: ColumnUses, items: list[Item]) -> ItemTable:
        is_unsaid = self._reading.header is None and not any(c.header for c in cards.columns)
        notes = (*self._remarks.notes, *(_as_read(item, is_unsaid) for item in items[:1]))
        faults = (*cards.faults, *self._remarks.faults)
        return ItemTable(replace(cards, notes=notes, faults=faults), uses, items)


def _headed(grid: CellGrid, reading: ListSettings) -> HeadedRows | None:
    """A list of one column is read as typed lines, whether it has a header or not."""
    table = find_header(grid.lines, reading)
    return table if table and table.header and table.header.filled[1:] else None


def _has_counts(header: GridRow | None, body: Sequence[GridRow]) -> bool:
    """False if a column that is named like a count holds only words, as in 'Quantity, Unit'."""
    named = [n for n, cell in enumerate(header.cells) if role_of(cell) == "count"] if header else []
    cells = "".join(line.cells[n] for line in body for n in named)
    return not cells or any(map(str.isdigit, cells))


def _cell(row: Row, index: int | None) -> str:
    return "" if index is None else row.cells[index]


def _as_read(item: Item, has_no_header: bool) -> str:
    choices = f", with the choices {', '.join(map(quoted, item.choices))}" if item.choices else ""
    answer = f"Its answer is {quoted(item.answer)}" if item.answer else "It has no answer"
    may_be_header = has_no_header and re.fullmatch(r"[A-Z][^?.\d]{0,60}", item.prompt + item.answer)
    advice = (
        Hint(" If it is a header, give ", Argument("header", True), ".") if may_be_header else ""
    )
    return f"The first item is {quoted(item.name)}{choices}. {answer}." + advice


def _plainly_spaced(text: str) -> str:
    """Web pages put no-break spaces anywhere. Only those in a number or before a ? are meant."""
    text = _WIDE_GAP.sub("   ", _STRAY_NO_BREAK.sub(" ", text))
    return re.sub(
        r"(?<=\w):\*\*(?= )", "**:", text
    )  # or "**Atom:** a particle" would be cut in bold


def _typed_lines(lines: Sequence[GridRow], splits_cells: bool) -> list[TypedLine]:
    typed, above = [], 0
    for line in lines:
        cells = line.filled if len(line.cells) > 1 else line.cells
        texts = "\t".join(cells).split("\n") if splits_cells else ["\t".join(cells)]
        for place, text in enumerate(filter(None, map(str.strip, texts))):
            text = "\t".join(map(as_markup, _plainly_spaced(text).split("\t")))
            if text.strip():
                typed.append(
                    TypedLine(line.number, text.strip(), not place and line.number > above + 1)
                )
        above = line.number
    return typed
