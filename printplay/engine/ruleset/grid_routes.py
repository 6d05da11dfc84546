"""Where a move can go on a grid, which has no arrows."""

from collections.abc import Collection, Sequence
from functools import cached_property

from printplay.engine.ruleset.routes import Routes
from printplay.engine.ruleset.steps import BACKWARD, EITHER_WAY, FORWARD, NOWHERE, Leg


class GridRoutes(Routes):
    """Forward is any way, each step back is nearer to Start, and the next space is the nearest."""

    @cached_property
    def ways(self) -> dict[int, list[list[int]]]:
        around = self._along_arrows[EITHER_WAY]
        steps = self._steps_along(around, self.start)
        nearer = [[n for n in ways if steps[n] < steps[here]] for here, ways in enumerate(around)]
        return {FORWARD: around, EITHER_WAY: around, BACKWARD: nearer}

    def _legs(
        self, start: int, steps: int, direction: int, came_from: int, only_jumps: bool
    ) -> tuple[Leg, ...]:
        way = _way(direction)
        legs = super()._legs(start, steps, way, came_from, only_jumps)
        if not self._keeps_heading:
            return legs
        # A move that is repeated may set off in any direction.
        ended = (leg if leg.steps_left else Leg(leg.end, 0, way, NOWHERE, 0, False) for leg in legs)
        return tuple(dict.fromkeys(ended))

    def trail(
        self, start: int, steps: int, direction: int, came_from: int, leg: Leg
    ) -> Sequence[int]:
        return super().trail(start, steps, _way(direction), came_from, leg)

    def first_of(self, spaces: Collection[int], start: int, direction: int) -> list[int]:
        steps = self.steps_from(start, EITHER_WAY)
        nearest = min((steps[space] for space in spaces), default=len(steps))
        return [space for space in sorted(spaces) if steps[space] == nearest < len(steps)]


def _way(direction: int) -> int:
    return BACKWARD if direction == BACKWARD else EITHER_WAY
