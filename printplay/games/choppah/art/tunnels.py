"""The dotted line on a map that joins a tunnel's two mouths."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

from printplay.core.floats import float_sum
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Point, bearing, on_cubic, polar, turn_between
from printplay.draw.outline import Outline, Segment
from printplay.draw.shapes import Node, Shape, Stroke
from printplay.games.choppah.board import ChoppahBoard
from printplay.layout.grid import STEPS
from printplay.layout.panels import Arrangement

Curve = tuple[Point, Point, Point, Point]


def tunnel_curves(board: ChoppahBoard, plan: Arrangement, frame: Box) -> list[Curve]:
    return [_curve(plan, a, b, frame) for a, b in board.tunnels.items() if a < b]


def dotted(curves: Sequence[Curve], square: float, ground: Colour, dots: Colour) -> list[Node]:
    dot = min(1.7, square * 0.09)
    return [
        Shape(Outline((Segment("M", curve[:1]), Segment("C", curve[1:]))), stroke=pen)
        for curve in curves
        for pen in (Stroke(ground, dot * 2.1), Stroke(dots, dot, (0.01, dot * 1.8)))
    ]


def _curve(plan: Arrangement, first: int, second: int, frame: Box) -> Curve:
    """Choose a short, smooth curve between two mouths that tiles and panels hide little of."""
    squares = plan.squares
    start, end = squares[first].centre, squares[second].centre
    others = set(plan.cells) - {plan.cells[first], plan.cells[second]}
    page, (left, top) = frame.inset(2.5), plan.origin

    def is_hidden(point: Point) -> bool:
        cell = ((point[0] - left) // plan.size, (point[1] - top) // plan.size)
        on_panel = any(box.distance_to(point) == 0 for _, box in plan.panels)
        return cell in others or on_panel or page.distance_to(point) > 0

    def handles(tile: int) -> list[Point]:
        (column, row), centre = plan.cells[tile], squares[tile].centre
        sides = [(dx, dy) for dx, dy in STEPS.values() if (column + dx, row + dy) not in plan.cells]
        return [
            polar(plan.size * reach, bearing((0, 0), side) + veer, centre)
            for side in sides
            for veer in (-25, 25)
            for reach in (1.8, 4)
        ] or [centre]

    def cost(pair: tuple[Point, Point]) -> float:
        steps = list(pairwise(on_cubic(start, *pair, end, step / 24) for step in range(25)))
        total = 0.0
        for before, point in steps:
            near_mouth = min(math.dist(point, start), math.dist(point, end)) < plan.size * 1.4
            weight = (40 if near_mouth else 6) if is_hidden(point) else 1
            total += weight * math.dist(before, point) / plan.size
        turns = (turn_between(bearing(*a), bearing(*b)) for a, b in pairwise(steps))
        return total + float_sum(turn**2 for turn in turns) / 400  # a hairpin looks like a mistake

    best = min(product(handles(first), handles(second)), key=cost)
    return start, *best, end
