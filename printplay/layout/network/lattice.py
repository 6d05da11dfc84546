"""The last resort, which suits any graph: discs in rows, and roads in the gaps between them."""

import math
from collections import Counter

import networkx as nx

from printplay.draw.geometry import Box, Point, between
from printplay.draw.spots import CIRCLE, Spot
from printplay.layout.grid import Cell
from printplay.layout.network.beads import graph_of
from printplay.layout.network.model import WIDEST_SPACE, WINDING, Link, Network, Plan
from printplay.layout.network.panels import Sizes, stack_size, stacked_panels

_PITCH = 2.25  # from one disc to the next, in their widths
_LANES = (0.0, -0.13, 0.13, -0.065, 0.065)  # of the roads that share a gap, in pitches


def lattice_plan(network: Network, frame: Box, sizes: Sizes) -> Plan | None:
    """Rows beside a column of panels. Every road that leaves its row counts as a bridge."""
    column, height = stack_size(sizes)
    panels = stacked_panels(sizes, (frame.x + column / 2, frame.y + height / 2))
    field = Box(frame.x + column, frame.y, frame.width - column, frame.height)
    if field.width <= 0 or height > frame.height:
        return None

    def pitch_for(columns: int) -> float:
        rows = math.ceil(network.count / columns)
        return min(field.width / (columns + 0.6), field.height / (rows + 0.6))

    columns = max(range(1, network.count + 1), key=pitch_for)
    pitch = min(pitch_for(columns), WIDEST_SPACE * _PITCH)
    rows = math.ceil(network.count / columns)

    def at(x: float, y: float) -> Point:
        across, down = x - (columns - 1) / 2, y - (rows - 1) / 2
        return field.centre[0] + across * pitch, field.centre[1] + down * pitch

    cells: dict[int, Cell] = {}
    for rank, space in enumerate(nx.dfs_preorder_nodes(graph_of(network))):
        row, place = divmod(rank, columns)
        cells[space] = columns - 1 - place if row % 2 else place, row
    roads: dict[Link, list[Point]] = {}
    traffic: Counter[tuple[str, float]] = Counter()
    for a, b in network.links:
        if math.dist(cells[a], cells[b]) == 1:
            roads[a, b] = [between(at(*cells[a]), at(*cells[b]), 0.5)]
        else:
            roads[a, b] = [at(*corner) for corner in _detour(cells[a], cells[b], traffic)]
    bridges = [(a, b) for a, b in network.links if math.dist(cells[a], cells[b]) != 1]
    width = pitch / _PITCH
    spots = [Spot(at(*cells[space]), width, CIRCLE) for space in range(network.count)]
    return Plan(spots, width, panels, WINDING, roads, bridges, flaws=network.count)


def _detour(start: Cell, end: Cell, traffic: Counter[tuple[str, float]]) -> list[Point]:
    """The corners of a road along the gap beside one cell's row, then the other's column."""

    def lane(axis: str, gap: float) -> float:
        traffic[axis, gap] += 1
        return gap + _LANES[(traffic[axis, gap] - 1) % len(_LANES)]

    (x, y), (end_x, end_y) = start, end
    if start == end:
        return [(x + 0.5, y - 0.2), (x + 0.5, y - 0.5), (x + 0.2, y - 0.5)]
    right, down = math.copysign(0.5, end_x - x), math.copysign(0.5, end_y - y)
    if y == end_y:
        row = lane("row", y + down)
        return [(x + right, row), (end_x - right, row)]
    column = lane("column", end_x - right)
    if abs(end_x - x) <= 1:
        return list(dict.fromkeys([(column, y + down), (column, end_y - down)]))
    row = lane("row", y + down)
    return [(x + right, row), (column, row), (column, end_y - down)][: 1 + min(2, abs(end_y - y))]
