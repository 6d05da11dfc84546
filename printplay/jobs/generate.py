"""Generating boards: at random, or by a search for a wanted length and fairness."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from printplay.board.layout_file import MAX_SEED
from printplay.board.model import Board
from printplay.core.options import require_int
from printplay.games.generating import MAX_COUNT, draw_seed, new_boards
from printplay.games.registry import find_game
from printplay.playtesting.order import Order

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from printplay.playtesting.simulator import Progress


def generate(
    game: str,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    board_size: str | None = None,
    order: Order | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Board:
    """A new, checked board. Without a seed one is picked; it is then `board.seed`.

    `options` are the game's own, such as {"fit": "9x7", "length": 30}. For an `order`, seeds
    from `seed` onwards are searched, and the board's last note says how it played.
    """
    return next(
        generate_boards(game, 1, seed, options or {}, board_size, order, executor, progress)
    )


def generate_many(
    game: str,
    count: int,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    board_size: str | None = None,
    order: Order | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> list[Board]:
    """`count` different, checked boards, from `seed` and the seeds that follow it."""
    return list(
        generate_boards(game, count, seed, options or {}, board_size, order, executor, progress)
    )


def generate_boards(
    name: str,
    count: int,
    seed: int | None,
    options: Mapping[str, object],
    board_size: str | None,
    order: Order | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Iterator[Board]:
    game, report = find_game(name), progress or (lambda share: None)
    seed = draw_seed() if seed is None else seed
    require_int("the count", count, 1, MAX_COUNT)
    require_int("the seed", seed, 0, MAX_SEED)
    if order and order.players is not None:
        game.require_players(order.players)
    if not order or not order.needs_search:
        for made, board in enumerate(new_boards(name, count, seed, options, board_size), 1):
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
