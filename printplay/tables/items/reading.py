"""Reads a file's items, after detecting its format: Anki, GIFT, a table, a quiz or typed lines."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.core.items import Item
from printplay.core.messages import quoted
from printplay.tables import CardList, Column, Fault, Row, role_of
from printplay.tables.cell_markup import as_markup
from printplay.tables.delimited import read_delimited
from printplay.tables.extra_rows import without_repeated_header, without_totals
from printplay.tables.grid import CellGrid, GridRow, UnreadableError, grid_rows
from printplay.tables.headers import HeadedRows, first_table_row, title_note
from printplay.tables.items.anki import anki_table
from printplay.tables.items.columns import chosen_uses, find_uses
from printplay.tables.items.gift import gift_items
from printplay.tables.items.headers import find_header, heads_separate_lists
from printplay.tables.items.item_markup import with_emoji_first
from printplay.tables.items.model import (
    ColumnUses,
    Diagnostics,
    ItemTable,
    ListSettings,
    NumberedItem,
    TextLine,
)
from printplay.tables.items.pictures import with_thing_icons
from printplay.tables.items.plain_text import typed_items
from printplay.tables.items.quiz import quiz_items
from printplay.tables.items.side_by_side import split_cards
from printplay.tables.items.table_detection import (
    has_distinct_columns,
    is_mostly_split,
    is_saved_as_cells,
    markdown_table,
)
from printplay.tables.items.table_rows import stack_column_groups, table_items, without_blank_rows
from printplay.tables.reading import card_list
from printplay.tables.source import TextContent, read_source

_STRAY_NO_BREAK = re.compile(r"(?<!«)[\xa0\u202f](?![?!»%]|(?<=\d.)\d{3})")
_WIDE_GAP = re.compile(r"[^\S\t\n]{4,}")


def read_item_table(path: Path, settings: ListSettings) -> ItemTable:
    """Read the file. Faults in single rows are not raised, but kept to be reported with others."""
    try:
        source = read_source(path, settings.sheet, settings.encoding)
        reader = _ItemReader(path, settings, Diagnostics(source.notes))
        table = (
            reader.text(source.content) if isinstance(source, TextContent) else reader.grid(source)
        )
    except UnreadableError as error:
        raise InputError(f"{path}: " + error.message) from None
    if not table.items and not table.cards.faults:
        raise InputError(f"{path} lists nothing. Write one item to a line.")
    return table


class _ItemReader:
    def __init__(self, path: Path, settings: ListSettings, diagnostics: Diagnostics) -> None:
        self._path, self._settings, self._remarks = path, settings, diagnostics
        self._is_csv = path.suffix.lower() == ".csv"

    def text(self, text: str) -> ItemTable:
        if anki := anki_table(text, self._path.parent):
            return self._table(*anki)
        if (entries := gift_items(text, self._path, self._remarks)) is not None:
            return self._entries(entries)
        settings = self._settings
        if markdown := markdown_table(text):
            text, settings = markdown, replace(settings, header=settings.header is not False)
        grid = read_delimited(text)
        is_table = is_saved_as_cells(text, grid, self._is_csv)
        if is_table and (lists := self._separate_lists(grid)):
            return lists
        if (is_table or is_mostly_split(grid)) and (table := _with_header(grid, settings)):
            return self._table(grid, table)
        whole = grid_rows(((n, [line]) for n, line in enumerate(text.split("\n"), 1)), {})
        lines = _text_lines(whole, splits_cells=True)
        if is_table and not split_cards(lines):
            return self._without_header(grid)
        return self._typed(lines, lines)

    def grid(self, grid: CellGrid) -> ItemTable:
        table = _with_header(grid, self._settings)
        return self._separate_lists(grid) or (
            self._table(grid, table) if table else self._without_header(grid)
        )

    def _separate_lists(self, grid: CellGrid) -> ItemTable | None:
        """If the columns are separate lists, such as 'Week 1' and 'Week 2', read them in turn."""
        lines = grid.lines[first_table_row(grid.lines) :] if grid.lines[1:] else []
        is_decided = self._settings.use or self._settings.header is False or grid.faults
        if is_decided or not lines or not heads_separate_lists(lines[0].filled):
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
        typed = _text_lines(cells, splits_cells=False)
        return self._entries(typed_items(typed, self._remarks, False, False), grid.sheet)

    def _without_header(self, grid: CellGrid) -> ItemTable:
        start = first_table_row(grid.lines) if grid.lines else 0
        table = HeadedRows(None, grid.lines[start:], title_note(grid.lines[:start]))
        split_lines = _text_lines(grid.lines, splits_cells=True)
        is_table = has_distinct_columns(table.body, self._settings)
        if is_table and not quiz_items(split_lines, Diagnostics()):
            return self._table(grid, table)
        self._remarks.faults += [Fault(row, "", fault) for (row, _), fault in grid.faults.items()]
        lines = _text_lines(grid.lines, splits_cells=False) if grid.lines[1:] else split_lines
        return self._typed(lines, split_lines, grid.sheet)

    def _typed(
        self, lines: Sequence[TextLine], split_lines: Sequence[TextLine], sheet: str | None = None
    ) -> ItemTable:
        entries = quiz_items(split_lines, self._remarks)
        if entries is None:
            entries = typed_items(lines, self._remarks, self._settings.header, self._is_csv)
        return self._entries(entries, sheet)

    def _entries(self, entries: Sequence[NumberedItem], sheet: str | None = None) -> ItemTable:
        """Present the items as two columns, so that the user can swap question and answer."""
        rows = tuple(Row(number, (item.prompt, item.answer), 1) for number, item in entries)
        columns = Column("A", ""), Column("B", "")
        cards = CardList(self._path, sheet, columns, rows, None, (), ())
        uses = chosen_uses(cards, self._settings, ColumnUses(0, 1))
        if uses.question == uses.answer and "question" in self._settings.use:
            uses = replace(uses, answer=0)
        elif uses.question == uses.answer:
            uses = replace(uses, question=1)
        items = [
            item._replace(prompt=row.cell(uses.question), answer=row.cell(uses.answer))
            for row, (_, item) in zip(rows, entries, strict=True)
        ]
        return self._finished(cards, uses, items)

    def _table(self, grid: CellGrid, table: HeadedRows) -> ItemTable:
        header, body, _ = table = stack_column_groups(table)
        if header and not body:
            raise UnreadableError(
                Message(
                    "has only its headings. Write one item to a row below them.",
                    Hint(" If they are an item, give ", Argument("header", False), "."),
                )
            )
        if not body:
            return self._entries([])
        table, grid = without_repeated_header(table, grid), replace(grid, notes=[])
        count = self._settings.use.get("count", None if _has_counts(header, table.body) else "none")
        cards = card_list(self._path, grid, table, count)
        # Without a column of counts, "Total" is a word like any other.
        if cards.count_column is not None and (fewer := without_totals(table, grid)) != table:
            cards = card_list(self._path, grid, fewer, count)
        self._remarks.notes += cards.notes
        uses = find_uses(cards, self._settings, self._remarks.notes)
        if uses.question is None and uses.picture is None and uses.icon is None:
            raise UnreadableError("has no column of words. Name one Words or Questions.")
        cards = without_blank_rows(cards, uses, self._remarks)
        return self._finished(cards, uses, table_items(cards, uses, self._remarks))

    def _finished(self, cards: CardList, uses: ColumnUses, items: list[Item]) -> ItemTable:
        cards = with_thing_icons(cards, uses.icon)
        items = with_emoji_first(items, self._path.parent)
        no_header = self._settings.header is None and not any(c.header for c in cards.columns)
        notes = (*self._remarks.notes, *(_first_item_note(item, no_header) for item in items[:1]))
        faults = (*cards.faults, *self._remarks.faults)
        return ItemTable(cards._replace(notes=notes, faults=faults), uses, items)


def _with_header(grid: CellGrid, settings: ListSettings) -> HeadedRows | None:
    """Find a header of two or more cells. A single column is always read as typed lines."""
    table = find_header(grid.lines, settings)
    return table if table and table.header and table.header.filled[1:] else None


def _has_counts(header: GridRow | None, body: Sequence[GridRow]) -> bool:
    """False if a column that is named like a count holds only words, as in 'Quantity, Unit'."""
    named = [n for n, cell in enumerate(header.cells) if role_of(cell) == "count"] if header else []
    cells = "".join(line.cells[n] for line in body for n in named)
    return not cells or any(map(str.isdigit, cells))


def _first_item_note(item: Item, has_no_header: bool) -> str:
    choices = f", with the choices {', '.join(map(quoted, item.choices))}" if item.choices else ""
    answer = f"Its answer is {quoted(item.answer)}" if item.answer else "It has no answer"
    may_be_header = has_no_header and re.fullmatch(r"[A-Z][^?.\d]{0,60}", item.prompt + item.answer)
    advice = (
        Hint(" If it is a header, give ", Argument("header", True), ".") if may_be_header else ""
    )
    return f"The first item is {quoted(item.name)}{choices}. {answer}." + advice


def _normalise_spaces(text: str) -> str:
    """Replace pasted no-break spaces, except deliberate ones: in a number, or in French
    punctuation.
    """
    text = _WIDE_GAP.sub("   ", _STRAY_NO_BREAK.sub(" ", text))
    # Move the colon out of "**Atom:** a particle", or the line would be split inside the bold.
    return re.sub(r"(?<=\w):\*\*(?= )", "**:", text)


def _text_lines(lines: Sequence[GridRow], splits_cells: bool) -> list[TextLine]:
    typed, above = [], 0
    for line in lines:
        cells = line.filled if len(line.cells) > 1 else line.cells
        texts = "\t".join(cells).split("\n") if splits_cells else ["\t".join(cells)]
        for place, text in enumerate(filter(None, map(str.strip, texts))):
            text = "\t".join(map(as_markup, _normalise_spaces(text).split("\t")))
            if text.strip():
                typed.append(
                    TextLine(line.number, text.strip(), not place and line.number > above + 1)
                )
        above = line.number
    return typed
