"""The form of an own game's parts."""

from printplay.games.designer import GameText, Group


def form(game: GameText) -> Group:
    return Group("parts", "Parts")
