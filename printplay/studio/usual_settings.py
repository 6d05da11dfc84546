"""The user's usual printer settings, which the studio and the command share."""

from collections.abc import Iterator, Mapping
from contextvars import Context
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.settings import read_settings, save_settings


class UsualSettings(Mapping[str, str]):
    """Those in the settings file as it now is, since the command may change it at any time."""

    def __init__(self, file: Path) -> None:
        self._file = file

    def save(self, settings: Mapping[str, str]) -> None:
        save_settings(self._file, settings)

    def _read(self) -> dict[str, str]:
        try:
            # A job is confined to its project's files, and this one is the studio's own.
            return Context().run(read_settings, self._file)
        except InputError:
            return {}  # the command says what is wrong with it, and saving mends it

    def __getitem__(self, name: str) -> str:
        return self._read()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())
