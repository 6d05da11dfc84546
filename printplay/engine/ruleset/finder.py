"""Finds where flaws may lie in one player's graph, and then a real game that gets there."""

from collections.abc import Callable, Iterator

import numpy as np

from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset import flaws
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.flaws import Flaw
from printplay.engine.ruleset.interference import (
    pawns_are_independent,
    rivals_can_keep_clear,
    waits_follow_landings,
)
from printplay.engine.ruleset.model import Most
from printplay.engine.ruleset.search import Line, is_deadlocked, never_stops, shortest_line
from printplay.engine.ruleset.situations import WON, Control
from printplay.engine.ruleset.solo import Ints, Mask, SoloGraph
from printplay.engine.ruleset.state import State

_MOST_OF_A_KIND = 5


class FlawFinder:
    """Looks for each kind of flaw in a graph. `leads` are openings that deserve a sample.

    The graph is that `seat`'s if players have their own starts, and otherwise everyone's.
    """

    def __init__(self, rules: CompiledRules, graph: SoloGraph, players: int, seat: int) -> None:
        self._rules, self._graph, self._players = rules, graph, max(players, seat + 1)
        self._seat = seat if rules.ruleset.seats_differ else None
        self._is_faithful = graph.situations.is_complete and (
            graph.rules.pawns == rules.pawns or pawns_are_independent(graph, rules)
        )
        is_timed = isinstance(rules.ruleset.goal, Most) and rules.ruleset.meeting != "block"
        self.is_conclusive = self._is_faithful and (
            not graph.with_rivals or is_timed or rivals_can_keep_clear(graph)
        )
        if graph.with_rivals and rules.ruleset.seats_differ:  # these depend on other seats' graphs
            has_swaps = rules.has_swaps or rules.ruleset.meeting == "swap"
            self.is_conclusive &= not (has_swaps or rules.has_rescues)
        self.states = int(graph.reachable[graph.width :].sum())
        self.leads: list[Line] = []
        self._at_roll = graph.states_in(graph.situations.at_roll.values())
        self._held = graph.states_in(graph.situations.held)

    def flaws(self) -> Iterator[Flaw]:
        graph = self._graph
        ends_a_turn = graph.states_in([WON])
        won = ends_a_turn.copy()
        ends_a_turn[graph.sources[graph.turns > 0]] = True
        own = graph.control != Control.RIVALS
        endless = graph.reachable & (graph.distances_to(ends_a_turn, own) < 0)
        endless &= ~graph.states_in(graph.situations.swaps)
        yield from self._endless_chains(endless)
        yield from self._deadlocks()
        if not isinstance(self._rules.ruleset.goal, Most):  # then time runs out for all alike
            # What can only lead to one of those flaws is not a second one.
            exits = won | endless | (self._held & (not graph.with_rivals))
            doomed = self._at_roll & (graph.distances_to(exits) < 0)
            yield from self._traps(doomed)
            if graph.with_rivals:
                is_sure = graph.distances_to(exits, graph.control == Control.SURE) >= 0
                self._doubt(self._at_roll & ~is_sure & ~doomed)

    def _nearest(self, distances: Ints) -> Callable[[State], float | None]:
        def distance(game: State) -> float | None:
            each = (self._distances(game, seat, distances) for seat in range(game.players))
            return min((d for pawns in each for d in pawns if d >= 0), default=None)

        return distance

    def _distances(self, game: State, seat: int, distances: Ints) -> list[int]:
        states = self._graph.states_of(game, seat) if self._seat in (None, seat) else []
        return [-1 if state is None else distances.item(state) for state in states]

    def _line_to(self, goals: Mask) -> Line | None:
        distance = self._nearest(self._graph.distances_to(goals))
        return shortest_line(
            self._rules, self._players, distance, lambda g: g.is_between_rolls and distance(g) == 0
        )

    def _doubt(self, states: Mask) -> None:
        if states.any():
            self.is_conclusive = False
            if (line := self._line_to(states)) and line.actions:
                self.leads.append(line)

    def _corners(self, states: Mask) -> Iterator[Mask]:
        """Groups of those states that play cannot leave. Any of the rest leads to one of them."""
        graph, states = self._graph, states.copy()
        for _ in range(_MOST_OF_A_KIND):
            if not states.any():
                return
            situations = np.flatnonzero(graph.corner_from(int(states.argmax()))) // graph.width
            corner = graph.states_in(situations) & states  # with any counts
            corner = corner if corner.any() else states.copy()
            yield corner
            states &= graph.distances_to(corner) < 0

    def _endless_chains(self, endless: Mask) -> Iterator[Flaw]:
        reported = set()
        for corner in self._corners(endless):
            distance = self._nearest(self._graph.distances_to(corner))
            self.is_conclusive = False
            if line := shortest_line(self._rules, self._players, distance, never_stops):
                flaw = flaws.endless(self._rules, line)
                if flaw.spaces not in reported:
                    reported.add(flaw.spaces)
                    yield flaw

    def _traps(self, doomed: Mask) -> Iterator[Flaw]:
        graph = self._graph
        for corner in self._corners(doomed):
            if not self._is_faithful:
                self._doubt(corner)
            elif line := self._line_to(corner):
                game, inside = line.played(self._rules), corner.astype(np.int32) - 1
                seat = next(s for s in range(game.players) if 0 in self._distances(game, s, inside))
                yield Flaw("trap", flaws.named(self._rules, graph.places_in(corner)), line, seat)
            else:
                self.is_conclusive = False

    def _to_holds(self) -> dict[int, Ints]:
        """For each space where a pawn can wait for rescue, the distances to doing so."""
        graph, held = self._graph, self._graph.situations.held
        own = graph.control != Control.RIVALS
        return {
            place: graph.distances_to(graph.states_in(n for n in held if held[n] == place), own)
            for place in graph.places_in(self._held)
        }

    def _deadlocks(self) -> Iterator[Flaw]:
        places = self._graph.places_in(self._held)
        # A pawn that lands on a waiting rival frees it, so each such space holds only one player.
        if not places or (len(places) < self._players and waits_follow_landings(self._rules)):
            return
        to_holds, home = self._to_holds(), self._graph.distances_to(self._graph.states_in([WON]))

        def distance(game: State) -> float | None:
            taken = {n for n, hold in zip(game.places, game.holds, strict=True) if hold == "rescue"}
            tables = [table for place, table in to_holds.items() if place not in taken]
            total = 0
            for seat in (s for s in range(game.players) if not game.awaits_rescue(s)):
                ways = [self._distances(game, seat, t) for t in tables or to_holds.values()]
                if not (nearest := [d for way in ways for d in way if d > 0]):
                    return None
                total += min(nearest)
                if game.rules.pawns > 1:  # its other pawns must get home, or be held too
                    total += sum(map(abs, self._distances(game, seat, home)))
            return total

        self.is_conclusive = False
        if line := shortest_line(self._rules, self._players, distance, is_deadlocked):
            yield flaws.deadlock(self._rules, line)

    def unvisited(self) -> tuple[fx.SpaceId, ...]:
        edges, spaces = self._graph.situations.edges, enumerate(self._rules.spaces)
        used = np.flatnonzero(np.bincount(self._graph.edges))
        visited = {place for number in used for place in edges[number].landings}
        idle = [n for n, space in spaces if space.do and n not in visited and n != self._rules.home]
        return flaws.named(self._rules, idle if self._is_faithful else ())

    def may_strand(self) -> tuple[fx.SpaceId, ...]:
        is_free = self._at_roll & ~self._held
        to_holds = self._to_holds() if self._graph.with_rivals else {}
        places = [place for place, table in to_holds.items() if (table[is_free] < 0).any()]
        return flaws.named(self._rules, places)
