"""What is printed on each space, and the legend's pictures of them."""

from collections.abc import Sequence

from printplay.art.boards.depth import lit
from printplay.art.boards.legend import legend_tile
from printplay.art.pieces.dice import die_face
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import label_within, readable
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, Colour, contrast, legible_on, mix, shade, tint
from printplay.draw.geometry import Box, Point, polar
from printplay.draw.outline import circle, joined, line, polygon, rectangle
from printplay.draw.remembering import Remembered
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, decoration, group, placed
from printplay.draw.spots import Spot
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted, label, sized
from printplay.games.spider_man.art.webs import web
from printplay.games.spider_man.board import Space
from printplay.games.spider_man.story import DIE, Dice
from printplay.themes.placeholders import capitalised
from printplay.themes.theme import Theme, ThemeEntry

LEGEND_KINDS = ("swinger", "maze", "bonus", "city")
BORDER_PATTERNS = {"swinger": "stripes", "maze": "double", "bonus": "beads"}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


_faces = Remembered[list[Node]](100)


def space_face(space: Space, number: int, theme: Theme) -> list[Node]:
    """What a space does, and its number, by which checks and logs refer to it."""
    return _faces.of((repr(space), number, theme), lambda: _face(space, number, theme))


def _face(space: Space, number: int, theme: Theme) -> list[Node]:
    ground, spot = theme.spaces[space.kind].colour, space.spot
    style = sized("regular", spot.size * 0.21, legible_on(ground))
    return [*_effect(space, theme), label(str(number), style, *spot.at(0, 0.415))]


def _effect(space: Space, theme: Theme) -> list[Node]:
    entry, spot, size = theme.spaces[space.kind], space.spot, space.spot.size
    colour = legible_on(entry.colour)
    if space.area:
        area = theme.spaces[space.area]
        stands_out = contrast(area.colour, entry.colour) >= 2.5
        return [
            emblem(area, spot.at(0, -0.13), size * 0.5, area.colour if stands_out else colour),
            fitted(
                in_capitals(area.name),
                sized("display", size * 0.44, readable(theme.palette.ink, entry.colour)),
                spot.part(0, 0.24, 0.8, 0.24),
            ),
        ]
    if space.kind == "bonus":
        gains = [(kind, n) for kind, n in (("power", space.power), ("smart", space.smart)) if n]
        style = sized("display", size * 0.34, colour)
        nodes: list[Node] = [
            label_within(in_capitals(entry.name), style, *spot.at(0, -0.31), size * 0.7)
        ]
        for row, (kind, number) in enumerate(gains):
            y, scale = (0.06, 1.2) if len(gains) == 1 else (row * 0.29 - 0.08, 0.9)
            nodes.append(
                points_badge(kind, signed(number), spot.at(0, y), size * 0.3 * scale, theme)
            )
        return nodes
    small, room = sized("bold", size * 0.25, colour), size * 0.8
    if space.entries:
        return [
            _maze_mark(entry, spot.at(0, -0.25), size * 0.175),
            entry_list(space.entries, spot.at(0, 0.05), size * 0.92, theme),
            label_within(theme.words["run-for"], small, *spot.at(0, 0.27), room),
        ]
    return [
        emblem(entry, spot.at(0, -0.21), size * 0.44, colour),
        label_within(
            in_capitals(theme.words["swing"]),
            sized("display", size * 0.5, colour),
            *spot.at(0, 0.11),
            room,
        ),
        label_within(theme.words["swing-for"], small, *spot.at(0, 0.28), room),
    ]


def _maze_mark(entry: ThemeEntry, centre: Point, radius: float) -> Group:
    """The theme's emblem for a maze space, or else a drawing of a small maze."""
    colour = legible_on(entry.colour)
    if entry.icon or entry.picture:
        return emblem(entry, centre, 2 * radius, colour)
    arcs = ((1, 0, 5), (1, 6, 11), (0.62, 3, 7), (0.62, 9, 14))
    walls = [line(*(polar(r, 30 * n - 75) for n in range(a, b + 1))) for r, a, b in arcs]
    walls += [line(polar(0.62, turn), polar(1, turn)) for turn in (15, 195)]
    hub = polygon(*(polar(0.3, 60 * n + 30) for n in range(6)))
    art = group(Shape(joined(walls), stroke=Stroke(colour, 0.14)), Shape(hub, colour))
    return placed(art, *centre, radius)


def points_badge(kind: str, amount: str, centre: Point, height: float, theme: Theme) -> Group:
    """An amount of points, beside the emblem that their tokens carry."""
    entry, (x, y) = theme.pieces[kind], centre
    ink = legible_on(entry.colour)
    return group(
        Shape(
            rectangle(Box.around(centre, height * 2.15, height), height / 2),
            entry.colour,
            Stroke(WHITE, height / 16),
        ),
        label(amount, sized("display", height * 2.2, ink), x - height * 0.4, y),
        emblem(entry, (x + height * 0.54, y), height * 0.76, ink),
    )


