"""The ways to change a game's text: by a key, by its data, or by its board's graph."""

import tomllib
from collections.abc import Mapping
from typing import Any

from printplay.board.model import Graph
from printplay.core.toml_editing import with_changes
from printplay.games.custom import file
from printplay.games.designer import GameText, KeyPath

_PLACED = "[placed]"


def with_key(game: GameText, path: KeyPath, value: object) -> str:
    """None removes the key."""
    table: Any = (data := game.data())
    for name in path[:-1]:
        table = table[int(name)] if isinstance(table, list) else table.setdefault(name, {})
    key: Any = int(path[-1]) if isinstance(table, list) else path[-1]
    if value is not None:
        table[key] = value
    elif isinstance(table, list) or key in table:
        del table[key]
    return with_data(game, data)


def with_data(game: GameText, data: Mapping[str, Any]) -> str:
    """The board stays where it is, unless `data` has dropped a [placed] that the file had."""
    before = game.data()
    text = with_changes(game.text, before, data)
    if "placed" in before or text == game.text or not game.board.graph:
        return text
    return _with_placed(text, file.write(game.board.graph, game.folder))


def with_graph(game: GameText, graph: Graph) -> str:
    """The text of a changed copy of the board's graph, which must be laid out."""
    written = [file.write(each, game.folder) for each in (game.board.graph, graph)]
    before, after = map(tomllib.loads, written)
    del after["placed"]
    return _with_placed(with_changes(game.text, before, after), written[1])


def _with_placed(text: str, written: str) -> str:
    """With the [placed] that ends the written file, and the comment above that."""
    start = written.rindex("\n#", 0, written.rindex(f"\n{_PLACED}\n"))
    return f"{text.rstrip()}\n{written[start:]}"
