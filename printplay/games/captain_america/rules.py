"""The rules of play."""

import copy
from collections.abc import Sequence
from typing import Self

from printplay.games.captain_america.course import Course
from printplay.play.state import CHANCE

PLAYERS = range(2, 5)

# A player's actions are the two pieces. Chance's are the numbers on the spinner.
CAPTAIN, FALCON = PIECES = (0, 1)


class Race:
    """A game in progress, as a GameState. Piece p belongs to seat p // 2, and p ^ 1 is its mate.

    A spin that leaves no choice is carried out at once.
    """

    def __init__(self, course: Course, players: int) -> None:
        self._spaces, self._spinner, self._goal = course.spaces, course.spinner, course.goal
        self._bounces = [course.bounce(number) for number in range(course.goal)]
        self._players = players
        # What the last move still sets off, last first: a piece, and where it is bounced to or,
        # for None, that it spins again.
        self._pending: list[tuple[int, int | None]] = []
        self._spin = 0
        self.positions = [0] * (2 * players)
        self.held = [False] * (2 * players)
        self.turns = 1
        self.actor = CHANCE
        self.winner: int | None = None

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.turns - 1) % self._players

    def actions(self) -> Sequence[int]:
        if self.winner is not None:
            return ()
        return self._spinner if self.actor == CHANCE else PIECES

    def apply(self, action: int) -> None:
        if action not in self.actions():
            raise ValueError(f"action {action} is not one of {self.actions()}")
        if self.actor != CHANCE:
            self.actor = CHANCE
            self._move(2 * self.seat + action, self._spin)
        elif self._pending:
            self._move(self._pending.pop()[0], action)
        else:
            self._begin_turn(action)
        while self._pending and self.winner is None and (bounce := self._pending[-1][1]):
            self._land(self._pending.pop()[0], bounce)
        if self.actor == CHANCE and not self._pending and self.winner is None:
            self.turns += 1

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._pending, twin.positions, twin.held = self._pending[:], self.positions[:], self.held[:]
        return twin

    def _begin_turn(self, spin: int) -> None:
        mine = [2 * self.seat + piece for piece in PIECES]
        if held := [piece for piece in mine if self.held[piece]]:
            rear = min(held, key=self.positions.__getitem__)
            if spin in self._spaces[self.positions[rear]].release:
                if len(held) == 1:
                    self._move(rear, spin)
                else:
                    self.held[rear] = False
            return
        able = [piece for piece in mine if self.positions[piece] + spin <= self._goal]
        if len(able) > 1:
            self.actor, self._spin = self.seat, spin
        elif able:
            self._move(able[0], spin)

    def _move(self, piece: int, spin: int) -> None:
        """A spin that overshoots is lost."""
        if self.positions[piece] + spin <= self._goal:
            self._land(piece, self.positions[piece] + spin)

    def _land(self, piece: int, number: int) -> None:
        while self._spaces[number].kind == "green":
            number += self._spaces[number].advance
        kind, positions = self._spaces[number].kind, self.positions
        positions[piece], self.held[piece] = number, kind == "red"
        if number == positions[piece ^ 1] == self._goal:
            self.winner = piece // 2
        elif kind == "yellow":
            if positions[piece ^ 1] == number:
                self._pending.append((piece, None))
            # Rivals are bounced in order of play, so they go on the stack in reverse.
            for offset in range(1, len(positions) - 1):
                rival = (piece // 2 * 2 - offset) % len(positions)
                if positions[rival] == number:
                    self._pending.append((rival, self._bounces[number]))
