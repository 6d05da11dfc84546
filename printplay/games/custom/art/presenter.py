"""An own game's words, cards and questions, for playing it on a screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from printplay.draw.shapes import Scene
from printplay.draw.text.markup import plain_text
from printplay.engine.events import Event
from printplay.engine.ruleset.effects import Amounts, Draw, Effect, Gain, Lose, SpaceId
from printplay.engine.ruleset.names import Obeyed, card_deck
from printplay.engine.ruleset.steps import NOTHING
from printplay.games.custom.art.card_fields import CardFields, card_fields
from printplay.games.custom.art.list_words import task
from printplay.games.presenter import PrintedCard, PrintedQuestion
from printplay.games.ruleset_presenter import RulesetPresenter, as_question

if TYPE_CHECKING:
    from printplay.games.custom.art.kit import CustomArtwork


class CustomPresenter(RulesetPresenter):
    artwork: CustomArtwork

    def __init__(self, artwork: CustomArtwork) -> None:
        self._board, self._wording = artwork.board, artwork.words
        words = artwork.board.words
        super().__init__(artwork, artwork.words.roller, words, task(words.values()))

    def space(self, space: SpaceId) -> str:
        return plain_text(super().space(space))

    def deck(self, deck: str) -> str:
        return plain_text(self._wording.names.deck(deck))

    def amounts(self, amounts: Amounts) -> str:
        return plain_text(self._wording.names.amounts(amounts))

    def effect(self, effect: Effect) -> str:
        if effect == NOTHING:
            return super().effect(effect)
        sentence = plain_text(self._wording.sentence(effect)).removesuffix(".")
        return sentence[0].lower() + sentence[1:]

    def face(self, effect: Effect) -> str:
        return plain_text(self._wording.brief(effect)) or self.effect(effect)

    def count(self, name: str, number: int) -> str:
        if name in self._board.ruleset.resources:
            return plain_text(self._wording.names.resource(name, number))
        return super().count(name, number)

    def space_text(self, space: SpaceId) -> str:
        kind = self._board.nodes[space]["kind"]
        effect = self._board.ruleset.spaces[space].do
        return plain_text(self._own_text(kind) or self._wording.sentence(effect))

    def _own_text(self, kind: str) -> str:
        keys = self._board.keys.spaces.get(kind)
        return keys.text if keys else ""

    def phrase(self, event: Event) -> str | None:
        if isinstance(event, Obeyed) and not self._own_text(self._board.nodes[event.space]["kind"]):
            effect = self._board.ruleset.spaces[event.space].do
            if isinstance(effect, Draw | Gain | Lose):  # the next line says it, and what came of it
                return ""
        return super().phrase(event)

    def shown_card(self, event: Event) -> PrintedCard | None:
        """A space's own words are shown as a card is, since only people can follow them."""
        if isinstance(event, Obeyed) and self._own_text(self._board.nodes[event.space]["kind"]):
            return PrintedCard(self.space(event.space), self.space_text(event.space))
        return super().shown_card(event)

    @cached_property
    def _cards(self) -> dict[str, list[CardFields]]:
        board = self._board
        return {deck: card_fields(deck, board, self._wording) for deck in board.keys.decks}

    def drawn_card(self, deck: str, card: int) -> PrintedCard:
        fields = self._cards[deck][card]
        return PrintedCard(plain_text(fields.title), plain_text(fields.text), f"card {deck} {card}")

    def questions(self) -> dict[str, Sequence[PrintedQuestion]]:
        piles = super().questions()
        for deck, cards in self._cards.items():
            pile = []
            for index, card in enumerate(cards):
                if card.question:
                    printed = self.drawn_card(deck, index)._replace(text="")
                    asked = as_question(card.question, printed)
                    piles[card_deck(deck, index)] = [asked]
                    pile += [asked] * card.copies
            piles[deck] = pile
        return piles

    def faces(self) -> dict[str, Callable[[], Scene]]:
        return super().faces() | {
            f"card {deck} {index}": partial(self._face, deck, card)
            for deck, cards in self._cards.items()
            for index, card in enumerate(cards)
        }

    def _face(self, deck: str, card: CardFields) -> Scene:
        art = self.artwork.parts.deck(deck)
        for fault in art.faults:
            raise fault.error
        return art.face(card)
