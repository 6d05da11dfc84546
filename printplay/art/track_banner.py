"""The front page's picture: a stretch of track through the theme's scenery."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from printplay.art.banner import BANNER_HEIGHT, TitleText, design_width, draw_banner
from printplay.art.boards import jumps
from printplay.art.boards.depth import lit, raised, vignette
from printplay.art.boards.ribbon import Ribbon
from printplay.art.pieces.standees import standee_face
from printplay.art.scenery.sceneries import SCENERIES, sights_of
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, Colour, legible_on, mix
from printplay.draw.geometry import Box, Point, Size, between, on_cubic
from printplay.draw.outline import joined, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.spots import CIRCLE, Spot
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style
from printplay.themes.theme import Theme, ThemeEntry

_SPACE = 12.0


def track_banner(
    theme: Theme, size: Size, specials: Mapping[int, ThemeEntry], ladder: Colour | None = None
) -> Scene:
    """`specials` are keyed by their steps from the finish. Pawns stand at 2 and at 8."""
    return scenic_banner(theme, size, _track(theme, design_width(size), specials, ladder))


def scenic_banner(
    theme: Theme, size: Size, subject: Sequence[Node], is_crowded: bool = False
) -> Scene:
    """The title and the scenery round a subject, which is drawn for `design_width`.

    A subject that `is_crowded` fills the right end, so the largest sight moves to the left.
    """
    palette, width, sights = theme.palette, design_width(size), sights_of(theme)
    shift = 6 * is_crowded
    x, y, scale = (22, 64, 1) if is_crowded else (width - 17, 57, 1.5)
    view = group(
        *SCENERIES[theme.scenery].ground(Box(0, 0, width, BANNER_HEIGHT), palette, Random(3)),
        placed(sights[0], x, y, scale, 4),
        placed(sights[2], width - 80 - shift, 13, 1, 8),
        vignette(Box(0, 0, width, BANNER_HEIGHT), palette.dark),
        *subject,
        placed(sights[1], width - 84 - shift, 42, 0.95, -8),
    )
    name = Style("display", 58, WHITE, "centre", 0.98, Stroke(palette.dark, 2.8))
    gold = readable(palette.accent, palette.dark)
    tagline = Style("display", 15, gold, "centre", rim=Stroke(palette.dark, 2))
    title = [
        TitleText(in_capitals(theme.title), name, Box(0, 0, width - 104, 41)),
        TitleText(theme.tagline, tagline, Box(0, 41, width - 104, 8)),
    ]
    return draw_banner(theme, size, view, title, at=(7, 7), turn=-3)


def _centres(width: float) -> list[Point]:
    """The centres of the banner's spaces, from beyond its left edge to the finish."""
    bends = (
        ((width - 18, 18), (width - 40, 6), (width - 66, 12), (width - 60, 27)),
        ((width - 60, 27), (width - 55, 38), (width - 36, 38), (width - 38, 53)),
        ((width - 38, 53), (width - 41, 72), (width - 75, 64), (width - 100, 64)),
        ((width - 100, 64), (width - 130, 64), (40, 76), (-30, 62)),
    )
    centres: list[Point] = [bends[0][0]]
    for point in (on_cubic(a, b, c, d, n / 200) for a, b, c, d in bends for n in range(200)):
        if math.dist(point, centres[-1]) >= _SPACE * (1.4 if len(centres) == 1 else 1):
            centres.append(point)
    return centres[::-1]


def _track(
    theme: Theme, width: float, specials: Mapping[int, ThemeEntry], ladder: Colour | None
) -> list[Node]:
    palette, centres = theme.palette, _centres(width)
    spots = [*(Spot(centre, _SPACE) for centre in centres[:-1]), Spot(centres[-1], 24, CIRCLE)]
    ribbon, last = Ribbon(spots), len(spots) - 1
    special = {last - steps: entry for steps, entry in specials.items()}
    edges = list(map(ribbon.outline, range(len(spots))))
    nodes: list[Node] = [
        raised(joined(edges), 1.5, 0.9, palette.dark),
        *ribbon.borders((WHITE, 1.5)),
        ribbon.border(palette.dark, 0.8),
    ]
    for index, spot in enumerate(spots):
        entry = special.get(index, theme.spaces["plain"])
        colour = entry.colour
        if index not in special:
            colour = mix(colour, palette.light, 0.45 * (index % 2))
        pen = Stroke(palette.dark, 1 if index == last else 0.3)
        nodes.append(lit(Shape(edges[index], colour, pen)))
        if index in special:
            nodes.append(emblem(entry, spot.centre, spot.size * 0.6, legible_on(colour)))
    if ladder:
        route = [between(centres[last - 10], centres[last - 4], step / 10) for step in range(11)]
        nodes.append(jumps.ladder(route, 24, ladder, palette.ink))
    pawns = (standing_pawn(theme, seat, centres[last - n]) for seat, n in enumerate((2, 8)))
    return [*nodes, *pawns]


def standing_pawn(theme: Theme, seat: int, at: Point) -> Node:
    face = standee_face(theme.pawns[seat], seat + 1, theme.palette.ink)
    rim = Shape(rectangle(Box(0, 0, *face.size)), stroke=Stroke(WHITE, 2.4))
    figure = Scene.of(*face.size, rim, face.as_picture().root).scaled(0.5)
    return figure.centred(at[0], at[1] - 2, turn=8 - 16 * seat)
