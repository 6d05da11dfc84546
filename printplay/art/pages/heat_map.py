"""A board in outline, with each space coloured by a number."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printplay.core.i18n import figure, gettext
from printplay.draw.colour import WHITE, Colour, legible_on, mix
from printplay.draw.geometry import Box, Point, Size, bearing, polar
from printplay.draw.icons import icon
from printplay.draw.outline import circle, joined, line, polygon, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.spots import HEXAGON, SQUARE, Spot
from printplay.draw.text.typesetting import SMALLEST_POINTS, Style, label, text_width

# From light to dark, so that it reads in black and white too.
_RAMP = ("#fff6d6", "#fdd276", "#f68d3c", "#d23b2b", "#6d0f3c")
_INK, _UNUSED = "#333333", "#e4e8ee"
_JUMP = "#2f66b8"
_KEY = 13.0


class Patch(NamedTuple):
    """One space. `kind` is shown if it has no icon. `value` is None if pawns never stop there."""

    spot: Spot
    name: str
    icon: str
    kind: str
    value: float | None


def _colour(share: float) -> Colour:
    place = min(share, 1) * (len(_RAMP) - 1)
    low = min(int(place), len(_RAMP) - 2)
    return mix(_RAMP[low], _RAMP[low + 1], place - low)


def heat_map(
    patches: Sequence[Patch],
    track: Sequence[tuple[Spot, Spot]],
    jumps: Sequence[tuple[Spot, Spot]],
    room: Size,
) -> Scene:
    """Draw the map and its key within `room`. The busiest few spaces share the darkest colour."""
    corners = (c for p in patches for b in [p.spot.bounds] for c in (b[:2], (b.right, b.bottom)))
    bounds = Box.of_points(corners)
    scale = min((room.width - 2) / bounds.width, (room.height - _KEY - 2) / bounds.height, 0.6)
    values = sorted(patch.value for patch in patches if patch.value is not None)
    top = values[math.ceil((len(values) - 1) * 0.96)] or values[-1] or 1
    width = min(patch.spot.size for patch in patches) * scale

    def at(point: Point) -> Point:
        return room.width / 2 + (point[0] - bounds.centre[0]) * scale, 1 + (
            point[1] - bounds.y
        ) * scale

    def rim(spot: Spot, towards: Spot) -> Point:
        return at(polar(spot.size * 0.42, bearing(spot.centre, towards.centre), spot.centre))

    streets = joined(line(at(a.centre), at(b.centre)) for a, b in track)
    nodes: list[Node] = [Shape(streets, stroke=Stroke("#9aa1ac", width * 0.3))]
    for patch in patches:
        spot = Spot(at(patch.spot.centre), patch.spot.size * scale * 0.94, patch.spot.shape)
        nodes += _drawn(patch._replace(spot=spot), top)
    for a, b in jumps:
        ends = rim(a, b), rim(b, a)
        nodes.append(Shape(line(*ends), stroke=Stroke(_JUMP, 0.3, (0.8, 0.9))))
        nodes.append(Shape(joined(circle(end, 0.55) for end in ends), _JUMP))
    foot = bounds.height * scale + 2
    return Scene.of(
        room.width,
        foot + _KEY,
        *nodes,
        _key(top, values[-1] > top).at(room.width / 2 - 60, foot + 3),
    )


def _drawn(patch: Patch, top: float) -> list[Node]:
    spot, name, picture, kind, value = patch
    colour = _UNUSED if value is None else _colour(value / top) if value else WHITE
    ink, size = legible_on(colour), spot.size
    outline = rectangle(spot.bounds, size * (0.14 if spot.shape == SQUARE else 0.5))
    outline = polygon(*spot.corners) if spot.shape == HEXAGON else outline
    nodes: list[Node] = [Shape(outline, colour, Stroke(_INK, 0.15))]
    shift = 0.19 if name and kind else 0

    def words(text: str, points: float, down: float) -> Node:
        """Text that is too small to read becomes outlines, so that it is not searchable."""
        style = Style("regular", points, ink, "centre")
        style = style._replace(points=points * min(1, size * 0.8 / (text_width(text, style) or 1)))
        scene = Scene.of(0, 0, label(text, style, *spot.at(0, down)))
        return (scene if style.points >= SMALLEST_POINTS else scene.as_picture()).root

    if picture:
        nodes.append(icon(picture, spot.at(0, -shift), min(size * (0.7 - 1.5 * shift), 12), ink))
    elif kind:
        nodes.append(words(kind, min(9, size * 0.65), -shift * 0.85))
    return [*nodes, words(name, min(10, max(size * 0.85, min(6, size * 1.15))), shift)]


def _key(top: float, is_capped: bool) -> Scene:
    style, left, width = Style("regular", 7.5, _INK, "centre"), 22, 80
    nodes: list[Node] = [
        Shape(rectangle(Box(4, 0, 8, 4)), WHITE, Stroke(_INK, 0.15)),
        label(gettext("never"), style, 8, 6.5),
        Shape(rectangle(Box(-18, 0, 8, 4)), _UNUSED, Stroke(_INK, 0.15)),
        label(gettext("not a stop"), style, -14, 6.5),
        Shape(line((120, 2), (134, 2)), stroke=Stroke(_JUMP, 0.3, (0.8, 0.9))),
        label(gettext("jump or crossing"), style, 127, 6.5),
        *(
            Shape(
                rectangle(Box(left + width * n / 40, 0, width * (1 - n / 40), 4)), _colour(n / 39)
            )
            for n in range(40)
        ),
    ]
    for step in range(5):
        words = figure(top * step / 4, ".2g")
        if is_capped and step == 4:
            words = gettext("{number} or more", number=words)
        nodes.append(label(words, style, left + width * step / 4, 6.5))
    return Scene.of(110, 9, *nodes)
