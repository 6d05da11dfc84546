"""Batman for bots, which take the shortest way to their goal that their cards allow."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from statistics import mean

from printplay.board.model import Graph
from printplay.core.floats import float_sum
from printplay.core.i18n import translate_later
from printplay.engine.engine import Engine
from printplay.games.batman.board import HIDEOUTS
from printplay.games.batman.deck import Card, load_deck
from printplay.games.batman.moves import Moves
from printplay.games.batman.rules import NO_CARD, State, Step

# The bots' weights, all measured in steps.
_CARD_WORTH = 2.5  # the worth of drawing a card
_LEAST_GAIN = {"cape": 6.0, "farther": 0.0}  # to play these; others need _CARD_WORTH
# Added to a route that uses one of these cards, since it also needs a suitable spin.
_PENALTY = {"tunnel": 1.0, "shortcut": 1.5, "copter": 1.0, "boat": 3.0}

_Powers = frozenset[str]


class BatmanEngine(Engine[State]):
    def __init__(self, graph: Graph, glow: bool) -> None:
        self._moves, self._deck = Moves(graph, glow), load_deck()
        moves, ring = self._moves, {*graph.graph["ring"], "batcave"}
        names = [*(card.name for card in self._deck.cards), *sorted(moves.landmarks.values())]
        self.features = (
            [translate_later("the bridge"), translate_later("the tunnel")]
            if glow
            else list(dict.fromkeys(names))
        )
        self.never_landed_on = {
            space
            for space, kind in zip(moves.spaces, moves.kinds, strict=True)
            if kind == "river" or (glow and space not in ring)
        }
        self._draws = [] if glow else [n for n, k in enumerate(moves.kinds) if k == "bat-symbol"]
        self._mean_spin: float = mean(moves.spinner)
        self._steps, self._costs = cache(self._steps_to), cache(self._costs_to)
        self._ends = cache(self._ends_of)
        self._means, self._powers = cache(self._mean_of), lru_cache(4096)(self._powers_of)
        copied = {c.effect: c for c in reversed(self._deck.cards)}
        self._copied = [copied[effect] for effect in (*_PENALTY, "farther") if effect in copied]

    def start(self, players: int) -> State:
        return State(self._moves, self._deck, players)

    def _steps_to(self, goal: int, powers: _Powers) -> list[float]:
        """The steps to the goal from each space, using at most one of those powers."""
        if not powers:
            return list(map(float, self._moves.distances(goal)))
        power = max(powers)
        others, penalty = self._steps(goal, powers - {power}), _PENALTY[power]
        pairs = zip(self._moves.distances(goal, power), others, strict=True)
        return [steps + penalty if steps + penalty < other else other for steps, other in pairs]

    def _powers_of(self, hand: tuple[int, ...], but: int = NO_CARD) -> _Powers:
        effects = {self._deck.cards[card].effect for card in hand if card != but}
        return frozenset(_PENALTY if "cape" in effects else effects.intersection(_PENALTY))

    def _costs_to(self, goal: int, powers: _Powers) -> list[float]:
        """The steps left after a move to each space, less the worth of a card drawn there."""
        moves, steps = self._moves, self._steps(goal, powers)
        costs = steps[:]
        for place, target in moves.go_to.items():
            costs[place] = steps[target]
        for place in self._draws:
            if costs[place] > self._mean_spin:
                costs[place] -= _CARD_WORTH
        costs[goal] = -self._mean_spin
        return costs

    def _mean_cost(self, place: int, goal: int, powers: _Powers, card: Card | None) -> float:
        """The mean cost after this turn's spin."""
        if card:
            return self._means(place, goal, powers, card.steps, card.effect)
        return self._means(place, goal, powers, 0, "")

    def _mean_of(self, place: int, goal: int, powers: _Powers, extra: int, power: str) -> float:
        cost = self._costs(goal, powers).__getitem__
        costs = [min(map(cost, ends)) for ends in self._ends(place, extra, power)]
        return float_sum(costs) / len(costs)

    def _ends_of(self, place: int, extra: int, power: str) -> list[Collection[int]]:
        return [self._moves.ends(place, spin + extra, power) for spin in self._moves.spinner]

    def action_values(self, state: State) -> Sequence[float]:
        seat, actions = state.active, state.actions()
        goal, powers = state.goal(seat), self._powers(state.hands[seat])
        if state.step is Step.POWER:
            kept = self._mean_cost(state.places[seat], goal, powers, None)
            return [self._worth_playing(state, card, goal, kept) for card in actions]
        if state.step in (Step.MOVE, Step.START):
            may_draw = state.step is Step.MOVE and not state.fighters
            costs = (self._costs if may_draw else self._steps)(goal, powers)
            return [-costs[place] for place in actions]
        if state.step is Step.ARM:
            return [card != NO_CARD for card in actions]
        if state.step is Step.RIVAL:  # everyone can see who has cards to steal
            return [bool(state.hands[rival]) for rival in actions]
        cards = (self._deck.cards[card] for card in actions)  # for the cape to copy
        return [-self._mean_cost(state.places[seat], goal, powers, card) for card in cards]

    def _worth_playing(self, state: State, index: int, goal: int, kept: float) -> float:
        """`kept` is the mean cost if no card is played."""
        if index == NO_CARD:
            return -kept
        place, card = state.places[state.active], self._deck.cards[index]
        if card.effect == "fight":
            is_open = place != state.batcave and state.rivals_in_play()
            return -kept + (0.5 if is_open else -0.5)
        rest = self._powers(state.hands[state.active], index)
        if card.effect == "cape":
            played = min(self._mean_cost(place, goal, rest, use) for use in self._copied)
        else:
            played = self._mean_cost(place, goal, rest, card)
        # A card is worth keeping only if there is some use left for it.
        unaided = self._mean_cost(place, goal, rest, None)
        return (
            -played if unaided - played > _LEAST_GAIN.get(card.effect, _CARD_WORTH) else -kept - 1
        )

    def turns_left(self, state: State) -> list[float]:
        home = self._moves.distances(state.batcave)
        usual = sum(home[self._moves.place[name]] for name in HIDEOUTS) / len(HIDEOUTS)
        left = []
        for seat, place in enumerate(state.places):
            goal = state.goal(seat)
            is_waiting = state.destinations[seat] is None and not state.is_homing[seat]
            steps = self._moves.distances(goal)[place] + home[goal] + 2 * usual * is_waiting
            left.append(steps / self._mean_spin)
        return left
