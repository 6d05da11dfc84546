"""The sides of a comparison: several layouts, or one with several values of one thing."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.files import PathLike
from printplay.core.messages import quoted
from printplay.core.options import listed
from printplay.export.file_names import slug
from printplay.games.registry import game_for, game_names
from printplay.jobs.generate import generate
from printplay.jobs.playtest import checked_simulator, common_players
from printplay.playtesting.comparison import Side
from printplay.playtesting.side_measurement import MAX_SIDES

Layout = Board | PathLike

_USUAL_RULES = ("usual", "none")


def sides_of(
    layouts: Sequence[Layout],
    trying: Mapping[str, object] | None,
    players: int | None,
    variant: str | None,
    seed: int,
) -> list[Side]:
    if trying is not None and not isinstance(trying, Mapping):
        raise InputError('`trying` must be a name and its values, such as {"mud": [1, 3]}.')
    if trying and (len(layouts) != 1 or len(trying) != 1):
        raise InputError(
            Message(Argument("trying"), " changes one thing on one layout. Name one of each.")
        )
    if not trying and len(layouts) < 2:
        raise InputError(
            Message(
                "name two or more layouts, or one with ", Argument("trying"), ", as in mud=1,3."
            )
        )
    _require_few(len(layouts))
    boards = [_board(layout, variant, seed) for layout in layouts]
    count = common_players([game_for(b) for b in boards]) if players is None else players
    sides = [
        Side(_name(layout, board), board, count, variant)
        for layout, board in zip(layouts, boards, strict=True)
    ]
    for key, given in (trying or {}).items():
        name, values = str(key).strip(), _typed(given)
        if name.lower() == "players" and players is not None and len(values) > 1:
            raise InputError(
                Message("the players are tried, so leave out ", Argument("players"), ".")
            )
        sides = _tried(sides[0], name, values)
    for side in sides:
        game_for(side.board).require_players(side.players)
    names = [side.name for side in sides]
    return [
        replace(side, name=f"{side.name} ({n})") if names.count(side.name) > 1 else side
        for n, side in enumerate(sides, 1)
    ]


def _require_few(sides: int) -> None:
    if sides > MAX_SIDES:
        raise InputError(
            f"a comparison has up to {MAX_SIDES} sides, not {sides}. To sort many boards, use rank."
        )


def _is_game(layout: Layout) -> bool:
    return isinstance(layout, str) and layout in game_names()


def _board(layout: Layout, variant: str | None, seed: int) -> Board:
    source = generate(layout, seed=seed) if _is_game(layout) else layout
    return checked_simulator(source, variant).board


def _name(layout: Layout, board: Board) -> str:
    if isinstance(layout, Board) or _is_game(layout):
        return board.name or (board.game if board.seed is None else f"{board.game}-{board.seed}")
    return os.fspath(layout)


def _typed(values: object) -> list[str]:
    return [
        json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
        if isinstance(value, list | tuple)
        else str(value).strip()
        for value in listed(values)
    ]


def _tried(layout: Side, name: str, values: Sequence[str]) -> list[Side]:
    if not values or not all(values):
        raise InputError(f"a value for {quoted(name)} is missing. Give one or more, as in mud=1,3.")
    _require_few(len(values))
    sides = [replace(_changed(layout, name, value), name=f"{name}={value}") for value in values]
    if len(sides) > 1:
        return sides
    rules = {"players": layout.players, "variant": layout.variant or _USUAL_RULES[0]}
    present = rules.get(name.lower()) or game_for(layout.board).changeable(layout.board).get(name)
    return [layout if present is None else replace(layout, name=f"{name}={present}"), *sides]


def _changed(side: Side, name: str, value: str) -> Side:
    if name.lower() == "players":
        if not value.isdecimal() or len(value) > 9:
            raise InputError(f"players cannot be {quoted(value)}. Give whole numbers, as in 2,4.")
        return replace(side, players=int(value))
    if name.lower() == "variant":
        variant = None if value.lower() in _USUAL_RULES else value
        return replace(side, board=checked_simulator(side.board, variant).board, variant=variant)
    board = _changed_board(side.board, name, value)
    return side if board is side.board else replace(side, board=board, change=board.notes[-1])


def _changed_board(board: Board, name: str, value: str) -> Board:
    """Brackets may make a list, or only keep a value's commas from dividing it."""
    game, bracketed = game_for(board), re.fullmatch(r"\[(.*)\]", value)
    if not bracketed:
        return game.changed(board, name, value)
    if re.match(r'\s*[-\d"]', bracketed[1]):
        try:
            return game.changed(board, name, value)
        except InputError:
            with suppress(InputError):
                return game.changed(board, name, bracketed[1])
            raise
    return game.changed(board, name, bracketed[1])


def with_files(sides: Sequence[Side], layout: Layout, out: Path) -> list[Side]:
    """Give each board a file in the folder. Sides that differ only in their rules share one."""
    stem = slug(Path(_name(layout, sides[0].board)).stem) or sides[0].board.game
    is_one_board = all(side.board is sides[0].board for side in sides)
    files: dict[Board, Path] = {}
    for number, side in enumerate(sides, 1):
        file = out / f"{stem}-{'tried' if is_one_board else slug(side.name) or number}.toml"
        while file in files.values():
            file = file.with_stem(f"{file.stem}-{number}")
        files.setdefault(side.board, file)
    return [replace(side, file=str(files[side.board])) for side in sides]
