"""The exact mean length of a game, found by solving its Markov chain."""

from collections.abc import Sequence
from contextlib import suppress

# The equally likely results of a turn: each is the next state, and the turns that it uses up.
Outcomes = Sequence[tuple[int, float]]

_TRUSTED = 1e7  # turns; the direct solution loses a digit for each digit that its result has
_ENDLESS = 1e300  # larger means are capped here


def solo_turns(outcomes: Sequence[Outcomes]) -> list[float]:
    """The mean turns from each state to one that has no outcomes.

    A state that can never finish is given 0. A board's check proves that play reaches none.
    """
    sources: list[list[int]] = [[] for _ in outcomes]
    for state, moves in enumerate(outcomes):
        for target, _ in moves:
            sources[target].append(state)
    can_finish, waiting = set(), [state for state, moves in enumerate(outcomes) if not moves]
    while waiting:
        if (state := waiting.pop()) not in can_finish:
            can_finish.add(state)
            waiting += sources[state]
    return _solve([moves if state in can_finish else [] for state, moves in enumerate(outcomes)])


def _solve(outcomes: Sequence[Outcomes]) -> list[float]:
    import numpy as np  # slow to import, and only this needs it

    # Gathered in lists, since setting an array's items one by one takes longer than solving it.
    size, cells, chances, costs = len(outcomes), [], [], []
    for state, moves in enumerate(outcomes):
        row, count, mean_cost = state * size, len(moves), 0.0
        for target, cost in moves:
            cells.append(row + target)
            mean_cost += cost / count
        chances += [1 / count] * count if count else []
        costs.append(mean_cost)
    system = np.eye(size)
    np.subtract.at(system.reshape(-1), np.array(cells, np.intp), np.array(chances))
    with suppress(np.linalg.LinAlgError):
        solved = np.linalg.solve(system, costs)
        if np.abs(solved).max() < _TRUSTED:
            # Rounded, so that the last digit of one machine's arithmetic changes no bot's move.
            turns: list[float] = solved.round(11).tolist()
            return turns
    return _by_elimination(outcomes)


def _by_elimination(outcomes: Sequence[Outcomes]) -> list[float]:
    """A slower solver that never subtracts, and so stays accurate for extremely long games."""
    import numpy as np

    # Each row holds a state's cost, its chance of ending, and its chance of each other state.
    table = np.zeros((len(outcomes), len(outcomes) + 2))
    for state, moves in enumerate(outcomes):
        table[state, 1] = not moves
        for target, cost in moves:
            table[state, 0] += cost / len(moves)
            table[state, target + 2] += 1 / len(moves)
    turns = np.zeros(len(outcomes))
    with np.errstate(over="ignore"):
        for state in reversed(range(len(outcomes))):
            row = table[state, : state + 2]
            row[:] = np.minimum(row / max(row[1:].sum(), 1 / _ENDLESS), _ENDLESS)
            before = np.flatnonzero(table[:state, state + 2])
            table[before, : state + 2] += np.outer(table[before, state + 2], row)
    for state, row in enumerate(table):
        turns[state] = min(row[0] + row[2 : state + 2] @ turns[:state], _ENDLESS)
    return [float(f"{mean:.11g}") for mean in turns]
