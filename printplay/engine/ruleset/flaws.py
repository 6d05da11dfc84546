"""What can be wrong with a ruleset, each with a game that shows it."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Literal, NamedTuple

from printplay.engine.events import Event, Landed, Passed
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.effects import SpaceId
from printplay.engine.ruleset.search import Line
from printplay.engine.ruleset.state import State

_REPEATS_WATCHED = 6  # actions


class Flaw(NamedTuple):
    """`seat` is the player who is trapped, or None if that is all of them."""

    code: Literal["trap", "endless", "deadlock"]
    spaces: tuple[SpaceId, ...]
    line: Line
    seat: int | None = None


def named(rules: CompiledRules, places: Iterable[int]) -> tuple[SpaceId, ...]:
    return tuple(rules.ids[place] for place in sorted(set(places))) if rules.ruleset.spaces else ()


def deadlock(rules: CompiledRules, line: Line) -> Flaw:
    places = line.played(rules).places
    return Flaw("deadlock", named(rules, (n for n in places if n != rules.home)), line)


def endless(rules: CompiledRules, line: Line) -> Flaw:
    """It names the spaces that the chain comes back to again and again."""
    game, rng, events = State(rules, line.players), Random(0), list[Event]()
    game.emit = events.append
    for action in line.actions:
        game.apply(action)
    turns = game.turns
    while not game.was_cut_short and game.turns == turns and game.winner is None:
        game.apply(rng.choice(game.actions()))
    late = Counter(e.space for e in events[len(events) // 2 :] if isinstance(e, Landed | Passed))
    places = [rules.index[space] for space, visits in late.items() if visits > 1]
    return Flaw("endless", named(rules, places), line)


def line_to_watch(rules: CompiledRules, flaw: Flaw) -> Line:
    """The flaw's line. That of an endless chain goes on for long enough to be seen to repeat."""
    if flaw.code != "endless":
        return flaw.line
    game, rng, actions = State(rules, flaw.line.players), Random(0), list[int]()
    for action in (*flaw.line.actions, *[None] * _REPEATS_WATCHED):
        if game.was_cut_short or game.winner is not None:
            break
        actions.append(rng.choice(game.actions()) if action is None else action)
        game.apply(actions[-1])
    return Line(flaw.line.players, tuple(actions))
