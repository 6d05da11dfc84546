"""Small charts, for reports."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printplay.core.i18n import figure, gettext
from printplay.draw.colour import Colour, tint
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.outline import joined, line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.text.typesetting import Style, fitted, label, text_width
from printplay.themes.theme import Palette

_MOST_COLUMNS = 45
_ALL = slice(None)
GRID = Stroke("#d5d5d5", 0.15)


class Bar(NamedTuple):
    name: str
    value: float
    interval: tuple[float, float] | None
    words: str


def round_step(span: float, most: int) -> float:
    """The smallest axis step (1, 2 or 5 times a power of ten) that needs at most `most` ticks."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(power * digit for digit in (1, 2, 5, 10) if span / (power * digit) <= most)


def share_axis(most: float, plot: Box, palette: Palette) -> tuple[float, list[Node]]:
    """The share at the top of a plot that holds `most`, and its grid lines with their labels."""
    rise = max(0.01, round_step(most, 5))
    steps, style = math.ceil(most / rise), Style("regular", 7.5, palette.ink, "right")
    top = steps * rise
    nodes: list[Node] = []
    for step in range(steps + 1):
        y = plot.bottom - step * rise / top * plot.height
        nodes.append(Shape(line((plot.x, y), (plot.right, y)), stroke=GRID))
        nodes.append(label(figure(step * rise, ".0%"), style, plot.x - 1.5, y))
    return top, nodes


def whisker(start: Point, end: Point, cap: float, colour: Colour) -> Shape:
    """A level or upright error bar, whose caps reach `cap` to each side."""
    dx, dy = (0, cap) if start[1] == end[1] else (cap, 0)
    caps = [line((x - dx, y - dy), (x + dx, y + dy)) for x, y in (start, end)]
    return Shape(joined([line(start, end), *caps]), stroke=Stroke(colour, 0.3))


def histogram(
    counts: Mapping[int, int], mean: float, unit: str, size: Size, palette: Palette
) -> Scene:
    """Chart the share of games of each length, with a dashed line at the mean."""
    style, plot = (
        Style("regular", 7.5, palette.ink, "centre"),
        Box(10, 5, size.width - 13, size.height - 15),
    )
    group = max(1, round(round_step(max(counts) - min(counts) + 1, _MOST_COLUMNS)))
    shares: dict[int, float] = {}
    for length, games in counts.items():
        shares[length // group] = shares.get(length // group, 0) + games / sum(counts.values())
    first, last = (min(shares) - 1) * group, (max(shares) + 2) * group
    top, nodes = share_axis(max(shares.values()), plot, palette)

    def x(length: float) -> float:
        return plot.x + (length + 0.5 - first) / (last - first) * plot.width

    for column, part in shares.items():
        left, height = x(column * group - 0.5), part / top * plot.height
        width = group / (last - first) * plot.width
        nodes.append(
            Shape(
                rectangle(Box(left + width * 0.06, plot.bottom - height, width * 0.88, height)),
                palette.mid,
            )
        )
    tick = max(1, round(round_step(last - first, 8)))
    for length in range(max(0, -(-first // tick) * tick), last, tick):
        nodes.append(label(figure(length, ","), style, x(length), plot.bottom + 3))
    mean_label = gettext("mean {mean}", mean=figure(mean, ".1f"))
    marker = line((x(mean), plot.y - 1), (x(mean), plot.bottom))
    nodes += [
        Shape(marker, stroke=Stroke(palette.ink, 0.35, (1, 0.9))),
        label(mean_label, style, min(max(x(mean), 18), size.width - 9), plot.y - 3),
        label(unit, style, plot.centre[0], plot.bottom + 7.5),
    ]
    return Scene.of(*size, *nodes)


def bar_chart(
    bars: Sequence[Bar],
    width: float,
    row: float,
    palette: Palette,
    even: float = 0,
    shown: slice = _ALL,
) -> Scene:
    """Draw the `shown` bars with error bars, scaled to fit all `bars`. A line marks `even`."""
    style = Style("regular", 8, palette.ink)
    left = min(width * 0.48, max(text_width(bar.name, style) for bar in bars) + 2)
    room = width - left - max(text_width(bar.words, style) for bar in bars) - 2.5
    scale = room / (
        max(even * 1.4, *(bar.interval[1] if bar.interval else bar.value for bar in bars)) or 1
    )
    nodes: list[Node] = []
    for index, (name, value, interval, words) in enumerate(bars[shown]):
        y, half = (index + 0.5) * row, min(3.2, row * 0.36)
        nodes += [
            fitted(name, style, Box(0, y - row / 2, left - 1, row)),
            Shape(rectangle(Box(left, y - half, room, 2 * half)), tint(palette.light, 0.75)),
            Shape(rectangle(Box(left, y - half, value * scale, 2 * half)), tint(palette.mid, 0.25)),
            label(words, Style("regular", 8, palette.ink, "right"), width, y),
        ]
        if interval:
            low, high = ((left + end * scale, y) for end in interval)
            nodes.append(whisker(low, high, half / 2, palette.ink))
    if even:
        marker = line((left + even * scale, 0), (left + even * scale, row * len(bars[shown])))
        nodes.append(Shape(marker, stroke=Stroke(palette.ink, 0.35, (1, 0.9))))
    return Scene.of(width, row * len(bars[shown]), *nodes)
