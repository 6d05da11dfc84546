"""Different boards that take about as long as each other."""

from collections.abc import Callable, Iterable

from printplay.board.model import Board
from printplay.games.game import Game
from printplay.playtesting.simulator import Progress

_ALIKE = 1.1  # the ratio of the longest game to the shortest that is close enough


def most_tried(game: Game, count: int) -> int:
    """How many boards to try, to find `count` alike. Slow games get fewer spares."""
    return count + min(3 * count + 4, game.pacing.max_boards * (1 + count // 15))


def alike_in_length(
    boards: Iterable[Board], count: int, length: Callable[[Board], float], progress: Progress
) -> list[Board]:
    """The `count` boards closest in length, shortest first. It stops once they are alike."""
    timed: list[tuple[float, Board]] = []
    closest = timed
    for board in boards:
        timed.append((length(board), board))
        timed.sort(key=lambda each: each[0])
        progress(min(0.99, len(timed) / (2 * count)))
        if runs := [timed[first : first + count] for first in range(len(timed) - count + 1)]:
            closest = min(runs, key=lambda run: run[-1][0] / run[0][0])
            if closest[-1][0] <= _ALIKE * closest[0][0]:
                break
    progress(1)
    return [board for _, board in closest]
