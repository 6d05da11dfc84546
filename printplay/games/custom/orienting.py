"""Gives the edges of an undirected graph arrows that a player would expect."""

from collections import deque
from collections.abc import Mapping, Sequence

Neighbours = Mapping[str, Sequence[str]]


def arrows(neighbours: Neighbours, start: str, goal: str | None) -> list[tuple[str, str]]:
    """Every route from Start to the goal leads towards it. With no goal, loops run one way round.

    A dead end leads away from Start.
    """
    route = _route(neighbours, [start], {goal}) if goal and goal != start else None
    if route is None:
        return _depth_first(neighbours, start)
    rank = {space: number for number, space in enumerate(_ordered(neighbours, route))}
    return [(a, b) for a in neighbours for b in neighbours[a] if rank[a] < rank[b]]


def _depth_first(neighbours: Neighbours, start: str) -> list[tuple[str, str]]:
    found: dict[tuple[str, str], None] = {}
    seen = set()
    for root in (start, *neighbours):
        stack = [] if root in seen else [(root, iter(neighbours[root]))]
        while stack:
            here, ways = stack[-1]
            seen.add(here)
            there = next((way for way in ways if (way, here) not in found), None)
            if there is None:
                stack.pop()
                continue
            found[here, there] = None
            if there not in seen:
                stack.append((there, iter(neighbours[there])))
    return list(found)


def _ordered(neighbours: Neighbours, route: Sequence[str]) -> list[str]:
    """Each detour is put between its two ends, which is an st-ordering by ears."""
    order = list(route)
    while len(order) < len(neighbours):
        known = set(order)
        ways = ([a, b] for a in order for b in neighbours[a] if b not in known)
        if (way := next(ways, None)) is None:  # a part that is not joined to the rest
            order.append(next(space for space in neighbours if space not in known))
            continue
        ear = _route(neighbours, way, known - {way[0]})
        after = order.index(way[0]) + 1
        order[after:after] = ear[1:-1] if ear else way[1:]
    return order


def _route(neighbours: Neighbours, lead: list[str], ends: set[str]) -> list[str] | None:
    """The shortest way on from `lead` to one of the `ends`."""
    routes, seen = deque([lead]), set(lead)
    while routes:
        route = routes.popleft()
        for space in neighbours[route[-1]]:
            if space in ends:
                return [*route, space]
            if space not in seen:
                seen.add(space)
                routes.append([*route, space])
    return None
