"""Splitting text into rows and cells at a given separator."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from printplay.tables.grid import Place

_UNCLOSED = (
    "opens a quotation mark that does not close at the end of the cell. Close or remove it; "
    'within a quoted cell, write each quotation mark twice ("").'
)


def split(text: str, separator: str, limit: int) -> tuple[list[list[str]], dict[Place, str]]:
    """The first `limit` rows of text whose lines end in \\n, and the faults of their cells."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return list(islice(reader, limit)), {}
    except csv.Error:
        faults: dict[Place, str] = {}
        return list(islice(_split_typed(text, separator, faults), limit)), faults


def _split_typed(text: str, separator: str, faults: dict[Place, str]) -> Iterator[list[str]]:
    """Keeps stray quotation marks, where a lenient `csv` drops them or swallows rows."""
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
