"""Spider-Man's keys in a layout file."""

import msgspec

from printplay.board.file_format import (
    SpaceList,
    SurfaceKeys,
    as_json,
    read_surface,
    with_surface_keys,
)
from printplay.board.model import Graph
from printplay.board.toml_text import toml_keys, toml_list, toml_value
from printplay.core.tomlfile import TomlFile
from printplay.games.spider_man.board import NEEDS, SpiderManBoard
from printplay.games.spider_man.maze_text import (
    MazeEntries,
    MazeRows,
    maze_attribute,
    maze_rows,
    read_maze,
)
from printplay.games.spider_man.schema import SCHEMA
from printplay.games.spider_man.story import Story, require_known_words

_SPACES = SpaceList(SCHEMA)


class Keys(SurfaceKeys, kw_only=True):
    ring: list[_SPACES.entry]  # type: ignore[name-defined]
    entries: MazeEntries
    maze: MazeRows
    story: Story


def read(source: TomlFile) -> Graph:
    layout = source.convert(Keys)
    ring = _SPACES.read("ring", layout.ring, layout.space, SCHEMA.fewest_spaces)
    require_known_words(layout.story)
    maze = maze_attribute(read_maze(layout.maze, layout.entries))
    surface = read_surface(layout, NEEDS)
    return surface.new_graph(enumerate(ring, 1), story=as_json(layout.story), maze=maze)


def write(graph: Graph) -> str:
    board = SpiderManBoard(graph)
    entries = toml_value(board.maze.entries)
    lines = [
        f"entries = {entries}  # cells of the last ring, from 0 at the top",
        "# The maze's rings, from the middle. A cell opens > clockwise, v inwards, or + both ways.",
        *toml_list("maze", maze_rows(board.maze)),
        *_SPACES.write("ring", graph, board.nodes),
        "",
        "[story]",
    ]
    for key, value in msgspec.to_builtins(board.story).items():
        lines += toml_list(key, value) if isinstance(value, list) else toml_keys({key: value})
    return with_surface_keys(graph, lines)
