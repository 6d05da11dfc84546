"""Choppah on a screen, in the theme's words."""

from functools import cached_property

from printplay.draw.shapes import Scene
from printplay.engine.events import Event, GotCard, Happened, Rolled, Used
from printplay.games.choppah.art.cards import faces
from printplay.games.choppah.art.theme_entries import card_entry
from printplay.games.choppah.rules import CARDS, Rules
from printplay.games.presenter import Presenter, PrintedCard, Roll

_CARDS = {card.title: card for card in CARDS}


class ChoppahPresenter(Presenter):
    @cached_property
    def _has_spinner(self) -> bool:
        return Rules.of(self.artwork.board.house).has_spinner

    def space(self, space: int | str) -> str:
        kind = self.artwork.board.kinds[space]
        if kind in ("start", "helicopter"):
            return self.worded(f"{{the {kind}}}")
        return self.numbered("tile", space, None if kind == "blank" else kind)

    def card(self, card: str) -> str:
        return self.printed_card(card).name

    def count(self, name: str, number: int) -> str:
        return {"steps saved": "tiles to move next turn"}.get(name, name) if number else ""

    def printed_card(self, card: str) -> PrintedCard:
        return PrintedCard.of(card_entry(_CARDS[card], self.theme), card)

    def picture(self, key: str) -> Scene | None:
        return faces(_CARDS[key], 1, self.theme)[0] if key in _CARDS else None

    def shown_card(self, event: Event) -> PrintedCard | None:
        if isinstance(event, Used) and event.feature in _CARDS:
            return self.printed_card(event.feature)
        return None

    def roll(self, event: Event) -> Roll | None:
        return Roll([str(event.number)], self._has_spinner) if isinstance(event, Rolled) else None

    def phrase(self, event: Event) -> str | None:
        match event:
            case Rolled(number=number, note=note) if self._has_spinner:
                return f"spins {number}" + " and hides" * bool(note)
            case GotCard(card=""):
                return self.worded("is dealt {a deck} card")
            case Used(feature=feature) if feature in _CARDS:
                return f"plays {self.card(feature)}"
            case Used():
                return self.worded("takes {the tunnel}")
            case Happened(what="targeted"):
                return "is the card's target"
            case Happened(what="rested"):
                return "moves without rolling"
        return None
