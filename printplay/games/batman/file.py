"""Batman's keys in a layout file."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import Annotated

import msgspec

from printplay.board.layout_file import board_of
from printplay.board.model import Board, SpaceId
from printplay.board.placement_keys import (
    SPINNER,
    Length,
    Placed,
    Position,
    Spinner,
    placed_text,
    read_kind,
    read_surface,
    require_few,
    require_length,
    require_own_keys,
    require_tie_break,
    space_list,
    spelt,
    table_list,
)
from printplay.core.messages import quoted, unknown
from printplay.core.tomlfile import TomlFile
from printplay.draw.spots import CIRCLE, SQUARE, Spot
from printplay.games.batman.board import KINDS, NEEDS, PLACES, BatmanBoard, Space, river_space

_Name = int | str
_Pair = tuple[int, int]
_OWNERS = {"to": ("go-to", '"forest"')}
_PER_LINE = 20
_MOST_STEPS, _MOST_PAIRS = 4_000, 100


class _Space(msgspec.Struct):
    id: Annotated[int, msgspec.Meta(ge=1, le=9999)]
    at: Position
    kind: str = "street"
    to: _Name | None = None
    jetty: int | None = None


class _Place(msgspec.Struct):
    id: str
    at: Position
    size: Length
    jetty: int | None = None


class _RiverSpace(msgspec.Struct):
    at: Position


class _Layout(Placed, kw_only=True):
    water: Length
    bridge: _Pair
    tunnel: _Pair
    ring: list[int]
    streets: list[list[_Name]]
    places: list[_Place]
    river: list[_RiverSpace]
    spaces: list[_Space]
    crossings: tuple[_Pair, ...] = ()
    shortcuts: tuple[_Pair, ...] = ()
    spinner: Spinner = SPINNER


def read_board(source: TomlFile) -> Board:
    layout = source.convert(_Layout)
    require_length(source, "spaces", layout.spaces, 4)
    require_length(source, "river", layout.river, 2)
    require_few(source, "spaces", len(layout.spaces) + len(layout.river) + len(layout.places))
    steps = sum(len(street) - 1 for street in layout.streets)
    require_few(source, "streets", steps, "steps", _MOST_STEPS)
    for key in ("crossings", "shortcuts"):
        require_few(source, key, len(getattr(layout, key)), key, _MOST_PAIRS)
    require_tie_break(source, layout.spinner)
    for number, (upper, lower) in enumerate(pairwise(layout.river), 1):
        if lower.at[1] <= upper.at[1]:
            message = "is no lower than the one before. List the river from top to bottom."
            raise source.error(f"river[{number}]", message)
    spaces = _read_spaces(source, layout)
    for key, run in (("bridge", layout.bridge), ("tunnel", layout.tunnel), ("ring", layout.ring)):
        _require_spaces(source, key, run, spaces)
    for key in ("streets", "crossings", "shortcuts"):
        for index, run in enumerate(getattr(layout, key)):
            _require_spaces(source, f"{key}[{index}]", run, spaces)
    city = BatmanBoard(
        spaces,
        layout.streets,
        layout.ring,
        [Spot(entry.at, layout.water, CIRCLE) for entry in layout.river],
        layout.bridge,
        layout.tunnel,
        read_surface(source, layout, NEEDS),
        layout.crossings,
        layout.shortcuts,
        layout.spinner,
    )
    return board_of(source, layout, city.graph())


def _read_spaces(source: TomlFile, layout: _Layout) -> dict[SpaceId, Space]:
    keyed: dict[str, _Space | _Place] = {f"spaces[{n}]": s for n, s in enumerate(layout.spaces)}
    keyed |= {f"places[{n}]": place for n, place in enumerate(layout.places)}
    names = {entry.id for entry in keyed.values()}
    spaces: dict[SpaceId, Space] = {}
    for key, entry in keyed.items():
        if entry.id in spaces:
            raise source.error(f"{key}.id", f"is {quoted(entry.id)} again. Give each only once.")
        if entry.jetty is not None and not 1 <= entry.jetty <= len(layout.river):
            fix = f"Give a river space's number, from 1 to {len(layout.river)}"
            raise source.error(f"{key}.jetty", f"is {entry.jetty}. {fix}.")
        if isinstance(entry, _Space):
            kind = read_kind(source, key, entry.kind, KINDS)
            require_own_keys(source, key, entry, kind, _OWNERS)
            if entry.to is not None and entry.to not in names:
                raise source.error(f"{key}.to", _no_such(entry.to, names))
            spaces[entry.id] = Space(
                kind, Spot(entry.at, layout.space, CIRCLE), entry.to, entry.jetty
            )
        elif entry.id in PLACES:
            spot = Spot(entry.at, entry.size, SQUARE)
            spaces[entry.id] = Space(PLACES[entry.id], spot, jetty=entry.jetty)
        else:
            raise source.error(f"{key}.id", unknown("place", entry.id, PLACES))
    return spaces


def _require_spaces(
    source: TomlFile, key: str, run: Sequence[_Name], spaces: Collection[SpaceId]
) -> None:
    near = spelt(run[:2])[:-1]
    for name in run:
        if name not in spaces:
            raise source.error(key, _no_such(name, spaces), near)
    if len(run) < 2 or any(a == b for a, b in pairwise(run)):
        raise source.error(key, "must lead from one space to another. List two or more.", near)


def _no_such(name: _Name, spaces: Iterable[SpaceId]) -> str:
    if isinstance(name, str) and not name.isdigit():
        return unknown("place", name, (space for space in spaces if isinstance(space, str)))
    return f"there is no space {quoted(name)}. Give an id from the list of spaces, without quotes."


def city_text(city: BatmanBoard) -> str:
    streets, places = [], []
    for name, (kind, spot, to, jetty) in city.spaces.items():
        if name in PLACES:
            places.append({"id": name, "at": spot.centre, "size": spot.size, "jetty": jetty})
        else:
            special = None if kind == "street" else kind
            streets.append(
                {"id": name, "at": spot.centre, "kind": special, "to": to, "jetty": jetty}
            )
    ring = (spelt(city.ring[n : n + _PER_LINE])[1:-1] for n in range(0, len(city.ring), _PER_LINE))
    river = {river_space(n): {"at": spot.centre} for n, spot in enumerate(city.river, 1)}
    lines = [
        f"water = {spelt(city.river[0].size)}  # the width of the river",
        *(
            f"{key} = {spelt(getattr(city, key))}"
            for key in ("spinner", "bridge", "tunnel", "crossings", "shortcuts")
        ),
        "ring = [",
        *(f"  {numbers}," for numbers in ring),
        "]",
        *table_list("streets", city.streets),
        *table_list("places", places),
        *space_list("river", river),
        *table_list("spaces", streets),
    ]
    return placed_text(city.surface, lines)
