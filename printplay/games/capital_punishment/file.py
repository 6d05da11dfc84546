"""Capital Punishment's keys in a layout file."""

from collections.abc import Sequence
from typing import Annotated

import msgspec

from printplay.board.layout_file import board_of
from printplay.board.model import Board
from printplay.board.placement_keys import (
    Length,
    Placed,
    Position,
    placed_text,
    read_kind,
    read_surface,
    require_few,
    require_length,
    space_list,
    spelt,
)
from printplay.core.messages import quoted
from printplay.core.tomlfile import TomlFile
from printplay.draw.spots import Spot
from printplay.games.capital_punishment.board import (
    BLOCKS,
    NEEDS,
    ROOMS,
    TOWER,
    Block,
    CapitalPunishmentBoard,
    Shortcut,
    shortcut_block,
)


class _Block(msgspec.Struct):
    kind: str
    at: Position


class _Shortcut(msgspec.Struct):
    head: int = msgspec.field(name="from")
    blocks: list[_Block]


class _Room(msgspec.Struct):
    at: Position
    size: Length


class _Tower(_Room):
    joins: int | str


class _Layout(Placed, kw_only=True, rename="kebab"):
    street: _Room
    tower: _Tower
    life: _Room
    death_row: _Room
    ring: list[_Block]
    shortcut: Annotated[list[_Shortcut], msgspec.Meta(max_length=9)] = msgspec.field(
        default_factory=list
    )


def read_board(source: TomlFile) -> Board:
    layout = source.convert(_Layout)

    def blocks(key: str, entries: Sequence[_Block], fewest: int) -> list[Block]:
        require_length(source, key, entries, fewest)
        return [
            Block(
                read_kind(source, f"{key}[{n}]", entry.kind, BLOCKS), Spot(entry.at, layout.space)
            )
            for n, entry in enumerate(entries)
        ]

    ring, shortcuts = blocks("ring", layout.ring, 3), []
    for index, entry in enumerate(layout.shortcut):
        if not 1 <= entry.head <= len(ring):
            message = f"is {entry.head}. Give a ring block's number, from 1 to {len(ring)}."
            raise source.error(f"shortcut[{index}].from", message)
        shortcuts.append(Shortcut(entry.head, blocks(f"shortcut[{index}].blocks", entry.blocks, 1)))
    require_few(source, "ring", len(ring) + sum(len(s.blocks) for s in shortcuts) + len(ROOMS))
    entries = {room: getattr(layout, room.replace("-", "_")) for room in ROOMS}
    rooms = {room: Spot(entry.at, entry.size, ROOMS[room]) for room, entry in entries.items()}
    court = CapitalPunishmentBoard(
        ring, shortcuts, rooms, layout.tower.joins, read_surface(source, layout, NEEDS)
    )
    if court.tower_joins == TOWER or court.tower_joins not in {*court.blocks, *ROOMS}:
        message = (
            f"cannot be {quoted(court.tower_joins)}. Give a ring block's number, from 1 to "
            f"{len(ring)}, without quotes."
        )
        raise source.error("tower.joins", message)
    return board_of(source, layout, court.graph())


def court_text(court: CapitalPunishmentBoard) -> str:
    def entry(block: Block) -> dict[str, object]:
        return {"kind": block.kind, "at": block.spot.centre}

    lines = []
    for room, spot in court.rooms.items():
        joins = court.tower_joins if room == TOWER else None
        lines.append(f"{room} = {spelt({'at': spot.centre, 'size': spot.size, 'joins': joins})}")
    lines += space_list("ring", {n: entry(block) for n, block in enumerate(court.ring, 1)})
    for index, shortcut in enumerate(court.shortcuts):
        named = enumerate(shortcut.blocks, 1)
        lines += ["", "[[shortcut]]", f"from = {shortcut.head}"]
        lines += space_list("blocks", {shortcut_block(index, n): entry(b) for n, b in named})
    return placed_text(court.surface, lines)
