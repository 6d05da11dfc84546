"""Captain America's keys in a layout file."""

from typing import Annotated

import msgspec

from printplay.board.layout_file import board_of
from printplay.board.model import Board
from printplay.board.placement_keys import (
    SPINNER,
    Length,
    Placed,
    Position,
    Spin,
    Spinner,
    placed_text,
    read_kind,
    read_surface,
    require_length,
    require_own_keys,
    require_tie_break,
    space_list,
    spelt,
)
from printplay.core.tomlfile import TomlFile
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.captain_america.board import (
    KINDS,
    MOST_RELEASES,
    NEEDS,
    CaptainAmericaBoard,
    Space,
)

_OWNERS = {"advance": ("green", "3"), "release": ("red", "[2, 5]")}


class _Space(msgspec.Struct):
    kind: str
    at: Position
    size: Length | None = None
    advance: Annotated[int, msgspec.Meta(ge=-99, le=99)] | None = None
    release: Annotated[list[Spin], msgspec.Meta(max_length=MOST_RELEASES)] | None = None


class _Layout(Placed, kw_only=True):
    track: list[_Space]
    spinner: Spinner = SPINNER


def read_board(source: TomlFile) -> Board:
    layout = source.convert(_Layout)
    require_length(source, "track", layout.track, 3)
    spaces = [_read_space(source, f"track[{n}]", entry) for n, entry in enumerate(layout.track)]
    spots = [
        Spot(entry.at, entry.size or layout.space, CIRCLE)
        if entry.size or space.kind in ("start", "finish")
        else Spot(entry.at, layout.space)
        for entry, space in zip(layout.track, spaces, strict=True)
    ]
    require_tie_break(source, layout.spinner)
    course = CaptainAmericaBoard(spaces, spots, read_surface(source, layout, NEEDS), layout.spinner)
    return board_of(source, layout, course.graph())


def _read_space(source: TomlFile, key: str, entry: _Space) -> Space:
    kind = read_kind(source, key, entry.kind, KINDS)
    require_own_keys(source, key, entry, kind, _OWNERS)
    return Space(kind, entry.advance or 0, tuple(dict.fromkeys(entry.release or ())))


def course_text(course: CaptainAmericaBoard) -> str:
    entries: dict[object, dict[str, object]] = {}
    for number, (space, spot) in enumerate(zip(course.spaces, course.spots, strict=True)):
        size = spot.size if spot.shape == CIRCLE else None
        entries[number] = {"kind": space.kind, "at": spot.centre, "size": size, **space.numbers}
    lines = [f"spinner = {spelt(course.spinner)}", *space_list("track", entries)]
    return placed_text(course.surface, lines)
