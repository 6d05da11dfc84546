"""The form of an own game's kinds."""

from printplay.games.designer import GameText, Group


def form(game: GameText) -> Group:
    return Group("kinds", "Spaces")
