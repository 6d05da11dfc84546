"""Playing the sides of a comparison, and measuring how each differs from the first."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from printplay.engine.estimates import share_interval
from printplay.engine.result import rounds_of
from printplay.engine.tally import Tally
from printplay.playtesting.comparison import Compared, Side
from printplay.playtesting.differences import Reading, difference_interval
from printplay.playtesting.measures import MEASURES, Figure, Measure
from printplay.playtesting.samples import REPORTING, Sample, Seating, play_up_to, sensible_seating
from printplay.playtesting.simulator import Progress, Simulator

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_SIDES = 8

_NUMBERS_TO_A_SIDE = 2**30 // MAX_SIDES  # no two sides share a game, so they are independent
# For all the sides together: see `Sample.effort`. A slow game may spend more, to reach a minimum.
_EFFORT, _MOST_EFFORT, _WANTED_GAMES = 0.3, 1.0, 1_000
_TRIAL_GAMES = 20, 200  # these tell what a game costs, and count towards the figures
_SKILL, _FAIRNESS = MEASURES["skill"], MEASURES["fairness"]


def measured_sides(
    sides: Sequence[Side],
    seed: int,
    games: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> tuple[list[Side], int]:
    """The sides with their figures, and the games for each. Equal sides share their games."""
    firsts = [next(n for n, s in enumerate(sides) if is_same(s, side)) for side in sides]
    samples = {
        n: Sample(
            Simulator(sides[n].board, sides[n].variant, executor),
            sides[n].players,
            seed,
            REPORTING + n * _NUMBERS_TO_A_SIDE,
        )
        for n in firsts
    }
    playable = [s for s in samples.values() if not s.simulator.game.why_unplayable]
    games = (games or _affordable_games(playable, executor)) if playable else 0
    _play(playable, games, executor, progress)
    readings = {n: _readings(sample) for n, sample in samples.items()}
    pairs = [(n, name) for n in readings if n for name in _in_common(samples, readings, n)]
    noisy = sum(any(readings[side][name].figure.games for side in (0, n)) for n, name in pairs)
    measured = []
    for index, (side, n) in enumerate(zip(sides, firsts, strict=True)):
        common = _in_common(samples, readings, n) if index else []
        measures = {
            name: _compared(
                MEASURES[name], own, readings[0][name] if name in common else None, noisy
            )
            for name, own in readings[n].items()
        }
        measured.append(_with_games(replace(side, measures=measures), samples[n]))
    return measured, games


def is_same(one: Side, other: Side) -> bool:
    from networkx.utils import graphs_equal

    rules = {(side.board.game, side.players, side.variant) for side in (one, other)}
    return len(rules) == 1 and graphs_equal(one.board.graph, other.board.graph)


def _in_common(
    samples: dict[int, Sample], readings: dict[int, dict[str, Reading]], side: int
) -> list[str]:
    # A share of wins falls as players are added, whether or not skill matters less.
    unlike = [_SKILL.name] * (samples[side].players != samples[0].players)
    return [name for name in readings[side] if name in readings[0] and name not in unlike]


def _shared_seating(sample: Sample) -> Seating:
    """Its games serve every measure but skill."""
    return sensible_seating(sample.players, leads=sample.players > 1)


def _estimated(sample: Sample) -> list[Measure]:
    return [m for m in MEASURES.values() if not m.why_not(sample) and m.exact(sample) is None]


def _play(
    samples: Sequence[Sample], games: int, executor: Executor | None, progress: Progress | None
) -> None:
    runs = [(sample, [_shared_seating(sample)]) for sample in samples]
    runs += [(s, list(_SKILL.seatings(s.players))) for s in samples if _SKILL in _estimated(s)]
    for done, (sample, seatings) in enumerate(runs):

        def report(share: float, done: int = done) -> None:
            if progress:
                progress((done + share) / len(runs))

        play_up_to([sample], seatings, -(-games // len(seatings)), executor, report)
    if progress:
        progress(1)


def _affordable_games(samples: Sequence[Sample], executor: Executor | None) -> int:
    """A round number of games that takes a few seconds, and is the same on every machine."""
    enough = max((m.enough_games for s in samples for m in _estimated(s)), default=_WANTED_GAMES)
    for played in _TRIAL_GAMES:
        _play(samples, played, executor, None)
        effort = sum(sample.effort for sample in samples)
        rate = played / effort if effort else math.inf
        games = min(enough, max(_EFFORT * rate, min(_WANTED_GAMES, _MOST_EFFORT * rate)))
        if games < max(_TRIAL_GAMES):
            break
    step: int = 10 ** max(1, math.floor(math.log10(max(1, games))) - 1)
    return max(played, int(games) // step * step)


def _readings(sample: Sample) -> dict[str, Reading]:
    readings = {}
    for name, measure in MEASURES.items():
        if measure.why_not(sample):
            continue
        if measure is _SKILL or measure.exact(sample) is not None:
            readings[name] = Reading(measure.of(sample))
            continue
        tally = sample.tallies[_shared_seating(sample)]
        wins = [tally.wins[seat] for seat in range(sample.players)] * (measure is _FAIRNESS)
        readings[name] = Reading(measure.estimate([tally], sample.players), wins)
    return readings


def _compared(measure: Measure, own: Reading, base: Reading | None, comparisons: int) -> Compared:
    found: Figure = own.figure
    alone = Compared(found.value, found.ci, found.games)
    if base is None:
        return alone
    if base is own:
        return replace(alone, difference=0.0, difference_ci=(0.0, 0.0))
    difference = found.value - base.figure.value
    low, high = difference_interval(base, own, max(1, comparisons))
    is_visible = bool(round(difference * measure.scale, measure.places))
    return replace(
        alone,
        difference=difference,
        difference_ci=difference_interval(base, own),
        is_clear=is_visible and (low > 0 or high < 0),
    )


def _with_games(side: Side, sample: Sample) -> Side:
    tally = sample.tallies.get(_shared_seating(sample), Tally())
    if not tally.games:
        return side
    wins, finished = [tally.wins[seat] for seat in range(side.players)], tally.wins.total()
    shares = tuple(won / finished for won in wins) if finished else ()
    intervals = tuple(share_interval(won, finished) for won in wins) if finished else ()
    if sample.odds:
        shares = sample.odds.seat_wins
        intervals = tuple((share, share) for share in shares)
    return replace(
        side,
        games=sample.games,
        unfinished=sample.unfinished,
        seat_wins=shares,
        seat_wins_ci=intervals,
        lengths=dict(sorted(rounds_of(tally, side.players).items())),
    )
