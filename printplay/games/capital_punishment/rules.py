"""The rules of play. The board and the rule sheet print their numbers from here."""

import copy
from collections.abc import Sequence
from typing import Self

from printplay.engine.events import LANDS, LEAVES, LOSES_TURN, USES, WINS_BY, Listener, ignore
from printplay.engine.state import CHANCE
from printplay.games.capital_punishment.board import DEATH_ROW, LIFE, STREET, TOWER
from printplay.games.capital_punishment.moves import CRIMINALS, DIE, LIBERALS, Move, Moves

PLAYERS = range(2, 3)
CITIZENS = 15
BY_PRISON, BY_VICTIMS = ENDINGS = ("imprisonment", "Victims")
SPRING, RAID = "a capture", "a raid"

_ROLLS = tuple(10 * first + second for first in DIE for second in DIE)
_PIECES = range(CRIMINALS + LIBERALS)
_OTHERS = [[other for other in _PIECES if other != piece] for piece in _PIECES]

# A piece's moves for each die, its moves for each whole roll, and where it may not land.
_Mover = tuple[Sequence[Sequence[Move]], Sequence[Sequence[Move]], set[int]]


def _moves(movers: Sequence[_Mover], die: int) -> list[Move]:
    return [move for row, _, barred in movers for move in row[die] if move[2] not in barred]


