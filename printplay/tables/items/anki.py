"""Reads Anki's text exports: lines of #key:value, then one note to a row."""

import re
from pathlib import Path

from printplay.tables.csv_rows import split_rows
from printplay.tables.grid import CellGrid, GridRow, UnreadableError, grid_rows
from printplay.tables.headers import HeadedRows
from printplay.tables.items.html_text import (
    first_picture,
    lost_pictures_note,
    pictures_in,
    simplify_html,
)

_SETTING = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):"
    r"(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c\d+::(.{0,2000}?)(?:::(.{0,200}?))?}}", re.DOTALL)


def anki_table(text: str, folder: Path) -> tuple[CellGrid, HeadedRows] | None:
    """Return the table, or None if it is not from Anki. Tags, decks and ids are left empty."""
    top = re.match(r"(?:#.*\n|\n)*", text)
    head = top[0].split("\n")[:-1] if top else []
    settings = {m[1].lower(): m[2] for line in head if (m := _SETTING.fullmatch(line))}
    if not settings and not _CLOZE.search(text):
        return None
    body = "\n".join(text.split("\n")[len(head) :])
    separator = _separator(settings.get("separator"), body)
    rows, faults = split_rows("\n" * len(head) + body, separator, len(text) + 1)
    lines = grid_rows(enumerate(rows, 1), faults)
    metadata = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    if lines and len(lines[0].cells) == 1 and metadata - {"1"} and not _CLOZE.search(text):
        raise UnreadableError(
            "has no cells at the mark that its #separator line names. Correct or remove that line."
        )
    fields = [n for n in range(len(lines[0].cells) if lines else 0) if str(n + 1) not in metadata]
    notes = [_note(line, fields, folder) for line in lines] if fields else []
    lost = sum(len(pictures_in(line.cells[n])) for line in lines for n in fields)
    header = None
    if "columns" in settings and notes:
        names = dict(enumerate(settings["columns"].split(separator)))
        cells = [names.get(n, "") if n in fields else "" for n in range(len(notes[0].cells))]
        header = GridRow(len(head), cells)
    picture_notes = lost_pictures_note(lost - sum(bool(note.cells[-1]) for note in notes))
    return CellGrid(notes, faults), HeadedRows(header, notes, picture_notes)


def _separator(named: str | None, body: str) -> str:
    if named is None:
        first = body.partition("\n")[0]
        return next((mark for mark in "\t|;" if mark in first), "," if "{{" not in first else "\t")
    mark = _SEPARATORS.get(named.strip().lower(), named.strip() or named[:1])
    if len(mark) != 1 or mark == '"':
        raise UnreadableError(f"has an unknown #separator. Use one of: {', '.join(_SEPARATORS)}.")
    return mark


def _note(line: GridRow, fields: list[int], folder: Path) -> GridRow:
    """Convert a note, adding two cells: for a cloze's answer if it has no back, and its picture."""
    cells = [simplify_html(cell) if n in fields else "" for n, cell in enumerate(line.cells)] + [""]
    front, back = (*fields, len(cells) - 1)[:2]
    if hidden := [words for words, _ in _CLOZE.findall(cells[front])]:
        cells[front] = _CLOZE.sub(lambda m: f"_____ ({m[2]})" if m[2] else "_____", cells[front])
        cells[back] = "\n".join([", ".join(hidden), cells[back]]).strip()
    return GridRow(line.number, [*cells, first_picture(line.cells[front], folder)])
