"""A race's words, cards and questions, for playing it on a screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from printplay.draw.shapes import Scene
from printplay.draw.text.markup import plain_text
from printplay.engine.ruleset.effects import SpaceId
from printplay.games.presenter import PrintedCard, PrintedQuestion
from printplay.games.race.art import cards, panels
from printplay.games.race.art.spaces import entry_of
from printplay.games.race.board import CARD, PLAIN, QUESTION_DECK, SIX_SIDED
from printplay.games.race.rules import CHANCE_CARDS, REWARD
from printplay.games.ruleset_presenter import RulesetPresenter, as_question
from printplay.themes.placeholders import filled

if TYPE_CHECKING:
    from printplay.games.race.art.kit import RaceArtwork


class RacePresenter(RulesetPresenter):
    def __init__(self, artwork: RaceArtwork) -> None:
        self._board = board = artwork.board
        self._pictures = artwork.pictures
        roller = "dice" if board.die == SIX_SIDED and not board.is_one_sheet else "spinner"
        super().__init__(artwork, roller, board.labels, panels.task(board, artwork.theme))

    def space(self, space: SpaceId) -> str:
        return str(space) if self._board.kind(int(space)) == PLAIN else super().space(space)

    def deck(self, deck: str) -> str:
        return plain_text(entry_of(CARD, self._board, self.theme).name)

    def drawn_card(self, deck: str, card: int) -> PrintedCard:
        return PrintedCard.of(cards.chance_entry(CHANCE_CARDS[card], self.theme), f"chance {card}")

    def space_text(self, space: SpaceId) -> str:
        board, number = self._board, int(space)
        if number not in board.jumps and number not in board.effects:
            return ""
        entry = entry_of(board.kind(number), board, self.theme)
        brief = filled(entry.brief, {"space": board.jumps.get(number, number), "reward": REWARD})
        return plain_text(f"{entry.name}: {brief}" if brief else entry.name)

    def questions(self) -> dict[str, Sequence[PrintedQuestion]]:
        name = self.deck(QUESTION_DECK)
        reward = filled(self.theme.words["if-right"], {"reward": REWARD})
        pile = [
            as_question(item, PrintedCard(f"{name} {number}", "", f"question {number}"), reward)
            for number, item in enumerate(self._board.questions, 1)
        ]
        blank = PrintedQuestion("Ask a question of your own.", note=plain_text(reward))
        return super().questions() | {QUESTION_DECK: pile or [blank]}

    def faces(self) -> dict[str, Callable[[], Scene]]:
        faces, theme = super().faces(), self.theme
        for n, card in enumerate(CHANCE_CARDS):
            faces[f"chance {n}"] = partial(cards.chance_card, card, theme)
        for n, item in enumerate(self._board.questions, 1):
            faces[f"question {n}"] = partial(cards.question_card, item, n, theme, self._pictures)
        return faces
