"""The head starts that are worth trying on a board, worked out without playing it."""

from typing import Any, NamedTuple

from printplay.board.head_start import HeadStart, Lead
from printplay.core.floats import float_sum
from printplay.engine.engine import Engine

_MOST_SAVED = 1.5  # turns; the last seat is less than one behind
_BEAM = 24
_SIZE_COST = 0.0003  # for the square of a lead, so that the smaller of two like ones wins


class Plan(NamedTuple):
    """`misfit` grows with the unfairness that should be left. `saved` is a seat's mean turns."""

    misfit: float
    head_start: HeadStart
    saved: float


def plans_for(engine: Engine[Any], players: int) -> list[Plan]:
    """The likeliest first, and always including that of no head start.

    Of n seats, seat k moves k/n of a round after the first, so it should save that much.
    """
    savings: dict[Lead, float] = {(): 0}
    if players > 1:
        # Rounded, so that every machine ranks them alike.
        offered = ((lead, round(turns, 6)) for lead, turns in engine.head_start_savings().items())
        savings |= {lead: turns for lead, turns in offered if 0 < turns <= _MOST_SAVED}

    def plan(leads: HeadStart) -> Plan:
        saved = [savings[lead] for lead in leads]
        errors = [turns - seat / players for seat, turns in enumerate(saved)]
        spread = float_sum(e * e for e in errors) - float_sum(errors) ** 2 / len(leads)
        size = sum(number * number for lead in leads for number in lead)
        return Plan(round(spread + _SIZE_COST * size, 9), leads, float_sum(saved) / players)

    def is_free(lead: Lead, leads: HeadStart) -> bool:
        return engine.shares_spaces or not any(set(lead) & set(other) for other in leads)

    beam = [plan(((),))]
    for _ in range(1, players):
        longer = (
            (*each.head_start, lead)
            for each in beam
            for lead in savings
            if is_free(lead, each.head_start)
        )
        beam = sorted(map(plan, longer))[:_BEAM]
    return sorted({*beam, plan(((),) * players)})
