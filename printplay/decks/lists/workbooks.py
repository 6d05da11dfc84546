"""Workbooks, told apart by their content."""

import io
import re
import struct
import zlib
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from printplay.decks.lists.decoding import NOT_A_LIST
from printplay.decks.lists.excel import read_excel
from printplay.decks.lists.grid import Grid, UnreadableError
from printplay.decks.lists.ods import read_ods
from printplay.decks.lists.sheets import choose_sheet
from printplay.decks.lists.unpacking import require_modest
from printplay.decks.lists.xls import xls_details
from printplay.decks.lists.xlsx import xlsx_details

_PICTURE_PART = re.compile(rb"(?:xl/media|Pictures)/\w")  # a zip file's names are not packed
# What the readers of zip, XML and binary records raise on a broken file.
_DAMAGE = (
    BadZipFile,
    EOFError,
    LookupError,
    ParseError,
    RuntimeError,
    ValueError,
    struct.error,
    zlib.error,
)


def read_workbook(raw: bytes, sheet: str | None) -> Grid:
    try:
        grids = _read_sheets(raw, sheet)
    except _DAMAGE as error:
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


def _read_sheets(raw: bytes, sheet: str | None) -> list[Grid]:
    if not raw.startswith(b"PK"):
        return read_excel(raw, xls_details(raw), sheet)
    with ZipFile(io.BytesIO(raw)) as archive:
        require_modest(archive)
        if "xl/workbook.xml" in archive.namelist():
            return read_excel(raw, xlsx_details(archive), sheet)
        if "content.xml" in archive.namelist():
            return read_ods(archive, sheet)
    return []
