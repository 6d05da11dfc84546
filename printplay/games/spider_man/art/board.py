"""The board: a ring of spaces and a web-shaped maze, among skyscrapers seen from below."""

from functools import partial
from random import Random

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import bevel, lifted, lit
from printplay.art.boards.legend import legend, legend_entries, legend_text
from printplay.art.boards.panels import board_caption, framed, panel_size
from printplay.art.boards.ribbon import Ribbon
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, legible_on, tint
from printplay.draw.geometry import Box, Point, Size, bearing, polar
from printplay.draw.gradient import Stop
from printplay.draw.icons import icon
from printplay.draw.outline import joined, line, polygon, rectangle
from printplay.draw.paint import outwards, radial, shaded, soft_shadow
from printplay.draw.remembering import Remembered
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration, group, placed
from printplay.draw.spots import RIBBON, Spot
from printplay.draw.text.markup import in_capitals, split_title
from printplay.draw.text.typesetting import Style, fitted
from printplay.games.spider_man.art import spaces
from printplay.games.spider_man.art.cards import back_picture
from printplay.games.spider_man.art.towers import looking_up
from printplay.games.spider_man.art.webs import rooftops, web
from printplay.games.spider_man.board import CHAPTERS, NEEDS, SWING_REACH, WALL, SpiderManBoard
from printplay.layout.maze import SPOKES
from printplay.themes.theme import Theme

_cities, _panels = Remembered[list[Node]](), Remembered[Scene](8)


def draw_board(board: SpiderManBoard, caption: str, theme: Theme) -> Scene:
    area, panels = board.surface.area, board.surface.panels
    sizes = {name: panel_size(box, NEEDS.panels[name]) for name, box in panels.items()}
    title = sizes["title"], caption, theme
    decks = {f"chapter-{number}": number for number in CHAPTERS}
    ground = board_background(theme, area, theme.palette.dark) or _cities.of(
        (repr((board.spots, board.middle, board.surface)), theme), partial(_city, board, theme)
    )
    return Scene.cut_from(
        area,
        4,
        *ground,
        *_maze(board, theme, with_text=True),
        *_shadows(board, theme),
        *_marks(board, theme),
        *_track(board, theme, with_text=True),
        *(
            _framed(_panels.of(look, partial(back_picture, *look))).inside(panels[name])
            for name, number in decks.items()
            for look in [(number, theme, sizes[name])]
        ),
        _framed(_panels.of(title, partial(_title, *title))).inside(panels["title"]),
        _legend(board, sizes["legend"], theme).inside(panels["legend"]),
    )


def thumbnail_track(board: SpiderManBoard, theme: Theme) -> list[Node]:
    """The maze and the ring, without text."""
    return [*_maze(board, theme, with_text=False), *_track(board, theme, with_text=False)]


def _city(board: SpiderManBoard, theme: Theme) -> list[Node]:
    """The background: towers on all four sides, and threads from the maze to the ring."""
    palette, area, width = theme.palette, board.surface.area, board.surface.space
    rng = Random(repr(board.spots))  # so that a layout file always prints the same
    centre, ring = board.middle.centre, Box.of_points(spot.centre for spot in board.spots)
    reach = max(ring.size) * 0.75
    threads = joined(line(centre, polar(reach, 360 * n / SPOKES, centre)) for n in range(SPOKES))
    night = outwards(
        area, Stop(0.45, palette.mid), Stop(0.75, palette.dark), Stop(1, palette.ink), reach=1.42
    )
    silk = Stroke(palette.light, width / 50, opacity=0.35)
    view = looking_up(board.middle, board.spots, theme, rng)
    return [
        Shape(rectangle(area), palette.dark, gradient=night),
        decoration(
            web(centre, max(area.size) * 0.65, silk, 14, 2 * SPOKES),
            group(
                *view,
                Shape(threads, stroke=Stroke(WHITE, width / 30)),
                clip=polygon(*(spot.centre for spot in board.spots)),
            ),
        ),
    ]


def _shadows(board: SpiderManBoard, theme: Theme) -> list[Node]:
    """The shadows of the ring and the panels."""
    ink, width = theme.palette.ink, board.surface.space
    ring = polygon(*(spot.centre for spot in board.spots))
    return [
        soft_shadow(ring, (width * 0.04, width * 0.08), width * 0.09, ink, 0.5, width * 1.24),
        *(lifted(box, 3) for name, box in board.surface.panels.items() if name != "maze"),
    ]


