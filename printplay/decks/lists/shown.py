"""A workbook's value as the sheet shows it, given its Excel number format."""

import re
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from printplay.decks.lists.shown_dates import shown_date

_TOKEN = re.compile(
    r'"[^"]*"|\[[^]]*]|[\\_*].|general|am/pm|(?<=s)\.0+|([ymdhs])\1*|.', re.IGNORECASE
)
_DIGITS = re.compile(
    r"(?P<fraction>(?:[#0] )?[#0?]+/(?P<denominator>[#?]+|[1-9]\d*))"
    r"|(?=\.?[#0?])(?P<whole>[#0?,]*)(?:\.(?P<places>[#0?]*))?(?P<exponent>e[+-]0+)?"
    r"|@",
    re.IGNORECASE,
)
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(value: str | float | date | time | timedelta, number_format: str = "") -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    sections: list[list[str]] = [[]]
    for token in _TOKEN.finditer(number_format):
        if token[0] == ";":
            sections.append([])
        else:
            sections[-1].append(token[0])
    if isinstance(value, date | time | timedelta):
        return shown_date(value, sections[0], _literal)
    has_condition = re.search(r"\[[<>=]", number_format)
    if not number_format or has_condition or not abs(value) < 1e21:
        return _general(value)
    if value < 0 and len(sections) > 1:
        return _shown_number(-value, sections[1])
    if value == 0 and len(sections) > 2:
        # A hidden zero, or one shown as a dash, must still be a count of none.
        text = _shown_number(0, sections[2])
        return text if any(map(str.isalnum, text)) else "0"
    return ("-" if value < 0 else "") + _shown_number(abs(value), sections[0])


def _general(number: float) -> str:
    digits = 10 if abs(number) < 1e7 else 15
    text = f"{number + 0:.{digits}g}"
    return f"{Decimal(text):f}" if 1e-9 < abs(number) < 1e21 else text


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) == 1:
        return token
    return {'"': token[1:-1], "\\": token[1], "[": "", "_": "", "*": ""}.get(token[0], token)


def _shown_number(number: float, tokens: list[str]) -> str:
    # With one character to a token, a place in the pattern is a place among the tokens.
    pattern = "".join(t if len(t) == 1 else "@" if t.lower() == "general" else " " for t in tokens)
    runs = list(_DIGITS.finditer(pattern))
    if not runs:
        return "".join(map(_literal, tokens)) or _general(number)
    if len(runs) > 1 or runs[0][0].endswith(","):
        return _general(number)
    digits = _digits(number * 100 ** pattern.count("%"), runs[0])
    before, after = tokens[: runs[0].start()], tokens[runs[0].end() :]
    return "".join([*map(_literal, before), digits, *map(_literal, after)])


def _digits(number: float, pattern: re.Match[str]) -> str:
    if pattern["fraction"]:
        return _fraction(number, pattern["denominator"], is_mixed=" " in pattern[0])
    if pattern["whole"] is None:
        return _general(number)
    places = pattern["places"] or ""
    if pattern["exponent"]:
        return f"{number:.{len(places)}E}"
    rounded = _EXACT.quantize(Decimal(f"{number:.15g}"), Decimal(1).scaleb(-len(places[:30])))
    whole, _, decimals = f"{rounded:{',' if ',' in pattern['whole'] else ''}f}".partition(".")
    whole = whole.lstrip("0").zfill(pattern["whole"].count("0"))
    decimals = decimals.rstrip("0").ljust(places.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole or "0"


def _fraction(number: float, denominator: str, is_mixed: bool) -> str:
    if denominator.isdigit():
        above, below = round(number * int(denominator)), int(denominator)
    else:
        nearest = Fraction(number).limit_denominator(10 ** len(denominator) - 1)
        above, below = nearest.as_integer_ratio()
    whole, above = divmod(above, below) if is_mixed else (0, above)
    return f"{whole or ''} {above}/{below}".strip() if above else str(whole)
