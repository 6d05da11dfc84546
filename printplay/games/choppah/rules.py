"""The rules of play. The cards and the rule sheet print their numbers from here."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from printplay.games.choppah.trail import LONGEST_MOVE, LOSE_A_TURN, Trail, landings
from printplay.play.state import CHANCE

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


class Race:
    """A game in progress, as a GameState. Turns that offer no choice pass by themselves."""

    def __init__(self, trail: Trail, players: int) -> None:
        self._rests = landings(trail.kinds, trail.tunnels)
        self._costs_a_turn = [kind in LOSE_A_TURN for kind in trail.kinds]
        self._goal = trail.goal
        self._pile = [index for index, card in enumerate(CARDS) for _ in range(card.copies)]
        self.positions = [0] * players
        self.hands: list[Card | None] = []
        self.turns_to_lose = [0] * players
        self.steps_saved = [0] * players
        self.turns = 0
        self.actor = CHANCE
        self.winner: int | None = None

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.turns - 1) % len(self.positions)

    def actions(self) -> Sequence[int]:
        if self.winner is not None:
            return ()
        if self.actor == CHANCE:
            return DIE if self.turns else tuple(self._pile)
        card = self.hands[self.actor]
        if card and card.on_rival:
            seats = range(len(self.positions))
            return (ROLL, *(PLAY_ON + seat for seat in seats if seat != self.actor))
        return (ROLL, PLAY_ON + self.actor)

    def apply(self, action: int) -> None:
        if action not in self.actions():
            raise ValueError(f"action {action} is not one of {self.actions()}")
        if not self.turns:
            self._pile.remove(action)
            self.hands.append(CARDS[action])
            if len(self.hands) < len(self.positions):
                return
        elif self.actor == CHANCE:
            if action != HIDE:
                self._move(self.seat, action)
        elif action == ROLL:
            self.actor = CHANCE
            return
        else:
            self._play_card(action - PLAY_ON)
        self._next_turn()

    def copy(self) -> Self:
        twin = copy.copy(self)
        for name in ("_pile", "positions", "hands", "turns_to_lose", "steps_saved"):
            setattr(twin, name, list(getattr(self, name)))
        return twin

    def _play_card(self, target: int) -> None:
        card, self.hands[self.seat] = self.hands[self.seat], None
        assert card is not None
        self.turns_to_lose[target] += card.turns_lost
        if card.next_turn:
            self.steps_saved[target] = card.steps
        elif card.steps:
            self._move(target, card.steps)

    def _move(self, seat: int, steps: int) -> None:
        tile = self.positions[seat] = self._rests[self.positions[seat] + steps]
        self.turns_to_lose[seat] += self._costs_a_turn[tile]
        if tile == self._goal:
            self.winner = seat

    def _next_turn(self) -> None:
        while self.winner is None:
            self.turns += 1
            seat = self.seat
            if self.turns_to_lose[seat]:
                self.turns_to_lose[seat] -= 1
            elif steps := self.steps_saved[seat]:
                self.steps_saved[seat] = 0
                self._move(seat, steps)
            else:
                may_play = self.hands[seat] is not None and self.turns > len(self.positions)
                self.actor = seat if may_play else CHANCE
                return
