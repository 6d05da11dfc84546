"""Laying out a new board at a given size, and suggesting a larger size if it does not fit."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from printplay.board.surface import scaled_size, too_small
from printplay.core.errors import UnmetError
from printplay.core.feedback import Message
from printplay.core.paper import LONGEST_SIDE
from printplay.draw.geometry import Size

Layout = TypeVar("Layout")

# The largest boards that take 1, 2, 4 and 9 sheets of either A4 or Letter, and then A0.
USUAL_SIZES = [Size(279, 210), Size(381, 286), Size(533, 388), Size(787, 566), Size(1189, 841)]
ALL_SIZES = [*USUAL_SIZES, Size(LONGEST_SIDE, LONGEST_SIDE)]  # ending with the largest allowed
_GROWTH = 1.05


class NoRoomError(UnmetError):
    """A board is too small. Finding a size to suggest takes seconds, so the message is lazy."""

    def __init__(self, explain: Callable[[], UnmetError]) -> None:
        super().__init__()
        self._explain = cache(explain)

    @property
    def message(self) -> Message:
        return self._explain().message

    def __reduce__(self) -> tuple[type[UnmetError], tuple[str]]:
        return UnmetError, (self.message,)


def fit_board(what: str, lay: Callable[[Size], Layout | None], size: Size, usual: Size) -> Layout:
    """The result of `lay(size)`. If that is None, the error suggests a size at which it succeeds.

    `usual` is a size that is known to fit. The sizes that are tried have its proportions.
    """
    if plan := lay(size):
        return plan
    raise NoRoomError(lambda: too_small(what, size, _size_that_fits(lay, size, usual)))


def _size_that_fits(lay: Callable[[Size], object], size: Size, usual: Size) -> Size:
    scale = min(1.0, (size.width * size.height / (usual.width * usual.height)) ** 0.5)
    while True:
        scale = max(0.3, scale * _GROWTH)
        # One step to spare, so that the size fits other seeds too.
        tried, enough = scaled_size(usual, scale), scaled_size(usual, scale * _GROWTH)
        if scale <= 1 < scale * _GROWTH**2 and lay(usual):
            return usual
        if enough.width > LONGEST_SIDE or (lay(tried) and lay(enough)):
            return enough
