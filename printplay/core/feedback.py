"""The text of errors and notes, with what each is about kept as data.

A message names a job's arguments by their keywords, so that each front can word them its own way:
the command as flags, and the studio as controls.

    Message("The words do not fit. Give a larger ", Argument("card_size"), ".")

Build one from another with `Message(...)` or `+`. An f-string keeps only the plain wording.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

# The arguments whose flags are not just their keywords.
_FLAGS = {
    "formats": "--format",
    "fonts": "--font",
    "options": "--set",
    "out": "-o",
    "trying": "--try",
}


@dataclass(frozen=True)
class Argument:
    """A keyword argument of a job, and perhaps a value to give it."""

    name: str
    value: str | float | bool | None = None

    def __str__(self) -> str:
        """The plain wording is the flag, under which the manual explains each argument."""
        flag = _FLAGS.get(self.name, f"--{'no-' * (self.value is False)}{self.name}")
        has_value = self.value is not None and not isinstance(self.value, bool)
        return flag.replace("_", "-") + f" {self.value}" * has_value


@dataclass(frozen=True)
class FileKey:
    """The place in a TOML file that a message starts with."""

    file: Path
    key: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}{f', line {self.line}' if self.line else ''}, key '{self.key}': "


@dataclass(frozen=True)
class OptionName:
    """One of a game's options, and perhaps a value to give it. Its text is `plain`, or its name."""

    name: str
    value: str | None = None
    plain: str = ""

    def __str__(self) -> str:
        return self.plain or self.name


@dataclass(frozen=True)
class KindName:
    """A kind of space, or a place, which a theme names. Its text is `plain`, or its key."""

    kind: str
    plain: str = ""

    def __str__(self) -> str:
        return self.plain or self.kind


@dataclass(frozen=True)
class Reworded:
    """Words about a file or a command, with what to say to someone who has a form instead."""

    plain: str
    in_a_form: str = ""

    def __str__(self) -> str:
        return self.plain


Subject = Argument | FileKey | OptionName | KindName | Reworded
Wording = Callable[[Subject], str | None]  # None, if the front has no such thing


class Message(str):
    """As a string, it is the plain wording."""

    parts: tuple[str | Subject, ...]

    def __new__(cls, *parts: str | Subject) -> Self:
        message = super().__new__(cls, "".join(map(format, parts)))
        message.parts = parts
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.parts

    def __add__(self, other: str) -> "Message":
        return Message(self, other)

    def __radd__(self, other: str) -> "Message":
        return Message(other, self)

    @property
    def subjects(self) -> Iterator[Subject]:
        for part in self.parts:
            if isinstance(part, Message):
                yield from part.subjects
            elif isinstance(part, Reworded):
                yield from Message(part.plain).subjects
            elif not isinstance(part, str):
                yield part

    def worded(self, wording: Wording) -> str:
        """What the front has no word for keeps its plain one."""

        def word(part: str | Subject) -> str:
            if isinstance(part, str):
                return part.worded(wording) if isinstance(part, Message) else part
            own = wording(part)
            if own is None and isinstance(part, Reworded):
                return word(part.plain)
            return str(part) if own is None else own

        return "".join(map(word, self.parts))


class Hint(Message):
    """Advice that a front leaves out if it cannot be followed there."""

    def worded(self, wording: Wording) -> str:
        is_possible = all(wording(subject) is not None for subject in self.subjects)
        return super().worded(wording) if is_possible else ""


class Omission(Message):
    """A note that some of the user's material is not printed. A front may make it stand out."""


def is_omission(note: str | Subject) -> bool:
    parts = note.parts if isinstance(note, Message) else ()
    return isinstance(note, Omission) or any(map(is_omission, parts))


def quoted_kind(kind: str) -> KindName:
    return KindName(kind, f"'{kind}'")


def joined(items: Iterable[str | Subject], joiner: str = ", ", last: str = " and ") -> Message:
    """'a, b and c', with their subjects kept."""
    *others, final = [*items] or [""]
    parts: list[str | Subject] = [part for other in others for part in (other, joiner)]
    return Message(*parts[:-1], last * bool(others), final)


def arguments(names: Iterable[str], last: str = "and") -> Message:
    """'a, b and c', of arguments."""
    return joined(map(Argument, names), last=f" {last} ")
