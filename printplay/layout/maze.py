"""A maze in the shape of a spider's web: rings of cells around a solid hexagon."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING

from printplay.core.floats import float_sum
from printplay.draw.geometry import Point, polar

if TYPE_CHECKING:
    import networkx as nx

# (ring, position): rings count outwards, and positions clockwise from the top.
Cell = tuple[int, int]

SPOKES = 12
HUB = 0.27  # the hexagon's radius, as a fraction of the maze's

_SAG = 0.06  # how far a strand sags between two spokes, as a fraction of its radius
_NEWEST_CELL_BIAS = 0.75  # how often carving continues from the newest cell, for long corridors
_EXTRA_OPENINGS_PER_CELL = 0.05  # they make loops, so that there are better and worse routes


@dataclass(frozen=True)
class Maze:
    """`rings` has the number of cells in each ring: the same as the ring inside it, or double.

    `passages` are the pairs from `neighbours` with no wall between them. `entries` are positions in
    the outer ring.
    """

    rings: Sequence[int]
    passages: Collection[tuple[Cell, Cell]]
    entries: Sequence[int]

    @property
    def cells(self) -> list[Cell]:
        return [(ring, place) for ring, count in enumerate(self.rings) for place in range(count)]

    @property
    def doors(self) -> list[Cell]:
        return [(len(self.rings) - 1, place) for place in self.entries]

    def clockwise(self, cell: Cell) -> Cell:
        ring, place = cell
        return ring, (place + 1) % self.rings[ring]

    def inward(self, cell: Cell) -> Cell:
        ring, place = cell
        return ring - 1, place * self.rings[ring - 1] // self.rings[ring]

    def neighbours(self) -> Iterator[tuple[Cell, Cell]]:
        for cell in self.cells:
            yield cell, self.clockwise(cell)
            if cell[0]:
                yield cell, self.inward(cell)

    def point(self, level: float, turn: float) -> Point:
        """Convert polar coordinates: `level` in rings from the hexagon, `turn` in revolutions."""
        if level == 0:
            radius = HUB * math.cos(math.pi / 6) / math.cos(math.pi / 3 * (turn * 6 % 1 - 0.5))
        else:
            radius = HUB + (1 - HUB) * level / len(self.rings)
            radius *= 1 - _SAG * math.sin(math.pi * (turn * SPOKES % 1))
        return polar(radius, 360 * turn - 90)

    def centre(self, cell: Cell) -> Point:
        ring, place = cell
        return self.point(ring + 0.5, (place + 0.5) / self.rings[ring])

    def walls(self) -> Iterator[list[Point]]:
        def strand(level: int, cell: Cell) -> list[Point]:
            return [self.point(level, (cell[1] + n / 4) / self.rings[cell[0]]) for n in range(5)]

        for cell in self.cells:
            ring, place = cell
            if (cell, self.clockwise(cell)) not in self.passages:
                yield [self.point(n, (place + 1) / self.rings[ring]) for n in (ring, ring + 1)]
            if ring and (cell, self.inward(cell)) not in self.passages:
                yield strand(ring, cell)
            if ring == len(self.rings) - 1 and place not in self.entries:
                yield strand(ring + 1, cell)

    @property
    def narrowest(self) -> float:
        """The smallest distance between the centre lines of two facing walls."""
        openings = (
            math.dist(self.point(ring, 0), self.point(ring, 1 / count))
            for ring, count in enumerate(self.rings)
        )
        return min((1 - HUB) / len(self.rings) * (1 - _SAG), *openings)

    def graph(self) -> "nx.Graph[Cell]":
        """Return the cells as nodes, and the passages as edges with a `length`."""
        import networkx as nx  # slow to import, and `printplay games` does without it

        graph: nx.Graph[Cell] = nx.Graph()
        graph.add_nodes_from(self.cells)
        for a, b in sorted(self.passages):
            graph.add_edge(a, b, length=math.dist(self.centre(a), self.centre(b)))
        return graph

    def legs(self) -> dict[tuple[int, int], float]:
        """Return the shortest distance between each connected pair of entries, numbered from 1."""
        import networkx as nx

        graph, doors = self.graph(), dict(enumerate(self.doors, 1))
        lengths = {
            number: nx.single_source_dijkstra_path_length(graph, door, weight="length")
            for number, door in doors.items()
        }
        return {
            (a, b): lengths[a][doors[b]] for a in doors for b in doors if doors[b] in lengths[a]
        }


def tour_length(legs: dict[tuple[int, int], float], entries: Sequence[int]) -> float:
    """The total distance to visit the entries in this order."""
    return float_sum(legs[leg] for leg in pairwise(entries))


def random_maze(rings: int, entries: int, least: float, rng: Random) -> Maze:
    """Carve a connected maze by the growing-tree method, with evenly spaced entries.

    A ring has twice the cells of the one inside it if they stay roughly square, and `least` long.
    """
    counts, depth = [SPOKES], (1 - HUB) / rings
    for ring in range(1, rings):
        split_length = math.pi * (HUB + depth * ring) * (1 - _SAG) / counts[-1]
        counts.append(counts[-1] * (2 if split_length >= max(least, depth * 0.72) else 1))
    doors = [int((number + 0.5) * counts[-1] / entries) for number in range(entries)]
    blank = Maze(counts, (), doors)
    walls: dict[Cell, dict[Cell, tuple[Cell, Cell]]] = {cell: {} for cell in blank.cells}
    for a, b in blank.neighbours():
        walls[a][b] = walls[b][a] = a, b
    growing = [rng.choice(blank.cells)]
    reached, passages = set(growing), set()
    while growing:
        cell = growing[-1] if rng.random() < _NEWEST_CELL_BIAS else rng.choice(growing)
        if unvisited := [other for other in walls[cell] if other not in reached]:
            growing.append(rng.choice(unvisited))
            reached.add(growing[-1])
            passages.add(walls[cell][growing[-1]])
        else:
            growing.remove(cell)
    for _ in range(round(_EXTRA_OPENINGS_PER_CELL * len(walls))):
        passages.add(_wall_with_longest_detour(Maze(counts, passages, doors), rng))
    return Maze(counts, frozenset(passages), doors)


def _wall_with_longest_detour(maze: Maze, rng: Random) -> tuple[Cell, Cell]:
    """Sample a few walls, and return the one whose two sides are furthest apart."""
    import networkx as nx

    graph = maze.graph()
    standing = [wall for wall in maze.neighbours() if wall not in maze.passages]
    return max(rng.sample(standing, 6), key=lambda wall: nx.shortest_path_length(graph, *wall))