class State:
    """A game in progress, as a GameState.

    Chance's actions are a roll as two digits, such as 35, or one digit for the extra die.
    A player's are indices into `choices`. Pieces that stand together are offered only once.
    """

    def __init__(self, board: Moves) -> None:
        self.board = board
        self._street, self._tower = board.place[STREET], board.place[TOWER]
        self._life, self._death_row = board.place[LIFE], board.place[DEATH_ROW]
        self.places = [[self._street] * CRIMINALS + [self._tower] * LIBERALS for _ in range(2)]
        self.citizens = [CITIZENS, CITIZENS]
        self.tell: Listener = ignore
        self.choices: Sequence[Move] = ()
        self._actions: Sequence[int] = _ROLLS
        self.turns, self.seat, self.actor = 1, 0, CHANCE
        self.winner: int | None = None
        self.dice: tuple[int, ...] = ()  # those not yet used
        self.extra: int | None = None  # the piece that is owed an extra die
        self._first = 0  # the piece that used the other die

    def actions(self) -> Sequence[int]:
        return self._actions

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise ValueError(f"action {action} is not one of {self._actions}")
        if self.choices:
            self._play(self.choices[action])
        elif self.extra is None:
            self.dice = divmod(action, 10)
            self.tell(self.seat, "rolls {} and {}", action // 10, action % 10)
            self.choices = self._opening_moves()
            if not self.choices:
                self.dice = ()
                self.tell(self.seat, LOSES_TURN)
        else:
            self.tell(self.seat, "rolls {} on the extra die", action)
            self.choices = _moves(self._movers([self.extra]), action)
            self.extra = self.extra if self.choices else None
        self.actor = CHANCE
        if self.winner is not None:
            self._actions = ()
        elif not self.choices and self.extra is not None:
            self._actions = DIE
        else:
            if self.dice and not self.choices:
                self.choices = _moves(self._movers(_OTHERS[self._first]), self.dice[0])
            if self.choices:
                self.actor, self._actions = self.seat, range(len(self.choices))
            else:
                self.dice, self._actions = (), _ROLLS
                self.turns, self.seat = self.turns + 1, 1 - self.seat

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.tell = ignore
        twin.places, twin.citizens = [self.places[0][:], self.places[1][:]], self.citizens[:]
        return twin

    def _opening_moves(self) -> list[Move]:
        """Both dice if possible, else either one; and any move that wins."""
        (one, other), movers = self.dice, self._movers(_PIECES)
        whole = [m for _, row, barred in movers for m in row[one + other] if m[2] not in barred]
        ones = _moves(movers, one)
        others = ones if one == other else _moves(movers, other)
        allowed: list[Move] = []
        stuck: list[Move] = []
        is_splittable = False
        for half, rest in ((ones, others), (others, ones))[: 1 + (one != other)]:
            for move in half:
                # A move frees spaces and fills just one, so most other moves outlast it.
                piece, _, target = move
                for second in rest:
                    if second[0] != piece and second[2] != target != self._life:
                        allowed.append(move)
                        is_splittable = True
                        break
                else:
                    leaves_a_move, wins = self._outcome(move)
                    is_splittable |= leaves_a_move
                    (allowed if leaves_a_move or wins else stuck).append(move)
        return whole + allowed if whole or is_splittable else allowed + stuck

    def _outcome(self, half: Move) -> tuple[bool, bool]:
        """Whether the other die could then be used, and whether the move wins."""
        kept = self.places, self.citizens, self.tell
        self.places, self.citizens = [self.places[0][:], self.places[1][:]], self.citizens[:]
        self.tell = ignore
        self._land(half)
        seconds = _moves(self._movers(_OTHERS[half.piece]), sum(self.dice) - half.pips)
        wins, self.winner = self.winner is not None, None
        self.places, self.citizens, self.tell = kept
        return bool(seconds), wins

    def _movers(self, pieces: Sequence[int]) -> Sequence[_Mover]:
        """Of like pieces that stand together, only the first. Only Liberals may land on rivals."""
        mine, theirs, board = self.places[self.seat], self.places[1 - self.seat], self.board
        to_liberals = {*mine, theirs[-2], theirs[-1]} - board.shared
        to_criminals = {*mine, *theirs} - board.shared
        options, whole, movers, seen = board.options, board.whole, [], []
        for piece in pieces:
            place = mine[piece]
            key, barred = (place, to_criminals) if piece < CRIMINALS else (~place, to_liberals)
            if key not in seen:
                seen.append(key)
                movers.append((options[piece][place], whole[piece][place], barred))
        return movers

    def _play(self, move: Move) -> None:
        piece, pips, _ = move
        if self.extra is None:
            rest = sum(self.dice) - pips
            self.dice, self._first = (rest,) if len(self.dice) == 2 and rest else (), piece
        self.choices = ()
        if self.tell is not ignore:
            self._tell_of(move)
        self._land(move)
        # A Liberal that made a capture has already gone home.
        is_owed = self.board.kinds[self.places[self.seat][piece]] == "extra-die"
        self.extra = piece if is_owed else None

    def _tell_of(self, move: Move) -> None:
        board, start = self.board, self.places[self.seat][move.piece]
        who, target = "Criminal" if move.piece < CRIMINALS else "Liberal", board.spaces[move.target]
        self.tell(self.seat, "picks a {}", who)
        self.tell(self.seat, LEAVES, board.spaces[start])
        is_off_the_ring = isinstance(target, str) and move.target != self._life
        if move.piece < CRIMINALS and start in board.shortcuts and is_off_the_ring:
            self.tell(self.seat, USES, board.shortcuts[start])
        self.tell(self.seat, LANDS, target)

    def _land(self, move: Move) -> None:
        mine, (piece, _, target) = self.places[self.seat], move
        mine[piece] = target
        if piece < CRIMINALS:
            prison = self._life, self._death_row
            if target in prison and all(place in prison for place in mine[:CRIMINALS]):
                self._win(BY_PRISON)
        elif target == self._life:
            if mine[CRIMINALS:] == [target] * LIBERALS:
                self._spring(target, RAID)
                mine[CRIMINALS:] = [self._tower] * LIBERALS
        elif target in self.places[1 - self.seat] and target not in self.board.shared:
            self._spring(target, SPRING)
            mine[piece] = self._tower

    def _spring(self, place: int, how: str) -> None:
        """Send the rival's Criminals there back to The Street."""
        rival = 1 - self.seat
        self.tell(self.seat, USES, how)
        for piece in range(CRIMINALS):
            if self.places[rival][piece] == place:
                self.places[rival][piece] = self._street
                self.citizens[rival] = max(0, self.citizens[rival] - 1)
                self.tell(rival, "loses a Citizen")
                self.tell(rival, LANDS, STREET)
        if not self.citizens[rival]:
            self._win(BY_VICTIMS)

    def _win(self, way: str) -> None:
        self.winner = self.seat
        self.tell(self.seat, WINS_BY, way)
