"""Remembering work that reads a user's files, for a caller that can tell when those change."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from contextvars import ContextVar

from printplay.core.context import set_within
from printplay.core.recent_results import RecentResults, Result

_STAMP: ContextVar[Hashable] = ContextVar("files' stamp", default=None)


def files_stamped(stamp: Hashable) -> AbstractContextManager[None]:
    """`stamp` must differ whenever any file that may be read meanwhile does."""
    return set_within(_STAMP, stamp)


class UntilFilesChange(RecentResults[Result]):
    """Results whose keys need not hold what the files say. Without a stamp, none is kept."""

    def of(self, key: Hashable, work: Callable[[], Result]) -> Result:
        stamp = _STAMP.get()
        return work() if stamp is None else super().of((key, stamp), work)
