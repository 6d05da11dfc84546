"""The search for a board that plays as ordered.

It moves along the game's length presets towards the wanted length, with a new seed at each step.
For a fair board it gathers several of that length, and `fairness.py` chooses among them.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import mean
from typing import TYPE_CHECKING

from printplay.board.head_start import head_start_of, with_head_start
from printplay.board.layout_file import MAX_SEED
from printplay.board.model import Board
from printplay.core.errors import UnmetError
from printplay.core.feedback import Argument, Message
from printplay.core.floats import slope
from printplay.core.messages import counted
from printplay.engine.bots import DEFAULT_BOT
from printplay.engine.estimates import Estimate, mean_of, sums
from printplay.engine.result import minutes_of, rounds_of
from printplay.engine.simulate import SimulationConfig
from printplay.engine.tally import Tally
from printplay.games.game import Game
from printplay.games.generating import new_boards, playable_board
from printplay.games.sizing import NoRoomError
from printplay.playtesting.fairness import Fairness, Finalist
from printplay.playtesting.head_starts import Plan
from printplay.playtesting.length_presets import LengthPresets
from printplay.playtesting.order import Order
from printplay.playtesting.simulator import Progress, Simulator, turn_time

if TYPE_CHECKING:
    from concurrent.futures import Executor

# How far from the ordered length the whole of a board's interval may lie. The promise is 10%.
_GOOD, _PASSABLE = 0.05, 0.085
_HOPELESS = 0.3  # the error at which a search at either end of the presets gives up
_FIRST_GAMES = 20
_FINEST_MARGIN = 0.015  # the margin at which more games would decide nothing
# Shares of `Pacing.max_turns`. Once the first is spent, a passable board will do, and no more are
# gathered. After the second no new board is tried, and the rest goes to the nearest.
_PATIENCE, _FINDING = 0.12, 0.65
_MEASURING = 0.1


@dataclass(eq=False)
class _Candidate:
    simulator: Simulator
    preset: Mapping[str, object]
    plans: Sequence[Plan] = ()  # the first is the head start that it is being played with
    tally: Tally = field(default_factory=Tally)


class Search:
    """Each call of `next_board` finds another board for the order, from the following seeds."""

    def __init__(
        self,
        game: Game,
        order: Order,
        seed: int,
        options: Mapping[str, object],
        board_size: str | None,
        executor: Executor | None,
    ) -> None:
        game.require_playable()
        self._game, self._order, self._executor = game, order, executor
        self._seed, self._board_size = seed, board_size
        self._players = order.players or game.usual_players
        self._seconds = turn_time(game, order.seconds_per_turn)
        self._target = order.rounds or order.minutes
        self._lengths = LengthPresets(game, options, may_vary=self._target is not None)
        self._fairness = Fairness(self._players, executor) if order.fair else None
        self._tried: list[_Candidate] = []
        self._turns = 0
        self._progress: Progress = lambda share: None

    def next_board(self, progress: Progress) -> Board:
        weight = 0.5 if self._fairness else 1
        self._tried, self._turns = [], 0
        self._progress = lambda share: progress(share * weight)
        found = self._find_candidates()
        if self._fairness:
            finalists = [self._finalist(candidate) for candidate in found]
            sample = self._fairness.fairest(finalists, lambda share: progress(0.5 + share * 0.49))
            board = sample.simulator.board
            note = self._description(self._fairness.tally(sample))
            note += f" {self._fairness.description(sample)}"
        else:
            # The games that chose a board are biased in its favour, so new ones describe it.
            (chosen,), played = found, found[0].tally.games
            games = min(played, max(_FIRST_GAMES, self._games_worth(chosen, _MEASURING)))
            fresh = _Candidate(chosen.simulator, chosen.preset)
            self._play(fresh, range(played, played + games))
            board, note = chosen.simulator.board, self._description(fresh.tally)
        if not board.notes:  # a draft
            preset = next(c.preset for c in found if c.simulator.board.seed == board.seed)
            (whole,) = new_boards(self._game, 1, board.seed or 0, preset, self._board_size)
            board = with_head_start(whole, head_start_of(board.graph))
        return replace(board, notes=(*board.notes, note))

    def _finalist(self, candidate: _Candidate) -> Finalist:
        """A head start shortens the game, so only those are kept that leave it long enough."""
        plans = candidate.plans
        if self._target:
            rounds = mean_of(*sums(rounds_of(candidate.tally, self._players))).mean
            slack = max(0, _PASSABLE - self._worst_error(candidate)) * rounds
            plans = [plan for plan in plans if abs(plan.saved - plans[0].saved) <= slack]
        return Finalist(candidate.simulator.board, plans, candidate.tally)

    def _find_candidates(self) -> list[_Candidate]:
        """Boards of the wanted length: one, or several if the fairest is to be chosen."""
        pacing, found, wanted = self._game.pacing, list[_Candidate](), 1
        while len(found) < wanted and len(self._tried) < pacing.max_boards:
            is_weary = self._has_spent(_PATIENCE) or len(self._tried) >= pacing.max_boards / 3
            if (found and is_weary) or self._has_spent(_FINDING):
                break
            if not (candidate := self._new_candidate(self._next_preset())):
                continue
            while self._is_undecided(candidate) and not self._has_spent(
                _PATIENCE if found else _FINDING
            ):
                self._play_more(candidate)
            if self._worst_error(candidate) <= _GOOD:
                if self._fairness and not found:
                    wanted = self._fairness.boards_wanted(candidate.simulator, candidate.tally)
                found.append(candidate)
            elif not found and (passable := self._passable()):
                return [passable]
            elif not found and len(self._tried) >= pacing.max_boards / 3 and self._is_hopeless():
                break
        if found:
            return found
        for candidate in sorted(self._tried, key=self._error)[:3]:
            if self._error(candidate) < 0.1:
                self._refine(candidate, _FINEST_MARGIN * 2, _PASSABLE)
            if self._worst_error(candidate) <= _PASSABLE:
                return [candidate]
        raise self._out_of_reach()

    def _has_spent(self, share: float) -> bool:
        return self._turns >= share * self._game.pacing.max_turns

    def _passable(self) -> _Candidate | None:
        """The nearest board, if it will do and the search has run out of patience."""
        if not self._has_spent(_PATIENCE):
            return None
        nearest = min(self._tried, key=self._worst_error)
        return nearest if self._worst_error(nearest) <= _PASSABLE else None

    def _next_preset(self) -> Mapping[str, object]:
        """Step from the last preset towards the length, along the slope of the recent boards."""
        presets = self._lengths.presets
        last = len(presets) - 1
        points = [
            (presets.index(c.preset), self._length(c).mean)
            for c in self._tried[-12:]
            if c.preset in presets
        ]
        if not points or not last or not self._target:
            return presets[last // 3]
        index = points[-1][0]
        shortfall = self._target - mean(length for other, length in points if other == index)
        rise = slope(points)
        step = shortfall / rise if rise > 0 else shortfall / self._target * last / 2
        return presets[min(last, max(0, index + round(step)))]

    def _new_candidate(self, preset: Mapping[str, object]) -> _Candidate | None:
        """None if the preset clashes with the user's options or board size. It is then dropped."""
        seed, self._seed = self._seed, (self._seed + 1) % (MAX_SEED + 1)
        try:
            board = playable_board(self._game, seed, preset, self._board_size)
        except UnmetError as error:
            self._lengths.drop(preset, isinstance(error, NoRoomError))
            if not self._lengths.presets:
                raise
            return None
        self._lengths.confirm(preset)
        if self._fairness:
            simulator, plans = self._fairness.first_try(board)
        else:
            simulator, plans = Simulator(board, None, self._executor), []
        self._tried.append(_Candidate(simulator, preset, plans))
        self._play_more(self._tried[-1])
        return self._tried[-1]

    def _play(self, candidate: _Candidate, numbers: range) -> None:
        config = SimulationConfig(
            [DEFAULT_BOT] * self._players, candidate.simulator.board.seed or 0
        )
        # Numbered from far above a playtest's, so that no playtest replays the search's games.
        apart = range(numbers.start + 2**31, numbers.stop + 2**31)
        tally, pacing = candidate.simulator.play(config, apart, detailed=False), self._game.pacing
        candidate.tally.add(tally)
        self._turns += sums(tally.turns)[0]
        self._progress(
            min(0.99, (self._turns / pacing.max_turns + len(self._tried) / pacing.max_boards) / 2)
        )

    def _play_more(self, candidate: _Candidate) -> None:
        """Double its games, but in steps small enough that the search can stop in time."""
        played = candidate.tally.games
        more = min(played, self._games_worth(candidate, _PATIENCE / 3)) if played else _FIRST_GAMES
        self._play(candidate, range(played, played + more))

    def _refine(self, candidate: _Candidate, margin: float, enough: float = 0) -> None:
        """Play until its length is known to that margin, or its worst error is small enough."""
        while (length := self._length(candidate)).margin > margin * length.mean:
            if self._worst_error(candidate) <= enough or self._has_spent(1):
                return
            self._play_more(candidate)

    def _games_worth(self, candidate: _Candidate, share: float) -> int:
        turns, _, games = sums(candidate.tally.turns)
        return math.ceil(share * self._game.pacing.max_turns * games / turns)

    def _length(self, candidate: _Candidate) -> Estimate:
        if self._order.minutes:
            return minutes_of(candidate.tally, self._seconds)
        return mean_of(*sums(rounds_of(candidate.tally, self._players)))

    def _error(self, candidate: _Candidate) -> float:
        return abs(self._length(candidate).mean / self._target - 1) if self._target else 0

    def _margin(self, candidate: _Candidate) -> float:
        return self._length(candidate).margin / self._target if self._target else 0

    def _worst_error(self, candidate: _Candidate) -> float:
        """The largest likely error in the board's true length, as a share of the wanted length."""
        return self._error(candidate) + self._margin(candidate)

    def _is_undecided(self, candidate: _Candidate) -> bool:
        margin = self._margin(candidate)
        could_be_good = self._error(candidate) - margin / 2 < _GOOD - _FINEST_MARGIN
        enough = _PASSABLE if self._has_spent(_PATIENCE) else _GOOD
        return could_be_good and self._worst_error(candidate) > enough and margin > _FINEST_MARGIN

    def _is_hopeless(self) -> bool:
        is_at_an_end = self._tried[-1].preset in (
            self._lengths.presets[0],
            self._lengths.presets[-1],
        )
        return is_at_an_end and min(map(self._error, self._tried)) > _HOPELESS

    def _out_of_reach(self) -> UnmetError:
        # The lengths of neighbouring presets overlap, so the last two at each end are tried.
        for end, boards in ((0, 2), (1, 1), (-1, 2), (-2, 2)):
            while True:
                preset = self._lengths.presets[end % len(self._lengths.presets)]
                if sum(candidate.preset == preset for candidate in self._tried) >= boards:
                    break
                self._new_candidate(preset)
        ranked = sorted(self._tried, key=lambda candidate: self._length(candidate).mean)
        low, high = self._extreme_length(ranked, min), self._extreme_length(ranked[::-1], max)
        unit = "minutes" if self._order.minutes else "rounds"
        fix = Message("Ask for a length in that range", self._game.pacing.advice, ".")
        if low <= (self._target or 0) <= high:
            nearest = self._length(min(self._tried, key=self._error)).mean
            fix = Message(
                f"The nearest takes about {nearest:.3g}. Ask for that, or try another ",
                Argument("seed"),
                ".",
            )
        return UnmetError(
            f"found no board of {self._game.title} that takes {self._target:g} {unit} for "
            f"{counted(self._players, 'player')}. With these options, those found take about "
            f"{low:.3g} to {high:.3g} {unit}. " + fix
        )

    def _extreme_length(
        self, ranked: Sequence[_Candidate], extreme: Callable[[list[float]], float]
    ) -> float:
        """The extreme length of the first few boards, measured closely, less any one outlier."""
        few = ranked[: 1 + len(ranked) // 40]
        for candidate in few:
            self._refine(candidate, 2 * _FINEST_MARGIN)
        lengths = [self._length(candidate).mean for candidate in few]
        if len(lengths) > 2:
            lengths.remove(extreme(lengths))
        return round(extreme(lengths), 1 if extreme(lengths) < 20 else 0)

    def _description(self, tally: Tally) -> str:
        rounds, time = (
            mean_of(*sums(rounds_of(tally, self._players))),
            minutes_of(tally, self._seconds),
        )
        return (
            f"Made to order for {counted(self._players, 'player')}. "
            f"In {counted(tally.games, 'game')}, "
            f"bots took {rounds.mean:.1f} ± {max(0.1, rounds.margin):.1f} rounds: an estimated "
            f"{max(1, time.mean):.0f} minutes, at {self._seconds:g} seconds a turn."
        )
