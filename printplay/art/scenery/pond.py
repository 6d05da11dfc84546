"""Drawings for a pond, each about 10 units in radius."""

from functools import cache

from printplay.art.scenery import drawings
from printplay.draw.colour import WHITE, Colour, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import circle, ellipse, joined, parse_path, rectangle
from printplay.draw.shapes import Group, Shape, Stroke, group, placed

_INK = "#26303a"
_PEN = Stroke(_INK, 0.3)
_PAD, _REED = "#5fb04f", "#3f8a3c"


@cache
def ripple() -> Group:
    rings = joined(ellipse((0, 0), width, width * 0.34) for width in (11, 19))
    return group(Shape(rings, stroke=Stroke(WHITE, 0.35, opacity=0.5)))


@cache
def pad() -> Group:
    leaf = parse_path("M0 0 L6.6 3.4 C2 6.4 -9 5.4 -9 0 C-9 -6.4 9 -6.4 9 0 Q9 1 8.4 1.8 Z")
    veins = parse_path("M-6.4 -1.6 L0 0 L-4.6 3 M0 -3.6 L0 0 L5.6 -2.2")
    edge = Stroke(shade(_PAD, 0.4), 0.3)
    return group(Shape(leaf, _PAD, edge), Shape(veins, stroke=Stroke(tint(_PAD, 0.35), 0.3)))


@cache
def lily(colour: Colour) -> Group:
    petal = parse_path("M0 0 Q-3.2 -3.6 0 -7.4 Q3.2 -3.6 0 0 Z")
    petals = (
        placed(Shape(petal, tint(colour, 0.5 - abs(turn) / 160), _PEN), 0, 2.4, turn=turn)
        for turn in (-72, 72, -36, 36, 0)
    )
    return group(placed(pad(), 0, 3), *petals)


@cache
def frog_on_a_pad() -> Group:
    return group(placed(pad(), 0, 4.2), placed(drawings.frog("#9ad84f"), 0, -0.8, 0.72))


@cache
def reeds() -> Group:
    stems = parse_path("M-2 7 Q-2.4 0 -3.6 -8 M0.4 7 L0.6 -10 M2.4 7 Q2.8 1 4.4 -6.4")
    blades = parse_path("M-3 7 Q-4 1 -8 -2 Q-2.6 0 -1 7 Z M1.4 7 Q3.6 1 8.4 -0.6 Q4.6 2.4 3.6 7 Z")
    head = Shape(rectangle(Box(-0.9, -2.2, 1.8, 4.4), 0.9), "#7a4a26", _PEN)
    heads = ((-3.2, -4.8, -8), (0.6, -6.6, 0), (3.8, -3.4, 11))
    return group(
        placed(ripple(), 0, 7, 0.8),
        Shape(stems, stroke=Stroke(_REED, 0.6)),
        Shape(blades, _PAD, _PEN),
        *(placed(head, x, y, turn=turn) for x, y, turn in heads),
    )


@cache
def duck(colour: Colour) -> Group:
    body = parse_path("M-8 -2 Q-5 0.4 0 -0.8 L5 -1.4 Q8.4 3.4 4 5.4 L-3 5.4 Q-7.6 4 -8 -2 Z")
    return group(
        placed(ripple(), 0, 5),
        Shape(body, colour, _PEN),
        Shape(parse_path("M-4.4 1.2 Q-1 5 2.4 1.2"), stroke=_PEN),
        Shape(parse_path("M5.8 -4.8 L9.4 -3.8 Q8 -2.2 5.6 -2.8 Z"), "#f28a2e", _PEN),
        Shape(circle((3.2, -4), 3.2), colour, _PEN),
        Shape(circle((4.2, -4.7), 0.5), _INK),
    )
