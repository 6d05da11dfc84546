"""The rules of play. The cards and the rule sheet print their numbers from here."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from printplay.engine.events import LANDS, LOSES_TURN, USES, Listener, ignore
from printplay.engine.state import CHANCE
from printplay.games.choppah.board import LONGEST_MOVE, LOSE_A_TURN, SHOVES, ChoppahBoard, landings

PLAYERS = range(2, 13)
HIDE = LONGEST_MOVE + 1
DIE = tuple(range(1, HIDE + 1))


@dataclass(frozen=True)
class Card:
    """It costs its player's roll, and acts on a rival or else on that player."""

    name: str
    copies: int
    on_rival: bool = False
    steps: int = 0
    next_turn: bool = False
    turns_lost: int = 0

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").title()


CARDS = (
    Card("cover-fire", 3, on_rival=True, steps=2),
    Card("decoy", 3, steps=3),
    Card("rest-up", 3, steps=5, next_turn=True),
    Card("frag", 3, on_rival=True, turns_lost=1),
)

# A player's actions are ROLL, or PLAY_ON plus the seat that the card is to act on.
# Chance's are an index into CARDS while dealing, and then a face of the die.
ROLL = 0
PLAY_ON = 1


_DECK = tuple(index for index, card in enumerate(CARDS) for _ in range(card.copies))


class Track:
    """A trail as tables."""

    def __init__(self, trail: ChoppahBoard) -> None:
        self.trail, self.goal = trail, trail.goal
        self.rests = landings(trail.kinds, trail.tunnels)
        self.costs_a_turn = [kind in LOSE_A_TURN for kind in trail.kinds]
        self.tunnel_names = [_tunnel_name(*ends) for ends in sorted(trail.tunnels.items())]

    def resting_tiles(self) -> set[int]:
        reached = [0]
        for tile in reached:
            reached += set(self.rests[tile + 1 : tile + 1 + LONGEST_MOVE]).difference(reached)
        return set(reached)

    def tell_of_landing(self, tell: Listener, seat: int, tile: int) -> None:
        tile, kinds = min(tile, self.goal), self.trail.kinds
        tell(seat, LANDS, tile)
        while kinds[tile] in SHOVES:
            tile += SHOVES[kinds[tile]]
            tell(seat, LANDS, tile)
        if tile in self.trail.tunnels:
            tell(seat, USES, _tunnel_name(tile, self.rests[tile]))
            tell(seat, LANDS, self.rests[tile])


def _tunnel_name(start: int, end: int) -> str:
    return f"the tunnel from {start} to {end}"


@cache
def _without(pile: tuple[int, ...], card: int) -> tuple[int, ...]:
    return pile[: pile.index(card)] + pile[pile.index(card) + 1 :]


@cache
def _choices(players: int) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """For each seat: its actions with a card for itself, and with a card for a rival."""
    seats = range(players)
    return [
        ((ROLL, PLAY_ON + seat), (ROLL, *(PLAY_ON + rival for rival in seats if rival != seat)))
        for seat in seats
    ]


class State:
    """A game in progress, as a GameState. Turns that offer no choice pass by themselves.

    A game is a few dozen tiny steps, so calls count: this class tells only if somebody listens.
    """

    def __init__(self, track: Track, players: int) -> None:
        self._track, self._players = track, players
        self._actions, self._choices = _DECK, _choices(players)
        self.tell: Listener = ignore
        self.positions = [0] * players
        self.hands: list[Card | None] = []
        self.turns_to_lose = [0] * players
        self.steps_saved = [0] * players
        self.turns, self.seat = 0, -1
        self.actor = CHANCE
        self.winner: int | None = None

    def actions(self) -> Sequence[int]:
        return self._actions

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise ValueError(f"action {action} is not one of {self._actions}")
        if self._actions is DIE:
            if self.tell is not ignore:
                self.tell(self.seat, "rolls {} and hides" if action == HIDE else "rolls {}", action)
            if action != HIDE:
                self._move(self.seat, action)
        elif not self.turns:
            if self.tell is not ignore:
                self.tell(len(self.hands), "is dealt {}", CARDS[action].title)
            self.hands.append(CARDS[action])
            if len(self.hands) < self._players:
                self._actions = _without(self._actions, action)
                return
        elif action == ROLL:
            self.actor, self._actions = CHANCE, DIE
            return
        else:
            self._play_card(action - PLAY_ON)
        while self.winner is None:
            turns = self.turns
            self.turns = turns + 1
            seat = self.seat = turns % self._players
            if self.turns_to_lose[seat]:
                self.turns_to_lose[seat] -= 1
                if self.tell is not ignore:
                    self.tell(seat, LOSES_TURN)
            elif self.steps_saved[seat]:
                steps, self.steps_saved[seat] = self.steps_saved[seat], 0
                if self.tell is not ignore:
                    self.tell(seat, "is rested")
                self._move(seat, steps)
            elif (card := self.hands[seat]) and turns >= self._players:
                self.actor, self._actions = seat, self._choices[seat][card.on_rival]
                return
            else:
                self.actor, self._actions = CHANCE, DIE
                return
        self._actions = ()

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.tell = ignore
        for name in ("positions", "hands", "turns_to_lose", "steps_saved"):
            setattr(twin, name, list(getattr(self, name)))
        return twin

    def _play_card(self, target: int) -> None:
        card, self.hands[self.seat] = self.hands[self.seat], None
        assert card is not None
        if self.tell is not ignore:
            self.tell(self.seat, USES, card.title)
            if card.on_rival:
                self.tell(target, "is its target")
        self.turns_to_lose[target] += card.turns_lost
        if card.next_turn:
            self.steps_saved[target] = card.steps
        elif card.steps:
            self._move(target, card.steps)

    def _move(self, seat: int, steps: int) -> None:
        if self.tell is not ignore:
            self._track.tell_of_landing(self.tell, seat, self.positions[seat] + steps)
        tile = self.positions[seat] = self._track.rests[self.positions[seat] + steps]
        if self._track.costs_a_turn[tile]:
            self.turns_to_lose[seat] += 1
        elif tile == self._track.goal:
            self.winner = seat
