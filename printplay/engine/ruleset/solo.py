"""The graph of one player's states, as arrays. A state is a situation with a set of counts."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.effects import Draw, IfHave, MayPay, parts_of
from printplay.engine.ruleset.position import Position
from printplay.engine.ruleset.situations import (
    BEGINNING,
    MOST_EDGES,
    WON,
    Guard,
    Pawn,
    Situations,
    TooManyStatesError,
)
from printplay.engine.ruleset.state import State
from printplay.engine.ruleset.steps import Change

MOST_TRANSITIONS = 4_000_000

Ints: TypeAlias = NDArray[np.int32]
Mask: TypeAlias = NDArray[np.bool_]


class SoloGraph:
    """State number s × `width` + c is situation s with the cth set of counts.

    `sources`, `targets` and `edges` list the transitions from every state that play can reach.
    `edges` has each one's index in `situations.edges`. Raises TooManyStatesError past the limit.
    Play begins in state `first`. `starts` has the state of each pawn given, or else just that one.
    """

    def __init__(
        self, rules: CompiledRules, with_rivals: bool, starts: Sequence[Pawn] = ()
    ) -> None:
        self.rules, self.with_rivals = rules, with_rivals
        self._strides, self.width = dict[int, int](), 1
        for resource in _counted(rules):
            self._strides[resource] = self.width
            self.width *= rules.most[resource] + 1
        edges = _rough_edges(rules, with_rivals)
        if edges > MOST_EDGES or self.width * edges > MOST_TRANSITIONS:
            raise TooManyStatesError
        self.situations = Situations(rules, with_rivals, set(self._strides), starts)
        if self.width * len(self.situations.edges) > MOST_TRANSITIONS:
            raise TooManyStatesError
        self.size = self.width * len(self.situations)
        offset = self._offset(rules.first_counts)
        self.first = BEGINNING * self.width + offset
        self.starts = [each * self.width + offset for each in self.situations.starts or [BEGINNING]]

        sources, targets, numbers = self._transitions()
        self.reachable: Mask = distances(self.starts, sources, targets, self.size) >= 0
        kept = self.reachable[sources]
        self.sources, self.targets, self.edges = sources[kept], targets[kept], numbers[kept]

    def _offset(self, counts: Sequence[int]) -> int:
        offset = 0  # a loop, since bots call this for every move that they try
        for resource, stride in self._strides.items():
            offset += counts[resource] * stride
        return offset

    def _transitions(self) -> tuple[Ints, Ints, Ints]:
        groups: dict[Change | Guard | None, list[int]] = {}
        for number, edge in enumerate(self.situations.edges):
            groups.setdefault(edge.counts, []).append(number)
        ends = np.array([edge[:2] for edge in self.situations.edges], np.int32) * self.width
        parts = []
        for label, numbers in groups.items():
            before, after = self._counts_across(label)
            sources, targets = (ends[numbers, end, None] for end in (0, 1))
            edges = np.repeat(np.array(numbers, np.int32), len(before))
            parts.append(((sources + before).ravel(), (targets + after).ravel(), edges))
        sources, targets, edges = map(np.concatenate, zip(*parts, strict=True))
        return sources, targets, edges

    def _counts_across(self, label: Change | Guard | None) -> tuple[Ints, Ints]:
        """The sets of counts with which an edge can be taken, and what each then becomes."""
        every = np.arange(self.width, dtype=np.int32)

        def count(resource: int) -> Ints:
            return every // self._strides[resource] % (self.rules.most[resource] + 1)

        if isinstance(label, Change):
            old = count(label.resource)
            new = np.clip(old + label.by, 0, self.rules.most[label.resource])
            return every, every + (new - old) * self._strides[label.resource]
        if isinstance(label, Guard):
            is_met = np.ones(self.width, np.bool_)
            for resource, least in label.needs:
                is_met &= count(resource) >= least
            every = every[is_met == label.is_met]
        return every, every

    @cached_property
    def turns(self) -> Ints:
        """The turns that begin on each transition."""
        return np.array([edge.turns for edge in self.situations.edges], np.int32)[self.edges]

    @cached_property
    def control(self) -> Ints:
        return np.array([edge.control for edge in self.situations.edges], np.int32)[self.edges]

    def states_in(self, situations: Iterable[int]) -> Mask:
        """The states of those situations that play can reach."""
        chosen = np.zeros(len(self.situations), np.bool_)
        chosen[list(situations)] = True
        return np.repeat(chosen, self.width) & self.reachable

    def distances_to(self, goals: Mask, allowed: Mask | None = None) -> Ints:
        """The fewest transitions from each state to any goal, or -1 if there is no way."""
        kept = slice(None) if allowed is None else allowed
        return distances(np.flatnonzero(goals), self.targets[kept], self.sources[kept], self.size)

    def corner_from(self, state: int) -> Mask:
        """States that this one leads to, which all lead to each other and to no others."""
        while True:
            onward = distances([state], self.sources, self.targets, self.size)
            cannot_return = distances([state], self.targets, self.sources, self.size) < 0
            if (onward[cannot_return] < 0).all():
                return onward >= 0
            state = int(np.where(cannot_return, onward, -1).argmax())

    def places_in(self, states: Mask) -> list[int]:
        """The spaces that pawns stand on between rolls, in those states."""
        situations = set((np.flatnonzero(states) // self.width).tolist())
        rolls = (key[0] for key, number in self.situations.at_roll.items() if number in situations)
        return sorted({place for pawns in rolls for place, _ in pawns} - {self.rules.home})

    def state_within_roll(self, game: State) -> int | None:
        """The state of the player whose turn it is, if it is one of this graph's."""
        situation = self.situations.number_of(game) if game.rules.pawns == 1 else None
        if situation is None:
            return None
        return situation * self.width + self._offset(game.counts_of(game.seat))

    def states_of(self, game: Position, seat: int) -> list[int | None]:
        """The seat's state between rolls, or each of its pawns' if this graph is of one pawn."""
        pawns, offset = game.pawns_in_order(seat), self._offset(game.counts_of(seat))
        doubles = game.doubles if seat == game.seat and len(game.pending) == 1 else 0
        piles = () if self.with_rivals else tuple(game.piles)
        states: list[int | None] = []
        for group in [pawns] if len(pawns) == self.rules.pawns else zip(pawns):
            situation = self.situations.at_roll.get((group, doubles, piles))
            is_on_goal = len(group) == 1 and group[0][0] == self.rules.goal_space
            if is_on_goal and game.has(seat, self.rules.goal_needs):
                situation = WON
            states.append(None if situation is None else situation * self.width + offset)
        return states


