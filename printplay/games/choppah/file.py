"""Choppah's keys in a layout file."""

import msgspec

from printplay.board.layout_file import Header
from printplay.board.limits import SchemaError, require_length
from printplay.board.model import Graph
from printplay.board.toml_text import toml_keys
from printplay.core.messages import counted, quoted, unknown
from printplay.core.tomlfile import TomlFile
from printplay.games.choppah.board import KINDS, PUBLISHED, TILES, ChoppahBoard, stored_house
from printplay.games.choppah.schema import SCHEMA, board_graph, require_rules
from printplay.layout.grid import STEPS, path_of

_TILES_PER_LINE = 5

_FIELDS = {key.replace("-", "_"): key for key in PUBLISHED}
_House = msgspec.defstruct(
    "_House", [(field, int, PUBLISHED[key]) for field, key in _FIELDS.items()], rename=_FIELDS
)


class Keys(Header):
    path: str
    tiles: list[str]
    touching: str = "strict"
    house: _House = msgspec.field(default_factory=_House)  # type: ignore[valid-type]


def read(source: TomlFile) -> Graph:
    layout = source.convert(Keys)
    kinds = _read_tiles(layout.tiles)
    path = _read_path(layout.path, len(kinds))
    house = {key: getattr(layout.house, field) for field, key in _FIELDS.items()}
    require_rules(house, layout.touching)
    return board_graph(kinds, path, house, layout.touching)


def write(graph: Graph) -> str:
    board = ChoppahBoard(graph)
    lines = [f'touching = "{board.touching}"'] if board.may_touch else []
    lines += [f'path = "{path_of(board.cells)}"', "tiles = ["]
    for first in range(0, len(board.kinds), _TILES_PER_LINE):
        row = board.kinds[first : first + _TILES_PER_LINE]
        names = " ".join([f'"{kind}",'.ljust(10) for kind in row])
        numbers = f"{first} to {first + len(row) - 1}" if len(row) > 1 else first
        lines.append(f"  {names:<57} # {numbers}")
    lines.append("]")
    if not board.is_published_game:
        house = stored_house(board.house)
        if TILES.items() <= house.items():
            house = {key: value for key, value in house.items() if key not in TILES}
        lines += ["", "[house]", *toml_keys(house)]
    return "\n".join(lines) + "\n"


def _read_tiles(tiles: list[str]) -> list[str]:
    require_length("tiles", tiles, SCHEMA.fewest_spaces)
    kinds = [tile.strip().lower() for tile in tiles]
    for number, kind in enumerate(kinds):
        if kind not in KINDS:
            message = f"tile {number} has the {unknown('kind', tiles[number], KINDS)}"
            raise SchemaError("tiles", message, near=f'"{tiles[number]}"')
    return kinds


def _read_path(text: str, tiles: int) -> str:
    path = "".join(text.split())
    for number, letter in enumerate(path, 1):
        if letter not in STEPS and letter not in "nesw":
            raise SchemaError("path", f"step {number} is {quoted(letter)}. Use N, E, S or W.")
    if len(path) != tiles - 1:
        raise SchemaError(
            "path",
            f"has {counted(len(path), 'step')}, but the {tiles} tiles under 'tiles' need "
            f"{tiles - 1}. Give one step for each tile after the first.",
        )
    return path.upper()
