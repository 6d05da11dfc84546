"""Reads the sheets of an OpenDocument workbook.

It parses the XML itself, because calamine returns bare values and not each cell's displayed text.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from printplay.tables.cell_format import displayed_text
from printplay.tables.grid import (
    PASSWORD_PROTECTED,
    UNSAVED_FORMULA,
    CellAddress,
    CellGrid,
    Merge,
    UnreadableError,
    cell_error,
    check_size,
    grid_rows,
)
from printplay.tables.sheets import SheetPicker

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_ERRORS = ("#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#N/A", "Err:")
_MAX_SPACES = 100


def read_ods(archive: ZipFile, pick: SheetPicker) -> list[CellGrid]:
    manifest = "META-INF/manifest.xml"
    if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
        raise UnreadableError(PASSWORD_PROTECTED)
    content = fromstring(archive.read("content.xml"))
    hidden_styles = {
        style.get(_STYLE + "name")
        for style in content.iter(_STYLE + "style")
        if any(properties.get(_TABLE + "display") == "false" for properties in style)
    }
    tables = {
        table.get(_TABLE + "name", f"Sheet{place}"): table
        for place, table in enumerate(content.iterfind(f"*/{_OFFICE}spreadsheet/{_TABLE}table"), 1)
    }
    return [
        _grid(name, tables[name], tables[name].get(_TABLE + "style-name") in hidden_styles)
        for name in pick(list(tables))
    ]


def _grid(name: str, table: Element, hidden: bool) -> CellGrid:
    rows: list[tuple[int, list[str]]] = []
    faults: dict[CellAddress, str] = {}
    merges: list[Merge] = []
    values: dict[CellAddress, str] = {}
    next_row = 1
    for row in table.iter(_TABLE + "table-row"):
        repeats = int(row.get(_TABLE + "number-rows-repeated", 1))
        numbers, next_row = range(next_row, next_row + repeats), next_row + repeats
        cells: list[str] = []
        for column, cell, text, fault in _filled_cells(row):
            check_size(len(rows) + repeats, column + 1)
            cells += [""] * (column - len(cells)) + ["" if fault else text]
            if fault:
                faults.update({(number, column): fault for number in numbers})
            elif value := cell.get(_OFFICE + "value"):
                values |= {(number, column): displayed_text(float(value)) for number in numbers}
            if (span := int(cell.get(_TABLE + "number-rows-spanned", 1))) > 1:
                merges.append(((numbers.start, column), (numbers.start + span - 1, column)))
        if cells:
            rows.extend((number, cells) for number in numbers)
    return CellGrid(grid_rows(rows, faults, merges), faults, name, hidden, numbers=values)


def _filled_cells(row: Element) -> Iterator[tuple[int, Element, str, str | None]]:
    """Yield (column, element, text, fault) for each cell of the row that is not empty."""
    column = 0
    for cell in row:
        repeats = int(cell.get(_TABLE + "number-columns-repeated", 1))
        text = _cell_text(cell)
        fault = _fault(cell, text)
        if (text or fault) and cell.tag == _TABLE + "table-cell":
            yield from ((index, cell, text, fault) for index in range(column, column + repeats))
        column += repeats


def _cell_text(cell: Element) -> str:
    text = "\n".join(map(_inline_text, cell.iterfind(_TEXT + "p")))
    number = cell.get(_OFFICE + "value")
    # Scripts write a number's raw digits or no text; a narrow column shows ###.
    if number and text.strip("#") in ("", number):
        is_percentage = cell.get(_OFFICE + "value-type") == "percentage"
        return displayed_text(float(number) * (100 if is_percentage else 1)) + "%" * is_percentage
    return (
        text
        or cell.get(_OFFICE + "string-value")
        or cell.get(_OFFICE + "date-value", "").removesuffix("T00:00:00").replace("T", " ")
        or cell.get(_OFFICE + "boolean-value", "").upper()
        or cell.get(_OFFICE + "time-value", "")
    )


def _inline_text(element: Element) -> str:
    if element.tag == _TEXT + "s":
        return " " * min(int(element.get(_TEXT + "c", 1)), _MAX_SPACES)
    if element.tag in (_TEXT + "line-break", _TEXT + "tab"):
        return "\t" if element.tag == _TEXT + "tab" else "\n"
    return (element.text or "") + "".join(_inline_text(e) + (e.tail or "") for e in element)


def _fault(cell: Element, text: str) -> str | None:
    has_formula = _TABLE + "formula" in cell.attrib
    if cell.get(_CALC_TYPE) == "error" or (has_formula and text.startswith(_ERRORS)):
        return cell_error(text or "value")
    has_result = text or len(cell) or _OFFICE + "string-value" in cell.attrib
    return UNSAVED_FORMULA if has_formula and not has_result else None
