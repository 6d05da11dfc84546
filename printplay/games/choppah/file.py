"""Choppah's keys in a layout file."""

import msgspec

from printplay.board.layout_file import Header, board_of
from printplay.board.model import Board
from printplay.board.placement_keys import require_length
from printplay.core.messages import counted, quoted, unknown
from printplay.core.tomlfile import TomlFile
from printplay.games.choppah.board import (
    HOUSE_LIMITS,
    KINDS,
    PUBLISHED,
    TOUCHING,
    ChoppahBoard,
    pair_tunnels,
    tile_counts,
)
from printplay.layout.grid import STEPS, cells_of, path_of

_TILES_PER_LINE = 5

_House = msgspec.defstruct("_House", [(key, int, value) for key, value in PUBLISHED.items()])


class _Layout(Header):
    path: str
    tiles: list[str]
    touching: str = "strict"
    house: _House = msgspec.field(default_factory=_House)  # type: ignore[valid-type]


def read_board(source: TomlFile) -> Board:
    layout = source.convert(_Layout)
    kinds = _read_tiles(source, layout.tiles)
    path = _read_path(source, layout.path, len(kinds))
    if layout.touching not in TOUCHING:
        raise source.error("touching", unknown("rule", layout.touching, TOUCHING))
    house = _read_house(source, msgspec.structs.asdict(layout.house))
    trail = ChoppahBoard(kinds, cells_of(path), pair_tunnels(kinds), house, layout.touching)
    return board_of(source, layout, trail.graph())


def trail_text(trail: ChoppahBoard) -> str:
    lines = [f'touching = "{trail.touching}"'] if trail.may_touch else []
    lines += [f'path = "{path_of(trail.cells)}"', "tiles = ["]
    for first in range(0, len(trail.kinds), _TILES_PER_LINE):
        row = trail.kinds[first : first + _TILES_PER_LINE]
        names = " ".join([f'"{kind}",'.ljust(10) for kind in row])
        numbers = f"{first} to {first + len(row) - 1}" if len(row) > 1 else first
        lines.append(f"  {names:<57} # {numbers}")
    lines.append("]")
    if not trail.is_published_game:
        lines += ["", "[house]", *(f"{key} = {value}" for key, value in trail.house.items())]
    return "\n".join(lines) + "\n"


def _read_tiles(source: TomlFile, tiles: list[str]) -> list[str]:
    require_length(source, "tiles", tiles, 2)
    kinds = [tile.strip().lower() for tile in tiles]
    for number, kind in enumerate(kinds):
        if kind not in KINDS:
            message = f"tile {number} has the {unknown('kind', tiles[number], KINDS)}"
            raise source.error("tiles", message, near=f'"{tiles[number]}"')
    return kinds


def _read_path(source: TomlFile, text: str, tiles: int) -> str:
    path = "".join(text.split())
    for number, letter in enumerate(path, 1):
        if letter not in STEPS and letter not in "nesw":
            raise source.error("path", f"step {number} is {quoted(letter)}. Use N, E, S or W.")
    if len(path) != tiles - 1:
        raise source.error(
            "path",
            f"has {counted(len(path), 'step')}, but the {tiles} tiles under 'tiles' need "
            f"{tiles - 1}. Give one step for each tile after the first.",
        )
    return path.upper()


def _read_house(source: TomlFile, house: dict[str, int]) -> dict[str, int]:
    for key, value in house.items():
        if not HOUSE_LIMITS[key].allows(value):
            raise source.error(f"house.{key}", f"cannot be {value}. Give {HOUSE_LIMITS[key].hint}.")
    if (blanks := tile_counts(house)["blank"]) < 0:
        raise source.error(
            "house",
            f"these tiles need a length of {house['length'] - blanks}, not {house['length']}. "
            "Raise the length or lower a count.",
        )
    return house
