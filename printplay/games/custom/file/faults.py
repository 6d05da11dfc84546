"""Collects the faults of a game's file and its lists, so that all are reported at once."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from printplay.board.limits import SchemaError
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, FileKey, Message, Subject
from printplay.core.messages import counted, quoted
from printplay.core.toml_lines import KeyPath, lines_of_keys
from printplay.core.tomlfile import TomlFile

MOST_FAULTS = 100  # after these, reading stops
_KEYS = ("board_size", "sheet", "encoding", "count_column")


class Faults:
    """`source` is None for a game that a program gave, whose faults have keys but no lines."""

    def __init__(self, source: TomlFile | None) -> None:
        self._source = source
        self._found: dict[tuple[KeyPath, str], None] = {}
        self._rows: dict[KeyPath, tuple[Path, int, Mapping[str, str]]] = {}
        self._typed_as: dict[KeyPath, KeyPath] = {}
        self._orders: dict[KeyPath, Sequence[int]] = {}
        self._texts: dict[KeyPath, Sequence[str]] = {}

    def __len__(self) -> int:
        return len(self._found)

    def add(self, path: KeyPath, message: str) -> None:
        if (order := self._orders.get(path[:3])) and path[3:] and isinstance(path[3], int):
            path = (*path[:3], order[path[3]], *path[4:])
        if path[:4] in self._rows:  # a cell has no quotes
            message = (
                message.replace(", not text in quotes", "") if "quotes" in message else message
            )
        self._found[path, Message(message).worded(as_a_key)] = None
        if len(self._found) >= MOST_FAULTS:
            self.raise_any()

    def note_row(self, card: KeyPath, file: Path, row: int, columns: Mapping[str, str]) -> None:
        """That card came from a row of a list. `columns` has the column of each of its fields."""
        self._rows[card] = file, row, columns

    def note_spelling(self, path: KeyPath, typed: KeyPath) -> None:
        """What is kept at `path` stands in the file at `typed`."""
        self._typed_as[path] = typed

    def note_order(self, cards: KeyPath, kept: Sequence[int]) -> None:
        """From now on, that deck's cards are counted among those that were kept."""
        self._orders[cards] = kept

    def note_lines(self, path: KeyPath, texts: Sequence[str]) -> None:
        """That key's items are these lines, which may stand within one text."""
        self._texts[path] = texts

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        """An error within is a fault at that key, or at its own if it has one."""
        try:
            yield
        except GameFileError:
            raise
        except (InputError, UnmetError) as error:
            key = error.key if isinstance(error, SchemaError) else ""
            self.add(tuple(key.split(".")) if key else path, error.message)

    def raise_any(self) -> None:
        if not self._found:
            return
        lines = self._lines(self._source.text) if self._source else {}
        placed = [(*self._place(path, lines), message) for path, message in self._found]
        placed.sort(key=lambda fault: fault[0])
        faults = [Message(place, message) for _, place, message in placed]
        if len(faults) == 1:
            raise GameFileError(faults[0])
        label = self._source.path if self._source else "The game"
        count = counted(len(faults), "fault") + " or more" * (len(faults) >= MOST_FAULTS)
        raise GameFileError(Message(f"{label} has {count}:", *("\n  " + f for f in faults)))

    def _lines(self, text: str) -> dict[KeyPath, int]:
        lines, typed = lines_of_keys(text), text.split("\n")
        for path, items in self._texts.items():
            if path not in lines or (*path, len(items) - 1) in lines:
                continue
            # The key's own line holds a row only after the quotes that open the text.
            opening = typed[lines[path] - 1].partition("=")[2].strip(" \t\r\"'\\")
            rest = enumerate([opening, *typed[lines[path] :]], lines[path])
            for index, item in enumerate(items):
                lines[*path, index] = next((n for n, t in rest if item.strip() in t), lines[path])
        return lines

    def _place(
        self, path: KeyPath, lines: Mapping[KeyPath, int]
    ) -> tuple[tuple[int, int], str | FileKey]:
        """A fault's rank in the report, and the words that lead it."""
        origin = self._rows.get(path[:4])
        for length in range(len(path), 0, -1):
            if typed := self._typed_as.get(path[:length]):
                path = (*typed, *path[length:])
        starts = (path[:length] for length in range(len(path), 0, -1))
        line = next((lines[start] for start in starts if start in lines), None)
        if origin:
            file, row, columns = origin
            name = columns.get(str(path[-1]), str(path[-1])) if path[4:] else ""
            column = f", column {quoted(name.removeprefix('column '))}" if name else ""
            return (line or 0, row), f"{file}, row {row}{column}: "
        key = "".join(f"[{p}]" if isinstance(p, int) else f".{quoted(p)[1:-1]}" for p in path)[1:]
        place = FileKey(self._source.path, key, line) if self._source else f"key '{key}': "
        return (line or 0, 0), place


class GameFileError(InputError):
    """The faults that were collected, each with its place."""


def as_a_key(subject: Subject) -> str | None:
    """A job's argument as the file's key of the same meaning."""
    if subject == Argument("header", False):
        return "the list a row of headers above it"
    if not isinstance(subject, Argument) or subject.name not in _KEYS:
        return None
    key = subject.name.replace("_", "-")
    value = str(subject.value).strip('"')  # a flag's value may be quoted for the shell
    return f"the key '{key}'" if subject.value is None else f'{key} = "{value}"'
