"""Looking up Choppah's scenery, tiles and cards in a theme, with their numbers filled in."""

from printplay.art.theme_pictures import emblem
from printplay.draw.shapes import Group
from printplay.games.choppah.art.jungle import JUNGLE
from printplay.games.choppah.art.scenery import Scenery
from printplay.games.choppah.art.sea import SEA
from printplay.games.choppah.board import SHOVES
from printplay.games.choppah.rules import Card
from printplay.themes.theme import Theme, ThemeEntry


def scenery_of(theme: Theme) -> Scenery:
    return {"jungle": JUNGLE, "sea": SEA}[theme.scenery]


def tile_entry(kind: str, theme: Theme) -> ThemeEntry:
    return theme.spaces[kind].filled({"steps": abs(SHOVES[kind])} if kind in SHOVES else {})


def card_entry(card: Card, theme: Theme) -> ThemeEntry:
    return theme.cards[card.name].filled({"steps": card.steps} if card.steps else {})


def themed_goal(theme: Theme) -> Group | None:
    """The theme's own emblem for the last tile, if it has one, at the size of a scenery's logo."""
    entry = theme.spaces["helicopter"]
    if not (entry.icon or entry.picture):
        return None
    return emblem(entry, (0, 0), 64, entry.colour, theme.palette.ink)
