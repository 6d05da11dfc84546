"""Compares the plans that are tried for one network, and keeps the best."""

import math
from dataclasses import dataclass

from printplay.layout.network.linkage import Style
from printplay.layout.network.model import WINDING, Plan

FEW_FLAWS = 2
SLIGHT = 0.15  # a blemish that is not worth more attempts

_FLAW_COST = 0.06  # what one flaw is worth, as a share of the width
_MERITS = {Style.RIBBON: 1, Style.SLACK: 1, Style.MESH: 0.75, Style.STREETS: 1, Style.ROADS: 0.7}


@dataclass
class Contest:
    """Spaces should be `wanted` mm wide, and there is no need for more than `enough`."""

    wanted: float
    enough: float
    best: Plan | None = None
    _merit: float = 0

    def enter(self, plan: Plan | None, style: Style) -> None:
        """A ring or a spiral is preferred, and may leave ground empty."""
        if not plan:
            return
        faults = _FLAW_COST * plan.flaws + (plan.blemish if plan.shape == WINDING else 0)
        merit = plan.width * _MERITS[style] / (1 + faults)
        merit *= (1 if plan.shape == WINDING else 1.3) * (1 if plan.width >= self.wanted else 0.75)
        if merit > self._merit:
            self.best, self._merit = plan, merit

    def is_good(self, flaws: int = 0, blemish: float = math.inf) -> bool:
        """Whether the best plan is wide enough, with no more faults than those."""
        best = self.best
        return bool(
            best and best.width >= self.enough and best.flaws <= flaws and best.blemish <= blemish
        )

    def is_passable(self) -> bool:
        """Whether the best plan has the width that was wanted, and few flaws."""
        return bool(self.best and self.best.width >= self.wanted and self.best.flaws <= FEW_FLAWS)
