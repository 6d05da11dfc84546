"""Memory on a screen. Nothing here names a card that lies face down, not even the log."""

from __future__ import annotations

import math
from functools import cached_property

from printplay.engine.events import Event, TurnedUp, Used
from printplay.engine.state import GameState
from printplay.games.classroom.presenter import BACK, ListPresenter, face_name
from printplay.games.memory.cards import faces_of
from printplay.games.memory.engine import LaidOutState, Missed
from printplay.games.table import Piece, PieceGroup

_TABLE_ASPECT = 1.4


class MemoryPresenter(ListPresenter):
    @cached_property
    def _names(self) -> dict[int, str]:
        return {card: face_name(face) for card, face in faces_of(self.artwork.board).items()}

    def phrase(self, event: Event) -> str | None:
        words = {TurnedUp: "turns up a card", Used: "finds a pair", Missed: "finds no pair"}
        return words.get(type(event))

    def count(self, name: str, number: int) -> str:
        return "pair" if number == 1 else name

    def table(self, state: GameState, viewer: int | None) -> list[PieceGroup]:
        assert isinstance(state, LaidOutState)
        choices, pieces = state.actions(), list[Piece | None]()
        for place, card in enumerate(state.grid, 1):
            action = place if place in choices else None
            if card in state.face_up:
                pieces.append(Piece(f"Card {place}: {self._names[card]}", str(card), action, True))
            else:
                pieces.append(Piece(f"Card {place}, face down", BACK, action) if action else None)
        return [PieceGroup("", pieces, self.aspect, 1, _columns(len(pieces), self.aspect))]


def _columns(cards: int, aspect: float) -> int:
    """Those that make the cards largest. Full rows are worth a little of that."""

    def width(columns: int) -> float:
        fit = min(_TABLE_ASPECT / columns, aspect / math.ceil(cards / columns))
        return fit * (0.85 if cards % columns else 1)

    return max(range(1, cards + 1), key=width)
