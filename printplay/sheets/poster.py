"""A board on sheets to join, with the marks and the diagram that show how."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from printplay.art.kit import Poster
from printplay.core.i18n import N_, gettext, join_and
from printplay.core.paper import FOOTER, MARGIN, Paper
from printplay.draw.colour import BLACK, WHITE
from printplay.draw.geometry import Box, Point, Size, bearing, between
from printplay.draw.icons import icon
from printplay.draw.outline import circle, joined, line, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.typesetting import Style, label, text_width
from printplay.sheets.obstacles import obstacles_on
from printplay.sheets.seams import GLUE, TRIM
from printplay.sheets.sheet import Edge, Sheet, content_area, whole_page
from printplay.sheets.tag_spots import tag_box
from printplay.sheets.tiling import Seam, Tile, seams_between, sheet_count, tile

ASSEMBLY = N_(
    "**Join** the board’s sheets in order, as the diagram shows. Cut off each edge that has "
    "scissors, lay it on the glue strip of the sheet before, and match the round targets."
)

_BLEED = 2.0  # picture beyond the seam on both sheets, to allow for an inexact cut
_TARGET, _PINK = 1.8, "#e6007e"
_INK, _GLUED = "#333333", "#e2e2e2"


def whole_sheet(poster: Poster) -> Sheet:
    """The board on one page of its own size."""
    width, height = poster.scene.size
    paper = Paper("board", width + 2 * MARGIN, height + 2 * MARGIN + FOOTER)
    return whole_page(paper, poster.key, poster.scene)


def poster_sheets(poster: Poster, paper: Paper, tag: Scene | None = None) -> list[Sheet]:
    """Split a board into sheets. A set's `tag` goes on the board's edge, on each that has one."""
    tiles, picture, taken = _marked(poster, paper)
    seams = _glued_seams(tiles)
    if tag:
        boxes = (tag_box(poster.scene, piece.kept, taken, tag.size) for piece in tiles)
        tags = [tag.centred(*b.centre, turn=-90 * (b.height > b.width)) for b in boxes if b]
        picture = group(picture, *tags, *(tag.at(*place) for place in poster.tags_at))
    sheets = []
    for piece in tiles:
        way = piece.way
        view = Scene.cut_from(piece.window, 0, picture, *_strips(piece, seams))
        content = view.centred(*content_area(paper, way.side_footer).centre, turn=-90 * way.turned)
        badge = _badge(piece, tiles, poster.scene.size) if seams else None
        edge: Edge = "right" if way.side_footer else "bottom"
        sheets.append(Sheet(paper, (poster.key,), (content,), edge, badge, is_tile=len(tiles) > 1))
    return sheets


@lru_cache(maxsize=2)
def poster_tiles(poster: Poster, paper: Paper) -> list[Tile]:
    """Divide the board among the fewest sheets, with seams that spare its panels and words."""
    size = poster.scene.size
    obstacles = obstacles_on(poster) if sheet_count(size, paper) > 1 else []
    return tile(size, paper, obstacles, poster.shares_diagram)


@lru_cache(maxsize=1)
def _marked(poster: Poster, paper: Paper) -> tuple[list[Tile], Group, tuple[Box, ...]]:
    """Return the tiles, the board with alignment targets, and the areas that tags must avoid."""
    tiles, keep_clear = poster_tiles(poster, paper), poster.keep_clear
    spots = [spot for seam in _glued_seams(tiles) for spot in _target_spots(seam, keep_clear)]
    taken = (*keep_clear, *(Box.around(spot, 4, 4) for spot in spots))
    return tiles, group(poster.scene.root, *map(_target, spots)), taken


def assembly_diagram(poster: Poster, paper: Paper, room: Size) -> Scene | None:
    """A miniature of the board, divided into its labelled sheets; None if there is only one."""
    tiles = poster_tiles(poster, paper)
    if len(tiles) == 1:
        return None
    scale = min(room.width / poster.scene.width, room.height / poster.scene.height)
    boxes = [Box(*(number * scale for number in piece.kept)) for piece in tiles]
    grid = joined(map(rectangle, boxes))
    nodes: list[Node] = [
        poster.scene.as_picture().at(0, 0, scale),
        Shape(grid, stroke=Stroke(WHITE, 1.1)),
        Shape(grid, stroke=Stroke(_INK, 0.3)),
    ]
    points = min(11, min(min(box.size) for box in boxes) * 1.3)
    for piece, box in zip(tiles, boxes, strict=True):
        plate = Box.around(box.centre, points * (0.25 + 0.25 * len(piece.label)), points * 0.5)
        name = Scene.of(
            0, 0, label(piece.label, Style("bold", points, _INK, "centre"), *box.centre)
        )
        nodes += [
            Shape(rectangle(plate, points * 0.1), WHITE, Stroke(_INK, 0.2)),
            (name if points >= 8 else name.as_picture()).root,
        ]
    return Scene.of(poster.scene.width * scale, poster.scene.height * scale, *nodes)


def _glued_seams(tiles: Sequence[Tile]) -> list[Seam]:
    """The seams that get marks. A short one is held by its neighbours."""
    return [seam for seam in seams_between(tiles) if math.dist(seam.start, seam.end) > 30]


def _target_spots(seam: Seam, keep_clear: Sequence[Box]) -> Iterator[Point]:
    """Place a target in each half of the seam: far apart, and clear of spaces and text."""
    length = max(seam.end[0] - seam.start[0], seam.end[1] - seam.start[1])
    along = Box.of_points((seam.start, seam.end))
    near = [box for box in keep_clear if box.gap_to(along) < _TARGET + 2]

    @cache
    def room(spot: Point) -> float:
        return min([_TARGET + 1, *(box.depth_to(spot) for box in near)])

    for start, end in ((seam.start, seam.end), (seam.end, seam.start)):
        spots = [between(start, end, mm / length) for mm in range(10, int(length / 2) - 3)]
        clear = (spot for spot in spots if room(spot) == _TARGET + 1)
        yield next(clear, None) or max(spots, key=room)


def _target(centre: Point) -> Group:
    x, y = centre
    cross = joined(
        [line((x - _TARGET, y), (x + _TARGET, y)), line((x, y - _TARGET), (x, y + _TARGET))]
    )
    return group(
        Shape(circle(centre, _TARGET - 0.25), WHITE, Stroke(_PINK, 0.5)),
        Shape(cross, stroke=Stroke(BLACK, 0.15, butt=True)),
    )


def _strips(piece: Tile, seams: Sequence[Seam]) -> list[Node]:
    """The marks on the parts of a sheet that are cut off or covered."""
    (left, top, _, _), kept = piece.window, piece.kept
    right, bottom = piece.window.right, piece.window.bottom
    # Each edge runs clockwise, so that its strip lies to the left of it.
    edges = (
        (right - kept.right, (kept.right, top), (kept.right, bottom)),
        (bottom - kept.bottom, (right, kept.bottom), (left, kept.bottom)),
        (kept.x - left, (kept.x, bottom), (kept.x, top)),
        (kept.y - top, (left, kept.y), (right, kept.y)),
    )
    nodes: list[Node] = []
    for side, (depth, start, end) in enumerate(edges):
        if depth > 0.001:
            axis, is_glued = side % 2, side < 2
            others = [
                (seam.over if is_glued else seam.under).label
                for seam in seams
                if (seam.under if is_glued else seam.over) is piece
                and abs(seam.start[axis] - seam.end[axis]) < 0.001
            ]
            strip = _strip(piece.window.size[1 - axis], join_and(others), is_glued)
            nodes.append(placed(strip, *between(start, end, 0.5), turn=bearing(start, end)))
    return nodes


def _strip(length: float, others: str, is_glued: bool) -> Group:
    """Drawn for a seam along the x axis, with the strip above it."""
    depth = GLUE if is_glued else TRIM
    middle, style = -(depth + _BLEED) / 2, Style("bold", 7, _INK, "centre")
    if is_glued:
        words = gettext("Glue {sheets} here", sheets=others)
    else:
        words = gettext("Cut on the dashed line, then lay on {sheets}", sheets=others)
    seam = line((-length / 2, -0.2), (length / 2, -0.2))  # wholly on the side that is not seen
    nodes: list[Node] = [
        Shape(
            rectangle(Box(-length / 2 - 1, -depth - 1, length + 2, depth + 1 - _BLEED)),
            _GLUED if is_glued else WHITE,
        ),
        label(words, style, 0, middle),
        Shape(seam, stroke=Stroke(WHITE, 0.4, butt=True)),
        Shape(seam, stroke=Stroke(BLACK, 0.4 - 0.2 * is_glued, (2, 1.2) * (not is_glued), True)),
    ]
    for side in () if is_glued else (-1, 1):
        nodes.append(
            icon("content-cut", (side * (text_width(words, style) / 2 + 4), middle), 3, _INK)
        )
    return group(*nodes)


def _badge(piece: Tile, tiles: Sequence[Tile], picture: Size) -> Scene:
    """For the footer: the sheet's label, and where it lies among the others."""
    scale = min(3.6 / picture.height, 12 / picture.width)
    nodes: list[Node] = [
        Shape(
            rectangle(Box(*(number * scale for number in other.kept))),
            _INK if other is piece else WHITE,
            Stroke(_INK, 0.15),
        )
        for other in tiles
    ]
    words, style = gettext("Sheet {letter}", letter=piece.label), Style("bold", 9, _INK)
    x, middle = picture.width * scale + 1.5, 1.8
    return Scene.of(
        x + text_width(words, style), 2 * middle, *nodes, label(words, style, x, middle)
    )
