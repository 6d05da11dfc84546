"""The graphs and figures of one ruleset, each worked out when it is first needed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial

from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.effects import Either, MayPay
from printplay.engine.ruleset.finishing import finishing_turns
from printplay.engine.ruleset.model import Most, Ruleset
from printplay.engine.ruleset.situations import Pawn, TooManyStatesError
from printplay.engine.ruleset.solo import SoloGraph
from printplay.engine.ruleset.solo_turns import SoloTurns, solo_turns
from printplay.engine.ruleset.state import State


class Analysis:
    def __init__(self, ruleset: Ruleset) -> None:
        self.rules = CompiledRules(ruleset)
        self.turns = cache(solo_turns)
        self._graph = cache(self._new_graph)

    @property
    def has_interplay(self) -> bool:
        """Whether one player can change another's game."""
        rules = self.rules
        shares_things = bool(rules.taken or rules.given or rules.discarding)
        return rules.has_meetings or rules.has_swaps or shares_things

    @cached_property
    def _offers_choices(self) -> bool:
        """As far as that shows without a graph, which may take a second to build."""
        rules, ruleset = self.rules, self.rules.ruleset
        ways = Counter(a for a, b in {*ruleset.arrows} if rules.index[b] not in rules.private)
        return (
            rules.pawns > 1
            or ruleset.is_two_way
            or any(count > 1 for count in ways.values())
            or any(isinstance(effect, Either | MayPay) for effect in rules.effects)
        )

    def finishing_turns(
        self, players: int, seat: int, starts: Sequence[Pawn]
    ) -> list[list[float]] | None:
        """The seat's chance of finishing on each turn from each start, if luck alone decides."""
        goal = self.rules.ruleset.goal
        is_race = goal is not None and not isinstance(goal, Most)
        if not is_race or self._offers_choices or (players > 1 and self.has_interplay):
            return None
        if {*starts} == {*State(self.rules, seat + 1).pawns_in_order(seat)}:
            graph, copies = self._graph(False, 1, seat), len(starts)  # the one that bots use
        else:
            graph, copies = self._new_graph(False, 1, seat, starts), 1
        turns = finishing_turns(graph) if graph else None
        return turns and turns * copies

    def _new_graph(
        self, with_rivals: bool, pawns: int, seat: int, starts: Sequence[Pawn] = ()
    ) -> SoloGraph | None:
        rules, seats = self.rules, self.rules.ruleset.seats
        if pawns != rules.pawns or seat:
            seats = [*seats[seat:], *seats[:seat]]
            ahead = rules.ruleset.head_start[seat : seat + 1]
            rules = CompiledRules(
                replace(rules.ruleset, pawns=pawns, seats=seats, head_start=ahead)
            )
        try:
            return SoloGraph(rules, with_rivals, starts)
        except TooManyStatesError:
            return None

    def graph(self, players: int, seat: int = 0) -> SoloGraph | None:
        """The graph for a game of so many. It may be of one pawn, or None if that is too large."""
        if not self.rules.ruleset.seats:  # one graph serves all who begin on the same space
            seat = self.rules.starts.index(self.rules.starts[seat])
        if players == 1 or not self.has_interplay:
            if graph := self._graph(False, self.rules.pawns, seat):
                return graph
            if not self.has_interplay:
                return self._graph(False, 1, seat)
        return self._graph(True, 1, seat)

    @cached_property
    def solo_turns(self) -> float | None:
        """A lone player's mean turns with the best choices, if within reach and of any meaning."""
        return self._lone_turns(self.turns)

    @cached_property
    def rough_solo_turns(self) -> float | None:
        """The same to a few percent, which is quicker to find."""
        return self._lone_turns(partial(solo_turns, tolerance=0.005))

    def _lone_turns(self, solve: Callable[[SoloGraph], SoloTurns]) -> float | None:
        is_timed = not isinstance(self.rules.ruleset.goal, Most)
        if not (graph := self._graph(False, self.rules.pawns, 0) if is_timed else None):
            return None
        turns, is_exact = solve(graph)
        return float(f"{turns[graph.first] + 1:.13g}") if is_exact else None


# A job checks a board, warns of it and times it, and so would analyse it several times.
analysis_of = lru_cache(maxsize=2)(Analysis)
