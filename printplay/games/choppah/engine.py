"""Choppah for bots, which play a card when it saves more of a lone pawn's turns than rolling."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property, partial
from math import inf
from typing import TYPE_CHECKING

from printplay.board.head_start import first_places, head_start_of, places_ahead
from printplay.board.model import Graph
from printplay.core.floats import float_sum
from printplay.engine.bots import TIE
from printplay.engine.track import TrackEngine
from printplay.games.choppah.rules import CARDS, ROLL, Card, ChoppahTrack, Rules, State, play_action

if TYPE_CHECKING:
    from printplay.engine.simulate import SimulationConfig
    from printplay.engine.tally import Tally
    from printplay.games.choppah.batch import Tables

_SWEEPS = 40  # of value iteration
_NEGLIGIBLE = 1e-11  # a chance
_MOST_TURNS = 20_000  # that are worked out exactly


class ChoppahEngine(TrackEngine[State]):
    track: ChoppahTrack
    batch_speedup = 20
    about_to_win = 3.0  # turns

    def __init__(self, graph: Graph, rules: Rules) -> None:
        kinds = dict(graph.nodes(data="kind"))
        super().__init__(ChoppahTrack(kinds, graph.edges(data="kind"), rules.sides))
        self.rules, self._ahead = rules, places_ahead(graph)
        self._starts = cache(partial(first_places, head_start_of(graph)))
        self._blanks = [tile for tile, kind in kinds.items() if kind == "blank"]
        self.features = [*(card.title for card in rules.cards), *self.features]

    def starts(self, players: int) -> Sequence[int]:
        """The tile on which each seat's pawn begins."""
        return self._starts(players)

    def head_start_savings(self) -> dict[tuple[int, ...], float]:
        return self.savings_on(self._blanks)

    def start(self, players: int) -> State:
        return State(self.track, self.rules, self.starts(players))

    @cached_property
    def tables(self) -> Tables:
        from printplay.games.choppah.batch import Tables

        return Tables(self)

    def play_batch(self, config: SimulationConfig, numbers: range, leads: bool) -> Tally:
        from printplay.games.choppah.batch import Batch  # imports numpy

        return Batch(self, config, numbers, leads).play()

    def finishing_turns(self, players: int) -> Sequence[Sequence[float]] | None:
        if self.rules.hand:
            return None
        starts = self.starts(players)
        chances = {tile: self._finishing_turns(tile) for tile in set(starts)}
        return [chances[tile] for tile in starts] if all(chances.values()) else None

    def _finishing_turns(self, start: int) -> list[float]:
        """For a lone pawn without cards. Empty if its game can be too long to work out."""
        track, finishes = self.track, list[float]()
        outcomes = [track.outcomes(tile) for tile in range(track.goal)]
        # By tile: the chance of rolling from it on this turn, and on the next after a lost turn.
        rolling, waiting = [0.0] * track.goal, [0.0] * (track.goal + 1)
        rolling[start] = 1.0
        while float_sum([*rolling, *waiting]) > _NEGLIGIBLE:
            if len(finishes) == _MOST_TURNS:
                return []
            free, waiting = waiting, [0.0] * (track.goal + 1)
            for chance, results in zip(rolling, outcomes, strict=True):
                if share := chance / len(results):
                    for end, turns in results:
                        (free if turns == 1 else waiting)[end] += share
            finishes.append(free.pop())
            rolling = free
        return finishes

    def _saving(self, tile: int, card: Card) -> float:
        """The turns saved by moving from the tile with the card, instead of rolling."""
        (end, cost), solo = self.track.outcome(tile, card.steps), self.track.solo_turns
        return solo[tile] - cost - card.next_turn - solo[end]

    @cached_property
    def _worth_keeping(self) -> dict[str, list[float]]:
        """By card and tile: the mean saving if a card that moves its own pawn is kept for later."""
        track, reached, moves = self.track, [0, *self._ahead], self.rules.moves
        for tile in reached:
            reached += {track.ends[tile][steps] for steps in moves}.difference(reached)
        worths, tiles = {}, sorted(set(reached) - {track.goal}, reverse=True)
        rolls = {tile: [end for end, _ in track.outcomes(tile)] for tile in tiles}
        for card in (card for card in self.rules.cards if not card.on_rival):
            savings = {tile: self._saving(tile, card) for tile in tiles}
            best, waiting = [0.0] * (track.goal + 1), [0.0] * (track.goal + 1)
            for tile in tiles * _SWEEPS:
                waiting[tile] = float_sum([best[end] for end in rolls[tile]]) / len(track.rolls)
                best[tile] = max(savings[tile], waiting[tile])
            worths[card.name] = waiting
        return worths

    def own_card_values(self, card: Card, tile: int) -> tuple[float, float]:
        """The turns that it saves if it is kept, and if it is played now."""
        return self._worth_keeping[card.name][tile], self._saving(tile, card)

    def hurts(self, card: Card, tile: int) -> bool:
        """Whether its push sets a rival on that tile back by more than the roll that it costs."""
        (end, cost), solo = self.track.outcome(tile, card.steps), self.track.solo_turns
        return solo[end] + cost - 1 - solo[tile] > 1

    def turns_left(self, state: State) -> list[float]:
        solo, waits = self.track.solo_turns, state.turns_to_lose
        return [solo[tile] + lost for tile, lost in zip(state.positions, waits, strict=True)]

    def action_values(self, state: State) -> Sequence[float]:
        """The first worthwhile card in the order of CARDS is played. A tie is left to chance."""
        seat, actions = state.actor, state.actions()
        tile = state.positions[seat]
        for place, index in enumerate(state.hands[seat]):
            card = CARDS[index]
            if card.on_rival:
                if (target := self._target(state, card)) is not None:
                    chosen = play_action(place, target, state.players)
                    return [action == chosen for action in actions]
                continue
            kept, saving = self.own_card_values(card, tile)
            if len(state.hands[seat]) == 1:  # the usual case, for speed
                return kept, saving
            if saving >= kept - TIE:
                values = {ROLL: kept, play_action(place, seat, state.players): saving}
                return [values.get(action, -inf) for action in actions]
        return [True] + [False] * (len(actions) - 1)

    def _target(self, state: State, card: Card) -> int | None:
        """The leading rival, if the card is worth playing on them."""
        seat, left = state.actor, self.turns_left(state)
        leader = min((rival for rival in range(len(left)) if rival != seat), key=left.__getitem__)
        if card.steps:
            return leader if self.hurts(card, state.positions[leader]) else None
        return leader if left[leader] < min(self.about_to_win, left[seat] - 1) else None
