"""A [placed] that a person wrote, which pins some spaces and panels and leaves the rest."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal

import msgspec

from printplay.board.limits import MAX_COORDINATE, MIN_COORDINATE, Length, require_known
from printplay.board.model import Graph
from printplay.board.surface import ROOM_FOR_A_PAWN
from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.core.toml_lines import KeyPath
from printplay.draw.geometry import Size
from printplay.games.custom.file.board import Paths
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.keys import GameFile
from printplay.games.custom.file.placed import PlacedTable
from printplay.games.custom.file.tables import read_table
from printplay.games.custom.paths import names_in, unknown_space
from printplay.games.custom.pinning.pins import (
    Measure,
    Pins,
    Share,
    SpacePin,
    proportion_of,
    takes_pins,
)
from printplay.games.custom.placement import NEEDS

_TYPED = re.compile(r"([0-9]{1,4}(?:[.,][0-9]*)?)\s*(%|mm)?")
_MANY = 20  # places; more than people pin
_EXAMPLE = 'in mm or as percentages, such as [40, 120] or ["15%", "60%"]'
_TOO_SMALL = f"must be {ROOM_FOR_A_PAWN:g} mm or more, for a pawn."


class _Look(msgspec.Struct):
    size: Length | None = None
    shape: Literal["", "ribbon", "circle", "square"] = ""


def saved_layout(file: GameFile) -> PlacedTable | None:
    """[placed], if it records a whole layout, though spaces may since have come or gone."""
    placed, given = file.placed, file.placed_keys
    return placed if placed and _is_saved(placed, given, file.paths) else None


def _is_saved(placed: PlacedTable, given: tuple[str, ...], paths: Paths | None) -> bool:
    entries = [e.get("at") if isinstance(e, dict) else e for e in placed.at.values()]
    if not {"board", "space", "panels", "at"} <= {*given} or "%" in str([entries, placed.panels]):
        return False
    names: set[str] = set()
    with suppress(InputError):  # it is reported with the paths
        paths = paths or placed.paths or []
        names = {
            n for path in ([paths] if isinstance(paths, str) else paths) for n in names_in(path)
        }
    first = next(iter(placed.at.values()), None)
    # A saved layout begins with Start, and gives its size and shape.
    is_ours = isinstance(first, dict) and {"size", "shape"} <= first.keys()
    is_full = len(placed.at) > min(_MANY, len(names) / 2)
    return names <= placed.at.keys() or (is_ours and is_full)


def read_pins(graph: Graph, placed: PlacedTable, size: Size | None, faults: Faults) -> Pins:
    if not takes_pins(graph):
        what = f"the shape '{graph.graph['shape']}'" if graph.graph.get("shape") else "a grid"
        faults.add(("placed",), f"cannot pin spaces, as {what} places them all. Remove [placed].")
        return Pins()
    if placed.edges:
        faults.add(("placed", "edges"), "is only for a whole, saved layout. Remove it.")
    if placed.space and placed.space < ROOM_FOR_A_PAWN:
        faults.add(("placed", "space"), _TOO_SMALL)
    if size and placed.board not in (None, size):
        faults.add(("placed", "board"), "is not the size that 'board-size' gives. Remove one.")
    board, panels = Size(*placed.board) if placed.board else None, {}
    for name, typed in placed.panels.items():
        with faults.at("placed", "panels"):
            require_known(f"placed.panels.{name}", "panel", name, NEEDS.panels)
        if (box := _measures(typed)) and len(box) in (2, 4):
            panels[name] = box
        else:
            message = f"must be [left, top] or [left, top, width, height], {_EXAMPLE}."
            faults.add(("placed", "panels", name), message)
    return Pins(
        _spaces(graph, placed.at, faults), panels, placed.space, proportion_of(graph), board
    )


def _spaces(graph: Graph, at: Mapping[str, Any], faults: Faults) -> dict[str, SpacePin]:
    by_name, pins = {space.casefold(): space for space in graph}, {}
    for name, entry in at.items():
        path = ("placed", "at", name)
        if (space := by_name.get(name.casefold())) is None:
            faults.add(path, unknown_space(name, graph))
        elif space in pins:
            faults.add(path, f"pins {quoted(space)} a second time. Remove one.")
        elif pin := _pin(path, entry, faults):
            pins[space] = pin
    return pins


def _pin(path: KeyPath, entry: object, faults: Faults) -> SpacePin | None:
    table = dict(entry) if isinstance(entry, dict) else {"at": entry}
    if len(centre := _measures(table.pop("at", None))) != 2:
        faults.add(path, f"must be [x, y] from the top left, {_EXAMPLE}.")
        return None
    if all(type(each) is float and each < 1 for each in centre):
        faults.add(path, f"is under 1 mm from the corner. Give its place {_EXAMPLE}.")
    look = read_table(table, _Look, path, faults)
    if look.size and look.size < ROOM_FOR_A_PAWN:
        faults.add((*path, "size"), _TOO_SMALL)
    return SpacePin((centre[0], centre[1]), look.size, look.shape)


def _measures(typed: object) -> tuple[Measure, ...]:
    """Nothing, unless it is a list of lengths."""
    measures: list[Measure] = []
    for each in typed if isinstance(typed, list) else ():
        if isinstance(each, str) and (match := _TYPED.fullmatch(each.strip())):
            number = float(match[1].replace(",", "."))
            measures.append(Share(number / 100) if match[2] == "%" else number)
        elif type(each) in (int, float) and MIN_COORDINATE <= each <= MAX_COORDINATE:
            measures.append(float(each))
        else:
            return ()
    return tuple(measures)
