"""The picture for each kind of tile, 100 units wide and 70 high.

Grounds run 15 further up and down, so that a picture can also fill a square.
"""

from collections.abc import Callable
from functools import cache
from random import Random

from printplay.components.flourishes import rays
from printplay.components.plants import ROCK, boulder, leaf, tuft
from printplay.games.choppah.art.look import EARTH, PALETTE, RESCUE, WATER, WOOD, space
from printplay.games.choppah.trail import SHOVES
from printplay.scene.colour import WHITE, Colour, shade, tint
from printplay.scene.geometry import Box
from printplay.scene.icons import icon
from printplay.scene.outline import (
    circle,
    drawn,
    ellipse,
    joined,
    line,
    polygon,
    rectangle,
    smooth,
)
from printplay.scene.shapes import Group, Node, Shape, Stroke, group, placed

_INK = PALETTE.ink
_PEN = Stroke(_INK, 1.6)
_SKY = tint(WATER, 0.68)
_PERSON = "human-handsup"


@cache
def helicopter() -> Group:
    """Facing right, about 104 units long, centred on the origin."""
    pen = Stroke(_INK, 1.4)
    body = drawn(
        "M43 20 C48 15 57 13 68 13 C82 13 94 22 96 32 C97 40 90 44 80 44 L57 44 "
        "C49 44 44 38 39 31 L9 25 L9 20 Z"
    )
    parts = group(
        Shape(
            drawn("M61 44 L58 52 M81 44 L84 52 M49 52 L91 52 Q96 52 98 48"), None, Stroke(_INK, 2.2)
        ),
        Shape(line((64, 2), (64, 9)), stroke=Stroke(_INK, 2.6)),
        Shape(rectangle(Box(52, 7.5, 23, 10), 4), shade(RESCUE, 0.25), pen),
        Shape(drawn("M10 25 L3 8 L9 7 L20 21 Z"), shade(RESCUE, 0.25), pen),
        Shape(body, RESCUE),
        group(
            Shape(rectangle(Box(0, 38.5, 100, 8)), shade(RESCUE, 0.25)),
            Shape(polygon((36, 40), (44, 10), (49, 10), (41, 40)), WHITE),
            Shape(polygon((29, 40), (37, 10), (39, 10), (31, 40)), WHITE),
            clip=body,
        ),
        Shape(body, stroke=pen),
        Shape(drawn("M76 17.5 C84 19.5 91 25 92.5 32 L79 32 Q76 32 76 29 Z"), _SKY, pen),
        Shape(line((81, 23), (84, 28)), stroke=Stroke(WHITE, 1.6)),
        Shape(rectangle(Box(56, 19, 15, 20), 2.5), _INK),
        Shape(circle((6, 10), 8), stroke=Stroke(_INK, 0.7, dash=(4, 3))),
        Shape(drawn("M0 5 L12 15 M11 4 L1 16"), stroke=Stroke(_INK, 1.8)),
        Shape(drawn("M64 2 L23 -0.5 Q19 2 23 4 Z M64 2 L105 -0.5 Q109 2 105 4 Z"), _INK),
        Shape(circle((64, 2), 2.4), _INK),
    )
    return placed(parts, -53, -26)


@cache
def picture(kind: str) -> Group:
    return group(*_PAINTERS[kind]())


def _wash(colour: Colour) -> Shape:
    return Shape(rectangle(Box(0, -15, 100, 100)), colour)


def _ground(top: float, colour: Colour) -> Shape:
    edge = f"M0 {top} Q25 {top - 5} 50 {top - 1} Q75 {top + 3} 100 {top - 3}"
    return Shape(drawn(f"{edge} L100 85 L0 85 Z"), colour)


def _undergrowth() -> list[Node]:
    return [placed(tuft(PALETTE.mid), 3, 73, 2.2, 18), placed(tuft(PALETTE.mid), 97, 73, 2.2, -18)]


