"""What the cards do, read from templates/decks. The engine plays these, and the kit prints them."""

from functools import cache
from typing import Literal

import msgspec
from msgspec.structs import replace

from printplay.core.resources import game_file
from printplay.core.tomlfile import TomlFile
from printplay.themes.theme import default_theme

Effect = Literal[
    "direction", "boat", "copter", "tunnel", "shortcut", "farther", "fight", "cape", "battle"
]


class Card(msgspec.Struct, frozen=True):
    """A black card. `to` is a Direction's place, and `steps` what a card adds to a spin."""

    key: str
    effect: Effect
    to: str = ""
    steps: int = 0
    name: str = ""

    @property
    def family(self) -> str:
        return self.effect if self.effect in ("direction", "battle") else "power"


class Destination(msgspec.Struct, frozen=True):
    key: str
    hideout: str
    villain: str = ""


class BatmanDeck(msgspec.Struct, frozen=True):
    """Each card's `key` is its entry in a theme."""

    destinations: list[Destination]
    cards: list[Card]


@cache
def load_deck() -> BatmanDeck:
    """The deck, with the default theme's names on its cards for checks and logs."""
    deck, entries = (
        TomlFile.read(game_file("decks", "batman")).convert(BatmanDeck),
        default_theme("batman").cards,
    )
    return BatmanDeck(
        [replace(card, villain=entries[card.key].name) for card in deck.destinations],
        [replace(card, name=entries[card.key].name) for card in deck.cards],
    )
