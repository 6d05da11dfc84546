"""A board, and what can be wrong with one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from printplay.core.errors import UnmetError
from printplay.core.feedback import Message, Reworded
from printplay.core.i18n import gettext
from printplay.core.messages import counted
from printplay.core.ready_made import printed_name

if TYPE_CHECKING:
    import networkx as nx

    Graph: TypeAlias = nx.MultiDiGraph[Any]
else:  # networkx is slow to import, and `printplay games` does without it
    Graph = Any

SpaceId: TypeAlias = int | str


def new_graph(nodes: Iterable[tuple[SpaceId, dict[str, Any]]], **attributes: Any) -> Graph:
    import networkx as nx

    graph: Graph = nx.MultiDiGraph(**attributes)
    for space, node in nodes:
        graph.add_node(space, **node)
    return graph


def edges_of_kind(graph: Graph, kind: str) -> list[tuple[Any, Any]]:
    return [
        (source, target)
        for source, targets in graph.adjacency()
        for target, moves in targets.items()
        for move in moves.values()
        if move["kind"] == kind
    ]


def remove_edges(graph: Graph, source: SpaceId, target: SpaceId, kind: str) -> None:
    for key, move in list((graph.get_edge_data(source, target) or {}).items()):
        if move["kind"] == kind:
            graph.remove_edge(source, target, key)


def graph_key(graph: Graph) -> str:
    """All that the graph holds, in its order, as a key for a cache."""
    return repr((graph.graph, [*graph.nodes.items()], [*graph.edges(keys=True, data=True)]))


def moves_of(graph: Graph) -> list[tuple[Any, Any, dict[str, Any]]]:
    """The same as `graph.edges(data=True)`, in a third of the time."""
    return [
        (source, target, move)
        for source, targets in graph.adjacency()
        for target, moves in targets.items()
        for move in moves.values()
    ]


@dataclass(frozen=True, eq=False)
class Board:
    """One board of one game. The checks, the rules engine and the artwork all read `graph`.

    Nodes are spaces, with `kind`, `x` and `y` (the centre, in mm, y downwards), `shape` and
    `size`. Edges are moves, with `kind`. `graph.graph` holds the rules that vary by board.
    `notes` are the comment lines at the top of the layout file. `typos` are the slips in the
    markup of the files that its words came from. A board that is `edited` is no longer the one that
    its seed or its name stood for.
    """

    game: str
    graph: Graph
    name: str | None = None
    seed: int | None = None
    notes: tuple[str, ...] = ()
    typos: tuple[Problem, ...] = ()
    edited: bool = False

    @property
    def printed_name(self) -> str:
        """Its name, or "". That of a ready-made board is translated."""
        return printed_name(self.game, self.name, self.graph.graph)

    @property
    def caption(self) -> str:
        """Its name and seed, which tell this board from others of its game."""
        parts = self.printed_name, self._origin
        return " · ".join(filter(None, parts)) or gettext("custom layout")

    @property
    def _origin(self) -> str:
        if self.seed is None:
            return gettext("edited") if self.edited else ""
        if self.edited:
            return gettext("seed {seed}, edited", seed=self.seed)
        return gettext("seed {seed}", seed=self.seed)

    def footer(self, title: str) -> str:
        """The game's title, with the caption if that says anything."""
        return f"{title} · {self.caption}" if self.name or self._origin else title

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        seed = "" if self.seed is None else f", seed {self.seed}"
        edited = ", edited" * self.edited
        return f"<Board {self.game}{name}{seed}{edited}, {counted(len(self.graph), 'space')}>"

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        """Its picture, for Jupyter."""
        from printplay.jobs.notebook import board_bundle  # the one import that runs upwards

        return board_bundle(self)


@dataclass(frozen=True)
class Problem:
    """One fault: a stable code, a message that suggests a fix, and the spaces at fault."""

    code: str
    message: str
    spaces: tuple[SpaceId, ...] = ()


@dataclass(frozen=True)
class Verdict:
    """The result of a check. It is true when there are no problems.

    `warnings` list what is legal but makes the board poor to play. For a user's own game,
    `method` is "proved" if all its `states` were searched and "sampled" if there were too many, and
    `proof` says so in words.
    """

    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...] = ()
    method: str | None = field(default=None, compare=False)
    states: int | None = field(default=None, compare=False)
    proof: str | None = field(default=None, compare=False)

    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    def _repr_html_(self) -> str:
        from printplay.core.html_table import html_table

        rows = [
            (kind, each.code, each.message, ", ".join(map(str, each.spaces)))
            for kind, found in (("Problem", self.problems), ("Warning", self.warnings))
            for each in found
        ]
        caption = f"The board {'passes' if self.ok else 'fails'} its check."
        header = "Kind", "Code", "Message", "Spaces"
        return html_table(header, rows, caption, filter(None, [self.proof]))


class CheckError(UnmetError):
    """A board that fails its check was given to a job that needs one that passes."""

    def __init__(self, label: str, problems: tuple[Problem, ...]) -> None:
        super().__init__(label, problems)
        self.label = label
        self.problems = problems

    @property
    def message(self) -> Message:
        details = (Message("\n  ", Reworded(f"{p.code}: "), p.message) for p in self.problems)
        return Message(Reworded(self.label, "the board"), " fails its check:", *details)
