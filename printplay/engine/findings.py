"""A playtest's findings, as sentences. Each is reported only if the sample supports it."""

from collections.abc import Callable, Iterator

from printplay.core.i18n import N_, figure, gettext, join_and, join_commas, ngettext
from printplay.engine.estimates import quantile, share_interval
from printplay.engine.result import Playtest, rounds_of
from printplay.engine.tally import Tally
from printplay.engine.wording import bot_name, ordinal

_FEW_GAMES = 200
_NOTICEABLE = 0.04  # the least difference from an even share of wins to report, as a part of it
_EVEN = 0.16  # the widest gap between seats that counts as even, as a part of an even share
_RARE = 0.05  # uses in a game
_RUNAWAY = 0.8  # the share of games that the halfway leader wins
_IDLE = 0.15  # the share of turns that are lost
_SPACES_NAMED = 5


def findings(result: Playtest, tally: Tally, name_of: Callable[[int | str], str]) -> Iterator[str]:
    if result.unfinished:
        yield ngettext(
            "{unfinished} of {count} game had no winner after {rounds}. "
            "They count as that long, so the true mean is higher.",
            "{unfinished} of {count} games had no winner after {rounds}. "
            "They count as that long, so the true mean is higher.",
            result.games,
            unfinished=figure(result.unfinished, ","),
            rounds=ngettext("{count} round", "{count} rounds", result.max_rounds),
        )
    if result.completion > 0.5:
        yield from _seats(result, tally) if result.players > 1 else ()
        yield from _pace(result, tally)
    if result.games < _FEW_GAMES:
        yield gettext(
            "This sample is small. It takes {games} games to learn what is seldom used.",
            games=_FEW_GAMES,
        )
    elif result.completion > 0.5:
        yield from _seldom_used(result, name_of)


def _seats(result: Playtest, tally: Tally) -> Iterator[str]:
    finished, even = result.games - result.unfinished, 1 / result.players
    intervals = [
        share_interval(tally.wins[s], finished, result.players) for s in range(result.players)
    ]
    is_mixed = len(set(result.bots)) > 1
    ranked = sorted(range(result.players), key=lambda seat: -tally.wins[seat])
    outliers = [ranked[0]] * (intervals[ranked[0]][0] > even)
    # With two players, the loser's share follows from the winner's.
    outliers += [ranked[-1]] * (intervals[ranked[-1]][1] < even and result.players > 2)
    outliers = [s for s in outliers if abs(tally.wins[s] / finished - even) >= _NOTICEABLE * even]
    spec = ".1%" if result.players > 4 else ".0%"
    for seat in outliers:
        player = gettext("The {nth} player", nth=ordinal(seat))
        if is_mixed:
            kind = bot_name(result.bots[seat])
            player = gettext("The {nth} player ({kind} bot)", nth=ordinal(seat), kind=kind)
        won, fair = (figure(share, spec) for share in (tally.wins[seat] / finished, even))
        message = N_("{player} wins {share}; an even share would be {even}.")
        if result.unfinished:
            message = N_("{player} wins {share} of finished games; an even share would be {even}.")
        yield gettext(message, player=player, share=won, even=fair)
    widest = result.seat_gap.mean + result.seat_gap.margin
    if not outliers and not is_mixed and widest <= _EVEN * even and result.games >= _FEW_GAMES:
        yield gettext(
            "The seats are nearly even: no two differ by more than {gap} points.",
            gap=figure(widest * 100, ".1f"),
        )


def _pace(result: Playtest, tally: Tally) -> Iterator[str]:
    rounds = rounds_of(tally, result.players)
    dragging = sum(games for length, games in rounds.items() if length > 2 * result.rounds.median)
    if share_interval(dragging, result.games)[0] > 0.05:
        yield ngettext(
            "Some games drag: one in twenty takes {rounds} round or more, "
            "when the usual game takes {median}.",
            "Some games drag: one in twenty takes {rounds} rounds or more, "
            "when the usual game takes {median}.",
            longest := quantile(rounds, 0.95),
            rounds=longest,
            median=result.rounds.median,
        )
    held, known = tally.halfway_leader_won[True], tally.halfway_leader_won.total()
    if result.players > 1 and known and share_interval(held, known)[0] > _RUNAWAY:
        yield gettext(
            "Comebacks are rare: whoever leads halfway wins {share} of games.",
            share=figure(held / known, ".0%"),
        )
    turns = result.minutes.mean * 60 / result.seconds_per_turn
    if result.turns_lost.mean - result.turns_lost.margin > _IDLE * turns:
        yield gettext(
            "Players sit idle for {share} of their turns.",
            share=figure(result.turns_lost.mean / turns, ".0%"),
        )


def _seldom_used(result: Playtest, name_of: Callable[[int | str], str]) -> Iterator[str]:
    if never := [name for name, used in result.uses.items() if not used.mean]:
        yield ngettext(
            "Never used in {count} game: {names}.",
            "Never used in {count} games: {names}.",
            result.games,
            names=join_and(never),
        )
    rare = [n for n, used in result.uses.items() if used.mean and used.mean + used.margin < _RARE]
    if rare:
        yield gettext(
            "Used in fewer than one game in {games}: {names}.",
            games=round(1 / _RARE),
            names=join_and(rare),
        )
    for way, share in result.endings.items():
        if share.mean + share.margin < _RARE:
            yield gettext(
                "Only {share} of games are won by {ending}.",
                share=figure(share.mean, ".1%"),
                ending=way,
            )
    if bare := [name_of(space) for space, landed in result.landings.items() if not landed.mean]:
        if (more := len(bare) - _SPACES_NAMED) > 0:
            bare[_SPACES_NAMED:] = [ngettext("and {count} more", "and {count} more", more)]
        yield ngettext(
            "Never landed on in {count} game: {spaces}.",
            "Never landed on in {count} games: {spaces}.",
            result.games,
            spaces=join_commas(bare),
        )
