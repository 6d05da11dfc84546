"""Reads `grid` and `hexes`: a size, or a map in rows of letters."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from printplay.board.model import Graph, new_graph
from printplay.core.errors import InputError
from printplay.core.messages import counted, first_few, quoted
from printplay.core.toml_lines import KeyPath
from printplay.draw.spots import HEXAGON, SQUARE
from printplay.engine.ruleset.effects import GoTo
from printplay.engine.ruleset.model import Ruleset
from printplay.games.custom.file.board import BoardTable, SpaceTable, add_kinds
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.grid.cells import (
    LONGEST_ROW,
    Cells,
    column_name,
    coordinates,
    hexagon_rows,
    ragged_row,
)
from printplay.games.custom.grid.letters import HOLE, kind_of
from printplay.games.custom.keys import (
    FINISH,
    MOST_SPACES,
    PLAIN,
    START,
    GameKeys,
    GridKeys,
    SpaceKeys,
)
from printplay.games.custom.paths import Names

_SIZE = re.compile(r"([-+]?[0-9]{1,9})(?:\s*(?:[x×✕*,]|by)\s*([-+]?[0-9]{1,9}))?", re.IGNORECASE)
_BLOCK = re.compile(r"\b([A-Za-z]{1,2}[0-9]{1,2}) ?(?:\.{2,}|…|:) ?([A-Za-z]{1,2}[0-9]{1,2})\b")
_UNSEEN = re.compile(r"[\s\u200b\ufe0f\ufeff]")


class GridTable(NamedTuple):
    """The keys of [board] that describe a grid. `key` is 'grid' or 'hexes'."""

    key: str
    typed: int | str | list[str]
    diagonals: bool

    @property
    def path(self) -> KeyPath:
        return "board", self.key


def grid_table(board: BoardTable, faults: Faults) -> GridTable | None:
    """Also clears the keys of other boards, which a grid cannot have."""
    if board.diagonals and board.grid is None:
        faults.add(("board", "diagonals"), "is only for a 'grid' of squares. Remove it.")
    key, typed = ("hexes", board.hexes) if board.grid is None else ("grid", board.grid)
    if typed is None:
        return None
    for other in ("hexes", "paths", "starts", "homes", "length", "forks", "loop", "shape"):
        if other != key and getattr(board, other):
            faults.add(("board", other), f"cannot go with '{key}'. Remove one of them.")
            setattr(board, other, getattr(BoardTable(), other))
    board.two_way = True
    return GridTable(key, typed, board.diagonals and key == "grid")


def check_letters(spaces: Mapping[str, SpaceTable], has_grid: bool, faults: Faults) -> None:
    seen: dict[str, str] = {}
    for kind, table in spaces.items():
        if not (letter := _letters(table.letter or "")):
            continue
        path = ("spaces", kind, "letter")
        if not has_grid:
            faults.add(path, "is only for a board with 'grid' or 'hexes'. Use 'at' instead.")
        elif len(letter) > 1 or letter == HOLE:
            faults.add(path, f"must be one letter, digit or sign, other than '{HOLE}'.")
        elif table.count is not None:
            faults.add(path, "cannot go with 'count'. Draw it on the map, or let the seed choose.")
        elif (first := seen.setdefault(letter, kind)) != kind:
            faults.add(path, f"is the letter of '{first}' already. Choose another.")
        table.letter = letter


def read_grid(
    table: GridTable, keys: GameKeys, spaces: Mapping[str, SpaceTable], faults: Faults
) -> Graph:
    """The cells with their kinds, Start first; or nothing if the map cannot be read.

    `keys` get the grid, and the letter of each kind that the map has.
    """
    before, shape = len(faults), SQUARE if table.key == "grid" else HEXAGON
    rows: list[str] = []
    with faults.at(*table.path):
        rows = _rows(table, faults)
    if len(faults) > before:
        return new_graph(())
    lengths = [len(row) for row in rows]
    if (row := ragged_row(shape, lengths)) is not None:
        faults.add((*table.path, row), _ragged(shape, lengths, row))
        return new_graph(())
    grid = GridKeys("square" if shape == SQUARE else "hexagon", lengths, table.diagonals)
    cells = Cells(grid)
    typed = {n: c for n, c in zip(cells.positions, "".join(rows), strict=True) if c != HOLE}
    if not 2 <= len(typed) <= MOST_SPACES:
        count = counted(len(typed), "cell")
        faults.add(table.path, f"has {count}. Give from 2 to the limit of {MOST_SPACES}.")
        return new_graph(())
    keys.grid = grid
    kinds = _kinds_of_letters(table, rows, spaces, faults)
    for letter, kind in kinds.items():
        if letter not in "- ":
            own = keys.spaces.setdefault(kind, SpaceKeys())
            own.letter = own.letter or letter
    if len(faults) > before:
        return new_graph(())
    graph = new_graph((name, {"kind": PLAIN}) for name in typed)
    _add_named(graph, spaces, {*kinds.values()}, cells, faults)
    for name, node in graph.nodes.items():  # `at` goes over the map
        if node["kind"] == PLAIN:
            node["kind"] = kinds[typed[name]]
    starts = [name for name, node in graph.nodes.items() if node["kind"] == START]
    if keys.win and len(starts) > 1:
        message = f"has a Start on {first_few(starts, ', ')}, but pawns start on one cell. Keep one"
        where = (*table.path, cells.positions[starts[1]].row)
        faults.add(where, f"{message}. If that letter is for another kind, give that its table.")
    graph = new_graph((name, graph.nodes[name]) for name in dict.fromkeys([*starts[:1], *graph]))
    graph.add_edges_from(cells.neighbours(graph), kind="path")
    return graph


def _letters(row: str) -> str:
    return _UNSEEN.sub("", unicodedata.normalize("NFC", row)).replace("…", "...")


def _rows(table: GridTable, faults: Faults) -> list[str]:
    """A size gives rows of gaps, which a map cannot have."""
    typed = table.typed
    if not isinstance(typed, list) and (size := _SIZE.fullmatch(str(typed))):
        numbers = [int(number) for number in size.groups() if number]
        if not 1 <= min(numbers) <= max(numbers) <= LONGEST_ROW:
            raise InputError(f"must have numbers from 1 to the limit of {LONGEST_ROW}.")
        is_hexagon = table.key == "hexes" and len(numbers) == 1
        lengths = hexagon_rows(numbers[0]) if is_hexagon else [numbers[0]] * numbers[-1]
        return [" " * length for length in lengths]
    lines = [line for text in (typed if isinstance(typed, list) else [str(typed)])
             for line in text.splitlines() if _letters(line)]  # fmt: skip
    if not lines or (not isinstance(typed, list) and not lines[1:] and re.search(r"\d", lines[0])):
        raise InputError('must be a size, as columns by rows: "9x7"; or rows of letters.')
    rows = list(map(_letters, lines))
    if max(len(rows), *map(len, rows)) > LONGEST_ROW:
        raise InputError(f"is over the limit of {LONGEST_ROW} cells across or down. Have fewer.")
    faults.note_lines(table.path, lines)
    return rows


def _ragged(shape: str, lengths: Sequence[int], row: int) -> str:
    has = f"row {row + 1} has {counted(lengths[row], 'cell')}"
    if shape == HEXAGON:
        other = row - 1 if row else next(n for n, size in enumerate(lengths) if size != lengths[0])
        return (
            f"{has}, and row {other + 1} has {lengths[other]}. Make all rows equally long, with "
            f"'{HOLE}' for a hole; or make each one cell longer or shorter than the last."
        )
    usual = max(lengths, key=lengths.count)
    return (
        f"{has}, and row {lengths.index(usual) + 1} has {usual}. Make them equally long, with "
        f"'{HOLE}' for a hole."
    )


def _kinds_of_letters(
    table: GridTable, rows: Sequence[str], spaces: Mapping[str, SpaceTable], faults: Faults
) -> dict[str, str]:
    first_rows: dict[str, int] = {}
    for number, row in enumerate(rows):
        for letter in row.replace(HOLE, "").strip():
            first_rows.setdefault(letter, number)
    letters = {kind: each.letter or "" for kind, each in spaces.items()}
    placed = [
        kind
        for kind, each in spaces.items()
        if each.at is not None or each.count is not None or coordinates(kind)
    ]
    kinds = {" ": PLAIN}
    for letter, number in first_rows.items():
        with faults.at(*table.path, number):
            kinds[letter] = kind = kind_of(letter, letters, placed, first_rows)
            if kind in spaces and spaces[kind].count is not None:
                raise InputError(
                    f"the letter {quoted(letter)} names '{kind}', which has a 'count'. Remove "
                    "that, or write - here and let the seed choose."
                )
    return kinds


def _add_named(
    graph: Graph, spaces: Mapping[str, SpaceTable], on_map: set[str], cells: Cells, faults: Faults
) -> None:
    """The kinds that `at`, or a table's own name, gives to cells."""
    tables = {}
    for kind, table in spaces.items():
        is_placed = table.count is not None or kind.upper() in graph
        if table.at is not None:
            tables[kind] = replace(table, at=_with_blocks(table.at, graph))
        elif kind in on_map:
            continue
        elif is_placed or kind in (PLAIN, START, FINISH):
            tables[kind] = table
        else:
            example = next(reversed(list(graph)))
            advice = f'Put its letter on the map, or add at = "{example}", or count = 2.'
            if kind.upper() in cells.positions:
                advice = "That cell is a hole."
            faults.add(("spaces", kind), f"is on no cell. {advice}")
    add_kinds(graph, tables, faults)


