"""Banners with no track: the board in small, or the things that a boardless game is about."""

from collections.abc import Sequence
from itertools import cycle

from printplay.art.banner import design_width
from printplay.art.track_banner import scenic_banner, standing_pawn
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.ornaments import star
from printplay.draw.outline import circle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.spots import Spot
from printplay.games.custom.art.effect_pictures import coloured_icon
from printplay.games.custom.art.key_errors import blaming
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.board import CustomBoard
from printplay.themes.theme import Theme, ThemeEntry

# The distance from the right edge, the height, the radius and the turn of each disc.
_DISCS: tuple[tuple[float, float, float, float], ...] = (
    (48, 33, 21, -8),
    (16, 17, 11, 14),
    (63, 63, 8, -16),
    (96, 65, 6.5, 10),
    (118, 66, 5, -9),
)
_SMALL_BOARD = 66.0


def board_banner(board: CustomBoard, track: Sequence[Node], theme: Theme, size: Size) -> Scene:
    """`track` is the board's spaces, where they lie on it."""
    corners = (point for spot in board.spots for point in (spot.bounds[:2], _far_corner(spot)))
    extent, x = Box.of_points(corners), design_width(size) - 42
    centred = placed(group(*track), -extent.centre[0], -extent.centre[1])
    small = placed(centred, x, 37.5, _SMALL_BOARD / max(extent.size), 7)
    pawns = [standing_pawn(theme, seat, (x - 68 + 15 * seat, 66 - 2 * seat)) for seat in (0, 1)]
    with blaming("title"):
        return scenic_banner(theme, size, [small, *pawns], is_crowded=True)


def _far_corner(spot: Spot) -> Point:
    return spot.bounds.right, spot.bounds.bottom


def boardless_banner(looks: Looks, theme: Theme, size: Size, others: Sequence[ThemeEntry]) -> Scene:
    palette, width = theme.palette, design_width(size)
    entries = [*looks.resources.values(), *looks.decks.values(), *others]
    entries = list({entry.icon: entry for entry in entries}.values())
    entries = entries or [ThemeEntry("", palette.dark, theme.icon)]
    left, y, radius, _ = _DISCS[0]
    burst = star((width - left, y), radius * 1.36, 14, 0.8)
    nodes: list[Node] = [Shape(burst, palette.accent, Stroke(palette.dark, 0.8))]
    for entry, (left, y, radius, turn) in zip(cycle(entries), _DISCS):
        disc = group(
            Shape(circle((0, 0), radius + 1), WHITE),
            Shape(circle((0, 0), radius), tint(entry.colour, 0.85), Stroke(palette.dark, 0.8)),
            coloured_icon(entry.icon, (0, 0), radius * 1.45, entry.colour),
        )
        nodes.append(placed(disc, width - left, y, turn=turn))
    with blaming("title"):
        return scenic_banner(theme, size, nodes)
