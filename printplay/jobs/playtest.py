"""Playtesting a board with bots."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from printplay.board.layout_file import MAX_SEED
from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.files import PathLike, write_files
from printplay.core.i18n import ENGLISH, using_language
from printplay.core.languages import in_its_language
from printplay.core.messages import unknown
from printplay.core.options import names_in, require_int
from printplay.core.paper import find_paper
from printplay.engine.bots import BOTS, DEFAULT_BOT
from printplay.engine.findings import findings
from printplay.engine.log import game_log
from printplay.engine.result import Playtest, summary
from printplay.engine.simulate import DEFAULT_PLAYERS, ROUND_LIMIT, SimulationConfig
from printplay.export.single_pdf import require_replaceable, with_checksum
from printplay.games.checking import require_passing
from printplay.games.game import Game
from printplay.games.generating import draw_seed
from printplay.games.registry import game_for
from printplay.jobs.layout_files import load
from printplay.playtesting.simulator import Progress, Simulator, turn_time

if TYPE_CHECKING:
    from concurrent.futures import Executor

DEFAULT_GAMES = 1_000
MAX_GAMES = 10**8


class _Default(int):
    """A default that can be told from the same number given on purpose."""


_USUAL_PLAYERS = _Default(DEFAULT_PLAYERS)


@in_its_language
def playtest(
    layout: Board | PathLike,
    *,
    players: int | None = _USUAL_PLAYERS,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    bots: str | Iterable[str] = DEFAULT_BOT,
    variant: str | None = None,
    max_rounds: int = ROUND_LIMIT,
    seconds_per_turn: float | None = None,
    report: PathLike | None = None,
    paper: str | None = None,
    lang: PathLike | None = None,
    force: bool = False,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Playtest:
    """Have bots play a board that passes its check, and measure their games.

    A game that is not for 2 `players` is played by the nearest number that it allows, by default.
    `bots` is one kind for all seats, or one for each. `report` is a PDF file to write, in the
    language `lang`. The result is the same in any language, and with any `executor` or none.
    `progress` is called with the share that is done.
    """
    require_int("the number of games", games, 1, MAX_GAMES)
    stock = find_paper(paper)
    if report is not None:
        from printplay.playtesting.report import (
            report_pdf,  # loads the fonts
            require_room,
        )

        require_room(stock)
        if Path(report).suffix.lower() != ".pdf" or Path(report).is_dir():
            raise InputError(f"{report}: a report is a PDF. Name a file that ends in .pdf.")
        require_replaceable(Path(report), force)
    simulator = _simulator(layout, variant, executor)
    config = _config(simulator.game, players, bots, seed, max_rounds)
    seconds = turn_time(simulator.game, seconds_per_turn)
    tally = simulator.play(config, range(games), True, progress)
    with using_language(ENGLISH):
        result = summary(tally, simulator.engine, config, simulator.board.graph, seconds)
        left_out = simulator.game.not_simulated(simulator.board)
        result = replace(result, findings=(*left_out, *findings(result, tally, simulator.name_of)))
    if report is not None:
        write_files(
            {Path(report): with_checksum(report_pdf(simulator, result, tally, variant, stock))}
        )
    return result


def play_log(
    layout: Board | PathLike,
    *,
    players: int | None = _USUAL_PLAYERS,
    seed: int | None = None,
    bots: str | Iterable[str] = DEFAULT_BOT,
    variant: str | None = None,
    max_rounds: int = ROUND_LIMIT,
) -> str:
    """The first game that `playtest` would play, told move by move."""
    simulator = _simulator(layout, variant, None)
    config = _config(simulator.game, players, bots, seed, max_rounds)
    seats = ", ".join(config.bots)
    board = f"{simulator.game.title}, {simulator.board.caption}"
    head = f"{board}. Bots: {seats}. Game seed {config.seed}."
    return "\n".join([head, *game_log(simulator.engine, config, simulator.name_of)])


def _simulator(
    layout: Board | PathLike, variant: str | None, executor: Executor | None
) -> Simulator:
    simulator = checked_simulator(layout, variant, executor)
    simulator.game.require_playable()
    return simulator


def checked_simulator(
    layout: Board | PathLike, variant: str | None, executor: Executor | None
) -> Simulator:
    """For a board that passes its check, and a variant that its game has."""
    board = layout if isinstance(layout, Board) else load(layout)
    game = game_for(board)
    if variant is not None and variant not in game.variants:
        if not game.variants:
            raise InputError(f"{game.title} has no variants. Leave the variant out.")
        raise InputError(unknown("variant", variant, game.variants))
    require_passing(board, "the board" if isinstance(layout, Board) else os.fspath(layout))
    return Simulator(board, variant, executor)


def _config(
    game: Game, players: int | None, bots: str | Iterable[str], seed: int | None, max_rounds: int
) -> SimulationConfig:
    if players is None or isinstance(players, _Default):
        players = game.usual_players
    game.require_players(players)
    seed, names = draw_seed() if seed is None else seed, names_in(bots)
    require_int("the seed", seed, 0, MAX_SEED)
    require_int("the limit on rounds", max_rounds, 1, 1_000_000)
    for name in names or [""]:
        if name not in BOTS:
            raise InputError(unknown("bot", name, BOTS))
    if len(names) not in (1, players):
        raise InputError(
            f"{len(names)} bots are named for {players} players. Name one for all, or one for each."
        )
    return SimulationConfig(names * (players // len(names)), seed, max_rounds)
