"""How a sensible bot weighs its choices: it looks ahead to the end of the roll."""

from collections import Counter
from dataclasses import replace
from math import inf
from operator import mul

from printplay.core.floats import float_sum
from printplay.engine.ruleset.analysis import Analysis, analysis_of
from printplay.engine.ruleset.counting import shortfall
from printplay.engine.ruleset.model import Have, Most
from printplay.engine.ruleset.position import Snapshot
from printplay.engine.ruleset.shortlist import Shortlist
from printplay.engine.ruleset.solo_turns import HOPELESS
from printplay.engine.ruleset.state import State
from printplay.engine.state import CHANCE

_WIDEST = 200  # ways that the rest of a roll can go, beyond which a bot looks no further
_NARROW = 40  # the same on a grid, where there is far more to choose from
_DEEPEST = 8
_LONG_TURN = 300  # steps, after which a bot chooses at random, to get out of a loop
_LONG_GAME = 200  # rounds, after which it does so for two rounds in eight
_TURNS_FOR_A_STEP = 0.3  # or for a token, where nothing better is known


class Evaluator:
    """Scores games of so many players by each seat's mean turns to a win, were it alone."""

    def __init__(self, analysis: Analysis, players: int, has_shortlist: bool = True) -> None:
        rules, goal = analysis.rules, analysis.rules.ruleset.goal
        self._game = State(rules, players)
        if isinstance(goal, Most):  # hurrying to the greatest count is close to having the most
            amounts = ((goal.resource, rules.ruleset.resources[goal.resource].max),)
            analysis = analysis_of(replace(rules.ruleset, goal=Have(amounts)))
        graphs = [analysis.graph(players, seat) for seat in range(players)]
        self._tables = [graph and (graph, analysis.turns(graph).turns) for graph in graphs]
        self._is_a_guess = isinstance(goal, Most)
        is_alone = players == 1 or not analysis.has_interplay
        self._is_exact = is_alone and not self._is_a_guess and analysis.solo_turns is not None
        self._shortlist = None
        if rules.ruleset.is_grid and not rules.ruleset.seats and has_shortlist:
            alone = Evaluator(analysis_of(rules.ruleset), 1, has_shortlist=False)
            self._shortlist = Shortlist(rules, alone._cost_alone)

    def turns_left(self, game: State, seat: int) -> float:
        turns: float = 1 + game.misses[seat]
        is_known = self._tables[seat] is not None
        if table := self._tables[seat]:
            graph, means = table
            for state in graph.states_of(game, seat):
                mean = HOPELESS if state is None else means.item(state)
                turns, is_known = turns + mean, is_known and mean != HOPELESS
        if is_known and not self._is_a_guess:
            return turns
        return turns + _TURNS_FOR_A_STEP * shortfall(game, seat)

    def action_values(self, game: State) -> list[float]:
        # A rough score can make a bot put off the one risk that it must take.
        is_restless = not self._is_exact and game.turns > _LONG_GAME * game.players
        if game.steps_taken > _LONG_TURN or (is_restless and game.turns // game.players % 8 < 2):
            return [0] * len(game.actions())
        costs = self._shortlist and self._shortlist.solo_costs(game)
        if costs and self._is_exact:
            return [-cost for cost in costs]
        tried = self._shortlist.actions(game, costs) if self._shortlist and costs else None
        snapshot, width = (
            game.snapshot(),
            (_NARROW if costs else _WIDEST) / len(tried or game.actions()),
        )
        return [
            -self._cost(snapshot, game.turns, each, width, 0)
            if not tried or each in tried
            else -inf
            for each in game.actions()
        ]

    def _cost_alone(self, snapshot: Snapshot, action: int) -> float:
        return self._cost(snapshot, 1, action, _NARROW, 0)

    def _cost(self, snapshot: Snapshot, turns: int, action: int, width: float, depth: int) -> float:
        """The turns that the mover needs after that action, less those that its rivals need."""
        game = self._game
        game.restore(snapshot, turns)
        seat = game.seat
        game.apply(action)
        if game.winner is not None:
            return 10 * HOPELESS if game.winner != seat else 0 if self._is_exact else -HOPELESS
        if game.is_between_rolls:
            return self._standing(game, seat, turns, None)
        actions = Counter(game.actions())
        if self._shortlist and (alone := self._shortlist.solo_costs(game)):
            if self._is_exact:
                return min(alone)
            actions = Counter(self._shortlist.actions(game, alone))
        is_far_enough = depth == _DEEPEST or len(actions) > width
        own = self._within_roll(game) if is_far_enough or self._is_exact else None
        if is_far_enough or own is not None:
            return self._standing(game, seat, turns, own)
        is_chance, snapshot, width = game.actor == CHANCE, game.snapshot(), width / len(actions)
        costs = [self._cost(snapshot, turns, each, width, depth + 1) for each in actions]
        if not is_chance:
            return min(costs)
        return float_sum(map(mul, costs, actions.values())) / actions.total()

    def _within_roll(self, game: State) -> float | None:
        if not (table := self._tables[game.seat]) or self._is_a_guess:
            return None
        graph, means = table
        state = graph.state_within_roll(game)
        return None if state is None else means.item(state)

    def _standing(self, game: State, mover: int, turns: int, own: float | None) -> float:
        def needed(seat: int) -> float:
            # The turns that it has missed since the mover's, and the one that it has yet to begin.
            begun = len(range((seat - mover - 1) % game.players, game.turns - turns, game.players))
            is_playing = seat == game.seat and (game.is_between_rolls or game.rolls_again)
            return self.turns_left(game, seat) + begun - is_playing

        others = () if self._is_exact else range(game.players)
        rivals = [needed(seat) for seat in others if seat != mover]
        own = needed(mover) if own is None else own
        return own - float_sum(rivals) / len(rivals) if rivals else own
