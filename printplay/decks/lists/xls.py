"""The details of an xls workbook, from its binary records ([MS-CFB] and [MS-XLS])."""

from collections.abc import Iterator
from struct import unpack_from

from printplay.decks.lists.decoding import NOT_A_LIST
from printplay.decks.lists.details import BUILT_IN_FORMATS, PASSWORD, Details
from printplay.decks.lists.grid import UnreadableError, error_value

_BEGIN, _END, _FILE_PASSWORD, _SHEET, _FORMAT, _STYLE = 0x809, 0xA, 0x2F, 0x85, 0x41E, 0xE0
_FORMULA, _BOOLEAN_OR_ERROR, _NUMBER_RUN = 0x6, 0x205, 0xBD
_CELLS = {_FORMULA, _BOOLEAN_OR_ERROR, 0x203, 0x204, 0x27E, 0xFD}
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}
_LAST_SECTOR = 0xFFFFFFFA
_SHORT_STREAM, _SHORT_SECTOR = 4096, 64


def xls_details(raw: bytes) -> dict[str, Details]:
    """By sheet name, in the workbook's order."""
    stream = _workbook_stream(raw)
    codes, styles, starts = dict(BUILT_IN_FORMATS), [], {}
    for kind, data in _records(stream, 0):
        if kind == _FILE_PASSWORD:
            raise UnreadableError(PASSWORD)
        if kind == _FORMAT:
            codes[unpack_from("<H", data)[0]] = _text(data[4:])
        elif kind == _STYLE:
            styles.append(unpack_from("<H", data, 2)[0])
        elif kind == _SHEET:
            starts[_text(data[7:])] = unpack_from("<I", data)[0]
    formats = {index: codes.get(code, "") for index, code in enumerate(styles)}
    return {name: _sheet_details(stream, start, formats) for name, start in starts.items()}


def _sheet_details(stream: bytes, start: int, formats: dict[int, str]) -> Details:
    details = Details()
    for kind, data in _records(stream, start):
        if kind == _NUMBER_RUN:
            row, first = unpack_from("<HH", data)
            for column, offset in enumerate(range(4, len(data) - 2, 6), first):
                details.add((row + 1, column), formats.get(unpack_from("<H", data, offset)[0], ""))
        elif kind in _CELLS:
            row, column, style = unpack_from("<HHH", data)
            details.add((row + 1, column), formats.get(style, ""))
            if kind == _BOOLEAN_OR_ERROR and data[7]:
                details.faults[row + 1, column] = error_value(_ERRORS.get(data[6], "#N/A"))
            elif kind == _FORMULA and data[6] == 2 and data[12:14] == b"\xff\xff":
                details.faults[row + 1, column] = error_value(_ERRORS.get(data[8], "#N/A"))
    return details


def _records(stream: bytes, position: int) -> Iterator[tuple[int, bytes]]:
    """Those of one part of the workbook, without the charts nested in it."""
    depth = 0
    while position < len(stream):
        kind, size = unpack_from("<HH", stream, position)
        depth += (kind == _BEGIN) - (kind == _END)
        if depth < 1:
            return
        if depth == 1:
            yield kind, stream[position + 4 : position + 4 + size]
        position += 4 + size


def _text(data: bytes) -> str:
    return data[1:].decode("utf-16-le" if data[0] & 1 else "latin-1")


def _workbook_stream(raw: bytes) -> bytes:
    """An xls file is a small file system, and the workbook is one file in it."""
    size = 1 << min(unpack_from("<H", raw, 30)[0], 12)
    sectors = raw[size:]
    directory_start, _, _, short_table_start, _, more, _ = unpack_from("<7I", raw, 48)
    table_sectors = list(unpack_from("<109I", raw, 76))
    while more < _LAST_SECTOR and len(table_sectors) * size < len(raw):
        *listed, more = unpack_from(f"<{size // 4}I", sectors, more * size)
        table_sectors += listed
    table = b"".join(sectors[n * size : (n + 1) * size] for n in table_sectors[: len(raw) // size])
    directory = _chain(sectors, size, table, directory_start)
    entries = {
        directory[at : at + 64].decode("utf-16-le", "replace").partition("\0")[0].lower(): at
        for at in range(0, len(directory), 128)
    }
    if "encryptedpackage" in entries:
        raise UnreadableError(PASSWORD)
    if "workbook" not in entries:
        raise UnreadableError(
            "is from Excel 95 or older. Save it as xlsx." if "book" in entries else NOT_A_LIST
        )
    start, length = unpack_from("<II", directory, entries["workbook"] + 116)
    if length >= _SHORT_STREAM:
        return _chain(sectors, size, table, start)
    short_sectors = _chain(sectors, size, table, unpack_from("<I", directory, 116)[0])
    short_table = _chain(sectors, size, table, short_table_start)
    return _chain(short_sectors, _SHORT_SECTOR, short_table, start)


def _chain(sectors: bytes, size: int, table: bytes, sector: int) -> bytes:
    parts: dict[int, bytes] = {}
    while sector < _LAST_SECTOR and sector not in parts:
        parts[sector] = sectors[sector * size : (sector + 1) * size]
        sector = unpack_from("<I", table, sector * 4)[0]
    return b"".join(parts.values())
