"""Reads the keys of a game's file, each on its own, and fills in the defaults."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from printplay.games.custom import keys as limits
from printplay.games.custom.file.board import BoardTable, Paths, SpaceTable
from printplay.games.custom.file.decks import read_deck
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.grid import GridTable, check_letters, grid_table
from printplay.games.custom.file.labels import read_price
from printplay.games.custom.file.parts import read_parts
from printplay.games.custom.file.placed import PlacedTable, read_placed
from printplay.games.custom.file.seats import read_leave_start, read_seat_paths
from printplay.games.custom.file.tables import (
    OF_THE_FILE,
    check_colour,
    keys_of,
    named_tables,
    read_icon,
    read_table,
)
from printplay.games.custom.file.theme import read_theme_key
from printplay.games.custom.keys import GameKeys, Players, ResourceKeys, SpaceKeys
from printplay.games.picture_names import picture_path


class Keys(msgspec.Struct, rename="kebab"):
    format: int = 1
    game: str = ""
    name: str = ""
    seed: int | None = None
    edited: bool = False
    head_start: object = None  # which `Game.read` takes
    title: str = ""
    tagline: str = ""
    story: str = ""
    players: tuple[Players, Players] = (2, 4)
    minutes: tuple[limits.Minutes, limits.Minutes] | None = None
    roll: str | int | list[int | str] = "d6"
    finish: limits.Finish = "reach"
    meeting: limits.Meeting = "share"
    pawns: limits.Pawns = 1
    leave_start: int | str | None = None
    win: str = ""
    board_size: str = ""
    theme: str = ""
    board: dict[str, Any] | None = None
    rolls: dict[str, Any] = {}
    resources: dict[str, Any] = {}
    spaces: dict[str, Any] = {}
    decks: dict[str, Any] = {}
    parts: dict[str, Any] = {}
    placed: dict[str, Any] | None = None


class GameFile(NamedTuple):
    """A file's keys, with what only the file has: where things are, and how they got there."""

    keys: GameKeys
    seed: int | None
    has_board: bool
    paths: Paths | None
    spaces: Mapping[str, SpaceTable]
    placed: PlacedTable | None
    placed_keys: tuple[str, ...]
    labels: str | Mapping[str, Any]
    grid: GridTable | None


_OF_THE_BOARD = dict.fromkeys(keys_of(BoardTable), "belongs under a [board] line. Move it there.")
_ELSEWHERE = {"pins": 'go under [placed.at], as in: start = ["10%", "85%"]'}


def read_keys(data: Mapping[str, Any], folder: Path, title: str, faults: Faults) -> GameFile:
    for key in ("players", "minutes"):
        if isinstance(data.get(key), int):
            data = {**data, key: [data[key]] * 2}
    stated = [] if data.get("win") else _given(data, "roll", "pawns")
    if "pawns" in stated and type(data.get("pawns")) is int and data["pawns"] == 0:
        data, stated = {**data, "pawns": 1}, [*stated, limits.NO_PAWNS]
    top = read_table(data, Keys, (), faults, _OF_THE_BOARD | _ELSEWHERE)
    board, grid = _board(top, faults)
    spaces = {
        kind: _space(kind, table, folder, faults)
        for kind, table in named_tables("spaces", top.spaces, limits.MOST_KINDS, faults)
    }
    check_letters(spaces, grid is not None, faults)
    has_board = top.board is not None or not data.keys().isdisjoint({"board", *_OF_THE_BOARD})
    for key, value in (("spaces", spaces), ("board-size", top.board_size), ("placed", top.placed)):
        if value and not has_board:
            faults.add((key,), 'needs a board. Add [board], with: paths = ["start 1..20 finish"]')
    keys = GameKeys(
        title=top.title or title,
        players=top.players,
        roll=read_roll(top.roll),
        finish=top.finish,
        meeting=top.meeting,
        pawns=top.pawns,
        win=top.win,
        rolls=_rolls(top.rolls, faults),
        resources={
            key: _resource(key, table, faults)
            for key, table in named_tables(
                "resources", top.resources, limits.MOST_RESOURCES, faults
            )
        },
        spaces={k: msgspec.convert(msgspec.to_builtins(t), SpaceKeys) for k, t in spaces.items()},
        decks={
            key: read_deck(key, table, data, folder, faults)
            for key, table in named_tables("decks", top.decks, limits.MOST_DECKS, faults)
        },
        parts=read_parts(top.parts, folder, faults) or msgspec.UNSET,
        two_way=board.two_way,
        starts=read_seat_paths("starts", board, faults),
        homes=read_seat_paths("homes", board, faults),
        leave_start=read_leave_start(top.leave_start, faults),
        shape=board.shape,
        wordless=board.wordless or msgspec.UNSET,
        tagline=top.tagline,
        story=top.story,
        minutes=(min(top.minutes), max(top.minutes)) if top.minutes else msgspec.UNSET,
        stated=stated or msgspec.UNSET,
        length=board.length,
        forks=board.forks,
        loop=board.loop,
        board_size=top.board_size,
        theme=read_theme_key(top.theme, folder, faults) or msgspec.UNSET,
        picture=picture_path(board.picture, folder) if board.picture else msgspec.UNSET,
        background=picture_path(board.background, folder) if board.background else msgspec.UNSET,
    )
    placed = read_placed(top.placed, faults) if top.placed else None
    given = tuple(top.placed or ())
    return GameFile(
        keys, top.seed, has_board, board.paths, spaces, placed, given, board.labels, grid
    )


