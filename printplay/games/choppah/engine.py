"""Choppah for bots: when a card is worth playing, from a lone pawn's exact prospects."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from printplay.core.floats import added
from printplay.engine.engine import Engine
from printplay.engine.exact import expected_turns
from printplay.games.choppah.board import ChoppahBoard
from printplay.games.choppah.rules import CARDS, DIE, HIDE, PLAY_ON, ROLL, Card, State, Track

_SWEEPS = 40
_ABOUT_TO_WIN = 3.0  # turns


class ChoppahEngine(Engine[State]):
    def __init__(self, trail: ChoppahBoard) -> None:
        self._track = Track(trail)
        self.features = [*(card.title for card in CARDS), *self._track.tunnel_names]
        self.passed_over = () if "retreat" in trail.kinds[1:2] else (0,)

    def start(self, players: int) -> State:
        return State(self._track, players)

    @cached_property
    def _solo(self) -> list[float]:
        """The mean turns from each tile, for a pawn without cards that is free to roll."""
        track = self._track
        # No pawn rests on a tile that it cannot leave, or the check would have failed.
        live = track.resting_tiles() - {track.goal}
        rolls = [[self._after(tile, face % HIDE) for face in DIE] for tile in range(track.goal + 1)]
        return expected_turns([ends if tile in live else [] for tile, ends in enumerate(rolls)])

    def _after(self, tile: int, steps: int) -> tuple[int, float]:
        """Where a turn of that many steps ends, and the turns that it costs, lost ones included."""
        if not steps:
            return tile, 1
        rest = self._track.rests[tile + steps]
        return rest, 1 + self._track.costs_a_turn[rest]

    def _saving(self, tile: int, card: Card) -> float:
        """The turns saved by moving with the card, from there, instead of rolling."""
        rest, cost = self._after(tile, card.steps)
        return self._solo[tile] - cost - card.next_turn - self._solo[rest]

    @cached_property
    def _worth_keeping(self) -> dict[str, list[float]]:
        """For each card that moves its own pawn: the saving to hope for by rolling and waiting."""
        worths, tiles = {}, sorted(self._track.resting_tiles() - {self._track.goal}, reverse=True)
        rolls = {tile: [self._after(tile, face % HIDE)[0] for face in DIE] for tile in tiles}
        for card in (card for card in CARDS if not card.on_rival):
            savings = {tile: self._saving(tile, card) for tile in tiles}
            best, waiting = [0.0] * len(self._solo), [0.0] * len(self._solo)
            for tile in tiles * _SWEEPS:
                waiting[tile] = added([best[end] for end in rolls[tile]]) / len(DIE)
                best[tile] = max(savings[tile], waiting[tile])
            worths[card.name] = waiting
        return worths

    def turns_left(self, state: State) -> list[float]:
        solo, waits = self._solo, state.turns_to_lose
        return [solo[tile] + lost for tile, lost in zip(state.positions, waits, strict=True)]

    def advice(self, state: State) -> Sequence[float]:
        seat, tile = state.actor, state.positions[state.actor]
        card = state.hands[seat]
        assert card is not None
        if not card.on_rival:
            return self._worth_keeping[card.name][tile], self._saving(tile, card)
        left = self.turns_left(state)
        leader = min((rival for rival in range(len(left)) if rival != seat), key=left.__getitem__)
        there = state.positions[leader]
        if card.steps:  # a push pays only if it sets the leader back by more than the roll lost
            rest, cost = self._after(there, card.steps)
            harm = self._solo[rest] + cost - 1 - self._solo[there]
            is_worthwhile = harm > 1
        else:
            is_worthwhile = left[leader] < min(_ABOUT_TO_WIN, left[seat] - 1)
        chosen = PLAY_ON + leader if is_worthwhile else ROLL
        return [action == chosen for action in state.actions()]

    def exact(self) -> Mapping[str, float]:
        return {"solo_turns": self._solo[0]}
