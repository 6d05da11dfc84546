"""Detects a workbook's format from its content, and reads the sheet that holds the list."""

import io
import re
from zipfile import ZipFile

from printplay.tables.decoding import NOT_A_LIST
from printplay.tables.grid import CellGrid, UnreadableError
from printplay.tables.ods import read_ods
from printplay.tables.sheets import choose_sheet
from printplay.tables.zip_limits import check_unpacked_size

_PICTURE_PART = re.compile(rb"(?:xl/media|Pictures)/\w")  # a zip file's names are not compressed


def read_workbook(raw: bytes, sheet: str | None) -> CellGrid:
    try:
        grids = _read_sheets(raw, sheet)
    except (UnreadableError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # The libraries raise almost anything on a broken file, and a Rust panic is no Exception.
        raise UnreadableError(
            "is damaged or incomplete. Open it in a spreadsheet program and save it again."
        ) from error
    if not grids:
        raise UnreadableError(NOT_A_LIST)
    grid = choose_sheet(grids)
    if _PICTURE_PART.search(raw):
        grid.notes.append(
            "Pictures that were pasted into the workbook are not read. Save each as a file, and "
            "write its name in a column headed Picture."
        )
    return grid


def _read_sheets(raw: bytes, sheet: str | None) -> list[CellGrid]:
    if not raw.startswith(b"PK"):
        from printplay.tables.xls import read_xls

        return read_xls(raw, sheet)
    with ZipFile(io.BytesIO(raw)) as archive:
        check_unpacked_size(archive)
        if "xl/workbook.xml" in archive.namelist():
            from printplay.tables.xlsx import read_xlsx

            return read_xlsx(raw, sheet)
        if "content.xml" in archive.namelist():
            return read_ods(archive, sheet)
    return []
