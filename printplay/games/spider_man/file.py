"""Spider-Man's keys in a layout file."""

from collections.abc import Collection, Sequence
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
    require_length,
    require_own_keys,
    space_list,
    spelt,
    table_list,
)
from printplay.core.messages import quoted, unknown
from printplay.core.tomlfile import TomlFile
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.spider_man.board import AREAS, KINDS, NEEDS, Space, SpiderManBoard
from printplay.games.spider_man.story import FEATS, REWARDS, Entries, Story
from printplay.layout.maze import SPOKES, Cell, Maze

# A cell's letter says whether it opens clockwise, and whether it opens inwards.
_OPENINGS = {".": (False, False), ">": (True, False), "v": (False, True), "+": (True, True)}
_LARGEST_RING = 8 * SPOKES
_OWNERS = {
    "area": ("city", '"park"'),
    "entries": ("maze", "[1, 5, 2, 7, 4]"),
    "power": ("bonus", ""),
    "smart": ("bonus", ""),
    "size": ("home", ""),
}
_Bonus = Annotated[int, msgspec.Meta(ge=-9, le=9)]


class _Space(msgspec.Struct):
    kind: str
    at: Position
    size: Length | None = None
    area: str | None = None
    entries: Entries | None = None
    power: _Bonus | None = None
    smart: _Bonus | None = None


class _Layout(Placed, kw_only=True):
    ring: list[_Space]
    entries: Annotated[list[int], msgspec.Meta(max_length=12)]
    maze: Annotated[list[str], msgspec.Meta(min_length=2, max_length=16)]
    story: Story


def read_board(source: TomlFile) -> Board:
    layout = source.convert(_Layout)
    require_length(source, "ring", layout.ring, 8)
    ring = [_read_space(source, f"ring[{n}]", e, layout.space) for n, e in enumerate(layout.ring)]
    _require_story(source, layout.story)
    beat = SpiderManBoard(
        ring, _read_maze(source, layout), layout.story, read_surface(source, layout, NEEDS)
    )
    return board_of(source, layout, beat.graph())


def _require(source: TomlFile, key: str, what: str, word: str, known: Collection[str]) -> None:
    if word not in known:
        raise source.error(key, unknown(what, word, known))


def _read_space(source: TomlFile, key: str, entry: _Space, width: float) -> Space:
    kind = read_kind(source, key, entry.kind, KINDS)
    require_own_keys(source, key, entry, kind, _OWNERS)
    if kind == "bonus" and not (entry.power or entry.smart):
        raise source.error(key, "is bonus, so it needs a key such as: power = 2, or smart = -1")
    if entry.area is not None:
        _require(source, f"{key}.area", "area", entry.area, AREAS)
    spot = Spot(entry.at, entry.size or width, CIRCLE) if kind == "home" else Spot(entry.at, width)
    return Space(kind, spot, entry.area, entry.entries, entry.power or None, entry.smart or None)


def _require_story(source: TomlFile, story: Story) -> None:
    _require(source, "story.reward", "reward", story.reward, REWARDS)
    for n, card in enumerate(story.chapter_1):
        _require(source, f"story.chapter-1[{n}].rescue", "area", card.rescue, AREAS)
        _require(source, f"story.chapter-1[{n}].crime", "area", card.crime, AREAS)
    for n, task in enumerate(story.chapter_2):
        _require(source, f"story.chapter-2[{n}].feat", "feat", task.feat, FEATS)
        if (task.feat == "maze") != (task.entries is not None):
            message = (
                "must have 'entries', such as [1, 5, 2, 7, 4], if its feat is maze, else none."
            )
            raise source.error(f"story.chapter-2[{n}]", message)
    for n, showdown in enumerate(story.chapter_4):
        _require(source, f"story.chapter-4[{n}].scene", "area", showdown.scene, AREAS)


def _read_maze(source: TomlFile, layout: _Layout) -> Maze:
    blank = Maze([len(row) for row in layout.maze], (), layout.entries)
    passages: set[tuple[Cell, Cell]] = set()
    for ring, row in enumerate(layout.maze):
        inner = len(layout.maze[ring - 1]) if ring else SPOKES
        lengths = [n for n in (inner, 2 * inner)[: ring + 1] if n <= _LARGEST_RING]
        allowed = list(_OPENINGS)[: 4 if ring else 2]  # the hexagon is solid
        if len(row) not in lengths:
            message = f"has {len(row)} cells. Give it {' or '.join(map(str, lengths))}."
            raise source.error(f"maze[{ring}]", message, f'"{row}"')
        for place, letter in enumerate(row):
            if letter not in allowed:
                message = (
                    f"cell {place} cannot be {quoted(letter)}. Use one of: {' '.join(allowed)}"
                )
                raise source.error(f"maze[{ring}]", message, f'"{row}"')
            cell = ring, place
            ways = zip(_OPENINGS[letter], (blank.clockwise, blank.inward), strict=True)
            passages.update((cell, way(cell)) for is_open, way in ways if is_open)
    if outside := [place for place in layout.entries if not 0 <= place < blank.rings[-1]]:
        message = f"has {outside[0]}. Give cells of the last ring, from 0 to {blank.rings[-1] - 1}."
        raise source.error("entries", message, spelt(layout.entries))
    return Maze(blank.rings, frozenset(passages), layout.entries)


def _maze_rows(maze: Maze) -> Sequence[str]:
    letters, rows = {ways: letter for letter, ways in _OPENINGS.items()}, [""] * len(maze.rings)
    for cell in maze.cells:
        clockwise, inward = (
            (cell, w(cell)) in maze.passages for w in (maze.clockwise, maze.inward)
        )
        rows[cell[0]] += letters[clockwise, inward]
    return rows


def beat_text(beat: SpiderManBoard) -> str:
    ring = {
        number: {
            "kind": space.kind,
            "at": space.spot.centre,
            "size": space.spot.size if space.kind == "home" else None,
            **space.details,
        }
        for number, space in enumerate(beat.ring, 1)
    }
    lines = [
        f"entries = {spelt(beat.maze.entries)}  # cells of the last ring, from 0 at the top",
        "# The maze's rings, from the middle. A cell opens > clockwise, v inwards, or + both ways.",
        *table_list("maze", _maze_rows(beat.maze)),
        *space_list("ring", ring),
        "",
        "[story]",
    ]
    for key, value in msgspec.to_builtins(beat.story).items():
        lines += table_list(key, value) if isinstance(value, list) else [f"{key} = {spelt(value)}"]
    return placed_text(beat.surface, lines)
