"""The engine of any game that is given as a ruleset."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from printplay.engine.engine import Engine
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.effects import GoTo, SpaceId
from printplay.engine.ruleset.model import Ruleset
from printplay.engine.ruleset.state import State

if TYPE_CHECKING:
    from printplay.engine.ruleset.analysis import Analysis
    from printplay.engine.ruleset.bots import Evaluator

_FURTHEST = 12  # steps of a head start


class RulesetEngine(Engine[State]):
    """`features` names the spaces whose effects a playtest counts. Several may share a name."""

    def __init__(self, ruleset: Ruleset, features: Mapping[SpaceId, str] | None = None) -> None:
        self.rules = rules = CompiledRules(ruleset, features)
        self.features = list(dict.fromkeys(rules.features.values()))
        starts = {rules.ids[routes.start] for routes in rules.routes}
        entered = starts if GoTo(rules.ids[0]) in rules.effects else {b for _, b in ruleset.arrows}
        self.never_landed_on = set() if ruleset.is_grid else starts - entered
        self.shares_spaces = ruleset.meeting == "share"
        self._evaluator = cache(self._new_evaluator)
        self._rules_for = cache(partial(self._seated_rules, features))

    def start(self, players: int) -> State:
        return State(self._rules_for(players), players)

    def out_of_play(self, players: int) -> Collection[SpaceId]:
        empty = self.rules.ruleset.seated(players).seats[players:]
        return {*self.never_landed_on, *(space for seat in empty for space in seat.own)}

    def _seated_rules(self, features: Mapping[SpaceId, str] | None, players: int) -> CompiledRules:
        seated = self.rules.ruleset.seated(players)
        return self.rules if seated is self.rules.ruleset else CompiledRules(seated, features)

    @cached_property
    def analysis(self) -> Analysis:
        from printplay.engine.ruleset.analysis import analysis_of  # imports numpy

        return analysis_of(self.rules.ruleset)

    def _analysis_for(self, players: int) -> Analysis:
        from printplay.engine.ruleset.analysis import analysis_of

        rules = self._rules_for(players)
        return self.analysis if rules is self.rules else analysis_of(rules.ruleset)

    def _new_evaluator(self, players: int) -> Evaluator:
        from printplay.engine.ruleset.bots import Evaluator

        return Evaluator(self._analysis_for(players), players)

    def head_start_savings(self) -> dict[tuple[int, ...], float]:
        rules, lone = self._rules_for(1), self.start(1)
        track, (usual,) = rules.ruleset.lead_in, self.turns_left(lone)
        savings: dict[tuple[int, ...], float] = {}
        for steps, space in enumerate(track[1 : min(_FURTHEST, len(rules.ids) // 3) + 1], 1):
            if not ((each := rules.ruleset.spaces[space]).do or each.on_pass or each.stops):
                lone.places[0] = rules.index[space]
                savings[steps,] = usual - self.turns_left(lone)[0]
        return savings

    def turns_left(self, state: State) -> Sequence[float]:
        evaluator = self._evaluator(state.players)
        return [evaluator.turns_left(state, seat) for seat in range(state.players)]

    def action_values(self, state: State) -> Sequence[float]:
        return self._evaluator(state.players).action_values(state)

    def exact(self) -> Mapping[str, float | None]:
        return {"solo_turns": self.analysis.solo_turns}

    def finishing_turns(self, players: int) -> Sequence[Sequence[float]] | None:
        game, analysis = self.start(players), self._analysis_for(players)
        starts = [game.pawns_in_order(seat)[0] for seat in range(players)]
        if not self.rules.ruleset.seats:  # one graph serves all
            return analysis.finishing_turns(players, 0, starts)
        turns = []
        for seat, start in enumerate(starts):
            if (own := analysis.finishing_turns(players, seat, [start])) is None:
                return None
            turns += own
        return turns
