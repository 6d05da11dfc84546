"""Batman on a screen, in the theme's words."""

from functools import cache

from printplay.draw.shapes import Scene
from printplay.engine.events import Event, GotCard, Happened, TurnedUp, Used, WonBattle
from printplay.games.batman.art import cards
from printplay.games.batman.board import PLACES
from printplay.games.batman.deck import Card, Destination, load_deck
from printplay.games.presenter import Presenter, PrintedCard

# By the features that Moves names. Any other is a shortcut.
_CROSSINGS = {
    "the bridge": "crosses {the bridge}",
    "the tunnel": "goes through {the tunnel}",
    "the river": "sails on {the river}",
    "the flight": "flies",
}
_UNSEEN = {
    "drawn": "draws {a black}",
    "stolen": "takes {a black} from the loser",
    "destination": "takes {a destination} card",
}


@cache
def _by_name() -> dict[str, Card | Destination]:
    deck = load_deck()
    return {**{c.name: c for c in deck.cards}, **{c.villain: c for c in deck.destinations}}


class BatmanPresenter(Presenter):
    def space(self, space: int | str) -> str:
        if space in PLACES:
            return self.worded(f"{{the {space}}}")
        kind = self.artwork.board.nodes[space]["kind"]
        return self.numbered("space", space, None if kind == "street" else kind)

    def card(self, card: str) -> str:
        return self.printed_card(card).name

    def count(self, name: str, number: int) -> str:
        return self.worded("{plural black}")

    def printed_card(self, card: str) -> PrintedCard:
        own = _by_name()[card]
        if isinstance(own, Card):
            return PrintedCard.of(cards.black_entry(own, self.theme), card)
        return PrintedCard.of(cards.destination_entry(own, self.theme), card)

    def picture(self, key: str) -> Scene | None:
        own = _by_name().get(key)
        if isinstance(own, Card):
            return cards.black_card(own, 0, self.theme)
        return cards.destination_card(own, self.theme) if own else None

    def shown_card(self, event: Event) -> PrintedCard | None:
        if isinstance(event, Used) and event.feature in _by_name():
            return self.printed_card(event.feature)
        return super().shown_card(event)

    def phrase(self, event: Event) -> str | None:
        match event:
            case GotCard(card="", how=how):
                return self.worded(_UNSEEN[how])
            case GotCard(card=card, how="destination") | TurnedUp(card=card):
                verb = "takes" if isinstance(event, GotCard) else "shows"
                return f"{verb} {self.worded('{the destination}')} card, {self.card(card)}"
            case GotCard(card=card, how="stolen"):
                return f"takes {self.card(card)} from the loser"
            case GotCard(card=card, how="copied"):
                return f"uses it as {self.card(card)}"
            case Used(feature=feature) if isinstance(played := _by_name().get(feature), Card):
                return "" if played.to else f"plays {self.card(feature)}"
            case Used(feature=feature):
                return self.worded(_CROSSINGS.get(feature, "takes {a shortcut}"))
            case Happened(what="revealed"):
                return ""
            case Happened(what="fetched"):
                return "is fetched for a battle"
            case WonBattle(score=score):
                return f"wins the battle with {score}"
        return None
