"""Where the spaces go after a change: pins, Tidy, and the board's shape and size."""

import math
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec

from printplay.board.model import Graph, moves_of
from printplay.board.printable import printable_problems
from printplay.board.surface import Surface, resized, scaled_size
from printplay.core.errors import InputError, UnmetError
from printplay.core.paper import LONGEST_SIDE, find_board_size
from printplay.draw.geometry import Size
from printplay.games.custom import loops
from printplay.games.custom.cross import CROSS, is_cross, why_no_cross
from printplay.games.custom.design.board_draft import OnSpace, called, known, on_sheet
from printplay.games.custom.panels import panel_sizes
from printplay.games.custom.pinning.pins import has_pins, note_pins, takes_pins, would_slip
from printplay.games.custom.pinning.respacing import respaced
from printplay.games.custom.placement import NEEDS, is_shape_honoured, place
from printplay.games.sizing import USUAL_SIZES

SHAPES = {
    "": "Whatever suits",
    "winding": "Winding",
    "spiral": "Spiral",
    "ring": "Ring",
    "map": "Map",
    "square": "Square",
    "wheel": "Wheel",
    CROSS: "Cross",
}
_NEEDS = {
    "square": "A square needs a loop of 8 spaces or more from Start, with only short side paths.",
    "wheel": "A wheel needs a ring, and 3 to 8 spokes that lead from it to a hub.",
    CROSS: "A cross needs a loop with equal arms, and a start and a home lane for each player.",
}

_SPARE_ROWS, _FEW_SPACES = 5, 40

_Millimetres = Annotated[float, msgspec.Meta(ge=-10 * LONGEST_SIDE, le=10 * LONGEST_SIDE)]


class Look(NamedTuple):
    """How a board lay before a change. `rigid` is a shape that places every space, or ""."""

    rigid: str
    is_shapely: bool
    may_slide: bool = False  # whether the track keeps its course, and only its spaces change

    @classmethod
    def of(cls, graph: Graph) -> "Look":
        shape = graph.graph.get("shape", "")
        is_shapely = shape in ("spiral", "ring") and is_shape_honoured(graph)
        return cls(rigid_shape(graph), is_shapely and not has_pins(graph))


class Pin(OnSpace):
    """With no `at`, it is pinned where it is."""

    at: tuple[_Millimetres, _Millimetres] | None = None


class Unpin(msgspec.Struct):
    spaces: list[str]


class Tidy(msgspec.Struct):
    seed: int = 1


class Choice(msgspec.Struct):
    value: str | bool


def rigid_shape(graph: Graph) -> str:
    if loops.is_loop_drawn(graph):
        return str(graph.graph["shape"])
    return CROSS if graph.graph.get("starts") and is_cross(graph) else ""


def why_no_pins(graph: Graph) -> str:
    if "grid" in graph.graph:
        return "The cells of a grid stay in their rows."
    if shape := rigid_shape(graph) or ("" if takes_pins(graph) else graph.graph["shape"]):
        return f"A {shape} has a place for every space. To move them, choose the shape Winding."
    return ""


def settled(graph: Graph, look: Look, changed: Collection[str]) -> Graph:
    """Laid out with as little movement as can be, or else afresh, on a larger board if need be."""
    from printplay.games.custom.pinning.mending import quickly_mended  # imports numpy

    if look.rigid:
        _require_shape(graph, look.rigid, " For this change, first choose the shape Winding.")
    elif takes_pins(graph):
        trial = respaced(graph, changed) if look.may_slide else None
        trial = trial or quickly_mended(graph, changed)
        if trial and (not look.is_shapely or is_shape_honoured(trial)):
            return trial
    return afresh_with_room(graph)


def afresh_with_room(graph: Graph) -> Graph:
    """With room beside the legend for a few more kinds, if a small board has it to give."""
    tables, needed = graph.graph["spaces"], panel_sizes(graph).get("legend")
    if needed and len(graph) <= _FEW_SPACES and takes_pins(graph) and not has_pins(graph):
        _drop_roads(trial := graph.copy())
        trial.graph["spaces"] = tables | {f"spare row {n}": {} for n in range(_SPARE_ROWS)}
        share = needed.height / (roomy := panel_sizes(trial)["legend"]).height
        with suppress(UnmetError):
            if roomy.width == needed.width:  # a further column would take too much
                place(trial, size := Size(*graph.graph["board"]), 1)
                trial.graph["spaces"] = tables
                _shorten_legend(trial, share, size)
                return trial
    return afresh(graph, 1)


