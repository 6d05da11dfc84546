"""Changes a laid-out board as little as it can, when spaces are added, removed or dragged."""

import math
from collections.abc import Collection
from dataclasses import replace
from random import Random

from printplay.board.model import Graph, moves_of
from printplay.board.printable import printable_problems
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, spot_of
from printplay.core.errors import UnmetError
from printplay.core.messages import quoted
from printplay.draw.geometry import Point
from printplay.draw.spots import RIBBON
from printplay.games.custom.pinning.pins import Pins, SpacePin, note_pins, takes_pins
from printplay.games.custom.pinning.placing import Search, clashes, place_again, request_for
from printplay.games.custom.pinning.respacing import narrowed
from printplay.games.custom.placement import NEEDS
from printplay.layout.pinned import engine

_REACHES = (1, 2, 4, 7, 12)  # how many steps from a change the spaces may move
# In track widths. A layout has a road over any gap that is wider.
_IN_A_RIBBON, _BETWEEN_DISCS = 0.76, 0.91
_GOOD, _GOOD_ENOUGH, _PASSABLE = 0.25, 0.6, 1.5  # scores
_NARROWER = (0.8, 0.9)


def pinned_at(graph: Graph, space: str, centre: Point, seed: object = 1) -> Graph:
    """A copy with that space pinned there, in mm. If they can, only its neighbours make way.

    Raises an UnmetError that names the pins at fault.
    """
    if not takes_pins(graph):
        raise UnmetError(f"{quoted(space)} cannot be moved: this board's shape places its spaces.")
    moved = with_pin(graph, space, centre)
    steps = math.dist(spot_of(graph.nodes[space]).centre, centre) / graph.graph["space"]
    if mended := quickly_mended(moved, [space], _REACHES[1] + int(steps)):
        return mended
    place_again(moved, None, seed)
    return moved


def with_pin(graph: Graph, space: str, centre: Point) -> Graph:
    """A copy in which nothing has yet made way."""
    moved = graph.copy()
    moved.nodes[space].update(x=round(centre[0], 1), y=round(centre[1], 1))
    note_pins(moved, [*graph.graph.get("pinned", ()), space], graph.graph.get("pinned_panels", ()))
    return moved


def parted_spaces(graph: Graph) -> list[str]:
    """The placed spaces that follow each other with a gap between, as where one was removed."""
    spots = {space: spot_of(node) for space, node in graph.nodes.items() if "x" in node}
    return [
        space
        for a, b, move in moves_of(graph)
        if a in spots and b in spots and not move.get("via")
        if spots[a].gap_to(spots[b]) / graph.graph["space"]
        > (_IN_A_RIBBON if RIBBON in (spots[a].shape, spots[b].shape) else _BETWEEN_DISCS)
        for space in (a, b)
    ]


def mend(graph: Graph, changed: Collection[str], seed: object) -> bool:
    """Place the spaces that have no position, and move those near the `changed` ones to suit.

    The board, its panels, its pins and the width of its track stay. False if that cannot be done.
    """
    new = [space for space, node in graph.nodes.items() if "x" not in node]
    if not (new or changed):
        return not printable_problems(graph, NEEDS)
    steps = _steps_from(graph, {*new, *changed})
    pinned, searches, last = set(graph.graph.get("pinned", ())), [], None
    for reach in _REACHES:
        loose = {space for space, far in steps.items() if far <= reach} - pinned
        if loose != last:
            searches.append(_search(graph, last := loose, changed, seed))
        if searches[-1].score <= _GOOD:
            break
    search = min(searches, key=lambda each: each.score)
    if not search.best or search.score > _PASSABLE:
        return False
    search.apply(search.best, graph)
    return True


def quickly_mended(graph: Graph, changed: Collection[str], reach: int = 2) -> Graph | None:
    """A mended copy, for someone who is waiting: from two searches at most, or from none.

    A track that fills its board has no room to give, so its spaces may become a little smaller.
    """
    new = [space for space, node in graph.nodes.items() if "x" not in node]
    steps = _steps_from(graph, {*new, *changed})
    pinned, found = set(graph.graph.get("pinned", ())), []
    is_slight = not new and reach <= _REACHES[1]
    narrower = (narrowed(graph, share, changed) for share in _NARROWER)
    narrow = next(filter(None, narrower), graph)
    for trial, far in ((graph if is_slight else narrow, reach), (narrow, 2 * reach + 2)):
        loose = {space for space, away in steps.items() if away <= far} - pinned
        found.append((_search(trial, loose, changed, 1), trial))
        if found[-1][0].score <= _GOOD_ENOUGH:
            break
    search, trial = min(found, key=lambda each: each[0].score)
    if not search.best or search.score > _PASSABLE:
        return None
    search.apply(search.best, mended := trial.copy())
    return mended


def _steps_from(graph: Graph, spaces: set[str]) -> dict[str, float]:
    import networkx as nx

    return dict(nx.multi_source_dijkstra_path_length(graph.to_undirected(as_view=True), spaces))


def _search(graph: Graph, loose: Collection[str], changed: Collection[str], seed: object) -> Search:
    surface, numbers = Surface.of(graph), {space: n for n, space in enumerate(graph)}
    kept = {
        name: SpacePin((n["x"], n["y"]), *(() if n["shape"] == RIBBON else (n["size"], n["shape"])))
        for name, n in graph.nodes.items()
        if name not in loose
    }
    moves = {
        (numbers[a], numbers[b]): move
        for a, b, move in moves_of(graph)
        if a in kept and b in kept and a not in changed and b not in changed
    }
    request = replace(
        request_for(graph, Pins(kept), surface.size),
        panels={name: box.size for name, box in surface.panels.items()},
        pinned_panels=surface.panels,
        roads={link: [(x, y) for x, y in move.get("via", ())] for link, move in moves.items()},
        bridges=[link for link, move in moves.items() if move.get("crossing")],
    )
    search = Search(graph, surface.size, request)
    if not any(clashes(graph, request, surface.space)):
        search.among(
            engine.plans(request, ROOM_FOR_A_PAWN, surface.space, Random(f"mend {seed}"), 1)
        )
    return search
