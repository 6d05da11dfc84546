"""Moves worked out from a graph's edges. Forks, loops and two-way paths are all allowed."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Literal, TypeAlias, TypeVar

Space = TypeVar("Space", bound=Hashable)

# For each space, the spaces that are one step on from it.
Successors: TypeAlias = Mapping[Space, Sequence[Space]]

# What a move past a dead end does: it stops there, counts back from there, or is not allowed.
Overshoot = Literal["reach", "bounce", "exact"]


def successors(edges: Iterable[tuple[Space, Space]]) -> dict[Space, list[Space]]:
    """The edges as a table, which has an empty entry for each dead end."""
    table: dict[Space, list[Space]] = {}
    for source, target in edges:
        table.setdefault(source, []).append(target)
        table.setdefault(target, [])
    return table


def walk(
    ahead: Successors[Space], start: Space, most: int, first: Sequence[Space] | None = None
) -> list[tuple[Space, ...]]:
    """For each number of steps from 0 to `most`, the spaces where exactly that many can end.

    A walk never turns straight back, and one of no steps ends nowhere. `first` replaces the
    choices for the first step.
    """
    ends: list[tuple[Space, ...]] = [()]
    steps = dict.fromkeys((start, space) for space in (ahead[start] if first is None else first))
    while len(ends) <= most:
        ends.append(tuple({here: None for _, here in steps}))
        steps = {(here, to): None for last, here in steps for to in ahead[here] if to != last}
    return ends


def route(
    ahead: Successors[Space], start: Space, end: Space, steps: int, first: Sequence[Space]
) -> tuple[Space, ...]:
    """The spaces after `start` on a walk that ends there, or only `end` if no walk does."""
    ways: dict[tuple[Space, Space], tuple[Space, ...]] = {(start, to): (to,) for to in first}
    for _ in range(steps - 1):
        ways = {
            (here, to): (*way, to)
            for (last, here), way in ways.items()
            for to in ahead[here]
            if to != last
        }
    return next((way for way in ways.values() if way[-1] == end), (end,))


def compile_moves(
    edges: Sequence[tuple[Space, Space]], lengths: Sequence[int], overshoot: Overshoot
) -> dict[Space, dict[int, tuple[Space, ...]]]:
    """For each space and each length of move, the spaces where that move can end.

    A negative length moves against the edges, and stops where no edge leads in.
    """
    ahead, behind = successors(edges), successors((b, a) for a, b in edges)

    def moves_from(
        start: Space, ways: Successors[Space], counts: Sequence[int], rule: Overshoot
    ) -> dict[int, tuple[Space, ...]]:
        walked = walk(ways, start, max(counts, default=0))
        ends = {count: walked[count] for count in counts}
        for taken, spaces in enumerate([(start,), *walked[1:]] if rule != "exact" else ()):
            for dead_end in (space for space in spaces if not ways[space]):
                spare = [count - taken for count in counts if count > taken]
                back = moves_from(dead_end, behind, spare, "reach") if rule == "bounce" else {}
                for left in spare:
                    more = back.get(left, (dead_end,))
                    ends[taken + left] = tuple(dict.fromkeys(ends[taken + left] + more))
        return ends

    forwards, backwards = {n for n in lengths if n >= 0}, {-n for n in lengths if n < 0}
    return {
        start: moves_from(start, ahead, [*forwards], overshoot)
        | {-n: ends for n, ends in moves_from(start, behind, [*backwards], "reach").items()}
        for start in ahead
    }


def follow_jumps(jumps: Mapping[Space, Space], start: Space) -> list[Space]:
    """`start`, and each space that its jumps lead on to.

    No space is visited twice, so a pair of jumps in opposite directions makes a two-way tunnel.
    """
    route = [start]
    while route[-1] in jumps and jumps[route[-1]] not in route:
        route.append(jumps[route[-1]])
    return route
