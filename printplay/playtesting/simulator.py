"""Many games on one board, here or on an executor's workers."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from printplay.board.model import Board, SpaceId
from printplay.core.options import require_number
from printplay.engine.engine import Engine
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.engine.tally import Tally
from printplay.games.game import Game
from printplay.games.head_starts import head_start_findings
from printplay.games.registry import game_for
from printplay.playtesting.workers import RemoteEngine, in_order

if TYPE_CHECKING:
    from concurrent.futures import Executor

# A callback that is given the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]

_BATCHES = 100
_SMALLEST_BATCH = 20


class Simulator:
    """A game depends only on its seed and number, so the workers cannot change the result."""

    def __init__(self, board: Board, variant: str | None, executor: Executor | None) -> None:
        game = game_for(board)
        self.board, self.game = board, game.for_options(game.variant_options.get(variant or "", {}))
        self.variant, self._executor = variant, executor
        self.remote = RemoteEngine(board, variant)

    @cached_property
    def engine(self) -> Engine[Any]:
        self.game.require_playable()
        return self.game.engine(self.board, self.variant)

    @property
    def largest_batch(self) -> int:
        """In games. Ctrl-C waits for a batch, so a slow game, with few `max_turns`, gets fewer."""
        return max(_SMALLEST_BATCH, self.game.pacing.max_turns // 4_000)

    def play(
        self,
        config: SimulationConfig,
        numbers: range,
        detailed: bool,
        progress: Progress | None = None,
    ) -> Tally:
        size = max(_SMALLEST_BATCH, min(len(numbers) // _BATCHES, self.largest_batch))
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
        calls = (partial(_play_games, self.remote, config, detailed, batch) for batch in batches)
        with closing(in_order(self._executor, calls)) as tallies:
            for tally in tallies:
                count(tally)
        return total

    def name_of(self, space: SpaceId) -> str:
        return self.game.space_name(self.board, space)

    def caveats(self, players: int) -> list[str]:
        """The rules that bots leave out, and whether so many players had the head start."""
        return [*self.game.not_simulated(self.board), *head_start_findings(self.board, players)]


def _play_games(
    remote: RemoteEngine, config: SimulationConfig, detailed: bool, numbers: range
) -> Tally:
    return play_games(remote.compiled(), config, numbers, detailed)


def turn_time(game: Game, seconds: float | None) -> float:
    """The seconds that a turn takes: the user's figure, or else the game's."""
    if seconds is None:
        return game.pacing.seconds_per_turn
    require_number("the seconds for a turn", seconds, 1, 3_600)
    return seconds
