"""A cache for work whose arguments cannot serve as its key."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Result = TypeVar("Result")


class RecentResults(Generic[Result]):
    """The last few results of some work. They are shared, so nobody may change one."""

    def __init__(self, most: int = 2) -> None:
        self._most, self._lock = most, threading.Lock()
        self._kept: dict[Hashable, Result] = {}

    def of(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """`key` must hold all that `work` depends on."""
        result = self._kept.get(key)
        if result is None:
            result = work()
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = result
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]
        return result
