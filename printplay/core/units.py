"""Lengths. Everything inside printplay is in millimetres; only type is sized in points."""

import re

from printplay.core.errors import InputError
from printplay.core.words import quoted

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72

_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": MM_PER_INCH}
_NUMBER = r"([0-9]{1,6}(?:\.[0-9]{1,6})?)"
_SIZE = re.compile(rf"{_NUMBER} ?(mm|cm|in)? ?[x×] ?{_NUMBER} ?(mm|cm|in)")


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
