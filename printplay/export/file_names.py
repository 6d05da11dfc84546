"""Makes users' text safe for use in file names and in counts.csv."""

import codecs
import re
import unicodedata
from collections.abc import Iterable

from printplay.core.csv_output import csv_bytes

_MAX_SLUG_LENGTH = 32


def slug(name: str) -> str:
    """Reduce a name to lower-case ASCII letters, digits and hyphens, which are safe everywhere.

    The result may be empty, not unique, or reserved on Windows, so it is never a whole file name.
    """
    parts = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in parts if not unicodedata.combining(letter))
    return "-".join(re.findall("[a-z0-9]+", plain))[:_MAX_SLUG_LENGTH].rstrip("-")


def counts_csv(rows: Iterable[tuple[str, str, str, int]]) -> bytes:
    """Write counts.csv, with the byte order mark that Excel needs to recognise UTF-8."""
    lines = ((front, back, _one_line(name), count) for front, back, name, count in rows)
    table = csv_bytes(("front", "back", "name", "count"), lines)
    return codecs.BOM_UTF8 + table.removeprefix(codecs.BOM_UTF8)


def _one_line(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())
