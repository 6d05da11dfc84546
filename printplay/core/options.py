"""A game's options: declared once, then read by the command, the API and the listings."""

import re
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import UnionType
from typing import Any, Protocol

from printplay.core.errors import InputError
from printplay.core.feedback import Message, OptionName
from printplay.core.messages import listing, quoted, unknown

_DIGITS = "([0-9]{1,6})"


class ValueKind(Protocol):
    @property
    def hint(self) -> str:
        """What a value looks like."""

    def parse(self, text: str) -> object | None:
        """The value, or None if the text is not one."""


@dataclass(frozen=True)
class IntRange:
    low: int
    high: int
    step: int = 1

    @property
    def hint(self) -> str:
        return f"{'an even' if self.step == 2 else 'a'} number from {self.low} to {self.high}"

    def allows(self, number: int) -> bool:
        return number in range(self.low, self.high + 1, self.step)

    def parse(self, text: str) -> int | None:
        return int(text) if re.fullmatch(_DIGITS, text) and self.allows(int(text)) else None


@dataclass(frozen=True)
class Level:
    """A yes-or-no option that also takes a level: no is 0, and yes is 1."""

    high: int

    @property
    def hint(self) -> str:
        return f"yes, no or a number up to {self.high}" if self.high > 1 else "yes or no"

    def parse(self, text: str) -> int | None:
        words = {"yes": "1", "true": "1", "on": "1", "no": "0", "false": "0", "off": "0"}
        return IntRange(0, self.high).parse(words.get(text, text))


@dataclass(frozen=True)
class NumberRange:
    hint = "a number, or a range from low to high such as 8-12"

    def parse(self, text: str) -> tuple[int, int] | None:
        match = re.fullmatch(rf"{_DIGITS}(?: ?(?:-|–|\.\.) ?{_DIGITS})?", text)
        if not match:
            return None
        low, high = int(match[1]), int(match[2] or match[1])
        return (low, high) if low <= high else None


@dataclass(frozen=True)
class GridSize:
    hint = "columns x rows, such as 9x7"

    def parse(self, text: str) -> tuple[int, int] | None:
        match = re.fullmatch(rf"{_DIGITS} ?[x×] ?{_DIGITS}", text)
        size = (int(match[1]), int(match[2])) if match else None
        return size if size and min(size) > 0 else None


@dataclass(frozen=True)
class Choice:
    values: tuple[str, ...]

    @property
    def hint(self) -> str:
        return listing(self.values, "or")

    def parse(self, text: str) -> str | None:
        return text if text in self.values else None


@dataclass(frozen=True)
class Option:
    """`label` and `value_names` are for a form, where the name or a value is not plain enough.

    A layout's notes name an option that `is_rare` only when it does not have its default.
    """

    name: str
    kind: ValueKind
    default: int | str | None
    help: str
    label: str = ""
    value_names: tuple[tuple[str, str], ...] = ()
    is_rare: bool = False


def resolve_options(declared: Sequence[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Every declared option's value. Given values may be text, as a user would type them."""
    options = {option.name: option for option in declared}
    defaults = {option.name: option.default for option in declared if option.default is not None}
    values: dict[str, Any] = dict.fromkeys(options)
    for name, raw in {**defaults, **given}.items():
        if name not in options:
            raise InputError(unknown("option", str(name), options))
        kind = options[name].kind
        values[name] = kind.parse(str(raw).strip().lower())
        if values[name] is None:
            option = OptionName(name, plain=f"option {name}")
            raise InputError(Message(option, f" cannot be {quoted(raw)}. Give {kind.hint}."))
    return values


def require_int(what: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise InputError(f"{what} must be a whole number from {low} to {high:,}.")


def require_number(what: str, value: object, low: float, high: float) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise InputError(f"{what} must be a number from {low:g} to {high:,}.")


def require_type(argument: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """For an argument of the Python API, where a script may pass anything."""
    if not isinstance(value, kind):
        raise InputError(f"`{argument}` must be {wanted}, not {reprlib.repr(value)}.")


def listed(given: Any) -> list[Any]:
    """The items of an argument that takes one thing or several."""
    return (
        [*given] if isinstance(given, Iterable) and not isinstance(given, str | bytes) else [given]
    )


def names_in(given: str | Iterable[str], argument: str = "names") -> list[str]:
    """Names given one by one, or with commas between."""
    for name in (names := listed(given)):
        require_type(argument, name, str, "a name, or a list of names")
    text = ",".join(names)
    return [name.strip().lower() for name in text.split(",")] if text else []
