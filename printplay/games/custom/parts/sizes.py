"""The size of a piece, as a user types it."""

from typing import Annotated

from msgspec import Meta

from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.core.units import length_within, parse_size
from printplay.games.custom.parts.kind import Reading

Typed = Annotated[float, Meta(gt=0)] | str  # a number of mm, or "1in", or "40x25mm"


def length_of(typed: Typed, least: float, most: float) -> float:
    try:
        return length_within("", typed, least, most)
    except InputError as error:  # a fault has its own place
        raise InputError(error.message.removeprefix(": ")) from None


def sides_of(typed: Typed, least: float, most: float) -> tuple[float, ...]:
    """One length, or a width and a height."""
    if not (isinstance(typed, str) and {"x", "×"} & set(typed.lower())):
        return (length_of(typed, least, most),)
    sides = parse_size(typed + "mm" * typed[-1].isdigit())
    if not least <= min(sides) <= max(sides) <= most:
        raise InputError(f"{quoted(typed)} must be from {least:g} to {most:g} mm. Check the unit.")
    return sides


def check_size(typed: Typed, least: float, most: float, reading: Reading, one: str = "") -> None:
    """`one` names a piece that takes a single length."""
    with reading.faults.at(*reading.path, "size"):
        if len(set(sides_of(typed, least, most))) > 1 and one:
            raise InputError(f'must be one length for {one}, such as "25mm".')
