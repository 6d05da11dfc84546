"""The shapes `square` and `wheel`, whose spaces lie at places that follow from the graph."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from printplay.board.model import Graph, moves_of
from printplay.board.surface import Surface, printed_area
from printplay.core.errors import UnmetError
from printplay.draw.geometry import Box, Size, between
from printplay.games.custom.loops import square
from printplay.games.custom.loops.model import BORDER, Placement, ShapeError
from printplay.games.custom.loops.square_cells import square_of
from printplay.games.custom.loops.wheel import lay_wheel, wheels_in
from printplay.games.custom.loops.wheel_cells import wheel_of
from printplay.games.custom.panels import panel_sizes
from printplay.games.custom.seats import seat_paths
from printplay.games.sizing import ALL_SIZES, fit_board

SQUARE, WHEEL = SHAPES = "square", "wheel"

_ROOMY = {SQUARE: 25.0, WHEEL: 21.0}  # the width of a space for which a larger board is taken

_Layer = Callable[[Size], Placement | None]


def place_loop(graph: Graph, size: Size | None) -> bool:
    """Lay the graph out as the square or wheel that it asks for. False if it cannot be one."""
    shape = graph.graph.get("shape")
    if shape not in SHAPES:
        return False
    try:
        usual, placement = _usual(_layer(graph), shape)
    except ShapeError:
        return False
    if size:
        what = f"a {shape} of {len(graph):,} spaces"
        try:
            placement = fit_board(what, _layer(graph, is_even=False), size, usual)
        except UnmetError:
            if size.width < usual.width or size.height < usual.height:
                raise
            placement = _enlarged(placement, usual, size)  # a short loop, on a large board
    _apply(graph, placement, size or usual)
    return True


def is_loop_drawn(graph: Graph) -> bool:
    """Whether a laid-out graph asks for a square or a wheel, and lies as one."""
    shape = graph.graph.get("shape")
    return bool(graph and shape in SHAPES and (square_of if shape == SQUARE else wheel_of)(graph))


def why_not_drawn(graph: Graph) -> str:
    """For a graph that asks for a square or a wheel, and is not drawn as one."""
    shape = graph.graph["shape"]
    try:
        _usual(_layer(graph), shape)
    except ShapeError as error:
        return f"These paths cannot be drawn as a {shape}, so the track winds. {error}"
    return (
        f"The spaces and panels in [placed] do not lie as a {shape}'s do, so they are drawn as a "
        f"track. Remove [placed] and all below it, to get a {shape}."
    )


def _layer(graph: Graph, is_even: bool = True) -> _Layer:
    if any(seat.own for seat in seat_paths(graph.graph)):
        raise ShapeError('It has no room for yards or home lanes. Try: shape = "cross"')
    least = panel_sizes(graph)
    if graph.graph["shape"] == SQUARE:
        lay = partial(square.lay_square, square.find_loop(graph), least=least, is_even=is_even)
    else:
        lay = partial(lay_wheel, wheels_in(graph)[0], least=least)
    return lambda size: lay(printed_area(size).inset(BORDER))


def _usual(lay: _Layer, shape: str) -> tuple[Size, Placement]:
    """The smallest usual board that is roomy, or the next best."""
    sizes: Sequence[Size] = square.SIZES if shape == SQUARE else ALL_SIZES
    fitting: list[tuple[Size, Placement]] = []
    for size in sizes:
        if placement := lay(size):
            if placement.width >= _ROOMY[shape]:
                return size, placement
            fitting.append((size, placement))
    if fitting:
        return fitting[0]
    if shape == SQUARE:
        raise ShapeError(
            "On no board is there room for the loop, its legend and any side paths. A side path "
            "needs about as many spaces as it goes past, and no other beside it."
        )
    raise ShapeError("On no board is there room for it. Have fewer spaces, and even them out.")


def _enlarged(placement: Placement, small: Size, large: Size) -> Placement:
    old, new = printed_area(small), printed_area(large)
    scale = min(new.width / old.width, new.height / old.height)

    def moved(box: Box) -> Box:
        x, y = (
            to + (at - of) * scale for at, of, to in zip(box, old.centre, new.centre, strict=False)
        )
        return Box(x, y, box.width * scale, box.height * scale)

    spots = {
        space: spot._replace(centre=moved(spot.bounds).centre, size=spot.size * scale)
        for space, spot in placement.spots.items()
    }
    panels = {name: moved(box) for name, box in placement.panels.items()}
    return placement._replace(width=placement.width * scale, spots=spots, panels=panels)


def _apply(graph: Graph, placement: Placement, size: Size) -> None:
    def floored(length: float) -> float:
        return math.floor(length * 10 + 1e-6) / 10

    panels = {name: Box(*(round(n, 1) for n in box)) for name, box in placement.panels.items()}
    graph.graph.update(Surface(size, floored(placement.width), panels).attributes())
    for space, node in graph.nodes.items():
        (x, y), across, shape = placement.spots[str(space)]
        node.update(x=round(x, 1), y=round(y, 1), size=floored(across), shape=shape)
    for a, b, move in moves_of(graph):
        move.pop("via", None)
        move.pop("crossing", None)
        if (a, b) in placement.roads:
            ends = (placement.spots[str(space)].centre for space in sorted((a, b), key=str))
            move["via"] = [[round(n, 1) for n in between(next(ends), next(ends), 0.5)]]
        if (a, b) in placement.crossings:
            move["crossing"] = True