def entry_list(entries: Sequence[int], centre: Point, width: float, theme: Theme) -> Group:
    """A row of the numbers of maze entries."""
    pitch, (x, y) = width / max(5, len(entries)), centre
    discs = (
        entry_disc(number, Spot((x + (n - (len(entries) - 1) / 2) * pitch, y), pitch * 0.95), theme)
        for n, number in enumerate(entries)
    )
    return group(*discs)


def entry_disc(number: int, spot: Spot, theme: Theme) -> Group:
    ink, gold = theme.palette.ink, theme.spaces["bonus"].colour
    return group(
        Shape(circle(spot.centre, spot.size / 2), gold, Stroke(ink, spot.size / 20)),
        label(str(number), sized("display", spot.size * 2.2, readable(ink, gold)), *spot.centre),
    )


def home(spot: Spot, number: int, theme: Theme) -> Group:
    """A player's home space, with a dot on which the swing's pencil stands."""
    pawn, size = theme.pawns[number - 1], spot.size
    colour, disc = legible_on(pawn.colour), circle(spot.centre, size / 2)
    words = sized("display", size * 0.4, colour)
    name = in_capitals(gettext("{home} {number}", theme.names, number=number))
    return group(
        lit(Shape(disc, pawn.colour, pattern=pawn.pattern), colour),
        group(
            decoration(
                web(spot.centre, size * 0.56, Stroke(mix(pawn.colour, colour, 0.25), size / 90), 4)
            ),
            clip=disc,
        ),
        emblem(pawn, spot.at(0, -0.24), size * 0.3, colour),
        Shape(circle(spot.centre, size * 0.05), WHITE, Stroke(theme.palette.ink, size / 70)),
        label_within(name, words, *spot.at(0, 0.21), size * 0.78),
        Shape(disc, stroke=Stroke(theme.palette.ink, size / 50)),
    )


def goblin_mark(spot: Spot, number: int, theme: Theme) -> Group:
    entry, size = theme.pieces["goblin"], spot.size
    ink = legible_on(entry.colour)
    return group(
        lit(Shape(circle(spot.centre, size / 2), entry.colour, Stroke(WHITE, size / 16)), ink),
        emblem(entry, spot.at(0, -0.15), size * 0.48, ink),
        label(str(number), sized("display", size * 0.8, ink), *spot.at(0, 0.26)),
    )


def legend_picture(kind: str, size: float, theme: Theme) -> Scene:
    entry = theme.spaces[kind]
    edge = Stroke(shade(entry.colour, 0.3), 0.2)
    tile = legend_tile(size, entry.colour, BORDER_PATTERNS.get(kind, ""), edge)
    middle, colour = (size / 2, size / 2), legible_on(entry.colour)
    if kind == "maze":
        return Scene.of(size, size, tile, _maze_mark(entry, middle, size * 0.36))
    return Scene.of(size, size, tile, emblem(entry, middle, size * 0.75, colour))


def dice_table(dice: Dice, theme: Theme) -> Scene:
    """The table that replaces the swing, the maze and the knockout with rolls of a die."""
    palette, first, column, row = theme.palette, 21.0, 7.0, 6.0
    hits = [theme.words["hit"] if roll >= dice.knockout else "–" for roll in DIE]
    rows: list[tuple[str, Colour, Sequence[object]]] = [
        (capitalised(theme.words["swing"]), theme.pieces["power"].colour, dice.swing),
        (theme.spaces["maze"].name, theme.pieces["smart"].colour, dice.maze),
        (capitalised(theme.words["knockout"]), theme.pieces["goblin"].colour, hits),
    ]
    width, cell = first + column * len(DIE), Style("bold", 8.5, palette.ink, "centre")
    nodes: list[Node] = [label(gettext("Dice table"), Style("display", 10, palette.ink), 0.5, 3)]
    nodes += [
        die_face(roll, 5.4, palette.ink, 1).at(first + (roll - 1) * column + 0.8, 0.2)
        for roll in DIE
    ]
    for index, (name, colour, scores) in enumerate(rows, 1):
        band = Box(0, index * row + 0.6, width, row - 0.6)
        middle = band.centre[1]
        nodes += [
            Shape(rectangle(band, 1.2), tint(colour, 0.86)),
            Shape(rectangle(band._replace(width=first - 1), (1.2, 0, 0, 1.2)), colour),
            label_within(name, Style("bold", 8.5, legible_on(colour)), 1.6, middle, first - 3.5),
            *(
                label_within(str(score), cell, first + (n + 0.5) * column, middle, column - 0.5)
                for n, score in enumerate(scores)
            ),
        ]
    return Scene.of(width, row * (len(rows) + 1), *nodes)
