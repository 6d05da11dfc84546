"""The theme, with the engine's numbers filled in, and the colours of things in the pictures."""

from printplay.components.theme import Entry, load_theme
from printplay.games.choppah.rules import Card
from printplay.games.choppah.trail import SHOVES

THEME = load_theme("choppah")
PALETTE = THEME.palette

WATER = "#6cc1e8"
WOOD = "#a9713a"
EARTH = "#7a4e24"
RESCUE = "#e2571b"


def space(kind: str) -> Entry:
    return THEME.spaces[kind].filled(steps=abs(SHOVES.get(kind, 0)))


def card_entry(card: Card) -> Entry:
    return THEME.cards[card.name].filled(steps=card.steps)
