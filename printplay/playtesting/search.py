"""The search for a board that plays as ordered.

It moves along the game's length presets towards the wanted length, with a new seed at each step.
For a fair board it gathers several of that length, and `fairness.py` chooses among them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import mean
from typing import TYPE_CHECKING

from printplay.board.head_start import head_start_of, with_head_start
from printplay.board.layout_file import MAX_SEED
from printplay.board.model import Board
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, Message
from printplay.core.floats import slope
from printplay.core.messages import counted
from printplay.engine.bots import DEFAULT_BOT
from printplay.engine.estimates import sums
from printplay.engine.simulate import SimulationConfig
from printplay.games.game import Game
from printplay.games.generating import new_boards, playable_board
from printplay.games.sizing import NoRoomError
from printplay.playtesting.candidates import Candidate, Target
from printplay.playtesting.fairness import Fairness, Finalist
from printplay.playtesting.length_presets import LengthPresets
from printplay.playtesting.order import Order
from printplay.playtesting.samples import CHOOSING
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
        self._game, self._executor = game, executor
        self._seed, self._board_size = seed, board_size
        self._players = order.players or game.usual_players
        self._target = Target(order, self._players, turn_time(game, order.seconds_per_turn))
        self._lengths = LengthPresets(game, options, may_vary=self._target.length is not None)
        self._fairness = Fairness(self._players, executor) if order.fair else None
        self._tried: list[Candidate] = []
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
            note = self._target.description(self._fairness.tally(sample))
            note += " " + self._fairness.description(sample)
        else:
            # The games that chose a board are biased in its favour, so new ones describe it.
            (chosen,), played = found, found[0].tally.games
            games = min(played, max(_FIRST_GAMES, chosen.games_worth(_MEASURING)))
            fresh = Candidate(chosen.simulator, chosen.preset, self._target)
            self._play(fresh, range(played, played + games))
            board, note = chosen.simulator.board, self._target.description(fresh.tally)
        if not board.notes:  # a draft
            preset = next(c.preset for c in found if c.simulator.board.seed == board.seed)
            (whole,) = new_boards(self._game, 1, board.seed or 0, preset, self._board_size)
            board = with_head_start(whole, head_start_of(board.graph))
        return replace(board, notes=(*board.notes, note))

    def _finalist(self, candidate: Candidate) -> Finalist:
        """A head start shortens the game, so only those are kept that leave it long enough."""
        plans = candidate.plans
        if self._target.length:
            rounds = self._target.rounds_in(candidate.tally).mean
            slack = max(0, _PASSABLE - candidate.worst_error) * rounds
            plans = [plan for plan in plans if abs(plan.saved - plans[0].saved) <= slack]
        return Finalist(candidate.simulator.board, plans, candidate.tally)

    def _find_candidates(self) -> list[Candidate]:
        """Boards of the wanted length: one, or several if the fairest is to be chosen."""
        pacing, found, wanted = self._game.pacing, list[Candidate](), 1
        while len(found) < wanted and len(self._tried) < pacing.max_boards:
            is_impatient = self._has_spent(_PATIENCE) or len(self._tried) >= pacing.max_boards / 3
            if (found and is_impatient) or self._has_spent(_FINDING):
                break
            if not (candidate := self._new_candidate(self._next_preset())):
                continue
            while self._is_undecided(candidate) and not self._has_spent(
                _PATIENCE if found else _FINDING
            ):
                self._play_more(candidate)
            if candidate.worst_error <= _GOOD:
                if self._fairness and not found:
                    wanted = self._fairness.boards_wanted(candidate.simulator, candidate.tally)
                found.append(candidate)
            elif not found and (passable := self._passable()):
                return [passable]
            elif not found and len(self._tried) >= pacing.max_boards / 3 and self._is_hopeless():
                break
        if found:
            return found
        for candidate in sorted(self._tried, key=lambda c: c.error)[:3]:
            if candidate.error < 0.1:
                self._refine(candidate, _FINEST_MARGIN * 2, _PASSABLE)
            if candidate.worst_error <= _PASSABLE:
                return [candidate]
        raise self._out_of_reach()

    def _has_spent(self, share: float) -> bool:
        return self._turns >= share * self._game.pacing.max_turns

    def _passable(self) -> Candidate | None:
        """The nearest board, if it will do and the search has run out of patience."""
        if not self._has_spent(_PATIENCE):
            return None
        nearest = min(self._tried, key=lambda c: c.worst_error)
        return nearest if nearest.worst_error <= _PASSABLE else None

    def _next_preset(self) -> Mapping[str, object]:
        """Step from the last preset towards the length, along the slope of the recent boards."""
        presets = self._lengths.presets
        last = len(presets) - 1
        points = [
            (presets.index(c.preset), c.length) for c in self._tried[-12:] if c.preset in presets
        ]
        if not points or not last or not self._target.length:
            return presets[last // 3]
        index = points[-1][0]
        shortfall = self._target.length - mean(length for other, length in points if other == index)
        rise = slope(points)
        step = shortfall / rise if rise > 0 else shortfall / self._target.length * last / 2
        return presets[min(last, max(0, index + round(step)))]

    def _new_candidate(self, preset: Mapping[str, object]) -> Candidate | None:
        """None if the preset clashes with the user's options, list or board size. It is dropped."""
        boards = self._boards(preset)
        try:
            if self._fairness:
                simulator, plans = self._fairness.first_try(boards, self._target.rough_rounds)
            else:
                simulator, plans = Simulator(next(boards), None, self._executor), []
        except (InputError, UnmetError) as error:
            self._lengths.drop(preset, isinstance(error, NoRoomError))
            if not self._lengths.presets:
                raise
            return None
        self._lengths.confirm(preset)
        self._tried.append(Candidate(simulator, preset, self._target, plans))
        self._play_more(self._tried[-1])
        return self._tried[-1]

    def _boards(self, preset: Mapping[str, object]) -> Iterator[Board]:
        while True:
            seed, self._seed = self._seed, (self._seed + 1) % (MAX_SEED + 1)
            yield playable_board(self._game, seed, preset, self._board_size)

    def _play(self, candidate: Candidate, numbers: range) -> None:
        config = SimulationConfig(
            [DEFAULT_BOT] * self._players, candidate.simulator.board.seed or 0
        )
        # Numbered from far above a playtest's, so that no playtest replays the search's games.
        apart = range(CHOOSING + numbers.start, CHOOSING + numbers.stop)
        tally, pacing = candidate.simulator.play(config, apart, detailed=False), self._game.pacing
        candidate.tally.add(tally)
        self._turns += sums(tally.turns)[0]
        self._progress(
            min(0.99, (self._turns / pacing.max_turns + len(self._tried) / pacing.max_boards) / 2)
        )

    def _play_more(self, candidate: Candidate) -> None:
        """Double its games, but in steps small enough that the search can stop in time."""
        played = candidate.tally.games
        more = min(played, candidate.games_worth(_PATIENCE / 3)) if played else _FIRST_GAMES
        self._play(candidate, range(played, played + more))

    def _refine(self, candidate: Candidate, margin: float, enough: float = 0) -> None:
        """Play until its length is known to that margin, or its worst error is small enough."""
        while (length := candidate.measured).margin > margin * length.mean:
            if candidate.worst_error <= enough or self._has_spent(1):
                return
            self._play_more(candidate)

    def _is_undecided(self, candidate: Candidate) -> bool:
        margin = candidate.margin
        could_be_good = candidate.error - margin / 2 < _GOOD - _FINEST_MARGIN
        enough = _PASSABLE if self._has_spent(_PATIENCE) else _GOOD
        return could_be_good and candidate.worst_error > enough and margin > _FINEST_MARGIN

    def _is_hopeless(self) -> bool:
        is_at_an_end = self._tried[-1].preset in (
            self._lengths.presets[0],
            self._lengths.presets[-1],
        )
        return is_at_an_end and min(c.error for c in self._tried) > _HOPELESS

    def _out_of_reach(self) -> UnmetError:
        # The lengths of neighbouring presets overlap, so the last two at each end are tried.
        for end, boards in ((0, 2), (1, 1), (-1, 2), (-2, 2)):
            while True:
                preset = self._lengths.presets[end % len(self._lengths.presets)]
                if sum(candidate.preset == preset for candidate in self._tried) >= boards:
                    break
                self._new_candidate(preset)
        ranked = sorted(self._tried, key=lambda candidate: candidate.length)
        low, high = self._extreme_length(ranked, min), self._extreme_length(ranked[::-1], max)
        unit = "minutes" if self._target.order.minutes else "rounds"
        fix = Message("Ask for a length in that range", self._game.pacing.advice, ".")
        if low <= (self._target.length or 0) <= high:
            nearest = min(self._tried, key=lambda c: c.error).length
            fix = Message(
                f"The nearest takes about {nearest:.3g}. Ask for that, or try another ",
                Argument("seed"),
                ".",
            )
        return UnmetError(
            f"found no {self._game.board_noun} of {self._game.title} that takes "
            f"{self._target.length:g} {unit} for {counted(self._players, 'player')}. With these "
            f"options, those found take about {low:.3g} to {high:.3g} {unit}. " + fix
        )

    def _extreme_length(
        self, ranked: Sequence[Candidate], extreme: Callable[[list[float]], float]
    ) -> float:
        """The extreme length of the first few boards, measured closely, less any one outlier."""
        few = ranked[: 1 + len(ranked) // 40]
        for candidate in few:
            self._refine(candidate, 2 * _FINEST_MARGIN)
        lengths = [candidate.length for candidate in few]
        if len(lengths) > 2:
            lengths.remove(extreme(lengths))
        return round(extreme(lengths), 1 if extreme(lengths) < 20 else 0)
