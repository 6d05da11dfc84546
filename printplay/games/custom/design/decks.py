"""The form of an own game's decks."""

from printplay.games.designer import GameText, Group


def form(game: GameText) -> Group:
    return Group("decks", "Decks")
