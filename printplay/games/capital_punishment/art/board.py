"""The board: a ring, its shortcuts and its rooms, on the theme's scenery."""

import math
from random import Random

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import lifted, lit
from printplay.art.boards.legend import legend, legend_text
from printplay.art.boards.ribbon import Ribbon
from printplay.art.typeset import label_within, readable
from printplay.draw.colour import WHITE, Colour, legible_on, mix, shade, tint
from printplay.draw.geometry import Box, Point, bearing, between
from printplay.draw.icons import icon
from printplay.draw.outline import joined, line, polygon, rectangle
from printplay.draw.paint import soft_shadow
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration, group, placed
from printplay.draw.spots import CIRCLE, SQUARE, Spot
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted, sized, text_width
from printplay.games.capital_punishment.art import marble, meadow, spaces
from printplay.games.capital_punishment.board import (
    CHAIR,
    DEATH_ROW,
    LIFE,
    NEEDS,
    STREET,
    TOWER,
    Block,
    CapitalPunishmentBoard,
    shortcut_block,
)
from printplay.layout.room import clearings
from printplay.themes.theme import Theme

SCENERY = {"marble": marble, "meadow": meadow}


def draw_board(board: CapitalPunishmentBoard, caption: str, theme: Theme) -> Scene:
    surface, palette, scenery = board.surface, theme.palette, SCENERY[theme.scenery]
    area, panels = surface.area, surface.panels
    rng = Random(repr(board.ring))  # so that a layout file always prints the same
    ring = [block.spot.centre for block in board.ring]
    life, death_row = board.rooms[LIFE].centre, board.rooms[DEATH_ROW].centre
    way = [Spot(between(life, death_row, n / 8), surface.space) for n in range(8)]
    inner = area.inset(6)
    open_ground = clearings(inner, [*board.spots, *way], list(panels.values()), surface.space / 4)
    token_areas = [
        spaces.token_area(theme.words[plural], theme.pieces[piece], seat, box.size, theme).at(
            *box[:2]
        )
        for seat in range(2)
        for piece, plural in (("citizen", "citizens"), ("victim", "victims"))
        for box in [panels[f"{plural}-{seat + 1}"]]
    ]
    ground = board_background(theme, area, WHITE) or [
        decoration(*scenery.ground(area, polygon(*ring), death_row, theme, rng)),
        *scenery.ornaments(open_ground, theme, rng),
    ]
    return Scene.cut_from(
        area,
        4,
        *ground,
        Shape(rectangle(area, 4), stroke=Stroke(palette.dark, 4)),
        Shape(rectangle(area.inset(2.2), 2), stroke=Stroke(palette.accent, 0.7)),
        *_shadows(board, theme),
        *token_areas,
        *draw_track(board, theme, with_text=True),
        _title(caption, theme).inside(panels["title"]),
        _legend(theme).inside(panels["legend"]),
    )


def _shadows(board: CapitalPunishmentBoard, theme: Theme) -> list[Node]:
    """The shadows of the track, the rooms and the panels."""
    width, blocks, ink = board.surface.space, board.blocks, shade(theme.palette.dark, 0.6)
    ways = [
        polygon(*(block.spot.centre for block in board.ring)),
        *(line(*(b.spot.centre for b in (blocks[s.head], *s.blocks))) for s in board.shortcuts),
    ]
    rooms = (spaces.room_outline(spot, width * 0.13) for spot in board.rooms.values())
    offset, blur = (width * 0.05, width * 0.09), width * 0.09
    return [
        soft_shadow(joined(ways), offset, blur, ink, 0.45, width * 1.28),
        *(soft_shadow(room, offset, blur, ink, 0.45) for room in rooms),
        *(lifted(box, 3) for box in board.surface.panels.values()),
    ]


def draw_track(board: CapitalPunishmentBoard, theme: Theme, with_text: bool) -> list[Node]:
    """The ring, the shortcuts and the rooms, with arrows where a piece can pass between them."""
    palette, rooms, blocks, width = theme.palette, board.rooms, board.blocks, board.surface.space
    ring = Ribbon([block.spot for block in board.ring], closed=True)
    # A shortcut runs under its Safe block, and ends in a disc.
    branches = [
        Ribbon([_disc(blocks[s.head]), *(b.spot for b in s.blocks[:-1]), _disc(s.blocks[-1])])
        for s in board.shortcuts
    ]
    doors = [(rooms[STREET], blocks[1].spot), (rooms[TOWER], blocks[board.tower_joins].spot)]
    doors += [(board.ring[-1].spot, rooms[LIFE])]
    doors += [(branch.spots[-1], rooms[DEATH_ROW]) for branch in branches]
    edge, pen = width * 0.06, Stroke(palette.ink, width * 0.017)
    discs = [*rooms.values(), *(branch.spots[-1] for branch in branches)]

    nodes = _transfer_arrow(board, theme, with_text)
    for colour, reach in ((palette.accent, edge * 1.6), (palette.dark, edge)):
        nodes += [ribbon.border(colour, reach) for ribbon in (ring, *branches)]
        nodes += [Shape(spaces.room_outline(spot, reach), colour) for spot in discs]
        nodes += [_door(*door, colour, width * 0.4 + 2 * reach) for door in doors]

    def paint(ribbon: Ribbon, index: int, kind: str, number: str) -> None:
        entry, outline = theme.spaces[kind], ribbon.outline(index)
        is_plain = kind == "block" or (kind == "shortcut" and index > 1)
        colour = tint(entry.colour, 0.4 * (index % 2)) if is_plain else entry.colour
        tile = Shape(outline, colour, pen, "" if is_plain else spaces.BORDER_PATTERNS[kind])
        nodes.append(lit(tile, spaces.number_colour(colour) if is_plain else legible_on(colour)))
        if with_text:
            nodes.extend(
                spaces.block_face(None if is_plain else entry, number, ribbon.spots[index], colour)
            )

    for number, branch in enumerate(branches):
        last = len(branch.spots) - 1
        for index in range(1, last):
            paint(branch, index, "shortcut", shortcut_block(number, index))
        paint(branch, last, "white", "")
    for index, block in enumerate(board.ring):
        paint(ring, index, block.kind, str(index + 1))
    for kind, spot in (*rooms.items(), (CHAIR, board.chair)):
        nodes += spaces.room(kind, spot, theme, with_text)
    forks = [(blocks[s.head].spot, s.blocks[0].spot) for s in board.shortcuts]
    nodes += [_arrow(*door, width, palette.accent, palette.ink) for door in (*doors, *forks)]
    middle, heading = ring.boundary(0)
    bar = Shape(line((0, -0.5), (0, 0.5)), stroke=Stroke(palette.dark, 0.09, butt=True))
    nodes += [
        placed(bar, *middle, width, heading),
        spaces.gate(width * 0.3, theme).centred(*middle),
    ]
    return nodes


