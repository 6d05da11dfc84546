"""What a designer should know, in plain words. Nothing is said that the sample does not support."""

from collections.abc import Callable, Iterator

from printplay.core.messages import counted, first_few, listing, ordinal
from printplay.engine.estimates import quantile, share_interval
from printplay.engine.result import Playtest, rounds_of
from printplay.engine.tally import Tally

_FEW_GAMES = 200
# As parts of an even share: a seat's lead over it, and the widest gap that may be called even.
_NOTICEABLE, _EVEN = 0.04, 0.16
_RARE = 0.05  # uses in a game
_RUNAWAY, _IDLE = 0.8, 0.15


def findings(result: Playtest, tally: Tally, name_of: Callable[[int | str], str]) -> Iterator[str]:
    if result.unfinished:
        yield (
            f"{result.unfinished:,} of {counted(result.games, 'game')} had no winner after "
            f"{counted(result.max_rounds, 'round')}. They count as that long, so the true mean is "
            "higher."
        )
    if result.completion > 0.5:
        yield from _seats(result, tally)
        yield from _pace(result, tally)
    if result.games < _FEW_GAMES:
        yield f"This sample is small. It takes {_FEW_GAMES} games to learn what is seldom used."
    elif result.completion > 0.5:
        yield from _neglect(result, name_of)


def _seats(result: Playtest, tally: Tally) -> Iterator[str]:
    finished, even = result.games - result.unfinished, 1 / result.players
    sure = [share_interval(tally.wins[s], finished, result.players) for s in range(result.players)]
    is_mixed = len(set(result.bots)) > 1
    ranked = sorted(range(result.players), key=lambda seat: -tally.wins[seat])
    outliers = [ranked[0]] * (sure[ranked[0]][0] > even)
    # Of two seats, the loser's share is no news.
    outliers += [ranked[-1]] * (sure[ranked[-1]][1] < even and result.players > 2)
    outliers = [s for s in outliers if abs(tally.wins[s] / finished - even) >= _NOTICEABLE * even]
    for seat in outliers:
        who = f"The {ordinal(seat + 1)} player{f' ({result.bots[seat]} bot)' * is_mixed}"
        won, fair = (
            f"{share:.{result.players > 4:d}%}" for share in (tally.wins[seat] / finished, even)
        )
        games = " of finished games" * bool(result.unfinished)
        yield f"{who} wins {won}{games}; an even share would be {fair}."
    widest = result.seat_gap.mean + result.seat_gap.margin
    if not outliers and not is_mixed and widest <= _EVEN * even and result.games >= _FEW_GAMES:
        yield f"The seats are nearly even: no two differ by more than {widest * 100:.1f} points."


def _pace(result: Playtest, tally: Tally) -> Iterator[str]:
    rounds = rounds_of(tally, result.players)
    dragging = sum(games for length, games in rounds.items() if length > 2 * result.rounds.median)
    if share_interval(dragging, result.games)[0] > 0.05:
        yield (
            f"Some games drag: one in twenty takes {quantile(rounds, 0.95)} rounds or more, when "
            f"the usual game takes {result.rounds.median}."
        )
    held, known = tally.halfway_leader_won[True], tally.halfway_leader_won.total()
    if known and share_interval(held, known)[0] > _RUNAWAY:
        yield f"Comebacks are rare: whoever leads halfway wins {held / known:.0%} of games."
    turns = result.minutes.mean * 60 / result.seconds_per_turn
    if result.turns_lost.mean - result.turns_lost.margin > _IDLE * turns:
        yield f"Players sit idle for {result.turns_lost.mean / turns:.0%} of their turns."


def _neglect(result: Playtest, name_of: Callable[[int | str], str]) -> Iterator[str]:
    every = f"in {counted(result.games, 'game')}"
    if never := [name for name, used in result.uses.items() if not used.mean]:
        yield f"Never used {every}: {listing(never)}."
    rare = [n for n, used in result.uses.items() if used.mean and used.mean + used.margin < _RARE]
    if rare:
        yield f"Used in fewer than one game in {1 / _RARE:.0f}: {listing(rare)}."
    for way, share in result.endings.items():
        if share.mean + share.margin < _RARE:
            yield f"Only {share.mean:.1%} of games are won by {way}."
    if bare := [name_of(space) for space, landed in result.landings.items() if not landed.mean]:
        yield f"Never landed on {every}: {first_few(bare, ', ')}."
