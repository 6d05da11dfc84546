"""A maze in the shape of a web: rings of cells round a solid hexagon."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING

from printplay.core.floats import added
from printplay.draw.geometry import Point, polar

if TYPE_CHECKING:
    import networkx as nx

# A ring, counted outwards, and a place in it, counted clockwise from the top.
Cell = tuple[int, int]

SPOKES = 12
HUB = 0.27  # the hexagon's radius, where the maze's is 1

_SAG = 0.06  # of a strand between two spokes
_STRAIGHT_ON = 0.75  # how often carving goes on from the newest cell, which makes long corridors
_LOOPS = 0.05  # extra openings for each cell, so that there is a better and a worse way


@dataclass(frozen=True)
class Maze:
    """`rings` counts the cells of each: as many as the ring inside it, or twice as many.

    `passages` are open walls, each as `neighbours` gives it. `entries` are places in the last ring.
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
        """`level` counts rings out from the hexagon, and `turn` is a share of the way round."""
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
        """The least distance between the middles of two walls that face each other."""
        openings = (
            math.dist(self.point(ring, 0), self.point(ring, 1 / count))
            for ring, count in enumerate(self.rings)
        )
        return min((1 - HUB) / len(self.rings) * (1 - _SAG), *openings)

    def graph(self) -> "nx.Graph[Cell]":
        """Cells, joined by passages that have a `length`."""
        import networkx as nx  # slow to import, and `printplay games` does without it

        graph: nx.Graph[Cell] = nx.Graph()
        graph.add_nodes_from(self.cells)
        for a, b in sorted(self.passages):
            graph.add_edge(a, b, length=math.dist(self.centre(a), self.centre(b)))
        return graph

    def legs(self) -> dict[tuple[int, int], float]:
        """The shortest way between each two entries that have one. They are numbered from 1."""
        import networkx as nx

        graph, doors = self.graph(), dict(enumerate(self.doors, 1))
        ways = {
            number: nx.single_source_dijkstra_path_length(graph, door, weight="length")
            for number, door in doors.items()
        }
        return {(a, b): ways[a][doors[b]] for a in doors for b in doors if doors[b] in ways[a]}


def run_length(legs: dict[tuple[int, int], float], entries: Sequence[int]) -> float:
    return added(legs[leg] for leg in pairwise(entries))


def random_maze(rings: int, entries: int, least: float, rng: Random) -> Maze:
    """Every cell can be reached, and the entries lie evenly round the rim.

    A ring has twice the cells of the last if that leaves them square enough, and `least` long.
    """
    counts, depth = [SPOKES], (1 - HUB) / rings
    for ring in range(1, rings):
        halved = math.pi * (HUB + depth * ring) * (1 - _SAG) / counts[-1]
        counts.append(counts[-1] * (2 if halved >= max(least, depth * 0.72) else 1))
    doors = [int((number + 0.5) * counts[-1] / entries) for number in range(entries)]
    blank = Maze(counts, (), doors)
    walls: dict[Cell, dict[Cell, tuple[Cell, Cell]]] = {cell: {} for cell in blank.cells}
    for a, b in blank.neighbours():
        walls[a][b] = walls[b][a] = a, b
    growing = [rng.choice(blank.cells)]
    reached, passages = set(growing), set()
    while growing:
        cell = growing[-1] if rng.random() < _STRAIGHT_ON else rng.choice(growing)
        if fresh := [other for other in walls[cell] if other not in reached]:
            growing.append(rng.choice(fresh))
            reached.add(growing[-1])
            passages.add(walls[cell][growing[-1]])
        else:
            growing.remove(cell)
    for _ in range(round(_LOOPS * len(walls))):
        passages.add(_worst_wall(Maze(counts, passages, doors), rng))
    return Maze(counts, frozenset(passages), doors)


def _worst_wall(maze: Maze, rng: Random) -> tuple[Cell, Cell]:
    """Of a few walls, the one with the longest way round."""
    import networkx as nx

    graph = maze.graph()
    standing = [wall for wall in maze.neighbours() if wall not in maze.passages]
    return max(rng.sample(standing, 6), key=lambda wall: nx.shortest_path_length(graph, *wall))
