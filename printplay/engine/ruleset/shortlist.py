"""On a grid, a roll has dozens of ends. A bot looks closely at only a few of them."""

from collections.abc import Callable, Hashable
from heapq import nsmallest

from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.position import Snapshot
from printplay.engine.ruleset.state import State
from printplay.engine.ruleset.steps import NOWHERE, Leg

_KEPT = 3
_MOST_REMEMBERED = 5_000  # states of a player, each with a cost for every end


class Shortlist:
    """`cost` is what an action costs a lone player, from a snapshot of that player's game.

    It does not depend on where the move began, so each is worked out once for many turns.
    """

    def __init__(self, rules: CompiledRules, cost: Callable[[Snapshot, int], float]) -> None:
        self._rules, self._cost, self._alone = rules, cost, State(rules, 1)
        self._costs: dict[Hashable, dict[fx.Effect, float]] = {}
        self._dealings = {n for n, space in enumerate(rules.spaces) if self._deals(space.do)}
        self._dealings |= {n for n, space in enumerate(rules.spaces) if self._deals(space.on_pass)}

    def _deals(self, effect: fx.Effect | None, may_draw: bool = True) -> bool:
        """Whether its worth depends on rivals."""
        for part in fx.parts_of(effect):
            if isinstance(part, fx.Take | fx.Give | fx.Swap):
                return True
            if may_draw and isinstance(part, fx.Draw):
                cards = self._rules.ruleset.decks[part.deck].cards
                if any(self._deals(card.do, False) for card in cards):
                    return True
        return False

    def solo_costs(self, game: State) -> list[float] | None:
        """For each action, or None unless the choice is of where a move goes."""
        legs = game.menu.outcomes
        if type(legs[0]) is not Leg:
            return None
        alone, mine = self._alone, game.pawns_of(game.seat)
        alone.restore(game.snapshot(), 1)
        alone.places, alone.holds = [game.places[n] for n in mine], [game.holds[n] for n in mine]
        alone.counts, alone.misses = game.counts_of(game.seat), [game.misses[game.seat]]
        alone.seat, alone.pawn, alone.origin = 0, game.pawn - mine[0], NOWHERE
        alone.places[alone.pawn] = 0
        alone.piles = [self._rules.full_piles[deck] for deck in self._rules.discarding]
        menu = alone.pending.pop()
        if len(self._costs) > _MOST_REMEMBERED:
            self._costs.clear()
        known = self._costs.setdefault(alone.snapshot(), {})
        alone.pending.append(menu)
        for action, leg in enumerate(legs):
            if leg not in known:
                known[leg] = self._cost(alone.snapshot(), action)
        return [known[leg] for leg in legs]

    def actions(self, game: State, costs: list[float]) -> list[int]:
        """The best for a lone player, and those that meet or deal with rivals."""
        mine, rules = game.pawns_of(game.seat), self._rules
        met = {place for pawn, place in enumerate(game.places) if pawn not in mine}
        met = met if rules.has_meetings else set()
        ends = [leg.end for leg in game.menu.outcomes if isinstance(leg, Leg)]

        def rank(action: int) -> tuple[float, int]:
            return costs[action], (action * 7 + game.turns) % len(ends)  # so that ties vary

        free = [action for action, end in enumerate(ends) if end not in met]
        dealing = [action for action in free if ends[action] in self._dealings]
        best = {*nsmallest(_KEPT, free, key=rank), *nsmallest(_KEPT, dealing, key=rank)}
        return [action for action, end in enumerate(ends) if action in best or end in met]
