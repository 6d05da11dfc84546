"""The artwork of a square or a wheel."""

from typing import TYPE_CHECKING

from printplay.games.custom.art.track import Track
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.loops import SQUARE, WHEEL
from printplay.games.custom.loops.square_cells import square_of
from printplay.games.custom.loops.wheel_cells import wheel_of

if TYPE_CHECKING:
    from printplay.games.custom.art.loops.base import LoopArt


def loop_art(track: Track, wording: Wording) -> "LoopArt | None":
    """None for any other board, and for one whose spaces do not lie in its shape."""
    graph, shape = track.board.graph, track.board.keys.shape
    if shape == SQUARE and (square := square_of(graph)):
        from printplay.games.custom.art.loops.square import SquareArt

        return SquareArt(track, wording, square)
    if shape == WHEEL and (wheel := wheel_of(graph)):
        from printplay.games.custom.art.loops.wheel import WheelArt

        return WheelArt(track, wording, wheel)
    return None
