"""Reads the sheets of an xls workbook with xlrd."""

import io

import xlrd

from printplay.tables.cell_format import displayed_text, format_code
from printplay.tables.decoding import NOT_A_LIST
from printplay.tables.grid import (
    PASSWORD_PROTECTED,
    CellAddress,
    CellGrid,
    UnreadableError,
    cell_error,
    grid_rows,
)
from printplay.tables.sheets import SheetPicker

_DAYS_TO_1904 = 1462  # old Macintosh workbooks count their dates from then
_ENCRYPTED_XLSX = "EncryptedPackage".encode("utf-16-le")  # it uses the same container as xls


def read_xls(raw: bytes, pick: SheetPicker) -> list[CellGrid]:
    try:
        book = xlrd.open_workbook(
            file_contents=raw,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error) or _ENCRYPTED_XLSX in raw:
            raise UnreadableError(PASSWORD_PROTECTED) from None
        if "Can't find workbook" in str(error):
            raise UnreadableError(NOT_A_LIST) from None
        raise
    return [_grid(book.sheet_by_name(name)) for name in pick(book.sheet_names())]


def _grid(sheet: xlrd.sheet.Sheet) -> CellGrid:
    book = sheet.book
    faults: dict[CellAddress, str] = {}
    numbers: dict[CellAddress, str] = {}

    def text_of(cell: xlrd.sheet.Cell, place: CellAddress) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            faults[place] = cell_error(xlrd.error_text_from_code.get(cell.value, "#N/A"))
        if cell.ctype == xlrd.XL_CELL_ERROR or cell.value == "":
            return ""
        value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        if cell.ctype == xlrd.XL_CELL_NUMBER:
            numbers[place] = displayed_text(value)
        elif cell.ctype == xlrd.XL_CELL_DATE and book.datemode and value >= 1:
            value += _DAYS_TO_1904
        format_id = book.xf_list[cell.xf_index].format_key
        return displayed_text(
            value, format_code(format_id, book.format_map[format_id].format_str or "")
        )

    rows = (
        (number, [text_of(cell, (number, column)) for column, cell in enumerate(cells)])
        for number, cells in enumerate(sheet.get_rows(), 1)
    )
    merges = [((top + 1, left), (end, right - 1)) for top, end, left, right in sheet.merged_cells]
    lines = grid_rows(rows, faults, merges)
    return CellGrid(lines, faults, sheet.name, bool(sheet.visibility), numbers=numbers)
