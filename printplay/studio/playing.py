"""The queries of a game in progress. The page keeps only the seed and the actions taken."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec

from printplay.art.kit import KitSettings
from printplay.board.layout_file import MAX_SEED
from printplay.board.model import Board, CheckError, Problem
from printplay.core.errors import InputError
from printplay.core.languages import in_language
from printplay.draw.render.svg import render_svg
from printplay.engine.bots import DEFAULT_BOT
from printplay.engine.engine import Engine
from printplay.engine.lines import Line, Replay
from printplay.engine.play import Play
from printplay.engine.record import Record
from printplay.games.checking import board_problems
from printplay.games.game import Game
from printplay.games.presenter import Presenter
from printplay.games.registry import game_for
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.playing_frame import frame_of
from printplay.studio.project.model import Project, Short
from printplay.studio.queries import Query
from printplay.themes.file import ThemeFile

_TABLES_KEPT = 4
_MOST_BOT_ACTIONS = 40


class PlayQuery(Query, frozen=True, kw_only=True):
    """`seats` has "" for a person, or a kind of bot. Only the `viewer`'s hand is shown."""

    seats: Annotated[tuple[Short, ...], msgspec.Meta(min_length=1, max_length=800)]
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]
    history: Annotated[tuple[int, ...], msgspec.Meta(max_length=100_000)] = ()
    viewer: int | None = None
    hurry: bool = False  # also work out the bots' next actions, as `botActions`
    problem: int | None = None  # the one to watch, by its place among the board's


class CardQuery(Query, frozen=True, kw_only=True):
    picture: Annotated[str, msgspec.Meta(max_length=2000)]


@dataclass
class _Table:
    """A board that is ready to play on, with the game that was last asked about."""

    game: Game
    engine: Engine[Any]
    theme_file: ThemeFile
    presenter: Presenter
    problems: tuple[Problem, ...]
    lines: Mapping[int, Line]  # to the problems that can be watched
    board: Board
    record: Record | None = None
    printed: tuple[ThemeFile, Presenter] | None = None  # in the project's language


_tables: dict[tuple[Any, ...], _Table] = {}
_turn = threading.Lock()  # jobs run in threads, and share the tables


def _table(project: Project, context: JobContext) -> _Table:
    folder, look = context.folder, (project.theme, project.own_theme, project.print.lang)
    key = (folder.path, folder.stamp(), project.board.layout, *look)
    _tables[key] = table = _tables.pop(key, None) or _new_table(project, context)
    for old in list(_tables)[:-_TABLES_KEPT]:
        del _tables[old]
    return table


def _new_table(project: Project, context: JobContext) -> _Table:
    board = context.board(project.board.layout)
    game = game_for(board)
    game.require_playable()
    problems = board_problems(board)
    lines = {n: line for n, each in enumerate(problems) if (line := game.line_to(board, each))}
    if problems and not lines:
        raise CheckError("the board", problems)
    theme_file, presenter = _presented(board, project, context)
    return _Table(game, game.engine(board), theme_file, presenter, problems, lines, board)


def _presented(board: Board, project: Project, context: JobContext) -> tuple[ThemeFile, Presenter]:
    game = game_for(board)
    theme_file = game.theme(context.theme(project))
    with theme_file.drawing():
        return theme_file, game.artwork(board, KitSettings(theme_file.theme)).presenter()


def frame(query: PlayQuery, context: JobContext) -> JobResult:
    with _turn:
        table, players = _table(query.project, context), len(query.seats)
        if query.problem is not None:
            return _watched_frame(table, query, query.problem, context)
        if table.problems:
            raise CheckError("the board", table.problems)
        table.game.require_players(players)
        record, table.record = table.record, None  # one that fails half way is not kept
        if not record or (record.players, record.seed) != (players, query.seed):
            record = Record(table.engine, table.presenter, players, query.seed)
        record.go_to(query.history)
        table.record = record
        with table.theme_file.drawing():
            shown = frame_of(record, table.presenter, query.seats, query.viewer)
        if query.hurry:
            shown["botActions"] = _bot_actions(record, query.seats)
        return shown


def _watched_frame(table: _Table, query: PlayQuery, number: int, context: JobContext) -> JobResult:
    if not (line := table.lines.get(number)):
        raise InputError("The board has no such problem to watch.")
    replay, table.record = table.record, None
    if not isinstance(replay, Replay) or replay.line != line:
        replay = Replay(table.engine, table.presenter, line)
    replay.go_to(query.history)
    table.record, problem = replay, table.problems[number]
    watch: JobResult = {"steps": replay.steps}
    if not replay.actions():
        message = context.worded(query.project, problem.message)
        watch["ending"] = {"message": message, "spaces": problem.spaces}
    with table.theme_file.drawing():
        shown = frame_of(replay, table.presenter, [DEFAULT_BOT] * line.players, None)
    return shown | {"watch": watch}


def _bot_actions(record: Record, seats: tuple[str, ...]) -> list[int]:
    """Up to a person's turn, but few enough that the page can still be paused."""
    play, actions = Play(record), list[int]()
    if record.engine.is_simultaneous and "" in seats:
        return actions
    while play.actor is not None and seats[play.actor] and len(actions) < _MOST_BOT_ACTIONS:
        actions.append(play.bot_action(seats[play.actor]))
        play.apply(actions[-1])
    return actions


def card(query: CardQuery, context: JobContext) -> JobResult:
    with _turn:
        table = _table(query.project, context)
        theme_file, presenter = table.theme_file, table.presenter
        with in_language(lang := query.project.print.lang or None):
            if lang:
                table.printed = table.printed or _presented(table.board, query.project, context)
                theme_file, presenter = table.printed
            with theme_file.drawing():
                if not (scene := presenter.picture(query.picture)):
                    raise InputError("This game has no such card.")
                return {"svg": render_svg(scene, "").decode(), "size": scene.size}
