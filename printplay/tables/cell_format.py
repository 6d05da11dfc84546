"""Formats a workbook's value as the sheet displays it, given its Excel number format."""

import re
from decimal import Decimal

from xlfmt import format_value

# Excel shows these two date formats in the viewer's locale, which the file does not record.
_LOCALE_FORMATS = {14: "yyyy-mm-dd", 22: "yyyy-mm-dd h:mm"}
_LITERAL = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].')
_LOCALE_TAG = re.compile(r"\[\$-[^]]*]")
_DATE_PART = re.compile(r"[dmyh]", re.IGNORECASE)
_DATE_DOT = re.compile(rf"({_LITERAL.pattern})|\.(?!0)")


def format_code(format_id: int, code: str) -> str:
    return _LOCALE_FORMATS.get(format_id, code)


def displayed_text(value: str | float, code: str = "General") -> str:
    """`value` is text, a boolean or a number. A date is given as its serial number of days."""
    is_general = code.lower() in ("", "general", "@")
    if isinstance(value, str):
        return value if is_general else str(format_value(value, code))
    if is_general and not isinstance(value, bool):
        return _plain_number(value)
    try:
        text = " ".join(format_value(value, _for_xlfmt(code)).split())
    except (ArithmeticError, ValueError):
        return _plain_number(value)
    return _plain_number(value) if text.startswith("###") else text


def _plain_number(number: float) -> str:
    """Keep all the whole digits, where a narrow column would show 1.23457E+13."""
    text = f"{number + 0:.{10 if abs(number) < 1e7 else 15}g}"
    return f"{Decimal(text):f}" if 1e-9 < abs(number) < 1e21 else text


def _for_xlfmt(code: str) -> str:
    """Work around xlfmt 0.1, which prints a locale tag as $ and drops the dots of dd.mm.yyyy."""
    code = _LOCALE_TAG.sub("", code)
    if _DATE_PART.search(_LITERAL.sub("", code)):
        return _DATE_DOT.sub(lambda found: found[1] or r"\.", code)
    return code
