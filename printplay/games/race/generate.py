"""Random races."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from printplay.board.limits import MAX_SPACES
from printplay.board.model import Graph
from printplay.core.errors import UnmetError
from printplay.core.options import Choice, IntRange, Level, Option
from printplay.draw.geometry import Size
from printplay.games.pacing import Pacing, Settings
from printplay.games.race.board import (
    AGAIN,
    CARD,
    DECKS,
    EFFECTS,
    FINISHES,
    GRID,
    LADDER,
    LOSE,
    MOST_JUMPS,
    MOST_SIDES,
    QUESTION_DECK,
    SLIDE,
    RaceBoard,
)
from printplay.games.race.checks import problems
from printplay.games.race.placement import lay_out
from printplay.games.race.random_jumps import random_jumps
from printplay.games.race.schema import SCHEMA, place, race_graph
from printplay.games.race.spacing import (
    MOST_TOGETHER,
    jumps_lacking,
    longest_gap,
    spread_apart,
    would_bunch,
)
from printplay.layout.routes import ROUTE_STYLES

FEWEST = 10
MOST_AUTOMATIC = 200  # the most spaces when a search or a word list chooses the number

_JUMPS, _MANY = IntRange(0, MOST_JUMPS // 2), IntRange(0, MAX_SPACES // 4)
OPTIONS = (
    Option(
        "spaces",
        IntRange(FEWEST, MAX_SPACES),
        None,
        "numbered spaces; otherwise 48, or 24 on one sheet",
    ),
    Option("track", Choice((GRID, *ROUTE_STYLES)), None, "the shape of the track"),
    Option("ladders", _JUMPS, None, "jumps forward; otherwise one space in 13"),
    Option("slides", _JUMPS, None, "jumps back; otherwise one space in 13"),
    Option(LOSE, _MANY, None, "such spaces; otherwise one in 20"),
    Option(AGAIN, _MANY, None, "such spaces; otherwise one in 20"),
    Option(CARD, _MANY, None, "such spaces; otherwise none, or one in 4 with questions"),
    Option(
        "deck",
        Choice(DECKS),
        "chance",
        "what the cards are",
        value_names=(("chance", "Chance cards"),),
    ),
    Option("die", IntRange(2, MOST_SIDES), 6, "its sides; any but 6 is a spinner"),
    Option(
        "finish",
        Choice(FINISHES),
        "reach",
        "what a roll past the finish does",
        value_names=(("reach", "Wins"), ("exact", "Does not move"), ("bounce", "Bounces back")),
    ),
    Option("space-width", IntRange(20, 60), 20, "the least, in mm"),
    Option("blank", Level(1), "no", "a board to write on"),
    Option("one-sheet", Level(1), "no", "board, rules, pawns and spinner on one page"),
)

_ONE_IN = {"ladders": 13, "slides": 13, LOSE: 20, AGAIN: 20}
_TRIES = 30
_WINDING_UP_TO = 80  # spaces; a longer track is a grid unless asked otherwise


def _extra_presets(options: Mapping[str, Any]) -> tuple[Settings, Settings]:
    def mix(ladders: float, slides: float) -> dict[str, int]:
        spaces = spaces_of(options)
        return {"ladders": round(ladders * spaces), "slides": round(slides * spaces)}

    return (mix(0.15, 0), mix(0.1, 0.03)), (mix(0.05, 0.1), mix(0.02, 0.13), mix(0, 0.17))


PACING = Pacing(
    seconds_per_turn=15,
    presets=[{"spaces": spaces} for spaces in range(FEWEST, MOST_AUTOMATIC + 1, 2)],
    extra_presets=_extra_presets,
    max_boards=30,
    max_turns=2_000_000,
)


def spaces_of(options: Mapping[str, Any]) -> int:
    return options["spaces"] or (24 if options["one-sheet"] else 48)


def special_counts(options: Mapping[str, Any], spaces: int) -> dict[str, int]:
    usual = {name: 0 if options["blank"] else round(spaces / n) for name, n in _ONE_IN.items()}
    usual[CARD] = spaces // 4 if options["deck"] == QUESTION_DECK else 0
    return {name: usual[name] if options[name] is None else options[name] for name in usual}


def random_board(
    seed: int, options: Mapping[str, Any], size: Size | None, faces: Sequence[int] | None = None
) -> Graph:
    """`faces` are those of a die that the option cannot describe."""
    spaces, rng = spaces_of(options), Random(f"race {seed}")
    counts = special_counts(options, spaces)
    if (special := sum(counts.values())) > spaces - 2:
        raise UnmetError(
            f"{special} special spaces need a track of {special + 2}, not {spaces}. "
            "Ask for more spaces, or fewer of those."
        )
    shape = rng.choice([GRID, *ROUTE_STYLES, *ROUTE_STYLES]) if spaces <= _WINDING_UP_TO else GRID
    bare = race_graph(
        spaces,
        die=list(faces or range(1, options["die"] + 1)),
        finish=options["finish"],
        deck=options["deck"],
        title="",
        questions=[],
        track=options["track"] or shape,
        blank=bool(options["blank"]),
        one_sheet=bool(options["one-sheet"]),
    )
    try:
        place(bare, *lay_out(RaceBoard(bare), size, options["space-width"], seed))
    except UnmetError:
        if options["track"]:
            raise
        bare.graph["track"] = GRID  # which packs the tightest
        place(bare, *lay_out(RaceBoard(bare), size, options["space-width"]))
    winnable: list[RaceBoard] = []
    for _ in range(_TRIES):
        wanted = _interleaved({LADDER: counts["ladders"], SLIDE: counts["slides"]}, rng)
        graph, jumps = bare.copy(), random_jumps(RaceBoard(bare), wanted, rng)
        graph.add_edges_from(jumps.items(), kind="jump")
        for number, kind in _random_effects(spaces, jumps, counts, rng):
            graph.nodes[number]["kind"] = kind
        board = RaceBoard(SCHEMA.complete(graph))
        if len(jumps) == len(wanted) and not problems(board):
            winnable.append(board)
            if not _unevenness(board):
                break
    if winnable:
        return min(winnable, key=_unevenness).graph
    raise UnmetError(
        f"found no way to place {counts['ladders']} ladders and {counts['slides']} slides so that "
        "the race can be won. Ask for fewer, for more spaces, or for a larger die."
    )


def _interleaved(counts: Mapping[str, int], rng: Random) -> list[tuple[float, str]]:
    """(position from 0 to 1, kind) pairs, with each kind spread evenly along the track."""
    return sorted(
        ((rank + rng.uniform(0.15, 0.85)) / count, kind)
        for kind, count in counts.items()
        for rank in range(count)
    )


def _random_effects(
    spaces: int, jumps: Mapping[int, int], counts: Mapping[str, int], rng: Random
) -> Iterator[tuple[int, str]]:
    kinds = [kind for _, kind in _interleaved({kind: counts[kind] for kind in EFFECTS}, rng)]
    free = [number for number in range(1, spaces) if number not in jumps]
    heads = set(jumps.values())
    calm = [number for number in free if number not in heads and number > 1]
    return zip(spread_apart([calm, free], len(kinds), jumps, rng), kinds, strict=True)


def _unevenness(board: RaceBoard) -> int:
    """A penalty for long gaps between jumps, and for bunching that could have been avoided."""
    spaces, special = board.spaces, {*board.jumps, *board.effects}
    gap = longest_gap(spaces, len(board.jumps))
    lacking = jumps_lacking(board.jumps, spaces, gap) * (len(board.jumps) > 1)
    has_room = len(special) <= spaces - 1 - (spaces - 1) // (MOST_TOGETHER + 1)
    return lacking + has_room * sum(would_bunch(number, special) for number in special)
