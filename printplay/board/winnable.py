"""The proof that no piece can be stuck."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from printplay.board.model import SpaceId
from printplay.core.messages import first_few

Place = TypeVar("Place", bound=Hashable)


def stranded(
    start: Place,
    goal: Place,
    moves: Callable[[Place], Iterable[Place]],
    pushes: Callable[[Place], Iterable[Place]] | None = None,
) -> set[Place]:
    """The places that a piece can reach from `start`, and from which it cannot reach `goal`.

    `pushes` are what rivals can do to it: they may bring it anywhere, but it cannot count on them.
    """
    arrivals: dict[Place, list[Place]] = {start: []}
    unexplored = [start]
    while unexplored:
        place = unexplored.pop()
        if place == goal:
            continue
        for target in moves(place):
            if target in arrivals:
                arrivals[target].append(place)
            else:
                arrivals[target] = [place]
                unexplored.append(target)
        for target in pushes(place) if pushes else ():
            if target not in arrivals:
                arrivals[target] = []
                unexplored.append(target)

    # Walk back from the goal, striking out each place that leads to it.
    safe = [goal]
    while safe:
        safe.extend(arrivals.pop(safe.pop(), ()))
    return set(arrivals)


def named_places(
    spaces: Sequence[SpaceId], places: Iterable[int]
) -> tuple[str, tuple[SpaceId, ...]]:
    """Those indices into `spaces`, as a Problem wants them: in words, and as ids."""
    ids = tuple(spaces[place] for place in sorted(places))
    return first_few(list(map(str, ids)), ", "), ids
