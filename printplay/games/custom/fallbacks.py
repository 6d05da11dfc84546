"""The last resorts for a track that winds on no board: folded streets, rows, or an error."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from printplay.board.surface import ROOM_FOR_A_PAWN
from printplay.core.errors import UnmetError
from printplay.core.paper import LONGEST_SIDE
from printplay.draw.geometry import Box, Size
from printplay.layout.network.model import Plan

if TYPE_CHECKING:
    from printplay.layout.network.engine import Layouts


def in_folds(layouts: Layouts, frame: Box, panels: dict[str, Size]) -> Plan | None:
    return _if_roomy(layouts.most_compact(frame, panels, ROOM_FOR_A_PAWN), frame)


def in_rows(layouts: Layouts, frame: Box, panels: dict[str, Size]) -> Plan | None:
    from printplay.layout.network.lattice import lattice_plan

    return _if_roomy(lattice_plan(layouts.network, frame, panels), frame)


def too_deep(what: str, on_largest: Plan | None) -> UnmetError:
    """The error for nested loops whose best plan on the largest board is too narrow."""
    needed = "a board"
    if on_largest and on_largest.width:
        side = math.ceil(LONGEST_SIDE * ROOM_FOR_A_PAWN / on_largest.width / 10) * 10
        needed = f"a board of about {side} mm a side, which is"
    return UnmetError(
        f"{what} has too many loops inside one another. To be drawn with no crossing, it would "
        f"take {needed} over the limit of {LONGEST_SIDE} mm. Have fewer such loops, or turn some "
        'ways between them into spaces that say "go to".'
    )


def _if_roomy(plan: Plan | None, frame: Box) -> Plan | None:
    return plan.fitted(frame, frame) if plan and plan.width >= ROOM_FOR_A_PAWN else None
