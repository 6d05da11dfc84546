"""The games' names, by what a test of every game may need of one."""

from printplay import list_games
from printplay.games.registry import find_game, game_names

LIST_GAMES = [name for name in game_names() if find_game(name).is_from_a_list]
BOARD_GAMES = [name for name in game_names() if name not in LIST_GAMES]
PLAYED_GAMES = [name for name in game_names() if not find_game(name).why_unplayable]

# The ready-made layouts, and those of them that have a board, which Choppah's map is not.
LAYOUTS = [layout for info in list_games() for layout in info.layouts]
BOARD_LAYOUTS = [
    layout
    for info in list_games()
    for layout in info.layouts
    if info.name in BOARD_GAMES
    and not layout.startswith(("choppah", "custom-teddy", "custom-rock-pool"))
]
