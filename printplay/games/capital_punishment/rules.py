"""The rules of play. The board and the rule sheet print their numbers from here."""

import copy
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from printplay.games.capital_punishment.court import DEATH_ROW, LIFE, STREET, TOWER
from printplay.games.capital_punishment.moves import DIE, Moves
from printplay.play.state import CHANCE

PLAYERS = range(2, 3)
CRIMINALS, LIBERALS, CITIZENS = 4, 2, 15
PIECES = CRIMINALS + LIBERALS

_SHARED = ("safe", LIFE, DEATH_ROW)
_ROLLS = tuple(10 * first + second for first in DIE for second in DIE)


class Move(NamedTuple):
    """`piece` counts a player's Criminals from 0, then their Liberals."""

    piece: int
    pips: int
    target: int


class Trial:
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
        self.choices: Sequence[Move] = ()
        self.turns = 1
        self.winner: int | None = None
        self._dice: tuple[int, ...] = ()  # those not yet used
        self._first: int | None = None  # the piece that used the other die
        self._extra: int | None = None  # the piece that is owed an extra die

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.turns - 1) % 2

    @property
    def actor(self) -> int:
        return self.seat if self.choices else CHANCE

    def actions(self) -> Sequence[int]:
        if self.winner is not None:
            return ()
        if self.choices:
            return range(len(self.choices))
        return _ROLLS if self._extra is None else DIE

    def apply(self, action: int) -> None:
        if action not in self.actions():
            raise ValueError(f"action {action} is not one of {self.actions()}")
        if self.choices:
            self._play(self.choices[action])
        elif self._extra is None:
            self._dice = divmod(action, 10)
            self.choices = self._opening_moves()
            self._dice = self._dice if self.choices else ()
        else:
            self.choices = list(self._moves_of(self._extra, action))
            self._extra = self._extra if self.choices else None
        if self.choices or self._extra is not None or self.winner is not None:
            return
        if self._dice:
            self.choices = list(self._die_moves(self._dice[0], self._first))
        if not self.choices:
            self._dice, self._first = (), None
            self.turns += 1

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.places, twin.citizens = [self.places[0][:], self.places[1][:]], self.citizens[:]
        return twin

    def _opening_moves(self) -> list[Move]:
        """Both dice if possible, else either one; and any move that wins."""
        total = sum(self._dice)
        whole = [move for piece in self._distinct(None) for move in self._moves_of(piece, total)]
        if total % 2:
            whole += [
                Move(piece, total, cell)
                for piece in self._distinct(None)
                if piece < CRIMINALS
                for cell in self.board.sentences[self.places[self.seat][piece]]
            ]
        halves = [move for die in sorted(set(self._dice)) for move in self._die_moves(die, None)]
        can_use_both, allowed = bool(whole), []
        for move in halves:
            after = self.copy()
            after._land(move)
            leaves_a_move = any(after._die_moves(total - move.pips, move.piece))
            can_use_both |= leaves_a_move
            if leaves_a_move or after.winner is not None:
                allowed.append(move)
        return whole + allowed if can_use_both else halves

    def _distinct(self, but: int | None) -> Iterator[int]:
        seen = set()
        for piece, place in enumerate(self.places[self.seat]):
            if piece != but and (piece < CRIMINALS, place) not in seen:
                seen.add((piece < CRIMINALS, place))
                yield piece

    def _die_moves(self, die: int, but: int | None) -> Iterator[Move]:
        for piece in self._distinct(but):
            if self.places[self.seat][piece] != self._street:  # entry takes the whole roll
                yield from self._moves_of(piece, die)

    def _moves_of(self, piece: int, pips: int) -> Iterator[Move]:
        mine, theirs = self.places[self.seat], self.places[1 - self.seat]
        is_criminal = piece < CRIMINALS
        table = self.board.criminal if is_criminal else self.board.liberal
        in_the_way = theirs if is_criminal else theirs[CRIMINALS:]
        for target in table[mine[piece]][pips]:
            is_free = target not in mine and target not in in_the_way
            if is_free or self.board.kinds[target] in _SHARED:
                yield Move(piece, pips, target)

    def _play(self, move: Move) -> None:
        if self._extra is None:
            is_half = len(self._dice) == 2 and move.pips < sum(self._dice)
            self._dice, self._first = (sum(self._dice) - move.pips,) * is_half, move.piece
        self.choices = ()
        self._land(move)
        # A Liberal that made a capture has already gone home.
        is_owed = self.board.kinds[self.places[self.seat][move.piece]] == "extra-die"
        self._extra = move.piece if is_owed else None

    def _land(self, move: Move) -> None:
        mine, target = self.places[self.seat], move.target
        mine[move.piece] = target
        if move.piece < CRIMINALS:
            if all(place in (self._life, self._death_row) for place in mine[:CRIMINALS]):
                self.winner = self.seat
        elif target == self._life:
            if mine[CRIMINALS:] == [target] * LIBERALS:
                self._spring(target)
                mine[CRIMINALS:] = [self._tower] * LIBERALS
        elif self.board.kinds[target] != "safe" and self._spring(target):
            mine[move.piece] = self._tower

    def _spring(self, place: int) -> bool:
        """Send the rival's Criminals there back to The Street. Says whether there were any."""
        rival = 1 - self.seat
        sprung = [piece for piece in range(CRIMINALS) if self.places[rival][piece] == place]
        for piece in sprung:
            self.places[rival][piece] = self._street
        self.citizens[rival] = max(0, self.citizens[rival] - len(sprung))
        if not self.citizens[rival]:
            self.winner = self.seat
        return bool(sprung)
