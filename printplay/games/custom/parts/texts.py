"""Reads a part's texts, and checks their markup."""

from collections.abc import Mapping
from typing import Any

from printplay.core.toml_lines import KeyPath
from printplay.draw.text.markup_checks import MarkupChecker
from printplay.games.custom.parts.kind import Reading


class TextReader:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._checker = reading, MarkupChecker([reading.folder])

    def read(self, path: KeyPath, typed: object) -> str:
        """Words or a number, with the whole path of each own icon."""
        faults, notes = self._reading.faults, self._reading.notes
        if isinstance(typed, bool) or not isinstance(typed, str | int | float):
            faults.add(path, "must be text in quotes.")
            return ""
        text = str(typed).strip()
        for is_fault, message in self._checker.problems(text):
            if is_fault:
                faults.add(path, message)
            elif (note := f"In the part '{path[1]}', {message}") not in notes:
                notes.append(note)
        return self._checker.resolved(text)


def split_off(table: Mapping[str, Any], *names: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The table without those keys, and their values. They have more forms than a struct holds."""
    rest = {key: value for key, value in table.items() if key.lower() not in names}
    return rest, {key.lower(): value for key, value in table.items() if key not in rest}
