"""The ways to change a game's text: by a key, by its data, or by its board."""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from printplay.board.layout_file import layout_text, without_stamp
from printplay.board.model import Board, Graph
from printplay.core.data_changes import Data, is_same, merged, renames, respelt
from printplay.core.errors import PrintplayError
from printplay.core.toml_editing import rewritten, with_changes
from printplay.games.custom import file
from printplay.games.custom.design.spelling import usual, usual_key
from printplay.games.designer import GameText, KeyPath

_TABLES = ("board", "rolls", "resources", "spaces", "decks", "parts", "placed")  # in their order
OF_A_LIST = ("list", "sheet", "encoding", "count-column")
_OF_A_GRAPH = ("graph", "start", "pins")
_LAID_OUT_FOR = ("shape", "length", "forks", "loop", "grid", "hexes")


def with_key(game: GameText, path: KeyPath, value: object) -> str:
    """None removes the key."""
    table: Any = (data := usual(game).data())
    for name in path[:-1]:
        table = table[int(name)] if isinstance(table, list) else table.setdefault(name, {})
    key: Any = int(path[-1]) if isinstance(table, list) else path[-1]
    if value is not None:
        table[key] = value
    elif isinstance(table, list) or key in table:
        del table[key]
    return with_data(game, data)


def with_data(game: GameText, data: Data) -> str:
    """The board stays where it is, unless `data` drops [placed] or asks for another shape."""
    before, after = usual(game).data(), respelt(data, usual_key)
    after = _tidied(before, after)
    if is_same(before, after):
        return game.text
    written = ""
    if _laid_out_for(before) != _laid_out_for(after):
        if after.get("placed") == before.get("placed") and "panels" in after.get("placed", ()):
            del after["placed"]
    elif "placed" not in {*before, *after} and game.board.graph:
        after["placed"] = tomllib.loads(written := _written(game, game.board))["placed"]
    _follow_kinds(before, after)
    return _with_table(game, before, after, written)


def with_graph(game: GameText, graph: Graph) -> str:
    """The text of a changed copy of the board's graph, which must be laid out."""
    return with_board(game, replace(game.board, graph=graph))


def with_board(game: GameText, board: Board) -> str:
    """Of the texts that give that board, the one that is nearest to the user's own."""
    written, own = _written(game, board), usual(game).data()
    before, after = tomllib.loads(_written(game, game.board)), tomllib.loads(written)
    if is_same(before, after):
        return game.text
    before, after = _with_spare_cards(before, own), _with_spare_cards(after, own)
    tried: list[str] = []
    for data in _ways_to_say(own, before, after):
        if (text := _with_table(game, own, _tidied(own, data), written)) in tried:
            continue
        tried.append(text)
        with suppress(PrintplayError):
            read = _written(game, game.read(text))
            if read == written or read == _written(game, game.read(written)):
                break
    return text


def _with_spare_cards(written: dict[str, Any], own: Data) -> dict[str, Any]:
    """A board does not have the user's cards with no copies, so they are put back in place."""
    for name, deck in written.get("decks", {}).items():
        for number, card in enumerate(own.get("decks", {}).get(name, {}).get("cards", ())):
            if card.get("copies") == 0:
                deck["cards"].insert(number, card)
    return written


def _ways_to_say(own: Data, before: Data, after: Data) -> Iterator[Data]:
    """One key can rest on another, as a kind does on a `graph` file. Each way spares less."""
    data = dict(merged(own, before, after))
    data.pop("placed", None)
    yield (data := data | {key: after[key] for key in ("placed",) if key in after})
    if "board" in after:
        board = {k: v for k, v in data["board"].items() if k not in _OF_A_GRAPH}
        data["board"] = after["board"] if board == data["board"] else after["board"] | board
        yield {**data, "spaces": after.get("spaces", {})}
        yield {**data, "board": after["board"], "spaces": after.get("spaces", {})}
    yield after


def _written(game: GameText, board: Board) -> str:
    body = file.write(board.graph, game.folder)
    return without_stamp(layout_text(replace(board, notes=()), body, game.folder))


def _tidied(before: Data, after: Data) -> dict[str, Any]:
    """With no empty group, no two keys that say the same, and new tables in their usual places."""
    data = {k: v for k, v in after.items() if v or k not in _TABLES[1:] or before.get(k) == v}
    for name, deck in data.get("decks", {}).items():
        if "cards" in deck and "list" in deck and "list" in before.get("decks", {}).get(name, ()):
            data["decks"] = data["decks"] | {name: _without(deck, OF_A_LIST)}
    if "paths" in data.get("board", ()):
        data["board"] = _without(data["board"], _OF_A_GRAPH)
    order = [key for key in data if key in before or key not in _TABLES]
    order.sort(key=lambda key: key in _TABLES)
    for rank, table in enumerate(_TABLES):
        if table in data and table not in order:
            later = [n for n, key in enumerate(order) if key in _TABLES[rank:]]
            order.insert(min(later, default=len(order)), table)
    return {key: data[key] for key in order}


def _without(table: Data, keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if key not in keys}


def _laid_out_for(data: Data) -> list[object]:
    board = data.get("board", {})
    return [bool(board), data.get("board-size"), *(board.get(k) or None for k in _LAID_OUT_FOR)]


def _follow_kinds(before: Data, after: dict[str, Any]) -> None:
    """A kind with a `count` keeps its spaces when it is renamed."""
    kinds, spaces = after.get("placed", {}).get("kinds"), after.get("spaces", {})
    if kinds:
        names = {old: new for new, old in renames(before.get("spaces", {}), spaces).items()}
        kinds = {names.get(kind, kind): at for kind, at in kinds.items()}
        after["placed"]["kinds"] = {kind: at for kind, at in kinds.items() if kind in spaces}


def _with_table(game: GameText, before: Data, after: Data, written: str) -> str:
    """A first [placed] comes from the written file, with the comment that explains it."""
    if "placed" in before or "placed" not in after or not written:
        return with_changes(game.text, before, after, usual_key)
    text = with_changes(game.text, before, _without(after, ("placed",)), usual_key)
    start = written.rindex("\n#", 0, written.rindex("\n[placed]\n"))
    return f"{text.rstrip()}\n{rewritten(written[start:], {'placed': after['placed']})}"
