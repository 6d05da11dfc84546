"""The front page's picture for a grid: a patch of the game's own cells, with pawns on it."""

from collections import Counter
from itertools import chain, cycle

from printplay.art.banner import design_width
from printplay.art.boards.depth import raised
from printplay.art.track_banner import scenic_banner, standing_pawn
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Size
from printplay.draw.outline import joined, polygon
from printplay.draw.piece_shapes import FLATS_PER_CORNERS
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.spots import HEXAGON, Spot
from printplay.games.custom.art.grid.faces import Faces
from printplay.games.custom.art.key_errors import blaming
from printplay.games.custom.board import PLAIN, CustomBoard
from printplay.themes.theme import Theme

_WIDTH = 21.0
_PATCH = ((2, 1), (1, 0), (2, 0), (0, 1), (1, 1), (0, 2), (2, 2), (1, 2), (3, 1), (3, 0), (3, 2))
_PAWNS = ((1, 1), (0, 2))


def grid_banner(board: CustomBoard, faces: Faces, theme: Theme, size: Size) -> Scene:
    """Start is in the middle, among one cell of each kind, the commonest first."""
    shape, left = board.spots[0].shape, design_width(size) - 60
    start, *others = board.nodes
    examples = {board.nodes[space]["kind"]: space for space in others}
    counts = Counter(board.nodes[space]["kind"] for space in others)
    kinds = [examples[kind] for kind, _ in counts.most_common() if kind != PLAIN]
    shown = chain([start], cycle(kinds or others))
    edges, tiles, pawns = [], list[Node](), list[Node]()
    for column, row in _PATCH:
        space = examples[PLAIN] if (column, row) in _PAWNS and PLAIN in examples else next(shown)
        x, y = column - (shape == HEXAGON) * (row % 2) / 2, row - 1.0
        y *= FLATS_PER_CORNERS if shape == HEXAGON else 1
        spot, (centre, width, _) = Spot((x * _WIDTH, y * _WIDTH), _WIDTH, shape), faces.spot(space)
        tile = placed(faces.tile(space), -centre[0], -centre[1])
        tiles.append(placed(tile, *spot.centre, _WIDTH / width))
        edges.append(polygon(*spot.corners))
        if (column, row) in _PAWNS:
            pawns.append(standing_pawn(theme, len(pawns), spot.centre))
    lines = joined(edges)
    slab = raised(lines, 1.2, 0.9, theme.palette.dark)
    patch = group(slab, *tiles, Shape(lines, stroke=Stroke(WHITE, 0.9)), *pawns)
    with blaming("title"):
        return scenic_banner(theme, size, [placed(patch, left, 40, turn=-5)])
