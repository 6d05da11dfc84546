"""Where the spaces and panels of a user's own game go.

A space is a section of ribbon, or a disc: Start, an end, a junction, or the end of a road. A road
is an edge with `via`, the waypoints between its two spaces; it may be of any length, and is
narrower than the track. An edge with `crossing` is a road that passes over others.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from printplay.board.model import Graph, edges_of_kind, moves_of
from printplay.board.surface import (
    ROOM_FOR_A_PAWN,
    Surface,
    SurfaceNeeds,
    printed_area,
    spots_of,
    too_small,
)
from printplay.core.errors import UnmetError
from printplay.core.messages import counted
from printplay.draw.geometry import Box, Size
from printplay.draw.spots import CIRCLE
from printplay.engine.ruleset.model import Reach
from printplay.games.custom import loops
from printplay.games.custom.board import FINISH, CustomBoard
from printplay.games.custom.cross import place_cross
from printplay.games.custom.fallbacks import in_folds, in_rows, too_deep
from printplay.games.custom.grid.placement import place_grid
from printplay.games.custom.panels import panel_sizes
from printplay.games.custom.pinning.pins import MAP, has_pins
from printplay.games.sheet_seams import is_cut, likely_seams
from printplay.games.sizing import ALL_SIZES, NoRoomError, fit_board
from printplay.layout.network.model import (
    MANY_SPACES,
    RING,
    SPIRAL,
    WIDEST_SPACE,
    WINDING,
    Link,
    Network,
    Plan,
)

if TYPE_CHECKING:
    from printplay.layout.network.engine import Layouts

NEEDS = SurfaceNeeds(
    panels={"title": Size(58, 24), "legend": Size(40, 12)}, track=("path",), optional=("legend",)
)

_EDGE = 4.0
_MOST_LARGE_ENDS = 4
_MOST_WAYS_BACK = 4  # if more pairs of spaces lead to each other, each pair shares one link
# In mm. A board is chosen for spaces of the first width, and kept if they reach the second.
_ROOMY, _ROOMY_ENOUGH = 24.0, 22.0
_HOPELESS = 0.85  # a board is not tried if the estimate is below this share of the least width
_PANELS_GROW_FROM, _LARGEST_PANELS = 27.0, 1.5  # on a board with wide spaces, panels are large too


def place(graph: Graph, size: Size | None, seed: object) -> None:
    """Lay the graph out on a board of that size, or on the smallest usual one that is roomy."""
    if "grid" in graph.graph:
        place_grid(graph, CustomBoard(graph).keys, size)
        return
    from printplay.layout.network.engine import Layouts  # imports numpy

    if loops.place_loop(graph, size) or place_cross(graph, size):
        return
    is_map = graph.graph.get("shape") == MAP
    if is_map or has_pins(graph):
        from printplay.games.custom.pinning.placing import place_again, place_map

        if has_pins(graph):
            place_again(graph, size, seed)
            return
        if place_map(graph, size, seed):
            return
    layouts = Layouts(network_of(graph), graph.graph.get("shape", ""), seed)
    panels = panel_sizes(graph)
    usual = next(
        (s for s in ALL_SIZES if layouts.expected_width(_frame(s), panels) >= _ROOMY), ALL_SIZES[-1]
    )

    reached: list[float] = []  # the widths of the plans so far, over the widths that were expected

    def lay(size: Size) -> Plan | None:
        expected = layouts.expected_width(_frame(size), panels, ROOM_FOR_A_PAWN)
        if expected * min(1, max(reached[:2]) if reached[1:] else 1) < _HOPELESS * ROOM_FOR_A_PAWN:
            return None
        plan = _best(layouts, size, panels, ROOM_FOR_A_PAWN)
        reached.extend([plan.width / expected] if plan else [])
        return plan if plan and plan.width >= ROOM_FOR_A_PAWN else None

    if size and layouts.is_deeply_nested:
        plan = _nested(layouts, lay, size, panels)
    elif size:
        plan = fit_board(_described(layouts.network), lay, size, usual)
    else:
        size, plan = _roomy(layouts, usual, panels)
    apply_plan(graph, set(layouts.network.links), _off_the_seams(plan, size, panels), size)
    for node in graph.nodes.values() if is_map else ():
        node["shape"] = CIRCLE


def is_shape_honoured(graph: Graph) -> bool:
    """Whether a laid-out graph looks like the `shape` that it asks for, if it asks for one."""
    shape = graph.graph.get("shape") or WINDING
    if shape not in (SPIRAL, RING) or not graph:
        return shape in (WINDING, MAP)
    from printplay.layout.network.shapes import is_ring, is_spiral  # imports networkx

    centres = [spot.centre for spot in spots_of(graph).values()]
    return (is_spiral if shape == SPIRAL else is_ring)(network_of(graph), centres)


def _described(network: Network) -> str:
    """Junctions take room too, so an error names them."""
    junctions = sum(len(ways) > 2 for ways in network.neighbours())
    track = f"a track of {network.count:,} spaces"
    return f"{track} with {counted(junctions, 'junction')}" if junctions else track


def _frame(size: Size) -> Box:
    return printed_area(size).inset(_EDGE)


def network_of(graph: Graph) -> Network:
    numbers = {space: number for number, space in enumerate(graph)}
    board = CustomBoard(graph)
    arrows = dict.fromkeys((numbers[a], numbers[b]) for a, b in edges_of_kind(graph, "path"))
    links = [(a, b) for a, b in arrows if a <= b or (b, a) not in arrows]
    if not board.keys.two_way and len(arrows) - len(links) <= _MOST_WAYS_BACK:
        links = list(arrows)
    aim = board.ruleset.goal
    if aim is None:
        ends = [numbers[space] for space, node in graph.nodes.items() if node["kind"] == FINISH]
    else:
        ends = [numbers[aim.space]] if isinstance(aim, Reach) else []
    large = [*ends] if len(ends) <= _MOST_LARGE_ENDS else []
    large += [numbers[seat.start] for seat in board.ruleset.seats if numbers[seat.start]]
    return Network(len(graph), links, ends[-1] if ends else None, [0, *large])


def _best(layouts: Layouts, size: Size, panels: dict[str, Size], wanted: float) -> Plan | None:
    from printplay.layout.network.panels import with_grown_panels

    whole, sheet = _frame(size), _frame(ALL_SIZES[0])
    width = layouts.expected_width(whole, panels, wanted)
    # A short track on a large board is laid out smaller, and then enlarged to fill it.
    zoom = max(1, min(width / WIDEST_SPACE, whole.width / sheet.width, whole.height / sheet.height))
    frame = Box(whole.x, whole.y, whole.width / zoom, whole.height / zoom)
    if layouts.expected_width(frame, panels, wanted) < wanted:
        frame = whole
    tallest = max(panel.height for panel in panels.values())
    most = max(1, min(_LARGEST_PANELS, frame.width / sheet.width, frame.height / 2 / tallest))
    scale = min(most, max(1, width / _PANELS_GROW_FROM))
    plan = layouts.best(frame, _scaled(panels, scale), wanted)
    if plan is None:
        return None
    return with_grown_panels(plan, frame, _scaled(panels, most * 1.25)).fitted(frame, whole)


def _nested(
    layouts: Layouts, lay: Callable[[Size], Plan | None], size: Size, panels: dict[str, Size]
) -> Plan:
    """Nested loops need far more room than their spaces suggest, and may need it square."""

    def plan_on(board: Size) -> Plan | None:
        return lay(board) or in_folds(layouts, _frame(board), panels)

    def explain() -> UnmetError:
        larger = (s for s in ALL_SIZES if s.width > size.width or s.height > size.height)
        if enough := next(filter(plan_on, larger), None):
            return too_small(_described(layouts.network), size, enough)
        return _too_deep(layouts, panels)

    if plan := plan_on(size):
        return plan
    raise NoRoomError(explain)


def _too_deep(layouts: Layouts, panels: dict[str, Size]) -> UnmetError:
    return too_deep(
        _described(layouts.network), layouts.most_compact(_frame(ALL_SIZES[-1]), panels)
    )


def _scaled(panels: dict[str, Size], scale: float) -> dict[str, Size]:
    return {name: Size(round(w * scale, 1), round(h * scale, 1)) for name, (w, h) in panels.items()}


def _roomy(layouts: Layouts, usual: Size, panels: dict[str, Size]) -> tuple[Size, Plan]:
    """Lay out on the usual board, and enlarge the result if its spaces came out narrow."""
    sizes = ALL_SIZES[ALL_SIZES.index(usual) :]
    # A second try gives the panels less of the board.
    for drawn in (sizes[::2] if sizes[2:] else sizes)[:2]:
        if plan := _best(layouts, drawn, panels, _ROOMY_ENOUGH):
            for size in sizes[sizes.index(drawn) :]:
                fitted = plan.fitted(_frame(drawn), _frame(size))
                if fitted.width >= (_ROOMY_ENOUGH if size in ALL_SIZES[:-2] else ROOM_FOR_A_PAWN):
                    return size, fitted
    for size in sizes:
        if plan := in_folds(layouts, _frame(size), panels):
            return size, plan
    if layouts.is_deeply_nested and layouts.network.count <= MANY_SPACES:
        raise _too_deep(layouts, panels)
    for size in sizes:
        if plan := in_rows(layouts, _frame(size), panels):
            return size, plan
    raise UnmetError(
        f"a track of {layouts.network.count:,} spaces and its legend do not fit any board. "
        "Have fewer spaces, or fewer kinds of space."
    )


def _off_the_seams(plan: Plan, size: Size, least: dict[str, Size]) -> Plan:
    """Move the panels that a seam would cut, if there is room: together, or else one by one."""
    from printplay.layout.network.panels import moved_off

    seams = likely_seams(size, plan.panels.values())
    cut = [name for name, box in plan.panels.items() if is_cut(box, seams)]
    if cut and (together := moved_off(plan, list(plan.panels), _frame(size), seams, least)):
        return together
    for name in cut:
        plan = moved_off(plan, [name], _frame(size), seams, least) or plan
    return plan


def apply_plan(graph: Graph, links: set[Link], plan: Plan, size: Size) -> None:
    graph.graph.update(Surface(size, plan.width, plan.panels).attributes())
    numbers = {space: number for number, space in enumerate(graph)}
    for node, ((x, y), across, shape) in zip(graph.nodes.values(), plan.spots, strict=True):
        node.update(x=x, y=y, size=across, shape=shape)
    for a, b, move in moves_of(graph):
        move.pop("via", None)
        move.pop("crossing", None)
        way = 1 if (numbers[a], numbers[b]) in links else -1
        link = (numbers[a], numbers[b]) if way == 1 else (numbers[b], numbers[a])
        if via := plan.roads.get(link):
            move["via"] = [list(point) for point in via[::way]]
        if link in plan.bridges:
            move["crossing"] = True
