"""A six-sided die to cut out and fold."""

import math
from collections.abc import Mapping

from printplay.art.kit import Cutouts
from printplay.art.pieces.standees import FOLD_LINE
from printplay.core.i18n import N_, gettext
from printplay.draw.colour import WHITE, Colour, legible_on, shade
from printplay.draw.geometry import Box, Matrix, Point
from printplay.draw.outline import circle, joined, line, polygon, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, label, paragraph
from printplay.themes.theme import Palette

EDGE = 20.0
_TAB = 6.0
TAGS_AT = [(EDGE + 1.2 + x, EDGE + 1.2) for x in (0, 4 * EDGE + _TAB + 6)]  # on each die's 1

# Each face's column and row in the net. Opposite faces add up to seven.
_NET = {2: (0, 1), 1: (1, 1), 5: (2, 1), 6: (3, 1), 3: (1, 0), 4: (1, 2)}
_PIPS = {1: "5", 2: "37", 3: "357", 4: "1379", 5: "13579", 6: "134679"}  # as on a keypad
_HOW = N_(
    "**Cut** round the solid line. **Fold** the dashed lines away from you. "
    "**Glue** the tabs inside."
)


def die_face(value: int, size: float, colour: Colour, radius: float = 0) -> Scene:
    spots = [divmod(int(key) - 1, 3) for key in _PIPS[value]]
    pips = joined(
        circle((size * (0.25 + column / 4), size * (0.25 + row / 4)), size * 0.09)
        for row, column in spots
    )
    ground = Shape(
        rectangle(Box(0, 0, size, size), radius), colour, role="" if radius else "ground"
    )
    return Scene.of(size, size, ground, Shape(pips, legible_on(colour)))


def folded_die(edge: float, palette: Palette) -> Scene:
    """The finished die, seen from a corner."""
    across = edge * math.sqrt(3) / 2
    sides = (
        (1, 0.0, Matrix(across, edge / 2, -across, edge / 2, across, 0)),
        (2, 0.08, Matrix(across, edge / 2, 0, edge, 0, edge / 2)),
        (3, 0.18, Matrix(across, -edge / 2, 0, edge, across, edge)),
    )
    nodes: list[Node] = []
    for value, shadow, matrix in sides:
        nodes.append(Group((die_face(value, 1, shade(palette.paper, shadow)).root,), matrix))
        border = rectangle(Box(0, 0, 1, 1)).transformed(matrix)
        nodes.append(Shape(border, stroke=Stroke(palette.ink, edge * 0.035)))
    return Scene.of(2 * across, 2 * edge, *nodes)


def die_part(palette: Palette, marked: Mapping[int, Colour]) -> Cutouts:
    assembly = gettext("**Fold** and glue the die, or use any you have.")
    net = _die_net(palette, marked)
    return Cutouts(
        "die",
        gettext("A die to fold"),
        [net],
        assembly,
        rectangular=False,
        tags_at=TAGS_AT[:1],
        bare=[_net(palette, marked).padded(2)],
    )


def _die_net(palette: Palette, marked: Mapping[int, Colour]) -> Scene:
    """The net with its instructions beside it. Faces in `marked` get that colour."""
    return with_instructions(_net(palette, marked), folded_die(13, palette), palette)


def with_instructions(net: Scene, die: Scene, palette: Palette) -> Scene:
    aside = net.width + 7
    how = paragraph(markup(gettext(_HOW)), Style("regular", 9, palette.ink, "centre"), 39)
    finished = die.centred(aside + how.width / 2, 18)
    return Scene.of(
        aside + how.width, max(net.height, 35 + how.height), net.root, finished, how.at(aside, 35)
    )


def dice_pair(palette: Palette) -> Scene:
    """Two nets, with the instructions between their arms."""
    net = _net(palette, {})
    how = paragraph(markup(gettext(_HOW)), Style("regular", 8, palette.ink, "centre"), 60)
    nets = net.root, net.at(net.width + 6, 0)
    return Scene.of(2 * net.width + 6, net.height, *nets, how.at(2 * EDGE + 6, net.height - 10))


def _net(palette: Palette, marked: Mapping[int, Colour]) -> Scene:
    faces = [
        die_face(value, EDGE, marked.get(value, palette.paper)).at(column * EDGE, row * EDGE)
        for value, (column, row) in _NET.items()
    ]
    near, far, end = EDGE, 2 * EDGE, 4 * EDGE
    upper = [*_tab(0), (near, 0), (far, 0), *_tab(far), *_tab(3 * EDGE)]
    lower = [(x, 3 * EDGE - y) for x, y in reversed(upper)]
    cut = polygon(*upper, (end + _TAB, near + _TAB), (end + _TAB, far - _TAB), *lower)
    folds = joined(
        [
            *(line((0, y), (end, y)) for y in (near, far)),
            *(line((column * EDGE, near), (column * EDGE, far)) for column in range(1, 5)),
        ]
    )
    glue, style = gettext("glue"), Style("regular", 7, "#555555", "centre")
    tabs = [(x * EDGE, y) for x in (0.5, 2.5, 3.5) for y in (near - _TAB / 2, far + _TAB / 2)]
    net = group(
        Shape(cut, WHITE),
        *faces,
        *(label(glue, style, x, y) for x, y in tabs),
        Group((label(glue, style, 0, 0),), Matrix.of(end + _TAB / 2, 1.5 * EDGE, turn=90)),
        Shape(folds, stroke=FOLD_LINE),
        Shape(cut, stroke=Stroke(palette.ink, 0.25, tool="cut")),
    )
    return Scene.of(end + _TAB, 3 * EDGE, net)


def _tab(x: float) -> list[Point]:
    """A tab on top of the face whose left edge is at x."""
    return [(x, EDGE), (x + _TAB, EDGE - _TAB), (x + EDGE - _TAB, EDGE - _TAB), (x + EDGE, EDGE)]
