"""The East River, and the ways over, under and along it."""

import math

from printplay.art.boards.ribbon import Ribbon
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import label_within, readable
from printplay.draw.colour import WHITE, legible_on, mix, shade, tint
from printplay.draw.geometry import Box, Point, bearing, between, polar
from printplay.draw.outline import joined, line, parse_path, polygon, rectangle, smooth
from printplay.draw.paint import soft_shadow
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, placed
from printplay.draw.spots import SQUARE, Spot
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import fitted, label, sized
from printplay.games.batman.board import BatmanBoard, Pair, river_space
from printplay.themes.theme import Theme

_PLANKS, _SHALLOWS = "#d9a566", "#2fa4d6"
_WAVE = parse_path("M-3 0 Q-2.25 -0.9 -1.5 0 Q-0.75 0.9 0 0 Q0.75 -0.9 1.5 0 Q2.25 0.9 3 0")


def river_ribbon(board: BatmanBoard) -> Ribbon:
    return Ribbon([Spot(point, board.river[0].size) for point in board.river_line])


def river(board: BatmanBoard, theme: Theme, with_text: bool) -> list[Node]:
    ribbon, entry, size = river_ribbon(board), theme.spaces["river"], board.river[0].size
    pale, ink = tint(entry.colour, 0.45), legible_on(entry.colour)
    nodes: list[Node] = [ribbon.border(pale, size * 0.03), ribbon.border(entry.colour, 0)]
    if not with_text:
        return nodes
    # The water deepens away from the banks.
    middle, deep = smooth(board.river_line), mix(entry.colour, theme.palette.ink, 0.6)
    shallows = ribbon.border(mix(entry.colour, _SHALLOWS, 0.45), 0)
    channel = soft_shadow(
        middle, (0, 0), size * 0.16, deep if ink == WHITE else pale, 0.6, size * 0.66
    )
    nodes += [decoration(shallows), channel]
    edges = (ribbon.boundary(index + 2) for index in range(len(board.river) + 1))
    ropes = joined(
        line(*(polar(size / 2, way + side, at) for side in (-90, 90))) for at, way in edges
    )
    nodes.append(Shape(ropes, stroke=Stroke(WHITE, size * 0.035, (0.01, size * 0.075))))
    marked = {board.spaces[space].jetty for space, _ in board.crossings}
    wave = group(Shape(_WAVE, stroke=Stroke(pale, 0.4)))
    unmarked = [number for number in range(1, len(board.river) + 1) if number not in marked]
    named = min(unmarked, key=lambda n: abs(n - (len(board.river) + 1) / 2), default=0)
    for number, spot in enumerate(board.river, 1):
        nodes.append(
            label(river_space(number), sized("regular", size * 0.22, ink), *spot.at(0, 0.39))
        )
        if number == named:
            words = sized("display", size * 0.36, ink)
            nodes += [
                label_within(in_capitals(word), words, *spot.at(0, row * 0.15 - 0.1), size * 0.8)
                for row, word in enumerate(entry.name.split(maxsplit=1))
            ]
        elif number not in marked:
            nodes += [
                placed(wave, *spot.at(x, y), size / 27) for x, y in ((-0.06, -0.14), (0.06, 0.06))
            ]
    return nodes


def rim_towards(spot: Spot, point: Point) -> Point:
    """The point on a space's edge that is nearest to `point`, avoiding a square's corners."""
    if spot.shape != SQUARE:
        return polar(spot.size / 2, bearing(spot.centre, point), spot.centre)
    box = spot.bounds
    inner = box.inset(spot.size * 0.2)
    x, y = min(max(point[0], inner.x), inner.right), min(max(point[1], inner.y), inner.bottom)
    if abs(point[0] - x) > abs(point[1] - y):
        return box.x if point[0] < x else box.right, y
    return x, box.y if point[1] < y else box.bottom


def jetties(board: BatmanBoard, theme: Theme) -> list[Node]:
    """Planks from each bank space into its own river space."""
    width, nodes = board.surface.space, []
    for space in board.spaces.values():
        if space.jetty:
            water = board.river[space.jetty - 1]
            start = rim_towards(space.spot, water.centre)
            way = bearing(start, water.centre)
            deck = line(
                polar(-width * 0.2, way, start), polar(-water.size * 0.3, way, water.centre)
            )
            nodes += [
                Shape(deck, stroke=Stroke(shade(_PLANKS, 0.55), width * 0.24, butt=True)),
                Shape(
                    deck, stroke=Stroke(_PLANKS, width * 0.2, (width * 0.055, width * 0.014), True)
                ),
            ]
    return [
        *nodes,
        *(
            _crossing(board.river[(board.spaces[a].jetty or 0) - 1], theme)
            for a, _ in board.crossings
        ),
    ]


