"""Starting a game for people, or a program, to play."""

from printplay.art.kit import KitSettings
from printplay.board.model import Board
from printplay.core.files import PathLike
from printplay.core.resources import DEFAULT_THEME
from printplay.engine.play import Play
from printplay.engine.record import Record
from printplay.games.generating import checked_seed
from printplay.jobs.playtest import playable_simulator


def start(
    layout: Board | PathLike,
    *,
    players: int | None = None,
    seed: int | None = None,
    variant: str | None = None,
) -> Play:
    """A new game on a board that passes its check, in the words of its default theme.

    By default it is for as many `players` as a playtest. The `seed` decides every roll, spin and
    draw.
    """
    simulator = playable_simulator(layout, variant)
    game = simulator.game
    players = game.usual_players if players is None else players
    game.require_players(players)
    seed = checked_seed(seed)
    theme_file = game.theme(DEFAULT_THEME)
    with theme_file.drawing():
        presenter = game.artwork(simulator.board, KitSettings(theme_file.theme)).presenter()
    return Play(Record(simulator.engine, presenter, players, seed))
