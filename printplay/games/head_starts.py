"""Reading and checking a head start, which is the same in every game that can have one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from printplay.board.head_start import (
    ATTRIBUTE,
    KEY,
    head_start_of,
    require_numbers,
    require_within,
)
from printplay.board.limits import SchemaError
from printplay.board.model import Board, Problem
from printplay.core.feedback import Argument, Message
from printplay.core.i18n import N_, gettext
from printplay.core.messages import counted

if TYPE_CHECKING:
    from printplay.core.tomlfile import TomlFile
    from printplay.games.game import Game


def read_head_start(game: Game, board: Board, source: TomlFile) -> Board:
    """Give the board that has just been read the head start in its file, if there is one."""
    if KEY in source.data:
        board.graph.graph[ATTRIBUTE] = source.data[KEY]
        try:
            _require_valid(game, board)
        except SchemaError as error:
            raise source.error(KEY, error.message) from None
    return board


def head_start_problems(game: Game, board: Board) -> list[Problem]:
    """What would stop the file from being read, such as a track that is now too short."""
    try:
        if ATTRIBUTE in board.graph.graph:
            _require_valid(game, board)
    except SchemaError as error:
        return [Problem("broken-graph", Message("The head start ", error.message))]
    return []


def _require_valid(game: Game, board: Board) -> None:
    require_numbers(entries := board.graph.graph[ATTRIBUTE])
    game = game.for_board(board)
    if not (limits := game.head_start_limits(board)):
        raise SchemaError(
            KEY,
            f"has no meaning in {game.title}, whose players do not each race along one track "
            "from a shared Start. Remove it.",
        )
    require_within(entries, limits, game.players)


def head_start_findings(board: Board, players: int) -> list[str]:
    """What a playtest with so many players should say of the board's head start."""
    if (count := len(head_start_of(board.graph))) == players:
        return [gettext("The later players had this board’s head start.")]
    unused = N_("This board’s head start is for {count} players, so these games had none.")
    return [gettext(unused, count=count)] if count else []


def head_start_left_out(original: Board) -> list[str]:
    """A note for a variant of that board."""
    if not (entries := original.graph.graph.get(ATTRIBUTE)):
        return []
    return [
        Message(
            f"Made without the head start for {counted(len(entries), 'player')}, which suits "
            "only the old board. To find one for this, add ",
            Argument("fair"),
            ".",
        )
    ]
