"""Holds finished files in a temporary file until all can be written, to save memory."""

import os
import tempfile
import weakref
from collections.abc import Iterable, Iterator, Mapping

from printplay.core.errors import InputError

_IN_MEMORY = 16_000_000  # bytes; a usual kit never touches the disk


class Spool(Mapping[str, bytes]):
    """A mapping from file name to contents, which spills to disk when it grows large."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._extents: dict[str, tuple[int, int]] = {}
        self.add(files.items())

    def add(self, files: Iterable[tuple[str, bytes]]) -> None:
        for name, content in files:
            try:
                self._extents[name] = self._file.seek(0, os.SEEK_END), len(content)
                if self._file.tell() + len(content) > _IN_MEMORY:
                    self._file.rollover()  # before writing, or a large file is in memory twice
                self._file.write(content)
                self._file.flush()
            except OSError as error:
                raise InputError(
                    f"the temporary folder cannot take {name} ({error.strerror}). Make room "
                    "there, or set TMPDIR to another folder."
                ) from None

    def __getitem__(self, name: str) -> bytes:
        start, length = self._extents[name]
        self._file.seek(start)
        return self._file.read(length)

    def __iter__(self) -> Iterator[str]:
        return iter(self._extents)

    def __len__(self) -> int:
        return len(self._extents)
