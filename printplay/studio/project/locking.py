"""A lock that keeps out other threads, and other studios that share the projects folder."""

import threading
from pathlib import Path

from filelock import FileLock, Timeout

from printplay.core.errors import InputError

_LONGEST_WAIT = 60  # seconds


class SharedLock:
    """Its holder may take it again. The system lets go of it if the studio is killed."""

    def __init__(self, file: Path) -> None:
        self._path = file
        self._threads = threading.RLock()
        self._studios = FileLock(file, timeout=_LONGEST_WAIT)

    def __enter__(self) -> None:
        self._threads.acquire()
        try:
            self._studios.acquire()
        except OSError as error:
            self._threads.release()
            if isinstance(error, Timeout):
                raise InputError("another studio is busy with this project. Stop it.") from None
            raise InputError(
                f"projects cannot be kept in {self._path.parent.parent} ({error.strerror}). "
                "Make room there, or allow it to be written to."
            ) from None

    def __exit__(self, *_: object) -> None:
        try:
            self._studios.release()
        finally:
            self._threads.release()
