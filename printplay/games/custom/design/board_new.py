"""The empty game, and blank boards for a game that has none or is to start again."""

from typing import Any, NamedTuple

from printplay.core.errors import InputError
from printplay.core.toml_editing import with_changes
from printplay.games.custom.design.board_draft import called
from printplay.games.custom.design.board_layout import Choice
from printplay.games.custom.design.board_names import WIN, named_by_rules
from printplay.games.custom.design.fields import given_as
from printplay.games.custom.design.spelling import usual_key
from printplay.games.custom.keys import FINISH, PLAIN, START
from printplay.games.designer import Arguments, GameText


class Blank(NamedTuple):
    label: str
    icon: str
    keys: dict[str, Any]
    finish: str = ""


BLANKS = {
    "track": Blank("A track", "vector-polyline", {"paths": ["start 1..18 finish"]}),
    "loop": Blank("A loop", "autorenew", {"paths": ["start 1..19 start"]}),
    "squares": Blank("Squares", "grid", {"grid": "7x5"}, "G5"),
    "hexagons": Blank("Hexagons", "hexagon-multiple-outline", {"hexes": 3}, "E7"),
}


# The track leaves a column free, for the legend to grow into.
_EMPTY_GAME = """\
format = 1
game = "custom"
title = "My game"
players = [2, 4]
roll = "d6"
win = "reach finish"

[board]
paths = ["start 1..12 finish"]

# Remove all that follows, and the board is laid out afresh. Lengths are in mm.
[placed]
board = [279, 210]
space = 30
panels.title = [191, 13, 76, 28]
panels.legend = [199, 174, 68, 16]

[placed.at]
start = { at = [42, 164], size = 46, shape = "circle" }
1 = [84, 166]
2 = [118, 167]
3 = [152, 166]
4 = [172, 141]
5 = [162, 110]
6 = [130, 102]
7 = [96, 102]
8 = [62, 101]
9 = [38, 79]
10 = [45, 47]
11 = [76, 36]
12 = [110, 37]
finish = { at = [152, 38], size = 46, shape = "circle" }
"""


def empty_game() -> str:
    return _EMPTY_GAME


def new_board(game: GameText, arguments: Arguments) -> str:
    """The kinds of space stay, to be painted on it."""
    if not (blank := BLANKS.get(str(given_as(arguments, Choice).value))):
        raise InputError("there is no such board.")
    graph = game.board.graph
    for space, what in named_by_rules(graph) if graph else ():
        if what != WIN and space != START:
            raise InputError(f"{what} needs {called(graph, space)}. Change that first.")
    data = game.data()
    kept = {key: value for key, value in data.get("board", {}).items() if key == "background"}
    data["board"] = blank.keys | kept
    for key in ("placed", "board-size", "head-start"):
        data.pop(key, None)
    for kind, table in data.get("spaces", {}).items():
        for key in ("at", "count", "letter"):
            table.pop(key, None)
        if kind not in (PLAIN, START, FINISH):
            table["at"] = ""
    is_loop, win = blank is BLANKS["loop"], str(data.get("win", "")).lower()
    if is_loop:
        data.get("spaces", {}).pop(FINISH, None)
    elif blank.finish:
        data.setdefault("spaces", {}).setdefault(FINISH, {})["at"] = blank.finish
    if {"lap", "laps"} & {*win.split()} or win.startswith("reach"):
        wanted = "".join(win.partition(" with ")[1:])
        data["win"] = "3 laps" if is_loop else f"reach finish{wanted}"
    return with_changes(game.text, game.data(), data, usual_key)
