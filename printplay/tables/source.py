"""Opens a list's file, as a workbook's sheet or as text that is not yet split into cells."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.tables.decoding import decode
from printplay.tables.grid import CellGrid, UnreadableError

MAX_TEXT_BYTES = 20_000_000
MAX_WORKBOOK_BYTES = 100_000_000  # workbooks may hold pictures

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # zip (xlsx, ods) and OLE (xls)
_FENCE = re.compile(r"(\s*+)```\w*+ *+(?=\n)")


class TextContent(NamedTuple):
    content: str  # its lines end in \n
    notes: list[str]


class Sheets(NamedTuple):
    """A text file has no `names`. There is no `default` if the user must choose."""

    names: tuple[str, ...]
    default: str | None


def list_sheets(path: Path) -> Sheets:
    try:
        if not (raw := _read_bytes(path)).startswith(_WORKBOOK_SIGNATURES):
            return Sheets((), None)
        from printplay.tables.workbooks import sheet_names

        names, default = sheet_names(raw)
    except UnreadableError as error:
        raise InputError(f"{path}: " + error.message) from None
    return Sheets(tuple(names), default)


def read_source(path: Path, sheet: str | None, encoding: str | None) -> CellGrid | TextContent:
    raw = _read_bytes(path)
    if raw.startswith(_WORKBOOK_SIGNATURES):
        from printplay.tables.workbooks import read_workbook

        grid = read_workbook(raw, sheet)
        if encoding is not None:
            grid.notes.append(
                Message(
                    "A workbook states its own encoding, so ", Argument("encoding"), " was ignored."
                )
            )
        return grid
    text, notes = decode(raw, encoding)
    if sheet is not None:
        notes.append(Message("A text file has no sheets, so ", Argument("sheet"), " was ignored."))
    return TextContent(_strip_fence(text.replace("\r\n", "\n").replace("\r", "\n"), notes), notes)


def _strip_fence(text: str, notes: list[str]) -> str:
    """Remove the ``` lines around a list copied from a chat. The rows keep their numbers."""
    opening, body = _FENCE.match(text), text.rstrip()
    if not opening or not body.endswith("\n```"):
        return text
    notes.append("The ``` lines above and below the list were left out.")
    return opening[1] + body[opening.end() : -3]


def _read_bytes(path: Path) -> bytes:
    try:
        with allowed_path(path).open("rb") as file:
            signature = file.read(4)
            limit = MAX_WORKBOOK_BYTES if signature in _WORKBOOK_SIGNATURES else MAX_TEXT_BYTES
            raw = signature + file.read(limit)
    except FileNotFoundError:
        raise UnreadableError("there is no such file. Check the name and the folder.") from None
    except OSError as error:
        if os.path.isdir(allowed_path(path)):  # noqa: PTH112 (never raises)
            raise UnreadableError("is a folder. Name the list in it.") from None
        raise UnreadableError(
            f"cannot be read ({error.strerror}). If another program has it open, close it."
        ) from None
    if len(raw) > limit:
        raise UnreadableError(f"is over the limit of {limit // 10**6} MB. Is it the right file?")
    return raw
