"""Detects a workbook's format from its content, and reads the sheet that holds the list."""

import io
import re
from collections.abc import Sequence
from functools import partial
from zipfile import ZipFile

from printplay.tables.decoding import NOT_A_LIST
from printplay.tables.grid import CellGrid, UnreadableError
from printplay.tables.ods import read_ods
from printplay.tables.sheets import SheetPicker, choose_sheet, sheets_to_read
from printplay.tables.zip_limits import check_unpacked_size

_PICTURE_PART = re.compile(rb"(?:xl/media|Pictures)/\w")  # a zip file's names are not compressed


def sheet_names(raw: bytes) -> tuple[list[str], str | None]:
    """All the names, and the one that `read_workbook` would choose, if it could."""
    names: list[str] = []

    def pick(found: Sequence[str]) -> list[str]:
        names.extend(found)
        return names if names[1:] else []  # a lone sheet need not be read

    try:
        grids = _grids(raw, pick)
        return names, choose_sheet(grids).sheet if grids else next(iter(names), None)
    except UnreadableError:
        if not names:
            raise
        return names, None


def _grids(raw: bytes, pick: SheetPicker) -> list[CellGrid]:
    try:
        return _read_sheets(raw, pick)
    except (UnreadableError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # The libraries raise almost anything on a broken file, and a Rust panic is no Exception.
        raise UnreadableError(
            "is damaged or incomplete. Open it in a spreadsheet program and save it again."
        ) from error


def read_workbook(raw: bytes, sheet: str | None) -> CellGrid:
    if not (grids := _grids(raw, partial(sheets_to_read, wanted=sheet))):
        raise UnreadableError(NOT_A_LIST)
    grid = choose_sheet(grids)
    if _PICTURE_PART.search(raw):
        grid.notes.append(
            "Pictures that were pasted into the workbook are not read. Save each as a file, and "
            "write its name in a column headed Picture."
        )
    return grid


def _read_sheets(raw: bytes, pick: SheetPicker) -> list[CellGrid]:
    if not raw.startswith(b"PK"):
        from printplay.tables.xls import read_xls

        return read_xls(raw, pick)
    with ZipFile(io.BytesIO(raw)) as archive:
        check_unpacked_size(archive)
        if "xl/workbook.xml" in archive.namelist():
            from printplay.tables.xlsx import read_xlsx

            return read_xlsx(raw, pick)
        if "content.xml" in archive.namelist():
            return read_ods(archive, pick)
    return []
