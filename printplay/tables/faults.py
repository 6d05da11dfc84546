"""Reports all of a list's faults, or all its warnings, at once and grouped by message."""

from collections.abc import Iterable, Iterator

from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.core.messages import counted, number_ranges, quoted
from printplay.tables import Fault

_WARNINGS_SHOWN = 5  # for each column


class ListError(InputError):
    """A card list has faults. `faults` holds each as a row, a column and a message."""

    def __init__(self, label: str, faults: Iterable[Fault], made: str = "cards") -> None:
        self.label, self.faults = label, tuple(sorted(dict.fromkeys(faults), key=lambda f: f.row))
        self._made = made
        super().__init__(label, self.faults, made)

    @property
    def message(self) -> Message:
        lines = ("\n  " + _line(rows, *what) for what, rows in _grouped(self.faults).items())
        faults = counted(len(self.faults), "fault")
        return Message(f"{self.label} has {faults}, so no {self._made} were made:", *lines)


class ListErrors(ListError):
    """Several lists have faults. `errors` has the ListError of each."""

    def __init__(self, errors: Iterable[ListError]) -> None:
        self.errors = tuple(errors)
        super().__init__(self.errors[0].label, (f for each in self.errors for f in each.faults))
        self.args = (self.errors,)

    @property
    def message(self) -> Message:
        first, *rest = (each.message for each in self.errors)
        return Message(first, *("\n" + message for message in rest))


def warning_lines(warnings: Iterable[Fault]) -> Iterator[str]:
    """Yield a line for each warning. After a column's first few, the rest are only counted."""
    by_column: dict[str, list[tuple[str, list[int]]]] = {}
    for (column, message), rows in _grouped(dict.fromkeys(warnings)).items():
        by_column.setdefault(column, []).append((message, rows))
    for column, entries in by_column.items():
        shown = entries if len(entries) <= _WARNINGS_SHOWN + 1 else entries[:_WARNINGS_SHOWN]
        yield from (_line(rows, column, message) for message, rows in shown)
        if rest := [row for _, rows in entries[len(shown) :] for row in rows]:
            yield _line(rest, column, f"{len(rest):,} more warnings like those above.")


def _grouped(faults: Iterable[Fault]) -> dict[tuple[str, str], list[int]]:
    groups: dict[tuple[str, str], list[int]] = {}
    for row, column, message in faults:
        groups.setdefault((column, message), []).append(row)
    return groups


def _line(rows: list[int], column: str, message: str) -> str:
    # A few rows are each named in full, so that a search for "row 7" finds its fault.
    few = ", ".join(f"row {row}" for row in sorted(set(rows)))
    where = few if len(set(rows)) <= 4 else f"rows {number_ranges(rows)}"
    if column:
        where += f", {column}" if column.startswith("column ") else f", column {quoted(column)}"
    return f"{where}: " + message
