"""The shape `cross`: a loop round equal arms, with a lane in each and a yard between each two."""

from printplay.board.model import Graph, moves_of
from printplay.board.surface import Surface
from printplay.draw.geometry import Size
from printplay.draw.spots import CIRCLE
from printplay.games.custom.cross.arms import Cross, NoCrossError, cross_of
from printplay.games.custom.cross.fitting import fitted
from printplay.games.custom.panels import panel_sizes
from printplay.games.custom.pinning.pins import has_pins
from printplay.games.sizing import ALL_SIZES, fit_board

CROSS = "cross"


def place_cross(graph: Graph, size: Size | None) -> bool:
    """Lay the graph out as a cross, if it suits one and asks for no other shape."""
    if not _may_be_one(graph) or why_no_cross(graph):
        return False
    cross, panels = cross_of(graph), panel_sizes(graph)

    def lay(size: Size) -> tuple[Cross, Surface] | None:
        return fitted(cross, panels, size)

    usual = next(size for size in ALL_SIZES if lay(size))
    cross, surface = fit_board(f"a cross of {len(graph):,} spaces", lay, size or usual, usual)
    graph.graph.update(surface.attributes())
    for space, node in graph.nodes.items():
        (x, y), across, shape = cross.spots[str(space)]
        node.update(x=x, y=y, size=across, shape=shape)
    for source, _, move in moves_of(graph):
        move.pop("via", None)
        move.pop("crossing", None)
        if source in cross.bends:
            move["via"] = [list(cross.bends[str(source)])]
    return True


def _may_be_one(graph: Graph) -> bool:
    return graph.graph.get("shape", "") in ("", CROSS)


def why_no_cross(graph: Graph) -> str:
    """Empty if the graph can be laid out as a cross."""
    if has_pins(graph):
        return "A cross has a place for every space, so remove the pins from [placed]."
    try:
        cross = cross_of(graph)
    except NoCrossError as error:
        return str(error)
    fits = fitted(cross, panel_sizes(graph), ALL_SIZES[-1])
    return "" if fits else "It would fit no board. Have fewer spaces."


def is_cross(graph: Graph) -> bool:
    """Whether a laid-out graph lies as a cross: all discs, with no bridge."""
    return (
        _may_be_one(graph)
        and all(node["shape"] == CIRCLE for node in graph.nodes.values())
        and not any(move.get("crossing") for *_, move in moves_of(graph))
        and not why_no_cross(graph)
    )
