"""A memory game's layout file, which is only its pairs."""

from printplay.board.model import Graph
from printplay.core.tomlfile import TomlFile
from printplay.games.classroom.file import ListKeys, pair_lines, read_items
from printplay.games.memory.cards import card_graph

Keys = ListKeys


def read(source: TomlFile) -> Graph:
    layout = source.convert(Keys)
    return card_graph(read_items(layout, source), layout.title.strip())


def write(graph: Graph) -> str:
    return "\n".join(pair_lines(graph)) + "\n"
