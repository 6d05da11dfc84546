"""A seed gives one board, and one playtest, on every version of Python."""

import builtins
import sys

import pytest
from game_lists import PLAYED_GAMES

import printplay
from printplay.core.floats import float_sum, slope


def test_floats_are_added_from_left_to_right():
    assert float_sum([0.1, 0.2, 0.3]) == (0.1 + 0.2) + 0.3 != 0.6
    assert float_sum([1e16, 1.0, -1e16]) == 0


def test_the_slope_of_least_squares():
    assert slope([(0, 1), (1, 2), (2, 7)]) == 3
    assert slope([(4, 1), (4, 2)]) == 0


@pytest.mark.parametrize("game", [game.name for game in printplay.list_games()])
def test_no_board_or_bot_depends_on_how_python_sums_floats(game, monkeypatch):
    usual, callers = sum, set()

    def watched(numbers, start=0):
        total, frame = usual(numbers, start), sys._getframe(1)
        if isinstance(total, float) and frame.f_globals["__name__"].startswith("printplay"):
            callers.add((frame.f_globals["__name__"], frame.f_lineno))
        return total

    monkeypatch.setattr(builtins, "sum", watched)
    board = printplay.generate(game, seed=7)
    if game in PLAYED_GAMES:
        printplay.playtest(board, games=3, seed=1)
    assert not callers, "Use core.floats.float_sum."
