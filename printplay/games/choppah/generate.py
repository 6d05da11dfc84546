"""Random Choppah boards: a shape and an order of tiles, each drawn uniformly and independently.

Unless the option `pace` is "any", an order that makes the game far too short or long is skipped.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from printplay.board.model import Graph
from printplay.core.errors import UnmetError
from printplay.core.feedback import Argument, Message, OptionName, Reworded
from printplay.core.messages import counted
from printplay.core.options import Choice, GridSize, Level, NumberRange, Option
from printplay.draw.geometry import Size
from printplay.games.choppah.board import (
    DECK,
    HOUSE_LIMITS,
    LENGTH,
    PLAY,
    PUBLISHED,
    SPECIALS,
    TOUCHING,
)
from printplay.games.choppah.pace import lone_turns, usual_turns
from printplay.games.choppah.rules import CARDS, Rules
from printplay.games.choppah.schema import SCHEMA, board_graph, require_deck
from printplay.games.choppah.traps import is_playable
from printplay.games.pacing import Pacing
from printplay.layout.grid import PathRequest
from printplay.layout.tile_path import random_path

_DRAWS = 20_000
_PACED_DRAWS = 50  # playable orders; after that, the nearest to a usual length is taken

OPTIONS = (
    Option("bends", NumberRange(), None, "how many times the path turns"),
    Option("fit", GridSize(), None, "a box of tiles that the path must fit", "Fit within"),
    Option(
        "spread",
        Level(20),
        "no",
        "keep this many blanks between special tiles; yes is 1",
        "Spread out",
    ),
    Option("touching", Choice(TOUCHING), "strict", "forgiving lets the path run beside itself"),
    Option("pace", Choice(("usual", "any")), "usual", "any allows very short and very long games"),
    Option("length", HOUSE_LIMITS["length"], LENGTH, "house variant: tiles in all"),
    *(
        Option(kind, HOUSE_LIMITS[kind], count, f"house variant: {kind} tiles")
        for kind, count in SPECIALS.items()
    ),
    Option(
        "hand",
        HOUSE_LIMITS["hand"],
        PLAY["hand"],
        "house variant: cards dealt to each player; 0 is a game without cards",
        "Cards each",
        is_rare=True,
    ),
    *(
        Option(
            card.name,
            HOUSE_LIMITS[card.name],
            DECK[card.name],
            f"house variant: {card.title} cards in the deck",
            f"{card.title} cards",
            is_rare=True,
        )
        for card in CARDS
    ),
    Option(
        "die",
        HOUSE_LIMITS["die"],
        PLAY["die"],
        "house variant: sides of the die; its highest number hides",
        "Sides of the die",
        is_rare=True,
    ),
)
# The rulebook fixes the tiles, so only their order can change a game's length.
PACING = Pacing(
    seconds_per_turn=12,
    presets=[{"pace": "any"}],
    max_boards=1_500,
    max_turns=2_000_000,
    advice=Message(
        ", or for a house variant with ",
        Reworded(str(Argument("options", "length=N")), Message("another ", OptionName("length"))),
    ),
)


def random_board(seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
    house, touching = {key: options[key] for key in PUBLISHED}, options["touching"]
    require_deck(house)
    # Two streams, so that an option for the tiles leaves a seed's shape alone, and the reverse.
    # The order is drawn for the published cards and die, so that house rules leave it alone too.
    published, own_die = house | PLAY, house | PLAY | {"die": house["die"]}
    kinds = _paced_order(published, options, Random(f"tiles {seed}"))
    if house["die"] != PLAY["die"] and not is_playable(kinds, Rules.of(own_die)):
        kinds = _paced_order(own_die, options, Random(f"tiles {seed}"))
    request = PathRequest(len(kinds), touching == "forgiving", options["bends"], options["fit"])
    path = random_path(request, Random(f"path {seed}"))
    return SCHEMA.complete(board_graph(kinds, path, house, touching))


def _paced_order(house: Mapping[str, int], options: Mapping[str, Any], rng: Random) -> list[str]:
    draw = partial(random_order, house, options["spread"], rng)
    kinds = draw()
    if options["pace"] == "any":
        return kinds
    fewest, most = usual_turns(house)
    misses: list[tuple[float, list[str]]] = []
    with suppress(UnmetError):  # playable orders of these tiles are too rare to draw more
        while len(misses) < _PACED_DRAWS:
            kinds = draw() if misses else kinds
            if fewest <= (turns := lone_turns(kinds, house["die"])) <= most:
                return kinds
            misses.append((max(fewest / turns, turns / most), kinds))
    return min(misses)[1]


def random_order(house: Mapping[str, int], spread: int, rng: Random) -> list[str]:
    """Draw uniformly from all orders with that spread, until one is playable."""
    specials = [kind for kind in SPECIALS for _ in range(house[kind])]
    length, spacers = house["length"], spread * max(0, len(specials) - 1)
    needed = 2 + len(specials) + spacers
    if needed > length:
        apart = f", with {counted(spread, 'blank')} between each two," if spacers else ""
        raise UnmetError(
            f"Start, the helicopter and {counted(len(specials), 'special tile')}{apart} need a "
            f"length of {needed}, not {length}. Ask for a longer path or fewer special tiles"
            f"{', or less spread' if spacers else ''}."
        )
    rules = Rules.of(PLAY | dict(house))
    for _ in range(_DRAWS):
        rng.shuffle(specials)
        # Choose places on a path without the spacers, then put the spacers back.
        places = sorted(rng.sample(range(1, length - 1 - spacers), len(specials)))
        kinds = ["start", *["blank"] * (length - 2), "helicopter"]
        for rank, (place, kind) in enumerate(zip(places, specials, strict=True)):
            kinds[place + rank * spread] = kind
        if is_playable(kinds, rules):
            return kinds
    raise UnmetError(
        f"each of {_DRAWS:,} orders of these tiles had a trap, or a retreat directly after an "
        "advance. Ask for a longer path, or fewer advance and retreat tiles."
    )
