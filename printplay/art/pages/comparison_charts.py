"""Charts of several sides at once. Each side has a letter and a dash, so none needs colour."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printplay.art.pages.charts import GRID, round_step, share_axis, whisker
from printplay.core.i18n import figure
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, line, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group
from printplay.draw.text.typesetting import Style, label, text_width
from printplay.themes.theme import Palette

# Each is dark enough for a white letter.
_COLOURS = ("#33373d", "#b8430f", "#1763a6", "#1d7a46", "#8a3b9c", "#8a6500", "#b02a5b", "#0b7480")
_DASHES = (
    (),
    (2.4, 1.3),
    (0.01, 1.5),
    (3, 1.2, 0.01, 1.2),
    (5, 1.5),
    (1, 1.3),
    (0.01, 1.3, 0.01, 3),
)
_ROW, _MOST_POINTS = 5.2, 32


class Dot(NamedTuple):
    """A side's figure. It `is_filled` if it stands out, and `aside` follows its `words`."""

    side: int
    name: str
    value: float
    interval: tuple[float, float]
    words: str
    aside: str
    is_filled: bool


def badge(side: int, x: float, y: float, radius: float = 2.1) -> Group:
    letter = label(chr(ord("A") + side), Style("bold", radius * 3.8, WHITE, "centre"), x, y)
    return group(Shape(circle((x, y), radius), _COLOURS[side], Stroke(WHITE, 0.25)), letter)


def side_stroke(side: int) -> Stroke:
    if side == len(_DASHES):  # the last is told from the first by being thin
        return Stroke(_COLOURS[side], 0.25)
    is_dotted = max(_DASHES[side][::2], default=1) < 1
    return Stroke(_COLOURS[side], 0.85 if is_dotted else 0.6, _DASHES[side])


def dot_chart(dots: Sequence[Dot], width: float, palette: Palette) -> Scene:
    """Dots with their intervals, on an axis that fits them. A dashed line marks side 0."""
    style = Style("regular", 8, palette.ink)
    left = 6.5 + max(text_width(dot.name, style) + 1 for dot in dots)
    asides = max(30, *(text_width(dot.aside, style._replace(face="bold")) + 3 for dot in dots))
    figures = max(9, *(text_width(dot.words, style) + 2 for dot in dots))
    plot = Box(left, 0, max(12, width - left - asides - figures), _ROW * len(dots))
    low, high = min(dot.interval[0] for dot in dots), max(dot.interval[1] for dot in dots)
    margin = max((high - low) * 0.12, high * 0.01) or 1
    low, high = low - margin, high + margin

    def x(value: float) -> float:
        return plot.x + (value - low) / (high - low) * plot.width

    nodes: list[Node] = [Shape(rectangle(plot, 1), tint(palette.light, 0.75))]
    step = round_step(high - low, min(8, max(3, int(plot.width / (12 if high >= 1_000 else 8)))))
    places = max(0, -math.floor(math.log10(step)))
    for tick in (n * step for n in range(max(0, math.ceil(low / step)), int(high / step) + 1)):
        words, small = figure(tick, f",.{places}f"), Style("regular", 7, palette.ink, "centre")
        nodes.append(Shape(line((x(tick), 0), (x(tick), plot.bottom)), stroke=GRID))
        nodes.append(label(words, small, x(tick), plot.bottom + 2.3))
    for row, dot in enumerate(dots):
        y, colour = (row + 0.5) * _ROW, _COLOURS[dot.side]
        if not dot.side:
            marker = line((x(dot.value), 0), (x(dot.value), plot.bottom))
            nodes.append(Shape(marker, stroke=Stroke(palette.ink, 0.25, (0.8, 0.8))))
        aside = style._replace(face="bold" if dot.is_filled else "regular", align="right")
        fill = colour if dot.is_filled or not dot.side else WHITE
        nodes += [
            badge(dot.side, 2.1, y),
            label(dot.name, style, 5.5, y),
            whisker((x(dot.interval[0]), y), (x(dot.interval[1]), y), 0.9, colour),
            Shape(circle((x(dot.value), y), 1.05), fill, Stroke(colour, 0.35)),
            label(dot.words, style._replace(align="right"), plot.right + figures, y),
            label(dot.aside, aside, width, y),
        ]
    return Scene.of(width, plot.bottom + 4, *nodes)


