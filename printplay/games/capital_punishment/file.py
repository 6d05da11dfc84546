"""Capital Punishment's keys in a layout file."""

from typing import Annotated

import msgspec

from printplay.board.file_format import SpaceList, SurfaceKeys, read_surface, with_surface_keys
from printplay.board.limits import Length, Position, SchemaError, require_at_most
from printplay.board.model import Graph
from printplay.board.toml_text import toml_keys
from printplay.core.tomlfile import TomlFile
from printplay.draw.spots import Spot
from printplay.games.capital_punishment.board import (
    BLOCKS,
    FEWEST_BLOCKS,
    MAX_SHORTCUTS,
    NEEDS,
    ROOMS,
    TOWER,
    CapitalPunishmentBoard,
    ring_spaces,
    shortcut_spaces,
)
from printplay.games.capital_punishment.schema import SCHEMA, board_graph

_BLOCKS = SpaceList(SCHEMA, BLOCKS)


class _Shortcut(msgspec.Struct):
    head: int = msgspec.field(name="from")
    blocks: list[_BLOCKS.entry]  # type: ignore[name-defined]


class _Room(msgspec.Struct):
    at: Position
    size: Length


class _Tower(_Room):
    joins: int | str


class Keys(SurfaceKeys, kw_only=True, rename="kebab"):
    street: _Room
    tower: _Tower
    life: _Room
    death_row: _Room
    ring: list[_BLOCKS.entry]  # type: ignore[name-defined]
    shortcut: Annotated[list[_Shortcut], msgspec.Meta(max_length=MAX_SHORTCUTS)] = msgspec.field(
        default_factory=list
    )


def read(source: TomlFile) -> Graph:
    layout = source.convert(Keys)
    ring, shortcuts = _BLOCKS.read("ring", layout.ring, layout.space, FEWEST_BLOCKS), []
    for index, entry in enumerate(layout.shortcut):
        if not 1 <= entry.head <= len(ring):
            message = f"is {entry.head}. Give a ring block's number, from 1 to {len(ring)}."
            raise SchemaError(f"shortcut[{index}].from", message)
        blocks = _BLOCKS.read(f"shortcut[{index}].blocks", entry.blocks, layout.space, 1)
        shortcuts.append((entry.head, blocks))
    require_at_most("ring", len(ring) + sum(len(blocks) for _, blocks in shortcuts) + len(ROOMS))
    entries = {room: getattr(layout, room.replace("-", "_")) for room in ROOMS}
    rooms = {room: Spot(entry.at, entry.size, ROOMS[room]) for room, entry in entries.items()}
    return board_graph(read_surface(layout, NEEDS), ring, shortcuts, rooms, layout.tower.joins)


def write(graph: Graph) -> str:
    board = CapitalPunishmentBoard(graph)
    rooms = {room: {"at": spot.centre, "size": spot.size} for room, spot in board.rooms.items()}
    rooms[TOWER]["joins"] = board.tower_joins
    lines = toml_keys(rooms) + _BLOCKS.write("ring", graph, ring_spaces(graph))
    for shortcut, spaces in zip(board.shortcuts, shortcut_spaces(graph), strict=True):
        lines += ["", "[[shortcut]]", f"from = {shortcut.head}"]
        lines += _BLOCKS.write("blocks", graph, spaces)
    return with_surface_keys(graph, lines)
