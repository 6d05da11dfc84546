"""Splits delimited text into rows and cells, given its separator."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from printplay.tables.grid import CellAddress

_UNCLOSED = (
    "opens a quotation mark that does not close at the end of the cell. Close or remove it; "
    'within a quoted cell, write each quotation mark twice ("").'
)


def split_rows(
    text: str, separator: str, limit: int
) -> tuple[list[list[str]], dict[CellAddress, str]]:
    """Return the first `limit` rows, and the faults by cell. The text's lines must end in \\n."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return list(islice(reader, limit)), {}
    except csv.Error:
        faults: dict[CellAddress, str] = {}
        return list(islice(_split_leniently(text, separator, faults), limit)), faults


def _split_leniently(
    text: str, separator: str, faults: dict[CellAddress, str]
) -> Iterator[list[str]]:
    """Split malformed CSV, keeping stray quotes. The `csv` module would drop them or merge rows."""
    ends = re.escape(separator) + "\n"
    cell = re.compile(
        rf'(?:[ \xa0]*+"((?:[^"]++|"")*+)"[ \xa0]*+|([^{ends}]*+))([{ends}]|\Z)',
    )
    number = 1
    row: list[str] = []
    for match in cell.finditer(text):
        in_quotes, bare, end = match.groups()
        if bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
            faults[number, len(row)] = _UNCLOSED
        row.append(bare if in_quotes is None else in_quotes.replace('""', '"'))
        if end != separator:
            yield row
            number, row = number + 1, []
