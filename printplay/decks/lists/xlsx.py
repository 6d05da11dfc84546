"""The details of an xlsx workbook, from its XML."""

from typing import IO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from printplay.decks.lists.details import BUILT_IN_FORMATS, Details
from printplay.decks.lists.grid import NO_VALUE, error_value

_PICTURE_OR_ERROR = (
    "shows an error or holds a pasted picture. "
    "Mend its formula, or write the name of the picture's file instead."
)


def xlsx_details(archive: ZipFile) -> dict[str, Details]:
    """By sheet name, in the workbook's order."""
    parts = {name.lower(): name for name in archive.namelist()}
    links = fromstring(archive.read(parts["xl/_rels/workbook.xml.rels"]))
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    styles = parts.get("xl/styles.xml")
    formats = _formats(fromstring(archive.read(styles))) if styles else {}
    shared = parts.get("xl/sharedstrings.xml")
    lengths = _shared_lengths(archive, shared) if shared else {}
    details = {}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        part = "xl/" + targets[link].removeprefix("/").removeprefix("xl/")
        with archive.open(parts[part]) as xml:
            details[sheet.attrib["name"]] = _sheet_details(xml, formats, lengths)
    return details


def _formats(styles: Element) -> dict[str, str]:
    """The number format of each cell style."""
    codes = BUILT_IN_FORMATS | {
        int(code.attrib["numFmtId"]): code.get("formatCode", "")
        for code in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    return {
        str(index): codes.get(int(style.get("numFmtId", 0)), "")
        for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    }


def _shared_lengths(archive: ZipFile, part: str) -> dict[str, int]:
    """Of each text that cells may refer to, by its number."""
    lengths: dict[str, int] = {}
    with archive.open(part) as xml:
        for _, text in iterparse(xml):
            if text.tag.endswith("}si"):
                lengths[str(len(lengths))] = sum(map(len, text.itertext()))
                text.clear()
    return lengths


def _sheet_details(xml: IO[bytes], formats: dict[str, str], lengths: dict[str, int]) -> Details:
    details = Details()
    number = 0
    for _, row in iterparse(xml):
        if not row.tag.endswith("}row"):
            continue
        # Rows and cells may leave their place out, and then follow the one before.
        number, column = int(row.get("r", number + 1)), -1
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = _column_index(letters) if letters else column + 1
            if len(cell):
                details.add((number, column), formats.get(cell.get("s", "0"), ""))
                if cell.get("t") == "s":
                    details.shared_letters += lengths.get(cell.findtext("{*}v", ""), 0)
                if fault := _fault(cell):
                    details.faults[number, column] = fault
        row.clear()
    return details


def _fault(cell: Element) -> str | None:
    content = {part.tag.rpartition("}")[2]: part.text for part in cell}
    if cell.get("t") == "e":
        return _PICTURE_OR_ERROR if cell.get("vm") else error_value(content.get("v") or "value")
    has_result = content.get("v") or "is" in content or ("v" in content and cell.get("t") == "str")
    return NO_VALUE if "f" in content and not has_result else None


def _column_index(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
