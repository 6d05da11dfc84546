"""Dates, times and durations as the sheet shows them."""

import calendar
import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta

_DAY_ZERO = datetime(1899, 12, 30)
_FIELD = re.compile(r"([ymdhs])\1*|\[([hms])\2*]|am/pm|\.0+")
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}


def shown_date(
    value: date | time | timedelta, tokens: list[str], literal: Callable[[str], str]
) -> str:
    """By the format's tokens or, where the file leaves it to the locale, in ISO order."""
    moment = _moment(value)
    fields = {n: t.lower() for n, t in enumerate(tokens) if _FIELD.fullmatch(t.lower())}
    # Stored fractions of a day fall just short of the second.
    if moment.year < datetime.max.year and not any("." in code for code in fields.values()):
        moment += timedelta(seconds=0.5)
    if not fields:
        clock = f"{moment:%H:%M:%S}".removesuffix(":00")
        if not isinstance(value, date):
            return clock
        return f"{moment.date()} {clock}".removesuffix(" 00:00")
    codes = list(fields.values())
    parts = [literal(token) for token in tokens]
    for place, before, code, after in zip(
        fields, ["", *codes], codes, [*codes[1:], ""], strict=False
    ):
        # "m" is the minute next to an hour or a second, and otherwise the month.
        is_minute = code in ("m", "mm") and ("h" in before or "s" in after)
        parts[place] = _field(moment, code, is_minute, has_am_pm="am/pm" in codes)
    return "".join(parts)


def _moment(value: date | time | timedelta) -> datetime:
    if isinstance(value, timedelta):
        return _DAY_ZERO + timedelta(seconds=value.total_seconds() % 10**10)
    if isinstance(value, time):
        return datetime.combine(_DAY_ZERO, value)
    return value if isinstance(value, datetime) else datetime.combine(value, time())


def _field(moment: datetime, code: str, is_minute: bool, has_am_pm: bool) -> str:
    if code == "am/pm":
        return "AM" if moment.hour < 12 else "PM"
    letter, length = code[0], len(code)
    if letter == ".":
        return f"{moment:.%f}"[:length]
    if letter == "[":
        elapsed = int((moment - _DAY_ZERO).total_seconds()) // _SECONDS_IN[code[1]]
        return str(elapsed).zfill(length - 2)
    if letter == "y":
        return str(moment.year) if length > 2 else f"{moment:%y}"
    if letter == "m" and length > 2:
        return (calendar.month_abbr if length == 3 else calendar.month_name)[moment.month]
    if letter == "d" and length > 2:
        return (calendar.day_abbr if length == 3 else calendar.day_name)[moment.weekday()]
    number = {
        "m": moment.minute if is_minute else moment.month,
        "d": moment.day,
        "h": (moment.hour % 12 or 12) if has_am_pm else moment.hour,
        "s": moment.second,
    }[letter]
    return str(number).zfill(min(length, 2))
