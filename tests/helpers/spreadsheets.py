"""Writing rows as the workbooks that spreadsheet programs save."""

from pathlib import Path
from struct import pack
from typing import NamedTuple
from zipfile import ZipFile


class Formatted(NamedTuple):
    value: object
    code: str  # an Excel number format
    shown: str  # the text that an ods file stores beside the value


class Error(NamedTuple):
    shown: str


def write_workbook(kind, sheets, hidden=(), merges=()):
    """`sheets` is rows, or rows by sheet name. A merge is (top, bottom, left, right), from 0."""
    path = Path(f"list.{kind}")
    write = {"xlsx": _write_xlsx, "xls": _write_xls, "ods": _write_ods}[kind]
    write(path, sheets if isinstance(sheets, dict) else {"Sheet1": sheets}, hidden, merges)
    return path


def replace_in_part(path, part, old, new):
    """Edit a workbook's XML, for what the writing libraries cannot say."""
    with ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old.encode() in parts[part]
    parts[part] = parts[part].replace(old.encode(), new.encode())
    with ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


def short_xls(workbook):
    """An xlwt workbook under 4 KB as LibreOffice stores it: in short sectors, with no padding."""
    end, free = 0xFFFFFFFE, 0xFFFFFFFF
    stream = workbook.get_biff_data()
    padded = stream + bytes(-len(stream) % 512)

    def table(*links):
        return pack("<128I", *links, *[free] * (128 - len(links)))

    def entry(name, kind, child, start, size):
        fields = (name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, free, free, child)
        return pack("<64sHBB3I36xIQ", *fields, start, size)

    header = bytes.fromhex("d0cf11e0a1b11ae1") + pack("<16x5H6x", 62, 3, 0xFFFE, 9, 6)
    header += pack("<9I", 0, 1, 1, 0, 4096, 2, 1, end, 0) + table(0)[:436]
    sectors = table(0xFFFFFFFD, end, end, *range(4, 3 + len(padded) // 512), end)
    directory = entry("Root Entry", 5, 1, 3, len(padded))
    directory += entry("Workbook", 2, free, 0, len(stream)) + bytes(256)
    return header + sectors + directory + table(*range(1, len(padded) // 64), end) + padded


def _cells(rows):
    for row, values in enumerate(rows):
        yield from ((row, column, value) for column, value in enumerate(values) if value != "")


def _write_xlsx(path, sheets, hidden, merges):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row, column, value in _cells(rows):
            cell = sheet.cell(row + 1, column + 1)
            cell.value = value[0] if isinstance(value, tuple) else value
            if isinstance(value, Formatted):
                cell.number_format = value.code
        for top, bottom, left, right in merges:
            sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(path)


def _write_xls(path, sheets, hidden, merges):
    import xlwt

    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name, cell_overwrite_ok=True)
        sheet.visibility = int(name in hidden)
        for merge in merges:
            sheet.merge(*merge)
        for row, column, value in _cells(rows):
            if isinstance(value, Formatted):
                sheet.write(row, column, value.value, xlwt.easyxf(num_format_str=value.code))
            elif isinstance(value, Error):
                sheet.row(row).set_cell_error(column, value.shown)
            else:
                sheet.write(row, column, value)
    book.save(str(path))


def _write_ods(path, sheets, hidden, merges):
    from odf.opendocument import OpenDocumentSpreadsheet
    from odf.style import Style, TableProperties
    from odf.table import Table, TableCell, TableRow

    book = OpenDocumentSpreadsheet()
    unseen = Style(name="unseen", family="table")
    unseen.addElement(TableProperties(display="false"))
    book.automaticstyles.addElement(unseen)
    spans = {(top, left): bottom - top + 1 for top, bottom, left, _ in merges}
    for name, rows in sheets.items():
        table = Table(name=name, **({"stylename": unseen} if name in hidden else {}))
        for row, values in enumerate(rows):
            line = TableRow()
            for column, value in enumerate(values):
                cell = _ods_cell(value)
                cell.setAttribute("numberrowsspanned", spans.get((row, column), 1))
                line.addElement(cell)
            table.addElement(line)
        # LibreOffice pads a styled sheet out to its last row and column.
        padding = TableRow(numberrowsrepeated=1_048_000)
        padding.addElement(TableCell(numbercolumnsrepeated=16_384))
        table.addElement(padding)
        book.spreadsheet.addElement(table)
    book.save(str(path))


def _ods_cell(value):
    from odf.table import TableCell
    from odf.teletype import addTextToElement
    from odf.text import P

    if isinstance(value, Error):
        cell = TableCell(formula="of:=1/0")
    elif isinstance(value, int | float):
        cell = TableCell(valuetype="float", value=value)
    elif str(value).startswith("="):
        return TableCell(formula=f"of:{value}")
    else:
        cell = TableCell(valuetype="string")
    for line in str(getattr(value, "shown", value)).splitlines():
        paragraph = P()
        addTextToElement(paragraph, line)
        cell.addElement(paragraph)
    return cell
