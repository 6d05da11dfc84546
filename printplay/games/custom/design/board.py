"""The form of an own game's board."""

from printplay.games.designer import GameText, Group


def form(game: GameText) -> Group:
    return Group("board", "Board")