def _with_blocks(typed: Names, graph: Graph) -> Names:
    """'B2..D4' is every cell from one corner to the other, apart from holes."""

    def block(match: re.Match[str]) -> str:
        ends = [coordinates(end) or (0, 0) for end in match.groups()]
        columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*ends, strict=True))
        corners = [end for end in match.groups() if end.upper() not in graph]
        if len(corners) == 2 or columns[-1] >= LONGEST_ROW:
            return " ".join(corners)  # to be reported
        names = (f"{column_name(column)}{row + 1}" for row in rows for column in columns)
        limits = [max(axis) for axis in zip(*filter(None, map(coordinates, graph)), strict=True)]
        is_off = columns[-1] > limits[0] or rows[-1] > limits[1] or rows[0] < 0
        return " ".join(corners if is_off else (name for name in names if name in graph))

    texts = typed if isinstance(typed, list) else [typed]
    return [_BLOCK.sub(block, str(text)) for text in texts]


def check_joined(table: GridTable, graph: Graph, ruleset: Ruleset, faults: Faults) -> None:
    """An island is allowed only if an effect leads there."""
    import networkx as nx

    start = next(iter(graph))
    ends = {start, *(each.space for each in ruleset.effects() if isinstance(each, GoTo))}
    for island in nx.weakly_connected_components(graph):
        if ends.isdisjoint(island):
            names = [name for name in graph if name in island]
            faults.add(
                (*table.path, (coordinates(names[0]) or (0, 0))[1]),
                f"holes cut {first_few(names, ', ')} off from {start}, so the board is "
                f'disconnected. Fill a hole between them, or give a space: do = "go to {names[0]}"',
            )