def _maze(board: SpiderManBoard, theme: Theme, with_text: bool) -> list[Node]:
    maze, palette, radius = board.maze, theme.palette, board.web.size / 2
    outer, red = len(maze.rings), theme.spaces["swinger"].colour

    def rim(level: float, steps: int) -> list[Point]:
        return [maze.point(level, n / steps) for n in range(steps)]

    edge, walls = polygon(*rim(outer, 8 * SPOKES)), joined(line(*wall) for wall in maze.walls())
    floor = radial((0, 0), 1, tint(palette.light, 0.6), tint(palette.light, 0.88), WHITE)
    wall_shadows = Shape(walls, stroke=Stroke(palette.mid, WALL * 1.6, opacity=0.22))
    art = group(
        soft_shadow(edge, (0.012, 0.024), 0.03, palette.ink, 0.4),
        Shape(edge, WHITE, Stroke(WHITE, 4 * WALL)),
        decoration(shaded(edge, floor), placed(wall_shadows, WALL * 0.6, WALL)),
        lit(Shape(polygon(*rim(0, 6)), red, Stroke(palette.ink, WALL))),
        group(
            decoration(web((0, 0), 0.3, Stroke(tint(red, 0.4), WALL / 3), 4)),
            clip=polygon(*rim(0, 6)),
        ),
        icon(theme.icon, (0, 0), 0.32, palette.ink, WHITE),
        Shape(walls, stroke=Stroke(palette.ink, WALL)),
    )
    nodes: list[Node] = [placed(art, *board.web.centre, radius)]
    for number, place in enumerate(maze.entries if with_text else (), 1):
        x, y = maze.point(outer * 1.075, (place + 0.5) / maze.rings[-1])
        nodes.append(
            spaces.entry_disc(number, Spot(board.web.at(x / 2, y / 2), radius * 0.1), theme)
        )
    return nodes


def _marks(board: SpiderManBoard, theme: Theme) -> list[Node]:
    """The four marks in front of each home where figures stand, on the arc of the swing."""
    width = board.surface.space
    nodes: list[Node] = []
    for home in board.of_kind("home"):
        centre, marks = board.ring[home - 1].spot.centre, board.marks(home)
        inward = bearing(centre, board.middle.centre)
        arc = line(
            *(polar(SWING_REACH * width, inward + turn, centre) for turn in range(-45, 46, 5))
        )
        nodes += [
            group(Shape(arc, stroke=Stroke(theme.palette.ink, marks[0].size * 1.18))),
            *(spaces.goblin_mark(mark, number, theme) for number, mark in enumerate(marks, 1)),
        ]
    return nodes


def _track(board: SpiderManBoard, theme: Theme, with_text: bool) -> list[Node]:
    palette, width = theme.palette, board.surface.space
    ribbon = Ribbon(board.spots, closed=True, pointed=False)
    homes = [spot for spot in board.spots if spot.shape != RIBBON]
    nodes: list[Node] = [*ribbon.borders((palette.ink, width * 0.07), (WHITE, width * 0.04))]
    pen = Stroke(palette.ink, width * 0.017)
    for index, space in enumerate(board.ring):
        if space.kind != "home":
            colour = theme.spaces[space.kind].colour
            tile = Shape(
                ribbon.outline(index), colour, pen, spaces.BORDER_PATTERNS.get(space.kind, "")
            )
            nodes.append(
                lit(tile, readable(palette.ink, colour) if space.area else legible_on(colour))
            )
            nodes += [bevel([tile.outline], width * 0.03, pen)] if with_text else []
            nodes += spaces.space_face(space, index + 1, theme) if with_text else []
    discs = (spaces.home(spot, number, theme) for number, spot in enumerate(homes, 1))
    return [
        *nodes,
        *(disc if with_text else Scene.of(0, 0, disc).as_picture().root for disc in discs),
    ]


def _framed(scene: Scene) -> Scene:
    return framed(scene.size, WHITE, scene.root, radius=3)


def _title(size: Size, caption: str, theme: Theme) -> Scene:
    palette, (width, height) = theme.palette, size
    first, dash, last = split_title(in_capitals(theme.title), " " if " " in theme.title else "-")
    name = Style("display", 44, WHITE, "centre", 1, Stroke(palette.ink, 2.2))
    top = height * 0.05
    view = Box(0, 0, width, height - 15)
    spider = min(36, view.height - top - 42)
    spider_at = width / 2, top + 31 + (view.height - top - 31) * 0.3
    tagline = Style("display", 11, WHITE, "centre")
    title = group(
        fitted((first + dash).strip(), name, Box(3, top, width - 6, 16)),
        fitted(last, name, Box(3, top + 14, width - 6, 16)),
    )
    return Scene.of(
        *size,
        Shape(rectangle(Box(0, 0, *size)), palette.ink),
        rooftops(view, spider_at, spider, view.height * 0.3, theme),
        title,
        Shape(rectangle(Box(0, view.bottom, width, 15)), palette.ink),
        fitted(theme.tagline, tagline, Box(2, view.bottom + 1.5, width - 4, 5)),
        board_caption(caption, palette.light, Box(2, view.bottom + 7, width - 4, 7)),
    )


def _legend(board: SpiderManBoard, size: Size, theme: Theme) -> Scene:
    entries = legend_entries(spaces.LEGEND_KINDS, spaces.legend_picture, theme, brief=True)
    mark = Scene.of(8, 8, spaces.goblin_mark(Spot((4, 4), 8), 1, theme)).as_picture()
    entries.append((mark, legend_text(theme.words["mark"], theme.pieces["goblin"].brief)))
    return legend(entries, size, theme.palette, spaces.dice_table(board.story.dice, theme))
