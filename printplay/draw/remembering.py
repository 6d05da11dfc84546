"""Keeping the parts of a drawing that the next one will share, as after an edit of one space."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from printplay.core.i18n import current_language
from printplay.draw.text.typefaces import current_typefaces

Drawn = TypeVar("Drawn")


class Remembered(Generic[Drawn]):
    """The last few results of some drawing. They are shared, so nobody may change one."""

    def __init__(self, most: int = 2) -> None:
        self._most, self._lock = most, threading.Lock()
        self._kept: dict[Hashable, Drawn] = {}

    def of(self, key: Hashable, draw: Callable[[], Drawn]) -> Drawn:
        """`key` must hold all that `draw` depends on, but for the typefaces and the language."""
        key = key, current_typefaces(), current_language()
        drawn = self._kept.get(key)
        if drawn is None:
            drawn = draw()
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = drawn
            if len(self._kept) > self._most:
                del self._kept[next(iter(self._kept))]
        return drawn
