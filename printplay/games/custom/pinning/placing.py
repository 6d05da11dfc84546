"""Chooses the board and the best layout round the pins, or says which pins cannot be kept."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from printplay.board.model import Graph, Problem
from printplay.board.printable import printable_problems
from printplay.board.surface import ROOM_FOR_A_PAWN, printed_area, scaled_size
from printplay.core.errors import UnmetError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import counted, first_few, listing, quoted
from printplay.core.paper import LONGEST_SIDE, format_size
from printplay.draw.geometry import Size
from printplay.games.custom.panels import panel_sizes
from printplay.games.custom.paths import is_number
from printplay.games.custom.pinning.pins import MAP, Pins, note_pins, pins_of
from printplay.games.custom.placement import NEEDS, apply_plan, network_of
from printplay.games.sheet_seams import likely_seams
from printplay.games.sizing import USUAL_SIZES
from printplay.layout.network.model import Network, Plan
from printplay.layout.pinned import engine
from printplay.layout.pinned.model import Request

_ROOMY = 22.5  # in mm; a board is chosen for spaces of this width
_TRIES, _SIZES_TRIED = 3, 3
_GOOD = 0.3  # a score at which the search stops
_ENLARGEMENTS = (1.15, 1.3, 1.5, 1.8, 2.2, 2.8, 3.6)
_QUICK = 150  # spaces; a larger board gets fewer tries
_FEW_LOOPS = 12
_MOST_ELONGATED = 4.0


class Search:
    """The best printable plan so far, and the problems of the one that came closest."""

    def __init__(self, graph: Graph, size: Size, request: Request) -> None:
        self._graph, self._size, self.request = graph, size, request
        self.best: Plan | None = None
        self.score = math.inf
        self.problems: list[Problem] = []

    def among(self, plans: Iterable[Plan]) -> None:
        widest = 0.0
        for plan in plans:
            widest = max(widest, plan.width)
            score = 0.4 * plan.flaws + plan.blemish + 2 * (1 - plan.width / widest)
            if score < self.score:
                self.apply(plan, trial := self._graph.copy())
                if not (problems := printable_problems(trial, NEEDS)):
                    self.best, self.score = plan, score
                elif not self.problems or _extent(problems) < _extent(self.problems):
                    self.problems = problems
            if self.score <= _GOOD + 2 * (1 - plan.width / widest):  # later ones are narrower
                return

    def apply(self, plan: Plan, graph: Graph) -> None:
        apply_plan(graph, set(self.request.network.links), plan, self._size)


def _extent(problems: Sequence[Problem]) -> int:
    return sum(len(problem.spaces) + 1 for problem in problems)


def place_map(graph: Graph, size: Size | None, seed: object) -> bool:
    """Lay out a map with no pins. False if it is too tangled or too tight to spread out."""
    network, pins = network_of(graph), pins_of(graph)
    if len(network.links) - network.count > _FEW_LOOPS and not _is_planar(network):
        return False
    for each in [size] if size else _likely_sizes(graph, pins):
        if (search := _searched(graph, pins, each, seed)).best:
            search.apply(search.best, graph)
            return True
    return False


def place_again(graph: Graph, size: Size | None, seed: object) -> None:
    """Lay out a board that has pins. On another size, they keep to their picture."""
    pins, own = pins_of(graph), Size(*graph.graph["board"])
    place_round(graph, pins if size in (None, own) else pins.scalable(own), size or own, seed)


def place_round(graph: Graph, pins: Pins, size: Size | None, seed: object) -> None:
    """Lay the graph out round the pins, on that board or on the smallest usual one with room."""
    sizes = [size] if size else _likely_sizes(graph, pins)
    reasons = []
    for each in sizes:
        search = _searched(graph, pins, each, seed)
        if search.best:
            search.apply(search.best, graph)
            note_pins(graph, pins.spaces, pins.panels)
            return
        reasons.append(_why_not(graph, search, pins.width))
    raise UnmetError(Message(reasons[0], _size_that_would_do(graph, pins, sizes[0], seed)))


def request_for(graph: Graph, pins: Pins, size: Size) -> Request:
    numbers, least = {space: n for n, space in enumerate(graph)}, panel_sizes(graph)
    return Request(
        network_of(graph),
        printed_area(size),
        {numbers[name]: pin for name, pin in pins.spaces_on(size).items()},
        least,
        pins.panels_on(size, least),
        is_map=graph.graph.get("shape") == MAP,
        places={n for space, n in numbers.items() if not is_number(space)},
    )


def _searched(graph: Graph, pins: Pins, size: Size, seed: object) -> Search:
    request = replace(request_for(graph, pins, size), seams=likely_seams(size))
    search, rng = Search(graph, size, request), Random(f"pins {seed}")
    if any(clashes(graph, request, pins.width or ROOM_FOR_A_PAWN)):
        return search
    tries = _TRIES if len(graph) <= _QUICK else 2
    search.among(engine.plans(request, ROOM_FOR_A_PAWN, pins.width, rng, tries))
    is_tangled = search.best.bridges if search.best else engine.fullness(request, _ROOMY) < 1.3
    is_mesh = len(request.network.links) > len(graph) > len(request.pins)
    if is_tangled and is_mesh and _is_planar(request.network):
        # The engine for boards with no pins knows how to draw a mesh without crossings.
        from printplay.layout.network.engine import Layouts

        if free := Layouts(request.network, "winding", seed).best(request.frame, request.panels, 0):
            hint = [spot.centre for spot in free.spots]
            search.among(engine.plans(request, ROOM_FOR_A_PAWN, pins.width, rng, tries, hint))
    return search


def _is_planar(network: Network) -> bool:
    import networkx as nx

    return nx.is_planar(nx.Graph(network.links))


def _sizes_tried(graph: Graph) -> int:
    return _SIZES_TRIED if graph.number_of_edges() <= _QUICK else 1


def _likely_sizes(graph: Graph, pins: Pins) -> list[Size]:
    sizes = [_in_proportion(size, pins.proportion) for size in USUAL_SIZES]
    for width in (pins.width or _ROOMY, pins.width or ROOM_FOR_A_PAWN):
        for first, size in enumerate(sizes):
            request = request_for(graph, pins, size)
            if engine.fullness(request, width) <= 1 and not any(clashes(graph, request, width)):
                return sizes[first : first + _sizes_tried(graph)]
    # None will do, so take the one on which the fewest pins are at fault.
    requests = {size: request_for(graph, pins, size) for size in sizes}
    roomy = [size for size in sizes if engine.fullness(requests[size], _ROOMY) <= 1] or sizes[-1:]
    return [min(roomy, key=lambda size: len([*clashes(graph, requests[size], ROOM_FOR_A_PAWN)]))]


def _in_proportion(size: Size, proportion: float | None) -> Size:
    """The largest board within that one, upright if need be, that shows the whole picture."""
    if not proportion:
        return size
    proportion = min(_MOST_ELONGATED, max(1 / _MOST_ELONGATED, proportion))
    size = Size(*size[::-1]) if proportion < 1 else size
    width, height = printed_area(size).size
    spare = width - min(width, height * proportion), height - min(height, width / proportion)
    return Size(*(round(side - less) for side, less in zip(size, spare, strict=True)))


def clashes(graph: Graph, request: Request, width: float) -> Iterator[str]:
    """What is wrong with the pins themselves, wherever the other spaces go."""
    names, area = [*map(quoted, graph)], request.area
    radii = {n: (pin.size or width) / 2 for n, pin in request.pins.items()}
    limits = f"{area.x:g} to {area.right:g} mm across and {area.y:g} to {area.bottom:g} mm down"
    for space, (centre, _, _) in request.pins.items():
        if -area.depth_to(centre) < radii[space] - 0.2:
            yield (
                f"{names[space]} is pinned at {centre[0]:g}, {centre[1]:g} mm, where the edge cuts "
                f"it off. Keep it {radii[space]:g} mm inside {limits}."
            )
        for name, box in request.pinned_panels.items():
            if box.distance_to(centre) < radii[space] - 0.2:
                yield f"the {name} covers {names[space]}, and both are pinned. Move one of them."
    for (a, one), (b, other) in combinations(request.pins.items(), 2):
        if (apart := math.dist(one.centre, other.centre)) < radii[a] + radii[b] - 0.2:
            yield (
                f"{names[a]} and {names[b]} are pinned {apart:.0f} mm apart, and need "
                f"{radii[a] + radii[b]:g}. Move them apart, or unpin one."
            )


def _why_not(graph: Graph, search: Search, width: float | None) -> str:
    request = search.request
    if found := list(clashes(graph, request, width or ROOM_FOR_A_PAWN)):
        others = f" The pins have {counted(len(found) - 1, 'more fault')} of this kind."
        return found[0] + others * (len(found) > 1)
    if own := [problem.message for problem in search.problems if not problem.spaces]:
        return own[0][0].lower() + own[0][1:]
    wide = f"{len(graph):,} spaces of {width or ROOM_FOR_A_PAWN:g} mm"
    at_fault = [space for problem in search.problems for space in problem.spaces]
    if not (near := _pins_round(graph, request, at_fault)):
        where = " round the pins" * bool(request.pins)
        return f"the board has no room for {wide} and the panels{where}."
    pins = listing(near) if len(near) <= 6 else first_few(near, ", ")
    them = "that pin, or unpin it" if len(near) == 1 else "those pins, or unpin one"
    spaces = first_few([*map(quoted, dict.fromkeys(at_fault))], ", ")
    return (
        f"the pins leave no room for the track by {pins}: it is too tight at {spaces}. Move {them}."
    )


def _pins_round(graph: Graph, request: Request, spaces: Sequence[object]) -> list[str]:
    """The pins at the ends of the stretches that those spaces are on."""
    names = list(graph)
    fringe = [number for number, name in enumerate(names) if name in spaces]
    seen = set(fringe)
    for here in fringe:  # which grows
        onward = [] if here in request.pins else [n for n in request.ways[here] if n not in seen]
        seen.update(onward)
        fringe += onward
    return [quoted(names[number]) for number in sorted(seen & request.pins.keys())]


def _size_that_would_do(graph: Graph, pins: Pins, size: Size, seed: object) -> str:
    scalable, tried = pins if pins.is_relative else pins.scalable(size), 0
    for larger in (scaled_size(size, scale) for scale in _ENLARGEMENTS):
        request = request_for(graph, scalable, larger)
        if max(larger) > LONGEST_SIDE or tried == _sizes_tried(graph):
            break
        if engine.fullness(request, ROOM_FOR_A_PAWN) > 1 or any(
            clashes(graph, request, ROOM_FOR_A_PAWN)
        ):
            continue
        tried += 1
        if _searched(graph, scalable, larger, seed).best:
            how = ', with the pins as percentages such as "40%", so that they spread out with it'
            argument = Argument("board_size", format_size(*larger))
            return Message(" Or ", argument, f" would do{how * (not pins.is_relative)}.")
    return ""
