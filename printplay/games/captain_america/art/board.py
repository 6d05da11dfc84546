"""The board: a ribbon of spaces through a star field."""

from random import Random

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import bevel, glow, lifted, lit, raised, vignette
from printplay.art.boards.legend import legend, legend_entries
from printplay.art.boards.panels import framed, panel_box
from printplay.art.boards.ribbon import Ribbon
from printplay.art.scenery.sky import sights, star_field
from printplay.draw.colour import BLACK, WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.ornaments import star
from printplay.draw.outline import joined, rectangle
from printplay.draw.paint import soft_shadow
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.spots import RIBBON
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted
from printplay.games.captain_america.art import spaces
from printplay.games.captain_america.board import NEEDS, CaptainAmericaBoard
from printplay.layout.room import clearings
from printplay.themes.theme import Theme

LEGEND_KINDS = ("yellow", "green", "red", "finish")


def draw_board(board: CaptainAmericaBoard, caption: str, theme: Theme) -> Scene:
    surface, palette = board.surface, theme.palette
    area, panels = surface.area, surface.panels
    rng = Random(repr(board.spots))  # so that a layout file always prints the same
    open_ground = clearings(
        area.inset(2), Ribbon(board.spots).ground(), list(panels.values()), surface.space / 5
    )
    key = legend_entries(LEGEND_KINDS, spaces.legend_picture, theme, brief=True)
    ground = board_background(theme, area, palette.dark) or [
        *star_field(area, palette, rng),
        *sights(open_ground, palette, rng),
    ]
    return Scene.cut_from(
        area,
        4,
        *ground,
        vignette(area, BLACK, 0.45),
        *(
            glow(spot.centre, spot.size, palette.light)
            for spot in (board.spots[0], board.spots[-1])
        ),
        *map(lifted, panels.values()),
        Shape(rectangle(area, 4), stroke=Stroke(theme.spaces["red"].colour, 3)),
        Shape(rectangle(area.inset(1.7), 2.5), stroke=Stroke(WHITE, 0.6)),
        *draw_track(board, theme, with_text=True),
        _title(caption, theme).inside(panels["title"]),
        legend(key, NEEDS.panels["legend"], palette).inside(panels["legend"]),
    )


def draw_track(board: CaptainAmericaBoard, theme: Theme, with_text: bool) -> list[Node]:
    ribbon, palette, width = Ribbon(board.spots), theme.palette, board.surface.space
    outlines = list(map(ribbon.outline, range(len(board.spots))))
    nodes: list[Node] = [
        # Space has no ground to take a shadow, so the track glows.
        soft_shadow(
            ribbon.border(WHITE, 0).outline,
            (0, 0),
            width * 0.16,
            tint(palette.mid, 0.3),
            0.4,
            width * 1.42,
        ),
        raised(joined(outlines), width * 0.085, width * 0.06, shade(palette.mid, 0.45)),
        *ribbon.borders((palette.mid, width * 0.085), (WHITE, width * 0.045)),
    ]
    allies = {green: rank for rank, green in enumerate(board.of_kind("green"))}
    pen = Stroke(palette.ink, width * 0.017)
    # Discs go last, over the ribbon that runs under them.
    for is_disc in (False, True):
        numbers = [n for n, spot in enumerate(board.spots) if (spot.shape != RIBBON) == is_disc]
        faces: list[Node] = []
        for number in numbers:
            space, spot, outline = board.spaces[number], board.spots[number], outlines[number]
            ally = theme.cast[allies.get(number, 0) % len(theme.cast)]
            colour = spaces.space_colour(space, number, theme)
            ground = Shape(outline, colour, pattern=spaces.BORDER_PATTERNS.get(space.kind, ""))
            nodes.append(lit(ground, *spaces.inks(space.kind, colour, theme)))
            faces += spaces.space_face(space, number, spot, ally, theme) if with_text else []
        edges = [outlines[number] for number in numbers]
        nodes += [] if is_disc else [bevel(edges, width * 0.04, pen)]
        nodes += [*faces, *(Shape(edge, stroke=pen) for edge in edges)]
    return nodes


def _title(caption: str, theme: Theme) -> Scene:
    size, palette, red = NEEDS.panels["title"], theme.palette, theme.spaces["red"].colour
    top = 21.5 if caption else 26  # of the red band; the board's name goes on white below it
    band = Box(0, top, size.width, 6.6 if caption else size.height - top)
    name = Style("display", 30 if caption else 34, WHITE, "centre", 1, Stroke(palette.ink, 1.5))
    tagline = Style("display", 11, legible_on(red), "centre")
    return framed(
        size,
        WHITE,
        lit(Shape(rectangle(panel_box(size)), palette.mid), WHITE, strength=1.5),
        *(Shape(star((size.width * n / 10, top / 5), 1.9), WHITE) for n in range(1, 10)),
        Shape(rectangle(Box(0, top - 0.6, size.width, 14)), WHITE),
        lit(Shape(rectangle(band), red), tagline.colour),
        fitted(
            in_capitals(theme.title), name, Box(4, top / 5 + 3.2, size.width - 8, top * 0.8 - 4.7)
        ),
        fitted(theme.tagline, tagline, Box(3, top + (0.3 if caption else 0.8), 90, 6)),
        fitted(caption, Style("italic", 7.5, palette.ink, "centre", 1), Box(3, 28.4, 90, 5.2)),
    )
