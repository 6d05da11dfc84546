"""Random games, for a ruleset with too many states to go through."""

from bisect import bisect_left
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from printplay.engine.ruleset import flaws
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.flaws import Flaw
from printplay.engine.ruleset.search import Line, hopeless_places, is_deadlocked

ROUNDS = 500  # after which a game is looked into

_MOST_GAMES, _MOST_ACTIONS = 300, 30_000


class Sample(NamedTuple):
    games: int
    unfinished: int
    flaw: Flaw | None


def sample(rules: CompiledRules, opening: Line) -> Sample:
    """Play on from the opening, many times. The flaw is the one that came soonest."""
    rng, found = Random(0), list[Flaw]()
    games = unfinished = played = 0
    while games < _MOST_GAMES and played < _MOST_ACTIONS and len(found) < 5:
        game, actions = opening.played(rules), list(opening.actions)
        limit, turn_began = game.turns + ROUNDS * game.players, len(actions)
        while game.winner is None and game.turns < limit and not game.was_cut_short:
            if rules.has_rescues and is_deadlocked(game):
                break
            if game.steps_taken == 0:
                turn_began = len(actions)
            actions.append(rng.choice(game.actions()))
            game.apply(actions[-1])
        games, played = games + 1, played + len(actions) + 1
        line = Line(game.players, tuple(actions))
        if game.was_cut_short:
            return Sample(games, unfinished, flaws.endless(rules, _shortened(line, turn_began)))
        if game.winner is not None:
            continue
        if rules.has_rescues and is_deadlocked(game):
            found.append(flaws.deadlock(rules, line))
        elif not game.last_turn and (places := hopeless_places(game)) is not None:
            found.append(_standstill(rules, line, places))
        else:
            unfinished += 1
    return Sample(games, unfinished, min(found, key=lambda f: len(f.line.actions), default=None))


def _shortened(line: Line, turn_began: int) -> Line:
    """Without most of its last turn, which never ends."""
    return line._replace(actions=line.actions[: turn_began + 20])


def _standstill(rules: CompiledRules, line: Line, places: Sequence[int]) -> Flaw:
    """The line is cut where the pawns can first get to no other spaces than those."""

    def is_cornered(length: int) -> bool:
        return hopeless_places(Line(line.players, line.actions[:length]).played(rules)) == places

    length = bisect_left(range(len(line.actions)), True, key=is_cornered)
    opening = line._replace(actions=line.actions[:length])
    is_jam = rules.ruleset.meeting == "block" and 1 < len(places) <= line.players * rules.pawns
    is_jam = is_jam and all(rules.routes[0].ways[rules.direction][place] for place in places)
    return Flaw("deadlock" if is_jam else "trap", flaws.named(rules, places), opening)
