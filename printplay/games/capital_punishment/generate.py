"""Random Capital Punishment boards."""

from collections.abc import Mapping
from random import Random
from typing import Any

from printplay.board.model import Graph
from printplay.board.printable import printable_problems
from printplay.board.surface import scaled_size
from printplay.core.options import Choice, IntRange, Option
from printplay.draw.geometry import Size
from printplay.games.capital_punishment.board import NEEDS, CapitalPunishmentBoard
from printplay.games.capital_punishment.checks import faults
from printplay.games.pacing import Pacing
from printplay.games.sizing import fit_board

# How far round the ring the Tower stands. The sooner Criminals meet it, the more are captured.
_TOWERS = {"early": 0.3, "halfway": 0.5, "late": 0.81}
OPTIONS = (
    Option("length", IntRange(34, 64), 40, "blocks in the ring"),
    Option("tower", Choice(tuple(_TOWERS)), "halfway", "where the Tower joins the ring"),
)
PACING = Pacing(
    seconds_per_turn=25,
    presets=[
        {"tower": tower, "length": length}
        for tower, lengths in (
            ("late", (40, 34)),
            ("halfway", (34, 37, 40, 46)),
            ("early", (40, 34)),
        )
        for length in lengths
    ],
    max_boards=12,
    max_turns=180_000,
)

# The largest board that takes four sheets on both A4 and Letter.
_USUAL = Size(530, 385)
_MOST_ON_USUAL = 52


def measured_options(board: CapitalPunishmentBoard) -> dict[str, object]:
    length, joins = len(board.ring), board.tower_joins
    if not isinstance(joins, int):
        return {"length": length}
    tower = min(_TOWERS, key=lambda name: abs(_TOWERS[name] * length - joins))
    return {"length": length, "tower": tower}


def random_board(seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
    from printplay.games.capital_punishment.placement import drafts  # imports numpy

    length = options["length"]

    def lay(size: Size) -> Graph | None:
        graphs = drafts(size, length, _TOWERS[options["tower"]], Random(seed))
        return next((g for g in graphs if not (printable_problems(g, NEEDS) or faults(g))), None)

    usual = scaled_size(_USUAL, max(1, length / _MOST_ON_USUAL))
    return fit_board(f"a ring of {length} blocks", lay, size or usual, usual)
