"""Captain America's keys in a layout file."""

from typing import Annotated

import msgspec

from printplay.board.layout_file import board_of
from printplay.board.model import Board
from printplay.board.placed_file import (
    Length,
    Placed,
    Position,
    placed_text,
    read_kind,
    read_surface,
    require_length,
    space_list,
    spelt,
)
from printplay.core.tomlfile import TomlFile
from printplay.games.captain_america.course import (
    KINDS,
    MOST_RELEASES,
    NEEDS,
    SPINNER,
    Course,
    Space,
)
from printplay.scene.spots import CIRCLE, Spot

_Spin = Annotated[int, msgspec.Meta(ge=1, le=12)]


class _Space(msgspec.Struct):
    kind: str
    at: Position
    size: Length | None = None
    advance: Annotated[int, msgspec.Meta(ge=-99, le=99)] | None = None
    release: Annotated[list[_Spin], msgspec.Meta(max_length=MOST_RELEASES)] | None = None


class _Layout(Placed, kw_only=True):
    track: list[_Space]
    spinner: Annotated[tuple[_Spin, ...], msgspec.Meta(min_length=2, max_length=12)] = SPINNER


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
    if len(set(layout.spinner)) < 2:
        raise source.error("spinner", "needs two different numbers, or no tie could be settled.")
    course = Course(spaces, spots, read_surface(source, layout, NEEDS), layout.spinner)
    return board_of(source, layout, course.graph())


def _read_space(source: TomlFile, key: str, entry: _Space) -> Space:
    kind = read_kind(source, key, entry.kind, KINDS)
    for name, owner, example in (("advance", "green", "3"), ("release", "red", "[2, 5]")):
        is_given = getattr(entry, name) is not None
        if is_given and kind != owner:
            message = f"is only for a {owner} space, and this one is {kind}. Remove it."
            raise source.error(f"{key}.{name}", message)
        if not is_given and kind == owner:
            raise source.error(key, f"is {kind}, so it needs a key such as: {name} = {example}")
    return Space(kind, entry.advance or 0, tuple(dict.fromkeys(entry.release or ())))


def course_text(course: Course) -> str:
    entries: dict[object, dict[str, object]] = {}
    for number, (space, spot) in enumerate(zip(course.spaces, course.spots, strict=True)):
        size = spot.size if spot.shape == CIRCLE else None
        entries[number] = {"kind": space.kind, "at": spot.centre, "size": size, **space.numbers}
    lines = [f"spinner = {spelt(course.spinner)}", *space_list("track", entries)]
    return placed_text(course.surface, lines)
