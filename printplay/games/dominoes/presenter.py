"""Dominoes on a screen: the chain, the tiles at the side, and the hand that is being played."""

from __future__ import annotations

from functools import cached_property

from printplay.engine.events import Event, Landed, Used
from printplay.engine.state import GameState
from printplay.games.classroom.chain import faces_of
from printplay.games.classroom.presenter import BACK, ListPresenter, face_name
from printplay.games.dominoes.engine import Misfit, TriedState
from printplay.games.presenter import PrintedCard
from printplay.games.table import Piece, PieceGroup


class DominoesPresenter(ListPresenter):
    @cached_property
    def _names(self) -> dict[str, str]:
        pairs = faces_of(self.artwork.board).items()
        return {str(n): f"{face_name(p.answer)} | {face_name(p.prompt)}" for n, p in pairs}

    def card(self, card: str) -> str:
        return self._names[card]

    def printed_card(self, card: str) -> PrintedCard:
        return PrintedCard(self.card(card), "", card)

    def phrase(self, event: Event) -> str | None:
        if isinstance(event, Landed):
            return f"lays “{self.card(str(event.space))}”"
        words = {Used: "has none that fits, and passes", Misfit: "tries one that does not fit"}
        return words.get(type(event))

    def table(self, state: GameState, viewer: int | None) -> list[PieceGroup]:
        assert isinstance(state, TriedState)
        choices = state.actions() if viewer == state.actor else ()

        def piece(tile: int) -> Piece:
            action = tile if tile in choices else None
            return Piece(self.card(str(tile)), str(tile), action, tile == state.last_laid)

        groups = [PieceGroup("The chain", [*map(piece, state.laid)], self.aspect, 3, None, True)]
        if state.spare:
            groups.append(PieceGroup("At the side", [*map(piece, state.spare)], self.aspect, 0.8))
        if hand := state.hands[seat := state.seat if viewer is None else viewer]:
            backs = [Piece("A domino, face down", BACK)] * len(hand)
            pieces = backs if viewer is None else [*map(piece, hand)]
            groups.append(PieceGroup(f"Player {seat + 1}’s dominoes", pieces, self.aspect, 2))
        return groups
