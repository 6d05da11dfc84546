"""Routes through the free cells of a coarse grid: the first draft of a winding track."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from printplay.layout.grid import STEPS, Cell

_MIN_COVERAGE = 0.93  # the fraction of the free cells that a route must visit
_MAX_SEARCH_STEPS = 3_000

# Scores a possible next cell of a route. The lowest score is tried first.
_Preference = Callable[[Sequence[Cell], Cell], float]


def serpentine(free: Collection[Cell], rng: Random) -> list[Cell] | None:
    """Go back and forth, in rows or in columns."""
    axis, direction, side = rng.randrange(2), rng.choice((1, -1)), rng.choice((1, -1))
    start = min(free, key=lambda cell: (direction * cell[axis], side * cell[1 - axis]))
    return _depth_first(free, start, lambda _, cell: direction * cell[axis])


def spiral(free: Collection[Cell], rng: Random) -> list[Cell] | None:
    """Go round the outside and in to the middle, following the wall."""
    hand, direction = rng.choice((1, -1)), rng.choice((1, -1))
    start = min(free, key=lambda cell: (direction * cell[1], direction * hand * cell[0]))

    def inwardness(route: Sequence[Cell], cell: Cell) -> float:
        x, y = route[-1]
        dx, dy = (x - route[-2][0], y - route[-2][1]) if len(route) > 1 else (direction * hand, 0)
        return hand * (dx * (cell[1] - y) - dy * (cell[0] - x))

    return _depth_first(free, start, inwardness)


def meander(free: Collection[Cell], rng: Random) -> list[Cell] | None:
    """Randomise a serpentine with backbite moves: join an end to a neighbour and cut the loop."""
    route = serpentine(free, rng)
    if route is None:
        return None
    span = sum(max(axis) - min(axis) for axis in zip(*free, strict=True))
    for shuffles in range(60 * len(free)):
        apart = sum(abs(a - b) for a, b in zip(route[0], route[-1], strict=True))
        if shuffles > 12 * len(free) and apart > span * 0.45:  # keep the finish far from the start
            break
        if rng.random() < 0.5:
            route.reverse()
        cell = rng.choice(_neighbours(route[-1]))
        if cell in route:
            cut = route.index(cell) + 1
            route[cut:] = reversed(route[cut:])
        elif cell in free:
            route.append(cell)
    return route


ROUTE_STYLES: dict[str, Callable[[Collection[Cell], Random], list[Cell] | None]] = {
    "serpentine": serpentine,
    "spiral": spiral,
    "meander": meander,
}


def _neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in STEPS.values()]


def _depth_first(free: Collection[Cell], start: Cell, preference: _Preference) -> list[Cell] | None:
    """Search in order of preference, backtracking until a route covers enough of the cells."""
    route: list[Cell] = []
    choices = [[start]]
    for _ in range(_MAX_SEARCH_STEPS):
        if choices[-1]:
            route.append(choices[-1].pop())
            onward = [cell for cell in _neighbours(route[-1]) if cell in free and cell not in route]
            choices.append(sorted(onward, key=lambda cell: -preference(route, cell)))
        elif len(route) >= _MIN_COVERAGE * len(free):
            return route
        elif route:
            route.pop()
            choices.pop()
    return None
