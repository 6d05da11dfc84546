"""The changes that a person can make by pointing at a space."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from printplay.board.model import Graph, SpaceId, moves_of
from printplay.core.errors import InputError
from printplay.core.messages import quoted

if TYPE_CHECKING:
    from printplay.themes.theme import Theme

# For each kind that a space may be changed to or from: its own keys, with their usual values.
Paints = Mapping[str, Mapping[str, int | list[int]]]


@dataclass(frozen=True)
class Edit:
    """`apply` is given what was chosen, typed or, for the form 'space', pointed at.

    It returns a new graph, legal or not. `choices` has a name for each value.
    """

    key: str
    label: str
    form: Literal["choice", "text", "space", "button"]
    apply: Callable[[Any], Graph]
    value: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)


def repaints(graph: Graph, space: SpaceId, paints: Paints, theme: Theme) -> Iterator[Edit]:
    """Its kind, and the numbers that go with it."""
    node = graph.nodes[space]
    if (kind := node["kind"]) not in paints:
        return

    def changed(drop: Mapping[str, object], **keys: object) -> Graph:
        twin = graph.copy()
        for key in drop:
            twin.nodes[space].pop(key, None)
        twin.nodes[space].update(keys)
        return twin

    def renumbered(key: str, typed: str) -> Graph:
        found = re.split(r"[\s,]+", typed.replace("\N{MINUS SIGN}", "-").strip(" ,"))
        is_list = isinstance(paints[kind][key], list)
        if not all(re.fullmatch(r"[-+]?[0-9]{1,3}", n) for n in found) or (
            found[1:] and not is_list
        ):
            wanted = "numbers with commas between" if is_list else "a whole number"
            raise InputError(f"{key} cannot be {quoted(typed)}. Give {wanted}.")
        return changed({}, **{key: list(map(int, found)) if is_list else int(found[0])})

    names = {other: theme.spaces[other].name for other in paints}
    yield Edit(
        "kind",
        "Kind",
        "choice",
        lambda new: changed(paints[kind], kind=new, **paints[new]),
        kind,
        names,
    )
    for key in paints[kind]:
        value = node.get(key, 0)
        shown = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        yield Edit(key, key.capitalize(), "text", partial(renumbered, key), shown)


def moved_jumps(graph: Graph, space: SpaceId, kinds: Mapping[str, str]) -> Iterator[Edit]:
    """`kinds` names each kind of edge whose far end may move. A twin that leads back follows."""

    def moved(kind: str, old: SpaceId, new: SpaceId) -> Graph:
        if new == space:
            raise InputError("a jump cannot lead to its own space. Choose another.")
        twin = graph.copy()
        for ends, others in (((space, old), (space, new)), ((old, space), (new, space))):
            for key, move in (graph.get_edge_data(*ends) or {}).items():
                if move["kind"] == kind:
                    twin.remove_edge(*ends, key)
                    twin.add_edge(*others, **move)
        return twin

    for start, end, move in moves_of(graph):
        if start == space and (kind := move["kind"]) in kinds:
            label = f"Move the {kinds[kind]}’s far end"
            yield Edit(f"{kind} {end}", label, "space", partial(moved, kind, end))
