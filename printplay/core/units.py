"""Lengths. Everything inside printplay is in millimetres; only type is sized in points."""

import re

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import quoted

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72

Length = float | str
Offset = str | tuple[Length, Length]

MOST_OFFSET = 15

_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": MM_PER_INCH}
_NUMBER = r"([0-9]{1,6}(?:\.[0-9]{1,6})?)"
_SIZE = re.compile(rf"{_NUMBER} ?(mm|cm|in)? ?[x×] ?{_NUMBER} ?(mm|cm|in)")
_LENGTH = re.compile(r'([-+]?[0-9]{0,6}\.?[0-9]{1,9})(?:/([1-9][0-9]?))? ?(mm|cm|in|")?')


def parse_size(text: str) -> tuple[float, float]:
    """'8.5x11in' or '21cm x 297mm', as a width and height in mm."""
    match = _SIZE.fullmatch(text.strip().lower())
    if not match:
        raise InputError(
            f"{quoted(text)} is not a size. Write width x height and a unit (mm, cm or in), "
            "such as 210x297mm or 8.5x11in."
        )
    width, width_unit, height, unit = match.groups()
    return float(width) * _MM_PER_UNIT[width_unit or unit], float(height) * _MM_PER_UNIT[unit]


def length_within(source: str | Argument, value: object, least: float, most: float) -> float:
    """'3mm', '0.3cm', '1/8in' or a bare number of mm. An error starts with its `source`."""
    typed = f"{value:.6f}" if isinstance(value, float) else str(value)
    match = _LENGTH.fullmatch(typed.strip().lower().replace("\N{MINUS SIGN}", "-"))
    if not match:
        raise InputError(
            Message(
                source,
                f": {quoted(value)} is not a length. Write a number with a point, and mm, cm or "
                "in, such as 2.5mm or 1/8in.",
            )
        )
    number, divisor, unit = match.groups()
    length = float(number) / int(divisor or 1) * _MM_PER_UNIT.get(unit or "mm", MM_PER_INCH)
    if not least <= length <= most:
        raise InputError(
            Message(
                source, f": {quoted(value)} must be from {least:g} to {most:g} mm. Check the unit."
            )
        )
    return length


def parse_offset(value: Offset, source: str | Argument) -> tuple[float, float]:
    """'1.5,-2', in mm. A unit after the second serves for both."""
    parts = value.split(",") if isinstance(value, str) else list(value)
    if len(parts) != 2:
        raise InputError(
            Message(
                source,
                f": {quoted(value)} is not X,Y. Write how far to move the backs right and down, "
                "in mm, such as 1.5,-2.",
            )
        )
    first, second = parts
    unit = re.search(r'(cm|in|")\s*$', str(second).lower())
    if unit and str(first).strip()[-1:].isdigit():
        first = f"{first}{unit[1]}"
    right, down = (
        length_within(source, part, -MOST_OFFSET, MOST_OFFSET) for part in (first, second)
    )
    return right, down