def _start() -> list[Node]:
    return [
        _wash(_SKY),
        _ground(50, PALETTE.light),
        Shape(line((76, 61), (76, 11)), stroke=Stroke(_INK, 2.2)),
        Shape(drawn("M76 11 Q85 9 95 18 Q85 21 76 26 Z"), space("start").colour, _PEN),
        Shape(polygon((12, 62), (40, 19), (68, 62)), PALETTE.accent, _PEN),
        Shape(drawn("M29 62 Q38 50 40 33 Q42 50 51 62 Z"), _INK),
        Shape(drawn("M40 19 L36 13 M40 19 L44 13"), stroke=_PEN),
        *_undergrowth(),
    ]


def _helicopter() -> list[Node]:
    return [
        _wash(tint(PALETTE.accent, 0.75)),
        rays((50, 38), 100, tint(PALETTE.accent, 0.45)),
        placed(helicopter(), 49, 39, 0.84, -6),
    ]


def _tunnel() -> list[Node]:
    hill = polygon((4, 66), (11, 38), (26, 19), (48, 9), (70, 15), (87, 34), (96, 66))
    arch = drawn("M31 66 L31 47 C31 22 69 22 69 47 L69 66 Z")
    return [
        _wash(_SKY),
        _ground(56, PALETTE.light),
        Shape(hill, ROCK),
        Shape(polygon((11, 38), (26, 19), (48, 9), (42, 24), (25, 36)), tint(ROCK, 0.3)),
        Shape(polygon((70, 15), (87, 34), (96, 66), (78, 66), (76, 38)), shade(ROCK, 0.18)),
        Shape(hill, stroke=_PEN),
        Shape(arch, stroke=Stroke(tint(ROCK, 0.6), 9, dash=(8.5, 1.6), butt=True)),
        Shape(arch, _INK),
        Shape(polygon((33, 66), (67, 66), (80, 85), (20, 85)), PALETTE.paper),
        *_undergrowth(),
    ]


def _shove(kind: str) -> list[Node]:
    """The theme's icon, and a sign that holds whichever way the trail runs."""
    entry = space(kind)
    bars = [line((72, 24), (86, 24))] + [line((79, 17), (79, 31))] * (SHOVES[kind] > 0)
    return [
        _wash(tint(entry.colour, 0.86)),
        rays((44, 40), 100, tint(entry.colour, 0.76)),
        icon(entry.icon, (42, 39), 56, entry.colour, WHITE),
        Shape(circle((79, 24), 13), entry.colour, Stroke(WHITE, 2.4)),
        Shape(joined(bars), stroke=Stroke(WHITE, 4.2)),
    ]


def _vines() -> list[Node]:
    rng = Random(3)
    nodes: list[Node] = [_wash(tint(PALETTE.light, 0.6))]
    for x, length in ((9, 56), (24, 36), (77, 42), (92, 60)):
        bends = [(x + (4 if y % 24 else -4), y) for y in range(-24, length, 12)]
        nodes.append(Shape(smooth(bends), stroke=Stroke(PALETTE.dark, 1.8)))
        for step, (_, y) in enumerate(bends):
            turn = 90 + (55 if step % 2 else -55) + rng.uniform(-12, 12)
            nodes.append(placed(leaf(PALETTE.mid), x, y + 5, 1.25, turn))
    coils = drawn(
        "M50 -15 Q44 0 38 12 M56 -15 Q58 0 63 12 M39 33 Q50 42 62 35 M39 42 Q50 51 62 44 "
        "M39 52 Q50 60 62 53 Q72 52 72 62"
    )
    return [
        *nodes,
        icon(_PERSON, (50, 38), 62, RESCUE, _INK),
        Shape(coils, stroke=Stroke(PALETTE.dark, 4.6)),
        Shape(coils, stroke=Stroke(tint(PALETTE.mid, 0.15), 2.6)),
        placed(leaf(PALETTE.mid), 39, 44, 1.3, 165),
        placed(leaf(PALETTE.mid), 62, 35, 1.3, -15),
    ]


