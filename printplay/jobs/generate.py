"""Generating boards: at random, or by a search for a wanted length and fairness."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from printplay.board.model import Board
from printplay.core.files import PathLike
from printplay.core.options import require_int
from printplay.core.resources import GAME_FILE, ready_made_layouts
from printplay.games.game import Game
from printplay.games.generating import MAX_COUNT, checked_seed, new_boards
from printplay.games.registry import find_game, game_names
from printplay.games.rule_variants import options_with
from printplay.jobs.board_source import BoardSource
from printplay.jobs.layout_files import require_layout
from printplay.playtesting.order import Order

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from printplay.playtesting.simulator import Progress


def generate(
    game: Board | PathLike,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    variant: str | None = None,
    board_size: str | None = None,
    order: Order | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Board:
    """A new, checked board. Without a seed one is picked; it is then `board.seed`.

    `game` is a game's name or, to get a board like it, a layout or a board.
    `options` are the game's own, such as {"fit": "9x7", "length": 30}. For an `order`, seeds
    from `seed` onwards are searched, and the board's last note says how it played.
    A `variant`, such as "no-cards", stands for some options.
    """
    maker = maker_of(game)
    options = options_with(maker, options, variant)
    return next(generate_boards(maker, 1, seed, options, board_size, order, executor, progress))


def generate_many(
    game: Board | PathLike,
    count: int,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    variant: str | None = None,
    board_size: str | None = None,
    order: Order | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> list[Board]:
    """`count` different, checked boards, from `seed` and the seeds that follow it."""
    maker = maker_of(game)
    options = options_with(maker, options, variant)
    return list(generate_boards(maker, count, seed, options, board_size, order, executor, progress))


def maker_of(source: Board | PathLike) -> Game:
    """The game that makes the new boards."""
    return maker_and_typos(source)[0]


def maker_and_typos(source: Board | PathLike) -> tuple[Game, list[str]]:
    """With a warning for each slip in the markup of the game's file."""
    require_layout("game", source)
    is_name = isinstance(source, str) and not _is_a_file(source)
    if is_name and source not in ready_made_layouts():
        return find_game(str(source)), []  # whose error lists the games
    origin = BoardSource.of(source)
    typos = origin.board.typos if origin.board else ()
    return origin.varied().game, [typo.message for typo in typos]


def _is_a_file(source: str) -> bool:
    """Or a game's folder. One that has the name of a game does not hide that."""
    is_folder = source not in game_names() and os.path.isfile(Path(source, GAME_FILE))  # noqa: PTH113
    return bool(Path(source).suffix) or os.path.isfile(source) or is_folder  # noqa: PTH113


def generate_boards(
    game: Game,
    count: int,
    seed: int | None,
    options: Mapping[str, object],
    board_size: str | None,
    order: Order | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Iterator[Board]:
    game = game.for_options(options)
    report = progress or (lambda share: None)
    seed = checked_seed(seed)
    require_int("the count", count, 1, MAX_COUNT)
    if order and order.players is not None:
        game.require_players(order.players)
    if not order or not order.needs_search:
        for made, board in enumerate(new_boards(game, count, seed, options, board_size), 1):
            report(made / count)
            yield board
        return
    from printplay.playtesting.search import Search

    search = Search(game, order, seed, options, board_size, executor)
    boards: list[Board] = []
    while len(boards) < count:
        boards.append(search.next_board(lambda share: report((len(boards) + share) / count)))
    report(1)
    yield from boards
