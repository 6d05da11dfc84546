"""Makes users' text safe for use in file names and in counts.csv."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

_MAX_SLUG_LENGTH = 32
# Where a formula could start. If Excel's separator is the semicolon, a cell starts after each one,
# even inside quotes.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


def slug(name: str) -> str:
    """Reduce a name to lower-case ASCII letters, digits and hyphens, which are safe everywhere.

    The result may be empty, not unique, or reserved on Windows, so it is never a whole file name.
    """
    parts = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in parts if not unicodedata.combining(letter))
    return "-".join(re.findall("[a-z0-9]+", plain))[:_MAX_SLUG_LENGTH].rstrip("-")


def counts_csv(rows: Iterable[tuple[str, str, str, int]]) -> bytes:
    """Write counts.csv, with the byte order mark that Excel needs to recognise UTF-8."""
    writer = csv.writer(file := io.StringIO())
    writer.writerow(("front", "back", "name", "count"))
    for front, back, name, count in rows:
        line = " ".join("".join(c if c.isprintable() else " " for c in name).split())
        writer.writerow((front, back, _FORMULA.sub(r"\1'", line), count))
    return file.getvalue().encode("utf-8-sig")
