"""A head start for later seats, which a layout may have for one number of players.

`graph.graph["head_start"]` has an entry for each seat, in order of play, as the file gives it: a
number of steps from Start (or of points, in a game that is not a race), or one for each piece.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from printplay.board.limits import SchemaError
from printplay.board.model import Board, Graph
from printplay.board.toml_text import toml_value
from printplay.core.messages import counted, players_range, quoted

KEY, ATTRIBUTE = "head-start", "head_start"

Lead: TypeAlias = tuple[int, ...]  # one seat's: a number for each piece that is not on Start
HeadStart: TypeAlias = tuple[Lead, ...]

_EXAMPLE = f"{KEY} = [0, 1, 2]"


class HeadStartLimits(NamedTuple):
    """The largest number that a board allows, and the pieces that each player has."""

    most: int
    pieces: int = 1


def head_start_of(graph: Graph) -> HeadStart:
    """Empty if the board has none."""
    entries = graph.graph.get(ATTRIBUTE, ())
    return tuple(
        tuple(filter(None, each if isinstance(each, list) else [each])) for each in entries
    )


def first_places(head_start: HeadStart, players: int, pieces: int = 1) -> list[int]:
    """Each piece's number, seat by seat. With another number of players, nobody is ahead."""
    leads = head_start if len(head_start) == players else ((),) * players
    return [number for lead in leads for number in (*lead, *[0] * pieces)[:pieces]]


def steps_ahead(graph: Graph) -> tuple[int, ...]:
    """Each seat's number, in a game of one piece each. Empty if the board has no head start."""
    return tuple(map(sum, head_start_of(graph)))


def places_ahead(graph: Graph) -> list[int]:
    """Every number in the head start, in order and once each."""
    return sorted({number for lead in head_start_of(graph) for number in lead})


def with_head_start(board: Board, head_start: HeadStart) -> Board:
    """The board with that head start in place of any other."""
    graph = board.graph.copy()
    graph.graph.pop(ATTRIBUTE, None)
    if any(head_start):
        graph.graph[ATTRIBUTE] = [list(lead) if lead[1:] else sum(lead) for lead in head_start]
    return replace(board, graph=graph)


def head_start_line(graph: Graph) -> str:
    return f"{KEY} = {toml_value(graph.graph[ATTRIBUTE])}"


def require_numbers(entries: object) -> None:
    """Raise a SchemaError unless it is a list with numbers for each seat."""
    if not isinstance(entries, list):
        raise SchemaError(
            KEY, f"must be a list with a number for each player, in order of play: {_EXAMPLE}"
        )
    for entry in entries:
        for number in entry if isinstance(entry, list) and entry else [entry]:
            if type(number) is not int or number < 0:
                raise SchemaError(
                    KEY, f"cannot hold {quoted(number)}. Give whole numbers from 0: {_EXAMPLE}"
                )


def require_within(
    entries: Sequence[int | list[int]], limits: HeadStartLimits, players: range
) -> None:
    """Raise a SchemaError if the numbers do not suit the board or its game."""
    if len(entries) < 2 or len(entries) not in players:
        raise SchemaError(
            KEY,
            f"is for {counted(len(entries), 'player')}, but needs rivals and a number that can "
            f"play: the game is for {players_range(players)}. Give one entry for each.",
        )
    for seat, entry in enumerate(entries):
        numbers = entry if isinstance(entry, list) else [entry]
        if len(numbers) > limits.pieces:
            raise SchemaError(
                KEY,
                f"gives player {seat + 1} {len(numbers)} numbers, but a player has "
                f"{counted(limits.pieces, 'piece')}. Give no more numbers than that.",
            )
        if not seat and any(numbers):
            raise SchemaError(KEY, f"is for later players, so it must begin with 0: {_EXAMPLE}")
        if max(numbers) > limits.most:
            raise SchemaError(
                KEY,
                f"gives player {seat + 1} a start of {max(numbers)}, but this board allows at "
                f"most {limits.most}. Lower it.",
            )
