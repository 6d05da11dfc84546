"""The backgrounds and frames of a board's panels, and the caption in its title panel."""

from dataclasses import replace

from printplay.art.boards.depth import lit, vignette
from printplay.draw.colour import WHITE, Colour, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.paint import across
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, decoration, group
from printplay.draw.text.typesetting import Align, Style, TextOverflowError, fitted
from printplay.themes.theme import Palette

_LINE = 0.8


def panel_size(box: Box, least: Size) -> Size:
    """The size to draw a panel at: the shape of its box, shrunk until one side is the least."""
    scale = min(box.width / least.width, box.height / least.height)
    return Size(box.width / scale, box.height / scale)


def panel_box(size: Size) -> Box:
    """A panel's edge, set in so that the line along it stays within `size`."""
    return Box(0, 0, *size).inset(_LINE / 2)


def paper_panel(box: Box, palette: Palette, radius: float = 2.5) -> Shape:
    """A pale background for text, with a dark edge."""
    paper = Shape(rectangle(box, radius), tint(palette.paper, 0.5), Stroke(palette.dark, _LINE))
    return replace(paper, gradient=across(box, tint(palette.paper, 0.8), palette.paper))


def title_plate(size: Size, palette: Palette, *inks: Colour) -> Group:
    """A dark plaque with a keyline, for a title in white and any words in the `inks`."""
    box = panel_box(size)
    plate = Shape(rectangle(box, 2.5), palette.dark, Stroke(WHITE, _LINE))
    keyline = Shape(rectangle(box.inset(1.2), 1.5), stroke=Stroke(palette.accent, 0.25))
    return group(lit(plate, WHITE, *inks, strength=0.9), decoration(keyline))


def board_edge(area: Box, palette: Palette) -> Group:
    """A board's dark border, and the shade within it. It goes over the scenery."""
    keyline = Shape(rectangle(area.inset(1.2), 3), stroke=Stroke(palette.light, 0.3))
    edge = Shape(rectangle(area, 4), stroke=Stroke(palette.dark, 2))
    return group(vignette(area, palette.dark), edge, decoration(keyline))


def framed(size: Size, colour: Colour, *nodes: Node, radius: float = 2.5) -> Scene:
    """Clip the nodes to a rounded panel, and outline it in that colour."""
    edge = rectangle(panel_box(size), radius)
    return Scene.of(*size, group(*nodes, clip=edge), Shape(edge, stroke=Stroke(colour, _LINE)))


def board_caption(
    caption: str, colour: Colour, box: Box, points: float = 7.5, align: Align = "centre"
) -> Group:
    """Fit a board's name into the box. One with no place to break is split in the middle."""
    style = Style("italic", points, colour, align, 1)
    try:
        return fitted(caption, style, box)
    except TextOverflowError:
        half, line = len(caption) // 2, box._replace(height=box.height / 2)
        lower = line._replace(y=line.bottom)
        return group(fitted(caption[:half], style, line), fitted(caption[half:], style, lower))
