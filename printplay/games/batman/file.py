"""Batman's keys in a layout file."""

from itertools import pairwise

import msgspec

from printplay.board.file_format import (
    SurfaceKeys,
    as_json,
    read_kind,
    read_surface,
    with_surface_keys,
)
from printplay.board.limits import (
    SPINNER,
    Length,
    Position,
    SchemaError,
    Spinner,
    require_at_most,
    require_known,
    require_length,
    require_tie_break,
)
from printplay.board.model import Graph, SpaceId
from printplay.board.schema import Attributes, Key, own_keys
from printplay.board.surface import space_node
from printplay.board.toml_text import labelled_list, toml_keys, toml_list, toml_value
from printplay.core.messages import quoted
from printplay.core.tomlfile import TomlFile
from printplay.draw.spots import CIRCLE, SQUARE, Spot
from printplay.games.batman import schema
from printplay.games.batman.board import KINDS, NEEDS, PLACES, BatmanBoard, Pair, river_space
from printplay.games.batman.schema import StreetNumber, StreetPair

_GO_TO = {"to": Key("go-to", SpaceId, '"forest"')}
_PER_LINE = 20


class _Space(msgspec.Struct):
    id: StreetNumber
    at: Position
    kind: str = "street"
    to: SpaceId | None = None
    jetty: int | None = None


class _Place(msgspec.Struct):
    id: str
    at: Position
    size: Length
    jetty: int | None = None


class _RiverSpace(msgspec.Struct):
    at: Position


class Keys(SurfaceKeys, kw_only=True):
    water: Length
    bridge: StreetPair
    tunnel: StreetPair
    ring: list[int]
    streets: list[list[SpaceId]]
    places: list[_Place]
    river: list[_RiverSpace]
    spaces: list[_Space]
    crossings: tuple[StreetPair, ...] = ()
    shortcuts: tuple[StreetPair, ...] = ()
    spinner: Spinner = SPINNER


def read(source: TomlFile) -> Graph:
    layout = source.convert(Keys)
    require_length("spaces", layout.spaces, schema.FEWEST_STREET_SPACES)
    require_length("river", layout.river, schema.FEWEST_RIVER_SPACES)
    require_at_most("spaces", len(layout.spaces) + len(layout.river) + len(layout.places))
    steps = [step for street in layout.streets for step in pairwise(street)]
    schema.require_within_limits(len(steps), len(layout.crossings), len(layout.shortcuts))
    require_tie_break(layout.spinner)
    schema.require_downstream(entry.at for entry in layout.river)
    land = _read_land(layout)
    for key in ("bridge", "tunnel", "ring"):
        schema.require_route(key, getattr(layout, key), land)
    for key in ("streets", "crossings", "shortcuts"):
        for index, route in enumerate(getattr(layout, key)):
            schema.require_route(f"{key}[{index}]", route, land)
    entries: list[_Space | _Place] = [*layout.spaces, *layout.places]
    edges: dict[str, list[Pair]] = {
        "street": steps,
        "bridge": [layout.bridge],
        "tunnel": [layout.tunnel],
        "shortcut": list(layout.shortcuts),
        "boat": [(entry.id, river_space(entry.jetty)) for entry in entries if entry.jetty],
        "go-to": [(entry.id, entry.to) for entry in layout.spaces if entry.to is not None],
    }
    river = [Spot(entry.at, layout.water, CIRCLE) for entry in layout.river]
    attributes = {key: as_json(getattr(layout, key)) for key in schema.SCHEMA.attributes}
    return schema.board_graph(read_surface(layout, NEEDS), land, river, edges, **attributes)


def _read_land(layout: Keys) -> dict[SpaceId, Attributes]:
    keyed: dict[str, _Space | _Place] = {f"spaces[{n}]": s for n, s in enumerate(layout.spaces)}
    keyed |= {f"places[{n}]": place for n, place in enumerate(layout.places)}
    ids = dict.fromkeys(entry.id for entry in keyed.values())
    land: dict[SpaceId, Attributes] = {}
    for key, entry in keyed.items():
        if entry.id in land:
            raise SchemaError(f"{key}.id", f"is {quoted(entry.id)} again. Give each only once.")
        if entry.jetty is not None and not 1 <= entry.jetty <= len(layout.river):
            fix = f"Give a river space's number, from 1 to {len(layout.river)}"
            raise SchemaError(f"{key}.jetty", f"is {entry.jetty}. {fix}.")
        if isinstance(entry, _Space):
            kind = read_kind(key, entry.kind, KINDS)
            for target in own_keys(key, kind, {"to": entry.to}, _GO_TO).values():
                schema.require_on_land(f"{key}.to", target, ids)
            land[entry.id] = space_node(kind, Spot(entry.at, layout.space, CIRCLE))
        else:
            require_known(f"{key}.id", "place", entry.id, PLACES)
            land[entry.id] = space_node(PLACES[entry.id], Spot(entry.at, entry.size, SQUARE))
    return land


def write(graph: Graph) -> str:
    board = BatmanBoard(graph)
    streets, places = [], []
    for name, (kind, spot, to, jetty) in board.spaces.items():
        if name in PLACES:
            places.append({"id": name, "at": spot.centre, "size": spot.size, "jetty": jetty})
        else:
            special = None if kind == "street" else kind
            streets.append(
                {"id": name, "at": spot.centre, "kind": special, "to": to, "jetty": jetty}
            )
    rows = (board.ring[n : n + _PER_LINE] for n in range(0, len(board.ring), _PER_LINE))
    river = {river_space(n): {"at": spot.centre} for n, spot in enumerate(board.river, 1)}
    short_lists = "spinner", "bridge", "tunnel", "crossings", "shortcuts"
    lines = [
        f"water = {toml_value(board.river[0].size)}  # the width of the river",
        *toml_keys({key: getattr(board, key) for key in short_lists}),
        "ring = [",
        *(f"  {toml_value(row)[1:-1]}," for row in rows),
        "]",
        *toml_list("streets", board.streets),
        *toml_list("places", places),
        *labelled_list("river", river),
        *toml_list("spaces", streets),
    ]
    return with_surface_keys(graph, lines)