def seat_chart(
    sides: Mapping[int, Sequence[tuple[float, tuple[float, float]]]], size: Size, palette: Palette
) -> Scene:
    """A group of columns for each side, from each seat's share of the wins and its interval."""
    plot = Box(10, 2, size.width - 10, size.height - 12)
    top, nodes = share_axis(max(e[1] for seats in sides.values() for _, e in seats), plot, palette)
    room, style = plot.width / len(sides), Style("regular", 7, palette.ink, "centre")

    def y(share: float) -> float:
        return plot.bottom - share / top * plot.height

    for place, (side, seats) in enumerate(sides.items()):
        centre, step = plot.x + (place + 0.5) * room, min(11, room * 0.82 / len(seats))
        left = centre - step * len(seats) / 2
        for seat, (share, (low, high)) in enumerate(seats):
            x = left + (seat + 0.5) * step
            column = Box(x - step * 0.42, y(share), step * 0.84, plot.bottom - y(share))
            nodes.append(Shape(rectangle(column), tint(_COLOURS[side], 0.55)))
            if high > low:
                nodes.append(whisker((x, y(low)), (x, y(high)), min(0.9, step / 4), palette.ink))
            if step >= 7.5 and column.height > 5:
                nodes.append(label(figure(share * 100, ".1f"), style, x, plot.bottom - 2.5))
            if not seat % math.ceil((3.5 if len(seats) > 9 else 2) / step):
                nodes.append(label(str(seat + 1), style, x, plot.bottom + 2.3))
        even = line(*((x, y(1 / len(seats))) for x in (left - 1, 2 * centre - left + 1)))
        nodes.append(Shape(even, stroke=Stroke(palette.ink, 0.3, (1, 0.9))))
        nodes.append(badge(side, centre, plot.bottom + 7))
    return Scene.of(*size, *nodes)


def length_chart(
    sides: Mapping[int, Mapping[int, int]], unit: str, size: Size, palette: Palette
) -> Scene:
    """A line for each side's share of games by length. The longest 1 in 100 run off the edge."""
    plot = Box(10, 2, size.width - 12, size.height - 12)
    first = min(min(counts) for counts in sides.values())
    last = max(_nearly_longest(counts) for counts in sides.values())
    # With few games, narrow bins would show only noise.
    points = min(_MOST_POINTS, max(8, min(sum(c.values()) for c in sides.values()) // 40))
    span = math.ceil((last - first + 1) / points)
    bins = range(-1, (last - first) // span + 2)
    curves = {}
    for side, counts in sides.items():
        binned = Counter[int]()
        for length, games in counts.items():
            binned[(length - first) // span] += games
        curves[side] = [binned[n] / binned.total() / span for n in bins]
    top, nodes = share_axis(max(map(max, curves.values())), plot, palette)
    middles = [first + n * span + (span - 1) / 2 for n in bins]

    def x(length: float) -> float:
        return plot.x + (length - middles[0]) / (middles[-1] - middles[0]) * plot.width

    style, tick = (
        Style("regular", 7, palette.ink, "centre"),
        max(1, round_step(len(bins) * span, 8)),
    )
    for n in range(max(0, math.ceil(middles[0] / tick)), int(middles[-1] / tick) + 1):
        nodes.append(label(figure(n * tick, ",.0f"), style, x(n * tick), plot.bottom + 2.3))
    nodes.append(label(unit, style._replace(points=7.5), plot.centre[0], plot.bottom + 7))
    key: list[Node] = []
    for row, (side, shares) in enumerate(curves.items()):
        heights = (plot.bottom - share / top * plot.height for share in shares)
        curve = line(*zip(map(x, middles), heights, strict=True))
        nodes.append(Shape(curve, stroke=side_stroke(side)))
        y = plot.y + 2.8 + row * 4.2
        sample = Shape(line((plot.right - 11, y), (plot.right - 1, y)), stroke=side_stroke(side))
        key += [badge(side, plot.right - 14.5, y, 1.9), sample]
    ground = Box(plot.right - 17.5, plot.y + 0.3, 17.5, len(curves) * 4.2 + 0.8)
    return Scene.of(*size, Shape(rectangle(ground), WHITE), *nodes, *key)


def _nearly_longest(counts: Mapping[int, int]) -> int:
    longer = 0.01 * sum(counts.values())
    for length in sorted(counts, reverse=True):
        if (longer := longer - counts[length]) < 0:
            break
    return length
