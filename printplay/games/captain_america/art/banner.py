"""The front page's picture: a star and a falcon flying through space."""

from random import Random

from printplay.art.banner import BANNER_HEIGHT, TitleText, design_width, draw_banner
from printplay.art.scenery.sky import earth, ringed_planet, star_field
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, shade
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.icons import icon
from printplay.draw.ornaments import star
from printplay.draw.outline import parse_path
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, mirrored, placed
from printplay.draw.text.markup import in_capitals, split_title
from printplay.draw.text.typesetting import Style
from printplay.themes.theme import Theme, default_theme


def banner(theme: Theme, size: Size) -> Scene:
    palette, red, width = theme.palette, theme.spaces["red"].colour, design_width(size)
    streak = parse_path(f"M-10 84 Q{width * 0.55} 84 {width - 50} 38")
    sky = group(
        *star_field(Box(0, 0, width, BANNER_HEIGHT), palette, Random(3)),
        placed(ringed_planet("#e8833a"), width - 17, 60, 13, -18),
        placed(earth(theme.spaces["start"].colour), 16, 104, 44, 25),
        *(
            Shape(streak, stroke=Stroke(c, w, butt=True))
            for c, w in ((red, 17), (WHITE, 10), (red, 3.4))
        ),
        placed(Shape(star((0, 0), 19), WHITE, Stroke(palette.mid, 2.2)), width - 47, 36, turn=50),
        _partner(theme, (width - 76, 17)),
        icon(theme.icon, (width - 16, 17), 23, palette.light, palette.ink),
    )
    night = shade(palette.dark, 0.25)
    rim = Stroke(night, 1.6) if "banner" in theme.pictures else None
    first, _, last = split_title(in_capitals(theme.title))
    name = Style("display", 62, WHITE, leading=1, rim=Stroke(readable(red, WHITE), 2.8))
    tagline = Style("display", 15, readable(palette.accent, night), rim=rim)
    title = [
        TitleText(first, name, Box(0, 0, width - 95, 22)),
        TitleText(last, name, Box(0, 19, width - 95, 22)),
        TitleText(theme.tagline, tagline, Box(0, 40, width - 95, 7)),
    ]
    return draw_banner(theme, size, sky, title, at=(8, 9), turn=-4)


def _falcon(colour: str) -> Node:
    """A falcon seen from below, flying up the page."""
    half = parse_path(
        "M0 -10 Q2 -9 2 -5 Q8 -9 12 -6 Q18 -2 21 7 L15 2 L15 5.5 L11 1.5 L10 4.5 L7 1.5 L5 4 "
        "L2.4 2.5 L4.5 12 L0 10 Z"
    )
    rim, body = Shape(half, WHITE, Stroke(WHITE, 2)), Shape(half, colour, Stroke(colour, 0.3))
    return group(rim, mirrored(rim), body, mirrored(body))


def _partner(theme: Theme, centre: Point) -> Node:
    """A falcon, unless the theme has given the second piece another picture."""
    piece, red = theme.pieces["falcon"], theme.spaces["red"].colour
    if piece.picture or piece.icon != default_theme("captain-america").pieces["falcon"].icon:
        return emblem(piece, centre, 24, red, WHITE)
    return placed(_falcon(red), *centre, 0.8, 55)
