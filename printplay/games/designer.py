"""Designing a game in forms and on its board: all that the studio knows of a game's file."""

from __future__ import annotations

import pickle
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NoReturn, Protocol

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.resources import DEFAULT_THEME

KeyPath = tuple[str, ...]  # in the file; an item of a list is named by its number
Arguments = Mapping[str, Any]


class GoneError(InputError):
    """What was typed is for a field that the game no longer has."""


@lru_cache(maxsize=4)
def _pickled_data(text: str) -> bytes:
    return pickle.dumps(tomllib.loads(text))


def _no_files(*_: object) -> NoReturn:
    raise InputError("this game's files cannot be changed here.")


@dataclass(frozen=True, eq=False)
class GameText:
    """A game's file as it now is. `read` gives the board of a text in the same folder.

    `write` puts a file in the folder, and `draft` does so only until the job ends. `uploaded` came
    with the command. What is added to `told` is shown to the user.
    """

    text: str
    folder: Path
    read: Callable[[str], Board]
    write: Callable[[str, bytes], None] = _no_files
    draft: Callable[[str, str | bytes], Path] = _no_files
    uploaded: Mapping[str, bytes] = field(default_factory=dict)
    told: list[str] = field(default_factory=list)
    theme: Callable[[], str | Path] = lambda: DEFAULT_THEME
    language: str = ""

    @cached_property
    def board(self) -> Board:
        return self.read(self.text)

    def data(self) -> dict[str, Any]:
        """A new copy each time, which may be changed."""
        data: dict[str, Any] = pickle.loads(_pickled_data(self.text))
        return data


@dataclass(frozen=True)
class Field:
    """One control. `parse` turns what was typed into the file's value, or None to remove the key.

    `kind` names the control, and `details` has whatever else a control of that kind needs.
    A field that is not simply one key has `change` instead, which gives the file's new text.
    """

    path: KeyPath
    label: str
    kind: str
    value: str | bool
    parse: Callable[[Any], object] = field(default=lambda typed: typed or None, repr=False)
    help: str = ""
    placeholder: str = ""
    choices: Sequence[tuple[str, str]] = ()
    details: Arguments = field(default_factory=dict)
    change: Callable[[Any], str] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Button:
    """It gives the designer a command. `asks` labels a box, for the argument `name`."""

    label: str
    icon: str
    command: str
    arguments: Arguments = field(default_factory=dict)
    asks: str = ""


@dataclass(frozen=True)
class Group:
    """Part of a form. One with a `summary` is shown folded, as in a list of kinds of space.

    Its `details` may give a `swatch` (a CSS colour), a `glyph` (an icon's name) and some `help`.
    """

    key: str
    title: str
    fields: Sequence[Field] = ()
    groups: Sequence[Group] = ()
    buttons: Sequence[Button] = ()
    summary: str | None = None
    details: Arguments = field(default_factory=dict)

    def all_fields(self) -> Iterator[Field]:
        yield from self.fields
        for group in self.groups:
            yield from group.all_fields()


class Designer(Protocol):
    """Each change gives the file's new text, with its comments. A module can be a designer."""

    def empty_game(self) -> str:
        """The text of a game with only a plain track, which passes its check."""

    def form(self, game: GameText, topic: str) -> Group:
        """The controls for one part of the game, such as its rules."""

    def with_value(self, game: GameText, path: KeyPath, typed: object) -> str:
        """After typing into one of the forms' fields."""

    def after(self, game: GameText, command: str, arguments: Arguments) -> str:
        """After a button, or a gesture on the board."""

    def with_board(self, game: GameText, board: Board) -> str:
        """The text of a changed copy of the game's board."""

    def topic_of(self, path: KeyPath) -> str:
        """The topic whose form has that field."""

    def worded(self, message: str, text: str) -> str:
        """A fault or a warning about that text, in the terms of the forms."""

    def answer(self, game: GameText, question: str, arguments: Arguments) -> object:
        """Whatever else a control must ask, such as how an effect could go on."""
