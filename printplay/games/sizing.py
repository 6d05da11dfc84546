"""Choosing a size for a new board, and finding one that would do when the asked one will not."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from printplay.board.surface import scaled_size, too_small
from printplay.core.errors import UnmetError
from printplay.core.feedback import Message
from printplay.core.paper import LONGEST_SIDE
from printplay.draw.geometry import Size

Plan = TypeVar("Plan")

_GROWTH = 1.05


class NoRoomError(UnmetError):
    """Finding a size that would do takes seconds, so it waits until the message is wanted."""

    def __init__(self, explain: Callable[[], UnmetError]) -> None:
        super().__init__()
        self._explain = cache(explain)

    @property
    def message(self) -> Message:
        return self._explain().message

    def __reduce__(self) -> tuple[type[UnmetError], tuple[str]]:
        return UnmetError, (self.message,)


def fit_board(what: str, lay: Callable[[Size], Plan | None], size: Size, usual: Size) -> Plan:
    """What `lay` makes at `size`. If it finds no room, the error names a size that it filled.

    `usual` is a size that is known to do, and gives the shape of those that are tried.
    """
    if plan := lay(size):
        return plan
    raise NoRoomError(lambda: too_small(what, size, _enough(lay, size, usual)))


def _enough(lay: Callable[[Size], object], size: Size, usual: Size) -> Size:
    scale = min(1.0, (size.width * size.height / (usual.width * usual.height)) ** 0.5)
    while True:
        scale = max(0.3, scale * _GROWTH)
        # One step to spare, so that the size does for other seeds too.
        tried, enough = scaled_size(usual, scale), scaled_size(usual, scale * _GROWTH)
        if scale <= 1 < scale * _GROWTH**2 and lay(usual):
            return usual
        if enough.width > LONGEST_SIDE or (lay(tried) and lay(enough)):
            return enough
