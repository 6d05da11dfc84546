"""Changing a race's spaces, their words and its jumps."""

from collections.abc import Iterator
from functools import partial

from printplay.board.model import Graph, remove_edges
from printplay.core.errors import InputError
from printplay.core.items import Item
from printplay.games.editing import Edit
from printplay.games.race.art.spaces import entry_of
from printplay.games.race.board import EFFECTS, PLAIN, RaceBoard, set_label
from printplay.themes.theme import Theme


def edits(race: RaceBoard, space: int, theme: Theme) -> Iterator[Edit]:
    if space in race.jumps:
        end = race.jumps[space]
        yield Edit("end", "Move where it leads", "space", partial(_jumped, race, space, space))
        yield Edit(
            "foot", "Move where it begins", "space", lambda to: _jumped(race, space, to, end)
        )
        yield Edit("remove", "Remove the jump", "button", lambda _: _without_jump(race, space))
    elif 0 < space < race.spaces:
        names = {PLAIN: theme.spaces[PLAIN].name}
        for kind in EFFECTS:
            names[kind] = f"{(entry := entry_of(kind, race, theme)).name}: {entry.brief.lower()}"
        yield Edit(
            "kind", "Kind", "choice", partial(_with_kind, race, space), race.kind(space), names
        )
        if race.kind(space) == PLAIN:
            words = race.labels.get(space, Item()).prompt
            yield Edit("label", "Label", "text", partial(_labelled, race, space), words)
        yield Edit("jump", "Add a jump from here", "space", partial(_jumped, race, space, space))
    for foot in (foot for foot, end in race.jumps.items() if end == space):
        label = f"Move the end of the jump from {foot}"
        yield Edit(f"arrival {foot}", label, "space", partial(_jumped, race, foot, foot))


def _without_jump(race: RaceBoard, foot: int) -> Graph:
    graph = race.graph.copy()
    if foot in race.jumps:
        remove_edges(graph, foot, race.jumps[foot], "jump")
    return graph


def _jumped(race: RaceBoard, old_foot: int, foot: int, end: int) -> Graph:
    """A word on the new foot moves to the old one, if that is left plain."""
    if foot == end or not 0 < foot < race.spaces or (foot != old_foot and foot in race.jumps):
        raise InputError(
            "a jump needs two spaces, and cannot begin on Start, the finish or another jump. "
            "Choose another."
        )
    graph = _without_jump(race, old_foot)
    graph.add_edge(foot, end, kind="jump")
    set_label(graph, old_foot, race.labels.get(foot, Item()))
    set_label(graph, foot, Item())
    return graph


def _with_kind(race: RaceBoard, space: int, kind: str) -> Graph:
    graph = race.graph.copy()
    graph.nodes[space]["kind"] = kind
    if kind != PLAIN:
        set_label(graph, space, Item())
    return graph


def _labelled(race: RaceBoard, space: int, typed: str) -> Graph:
    """Changing the words drops their answer, which would be wrong on the answer key."""
    graph, words, old = race.graph.copy(), typed.strip(), race.labels.get(space, Item())
    answer = old.answer if words == old.prompt else ""
    set_label(graph, space, Item(words, answer, old.picture))
    return graph
