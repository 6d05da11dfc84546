"""Searches of the real game, with all its players, for a short game that goes wrong."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random

from printplay.engine import lines
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.position import Snapshot
from printplay.engine.ruleset.state import State

_MOST_SEARCHED = 20_000  # actions tried
_MOST_IN_A_CORNER = 3_000  # actions tried, to show that nobody can win from somewhere
_EAGER_DEPTH = 4  # actions into a roll, up to which it is finished before any other is tried
_TRIALS = 4


class Line(lines.Line):
    def played(self, rules: CompiledRules) -> State:
        game = State(rules, self.players)
        for action in self.actions:
            game.apply(action)
        return game


def shortest_line(
    rules: CompiledRules,
    players: int,
    distance: Callable[[State], float | None],
    is_found: Callable[[State], bool],
) -> Line | None:
    """A best-first search. `distance` is asked between rolls, and gives None for a lost cause."""
    game, order = State(rules, players), count()
    if is_found(game):
        return Line(players, ())
    seen = {game.snapshot()}
    # Each entry ends with the distance before its roll, and the actions since then.
    heap = [(0.0, 0, next(order), game.snapshot(), game.turns, tuple[int, ...](), 0.0, 0)]
    for _ in range(_MOST_SEARCHED // len(rules.roll_menu.by_action)):
        if not heap:
            break
        *_, snapshot, turns, actions, before, depth = heapq.heappop(heap)
        for action in each_action(game, snapshot, turns):
            if game.winner is not None:
                continue
            is_new, line = game.snapshot() not in seen, (*actions, action)
            if (is_new or game.was_cut_short) and is_found(game):
                return Line(players, line)
            left = distance(game) if game.is_between_rolls else before
            if is_new and left is not None:
                seen.add(reached := game.snapshot())
                within = 0 if game.is_between_rolls else depth + 1
                rank = -1 if 0 < within <= _EAGER_DEPTH else left
                entry = rank, -len(line), next(order), reached, game.turns, line, left, within
                heapq.heappush(heap, entry)
    return None


def each_action(game: State, snapshot: Snapshot, turns: int) -> Iterator[int]:
    """Yield each action from there, with the game as it is after that action."""
    game.restore(snapshot, turns)
    for action in dict.fromkeys(game.actions()):
        game.restore(snapshot, turns)
        game.apply(action)
        yield action


def never_stops(game: State) -> bool:
    """Whether the turn in progress has had to be cut short, or must be, in several trials."""
    if game.was_cut_short:
        return True
    trial, rng = State(game.rules, game.players), Random(0)
    for _ in range(_TRIALS):
        trial.restore(game.snapshot(), game.turns)
        while trial.turns == game.turns and trial.winner is None and not trial.was_cut_short:
            trial.apply(rng.choice(trial.actions()))
        if not trial.was_cut_short:
            return False
    return True


def is_deadlocked(game: State) -> bool:
    return game.is_between_rolls and all(map(game.awaits_rescue, range(game.players)))


def hopeless_places(game: State) -> Sequence[int] | None:
    """If it can be shown that nobody can win from here, every space that pawns can still be on."""
    trial, states = State(game.rules, game.players), [game.snapshot()]
    seen, places, tried = set(states), set(game.places), 0
    while states:
        for _ in each_action(trial, states.pop(), game.turns):
            tried += 1
            if trial.winner is not None or tried > _MOST_IN_A_CORNER:
                return None
            places.update(trial.places if trial.is_between_rolls else ())
            if (snapshot := trial.snapshot()) not in seen:
                seen.add(snapshot)
                states.append(snapshot)
    return sorted(places)
