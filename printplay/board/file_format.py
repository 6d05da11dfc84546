"""The parts from which a game declares its layout file: a surface, and lists of spaces."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

import msgspec

from printplay.board.layout_file import Header
from printplay.board.limits import (
    Length,
    Position,
    Rectangle,
    SchemaError,
    Side,
    require_known,
    require_length,
)
from printplay.board.model import Graph, SpaceId
from printplay.board.schema import Attributes, BoardSchema, Key, own_keys
from printplay.board.surface import Surface, SurfaceNeeds, space_node
from printplay.board.toml_text import labelled_list, toml_keys, toml_value
from printplay.core.messages import unknown
from printplay.core.tomlfile import TomlFile
from printplay.draw.geometry import Box, Size
from printplay.draw.spots import RIBBON, Spot


class FileFormat(Protocol):
    """A game's own keys in a layout file. A module with these three names is one."""

    @property
    def Keys(self) -> type[msgspec.Struct]:
        """The schema of the file's top level."""

    def read(self, source: TomlFile) -> Graph:
        """What the file states; the schema adds what follows from it. May raise a SchemaError."""

    def write(self, graph: Graph) -> str:
        """The lines that follow the header."""


class SurfaceKeys(Header, kw_only=True):
    board: tuple[Side, Side]
    space: Length
    panels: dict[str, object]


def read_surface(layout: SurfaceKeys, needs: SurfaceNeeds) -> Surface:
    for name in layout.panels:
        require_known(f"panels.{name}", "panel", name, needs.panels)
    for name in needs.panels:
        if name not in layout.panels:
            raise SchemaError("panels", f"has no {name}. Add: {name} = [left, top, width, height]")
    return Surface(Size(*layout.board), layout.space, read_panels("panels", layout.panels))


def read_panels(key: str, table: Mapping[str, object]) -> dict[str, Box]:
    panels = {}
    for name, numbers in table.items():
        try:
            panels[name] = Box(*msgspec.convert(numbers, Rectangle))
        except msgspec.ValidationError:
            message = "must be four numbers in mm: [left, top, width, height]."
            raise SchemaError(f"{key}.{name}", message) from None
    return panels


def with_surface_keys(graph: Graph, lines: Iterable[str]) -> str:
    """A game's own lines, with the board's size above them and its panels below."""
    board, space, panels = (graph.graph[key] for key in ("board", "space", "panels"))
    head = [
        f"board = {toml_value(board)}  # all lengths are in mm, from the top left corner",
        f"space = {toml_value(space)}  # the width of the track",
    ]
    foot = ["", "[panels]  # left, top, width, height", *toml_keys(panels)]
    return "\n".join([*head, *lines, *foot]) + "\n"


def read_kind(key: str, text: str, kinds: Sequence[str]) -> str:
    if (kind := text.strip().lower()) not in kinds:
        raise SchemaError(f"{key}.kind", unknown("kind", text, kinds))
    return kind


class SpaceList:
    """Spaces written as { kind = "green", at = [x, y], ... }, with the keys that a schema declares.

    `entry` is the type of one of them. `kinds` narrows the kinds that the list may hold.
    """

    def __init__(self, schema: BoardSchema, kinds: Sequence[str] = ()) -> None:
        self._schema, self._kinds = schema, kinds or tuple(schema.kinds)
        self._sized = [kind for kind in self._kinds if schema.kinds[kind].sized]
        optional: dict[str, Any] = {"size": Length} if self._sized else {}
        optional |= {name: key.type for name, key in schema.keys.items()}
        fields = [(name, wanted | None, None) for name, wanted in optional.items()]
        self.entry: Any = msgspec.defstruct("Entry", [("kind", str), ("at", Position), *fields])

    def read(self, key: str, entries: Sequence[Any], width: float, fewest: int) -> list[Attributes]:
        """Each entry's node attributes, on a track of that width."""
        require_length(key, entries, fewest)
        return [self._node(f"{key}[{n}]", entry, width) for n, entry in enumerate(entries)]

    def _node(self, where: str, entry: Any, width: float) -> Attributes:
        kind, given = read_kind(where, entry.kind, self._kinds), msgspec.structs.asdict(entry)
        values = own_keys(where, kind, given, self._schema.keys)
        size, shapes = given.get("size"), self._schema.kinds[kind].shapes
        if size and kind not in self._sized:
            own_keys(where, kind, given, {"size": Key(self._sized[0], Length)})  # raises the error
        return space_node(kind, Spot(entry.at, size or width, shapes[-1 if size else 0]), **values)

    def write(self, key: str, graph: Graph, spaces: Iterable[SpaceId]) -> list[str]:
        return labelled_list(key, {space: self._entry(graph.nodes[space]) for space in spaces})

    def _entry(self, node: Attributes) -> Attributes:
        kind, keys = node["kind"], self._schema.keys
        size = None if node["shape"] == RIBBON else node["size"]
        values = {name: node.get(name) for name in keys if keys[name].kind == kind}
        return {"kind": kind, "at": (node["x"], node["y"]), "size": size, **values}


class TrackFormat:
    """The whole file of a game whose board is one track, listed under `key` and numbered from 0.

    The schema's graph attributes are keys of the file, with these defaults.
    """

    def __init__(self, schema: BoardSchema, key: str, **defaults: object) -> None:
        self._schema, self._key, self._spaces = schema, key, SpaceList(schema)
        track = key, list[self._spaces.entry]  # type: ignore[name-defined]
        others = [(name, wanted, defaults[name]) for name, wanted in schema.attributes.items()]
        self.Keys = msgspec.defstruct("Keys", [track, *others], bases=(SurfaceKeys,), kw_only=True)

    def read(self, source: TomlFile) -> Graph:
        schema, key = self._schema, self._key
        layout: Any = source.convert(self.Keys)
        nodes = self._spaces.read(key, getattr(layout, key), layout.space, schema.fewest_spaces)
        attributes = {name: as_json(getattr(layout, name)) for name in schema.attributes}
        graph = read_surface(layout, schema.needs).new_graph(enumerate(nodes), **attributes)
        schema.validate(graph)
        return graph

    def write(self, graph: Graph) -> str:
        lines = toml_keys({name: graph.graph[name] for name in self._schema.attributes})
        return with_surface_keys(graph, lines + self._spaces.write(self._key, graph, sorted(graph)))


def as_json(value: object) -> Any:
    """The value in plain lists and dictionaries, which is how a graph holds it."""
    return msgspec.json.decode(msgspec.json.encode(value))
