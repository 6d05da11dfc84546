"""The chance that a lone player with no choices finishes on each turn, from the player's graph.

It only multiplies and adds, in a fixed order, so every machine gets the same figures.
"""

from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from printplay.engine.ruleset.position import LONGEST_TURN
from printplay.engine.ruleset.situations import WON, TooManyStatesError
from printplay.engine.ruleset.solo import SoloGraph
from printplay.engine.ruleset.solo_turns import Floats

MOST_TURNS = 10_000  # by which all games but a share of _UNFINISHED must be over

_UNFINISHED = 1e-11
_NEGLIGIBLE = 1e-18  # the chance of a way through one turn that is followed no further
_MOST_WAYS = 2_000_000  # through single turns, in all
_MOST_WORK = 200_000_000  # transitions swept: about a second

Numbers = NDArray[np.intp]


class _Chain(NamedTuple):
    sources: Numbers
    targets: Numbers
    chances: Floats


def finishing_turns(graph: SoloGraph) -> list[list[float]] | None:
    """From each of `graph.starts`. None if there is a choice, or a game may go on too long."""
    situations = graph.situations
    if not situations.is_complete or graph.states_in(situations.choices).any():
        return None
    if (graph.distances_to(graph.states_in([WON]))[graph.reachable] < 0).any():
        return None
    try:
        chain = _turn_by_turn(graph)
    except TooManyStatesError:
        return None
    states = np.unique(np.concatenate([chain.sources, chain.targets, graph.starts]))
    sources, targets, starts = (np.searchsorted(states, s) for s in (*chain[:2], graph.starts))
    # Each state's chance of being unfinished after so many turns. One sweep serves every start.
    racing: Floats = np.ones(len(states))
    history = [racing[starts]]
    for _ in range(min(MOST_TURNS, _MOST_WORK // (len(sources) + 1))):
        racing = np.bincount(sources, chain.chances * racing[targets], len(states)).astype(float)
        history.append(racing[starts])
        if max(history[-1].tolist()) < _UNFINISHED:
            return [_chances(column) for column in np.array(history).T]
    return None


def _chances(racing: Floats) -> list[float]:
    """Each start's list ends by itself, so that it is the same whatever others were asked for."""
    racing = racing[: int((racing < _UNFINISHED).argmax()) + 1]
    chances: list[float] = np.maximum(racing[:-1] - racing[1:], 0).round(15).tolist()
    return chances


def _turn_by_turn(graph: SoloGraph) -> _Chain:
    """The transitions that take one whole turn and do not win.

    A player who must lose n turns before playing on from state s is in state s + n × graph.size.
    """
    size, order = graph.size, np.argsort(graph.sources, kind="stable")
    weights = np.array([edge.weight for edge in graph.situations.edges])[graph.edges]
    shares = (weights / np.bincount(graph.sources, weights)[graph.sources])[order]
    targets, turns = graph.targets[order].astype(np.intp), graph.turns[order].astype(np.intp)
    degrees = np.bincount(graph.sources, minlength=size)
    firsts = np.cumsum(degrees) - degrees

    origins = np.union1d(targets[turns > 0], graph.starts)
    ways, ended, followed = _Chain(origins, origins, np.ones(len(origins))), [], 0
    for depth in count(1):
        counts = degrees[ways.targets]  # none, for a way that has won
        followed += int(counts.sum())
        # The game cuts a very long turn short, which the graph does not show.
        if followed > _MOST_WAYS or depth * graph.situations.longest_run > LONGEST_TURN:
            raise TooManyStatesError
        taken = np.repeat(firsts[ways.targets] - np.cumsum(counts) + counts, counts)
        taken += np.arange(len(taken))
        sources, chances = ways.sources.repeat(counts), ways.chances.repeat(counts) * shares[taken]
        ends, begun = targets[taken], turns[taken]
        over = begun > 0
        ended.append(_Chain(sources[over], (ends + (begun - 1) * size)[over], chances[over]))
        if not (onward := ~over & (chances > _NEGLIGIBLE)).any():
            break
        ways = _merged(_Chain(sources[onward], ends[onward], chances[onward]))

    waiting = np.unique((targets + (turns - 1) * size)[turns > 1])
    waits = np.unique((waiting[:, None] - np.arange(turns.max()) * size).ravel())
    waits = waits[waits >= size]
    ended.append(_Chain(waits, waits - size, np.ones(len(waits))))
    return _merged(_Chain(*map(np.concatenate, zip(*ended, strict=True))))


def _merged(chain: _Chain) -> _Chain:
    """With one transition for each pair of states."""
    base = int(chain.targets.max(initial=0)) + 1
    pairs, numbers = np.unique(chain.sources * base + chain.targets, return_inverse=True)
    return _Chain(pairs // base, pairs % base, np.bincount(numbers, chain.chances).astype(float))