def _board(top: Keys, faults: Faults) -> tuple[BoardTable, GridTable | None]:
    before = len(faults)
    table = dict(top.board or {})
    if match := re.match("grid|hex", str(table.get("shape", "")).lower()):
        key = "grid" if match[0] == "grid" else "hexes"
        faults.add(("board", "shape"), f'is for paths. For cells, write instead: {key} = "9x7"')
        del table["shape"]
    board = read_table(table, BoardTable, ("board",), faults, OF_THE_FILE)
    is_grid = board.grid is not None or board.hexes is not None
    if board.wordless and (is_grid or board.shape in ("square", "wheel")):
        message = "is for a track, and not for a grid, a square or a wheel. Remove it."
        faults.add(("board", "wordless"), message)
    if grid := grid_table(board, faults):
        return board, grid
    if board.paths is not None:
        for key in ("length", "forks", "loop"):
            if getattr(board, key):
                message = "is for a board that the seed draws. Remove it, or remove 'paths'."
                faults.add(("board", key), message)
        board.length = None
    elif top.board is not None and board.length is None and len(faults) == before:
        faults.add(("board",), 'has no spaces. Add paths = ["start 1..20 finish"], or length = 20.')
    return board, None


def _given(data: Mapping[str, Any], *keys: str) -> list[str]:
    return [key for key in keys if key in map(str.lower, data)]


def read_roll(roll: str | int | list[int | str]) -> str | list[int | str]:
    if not isinstance(roll, list):
        return roll if isinstance(roll, str) else f"d{roll}"
    return [_face(face) for face in roll]


def _face(typed: int | str) -> int | str:
    """A number may be in quotes, and one below zero is a move back."""
    text = str(typed).strip()
    if not re.fullmatch(r"[-+]?[0-9]{1,8}", text):
        return text
    return int(text) if int(text) >= 0 else f"back {-int(text)}"


def _rolls(table: Mapping[str, Any], faults: Faults) -> dict[str, str]:
    if len(table) > limits.MOST_ROLL_RULES:
        faults.add(("rolls",), f"has rules over the limit of {limits.MOST_ROLL_RULES}. Have fewer.")
        return {}
    rolls = {}
    for roll, effect in table.items():
        if roll in OF_THE_FILE:
            faults.add(("rolls", roll), OF_THE_FILE[roll])
        elif isinstance(effect, str):
            rolls[roll] = effect.strip()
        else:
            faults.add(("rolls", roll), 'must be an effect in quotes, such as "roll again".')
    return rolls


def _resource(key: str, table: Mapping[str, Any], faults: Faults) -> ResourceKeys:
    resource = read_table(table, ResourceKeys, ("resources", key), faults, OF_THE_FILE)
    check_colour(("resources", key), resource.colour, faults)
    resource.icon = read_icon(("resources", key), resource.icon, faults)
    return resource


def _space(kind: str, table: Mapping[str, Any], folder: Path, faults: Faults) -> SpaceTable:
    before = len(faults)
    space = read_table(table, SpaceTable, ("spaces", kind), faults, OF_THE_FILE)
    if space.at is None and space.count is None and len(faults) > before:
        space.at = ""  # the key at fault may be the one that places it
    check_colour(("spaces", kind), space.colour, faults)
    space.icon = read_icon(("spaces", kind), space.icon, faults)
    space.price = read_price(space.price)
    space.picture = space.picture and picture_path(space.picture, folder)
    return space
