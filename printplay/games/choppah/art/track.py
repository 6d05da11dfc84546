"""The trail on a map: one outlined ribbon of numbered squares."""

from itertools import pairwise

from printplay.art.boards.depth import bevel, lit, raised
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box, bearing, between
from printplay.draw.outline import Outline, joined, line, polygon, rectangle
from printplay.draw.shapes import Group, Node, Shape, Stroke, group, placed
from printplay.draw.text.typesetting import Style, fitted, label
from printplay.games.choppah.art.theme_entries import scenery_of, tile_entry
from printplay.games.choppah.art.tiles import (
    number_badge,
    tile_with_band,
    tile_without_text,
    tunnel_letter,
)
from printplay.games.choppah.board import ChoppahBoard
from printplay.layout.grid import contacts
from printplay.layout.panels import Arrangement
from printplay.themes.placeholders import filled
from printplay.themes.theme import Theme

# The smallest squares, in mm, on which each of these can be read.
_WORDS_FROM, _BADGES_FROM, _NUMBERS_FROM = 16.0, 11.0, 4.0

_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def draw_track(
    board: ChoppahBoard, plan: Arrangement, theme: Theme, numbered: bool = True
) -> list[Node]:
    size, squares = plan.size, plan.squares
    outlines = [_outline(plan, tile) for tile in range(len(squares))]
    colours, border = scenery_of(theme).track_colours(theme.palette), size * 0.05
    nodes: list[Node] = [
        raised(joined(outlines), border, size * 0.07, shade(colours.edge, 0.35)),
        Shape(joined(outlines), colours.edge, Stroke(colours.edge, 2 * border)),
    ]
    if colours.twist:
        strands = Stroke(colours.twist, border * 1.5, (border * 1.2, border * 0.45), butt=True)
        nodes.append(Shape(joined(outlines), stroke=strands))
    for tile, square in enumerate(squares):
        face = placed(_face(board, tile, size, theme, numbered), square.x, square.y)
        nodes.append(group(face, clip=outlines[tile]))
    blank = (edge for edge, kind in zip(outlines, board.kinds, strict=True) if kind == "blank")
    nodes.append(bevel(blank, size * 0.05, Stroke(colours.edge, size * 0.016)))

    # Each is drawn for a step to the east, and turned.
    arrow = polygon((-0.035, -0.085), (0.075, 0), (-0.035, 0.085))
    gate = group(
        Shape(line((0, -0.5), (0, 0.5)), stroke=Stroke(colours.edge, 0.016, butt=True)),
        Shape(arrow, WHITE, Stroke(colours.edge, 0.016)),
    )
    wall = group(Shape(line((0, -0.5), (0, 0.5)), stroke=Stroke(colours.edge, 0.1)))
    for mark, pairs in ((wall, contacts(plan.cells)), (gate, pairwise(range(len(squares))))):
        for first, second in pairs:
            start, end = squares[first].centre, squares[second].centre
            nodes.append(placed(mark, *between(start, end, 0.5), size, bearing(start, end)))
    return nodes


def _outline(plan: Arrangement, tile: int) -> Outline:
    """A tile's square, with the corners rounded that touch neither of its neighbours."""
    x, y = plan.cells[tile]
    joins = {(nx - x, ny - y) for nx, ny in plan.cells[max(0, tile - 1) : tile + 2]}
    radii = [0 if {(dx, 0), (0, dy)} & joins else plan.size * 0.24 for dx, dy in _CORNERS]
    return rectangle(plan.square((x, y)), radii)


def _face(board: ChoppahBoard, tile: int, size: float, theme: Theme, numbered: bool) -> Group:
    kind = board.kinds[tile]
    if kind == "blank":
        colours = scenery_of(theme).track_colours(theme.palette)
        fill = tint(colours.fill, 0.35 * (tile % 2))
        ink = readable(colours.numbers, colours.fill)
        nodes: list[Node] = [lit(Shape(rectangle(Box(0, 0, size, size)), fill), ink, strength=1.3)]
        if numbered and size >= _NUMBERS_FROM:
            style = Style("display", max(6, size * 1.05), ink, "centre")
            nodes.append(label(str(tile), style, size / 2, size / 2))
        return group(*nodes)

    entry = tile_entry(kind, theme)
    if numbered and size >= _WORDS_FROM:
        words = entry.brief
        if tile in board.tunnels:
            words = filled(theme.words["go-to"], {"tile": board.tunnels[tile]})
        style = Style("display", size * 0.44, legible_on(entry.colour), "centre", 1)
        band = Box(size * 0.08, size * 0.71, size * 0.84, size * 0.22)
        nodes = [tile_with_band(kind, size, theme), fitted(words, style, band)]
    else:
        frame = Shape(rectangle(Box(0, 0, size, size)), stroke=Stroke(entry.colour, size * 0.16))
        nodes = [tile_without_text(kind, theme).at(0, 0, size / 100), frame]
    if numbered and size >= _BADGES_FROM and 0 < tile < board.goal:
        radius = max(1.9, size * 0.115)
        nodes.append(
            number_badge(str(tile), radius * 1.35, radius * 1.35, radius, theme.palette.ink)
        )
        if letter := tunnel_letter(board, tile):
            nodes.append(
                number_badge(letter, size - radius * 1.35, radius * 1.35, radius, theme.palette.ink)
            )
    return group(*nodes)