def _mud() -> list[Node]:
    puddle = [
        (2, 52),
        (16, 34),
        (40, 38),
        (62, 31),
        (92, 38),
        (99, 56),
        (74, 70),
        (46, 64),
        (20, 70),
    ]
    drops = ((22, 27, 3), (29, 19, 1.8), (78, 24, 3.2), (86, 29, 1.8), (73, 15, 1.6))
    ripple = Stroke(tint(EARTH, 0.35), 1.6)
    return [
        _wash(tint(PALETTE.light, 0.6)),
        Shape(smooth(puddle, closed=True), EARTH, _PEN),
        Shape(ellipse((50, 51), 50, 15), stroke=ripple),
        Shape(ellipse((50, 51), 28, 8), shade(EARTH, 0.35)),
        group(icon(_PERSON, (50, 43), 76, RESCUE, _INK), clip=rectangle(Box(0, 0, 100, 52))),
        Shape(drawn("M38 50 Q44 47 50 51 Q56 47 62 50 Q50 58 38 50 Z"), shade(EARTH, 0.35)),
        Shape(joined(circle((x, y), radius) for x, y, radius in drops), EARTH),
        Shape(joined([circle((17, 52), 2.4), circle((84, 49), 2.8)]), stroke=ripple),
    ]


def _bridge() -> list[Node]:
    plank = Shape(rectangle(Box(-4.5, -3, 9, 6), 1), WOOD, Stroke(_INK, 1.3))
    planks = ((17, 27, 8), (26, 30, 28), (33, 37, 58), (83, 27, -8), (74, 30, -28), (67, 37, -58))
    posts = joined(rectangle(Box(x, 10, 4.5, 19), 1) for x in (8, 87.5))
    return [
        _wash(_SKY),
        icon(_PERSON, (50, 46), 50, RESCUE, _INK),
        Shape(
            drawn("M0 53 Q12 47 25 53 Q37 58 50 52 Q62 47 75 53 Q87 58 100 52 L100 85 L0 85 Z"),
            WATER,
        ),
        Shape(
            drawn("M32 62 Q38 58 44 62 M54 64 Q60 60 66 64 M42 76 Q48 72 54 76"),
            None,
            Stroke(WHITE, 1.8),
        ),
        Shape(
            drawn("M-2 27 L17 28 L13 46 L21 87 L-2 87 Z M102 27 L83 28 L87 46 L79 87 L102 87 Z"),
            EARTH,
            _PEN,
        ),
        Shape(drawn("M11 13 Q28 16 31 29 M89 13 Q72 16 69 29"), stroke=Stroke(_INK, 1.5)),
        Shape(posts, WOOD, _PEN),
        *(placed(plank, x, y, turn=turn) for x, y, turn in planks),
    ]


def _lost() -> list[Node]:
    board = Shape(
        polygon((-22, -6.5), (18, -6.5), (27, 0), (18, 6.5), (-22, 6.5)), PALETTE.accent, _PEN
    )
    signs = ((52, 17, -9), (47, 33, 186), (53, 49, 7))
    return [
        _wash(_SKY),
        _ground(58, PALETTE.light),
        Shape(rectangle(Box(47, 6, 6, 62), 1.5), WOOD, _PEN),
        *(placed(board, x, y, turn=turn) for x, y, turn in signs),
        *(icon("help", (x, y), 11, _INK) for x, y, _ in signs),
        placed(icon("help", (0, 0), 24, RESCUE, WHITE), 88, 32, turn=14),
        placed(boulder(), 33, 65, 0.6),
        *_undergrowth(),
    ]


_PAINTERS: dict[str, Callable[[], list[Node]]] = {
    "start": _start,
    "helicopter": _helicopter,
    "tunnel": _tunnel,
    "advance": lambda: _shove("advance"),
    "retreat": lambda: _shove("retreat"),
    "vines": _vines,
    "mud": _mud,
    "bridge": _bridge,
    "lost": _lost,
}
