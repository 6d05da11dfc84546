"""The boards that a build prints: new ones or a layout, with the user's own words on them."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, arguments
from printplay.core.files import PathLike
from printplay.core.items import Content, ItemList
from printplay.core.messages import unknown
from printplay.games.checking import require_passing
from printplay.games.game import Game
from printplay.games.generating import size_of
from printplay.games.registry import find_game, game_names
from printplay.jobs.generate import generate_boards
from printplay.jobs.layout_files import load
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.playtesting.similar_boards import alike_in_length, most_tried
from printplay.tables.items.model import FIELDS, ListSettings

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from printplay.playtesting.simulator import Progress

# What else people call the fields that `use` may name.
_FIELD_NAMES = {
    "words": "word",
    "title": "word",
    "text": "word",
    "questions": "question",
    "prompt": "question",
    "front": "question",
    "answers": "answer",
    "back": "answer",
}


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
    timer: PlayingTimes
    count: int = 1


def read_content(
    title: str | None,
    words: PathLike | None,
    questions: PathLike | None,
    reading: ListSettings | None = None,
) -> Content | None:
    reading = reading or ListSettings()
    if words is None and questions is None:
        if reading != ListSettings():
            raise InputError(
                Message(
                    arguments(["use", "sheet", "header", "encoding"]),
                    " say how to read a list. Add ",
                    arguments(["words", "questions"], "or"),
                    ", or leave them out.",
                )
            )
        return None if title is None else Content(title)
    from printplay.tables.items.printable import read_items  # slow to load

    def read(file: PathLike | None, is_words: bool) -> ItemList | None:
        use = _uses_for(reading.use, is_words, is_alone=words is None or questions is None)
        return None if file is None else read_items(file, replace(reading, use=use))

    return Content(title, read(words, True), read(questions, False))


def _uses_for(use: Mapping[str, str], is_words: bool, is_alone: bool) -> dict[str, str]:
    """With two lists, 'word' is for the words, and 'question' and 'choices' for the questions."""
    uses, others = {}, ("question", "choices") if is_words else ("word",)
    for typed, column in use.items():
        field = typed.strip().lower()
        field = _FIELD_NAMES.get(field, field)
        if field not in ("word", *FIELDS):
            raise InputError(
                Message(Argument("use"), ": ", unknown("field", typed, ("word", *FIELDS)))
            )
        if is_alone or field not in others:
            uses["question" if field == "word" else field] = column
    return uses


def boards_for(
    source: BoardSource,
    request: BoardRequest,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> tuple[list[Board], list[str]]:
    """Checked boards, and what the user should be told of them."""
    if source.board:
        boards = [_sound_layout(source.board, source, request)]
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
        request.timer.minutes,
        progress or (lambda share: None),
    )


def _sound_layout(board: Board, source: BoardSource, request: BoardRequest) -> Board:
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
