"""Bingo on a screen: the call, large, and each player's card with its counters."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Scene, Shape
from printplay.engine.events import Called, Event, Won
from printplay.engine.state import GameState
from printplay.games.bingo.engine import Answered, CalledState
from printplay.games.bingo.grid import FREE
from printplay.games.classroom.backs import patterned_back
from printplay.games.classroom.presenter import BACK, ListPresenter, face_name
from printplay.games.table import Mark, Piece, PieceGroup

if TYPE_CHECKING:
    from printplay.games.bingo.art import BingoArtwork

_CALL = Size(98, 56)


class BingoPresenter(ListPresenter):
    artwork: BingoArtwork

    def phrase(self, event: Event) -> str | None:
        calls = self.artwork.board.calls
        match event:
            case Called(call=call):
                return f"calls “{face_name(calls[int(call)].prompt)}”"
            case Answered(call=index):
                prompt, answer = calls[index]
                return "" if prompt == answer else f"gives the answer, “{face_name(answer)}”"
            case Won():
                return "shouts “Bingo!” first, and wins"
        return None

    def table(self, state: GameState, viewer: int | None) -> list[PieceGroup]:
        assert isinstance(state, CalledState)
        cards = [self._card(state, seat) for seat in range(state.players)]
        return [
            PieceGroup("", self._call(state), _CALL.width / _CALL.height, 2),
            PieceGroup("", cards, self.aspect, 5),
        ]

    def _call(self, state: CalledState) -> list[Piece]:
        if state.call is None:
            return [Piece("The caller’s cards", BACK)]
        call = self.artwork.board.calls[state.call]
        name = f"The call: {face_name(call.prompt)}"
        prompt = Piece(name, f"prompt {state.call}", is_new=not state.is_answered)
        if call.prompt == call.answer:
            return [prompt]
        if not state.is_answered:
            return [prompt, Piece("The answer, face down", BACK)]
        name = f"The answer: {face_name(call.answer)}"
        return [prompt, Piece(name, f"answer {state.call}", is_new=True)]

    def _card(self, state: CalledState, seat: int) -> Piece:
        board, painter = self.artwork.board, self.artwork.card_painter
        # A larger class than the kit's is dealt more cards, which are known by their squares.
        squares = board.printed[seat] if seat < len(board.printed) else state.cards[seat]
        latest = board.covers[state.call] if state.call is not None and state.is_answered else None
        marks, words, (across, down) = [], [], painter.size
        for pair, (x, y, width, height) in zip(squares, painter.squares(), strict=True):
            if pair == FREE:
                continue
            words.append(face_name(board.calls[pair].answer))
            if state.covered >> board.covers[pair] & 1:
                box = x / across, y / down, width / across, height / down
                marks.append(Mark(box, board.covers[pair] == latest))
                words[-1] += " (covered)"
        name, key = f"Player {seat + 1}’s card: {', '.join(words)}", ["card", seat, *squares]
        return Piece(name, " ".join(map(str, key)), None, seat == state.winner, marks)

    def picture(self, key: str) -> Scene | None:
        if key == BACK:
            return patterned_back(self.theme, _CALL)
        kind, *words = key.split(" ")
        try:
            index, *squares = map(int, words)
        except ValueError:
            return None
        if kind == "card":
            return self._card_picture(index, squares)
        is_known = kind in ("prompt", "answer") and 0 <= index < len(self.artwork.board.calls)
        return self._call_picture(index, kind == "answer") if is_known else None

    def _card_picture(self, seat: int, squares: Sequence[int]) -> Scene | None:
        board = self.artwork.board
        is_whole = len(squares) == board.grid.size**2 and seat + 1 in range(1, 1000)
        if is_whole and {*squares} <= {FREE, *range(len(board.calls))}:
            return self.artwork.card_painter.card(seat, squares)
        return None

    def _call_picture(self, index: int, is_answer: bool) -> Scene:
        """Half of a caller's card, which as printed shows both."""
        call, colour = self.artwork.board.calls[index], self.theme.cards["call"].colour
        whole, ground = Box(0, 0, *_CALL), tint(colour, 0.85) if is_answer else WHITE
        return Scene.of(
            *_CALL,
            Shape(rectangle(whole), colour),
            Shape(rectangle(whole.inset(2.5), 3), ground),
            self.artwork.painter.draw(
                call.answer if is_answer else call.prompt, whole.inset(5), 72
            ),
        )
