"""Choosing a size for a new board, and finding one that would do when the asked one will not."""

from collections.abc import Callable
from typing import TypeVar

from printplay.board.surface import scaled_size, too_small
from printplay.core.paper import LONGEST_SIDE
from printplay.scene.geometry import Size

Plan = TypeVar("Plan")

_GROWTH = 1.05


def fit_board(what: str, lay: Callable[[Size], Plan | None], size: Size, usual: Size) -> Plan:
    """What `lay` makes at `size`. If it finds no room, the error names a size that it filled.

    `usual` is a size that is known to do, and gives the shape of those that are tried.
    """
    if plan := lay(size):
        return plan
    scale = min(1.0, (size.width * size.height / (usual.width * usual.height)) ** 0.5)
    while True:
        scale = max(0.3, scale * _GROWTH)
        # One step to spare, so that the size does for other seeds too.
        tried, enough = scaled_size(usual, scale), scaled_size(usual, scale * _GROWTH)
        if enough.width > LONGEST_SIDE or (lay(tried) and lay(enough)):
            raise too_small(what, size, enough)
