"""Random Captain America boards."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from printplay.board.limits import SPINNER
from printplay.board.model import Graph
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, printed_area, space_node
from printplay.core.errors import UnmetError
from printplay.core.floats import float_sum
from printplay.core.options import Choice, IntRange, Option
from printplay.core.paper import find_board_size
from printplay.draw.geometry import Box, Size
from printplay.draw.spots import Spot
from printplay.games.captain_america.board import NEEDS
from printplay.games.captain_america.schema import SCHEMA
from printplay.games.pacing import Pacing, Settings
from printplay.games.sizing import fit_board
from printplay.layout.routes import ROUTE_STYLES

if TYPE_CHECKING:
    from printplay.layout.winding import Winding

_Space = tuple[str, dict[str, object]]  # a kind, and its keys

MOST_OF_A_COLOUR = 40
OPTIONS = (
    Option("length", IntRange(16, 150), 52, "spaces in all, with Start and the finish"),
    Option(
        "green",
        IntRange(1, MOST_OF_A_COLOUR),
        None,
        "green spaces; otherwise one in seven",
        "Green spaces",
    ),
    Option(
        "red",
        IntRange(0, MOST_OF_A_COLOUR),
        None,
        "red spaces; otherwise one in nine",
        "Red spaces",
    ),
    Option("track", Choice(tuple(ROUTE_STYLES)), None, "the shape of the track"),
)


def _extra_presets(options: Mapping[str, Any]) -> tuple[Settings, Settings]:
    """More green and fewer red spaces for shorter games, and the reverse for longer ones."""

    def mix(green: float, red: float) -> dict[str, int]:
        counts = (min(MOST_OF_A_COLOUR, round(share * options["length"])) for share in (green, red))
        return dict(zip(("green", "red"), map(max, counts, (1, 0)), strict=True))

    shorter = mix(0.3, 0), mix(0.2, 0), mix(0.15, 0.05)
    return shorter, (mix(0.12, 0.2), mix(0.1, 0.3), mix(0.05, 0.4))


PACING = Pacing(
    seconds_per_turn=15,
    presets=[{"length": length} for length in range(16, 151, 2)],
    extra_presets=_extra_presets,
    max_boards=120,
    max_turns=1_800_000,
)

# The longest track for each usual board, so that its spaces come out at 23 mm or more.
_USUAL_SIZES = {"a4": 28, "a3": 80, "a2": 150}
_EDGE = 5.0
_RELEASES = 3  # with fewer, players sit held for too much of the game
_LAST_STRETCH = range(3, 7)  # yellow spaces after the last green


def random_board(seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
    from printplay.layout.winding import winding_track  # imports numpy

    length, spaces = options["length"], _random_spaces(seed, options)
    family = options["track"] or Random(f"family {seed}").choice(list(ROUTE_STYLES))

    def lay(size: Size) -> "Winding | None":
        frame = printed_area(size).inset(_EDGE)
        panels = _panel_sizes(frame)
        return winding_track(
            frame, length, family, panels, ROOM_FOR_A_PAWN, Random(f"track {seed}")
        )

    paper = next(name for name, longest in _USUAL_SIZES.items() if length <= longest)
    usual = Size(*find_board_size(paper))
    size = size or usual
    track = fit_board(f"a track of {length} spaces", lay, size, usual)
    return _graph(spaces, track.spots, Surface(size, track.width, track.panels))


def random_draft(seed: int, options: Mapping[str, Any]) -> Graph:
    """The seed's spaces with no layout, which takes longer than the games that judge a board."""
    spaces = _random_spaces(seed, options)
    return _graph(spaces, [Spot((0, 0), 0)] * len(spaces), Surface(Size(0, 0), 0, {}))


def _graph(spaces: Sequence[_Space], spots: Sequence[Spot], surface: Surface) -> Graph:
    nodes = [
        space_node(kind, spot, **keys) for (kind, keys), spot in zip(spaces, spots, strict=True)
    ]
    return SCHEMA.complete(surface.new_graph(list(enumerate(nodes)), spinner=list(SPINNER)))


def _random_spaces(seed: int, options: Mapping[str, Any]) -> list[_Space]:
    length = options["length"]
    greens = round(length / 7) if options["green"] is None else options["green"]
    reds = round(length / 9) if options["red"] is None else options["red"]
    rng = Random(f"spaces {seed}")
    kinds = _random_kinds(length, greens, reds, rng)
    return [(kind, random_keys(kinds, number, rng)) for number, kind in enumerate(kinds)]


def _panel_sizes(frame: Box) -> dict[str, Size]:
    scale = max(1, min(frame.width / 300, frame.height / 200))
    return {name: Size(*(round(x * scale, 1) for x in size)) for name, size in NEEDS.panels.items()}


def _random_kinds(length: int, greens: int, reds: int, rng: Random) -> list[str]:
    spare = length - 2 - greens - reds
    if spare < 1:
        raise UnmetError(
            f"Start, the finish, {greens} green, {reds} red and a yellow for the last stretch "
            f"need a length of {greens + reds + 3}, not {length}. Ask for more, or fewer of those."
        )
    last = length - 2 - min(spare, rng.choice(_LAST_STRETCH))
    # Each colour is spread evenly through the order, so that no stretch is all help or all harm.
    order = sorted(
        ((rank + rng.random()) / count, kind)
        for kind, count in (("green", greens - 1), ("red", reds))
        for rank in range(count)
    )
    kinds = ["start", *["yellow"] * (length - 2), "finish"]
    places = _spread(len(order) + 1, last, rng)
    for place, kind in zip(places, [*(kind for _, kind in order), "green"], strict=True):
        kinds[place] = kind
    return kinds


def _spread(count: int, last: int, rng: Random) -> list[int]:
    """That many different places from 1 to `last`, unevenly but never bunched, ending on it."""
    gaps = [rng.uniform(0.5, 1.5) for _ in range(count)]
    return [
        rank + round((last - count) * float_sum(gaps[:rank]) / float_sum(gaps))
        for rank in range(1, count + 1)
    ]


def random_keys(
    kinds: list[str], number: int, rng: Random, spinner: Sequence[int] = SPINNER
) -> dict[str, object]:
    kind, left = kinds[number], len(kinds) - 1 - number
    if kind == "green":
        # Prefer an advance that ends on a yellow space, and so not on a red or the finish.
        steps = range(2, min(5, left) + 1)
        plain = [step for step in steps if kinds[number + step] == "yellow"]
        return {"advance": rng.choice(plain or [1])}
    if kind == "red":
        spins = [spin for spin in spinner if spin <= left]
        return {"release": sorted(rng.sample(spins, min(_RELEASES, len(spins))))}
    return {}
