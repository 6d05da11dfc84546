"""Routes through the free cells of a coarse grid: the first draft of a winding track."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from printplay.layout.grid import STEPS, Cell

_COVER = 0.93  # the share of the free cells that a route must visit
_EFFORT = 3_000

# Orders a route's possible next cells, the most wanted lowest.
_Preference = Callable[[Sequence[Cell], Cell], float]


def serpentine(free: Collection[Cell], rng: Random) -> list[Cell] | None:
    """To and fro, in rows or in columns."""
    axis, way, side = rng.randrange(2), rng.choice((1, -1)), rng.choice((1, -1))
    start = min(free, key=lambda cell: (way * cell[axis], side * cell[1 - axis]))
    return _explore(free, start, lambda _, cell: way * cell[axis])


def spiral(free: Collection[Cell], rng: Random) -> list[Cell] | None:
    """Round the outside and in to the middle, keeping one hand on the wall."""
    hand, way = rng.choice((1, -1)), rng.choice((1, -1))
    start = min(free, key=lambda cell: (way * cell[1], way * hand * cell[0]))

    def inwardness(route: Sequence[Cell], cell: Cell) -> float:
        x, y = route[-1]
        dx, dy = (x - route[-2][0], y - route[-2][1]) if len(route) > 1 else (way * hand, 0)
        return hand * (dx * (cell[1] - y) - dy * (cell[0] - x))

    return _explore(free, start, inwardness)


def meander(free: Collection[Cell], rng: Random) -> list[Cell] | None:
    """A serpentine, shuffled by joining an end to a cell beside it and cutting the loop."""
    route = serpentine(free, rng)
    if route is None:
        return None
    reach = sum(max(axis) - min(axis) for axis in zip(*free, strict=True))
    for shuffles in range(60 * len(free)):
        apart = sum(abs(a - b) for a, b in zip(route[0], route[-1], strict=True))
        if shuffles > 12 * len(free) and apart > reach * 0.45:  # a race should go somewhere
            break
        if rng.random() < 0.5:
            route.reverse()
        cell = rng.choice(_beside(route[-1]))
        if cell in route:
            cut = route.index(cell) + 1
            route[cut:] = reversed(route[cut:])
        elif cell in free:
            route.append(cell)
    return route


FAMILIES: dict[str, Callable[[Collection[Cell], Random], list[Cell] | None]] = {
    "serpentine": serpentine,
    "spiral": spiral,
    "meander": meander,
}


def _beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in STEPS.values()]


def _explore(free: Collection[Cell], start: Cell, preference: _Preference) -> list[Cell] | None:
    """Follow the preference as far as it leads, backing out of any dead end that comes early."""
    route: list[Cell] = []
    choices = [[start]]
    for _ in range(_EFFORT):
        if choices[-1]:
            route.append(choices[-1].pop())
            onward = [cell for cell in _beside(route[-1]) if cell in free and cell not in route]
            choices.append(sorted(onward, key=lambda cell: -preference(route, cell)))
        elif len(route) >= _COVER * len(free):
            return route
        elif route:
            route.pop()
            choices.pop()
    return None
