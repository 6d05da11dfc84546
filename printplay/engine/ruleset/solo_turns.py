"""The mean turns that one player needs from each state, with the best choices.

A small graph is solved directly, by policy iteration. A large one is solved by value iteration.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from printplay.engine import exact
from printplay.engine.ruleset.situations import BEGINNING, WON, Control
from printplay.engine.ruleset.solo import Ints, Mask, SoloGraph

HOPELESS = 1_000.0  # turns, for a state that cannot win. It only steers bots away

_SMALL, _LARGEST_DIRECT = 500, 5_000  # states
_TOLERANCE = 1e-11
_MOST_WORK = 4e8  # transitions swept: some seconds
_WORK_FOR_A_STAGE = 1_500  # what numpy's calls cost, in transitions

Floats = NDArray[np.float64]


class SoloTurns(NamedTuple):
    """`turns` does not count the turn in progress."""

    turns: Floats
    is_exact: bool


class _Problem(NamedTuple):
    """The player's own transitions from each state that can win, sorted by their sources."""

    sources: Ints
    targets: Ints
    weights: Ints
    turns: Ints
    chooses: Mask  # by state
    distances: Ints  # to a win, by state


def solo_turns(graph: SoloGraph, tolerance: float = _TOLERANCE) -> SoloTurns:
    own = graph.control != Control.RIVALS
    distances = graph.distances_to(graph.states_in([WON]), own)
    kept = np.flatnonzero(own & (distances[graph.sources] > 0))
    kept = kept[np.argsort(graph.sources[kept], kind="stable")]
    weights = np.array([edge.weight for edge in graph.situations.edges], np.int32)
    problem = _Problem(
        graph.sources[kept],
        graph.targets[kept],
        weights[graph.edges[kept]],
        graph.turns[kept],
        graph.states_in(graph.situations.choices),
        distances,
    )
    states = int(graph.reachable.sum())
    is_plain = graph.width == 1 and not graph.situations.choices  # one system of equations
    values, is_solved = np.full(graph.size, HOPELESS), False
    values[: graph.width] = 0
    if states > (_LARGEST_DIRECT if is_plain else _SMALL):
        is_solved = _iterate_values(graph, problem, values, tolerance)
    if not is_solved and states <= _LARGEST_DIRECT:
        values[graph.reachable], is_solved = _iterate_policies(graph, problem), True
    can_always_win = bool((distances[graph.reachable] >= 0).all())
    return SoloTurns(values, is_solved and can_always_win and graph.situations.is_complete)


def _iterate_policies(graph: SoloGraph, problem: _Problem) -> list[float]:
    """It starts from choices that head for a win, and changes one only for a better."""
    numbers = np.cumsum(graph.reachable) - 1
    distances = problem.distances[graph.reachable].tolist()
    end = len(distances)
    outcomes: list[list[tuple[int, float]]] = [[(end, HOPELESS)] * (d < 0) for d in distances]
    columns = numbers[problem.sources], numbers[problem.targets], problem.weights, problem.turns
    for source, target, weight, turns in zip(*(c.tolist() for c in columns), strict=True):
        outcomes[source] += [(target, turns)] * weight
    choosers = numbers[problem.chooses & (problem.distances > 0)].tolist()
    options = {state: outcomes[state] for state in choosers}
    for state, moves in options.items():
        outcomes[state] = [min(moves, key=lambda move: distances[move[0]] % (end + 1))]
    while True:
        values, is_best = exact.solo_turns([*outcomes, []]), True
        for state, moves in options.items():
            cost, best = min((values[move[0]] + move[1], move) for move in moves)
            if cost < values[state] * (1 - 1e-10) - 1e-10:
                outcomes[state], is_best = [best], False
        if is_best:
            return values[:end]


def _iterate_values(graph: SoloGraph, problem: _Problem, values: Floats, tolerance: float) -> bool:
    """Improve `values` in place, and return whether they settled.

    They start high, so that a loop of choices that takes no turns does not look like a win.
    """
    stages = _stages(graph)[problem.sources // graph.width] * 2 + problem.chooses[problem.sources]
    order = np.argsort(stages, kind="stable")
    totals = np.bincount(problem.sources, problem.weights, graph.size)
    sweep = []
    for part in np.split(order, np.flatnonzero(np.diff(stages[order])) + 1) if len(order) else ():
        states, firsts = np.unique(problem.sources[part].astype(np.intp), return_index=True)
        chances = problem.weights[part] / totals[problem.sources[part]]
        shares = None if problem.chooses[states[0]] else chances
        # In the types that numpy works in, or it would convert them again on every sweep.
        targets, turns = problem.targets[part].astype(np.intp), problem.turns[part].astype(float)
        sweep.append((states, firsts, targets, turns, shares))
    for _ in range(int(_MOST_WORK / (len(order) + _WORK_FOR_A_STAGE * (len(sweep) + 1)))):
        before = values.copy()
        for states, firsts, targets, turns, shares in sweep:
            after = values[targets] + turns
            if shares is None:
                values[states] = np.minimum.reduceat(after, firsts)
            else:
                values[states] = np.add.reduceat(after * shares, firsts)
        if np.abs(values - before).max() < tolerance:
            values.round(8, out=values)  # so that one machine's last digit changes no bot's move
            return True
    return False


def _stages(graph: SoloGraph) -> Ints:
    """A rank for each situation, above those that it leads to unless they lead back to it.

    Sweeping in that order carries a change all the way back along a track at once.
    """
    onward: list[list[int]] = [[] for _ in range(len(graph.situations))]
    for edge in graph.situations.edges:
        onward[edge.source].append(edge.target)
    stages, seen, stack = [0] * len(onward), {BEGINNING}, [(BEGINNING, iter(onward[BEGINNING]))]
    while stack:
        situation, untried = stack[-1]
        if (target := next((each for each in untried if each not in seen), None)) is None:
            stages[situation] = 1 + max((stages[each] for each in onward[situation]), default=0)
            stack.pop()
        else:
            seen.add(target)
            stack.append((target, iter(onward[target])))
    return np.array(stages, np.int32)
