"""Playing bingo. All is chance, a turn is one call, and seat n holds card n + 1."""

from collections.abc import Mapping, Sequence

from printplay.core.i18n import translate_later
from printplay.engine.engine import Engine
from printplay.engine.events import Called, Event, Won
from printplay.engine.state import CHANCE, GameState, SeatView
from printplay.games.bingo.board import BingoBoard
from printplay.games.bingo.dealing import deal
from printplay.games.bingo.grid import FREE, Card

# Translators: these follow "Won by", in bingo.
_ALONE = translate_later("one card")
_TIE = translate_later("a tie")


class BingoEngine(Engine["BingoState"]):
    is_simultaneous = True
    endings = _ALONE, _TIE

    def __init__(self, board: BingoBoard, seed: int) -> None:
        self.board, self._seed, self.never_landed_on = board, seed, frozenset(board.graph)
        self.dealt: Sequence[Card] = ()
        self.cards: list[int] = []  # each card's answers, as bits
        self.ways: list[list[int]] = []  # and those of each of its ways to win

    def start(self, players: int) -> "BingoState":
        self._deal(players)
        return BingoState(self, players)

    def start_watched(self, players: int) -> "BingoState":
        self._deal(players)
        return CalledState(self, players)

    def _deal(self, players: int) -> None:
        if players > len(self.cards):  # a larger class is dealt more, as its kit would be
            board, count = self.board, max(players, len(self.board.cards))
            self.dealt = cards = deal(board.answers, board.grid, count, self._seed, board.cards)
            self.cards = [sum(1 << n for n in card if n != FREE) for card in cards]
            self.ways = [
                [sum(1 << n for n in way) for way in board.grid.ways_to_win(card)] for card in cards
            ]

    def turns_left(self, state: "BingoState") -> Sequence[float]:
        to_come, cards = ~state.covered, self.ways[: state.players]
        return [min([(way & to_come).bit_count() for way in ways]) for ways in cards]

    def exact(self) -> Mapping[str, float | None] | None:
        odds = self.board.first_win
        if odds.games:
            return None
        return {"cards": len(self.board.cards), "calls": odds.calls.mean, "tie": odds.tie.mean}


class BingoState(GameState):
    """An action is a call. After a tie it is the seat that shouts first, which counts as winner."""

    def __init__(self, engine: BingoEngine, players: int) -> None:
        super().__init__(players, range(len(engine.board.calls)), turns=1)
        self._engine, self.covered, self._is_tied = engine, 0, False

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        if self._is_tied:
            self._finish(action, _TIE)
            return
        self.emit(Called(CHANCE, self._engine.board.calls[action].prompt.name))
        self._cover(action)

    def _cover(self, action: int) -> None:
        engine = self._engine
        self.covered |= (answer := 1 << engine.board.covers[action])
        to_come = ~self.covered
        winners = [
            seat
            for seat in range(self.players)
            if engine.cards[seat] & answer and 0 in map(to_come.__and__, engine.ways[seat])
        ]
        if len(winners) == 1:
            self._finish(winners[0], _ALONE)
        elif winners:
            self._actions, self._is_tied = winners, True
        else:
            self._actions, self.turns = [n for n in self._actions if n != action], self.turns + 1

    def _finish(self, seat: int, ending: str) -> None:
        self.winner, self._actions = seat, ()
        self.emit(Won(seat, ending))

    def _action_name(self, action: int) -> str:
        return f"Card {action + 1} shouts first" if self._is_tied else f"Call {action + 1}"

    def _seat_view(self, seat: int) -> SeatView:
        return SeatView({}, {"covered": (self._engine.cards[seat] & self.covered).bit_count()})


class Answered(Event, frozen=True):
    call: int


class CalledState(BingoState):
    """For people, who have time to work out each call before its squares are covered.

    Its events name a call by its index.
    """

    def __init__(self, engine: BingoEngine, players: int) -> None:
        super().__init__(engine, players)
        self.cards, self.is_answered = tuple(engine.dealt), True
        self.call: int | None = None

    def actions(self) -> Sequence[int]:
        return self._actions if self.is_answered or self.call is None else [self.call]

    def apply(self, action: int) -> None:
        if action not in self.actions():
            raise self._illegal(action)
        if self._is_tied:
            self._finish(action, _TIE)
        elif self.is_answered:
            self.call, self.is_answered = action, False
            self.emit(Called(CHANCE, str(action)))
        else:
            self.is_answered = True
            self.emit(Answered(CHANCE, action))
            self._cover(action)

    def chance_name(self) -> str:
        if self._is_tied:
            return "See who shouts first"
        if self.is_answered or self.call is None:
            return "Make a call"
        prompt, answer = self._engine.board.calls[self.call]
        return "Cover the squares" if prompt == answer else "Show the answer"
