"""The games that have been played on each of several boards, and playing more of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from printplay.engine.bots import DEFAULT_BOT
from printplay.engine.engine import Engine
from printplay.engine.estimates import sums
from printplay.engine.independent import RaceOdds, race_odds
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.engine.tally import Tally
from printplay.playtesting.simulator import Progress, Simulator
from printplay.playtesting.workers import RemoteEngine, in_order

if TYPE_CHECKING:
    from concurrent.futures import Executor

# The first game's number for each use, so that no game serves twice, nor is one of a playtest's.
CHOOSING, REPORTING = 2**31, 3 * 2**30

_LEADS_COST = 2  # counting leads makes a game about so many times slower


class Seating(NamedTuple):
    """The bot in each seat, and whether the lead is followed."""

    bots: tuple[str, ...]
    leads: bool = False


def sensible_seating(players: int, leads: bool = False) -> Seating:
    return Seating((DEFAULT_BOT,) * players, leads)


@dataclass(eq=False)
class Sample:
    """A board's games so far, by seating. They are numbered from `first_number`."""

    simulator: Simulator
    players: int
    seed: int
    first_number: int = REPORTING
    tallies: defaultdict[Seating, Tally] = field(default_factory=lambda: defaultdict(Tally))

    def fresh(self) -> Sample:
        """An empty sample of the same board, whose games had no part in choosing it."""
        return Sample(self.simulator, self.players, self.seed, REPORTING)

    @cached_property
    def odds(self) -> RaceOdds | None:
        """The exact figures, if the game has them."""
        turns = self.simulator.engine.finishing_turns(self.players)
        return race_odds(turns) if turns else None

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())

    @property
    def unfinished(self) -> int:
        return self.games - sum(tally.wins.total() for tally in self.tallies.values())

    @property
    def effort(self) -> float:
        """What its games have cost, in searches to order, which each take a few seconds."""
        turns = sum(
            sums(tally.turns)[0] * (_LEADS_COST if seating.leads else 1)
            for seating, tally in self.tallies.items()
        )
        simulator = self.simulator
        return turns / simulator.game.pacing.max_turns / simulator.engine.batch_speedup


class _Batch(NamedTuple):
    sample: Sample
    seating: Seating
    numbers: range

    @property
    def config(self) -> SimulationConfig:
        return SimulationConfig(self.seating.bots, self.sample.seed)


def play_up_to(
    samples: Iterable[Sample],
    seatings: Sequence[Seating],
    games: int,
    executor: Executor | None,
    progress: Progress | None = None,
) -> None:
    """Play until each sample has that many games in each seating. Workers change no result."""
    batches = [b for sample in samples for b in _batches(sample, seatings, games)]
    if executor is None or len(batches) < 2:
        tallies = (
            _play(b.sample.simulator.engine, b.config, b.numbers, b.seating.leads) for b in batches
        )
    else:
        calls = (
            partial(_play_remotely, b.sample.simulator.remote, b.config, b.numbers, b.seating.leads)
            for b in batches
        )
        tallies = in_order(executor, calls)
    with closing(tallies):
        for done, (batch, tally) in enumerate(zip(batches, tallies, strict=True), 1):
            batch.sample.tallies[batch.seating].add(tally)
            if progress:
                progress(done / len(batches))


def _batches(sample: Sample, seatings: Sequence[Seating], games: int) -> Iterator[_Batch]:
    size = sample.simulator.largest_batch * sample.simulator.engine.batch_speedup
    for index, seating in enumerate(seatings):
        # Seatings share no numbers, so that their games can be pooled as independent ones.
        first, step = sample.first_number + index, len(seatings)
        numbers = range(first, first + games * step, step)[sample.tallies[seating].games :]
        for start in range(0, len(numbers), size):
            yield _Batch(sample, seating, numbers[start : start + size])


def _play(engine: Engine[Any], config: SimulationConfig, numbers: range, leads: bool) -> Tally:
    return engine.play_batch(config, numbers, leads) or play_games(engine, config, numbers, leads)


def _play_remotely(
    remote: RemoteEngine, config: SimulationConfig, numbers: range, leads: bool
) -> Tally:
    return _play(remote.compiled(), config, numbers, leads)
