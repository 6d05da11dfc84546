"""The result of a playtest."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from printplay.engine.engine import Engine
from printplay.engine.estimates import (
    Estimate,
    Interval,
    deviation,
    mean_of,
    quantile,
    seat_gap,
    share_interval,
    sums,
)
from printplay.engine.events import Event, Landed, LostTurn, Used, Won
from printplay.engine.independent import race_odds
from printplay.engine.simulate import SimulationConfig
from printplay.engine.tally import Tally


@dataclass(frozen=True)
class Lengths(Estimate):
    """Game lengths in rounds, with a histogram in `counts`. Unfinished games count at the limit."""

    sd: float
    min: int
    p10: int
    median: int
    p90: int
    max: int
    counts: Mapping[int, int]


@dataclass(frozen=True)
class Playtest:
    """Shares run from 0 to 1, and are of all games, finished or not. Estimates are for one game."""

    players: int
    games: int
    bots: tuple[str, ...]
    seed: int
    max_rounds: int
    unfinished: int
    completion: float
    completion_ci: Interval
    seat_wins: tuple[float, ...]
    seat_wins_ci: tuple[Interval, ...]
    seat_gap: Estimate
    rounds: Lengths
    seconds_per_turn: float
    minutes: Estimate
    lead_changes: Estimate
    turns_lost: Estimate
    landings: Mapping[int | str, Estimate]
    uses: Mapping[str, Estimate]
    endings: Mapping[str, Estimate]
    exact: Mapping[str, float | None] | None
    findings: tuple[str, ...] = ()

    def as_dict(self) -> dict[str, Any]:
        """Every figure, as plain values for JSON."""
        return asdict(self)

    def _repr_html_(self) -> str:
        from printplay.core.html_table import html_table
        from printplay.engine import wording  # which imports this module

        seats = enumerate(zip(self.seat_wins, self.seat_wins_ci, strict=True), 1)
        rows = [
            *wording.figures(self),
            *((f"Player {seat} wins", wording.share(*won)) for seat, won in seats),
            ("Gap between seats", wording.share(self.seat_gap.mean, self.seat_gap.ci)),
        ]
        notes = *self.findings, wording.INTERVALS
        return html_table(("Figure", "Value"), rows, wording.sample(self, None), notes)


def rounds_of(tally: Tally, players: int) -> Counter[int]:
    """A histogram of the games' lengths in rounds. A round that has begun counts as whole."""
    if tally.is_simultaneous:
        return tally.turns
    rounds: Counter[int] = Counter()
    for turns, games in tally.turns.items():
        rounds[-(-turns // players)] += games
    return rounds


def minutes_of(tally: Tally, seconds_per_turn: float) -> Estimate:
    (total, squares, games), scale = sums(tally.turns), seconds_per_turn / 60
    return mean_of(total * scale, squares * scale * scale, games)


def _exact(engine: Engine[Any], players: int) -> Mapping[str, float | None] | None:
    if not (turns := engine.finishing_turns(players)):
        return engine.exact()
    odds = race_odds(turns)
    return {**(engine.exact() or {}), "rounds": odds.rounds, "seat_gap": round(odds.seat_gap, 8)}


def summary(
    tally: Tally,
    engine: Engine[Any],
    config: SimulationConfig,
    spaces: Iterable[int | str],
    seconds_per_turn: float,
) -> Playtest:
    """The figures that the tally gives, without the findings in words."""
    games, players, rounds = tally.games, config.players, rounds_of(tally, config.players)
    wins, mean = [tally.wins[seat] for seat in range(players)], mean_of(*sums(rounds))

    def each_game(event: type[Event], detail: Hashable = None) -> Estimate:
        return mean_of(tally.seen[event, detail], tally.squares[event, detail], games)

    def ending(count: int) -> Estimate:
        return Estimate(count / games, share_interval(count, games))

    unused = engine.out_of_play(players)
    return Playtest(
        players=players,
        games=games,
        bots=tuple(config.bots),
        seed=config.seed,
        max_rounds=config.round_limit,
        unfinished=games - sum(wins),
        completion=sum(wins) / games,
        completion_ci=share_interval(sum(wins), games),
        seat_wins=tuple(won / games for won in wins),
        seat_wins_ci=tuple(share_interval(won, games) for won in wins),
        seat_gap=seat_gap(tally.wins, players, games),
        rounds=Lengths(
            mean.mean,
            mean.ci,
            deviation(*sums(rounds)),
            min(rounds),
            quantile(rounds, 0.1),
            quantile(rounds, 0.5),
            quantile(rounds, 0.9),
            max(rounds),
            dict(sorted(rounds.items())),
        ),
        seconds_per_turn=seconds_per_turn,
        minutes=minutes_of(tally, seconds_per_turn),
        lead_changes=mean_of(*sums(tally.lead_changes)),
        turns_lost=each_game(LostTurn),
        landings={s: each_game(Landed, s) for s in spaces if s not in unused},
        uses={str(feature): each_game(Used, feature) for feature in engine.features},
        endings={str(way): ending(tally.seen[Won, way]) for way in engine.endings},
        exact=_exact(engine, players),
    )
