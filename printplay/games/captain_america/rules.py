"""The rules of play."""

import copy
from collections.abc import Sequence
from typing import Self

from printplay.engine.events import LANDS, LOSES_TURN, USES, Listener, ignore
from printplay.engine.state import CHANCE
from printplay.games.captain_america.board import CaptainAmericaBoard

PLAYERS = range(2, 5)

# A player's actions are the two pieces. Chance's are the numbers on the spinner.
CAPTAIN, FALCON = PIECES = (0, 1)


BOUNCE, SPIN_AGAIN = "a bounce", "an extra spin"

_MOVES = ("moves the Captain", "moves the Falcon")


class Track:
    """A course as tables. `rests` is where a piece that lands on each space ends up."""

    def __init__(self, course: CaptainAmericaBoard) -> None:
        self.spaces, self.spinner, self.goal = course.spaces, course.spinner, course.goal
        self.kinds = [space.kind for space in course.spaces]
        self.bounces = [course.bounce(number) for number in range(course.goal)]
        self.rests = list(range(course.goal + 1))
        for number in reversed(course.of_kind("green")):
            self.rests[number] = self.rests[number + course.spaces[number].advance]


class State:
    """A game in progress, as a GameState. Piece p belongs to seat p // 2, and p ^ 1 is its mate.

    A spin that leaves no choice is carried out at once.
    """

    def __init__(self, track: Track, players: int) -> None:
        self._spaces, self._spinner, self._goal = track.spaces, track.spinner, track.goal
        self._bounces = track.bounces
        self.tell: Listener = ignore
        self._players = players
        # What the last move still sets off, last first: a piece, and where it is bounced to or,
        # for None, that it spins again.
        self._pending: list[tuple[int, int | None]] = []
        self.spin = 0  # while its player chooses a piece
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
            self._move(2 * self.seat + action, self.spin)
        elif self._pending:
            piece = self._pending.pop()[0]
            self.tell(piece // 2, USES, SPIN_AGAIN)
            self.tell(piece // 2, "spins {}", action)
            self._move(piece, action)
        else:
            self._begin_turn(action)
        while self._pending and self.winner is None and (bounce := self._pending[-1][1]):
            piece = self._pending.pop()[0]
            self.tell(piece // 2, _MOVES[piece % 2])
            self._land(piece, bounce)
        if self.actor == CHANCE and not self._pending and self.winner is None:
            self.turns += 1

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.tell = ignore
        twin._pending, twin.positions, twin.held = self._pending[:], self.positions[:], self.held[:]
        return twin

    def _begin_turn(self, spin: int) -> None:
        seat = self.seat
        self.tell(seat, "spins {}", spin)
        mine = (2 * seat, 2 * seat + 1)
        if held := [piece for piece in mine if self.held[piece]]:
            rear = min(held, key=self.positions.__getitem__)
            if spin not in self._spaces[self.positions[rear]].release:
                self.tell(seat, LOSES_TURN)
            elif len(held) == 1:
                self._move(rear, spin)
            else:
                self.held[rear] = False
                self.tell(seat, "frees the rear piece")
            return
        able = [piece for piece in mine if self.positions[piece] + spin <= self._goal]
        if len(able) > 1:
            self.actor, self.spin = seat, spin
        elif able:
            self._move(able[0], spin)
        else:
            self.tell(seat, LOSES_TURN)

    def _move(self, piece: int, spin: int) -> None:
        """A spin that overshoots is lost."""
        if self.positions[piece] + spin <= self._goal:
            self.tell(piece // 2, _MOVES[piece % 2])
            self._land(piece, self.positions[piece] + spin)

    def _land(self, piece: int, number: int) -> None:
        self.tell(piece // 2, LANDS, number)
        while self._spaces[number].kind == "green":
            number += self._spaces[number].advance
            self.tell(piece // 2, LANDS, number)
        kind, positions = self._spaces[number].kind, self.positions
        positions[piece], self.held[piece] = number, kind == "red"
        if number == positions[piece ^ 1] == self._goal:
            self.winner = piece // 2
        elif kind == "yellow" and positions.count(number) > 1:
            if positions[piece ^ 1] == number:
                self._pending.append((piece, None))
            # Rivals are bounced in order of play, so they go on the stack in reverse.
            for offset in range(1, len(positions) - 1):
                rival = (piece // 2 * 2 - offset) % len(positions)
                if positions[rival] == number:
                    self.tell(piece // 2, USES, BOUNCE)
                    self._pending.append((rival, self._bounces[number]))
