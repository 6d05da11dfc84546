"""CSV for spreadsheets and scripts alike, in which users' text cannot become a formula."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from numbers import Real

_SIGNS = r"-=+@\uff0d\uff1d\uff0b\uff20\ufe63\ufe66\ufe62\ufe6b"  # plain, full-width and small
# Where a formula could start. If Excel's separator is the semicolon, a cell starts after each one,
# and after each line break, even inside quotes.
_FORMULA = re.compile(rf'^(?= *[\t\r])|(?:^|(?<=[;\t\r\n]))(?=[\s"\ufeff]*[{_SIGNS}])')


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Give numbers as numbers: text that starts with a minus gains an apostrophe.

    None, and a number that is not finite, is an empty cell. Excel needs a byte order mark to
    recognise UTF-8, but it trips Python's `open`, so plain ASCII goes without.
    """
    file = io.StringIO()
    csv.writer(file).writerows(map(_cell, row) for row in (header, *rows))
    text = file.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "backslashreplace")


def _cell(value: object) -> object:
    if isinstance(value, Real):
        return value if math.isfinite(value) else ""
    return "" if value is None else _FORMULA.sub("'", str(value))