def _disc(block: Block) -> Spot:
    return block.spot._replace(shape=CIRCLE)


def _door(start: Spot, end: Spot, colour: Colour, width: float) -> Shape:
    return Shape(line(start.centre, end.centre), stroke=Stroke(colour, width, butt=True))


def _rim(spot: Spot, towards: Point) -> Point:
    """Where a line from the spot's centre to that point crosses its edge."""
    dx, dy = towards[0] - spot.centre[0], towards[1] - spot.centre[1]
    reach = max(abs(dx), abs(dy)) if spot.shape == SQUARE else math.hypot(dx, dy)
    return between(spot.centre, towards, spot.size / 2 / (reach or 1))


def _arrow(start: Spot, end: Spot, width: float, colour: Colour, ink: Colour) -> Node:
    middle = between(_rim(start, end.centre), _rim(end, start.centre), 0.5)
    head = Shape(polygon((-0.07, -0.14), (0.11, 0), (-0.07, 0.14)), colour, Stroke(ink, 0.017))
    return placed(head, *middle, width, bearing(start.centre, end.centre))


def _transfer_arrow(board: CapitalPunishmentBoard, theme: Theme, with_text: bool) -> list[Node]:
    """The arrow from Life Imprisonment to Death Row. It is dotted because it is not track."""
    life, death_row, width = board.rooms[LIFE], board.rooms[DEATH_ROW], board.surface.space
    start, end = _rim(life, death_row.centre), _rim(death_row, life.centre)
    colour, heading = theme.spaces[LIFE].colour, bearing(start, end)
    head = Shape(polygon((-0.42, -0.17), (-0.11, 0), (-0.42, 0.17)), colour)
    shaft = line(start, between(start, end, 1 - min(1, width * 0.4 / (math.dist(start, end) or 1))))
    nodes: list[Node] = [
        Shape(shaft, stroke=Stroke(colour, width * 0.09, (0.01, width * 0.15))),
        placed(head, *end, width, heading),
    ]
    if "board" in theme.backgrounds:  # which may be as dark as the arrow
        way = line(start, between(start, end, 0.9))
        nodes.insert(0, Shape(way, stroke=Stroke(WHITE, width * 0.42)))
    if with_text and math.dist(start, end) > width:
        words, style = theme.words["odd"], sized("bold", width * 0.3, legible_on(colour))
        centre = between(start, end, 0.42)
        room = min(text_width(words, style), width * 1.2)
        plate = Box.around(centre, room + style.em, style.em * 1.7)
        nodes.append(Shape(rectangle(plate, plate.height / 2), colour))
        nodes.append(label_within(words, style, *centre, room))
    return nodes


def _title(caption: str, theme: Theme) -> Scene:
    size, palette = NEEDS.panels["title"], theme.palette
    panel = Box(0, 0, *size)
    soft = readable(mix(palette.light, WHITE, 0.5), palette.dark)
    gold = readable(tint(palette.accent, 0.3), palette.dark)
    words = group(
        fitted(
            in_capitals(theme.title),
            Style("display", 25, WHITE, "centre", 0.95),
            Box(24, 3, 49, 18),
        ),
        fitted(theme.tagline, sized("bold", 8, gold), Box(4, 22, 70, 4)),
        fitted(caption, sized("italic", 7, soft), Box(4, 26.4, 70, 5)),
    )
    return Scene.of(
        *size,
        lit(Shape(rectangle(panel, 2.5), palette.dark), soft, gold, strength=0.6),
        Shape(rectangle(panel.inset(1.3), 1.5), stroke=Stroke(palette.accent, 0.4)),
        icon(theme.icon, (14, 12), 17, readable(palette.accent, palette.dark)),
        words,
    )


def _legend(theme: Theme) -> Scene:
    path = (
        spaces.legend_picture("block", 8, theme),
        legend_text(theme.words["path"], theme.spaces["block"].text),
    )
    return legend(
        [path, *spaces.special_block_entries(8, theme)], NEEDS.panels["legend"], theme.palette
    )
