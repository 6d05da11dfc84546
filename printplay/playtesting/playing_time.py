"""The playing times that a kit prints."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from printplay.board.model import Board
from printplay.core.i18n import ngettext
from printplay.engine.bots import DEFAULT_BOT
from printplay.engine.result import minutes_of
from printplay.engine.simulate import SimulationConfig
from printplay.engine.tally import Tally
from printplay.games.game import Game
from printplay.playtesting.simulator import Simulator

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Margins of error: for a rounded figure, for one in whole minutes or to order, and for comparisons.
_ROUNDED, _ROUGH, _FINE = 0.1, 0.08, 0.025
_SHARE_OF_A_SEARCH = 0.1  # after this share of a search's turns, a rough figure is accepted


class PlayingTimes:
    """Estimates boards' playing times by simulation, and remembers them.

    `is_rounded` says that they are wanted only as `words`, which need fewer games.
    """

    def __init__(
        self,
        game: Game,
        players: int | None,
        seconds: float,
        is_fine: bool,
        executor: Executor | None,
        is_rounded: bool = False,
    ) -> None:
        self._game, self._players, self._seconds = game, players, seconds
        self._is_fine, self._executor = is_fine, executor if is_fine else None
        self._is_rounded = is_rounded and not is_fine
        self._known: dict[tuple[int | str | None, int], float] = {}

    def minutes(self, board: Board, players: int | None = None) -> float:
        """The mean time, or 0 if bots cannot play the game.

        It is remembered by seed, since a user's words do not change play, unless they
        are the pieces.
        """
        if self._game.why_unplayable:
            return 0
        which = self._game.write(board) if self._game.is_from_a_list else board.seed
        key = which, players or self._players or self._game.usual_players
        if key not in self._known:
            self._known[key] = self._simulate(Simulator(board, None, self._executor), key[1])
        return self._known[key]

    def _simulate(self, simulator: Simulator, players: int) -> float:
        tally, config = Tally(), SimulationConfig([DEFAULT_BOT] * players, 0)
        while True:
            tally.add(
                simulator.play(config, range(tally.games, max(20, tally.games * 3 // 2)), False)
            )
            time = minutes_of(tally, self._seconds)
            turns = time.mean * 60 / self._seconds * tally.games
            is_cheap = turns < _SHARE_OF_A_SEARCH * self._game.pacing.max_turns
            allowed = (_FINE if self._is_fine and is_cheap else _ROUGH) * time.mean
            if self._is_rounded:
                allowed = max(_ROUNDED * time.mean, _step(time.mean) / 2)
            if time.margin <= allowed:
                return time.mean

    def words(self, boards: Sequence[Board]) -> str:
        """The range of times for the given number of players, or for the fewest and the most."""
        allowed, players = self._game.players, self._players
        counts = [players] if players else self._game.timed_players(boards[0])
        times = [_rounded(self.minutes(board, count)) for board in boards for count in counts]
        ends = sorted({min(times), max(times)})
        span = "–".join(map(str, ends))
        if players and len(allowed) > 1:
            return ngettext(
                "About {minutes} minute for {players} (estimate)",
                "About {minutes} minutes for {players} (estimate)",
                ends[-1],
                minutes=span,
                players=players,
            )
        return ngettext(
            "About {minutes} minute (estimate)",
            "About {minutes} minutes (estimate)",
            ends[-1],
            minutes=span,
        )


def _rounded(minutes: float) -> int:
    return max(1, _step(minutes) * round(minutes / _step(minutes)))


def _step(minutes: float) -> int:
    return 1 if minutes < 15 else 5
