"""A playtest's figures as words, for the terminal and the report alike."""

from collections.abc import Callable

from printplay.core.messages import counted, listing, mean_turns
from printplay.engine.estimates import Estimate, Interval
from printplay.engine.result import Playtest

INTERVALS = "Brackets hold 95% confidence intervals. These are bots' games, not people's."

_EXACT: dict[str, Callable[[float], str]] = {
    "solo_turns": lambda turns: f"a lone pawn needs {mean_turns(turns, 4)} turns on average",
    "fight_odds": lambda odds: f"{odds:.2%} of fights are won",
}


def estimate(value: Estimate, places: int = 1) -> str:
    interval = f" [{value.ci[0]:.{places}f}–{value.ci[1]:.{places}f}]" if value.ci else ""
    return f"{value.mean:.{places}f}{interval}"


def share(value: float, interval: Interval | None) -> str:
    return f"{value:.1%}" + (
        f" [{interval[0] * 100:.1f}–{interval[1] * 100:.1f}]" if interval else ""
    )


def sample(result: Playtest, variant: str | None) -> str:
    bots = listing(result.bots if len(set(result.bots)) > 1 else result.bots[:1])
    games = counted(result.games, f"{variant} game" if variant else "game")
    return f"{games} between {result.players} {bots} bots, from seed {result.seed}"


def figures(result: Playtest) -> list[tuple[str, str]]:
    """Each heading and its line."""
    rounds, pace = result.rounds, f"{result.seconds_per_turn:g} seconds a turn"
    least = "at least " * bool(result.unfinished)
    is_spread_known = result.games >= 10 and result.completion >= 0.9
    spread = f"; 8 games in 10 take {rounds.p10} to {rounds.p90}" * is_spread_known
    rows = [
        ("Finished", share(result.completion, result.completion_ci)),
        ("Rounds", f"{least}{estimate(rounds)}{spread}"),
        (
            "Minutes",
            f"{least}{estimate(result.minutes)}: an estimate, at {pace}",
        ),
        ("Lead changes", f"{estimate(result.lead_changes, 2)} in a game"),
        ("Turns lost", f"{estimate(result.turns_lost, 2)} in a game"),
        *((f"Won by {way}", share(won.mean, won.ci)) for way, won in result.endings.items()),
    ]
    exact = [_EXACT[key](value) for key, value in (result.exact or {}).items() if value]
    return rows + [("Exactly", line) for line in exact]


def busiest(result: Playtest) -> list[int | str]:
    """The spaces, from the most landed on to the least."""
    return sorted(result.landings, key=lambda space: -result.landings[space].mean)
