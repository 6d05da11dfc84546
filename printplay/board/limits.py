"""The limits on a board's values, which hold alike for a layout file and for a graph."""

from collections.abc import Collection, Sequence, Sized
from typing import Annotated, Any

import msgspec

from printplay.core.errors import InputError
from printplay.core.messages import unknown
from printplay.core.paper import LONGEST_SIDE
from printplay.core.tomlfile import plain_complaint

MAX_SPACES = 2_000
SPINNER = (1, 2, 3, 4, 5, 6)
MOST_SPINS = 12  # the segments of a spinner, and the largest number on one

# In mm. A space may lie off its board, so that the check can say so.
MIN_COORDINATE, MAX_COORDINATE = -LONGEST_SIDE, 2 * LONGEST_SIDE
Coordinate = Annotated[float, msgspec.Meta(ge=MIN_COORDINATE, le=MAX_COORDINATE)]
Position = tuple[Coordinate, Coordinate]
Length = Annotated[float, msgspec.Meta(ge=1, le=LONGEST_SIDE)]
Side = Annotated[float, msgspec.Meta(ge=50, le=LONGEST_SIDE)]
Rectangle = tuple[Coordinate, Coordinate, Length, Length]

Spin = Annotated[int, msgspec.Meta(ge=1, le=MOST_SPINS)]
Spinner = Annotated[tuple[Spin, ...], msgspec.Meta(min_length=2, max_length=MOST_SPINS)]


class SchemaError(InputError):
    """A value that the game does not allow.

    `key` is its dotted key in a layout file, and `near` is text on its line. With them,
    `Game.read` adds the file's name and the line number.
    """

    def __init__(self, key: str, message: str, near: str = "") -> None:
        super().__init__(message)
        self.key, self.near = key, near


def converted(key: str, value: object, wanted: Any) -> Any:
    """The value as the wanted type. A program may have put numpy's numbers in a graph."""
    try:
        return msgspec.convert(msgspec.to_builtins(value, enc_hook=lambda n: n.tolist()), wanted)
    except msgspec.ValidationError as error:
        raise SchemaError(key, plain_complaint(error)) from None


def require_known(key: str, what: str, word: str, known: Collection[str]) -> None:
    if word not in known:
        raise SchemaError(key, unknown(what, word, known))


def require_at_most(key: str, count: int, what: str = "spaces", most: int = MAX_SPACES) -> None:
    if count > most:
        raise SchemaError(key, f"makes {count:,} {what}, and the limit is {most:,}. Have fewer.")


def require_length(key: str, spaces: Sized, fewest: int) -> None:
    require_at_most(key, len(spaces))
    if len(spaces) < fewest:
        raise SchemaError(key, f"lists {len(spaces)}. List from {fewest} to {MAX_SPACES:,}.")


def require_tie_break(spinner: Sequence[int]) -> None:
    if len(set(spinner)) < 2:
        raise SchemaError("spinner", "needs two different numbers, or no tie could be settled.")
