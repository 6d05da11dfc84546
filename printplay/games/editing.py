"""The edits that the studio offers for a space."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from printplay.board.model import Graph, SpaceId, moves_of, remove_edges
from printplay.board.schema import BoardSchema, own_keys
from printplay.core.errors import InputError
from printplay.core.feedback import Message, Reworded
from printplay.core.messages import quoted

if TYPE_CHECKING:
    from printplay.themes.theme import Theme


@dataclass(frozen=True)
class Edit:
    """One control in the studio.

    `apply` is given what was chosen, typed or, for the form 'space', pointed at. For the form
    'picture' it is given a file's whole path, an emoji or nothing. It returns a changed copy of the
    graph, for the schema to complete and validate.
    `choices` has a name for each value.
    """

    key: str
    label: str
    form: Literal["choice", "text", "space", "button", "picture"]
    apply: Callable[[Any], Graph]
    value: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)


def kind_edits(graph: Graph, space: SpaceId, schema: BoardSchema, theme: Theme) -> Iterator[Edit]:
    """Changing a space to another editable kind, and changing the numbers printed on it."""
    node = graph.nodes[space]
    if not schema.kinds[node["kind"]].editable:
        return

    def usual_keys(kind: str) -> dict[str, Any]:
        return {name: key.usual for name, key in schema.keys.items() if key.kind == kind}

    def changed(kind: str, values: Mapping[str, Any]) -> Graph:
        copy = graph.copy()
        for name in schema.keys:
            copy.nodes[space].pop(name, None)
        copy.nodes[space].update(own_keys("", kind, values, schema.keys), kind=kind)
        return copy

    def with_number(name: str, typed: str) -> Graph:
        value = _parse_numbers(name, typed, isinstance(schema.keys[name].usual, list))
        kept = {other: node.get(other) for other in usual_keys(node["kind"])}
        return changed(node["kind"], kept | {name: value})

    names = {name: theme.spaces[name].name for name, kind in schema.kinds.items() if kind.editable}
    yield Edit(
        "kind", "Kind", "choice", lambda kind: changed(kind, usual_keys(kind)), node["kind"], names
    )
    for name in usual_keys(node["kind"]):
        value = node.get(name, 0)
        shown = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        yield Edit(name, name.capitalize(), "text", partial(with_number, name), shown)


def _parse_numbers(name: str, typed: str, is_list: bool) -> int | list[int]:
    found = re.split(r"[\s,]+", typed.replace("\N{MINUS SIGN}", "-").strip(" ,"))
    if not all(re.fullmatch(r"[-+]?[0-9]{1,3}", n) for n in found) or (found[1:] and not is_list):
        wanted = "numbers with commas between" if is_list else "a whole number"
        control = Reworded(name, f"“{name.capitalize()}”")
        raise InputError(Message(control, f" cannot be {quoted(typed)}. Give {wanted}."))
    return list(map(int, found)) if is_list else int(found[0])


def edge_edits(graph: Graph, space: SpaceId, names: Mapping[str, str]) -> Iterator[Edit]:
    """Moving the far end of an edge. `names` has a label for each kind that may be moved."""

    def moved(kind: str, old: SpaceId, new: SpaceId) -> Graph:
        if new == space:
            raise InputError("a jump cannot lead to its own space. Choose another.")
        copy = graph.copy()
        remove_edges(copy, space, old, kind)
        remove_edges(copy, old, space, kind)  # the schema adds the way back, if the kind has one
        copy.add_edge(space, new, kind=kind)
        return copy

    for start, end, move in moves_of(graph):
        if start == space and (kind := move["kind"]) in names:
            label = f"Move the {names[kind]}’s far end"
            yield Edit(f"{kind} {end}", label, "space", partial(moved, kind, end))
