"""Anki's text exports: lines of #key:value, then a note to a row."""

import re
from pathlib import Path

from printplay.tables.grid import CellGrid, GridRow, UnreadableError, tidy
from printplay.tables.headers import HeadedRows
from printplay.tables.items.web_text import (
    lost_pictures_note,
    picture_beside,
    pictures_in,
    simplified,
)
from printplay.tables.records import split

_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):"
    r"(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c\d+::(.{0,2000}?)(?:::(.{0,200}?))?}}", re.DOTALL)


def anki_table(text: str, folder: Path) -> tuple[CellGrid, HeadedRows] | None:
    """None if it is not such a file. The columns of tags, decks and ids are left empty."""
    top = re.match(r"(?:#.*\n|\n)*", text)
    head = top[0].split("\n")[:-1] if top else []
    settings = {m[1].lower(): m[2] for line in head if (m := _SETTING.fullmatch(line))}
    if not settings and not _CLOZE.search(text):
        return None
    body = "\n".join(text.split("\n")[len(head) :])
    separator = _separator(settings.get("separator"), body)
    rows, faults = split("\n" * len(head) + body, separator, len(text) + 1)
    lines = tidy(enumerate(rows, 1), faults)
    aside = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    if lines and len(lines[0].cells) == 1 and aside - {"1"} and not _CLOZE.search(text):
        raise UnreadableError(
            "has no cells at the mark that its #separator line names. Correct or remove that line."
        )
    fields = [n for n in range(len(lines[0].cells) if lines else 0) if str(n + 1) not in aside]
    notes = [_note(line, fields, folder) for line in lines] if fields else []
    lost = sum(len(pictures_in(line.cells[n])) for line in lines for n in fields)
    header = None
    if "columns" in settings and notes:
        names = dict(enumerate(settings["columns"].split(separator)))
        cells = [names.get(n, "") if n in fields else "" for n in range(len(notes[0].cells))]
        header = GridRow(len(head), cells)
    remarks = lost_pictures_note(lost - sum(bool(note.cells[-1]) for note in notes))
    return CellGrid(notes, faults), HeadedRows(header, notes, remarks)


def _separator(named: str | None, body: str) -> str:
    if named is None:
        first = body.partition("\n")[0]
        return next((mark for mark in "\t|;" if mark in first), "," if "{{" not in first else "\t")
    mark = _SEPARATORS.get(named.strip().lower(), named.strip() or named[:1])
    if len(mark) != 1 or mark == '"':
        raise UnreadableError(f"has an unknown #separator. Use one of: {', '.join(_SEPARATORS)}.")
    return mark


def _note(line: GridRow, fields: list[int], folder: Path) -> GridRow:
    """With two more cells: one for the answer of a cloze with no second field, and its picture."""
    cells = [simplified(cell) if n in fields else "" for n, cell in enumerate(line.cells)] + [""]
    front, back = (*fields, len(cells) - 1)[:2]
    if hidden := [words for words, _ in _CLOZE.findall(cells[front])]:
        cells[front] = _CLOZE.sub(lambda m: f"_____ ({m[2]})" if m[2] else "_____", cells[front])
        cells[back] = "\n".join([", ".join(hidden), cells[back]]).strip()
    return GridRow(line.number, [*cells, picture_beside(line.cells[front], folder)])
