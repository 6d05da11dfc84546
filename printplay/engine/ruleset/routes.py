"""Where a move can go, on a board with forks, loops, dead ends and spaces that interrupt it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property

from printplay.engine.moves import Overshoot
from printplay.engine.ruleset.steps import BACKWARD, EITHER_WAY, FORWARD, NOWHERE, Leg

_Place = tuple[int, int, int]  # a space, the direction of travel, and the space before it


class Routes:
    """One player's routes. Spaces are numbered from 0.

    A move ends at any of `stops`, and pauses at any of `pauses`. Unless `keeps_heading`, routes
    that end on the same space are one choice, whichever way they came.
    """

    def __init__(
        self,
        spaces: int,
        start: int,
        arrows: Iterable[tuple[int, int]],
        overshoot: Overshoot,
        stops: Collection[int],
        pauses: Collection[int],
        counts_laps: bool,
        keeps_heading: bool,
    ) -> None:
        self.start = start
        self._overshoot, self._stops, self._pauses = overshoot, stops, pauses
        self._counts_laps, self._keeps_heading = counts_laps, keeps_heading
        ahead: list[list[int]] = [[] for _ in range(spaces)]
        behind: list[list[int]] = [[] for _ in range(spaces)]
        for source, target in dict.fromkeys(arrows):
            ahead[source].append(target)
            behind[target].append(source)
        both = [list(dict.fromkeys(a + b)) for a, b in zip(ahead, behind, strict=True)]
        self._along_arrows = {FORWARD: ahead, BACKWARD: behind, EITHER_WAY: both}
        self.legs = cache(self._legs)

    @cached_property
    def ways(self) -> dict[int, list[list[int]]]:
        """For each direction, the spaces that are one step on from each space."""
        return self._along_arrows

    def _legs(
        self, start: int, steps: int, direction: int, came_from: int, only_jumps: bool
    ) -> tuple[Leg, ...]:
        """The first leg of each way to make the move. There are none if the pawn cannot move."""
        legs: dict[Leg, None] = {}
        places = {(start, direction, came_from): None}
        for left in reversed(range(steps)):
            moves = [(place[0], onward) for place in places for onward in self._onward(*place)]
            places = {}
            for last, place in moves:
                here, laps = place[0], self._laps(last, place)
                if not left or here in self._stops or self._halts(*place):
                    heading = place[1:] if self._keeps_heading else (FORWARD, NOWHERE)
                    legs[Leg(here, 0, *heading, laps, only_jumps)] = None
                elif not laps and here not in self._pauses:
                    places[place] = None
                elif self.legs(here, left, *place[1:], only_jumps):
                    legs[Leg(here, left, *place[1:], laps, only_jumps)] = None
        return tuple(legs)

    def trail(
        self, start: int, steps: int, direction: int, came_from: int, leg: Leg
    ) -> Sequence[int]:
        """The spaces that a pawn steps on, in one way to make that leg of the move."""
        trails: dict[_Place, list[int]] = {(start, direction, came_from): []}
        for left in reversed(range(steps)):
            moves = [(p[0], onward, t) for p, t in trails.items() for onward in self._onward(*p)]
            trails = {}
            for last, place, trail in moves:
                here, laps = place[0], self._laps(last, place)
                ends = not left or here in self._stops or self._halts(*place)
                if not (ends or laps or here in self._pauses):
                    trails.setdefault(place, [*trail, here])
                elif (here, 0 if ends else left, laps) == (leg.end, leg.steps_left, leg.laps) and (
                    ends or place[1:] == (leg.direction, leg.came_from)
                ):
                    return [*trail, here]
        raise ValueError(f"{leg} is no part of that move")

    def _onward(self, here: int, direction: int, came_from: int) -> Iterator[_Place]:
        ways = [space for space in self.ways[direction][here] if space != came_from]
        if not ways and self._overshoot == "bounce" and direction != BACKWARD:
            direction = -direction
            ways = self.ways[direction][here]
        for space in ways:
            yield space, direction, here if direction == EITHER_WAY else NOWHERE

    def _halts(self, here: int, direction: int, came_from: int) -> bool:
        """Whether a move with steps to spare ends here, at a dead end."""
        may_halt = direction == BACKWARD or self._overshoot == "reach"
        return may_halt and not any(self._onward(here, direction, came_from))

    def _laps(self, last: int, place: _Place) -> int:
        here, direction, _ = place
        if not self._counts_laps:
            return 0
        into_start = self.ways[BACKWARD][self.start]
        if here == self.start and last in into_start and direction != BACKWARD:
            return 1
        return -(last == self.start and here in into_start and direction != FORWARD)

    def first_of(self, spaces: Collection[int], start: int, direction: int) -> list[int]:
        """The first of those spaces along each route from `start`, nearest first."""
        ways = self.ways[direction]
        queue = list(ways[start])
        for space in queue:
            if space not in spaces:
                queue += [onward for onward in ways[space] if onward not in queue]
        return [space for space in queue if space in spaces]

    def steps_from(self, start: int, direction: int) -> Sequence[int]:
        """The fewest steps to each space. One that is out of reach counts as far away."""
        return self._steps_along(self.ways[direction], start)

    @staticmethod
    def _steps_along(ways: Sequence[Sequence[int]], start: int) -> list[int]:
        steps, queue = {start: 0}, [start]
        for space in queue:
            for onward in ways[space]:
                if onward not in steps:
                    steps[onward] = steps[space] + 1
                    queue.append(onward)
        return [steps.get(space, len(ways)) for space in range(len(ways))]
