"""A playtest's figures as words, for the terminal and the report alike."""

import math
from collections.abc import Iterator, Mapping, Sequence

from printplay.core.i18n import N_, figure, gettext, join_and, ngettext, pgettext
from printplay.engine.estimates import Estimate, Interval
from printplay.engine.result import Playtest

INTERVALS = N_("Brackets hold 95% confidence intervals. These are bots' games, not people's.")

# Translators: these number the players, as in "the first player".
_ORDINALS = (
    *(N_("first"), N_("second"), N_("third"), N_("fourth"), N_("fifth"), N_("sixth")),
    *(N_("seventh"), N_("eighth"), N_("ninth"), N_("tenth"), N_("eleventh"), N_("twelfth")),
)
# Translators: as in "the 21st player". These and "{number}th" may all be the same.
_SUFFIXED = {1: N_("{number}st"), 2: N_("{number}nd"), 3: N_("{number}rd")}
_BOT_NAMES = {"sensible": N_("sensible"), "random": N_("random")}


def ordinal(seat: int) -> str:
    """'first' for seat 0."""
    if seat < len(_ORDINALS):
        return gettext(_ORDINALS[seat])
    last = 0 if (seat + 1) % 100 in (11, 12, 13) else (seat + 1) % 10
    message = _SUFFIXED.get(last, N_("{number}th"))
    return gettext(message, number=seat + 1)


def bot_name(bot: str) -> str:
    return gettext(_BOT_NAMES[bot])


def estimate(value: Estimate, places: int = 1) -> str:
    return figure(value.mean, f".{places}f") + _bracketed(value.ci or (), places)


def share(value: float, interval: Interval | None) -> str:
    return figure(value, ".1%") + _bracketed([end * 100 for end in interval or ()], 1)


def _bracketed(ends: Sequence[float], places: int) -> str:
    return f" [{'–'.join(figure(end, f'.{places}f') for end in ends)}]" if ends else ""


def sample(result: Playtest, variant: str | None) -> str:
    """Say which games were played."""
    kinds = result.bots if len(set(result.bots)) > 1 else result.bots[:1]
    values = {
        "players": result.players,
        "kind": join_and(map(bot_name, kinds)),
        "seed": result.seed,
    }
    if result.players == 1 and not variant:
        return ngettext(
            "{count} game by one {kind} bot, from seed {seed}",
            "{count} games by one {kind} bot, from seed {seed}",
            result.games,
            values,
        )
    if variant:
        return ngettext(
            "{count} {variant} game between {players} {kind} bots, from seed {seed}",
            "{count} {variant} games between {players} {kind} bots, from seed {seed}",
            result.games,
            values,
            variant=gettext(variant),
        )
    return ngettext(
        "{count} game between {players} {kind} bots, from seed {seed}",
        "{count} games between {players} {kind} bots, from seed {seed}",
        result.games,
        values,
    )


def figures(result: Playtest) -> list[tuple[str, str]]:
    """The headline figures, each as a heading and a line."""

    def length(value: Estimate) -> str:
        mean = estimate(value)
        return gettext("at least {figure}", figure=mean) if result.unfinished else mean

    def per_game(value: Estimate) -> str:
        return gettext("{figure} in a game", figure=estimate(value, 2))

    rounds = length(result.rounds)
    if result.games >= 10 and result.completion >= 0.9:
        rounds = gettext(
            "{mean}; 8 games in 10 take {fewest} to {most}",
            mean=rounds,
            fewest=result.rounds.p10,
            most=result.rounds.p90,
        )
    minutes = ngettext(
        "{mean}: an estimate, at {seconds} second a turn",
        "{mean}: an estimate, at {seconds} seconds a turn",
        math.ceil(result.seconds_per_turn),
        mean=length(result.minutes),
        seconds=figure(result.seconds_per_turn),
    )
    return [
        (pgettext("share of games", "Finished"), share(result.completion, result.completion_ci)),
        (gettext("Rounds"), rounds),
        (gettext("Minutes"), minutes),
        (gettext("Lead changes"), per_game(result.lead_changes)),
        (gettext("Turns lost"), per_game(result.turns_lost)),
        *(
            (gettext("Won by {ending}", ending=ending), share(won.mean, won.ci))
            for ending, won in result.endings.items()
        ),
        *(
            (gettext("Exactly"), line)
            for line in _exact_figures(result.exact or {}, result.players)
        ),
    ]


def _exact_figures(exact: Mapping[str, float | None], players: int) -> Iterator[str]:
    if players > 1 and (rounds := exact.get("rounds")):
        yield gettext(
            "{mean} rounds on average, and {gap} points between the best and worst seats",
            mean=figure(rounds, ".2f"),
            gap=figure((exact["seat_gap"] or 0) * 100, ".2f"),
        )
    if (turns := exact.get("solo_turns") or 0) > 1e9:  # its digits could fill the line
        yield gettext("a lone player needs more than a billion turns on average")
    elif turns:
        yield gettext("a lone player needs {mean} turns on average", mean=figure(turns, ".4f"))
    if odds := exact.get("fight_odds"):
        yield gettext("{share} of fights are won", share=figure(odds, ".2%"))
    if calls := exact.get("calls"):
        yield gettext(
            "with all {cards} cards, a win takes {mean} calls on average, and {share} are ties",
            cards=exact["cards"],
            mean=figure(calls, ".2f"),
            share=figure(exact["tie"] or 0, ".1%"),
        )


def busiest(result: Playtest) -> list[int | str]:
    """The spaces, from the most landed on to the least."""
    return sorted(result.landings, key=lambda space: -result.landings[space].mean)
