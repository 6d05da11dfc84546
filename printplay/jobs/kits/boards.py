"""The boards that a build prints: new ones or a layout, with the user's own words on them."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.files import PathLike
from printplay.core.items import Content
from printplay.games.checking import require_passing
from printplay.games.game import Game
from printplay.games.generating import size_of
from printplay.games.registry import find_game, game_names
from printplay.jobs.generate import generate_boards
from printplay.jobs.layout_files import load
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.playtesting.similar_boards import alike_in_length, most_tried

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from printplay.playtesting.simulator import Progress


@dataclass(frozen=True)
class BoardSource:
    """A game and, unless its boards are to be new, the `board` that `label` names."""

    game: Game
    board: Board | None = None
    label: str = "the board"

    @classmethod
    def of(cls, source: Board | PathLike) -> BoardSource:
        if isinstance(source, str) and source in game_names():
            return cls(find_game(source))
        if isinstance(source, Board):
            return cls(find_game(source.game), source)
        board = load(source)
        return cls(find_game(board.game), board, os.fspath(source))


@dataclass(frozen=True)
class BoardRequest:
    """`count` is how many different boards."""

    seed: int | None
    options: Mapping[str, object]
    board_size: str | None
    order: Order
    content: Content | None
    times: PlayingTimes
    count: int = 1


def checked_boards(
    source: BoardSource,
    request: BoardRequest,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> tuple[list[Board], list[str]]:
    """Checked boards, and what the user should be told of them."""
    if source.board:
        boards = [_checked_layout(source.board, source, request)]
    else:
        boards = _new_boards(source.game, request, executor, progress)
    notes = [*boards[0].notes[-1:]] if request.order.needs_search else []
    if content := request.content:
        notes += [
            n for listed in (content.words, content.questions) if listed for n in listed.notes
        ]
        filled = [source.game.with_content(board, content) for board in boards]
        boards = [board for board, _ in filled]
        notes += min(filled, key=lambda each: len(each[0].graph))[1]  # the shortest leaves out most
        for board in boards:
            require_passing(board, source.label)
    return boards, notes


def _new_boards(
    game: Game, request: BoardRequest, executor: Executor | None, progress: Progress | None
) -> list[Board]:
    order, options = request.order, request.options
    if request.content:
        options = game.options_for(options, request.content, not (order.rounds or order.minutes))
    asked = request.seed, options, request.board_size if game.sized_board else None, order, executor
    if request.count == 1 or order.rounds or order.minutes:
        return list(generate_boards(game.name, request.count, *asked, progress))
    tried = request.count if order.fair else most_tried(game, request.count)
    return alike_in_length(
        generate_boards(game.name, tried, *asked, None),
        request.count,
        request.times.minutes,
        progress or (lambda share: None),
    )


def _checked_layout(board: Board, source: BoardSource, request: BoardRequest) -> Board:
    label, size = source.label, size_of(request.board_size)
    if (
        request.seed is not None
        or request.options
        or request.order.needs_search
        or request.count > 1
    ):
        raise InputError(
            Message(
                f"{label} is already laid out, so a seed, options, an order or ",
                Argument("vary"),
                " would change nothing. "
                f"Leave them out, or name the game ({board.game}) to get a new board.",
            )
        )
    require_passing(board, label)
    if size and source.game.sized_board:
        board = replace(board, graph=source.game.resized(board, size))
        require_passing(board, f"{label}, at that size,")
    return board
