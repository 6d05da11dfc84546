"""Buildings seen from the street, with their windows lit."""

from collections.abc import Iterator, Sequence
from random import Random

from printplay.draw.colour import BLACK, Colour, mix, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import Outline, circle, joined, line, polygon, rectangle
from printplay.draw.paint import faded, linear
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group

_BEACON = "#ff5a4f"
_HAZE = 0.55  # how far the far row of a skyline fades


def building(
    plot: Box, wall: Colour, lamp: Colour, rng: Random, storey: float = 2.5, gloom: Colour = ""
) -> Group:
    """Draw a building that fills the plot, including its roof.

    With `gloom`, it is asleep: its wall darkens to that colour at the foot, and few lamps are lit.
    """
    x, y, width, height = plot
    roof = min(height * 0.3, width * rng.uniform(0.3, 0.6))
    body = Box(x, y + roof, width, height - roof)
    side = width * 0.2
    fading = linear((x, body.y), (x, body.bottom), wall, gloom) if gloom else None
    nodes: list[Node] = [
        *_roof(Box(x, y, width, roof + 0.1), wall, lamp if gloom else _BEACON, rng),
        Shape(rectangle(body), wall, gradient=fading),
        decoration(
            Shape(rectangle(body._replace(x=body.right - side, width=side)), BLACK, opacity=0.28),
            Shape(rectangle(body._replace(height=storey / 5)), tint(wall, 0.1 if gloom else 0.22)),
        ),
    ]
    # A column of windows is one dashed line, which keeps the file small.
    columns = max(1, int((width - side - storey / 3) / (storey * 0.85)))
    floors = int((body.height - storey * 0.7) / storey)
    top, pane = body.y + storey * 0.6, storey * 0.55
    lit: list[Outline] = []
    every: list[Outline] = []
    for column in range(columns if floors > 0 else 0):
        across = x + (width - side) * (column + 0.75) / (columns + 0.5)
        every.append(line((across, top), (across, top + floors * storey - storey + pane)))
        for floor in range(floors):
            if rng.random() < (0.12 if gloom else 0.36):
                lit.append(
                    line((across, top + floor * storey), (across, top + floor * storey + pane))
                )
    for windows, colour, dash in (
        (every, mix(wall, gloom, 0.7) if gloom else shade(wall, 0.35), (pane, storey - pane)),
        (lit, lamp, ()),
    ):
        if windows:
            nodes.append(
                Shape(joined(windows), stroke=Stroke(colour, storey * 0.42, dash, butt=True))
            )
    return group(*nodes)


def _roof(box: Box, wall: Colour, beacon: Colour, rng: Random) -> list[Node]:
    def at(across: float, down: float) -> tuple[float, float]:
        return box.x + across * box.width, box.y + down * box.height

    def block(left: float, top: float, right: float, bottom: float = 1) -> Outline:
        return polygon(at(left, top), at(right, top), at(right, bottom), at(left, bottom))

    colour, style = tint(wall, 0.05), rng.randrange(6)
    if style == 0:  # a gable
        return [Shape(polygon(at(0, 1), at(0.5, 0.15), at(1, 1)), colour)]
    if style == 1:  # steps and a spire
        spire = polygon(at(0.42, 0.5), at(0.5, 0), at(0.58, 0.5))
        return [Shape(joined([block(0.14, 0.72, 0.86), block(0.3, 0.45, 0.7), spire]), colour)]
    if style == 2:  # a water tank
        cap = polygon(at(0.14, 0.36), at(0.35, 0.08), at(0.56, 0.36))
        legs = block(0.2, 0.7, 0.24), block(0.46, 0.7, 0.5)
        return [Shape(joined([cap, block(0.18, 0.34, 0.52, 0.78), *legs]), colour)]
    if style == 3:  # a mast
        mast = joined([block(0.5, 0.7, 0.85), block(0.65, 0.12, 0.69)])
        return [Shape(mast, colour), Shape(circle(at(0.67, 0.12), box.height * 0.1), beacon)]
    if style == 4:  # chimneys
        return [Shape(joined([block(0.15, 0.55, 0.28), block(0.36, 0.65, 0.49)]), colour)]
    return [Shape(polygon(at(0, 1), at(0, 0.75), at(0.8, 0.3), at(1, 0.45), at(1, 1)), colour)]


def skyline(
    frame: Box, walls: Sequence[Colour], sky: Colour, lamp: Colour, rng: Random, storey: float = 2.5
) -> Group:
    """Draw two rows of buildings on the frame's bottom edge. The far row fades into the sky.

    If `sky` is '', the far row is translucent instead, so that one drawing suits any sky.
    """

    def row(haze: float, low: float, high: float) -> Iterator[Node]:
        x = frame.x - rng.uniform(0, 2 * storey)
        while x < frame.right:
            width, height = storey * rng.uniform(3.2, 5.6), frame.height * rng.uniform(low, high)
            plot, wall = Box(x, frame.bottom - height, width, height), rng.choice(walls)
            colours = (mix(wall, sky, haze), mix(lamp, sky, haze * 1.2)) if sky else (wall, lamp)
            yield building(plot, *colours, rng, storey)
            x += width - 0.05

    far = list(row(_HAZE, 0.6, 1.0))
    return group(*(far if sky else [faded(group(*far), 1 - _HAZE)]), *row(0, 0.3, 0.72))
