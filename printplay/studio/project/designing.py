"""Keeping a project's board in step with what is asked of it."""

from pathlib import Path

from msgspec.structs import replace

from printplay.board.layout_file import layout_text, without_stamp
from printplay.board.model import Board, SpaceId
from printplay.core.errors import InputError
from printplay.core.items import Content
from printplay.core.resources import GAME_FILE
from printplay.games.registry import find_game, game_for
from printplay.jobs.board_source import BoardSource
from printplay.jobs.editing import edited_board
from printplay.jobs.kits.boards import BoardRequest, checked_boards
from printplay.jobs.kits.content import read_content
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.studio.job_context import JobContext
from printplay.studio.project.model import Design, Project

_CONTENT = ("title", "words", "questions")


class WouldLoseEditsError(Exception):
    """The change needs a new board, and the user has not agreed to give up the edited one."""


def followed(old: Project, new: Project, may_replace: bool, context: JobContext) -> Project:
    """The new project, with the board that its settings now ask for."""
    before, after = old.board, new.board
    if after.layout and after.layout != before.layout:  # in a text editor
        return replace(new, board=replace(after, edited=True))
    changed = {key: getattr(after, key) for key in _CONTENT}
    changed = {key: text for key, text in changed.items() if text != getattr(before, key)}
    if _request_of(before) != _request_of(after):
        if after.edited and not may_replace:
            raise WouldLoseEditsError
    elif after.layout and not changed:
        return new
    elif after.layout and after.edited:
        return replace(new, board=_with_content(new, Design(**changed), context))
    return replace(new, board=new_design(new, context))


def _request_of(design: Design) -> tuple[object, ...]:
    return design.source, design.seed, design.options, order_of(design)


def order_of(design: Design) -> Order:
    """The players matter only to a search."""
    order = Order(minutes=design.minutes, players=design.players, fair=design.fair)
    return order if order.needs_search else Order()


def source_of(project: Project, context: JobContext) -> BoardSource:
    if not project.board.source:
        return BoardSource(find_game(project.game))
    own = context.board(project.board.source)
    return BoardSource(game_for(own), own, GAME_FILE)


def lists_of(design: Design, context: JobContext) -> dict[str, Path]:
    texts = {"words": design.words, "questions": design.questions}
    return {key: context.draft(f"{key}.txt", text) for key, text in texts.items() if text.strip()}


def new_design(project: Project, context: JobContext) -> Design:
    design, source = project.board, source_of(project, context)
    game = source.game
    times = PlayingTimes(game, None, game.pacing.seconds_per_turn, False, None)
    with game.theme(context.theme(project)).drawing():
        content = _content(design, context)
        request = BoardRequest(design.seed, design.options, None, order_of(design), content, times)
        (made,), notes = checked_boards(source, request, None, context.progress)
    told = tuple(context.worded(project, note) for note in notes)
    return replace(design, layout=text_of(made, context), edited=False, notes=told)


def _with_content(project: Project, changed: Design, context: JobContext) -> Design:
    """An edited board is given only what changed, so a new title spares its labels."""
    made = context.board(project.board.layout)
    game = game_for(made)
    with game.theme(context.theme(project)).drawing():
        if not (content := _content(changed, context)):
            raise InputError(
                "an edited board keeps its words until you give others. "
                "Press “Another” for a bare board."
            )
        made, notes = game.with_content(made, content)
    told = tuple(context.worded(project, note) for note in notes)
    return replace(project.board, layout=without_stamp(text_of(made, context)), notes=told)


def _content(design: Design, context: JobContext) -> Content | None:
    lists = lists_of(design, context)
    return read_content(design.title.strip() or None, lists.get("words"), lists.get("questions"))


def edited(
    project: Project, space: SpaceId, key: str, value: int | str, context: JobContext
) -> Project:
    """The project after one of the edits that its game offers for a space."""
    old = context.board(project.board.layout)
    theme_file = game_for(old).theme(context.theme(project))
    with theme_file.drawing():
        made = edited_board(old, space, key, value, theme_file.theme, context.folder.path)
    if made is old:
        return project
    layout = without_stamp(text_of(made, context))  # so that the command never replaces it
    return replace(project, board=replace(project.board, layout=layout, edited=True))


def text_of(made: Board, context: JobContext) -> str:
    folder = context.folder.path
    return layout_text(made, game_for(made).write(made, folder), folder)