def _rough_edges(rules: CompiledRules, with_rivals: bool) -> int:
    """An estimate, to refuse at once what would otherwise be refused after a search."""
    spreads = math.comb(len(rules.ids) + rules.pawns - 1, rules.pawns)
    edges = spreads * len(rules.roll_menu.by_action) * rules.pawns
    draws = (part for space in rules.spaces for part in parts_of(space.do))
    edges += sum(len(set(rules.full_piles[d.deck])) for d in draws if isinstance(d, Draw))
    for deck in () if with_rivals else rules.discarding:
        edges *= math.prod(n + 1 for n in Counter(rules.full_piles[deck]).values()) - 1
    return edges


def _counted(rules: CompiledRules) -> list[int]:
    """The resources that a win or an effect depends on. The others cannot change play."""
    needs = [rules.needs(e.amounts) for e in rules.effects if isinstance(e, IfHave | MayPay)]
    return sorted({resource for each in (rules.goal_needs, *needs) for resource, _ in each})


def distances(
    starts: Sequence[int] | NDArray[np.intp], sources: Ints, targets: Ints, size: int
) -> Ints:
    """A breadth-first search, one whole level at a time. -1 marks a state that it never finds."""
    onward = targets[np.argsort(sources, kind="stable")].astype(np.intp)
    degrees = np.bincount(sources, minlength=size)
    lasts = degrees.cumsum()
    found, level, depth = np.full(size, -1, np.int32), np.asarray(starts, np.intp), 0
    while len(level):
        found[level] = depth
        counts = degrees[level]
        shifts = (lasts[level] - counts.cumsum()).repeat(counts)
        level = onward[shifts + np.arange(len(shifts))]
        level = level[found[level] < 0]
        # Of each state's places in the level, one is kept. That is quicker than sorting it.
        found[level] = places = np.arange(len(level), dtype=np.int32)
        level, depth = level[found[level] == places], depth + 1
    return found
