"""The sheets of an xlsx or xls workbook, with their cells as Excel shows them."""

import io

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from printplay.core.words import quoted
from printplay.decks.lists.details import Details
from printplay.decks.lists.grid import MAX_CELLS, Grid, Line, UnreadableError, check_letters, tidy
from printplay.decks.lists.model import column_letter
from printplay.decks.lists.sheets import sheets_to_read
from printplay.decks.lists.shown import shown


def read_excel(raw: bytes, details: dict[str, Details], wanted: str | None) -> list[Grid]:
    names = sheets_to_read(list(details), wanted)
    for name in names:
        _check_extent(name, details[name])
        check_letters(details[name].shared_letters)
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(raw)) as workbook:
            return [
                Grid(
                    _lines(workbook.get_sheet_by_name(sheet.name), details[sheet.name]),
                    details[sheet.name].faults,
                    sheet.name,
                    hidden=sheet.visible != SheetVisibleEnum.Visible,
                )
                for sheet in workbook.sheets_metadata
                if sheet.name in names and sheet.typ == SheetTypeEnum.WorkSheet
            ]
    except BaseException as error:
        # A panic in calamine's Rust is no Exception, and its class cannot be imported.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise ValueError(error) from error
        raise


def _check_extent(name: str, details: Details) -> None:
    """Calamine takes memory for every cell up to the farthest, empty or not."""
    if details.last_row * (details.last_column + 1) > MAX_CELLS:
        raise UnreadableError(
            f"sheet {quoted(name)} reaches to row {details.last_row} and column "
            f"{column_letter(details.last_column)}, which is over the limit of {MAX_CELLS:,} "
            "cells. Delete what lies outside the list, or choose another sheet with --sheet."
        )


def _lines(sheet: CalamineSheet, details: Details) -> list[Line]:
    rows: dict[int, list[str]] = {row: [] for row, _ in details.faults}
    for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if values.count("") < len(values):
            rows[number] = [
                ""
                if (number, column) in details.faults
                else shown(value, details.formats.get((number, column), ""))
                for column, value in enumerate(values)
            ]
    merges = [
        ((top + 1, left), (bottom + 1, right))
        for (top, left), (bottom, right) in sheet.merged_cell_ranges or ()
    ]
    return tidy(sorted(rows.items()), details.faults, merges)
