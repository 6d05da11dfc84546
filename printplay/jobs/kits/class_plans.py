"""The boards of a build, for a game that may divide a class in a way of its own."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from printplay.board.model import Board
from printplay.games.checking import require_passing
from printplay.jobs.kits.boards import BoardRequest, checked_boards
from printplay.jobs.kits.drawing import try_drawing_first
from printplay.jobs.kits.groups import divide_class
from printplay.jobs.kits.request import KitRequest
from printplay.playtesting.order import Order
from printplay.playtesting.playing_time import PlayingTimes
from printplay.playtesting.simulator import turn_time

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from printplay.playtesting.simulator import Progress


class Planned(NamedTuple):
    """`request` has the groups that the game chose, and `times` are for groups of that size."""

    request: KitRequest
    boards: list[Board]
    notes: list[str]
    times: PlayingTimes


def planned_boards(
    request: KitRequest,
    wanted: BoardRequest,
    class_size: tuple[int | None, int | None],
    vary: bool,
    executor: Executor | None,
    progress: Progress | None,
) -> Planned:
    """`class_size` is the number of students and the size of a group, as the user gave them."""
    source, game, (students, group_size) = request.source, request.source.game, class_size
    plan, notes = None, list[str]()
    if students and game.plans_classes:  # the groups depend on the board
        (board,), notes = checked_boards(source, replace(wanted, order=Order()))
        plan = game.for_class(board, students, group_size)
    if students and plan and plan.group_size >= students:
        request, vary = request._replace(groups=None, whole_class=students), False
    elif plan:
        request = request._replace(groups=divide_class(game, None, students, plan.group_size))

    count, order = request.board_count(vary), request.order_for_groups(wanted.order)
    seconds = turn_time(game, order.seconds_per_turn)
    # A teacher's page gives whole minutes, and a board to order must be seen to meet it.
    is_rounded = not (request.groups or order.needs_search)
    times = PlayingTimes(game, order.players, seconds, vary, executor, is_rounded)
    wanted = replace(wanted, order=order, times=times, count=count)
    if plan and not wanted.needs_search:
        boards = [plan.board]
    else:
        try_drawing_first(request, wanted)
        boards, notes = checked_boards(source, wanted, executor, progress)
        if students and plan:
            boards = [(game.for_class(b, students, group_size) or plan).board for b in boards]
    if game.is_from_a_list and len(boards) > 1 and len(set(map(game.write, boards))) == 1:
        boards, notes = boards[:1], [*notes, "The list settles every piece, so the sets are alike."]
    for board in boards if plan else ():
        require_passing(board, source.label)
    return Planned(request, boards, [*notes, *(plan.notes if plan else ())], times)
