"""Decides whether a text list is a table of cells, or lines whose commas are punctuation."""

import re
from collections.abc import Sequence

from printplay.draw.picture_search import looks_like_a_file
from printplay.tables.grid import CellGrid, GridRow
from printplay.tables.headers import first_table_row
from printplay.tables.items.columns import is_grouping, is_numbering
from printplay.tables.items.markers import marker_of
from printplay.tables.items.model import ListSettings
from printplay.tables.items.side_by_side import are_separate_items

_MARKDOWN_RULE = re.compile(r"^(?=.*\|)(?=.*---)[-|: ]+$", re.MULTILINE)
_QUOTED_CELL = re.compile(r'(?:^|[,;\t])"(?:[^"]|"")*+"(?=[,;\t]|$)', re.MULTILINE)


def markdown_table(text: str) -> str | None:
    """Convert a Markdown table to bar-separated text with the same row numbers, or return None."""
    text, rules = _MARKDOWN_RULE.subn("", text)
    return "sep=|\n" + re.sub(r"(?m)^ *\||\| *$", "", text) if rules else None


def is_mostly_split(grid: CellGrid) -> bool:
    """Whether most rows have several cells. If not, a first line 'Read, write' is no header."""
    is_wide = any(len(line.filled) > 2 for line in grid.lines[:20])
    return is_wide or sum(len(line.filled) > 1 for line in grid.lines) * 2 > len(grid.lines)


def is_saved_as_cells(text: str, grid: CellGrid, is_csv: bool) -> bool:
    """Whether a program saved the text as cells: programs quote cells, and add no spaces."""
    if not grid.lines or grid.faults:
        return False
    is_split = len(grid.lines[0].cells) > 1
    if text.startswith("sep=") or (_QUOTED_CELL.search(text) and (is_csv or is_split)):
        return True
    if "\t" in text:
        return is_split and not any("\t" in cell for line in grid.lines for cell in line.cells)
    widths = {line.width for line in grid.lines[first_table_row(grid.lines) :]}
    if is_csv and len(widths) == 1 and "," not in "".join(grid.lines[-1].cells):
        # If every line has as many cells, a space after each comma does not make them prose.
        return is_split and "|" not in text and (min(widths) > 2 or not re.search("[,;] ", text))
    if re.search(r"[,;] |\|", text):
        return is_csv and len(widths) == 1 and is_split and ";" in text and "; " not in text
    is_even = len(widths) == 1 and min(widths) > 2 and len(grid.lines) > 1
    return is_split and (is_csv or (is_even and not re.search(r"\d,\d{3}", text)))


def has_distinct_columns(body: Sequence[GridRow], settings: ListSettings) -> bool:
    """Whether rows with no header are a real table, and not pairs or words side by side."""
    columns = [[*filter(None, cells)] for cells in zip(*(line.cells for line in body), strict=True)]
    if sum(map(bool, columns)) < 2:
        return False
    if settings.use or any(cells and all(map(looks_like_a_file, cells)) for cells in columns):
        return True
    columns = [cells for cells in columns if len(cells) * 2 > len(body)]
    texts = [cells for cells in columns if not _are_markers(cells)]
    if len(texts) < 3 or len(columns) - len(texts) > 1:
        return False
    are_numbers = {all(map(str.isdecimal, cells)) for cells in texts}
    is_mixed = len(are_numbers) > 1 or any(map(is_grouping, texts))
    return is_mixed or not are_separate_items([line.filled for line in body])


def _are_markers(cells: Sequence[str]) -> bool:
    """Whether a column is a list's numbering, or each of its cells starts with a marker."""
    return is_numbering(cells, None if cells[2:] else 1) or all(map(marker_of, cells))