def _crossing(spot: Spot, theme: Theme) -> Group:
    """The sign on a river space where a boat may cross."""
    palette = theme.palette
    ink = readable(palette.ink, palette.accent)
    sign = spot.part(0, -0.03, 0.58, 0.56)
    return group(
        Shape(
            rectangle(sign, spot.size * 0.1), palette.accent, Stroke(palette.ink, spot.size / 60)
        ),
        emblem(theme.spaces["river"], spot.at(0, -0.11), spot.size * 0.32, ink),
        fitted(
            theme.cards["batboat"].name,
            sized("bold", spot.size * 0.3, ink),
            spot.part(0, 0.14, 0.55, 0.19),
        ),
    )


def _on_span(board: BatmanBoard, span: Pair, art: Group) -> Group:
    """Place art between two spaces. It is drawn round the origin, with streets 20 units wide."""
    west, east = sorted(map(board.at, span))
    return placed(art, *between(west, east, 0.5), board.surface.space / 20, bearing(west, east))


def _half_length(board: BatmanBoard, span: Pair) -> float:
    """Half the distance between two spaces, in the units of `_on_span`."""
    return math.dist(*map(board.at, span)) / board.surface.space * 10


def bridge(board: BatmanBoard, theme: Theme) -> Group:
    """Towers and cables along both sides of the street that crosses the river."""
    entry, ink = theme.spaces["bridge"], theme.palette.ink
    reach = max(8, _half_length(board, board.bridge) - 12)
    hangers = (
        line((reach * n / 5, 0), (reach * n / 5, -1 - 5 * (n / 5) ** 2)) for n in range(-4, 5)
    )
    cable = parse_path(f"M{-reach} -6 Q0 4 {reach} -6")
    tower = group(
        Shape(rectangle(Box(-1.6, -7.4, 3.2, 9.6), 0.6), entry.colour, Stroke(ink, 0.35)),
        Shape(rectangle(Box(-0.55, -5.6, 1.1, 3.6), 0.55), ink),
    )
    side = group(
        Shape(joined(hangers), stroke=Stroke(entry.colour, 0.35)),
        Shape(cable, stroke=Stroke(shade(entry.colour, 0.15), 0.8)),
        Shape(rectangle(Box(-reach, -0.5, 2 * reach, 2.2)), entry.colour, Stroke(ink, 0.35)),
        placed(tower, -reach, 0),
        placed(tower, reach, 0),
    )
    inward = 1 if board.at(board.bridge[0])[1] < board.surface.area.centre[1] else -1
    sign, paint = rectangle(Box.around((0, inward * 12), 15, 5), 1), shade(entry.colour, 0.2)
    art = group(
        placed(side, 0, 10),
        placed(side, 0, -10, turn=180),
        Shape(sign, paint, Stroke(WHITE, 0.3)),
        fitted(
            in_capitals(entry.name),
            sized("display", 9, legible_on(paint)),
            Box.around((0, inward * 12), 14, 4.6),
        ),
    )
    return _on_span(board, board.bridge, art)


def tunnel(board: BatmanBoard, theme: Theme) -> Group:
    """A tube under the water, with a dark mouth at each end."""
    entry, palette = theme.spaces["tunnel"], theme.palette
    reach = max(12, _half_length(board, board.tunnel) - 8.5)
    tube = Box(-reach, -7.5, 2 * reach, 15)
    glow = Stroke(theme.spaces["ring"].colour, 0.6, (1.8, 1.3), butt=True)
    mouth = group(
        Shape(
            parse_path("M0 -9 L-2 -9 Q-8 -9 -8 0 Q-8 9 -2 9 L0 9 Z"),
            entry.colour,
            Stroke(palette.ink, 0.4),
        ),
        Shape(
            parse_path("M0.2 -6.5 L-1 -6.5 Q-5.4 -6.5 -5.4 0 Q-5.4 6.5 -1 6.5 L0.2 6.5 Z"),
            palette.ink,
        ),
        Shape(polygon((-0.6, -2), (-3.8, 0), (-0.6, 2)), palette.accent),
    )
    murk = mix(theme.spaces["river"].colour, palette.ink, 0.55)
    art = group(
        Shape(rectangle(tube), murk, glow),
        placed(mouth, reach, 0),
        placed(mouth, -reach, 0, turn=180),
        emblem(entry, (0, -2.6), 7, legible_on(murk)),
        fitted(
            in_capitals(entry.name),
            sized("display", 9, legible_on(murk)),
            Box.around((0, 3.8), 2 * reach - 10, 5.4),
        ),
    )
    return _on_span(board, board.tunnel, art)
