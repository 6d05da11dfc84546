"""Many games on one board, here or on an executor's workers."""

from __future__ import annotations

import secrets
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from printplay.board.model import Board, SpaceId
from printplay.core.options import require_number
from printplay.engine.engine import Engine
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.engine.tally import Tally
from printplay.games.game import Game
from printplay.games.registry import game_for

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# A callback that is given the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]

_BATCHES = 100
_SMALLEST_BATCH = 20
_IN_FLIGHT = 512  # batches

# A worker compiles a board once for all its batches. Only the latest is kept.
_compiled: dict[str, Engine[Any]] = {}


class Simulator:
    """A game depends only on its seed and number, so the workers cannot change the result."""

    def __init__(self, board: Board, variant: str | None, executor: Executor | None) -> None:
        self.board, self.game = board, game_for(board)
        self.game.require_playable()
        self.engine = self.game.engine(board, variant)
        self._variant, self._executor = variant, executor
        self._key = secrets.token_hex(8)

    def play(
        self,
        config: SimulationConfig,
        numbers: range,
        detailed: bool,
        progress: Progress | None = None,
    ) -> Tally:
        # Ctrl-C waits for a batch, so slow games (a small `pacing.max_turns`) get small ones.
        size = max(
            _SMALLEST_BATCH, min(len(numbers) // _BATCHES, self.game.pacing.max_turns // 4_000)
        )
        batches = (numbers[first : first + size] for first in range(0, len(numbers), size))
        total = Tally()

        def count(tally: Tally) -> None:
            total.add(tally)
            if progress:
                progress(total.games / len(numbers))

        if self._executor is None or len(numbers) <= size:
            for batch in batches:
                count(play_games(self.engine, config, batch, detailed))
            return total
        job = self._key, self.board, self._variant, config, detailed
        waiting = deque["Future[Tally]"]()
        try:
            for batch in batches:
                waiting.append(self._executor.submit(_play_batch, *job, batch))
                while waiting and (len(waiting) >= _IN_FLIGHT or waiting[0].done()):
                    count(waiting.popleft().result())
            while waiting:
                count(waiting.popleft().result())
        finally:  # after an error or Ctrl-C, leave the caller's executor free
            for future in waiting:
                future.cancel()
        return total

    def name_of(self, space: SpaceId) -> str:
        return self.game.space_name(self.board, space)


def _play_batch(
    key: str,
    board: Board,
    variant: str | None,
    config: SimulationConfig,
    detailed: bool,
    numbers: range,
) -> Tally:
    engine = _compiled.get(key)
    if engine is None:
        engine = game_for(board).engine(board, variant)
        _compiled.clear()
        _compiled[key] = engine
    return play_games(engine, config, numbers, detailed)


def turn_time(game: Game, seconds: float | None) -> float:
    """The seconds that a turn takes: the user's figure, or else the game's."""
    if seconds is None:
        return game.pacing.seconds_per_turn
    require_number("the seconds for a turn", seconds, 1, 3_600)
    return seconds
