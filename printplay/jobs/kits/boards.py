"""The boards that a build prints: new ones or a layout, with the user's own words on them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from printplay.board.model import Board, Problem
from printplay.core.confinement import is_confined
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.items import Content
from printplay.draw.text.markup_checks import MarkupChecker
from printplay.games.checking import require_passing
from printplay.games.game import Game
from printplay.games.generating import size_of
from printplay.jobs.board_source import BoardSource
from printplay.jobs.generate import generate_boards
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.playtesting.similar_boards import alike_in_length, most_tried

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from printplay.playtesting.simulator import Progress


@dataclass(frozen=True)
class BoardRequest:
    """`count` is how many different boards. With `times`, they are alike in length."""

    seed: int | None
    options: Mapping[str, object]
    board_size: str | None
    order: Order
    content: Content | None
    times: PlayingTimes | None = None
    count: int = 1

    @property
    def needs_new_boards(self) -> bool:
        return self.seed is not None or bool(self.options) or self.needs_search

    @property
    def needs_search(self) -> bool:
        return self.order.needs_search or self.count > 1


def checked_boards(
    source: BoardSource,
    request: BoardRequest,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> tuple[list[Board], list[str]]:
    """Checked boards, and what the user should be told of them."""
    if source.game.is_from_a_list:
        _require_no_length(source.game, request)
    if source.board and not request.needs_new_boards:
        boards = [_checked_layout(source.board, source, request)]
        notes = []
    else:
        boards = _new_boards(source.varied().game, request, executor, progress)
        notes = [*boards[0].notes[1:]]  # the first is the command that made it
    typos = source.board.typos if source.board else ()
    if content := request.content:
        content, title_typos = _with_checked_title(content, source)
        notes += [
            n for listed in (content.words, content.questions) if listed for n in listed.notes
        ]
        filled = [source.game.with_content(board, content) for board in boards]
        boards = [board for board, _ in filled]
        notes += min(filled, key=lambda each: len(each[0].graph))[1]  # the shortest leaves out most
        for board in boards:
            require_passing(board, source.label)
        lists = filter(None, (content.words, content.questions))
        typos += tuple(Problem("markup", each) for listed in lists for each in listed.warnings)
        typos += title_typos
    return [replace(board, typos=typos) for board in boards] if typos else boards, notes


def _require_no_length(game: Game, request: BoardRequest) -> None:
    """A search would time the sample, and then the list would take its place."""
    order, content = request.order, request.content
    has_list = content and (content.words or content.questions)
    if has_list and (order.rounds or order.minutes) and len(game.pacing.presets) < 2:
        length = Argument("rounds" if order.rounds else "minutes")
        raise InputError(Message("the list sets this game's length. Leave out ", length, "."))


def with_checked_content(board: Board, content: Content) -> tuple[Board, list[str]]:
    """The board with the content, and notes. It need not pass its check, before or after."""
    source = BoardSource.of(board)
    filled, notes = source.game.with_content(board, _with_checked_title(content, source)[0])
    lists = filter(None, (content.words, content.questions))
    return filled, [*(note for listed in lists for note in listed.notes), *notes]


def _with_checked_title(
    content: Content, source: BoardSource
) -> tuple[Content, tuple[Problem, ...]]:
    """A title's own icons are sought beside the lists, beside the layout, and then here."""
    if not content.title:
        return content, ()
    folders = [each.file.parent for each in (content.words, content.questions) if each]
    if not is_confined():
        folders += [Path(source.label).parent, Path(source.label), Path()]
    checker, typos = MarkupChecker(folders), []
    for is_fault, problem in checker.problems(content.title):
        message = Message(Argument("title"), ": ", problem)
        if is_fault:
            raise InputError(message)
        typos.append(Problem("markup", message))
    return content._replace(title=checker.resolved(content.title)), tuple(typos)


def _new_boards(
    game: Game, request: BoardRequest, executor: Executor | None, progress: Progress | None
) -> list[Board]:
    order, options = request.order, request.options
    if request.content:
        options = game.options_for(options, request.content, not (order.rounds or order.minutes))
    asked = request.seed, options, request.board_size if game.sized_board else None, order, executor
    is_matched = request.count > 1 and not (order.rounds or order.minutes or game.why_unplayable)
    if not (is_matched and request.times):
        return list(generate_boards(game, request.count, *asked, progress))
    tried = request.count if order.fair else most_tried(game, request.count)
    return alike_in_length(
        generate_boards(game, tried, *asked, None),
        request.count,
        request.times.minutes,
        progress or (lambda share: None),
    )


def _checked_layout(board: Board, source: BoardSource, request: BoardRequest) -> Board:
    label, size = source.label, size_of(request.board_size)
    require_passing(board, label)
    if size and source.game.sized_board:
        board = replace(board, graph=source.game.resized(board, size))
        require_passing(board, f"{label}, at that size,")
    return board
