"""Random Batman boards."""

from collections.abc import Mapping
from random import Random
from typing import Any

from printplay.board.printable import printable_problems
from printplay.core.options import Choice, Option, Whole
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
OPTIONS = (
    Option("city", Choice(tuple(_CITIES)), "medium", "the size of the city"),
    Option("shortcuts", Whole(1, 6), 3, "shortcuts across the blocks"),
    Option("special", Whole(10, 40), 24, "Bat Symbol, Pow and Go To spaces in every hundred"),
)
PACING = Pacing(
    seconds_per_turn=20,
    ladder=[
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
    boards=12,
    turns=170_000,
)


def random_city(seed: int, options: Mapping[str, Any], size: Size | None) -> BatmanBoard:
    from printplay.games.batman.placement import (
        Brief,  # imports numpy
        drafts,
    )

    blocks, usual = _CITIES[options["city"]]
    brief = Brief(blocks, options["shortcuts"], options["special"] / 100)

    def lay(size: Size) -> BatmanBoard | None:
        for city in drafts(size, brief, Random(seed)):
            graph = city.graph()
            if not printable_problems(graph, NEEDS) and not problems(graph):
                return city
        return None

    return fit_board(f"a {options['city']} city", lay, size or usual, usual)
