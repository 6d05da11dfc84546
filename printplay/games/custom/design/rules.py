"""The form of an own game's title, turn, resources and way to win."""

from printplay.games.custom.board import CustomBoard
from printplay.games.designer import Field, GameText, Group


def form(game: GameText) -> Group:
    keys = CustomBoard(game.board.graph).keys
    fields = [
        Field(("title",), "Title", "text", keys.title),
        Field(("win",), "Way to win", "text", keys.win),
    ]
    return Group("rules", "Rules", fields)
