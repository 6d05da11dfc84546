"""Users' words, made harmless as file names and in the list of counts."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

_LONGEST_SLUG = 32
# Where Excel's separator is the semicolon, a cell starts after each one, whatever the quotes.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


def slug(name: str) -> str:
    """Small ASCII letters, digits and hyphens, which every system and upload form leaves alone.

    It may be empty, the same as another, or reserved on Windows, so it is never a whole name.
    """
    parts = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in parts if not unicodedata.combining(letter))
    return "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_SLUG].rstrip("-")


def counts_csv(rows: Iterable[tuple[str, str, str, int]]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    writer = csv.writer(file := io.StringIO())
    writer.writerow(("front", "back", "name", "count"))
    for front, back, name, count in rows:
        line = " ".join("".join(c if c.isprintable() else " " for c in name).split())
        writer.writerow((front, back, _FORMULA.sub(r"\1'", line), count))
    return file.getvalue().encode("utf-8-sig")
