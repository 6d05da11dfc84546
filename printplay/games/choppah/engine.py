"""Choppah for bots, which play a card when it saves more of a lone pawn's turns than rolling."""

from collections.abc import Sequence
from functools import cached_property

from printplay.board.model import Graph
from printplay.core.floats import float_sum
from printplay.engine.track import TrackEngine
from printplay.games.choppah.rules import CARDS, PLAY_ON, ROLL, Card, ChoppahTrack, State

_SWEEPS = 40  # of value iteration
_ABOUT_TO_WIN = 3.0  # turns


class ChoppahEngine(TrackEngine[State]):
    track: ChoppahTrack

    def __init__(self, graph: Graph) -> None:
        super().__init__(ChoppahTrack(dict(graph.nodes(data="kind")), graph.edges(data="kind")))
        self.features = [*(card.title for card in CARDS), *self.features]

    def start(self, players: int) -> State:
        return State(self.track, players)

    def _saving(self, tile: int, card: Card) -> float:
        """The turns saved by moving from the tile with the card, instead of rolling."""
        (end, cost), solo = self.track.outcome(tile, card.steps), self.track.solo_turns
        return solo[tile] - cost - card.next_turn - solo[end]

    @cached_property
    def _worth_keeping(self) -> dict[str, list[float]]:
        """By card and tile: the mean saving if a card that moves its own pawn is kept for later."""
        track, reached = self.track, [0]
        for tile in reached:
            reached += set(track.ends[tile]).difference(reached)
        worths, tiles = {}, sorted(set(reached) - {track.goal}, reverse=True)
        rolls = {tile: [end for end, _ in track.outcomes(tile)] for tile in tiles}
        for card in (card for card in CARDS if not card.on_rival):
            savings = {tile: self._saving(tile, card) for tile in tiles}
            best, waiting = [0.0] * (track.goal + 1), [0.0] * (track.goal + 1)
            for tile in tiles * _SWEEPS:
                waiting[tile] = float_sum([best[end] for end in rolls[tile]]) / len(track.rolls)
                best[tile] = max(savings[tile], waiting[tile])
            worths[card.name] = waiting
        return worths

    def turns_left(self, state: State) -> list[float]:
        solo, waits = self.track.solo_turns, state.turns_to_lose
        return [solo[tile] + lost for tile, lost in zip(state.positions, waits, strict=True)]

    def action_values(self, state: State) -> Sequence[float]:
        seat, tile = state.actor, state.positions[state.actor]
        card = state.hands[seat]
        assert card is not None
        if not card.on_rival:
            return self._worth_keeping[card.name][tile], self._saving(tile, card)
        left = self.turns_left(state)
        leader = min((rival for rival in range(len(left)) if rival != seat), key=left.__getitem__)
        there = state.positions[leader]
        if card.steps:  # a push pays only if it sets the leader back by more than the roll lost
            (end, cost), solo = self.track.outcome(there, card.steps), self.track.solo_turns
            harm = solo[end] + cost - 1 - solo[there]
            is_worthwhile = harm > 1
        else:
            is_worthwhile = left[leader] < min(_ABOUT_TO_WIN, left[seat] - 1)
        chosen = PLAY_ON + leader if is_worthwhile else ROLL
        return [action == chosen for action in state.actions()]
