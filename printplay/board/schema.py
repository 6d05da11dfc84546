"""A game's declaration of what its graphs hold, and the validation of a graph against it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import msgspec

from printplay.board import limits
from printplay.board.limits import SchemaError, converted, require_known
from printplay.board.model import Graph, SpaceId, moves_of
from printplay.board.surface import SurfaceNeeds
from printplay.core.errors import InputError
from printplay.core.paper import LONGEST_SIDE
from printplay.draw.spots import RIBBON

Attributes = dict[str, Any]
Edge = tuple[SpaceId, SpaceId] | tuple[SpaceId, SpaceId, Attributes]


class Kind(NamedTuple):
    """A kind of space."""

    letter: str  # stands for it in a text sketch
    shapes: Sequence[str] = (RIBBON,)  # the first is the default
    sized: bool = False  # may have a size other than the track's width
    editable: bool = False  # the studio may change one editable kind into another


class Key(NamedTuple):
    """A node attribute that only one kind of space has."""

    kind: str
    type: Any
    example: str = ""  # for errors. With one, a space must have at least one of its kind's keys
    usual: Any = None  # what a space gets when the studio changes it to this kind
    choices: Sequence[str] = ()
    normalise: Callable[[Any], Any] = lambda value: value  # returns None to drop the key


def own_keys(
    where: str, kind: str, given: Mapping[str, Any], keys: Mapping[str, Key]
) -> Attributes:
    """The validated and normalised values of a space's keys. `where` is its key in a file."""
    values: Attributes = {}
    for name, key in keys.items():
        if (value := given.get(name)) is None:
            continue
        if key.kind != kind:
            message = f"is only for a {key.kind} space, and this one is {kind}. Remove it."
            raise SchemaError(f"{where}.{name}", message)
        if key.choices:
            require_known(f"{where}.{name}", name, value, key.choices)
        if (value := key.normalise(converted(f"{where}.{name}", value, key.type))) is not None:
            values[name] = value
    for name, key in keys.items():
        if key.kind == kind and key.example and not values:
            raise SchemaError(
                where, f"is {kind}, so it needs a key such as: {name} = {key.example}"
            )
    return values


def along_track(graph: Graph) -> Iterable[Edge]:
    """An edge from each space to the next, on a track that is numbered from 0."""
    return pairwise(range(len(graph)))


@dataclass(frozen=True)
class BoardSchema:
    """What a valid graph of one game holds. A valid graph can be saved, but may fail its check.

    `edges` has a function for each kind of edge, which lists those that the graph should have.
    `implied` lists the node attributes that follow from the rest of the graph.
    `attributes` are the types of the values in `graph.graph`, apart from the surface's.
    `validate` raises a SchemaError if the graph breaks a rule that these cannot express.
    """

    kinds: Mapping[str, Kind]
    edges: Mapping[str, Callable[[Graph], Iterable[Edge]]]
    keys: Mapping[str, Key] = field(default_factory=dict)
    attributes: Mapping[str, Any] = field(default_factory=dict)
    implied: Callable[[Graph], Iterable[tuple[SpaceId, Attributes]]] = lambda graph: ()
    validate: Callable[[Graph], None] = lambda graph: None
    needs: SurfaceNeeds = field(default_factory=SurfaceNeeds)
    fewest_spaces: int = 3
    uncounted_spaces: int = 0  # nodes that do not count towards the limit on spaces
    has_surface: bool = True  # loose tiles have none
    ignores_stray_keys: bool = False  # those left on a space whose kind a program changed

    def complete(self, graph: Graph) -> Graph:
        """Bring a new or changed graph's implied attributes and its edges up to date, in place."""
        for space, attributes in list(self.implied(graph)):
            graph.nodes[space].update(attributes)
        edges = [(edge, kind) for kind, listed in self.edges.items() for edge in listed(graph)]
        graph.clear_edges()
        for edge, kind in edges:
            graph.add_edge(edge[0], edge[1], kind=kind, **(edge[2] if len(edge) == 3 else {}))
        return graph

    def is_valid(self, graph: Graph) -> bool:
        try:
            self.require_valid(graph)
        except InputError:
            return False
        return True

    def require_valid(self, graph: Graph) -> None:
        try:
            is_consistent = self._is_consistent(graph)
        except (AttributeError, LookupError, TypeError, ValueError, msgspec.ValidationError):
            is_consistent = False  # a program can store anything
        if not is_consistent:
            raise SchemaError("", "that change cannot be made there. Choose another space.")

    def _is_consistent(self, graph: Graph) -> bool:
        if not self.fewest_spaces <= len(graph) <= limits.MAX_SPACES + self.uncounted_spaces:
            return False
        for name, wanted in self.attributes.items():
            converted(name, graph.graph[name], wanted)
        if self.has_surface and not self._is_on_a_surface(graph):
            return False
        if not all(self._is_valid_space(node) for _, node in graph.nodes(data=True)):
            return False
        self.validate(graph)
        wanted = [(e[0], e[1], kind) for kind, listed in self.edges.items() for e in listed(graph)]
        found = [(a, b, move["kind"]) for a, b, move in moves_of(graph)]
        return Counter(wanted).items() == Counter(found).items() and all(
            attributes.items() <= graph.nodes[space].items()
            for space, attributes in self.implied(graph)
        )

    def _is_valid_space(self, node: Attributes) -> bool:
        kind = node["kind"]
        if node["shape"] not in self.kinds[kind].shapes:
            return False
        given = {name: node[name] for name in self.keys if name in node}
        if self.ignores_stray_keys:
            for name in [name for name in given if self.keys[name].kind != kind]:
                converted(name, given.pop(name), self.keys[name].type)
        return not self.keys or own_keys("", kind, given, self.keys) == given

    def _is_on_a_surface(self, graph: Graph) -> bool:
        converted("board", graph.graph["board"], tuple[limits.Side, limits.Side])
        width = converted("space", graph.graph["space"], limits.Length)
        panels = converted("panels", graph.graph["panels"], dict[str, limits.Rectangle])
        for node in graph.nodes.values():
            x, y, size = node["x"], node["y"], node["size"]
            may_differ = self.kinds[node["kind"]].sized and node["shape"] != RIBBON
            if not (
                all(limits.MIN_COORDINATE <= n <= limits.MAX_COORDINATE for n in (x, y))
                and (1 <= size <= LONGEST_SIDE if may_differ else size == width)
                and bool not in map(type, (x, y, size))
            ):
                return False
        return {*self.needs.panels} - {*self.needs.optional} <= {*panels} <= {*self.needs.panels}
