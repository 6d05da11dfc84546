"""The rules of play. The board and the rule sheet print their numbers from here."""

from collections.abc import Sequence

from printplay.core.i18n import translate_later
from printplay.engine.events import (
    Landed,
    Left,
    LostToken,
    LostTurn,
    Picked,
    Rolled,
    RolledTwo,
    Used,
    Walked,
    Won,
    ignore,
)
from printplay.engine.state import CHANCE, GameState, SeatView
from printplay.games.capital_punishment.board import DEATH_ROW, LIFE, STREET, TOWER
from printplay.games.capital_punishment.moves import CRIMINALS, DIE, LIBERALS, Move, Moves

PLAYERS = range(2, 3)
CITIZENS = 15
BY_PRISON, BY_VICTIMS = ENDINGS = (translate_later("imprisonment"), translate_later("Victims"))
CAPTURE, RAID = translate_later("a capture"), translate_later("a raid")

_ROLLS = tuple(10 * first + second for first in DIE for second in DIE)
_PIECES = range(CRIMINALS + LIBERALS)
_OTHERS = [[other for other in _PIECES if other != piece] for piece in _PIECES]

# A piece's moves for each die, its moves for each whole roll, and where it may not land.
_Mover = tuple[Sequence[Sequence[Move]], Sequence[Sequence[Move]], set[int]]


def _kind_of(piece: int) -> str:
    return "Criminal" if piece < CRIMINALS else "Liberal"


def _moves(movers: Sequence[_Mover], die: int) -> list[Move]:
    return [move for row, _, barred in movers for move in row[die] if move[2] not in barred]


class State(GameState):
    """Chance's actions are a roll as two digits, such as 35, or one digit for the extra die.
    A player's are indices into `choices`. Pieces that stand together are offered only once.
    """

    def __init__(self, board: Moves) -> None:
        super().__init__(2, _ROLLS, turns=1)
        self.board, self.seat = board, 0
        self._street, self._tower = board.place[STREET], board.place[TOWER]
        self._life, self._death_row = board.place[LIFE], board.place[DEATH_ROW]
        self.places = [[self._street] * CRIMINALS + [self._tower] * LIBERALS for _ in range(2)]
        self.citizens = [CITIZENS, CITIZENS]
        self.choices: Sequence[Move] = ()
        self.dice: tuple[int, ...] = ()  # those not yet used
        self.extra: int | None = None  # the piece that is owed an extra die
        self._first = 0  # the piece that used the other die

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        if self.choices:
            self._play(self.choices[action])
        elif self.extra is None:
            self.dice = divmod(action, 10)
            if self.emit is not ignore:
                self.emit(RolledTwo(self.seat, action // 10, action % 10))
            self.choices = self._opening_moves()
            if not self.choices:
                self.dice = ()
                self.emit(LostTurn(self.seat))
        else:
            self.emit(Rolled(self.seat, action, "extra die"))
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

    def _opening_moves(self) -> list[Move]:
        """The first moves of a roll. Both dice must be used if they can, unless one alone wins."""
        (one, other), movers = self.dice, self._movers(_PIECES)
        whole = [m for _, row, barred in movers for m in row[one + other] if m[2] not in barred]
        ones = _moves(movers, one)
        others = ones if one == other else _moves(movers, other)
        allowed: list[Move] = []
        stuck: list[Move] = []
        is_splittable = False
        for half, rest in ((ones, others), (others, ones))[: 1 + (one != other)]:
            for move in half:
                # A move blocks only its target, so most second moves are legal without a trial.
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
        """Try a move of one die: whether the other could then be used, and whether it wins."""
        kept = self.places, self.citizens, self.emit
        self.places, self.citizens = [self.places[0][:], self.places[1][:]], self.citizens[:]
        self.emit = ignore
        self._land(half)
        seconds = _moves(self._movers(_OTHERS[half.piece]), sum(self.dice) - half.pips)
        wins, self.winner = self.winner is not None, None
        self.places, self.citizens, self.emit = kept
        return bool(seconds), wins

    def _movers(self, pieces: Sequence[int]) -> Sequence[_Mover]:
        """One entry for each kind of piece on each space. Only Liberals may land on Criminals."""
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
        if self.emit is not ignore:
            self._emit_move(move)
        self._land(move)
        # A Liberal that made a capture has already gone home.
        is_owed = self.board.kinds[self.places[self.seat][piece]] == "extra-die"
        self.extra = piece if is_owed else None

    def _emit_move(self, move: Move) -> None:
        board, start = self.board, self.places[self.seat][move.piece]
        target = board.spaces[move.target]
        self.emit(Picked(self.seat, _kind_of(move.piece)))
        self.emit(Left(self.seat, board.spaces[start]))
        is_off_the_ring = isinstance(target, str) and move.target != self._life
        if move.piece < CRIMINALS and start in board.shortcuts and is_off_the_ring:
            self.emit(Used(self.seat, board.shortcuts[start]))
        self.emit(Landed(self.seat, target))
        if self.is_watched:
            spaces = tuple(board.spaces[place] for place in board.route(start, move))
            self.emit(Walked(self.seat, move.piece, spaces))

    def _land(self, move: Move) -> None:
        mine, (piece, _, target) = self.places[self.seat], move
        mine[piece] = target
        if piece < CRIMINALS:
            prison = self._life, self._death_row
            if target in prison and all(place in prison for place in mine[:CRIMINALS]):
                self._win(BY_PRISON)
        elif target == self._life:
            if mine[CRIMINALS:] == [target] * LIBERALS:
                self._capture(target, RAID)
                mine[CRIMINALS:] = [self._tower] * LIBERALS
        elif target in self.places[1 - self.seat] and target not in self.board.shared:
            self._capture(target, CAPTURE)
            mine[piece] = self._tower

    def _capture(self, place: int, how: str) -> None:
        """Send the rival's Criminals there back to The Street."""
        rival = 1 - self.seat
        self.emit(Used(self.seat, how))
        for piece in range(CRIMINALS):
            if self.places[rival][piece] == place:
                self.places[rival][piece] = self._street
                self.citizens[rival] = max(0, self.citizens[rival] - 1)
                self.emit(LostToken(rival, "Citizen"))
                self.emit(Landed(rival, STREET))
        if not self.citizens[rival]:
            self._win(BY_VICTIMS)

    def _win(self, way: str) -> None:
        self.winner = self.seat
        self.emit(Won(self.seat, way))

    def chance_name(self) -> str:
        return "Roll" if self.extra is None else "Roll the extra die"

    def action_spaces(self, action: int) -> tuple[int | str, int | str]:
        (piece, _, target), spaces = self.choices[action], self.board.spaces
        return spaces[self.places[self.seat][piece]], spaces[target]

    def _action_name(self, action: int) -> str:
        if not self.choices:
            return f"Roll {action}" if action in DIE else f"Roll {action // 10} and {action % 10}"
        (piece, pips, _), names = self.choices[action], self.names
        start, end = map(names.space, self.action_spaces(action))
        return f"Use {pips}: {names.piece(_kind_of(piece))} from {start} to {end}"

    def _seat_view(self, seat: int) -> SeatView:
        names = [f"Criminal {n + 1}" for n in range(CRIMINALS)]
        names += [f"Liberal {n + 1}" for n in range(LIBERALS)]
        spaces = [self.board.spaces[place] for place in self.places[seat]]
        counts = {
            "Citizens": self.citizens[seat],
            translate_later("Victims"): CITIZENS - self.citizens[seat],
        }
        return SeatView(dict(zip(names, spaces, strict=True)), counts)
