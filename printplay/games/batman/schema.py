"""What a Batman graph holds. Every edge but a Go To has a partner that leads back."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Annotated

import msgspec

from printplay.board.limits import (
    SchemaError,
    Spinner,
    converted,
    require_at_most,
    require_length,
    require_tie_break,
)
from printplay.board.model import Graph, SpaceId, edges_of_kind
from printplay.board.schema import Attributes, BoardSchema, Kind
from printplay.board.surface import Surface, space_node
from printplay.board.toml_text import toml_value
from printplay.core.messages import quoted, unknown
from printplay.draw.geometry import Point
from printplay.draw.spots import CIRCLE, SQUARE, Spot
from printplay.games.batman.board import (
    AIRFIELDS,
    KINDS,
    NEEDS,
    PLACES,
    BatmanBoard,
    Pair,
    pairs_of_kind,
    river_space,
)
from printplay.themes.theme import default_theme

StreetNumber = Annotated[int, msgspec.Meta(ge=1, le=9999)]
StreetPair = tuple[int, int]
FEWEST_STREET_SPACES, FEWEST_RIVER_SPACES = 4, 2
_MOST_STEPS, _MOST_PAIRS = 4_000, 100


def board_graph(
    surface: Surface,
    land: Mapping[SpaceId, Attributes],
    river: Sequence[Spot],
    edges: Mapping[str, Iterable[Pair]],
    **attributes: object,
) -> Graph:
    """A graph for the schema to complete. `edges` lists the pairs of each kind, one way round."""
    water = [(river_space(n), space_node("river", spot)) for n, spot in enumerate(river, 1)]
    graph = surface.new_graph([*land.items(), *water], **attributes)
    for kind, pairs in edges.items():
        graph.add_edges_from(pairs, kind=kind)
    return graph


def require_within_limits(steps: int, crossings: int, shortcuts: int) -> None:
    require_at_most("streets", steps, "steps", _MOST_STEPS)
    require_at_most("crossings", crossings, "crossings", _MOST_PAIRS)
    require_at_most("shortcuts", shortcuts, "shortcuts", _MOST_PAIRS)


def require_downstream(river: Iterable[Point]) -> None:
    for number, (upper, lower) in enumerate(pairwise(river), 1):
        if lower[1] <= upper[1]:
            message = "is no lower than the one before. List the river from top to bottom."
            raise SchemaError(f"river[{number}]", message)


def require_route(key: str, route: Sequence[SpaceId], land: Collection[SpaceId]) -> None:
    near = toml_value(route[:2])[:-1]
    for space in route:
        require_on_land(key, space, land, near)
    if len(route) < 2 or any(a == b for a, b in pairwise(route)):
        raise SchemaError(key, "must lead from one space to another. List two or more.", near)


def require_on_land(key: str, space: SpaceId, land: Collection[SpaceId], near: str = "") -> None:
    if space in land:
        return
    if isinstance(space, str) and not space.isdigit():
        raise SchemaError(
            key, unknown("place", space, (s for s in land if isinstance(s, str))), near
        )
    fix = "Give an id from the list of spaces, without quotes."
    raise SchemaError(key, f"there is no space {quoted(space)}. {fix}", near)


def _validate(graph: Graph) -> None:
    board = BatmanBoard(graph)
    land, river = board.spaces, board.of_kind("river")
    numbers = converted(
        "spaces", [space for space in land if space not in PLACES], list[StreetNumber]
    )
    require_length("spaces", numbers, FEWEST_STREET_SPACES)
    require_length("river", river, FEWEST_RIVER_SPACES)
    streets = pairs_of_kind(graph, "street")
    require_within_limits(len(streets), len(board.crossings), len(board.shortcuts))
    require_tie_break(board.spinner)
    require_downstream(spot.centre for spot in board.river)
    spans = converted("shortcuts", [board.bridge, board.tunnel, *board.shortcuts], list[StreetPair])
    for route in (board.ring, *streets, *spans, *board.crossings):
        require_route("streets", route, land)
    for space, (kind, _, to, _) in land.items():
        if kind not in ([PLACES[str(space)]] if space in PLACES else KINDS):
            raise SchemaError("spaces", f"space {space} cannot be {kind}.")
        if kind == "go-to":
            require_on_land("spaces", to or "", land)
    is_numbered = river == [river_space(n + 1) for n in range(len(river))]
    if not is_numbered or len({spot.size for spot in board.river}) > 1:
        raise SchemaError("river", "must be spaces of one size, numbered from the top.")


def _banks_and_names(graph: Graph) -> Iterator[tuple[SpaceId, Attributes]]:
    board, names = BatmanBoard(graph), default_theme("batman").spaces
    for space in board.spaces:
        named = {"name": names[str(space)].name} if space in PLACES else {}
        yield space, {"bank": board.bank(space), **named}


def _both_ways(pairs: Iterable[Pair]) -> list[Pair]:
    return sorted({step for a, b in pairs for step in ((a, b), (b, a))}, key=str)


def _two_way(kind: str, most: int | None = None) -> Callable[[Graph], list[Pair]]:
    return lambda graph: _both_ways(pairs_of_kind(graph, kind)[:most])


def _boat_trips(graph: Graph) -> list[Pair]:
    board = BatmanBoard(graph)
    jetties = [(space, river_space(s.jetty)) for space, s in board.spaces.items() if s.jetty]
    return _both_ways([*pairwise(board.of_kind("river")), *jetties])


def _go_tos(graph: Graph) -> list[Pair]:
    targets = dict(edges_of_kind(graph, "go-to"))
    return [(a, b) for a, b in targets.items() if graph.nodes[a]["kind"] == "go-to"]


SCHEMA = BoardSchema(
    kinds={
        "street": Kind("o", [CIRCLE], editable=True),
        "bat-symbol": Kind("b", [CIRCLE], editable=True),
        "pow": Kind("!", [CIRCLE], editable=True),
        "go-to": Kind(">", [CIRCLE]),
        "river": Kind("~", [CIRCLE], sized=True),
        "batcave": Kind("B", [SQUARE], sized=True),
        "start": Kind("S", [SQUARE], sized=True),
        "hideout": Kind("H", [SQUARE], sized=True),
        "place": Kind("P", [SQUARE], sized=True),
    },
    edges={
        "street": _two_way("street"),
        "bridge": _two_way("bridge", most=1),
        "tunnel": _two_way("tunnel", most=1),
        "shortcut": _two_way("shortcut"),
        "boat": _boat_trips,
        "copter": lambda graph: _both_ways([AIRFIELDS] if set(AIRFIELDS) <= set(graph) else []),
        "go-to": _go_tos,
    },
    attributes={"spinner": Spinner, "ring": list[int], "crossings": list[StreetPair]},
    implied=_banks_and_names,
    validate=_validate,
    needs=NEEDS,
)
