"""Reads the sheets of an xlsx workbook with openpyxl.

Streaming mode lets a list be refused as soon as it passes a limit, but does not report merged
cells. Those come from calamine.
"""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from typing import Any

import openpyxl
from openpyxl.styles.numbers import BUILTIN_FORMATS_REVERSE
from openpyxl.utils.datetime import to_excel
from openpyxl.utils.escape import unescape
from python_calamine import CalamineWorkbook

from printplay.core.feedback import Argument, Message
from printplay.core.messages import quoted
from printplay.tables.cell_format import displayed_text, format_code
from printplay.tables.grid import (
    MAX_CELLS,
    SHEET_ROWS,
    UNSAVED_FORMULA,
    CellAddress,
    CellGrid,
    Merge,
    UnreadableError,
    cell_error,
    grid_rows,
)
from printplay.tables.model import column_letter
from printplay.tables.sheets import SheetPicker

_PICTURE_OR_ERROR = (
    "shows the error #VALUE! or holds a pasted picture. "
    "Mend its formula, or write the name of the picture's file instead."
)


def read_xlsx(raw: bytes, pick: SheetPicker) -> list[CellGrid]:
    with (
        warnings.catch_warnings(action="ignore"),  # openpyxl warns of what it would lose on saving
        closing(_opened(raw, with_results=True)) as results,
        closing(_opened(raw, with_results=False)) as formulas,
    ):
        names = pick([sheet.title for sheet in results.worksheets])
        return [_grid(raw, results[name], formulas[name]) for name in names]


def _opened(raw: bytes, with_results: bool) -> openpyxl.Workbook:
    file = io.BytesIO(raw)
    return openpyxl.load_workbook(file, read_only=True, data_only=with_results, keep_links=False)


def _grid(raw: bytes, results: Any, formulas: Any) -> CellGrid:
    faults: dict[CellAddress, str] = {}
    numbers: dict[CellAddress, str] = {}

    def text_of(cell: Any, formula: Any, place: CellAddress) -> str:
        value = cell.value
        if cell.data_type == "e":
            faults[place] = _PICTURE_OR_ERROR if value == "#VALUE!" else cell_error(value)
        elif value is None and formula.data_type == "f" and cell.data_type != "str":
            faults[place] = UNSAVED_FORMULA
        if value is None or place in faults:
            return ""
        if isinstance(value, date | time | timedelta):
            value = to_excel(value)  # type: ignore[no-untyped-call]
        elif isinstance(value, str):
            value = unescape(value)
        elif cell.data_type == "n":
            numbers[place] = displayed_text(value)
        code = cell.number_format
        return displayed_text(value, format_code(BUILTIN_FORMATS_REVERSE.get(code, 0), code))

    def rows() -> Iterator[tuple[int, list[str]]]:
        width = 0
        for number, pair in enumerate(zip(_rows(results), _rows(formulas), strict=True), 1):
            cells = [
                text_of(*both, (number, column))
                for column, both in enumerate(zip(*pair, strict=True))
            ]
            if filled := [n for n, text in enumerate(cells) if text or (number, n) in faults]:
                width = max(width, filled[-1] + 1)
                _check_extent(results.title, number, width)
                yield number, cells

    # The merges are read last, once the sheet is known to be within the limits.
    lines = grid_rows(rows(), faults, _merges(raw, results.title))
    return CellGrid(lines, faults, results.title, results.sheet_state != "visible", numbers=numbers)


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs state a wrong size, and rows would be lost
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if number > SHEET_ROWS:
            raise ValueError("a row is numbered past the end of a sheet")
        yield cells


def _check_extent(name: str, rows: int, columns: int) -> None:
    """Refuse a sparse sheet, since calamine allocates every cell up to the farthest."""
    if rows * columns > MAX_CELLS:
        raise UnreadableError(
            Message(
                f"sheet {quoted(name)} reaches to row {rows} and column "
                f"{column_letter(columns - 1)}, which is over the limit of {MAX_CELLS:,} "
                "cells. Delete what lies outside the list, or choose another sheet with ",
                Argument("sheet"),
                ".",
            )
        )


def _merges(raw: bytes, name: str) -> Iterator[Merge]:
    with CalamineWorkbook.from_filelike(io.BytesIO(raw)) as book:
        for (top, left), (bottom, right) in book.get_sheet_by_name(name).merged_cell_ranges or ():
            yield (top + 1, left), (bottom + 1, right)