def _shorten_legend(graph: Graph, share: float, board: Size) -> None:
    """It stays by the nearer edge."""
    box = Surface.of(graph).panels["legend"]
    height = math.ceil(box.height * share)
    y = box.y if box.centre[1] < board.height / 2 else round(box.bottom - height, 1)
    graph.graph["panels"] = {**graph.graph["panels"], "legend": [box.x, y, box.width, height]}


def _drop_roads(graph: Graph) -> None:
    for *_, move in moves_of(graph):
        move.pop("via", None)
        move.pop("crossing", None)


def _require_shape(graph: Graph, shape: str, advice: str) -> None:
    if why_no_cross(graph) if shape == CROSS else not loops.place_loop(graph.copy(), None):
        raise InputError(_NEEDS[shape] + advice)


def afresh(graph: Graph, seed: int, may_shrink: bool = False) -> Graph:
    """Round any pins, on the board that it has or else on a larger one."""
    _drop_roads(graph)
    is_free = may_shrink and not (graph.graph.get("board_size") or has_pins(graph))
    errors = []
    for size in [None] if is_free else _sizes(graph):
        try:
            place(trial := graph.copy(), size, seed)
        except UnmetError as error:
            errors.append(error)
            continue
        return trial
    if has_pins(graph):
        raise UnmetError("the pins leave no room for that, even on a larger board. Unpin some.")
    raise errors[-1]


def _sizes(graph: Graph) -> Iterator[Size | None]:
    """Pins keep the board's proportions, or they would leave their picture."""
    yield (own := Size(*graph.graph["board"]))
    if not has_pins(graph):
        yield None
        return
    scales = [max(usual) / max(own) for usual in USUAL_SIZES if max(usual) > 1.1 * max(own)]
    for scale in scales[:2]:
        if graph.graph.get("background") or own not in USUAL_SIZES:
            yield scaled_size(own, scale * 0.98)
        else:
            yield min(USUAL_SIZES, key=lambda usual: abs(max(usual) - scale * max(own)))


def pin(graph: Graph, asked: Pin) -> Graph:
    from printplay.games.custom.pinning.mending import pinned_at, with_pin  # imports numpy

    space, pinned = asked.found_in(graph), graph.graph.get("pinned", [])
    if why := why_no_pins(graph):
        raise InputError(why)
    if asked.at is None:
        note_pins(graph, [*pinned, space], graph.graph.get("pinned_panels", ()))
        return graph
    size, (x, y) = graph.nodes[space]["size"], on_sheet(*asked.at)
    room = Surface.of(graph).area.inset(size / 2 + 1)
    x, y = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
    for other, node in ((each, graph.nodes[each]) for each in pinned if each != space):
        if math.dist((node["x"], node["y"]), (x, y)) < (size + node["size"]) / 2:
            raise InputError(f"{called(graph, other)} is pinned there. Move it, or unpin it.")
    with suppress(UnmetError):
        return pinned_at(graph, space, (x, y))
    return afresh(with_pin(graph, space, (x, y)), 2)


def unpin(graph: Graph, asked: Unpin) -> Graph:
    freed = {known(graph, space) for space in asked.spaces}
    kept = [space for space in graph.graph.get("pinned", ()) if space not in freed]
    note_pins(graph, kept, graph.graph.get("pinned_panels", ()))
    return graph


def tidy(graph: Graph, asked: Tidy) -> Graph:
    return afresh(graph, asked.seed, may_shrink=not graph.graph.get("background"))


def set_shape(graph: Graph, asked: Choice) -> Graph:
    shape = asked.value
    if not isinstance(shape, str) or shape not in SHAPES or "grid" in graph.graph:
        raise InputError("this board cannot have that shape.")
    graph.graph["shape"] = shape
    if shape not in ("", "winding", "map"):  # pins would go before it
        note_pins(graph, (), ())
    if shape in _NEEDS:
        _require_shape(graph, shape, "")
    if shape in loops.SHAPES:
        graph.graph.pop("wordless", None)
    return afresh(graph, 1, may_shrink=True)


def set_two_way(graph: Graph, asked: Choice) -> Graph:
    if "grid" in graph.graph:
        raise InputError("on a grid, pawns always go any way.")
    graph.graph["two_way"] = bool(asked.value)
    return graph


def set_size(graph: Graph, asked: Choice) -> Graph:
    """The layout is scaled if it can be. With no size, it is the smallest usual one with room."""
    graph.graph["board_size"] = typed = str(asked.value or "").strip()
    if not typed:
        return afresh(graph, 1, may_shrink=True)
    size = Size(*find_board_size(typed))
    if not ("grid" in graph.graph or rigid_shape(graph) or would_slip(graph, size)):
        with suppress(UnmetError):
            if not printable_problems(scaled := resized(graph, size, NEEDS, 1), NEEDS):
                return scaled
    place(graph, size, 1)
    return graph
