"""A board's legend grows with what it must explain, though the board has been laid out."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

from printplay.board.model import Graph
from printplay.board.printable import printable_problems
from printplay.board.surface import Surface
from printplay.core.errors import PrintplayError
from printplay.draw.geometry import Size
from printplay.games.custom.design.board_layout import afresh_with_room
from printplay.games.custom.design.changes import with_graph
from printplay.games.custom.panels import panel_sizes
from printplay.games.custom.placement import NEEDS
from printplay.games.designer import GameText

_LEGEND = "legend"
_MARGIN = 2  # in mm; less than a layout leaves, or a legend in a corner could never grow


def with_legend_room(game: GameText, text: str) -> str:
    """`text` is the game's after a change. Its spaces move only if the legend cannot just grow."""
    new = replace(game, text=text)
    before, after = game.data(), new.data()
    if all(before.get(key) == after.get(key) for key in ("spaces", "win", "meeting")):
        return text
    graph = new.board.graph
    if not graph or not (needed := panel_sizes(graph).get(_LEGEND)):
        return text
    box, former = Surface.of(graph).panels.get(_LEGEND), panel_sizes(game.board.graph).get(_LEGEND)
    if any(_area(size) >= _area(needed) for size in (former, box and box.size) if size):
        return text
    with suppress(PrintplayError):  # the check says so if the legend is too small
        if not (roomier := _grown(graph, needed)):
            roomier = afresh_with_room(graph.copy())
            game.told.append("The spaces have moved, to make room for the legend.")
        return with_graph(new, roomier)
    return text


def _area(size: Size) -> float:
    return size.width * size.height


def _grown(graph: Graph, size: Size) -> Graph | None:
    """From any one of its corners."""
    surface = Surface.of(graph)
    if not (box := surface.panels.get(_LEGEND)):
        return None
    width, height = max(size.width, box.width), max(size.height, box.height)
    for x, y in product((box.x, box.right - width), (box.y, box.bottom - height)):
        room = surface.area.inset(_MARGIN)
        if room.x <= x <= room.right - width and room.y <= y <= room.bottom - height:
            trial = graph.copy()
            panel = [round(x, 1), round(y, 1), width, height]
            trial.graph["panels"] = {**graph.graph["panels"], _LEGEND: panel}
            if not printable_problems(trial, NEEDS):
                return trial
    return None
