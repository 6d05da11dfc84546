"""Random Batman boards."""

from collections.abc import Mapping
from random import Random
from typing import Any

from printplay.board.model import Graph
from printplay.board.printable import printable_problems
from printplay.core.options import Choice, IntRange, Option
from printplay.draw.geometry import Size
from printplay.games.batman.board import NEEDS, BatmanBoard
from printplay.games.batman.checks import problems
from printplay.games.pacing import Pacing
from printplay.games.sizing import fit_board

# Blocks along the river and on either side of it, and the usual board for them.
_CITIES = {
    "small": ((3, 2, 3), Size(530, 330)),
    "medium": ((4, 2, 3), Size(530, 385)),
    "large": ((5, 2, 4), Size(620, 475)),
}
_USUAL_SPACES = {"small": 136, "medium": 170, "large": 238}  # with places and the river
OPTIONS = (
    Option("city", Choice(tuple(_CITIES)), "medium", "the size of the city"),
    Option("shortcuts", IntRange(1, 6), 3, "shortcuts across the blocks"),
    Option(
        "special",
        IntRange(10, 40),
        24,
        "Bat Symbol, Pow and Go To spaces in every hundred",
        "Special spaces",
    ),
)
PACING = Pacing(
    seconds_per_turn=20,
    presets=[
        {"city": city, "special": special, "shortcuts": shortcuts}
        for city, special, shortcuts in (
            ("small", 40, 6),
            ("small", 32, 5),
            ("small", 24, 3),
            ("medium", 32, 4),
            ("medium", 24, 3),
            ("medium", 16, 2),
            ("large", 24, 4),
            ("large", 16, 2),
            ("large", 10, 1),
        )
    ],
    max_boards=12,
    max_turns=170_000,
)


def measured_options(board: BatmanBoard) -> dict[str, object]:
    special = sum(len(board.of_kind(kind)) for kind in ("bat-symbol", "pow", "go-to"))
    return {
        "city": min(_USUAL_SPACES, key=lambda city: abs(_USUAL_SPACES[city] - len(board.graph))),
        "shortcuts": len(board.shortcuts),
        "special": round(100 * special / max(1, special + len(board.of_kind("street")))),
    }


def random_board(seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
    from printplay.games.batman import placement  # imports numpy

    blocks, usual = _CITIES[options["city"]]
    request = placement.CityRequest(blocks, options["shortcuts"], options["special"] / 100)

    def lay(size: Size) -> Graph | None:
        drafts = placement.drafts(size, request, Random(seed))
        return next((g for g in drafts if not (printable_problems(g, NEEDS) or problems(g))), None)

    return fit_board(f"a {options['city']} city", lay, size or usual, usual)
