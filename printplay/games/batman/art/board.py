"""The board: lamplit streets between dark blocks, on both banks of the river."""

from functools import partial
from random import Random

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import glow, lifted, lit
from printplay.art.boards.legend import legend, legend_entries
from printplay.art.boards.panels import board_caption, framed, panel_box, panel_size
from printplay.art.boards.paving import paving
from printplay.art.typeset import readable
from printplay.board.model import SpaceId
from printplay.draw.colour import BLACK, WHITE, mix, tint
from printplay.draw.geometry import Box, Point, Size, bearing, between, polar
from printplay.draw.outline import Outline, joined, line, polygon, rectangle
from printplay.draw.paint import soft_shadow
from printplay.draw.remembering import Remembered
from printplay.draw.shapes import (
    Node,
    Scene,
    Shape,
    Stroke,
    decoration,
    placed,
    sparse_scenery,
)
from printplay.draw.spots import Spot
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted
from printplay.games.batman.art import spaces, water
from printplay.games.batman.art.night import LAMP, city_blocks, night_ground, night_view
from printplay.games.batman.board import BATCAVE, NEEDS, PLACES, BatmanBoard, Pair
from printplay.themes.theme import Theme

_blocks = Remembered[list[Node]]()
_pavings = Remembered[dict[SpaceId, Outline]]()
_faces = Remembered[list[Node]](400)
_titles = Remembered[Scene]()


def draw_board(board: BatmanBoard, caption: str, theme: Theme) -> Scene:
    area, panels, palette = board.surface.area, board.surface.panels, theme.palette
    sizes = {name: panel_size(box, NEEDS.panels[name]) for name, box in panels.items()}
    ropes = {a: bearing(board.at(a), board.at(b)) for p in board.shortcuts for a, b in (p, p[::-1])}
    title = sizes["title"], caption, theme
    key = legend_entries(spaces.LEGEND_KINDS, spaces.legend_picture, theme, brief=True)
    ground = board_background(theme, area, palette.ink) or _city(board, theme)
    return Scene.cut_from(
        area,
        4,
        *ground,
        *water.river(board, theme, with_text=True),
        *water.jetties(board, theme),
        *_shadows(board),
        *_streets(board, theme),
        *_driveways(board, theme),
        *(
            node
            for name, space in board.spaces.items()
            if name not in PLACES
            for look in [(name, space, name in board.ring, ropes.get(name), theme)]
            for node in _faces.of(look, partial(spaces.space_face, *look))
        ),
        water.bridge(board, theme),
        water.tunnel(board, theme),
        *(spaces.place_sign(name, theme).inside(board.spaces[name].spot.bounds) for name in PLACES),
        *_shortcuts(board, theme),
        _titles.of(title, partial(_title, *title)).inside(panels["title"]),
        legend(key, sizes["legend"], palette).inside(panels["legend"]),
    )


def _city(board: BatmanBoard, theme: Theme) -> list[Node]:
    surface, palette, taken = board.surface, theme.palette, _occupied(board)
    seed = repr(board.spots)  # so that a layout file always prints the same
    blocks = _blocks.of(
        (seed, tuple(taken), repr((surface, board.river, [*map(board.at, PLACES)])), palette),
        lambda: sparse_scenery(city_blocks(board, taken, palette, Random(seed)), 14),
    )
    return [night_ground(surface.area, palette), *blocks, *_lamplight(board, theme)]


def thumbnail_track(board: BatmanBoard, theme: Theme) -> list[Node]:
    """The river, streets, shortcuts and places, without text."""
    return [
        *water.river(board, theme, with_text=False),
        *_streets(board, theme),
        *_shortcuts(board, theme),
        *(
            spaces.place_sign(n, theme).as_picture().inside(board.spaces[n].spot.bounds)
            for n in PLACES
        ),
    ]


def _roads(board: BatmanBoard) -> list[Pair]:
    """The links between street spaces, which leaves out those into places."""
    return [(a, b) for a, b in (*board.links, board.bridge) if a not in PLACES and b not in PLACES]


def _occupied(board: BatmanBoard) -> list[Spot | Box]:
    """The areas that buildings and trees must not cover."""
    width = board.surface.space

    def discs(pairs: list[Pair], count: int, size: float) -> list[Spot]:
        ends = [(board.at(a), board.at(b)) for a, b in pairs]
        return [Spot(between(*pair, n / count), size) for pair in ends for n in range(count + 1)]

    doors = [(a, b) for a, b in board.links if a in PLACES or b in PLACES]
    return [
        *discs([*_roads(board), board.tunnel], 3, width * 1.13),
        *discs(doors, 4, width * 0.7),
        *(spot._replace(size=spot.size * 1.1) for spot in water.river_ribbon(board).ground()),
        *(board.spaces[name].spot.bounds.inset(-width * 0.06) for name in PLACES),
        *(box.inset(-1) for box in board.surface.panels.values()),
    ]


def _middles(board: BatmanBoard) -> Outline:
    return joined(line(board.at(a), board.at(b)) for a, b in _roads(board))


def _lamplight(board: BatmanBoard, theme: Theme) -> list[Node]:
    """The light that the places' signs throw on the buildings."""
    nodes: list[Node] = []
    for name in PLACES:
        spot, entry = board.spaces[name].spot, theme.spaces[name]
        colour = theme.palette.accent if name == BATCAVE else tint(entry.colour, 0.25)
        nodes.append(glow(spot.centre, spot.size * 1.15, colour, 0.6))
    return nodes


def _shadows(board: BatmanBoard) -> list[Node]:
    """The side of the raised streets, and the shadows of the places and the panels."""
    width = board.surface.space
    side = Shape(_middles(board), stroke=Stroke(BLACK, width * 1.2, opacity=0.55))
    boxes = [*(board.spaces[name].spot.bounds for name in PLACES), *board.surface.panels.values()]
    shadows = {box.size: lifted(Box(0, 0, *box.size), 3) for box in boxes}
    return [
        decoration(placed(side, width * 0.04, width * 0.08)),
        *(placed(shadows[box.size], box.x, box.y) for box in boxes),
    ]


def _streets(board: BatmanBoard, theme: Theme) -> list[Node]:
    width, palette, middles = board.surface.space, theme.palette, _middles(board)
    centres = {name: board.at(name) for name in board.spaces if name not in PLACES}
    kerb = [
        Shape(middles, stroke=Stroke(colour, width * reach))
        for colour, reach in ((palette.ink, 1.15), (mix(palette.ink, LAMP, 0.85), 1.1))
    ]
    pen, tiles = Stroke(palette.dark, width * 0.022), []
    roads = tuple(_roads(board))
    paved = _pavings.of((*centres.items(), roads, width), lambda: paving(centres, roads, width))
    for name, outline in paved.items():
        kind = board.spaces[name].kind
        entry = theme.spaces["ring" if kind == "street" and name in board.ring else kind]
        tile = Shape(outline, entry.colour, pen, spaces.BORDER_PATTERNS.get(kind, ""))
        tiles.append(lit(tile, spaces.address_colour(kind, entry.colour, theme)))
    return [*kerb, *tiles]


def _driveways(board: BatmanBoard, theme: Theme) -> list[Node]:
    """The entrance to each place, with an arrow so that nobody counts it as a space."""
    width, palette = board.surface.space, theme.palette
    arrow = Shape(polygon((-0.13, -0.17), (0.11, 0), (-0.13, 0.17)), palette.ink)
    nodes: list[Node] = []
    for link in board.links:
        street, lot = sorted(link, key=PLACES.__contains__)
        if lot in PLACES:
            end = water.rim_towards(board.spaces[lot].spot, board.at(street))
            start = water.rim_towards(board.spaces[street].spot, end)
            way = bearing(start, end)
            drive = line(polar(-width * 0.06, way, start), polar(width * 0.15, way, end))
            nodes += [
                Shape(drive, stroke=Stroke(WHITE, width * 0.52, butt=True)),
                placed(arrow, *between(start, end, 0.5), width, way),
            ]
    return nodes


def _anchor(board: BatmanBoard, space: SpaceId, other: SpaceId) -> Point:
    """Where a shortcut's hook goes: further off centre if the space has a symbol of its own."""
    aside = 0.17 if board.spaces[space].kind == "street" else 0.43
    return polar(
        board.surface.space * aside, bearing(board.at(space), board.at(other)), board.at(space)
    )


def _shortcuts(board: BatmanBoard, theme: Theme) -> list[Node]:
    """Shortcuts are drawn as ropes, so that they cannot be mistaken for streets."""
    width, colour = board.surface.space, theme.spaces["shortcut"].colour
    nodes: list[Node] = []
    for a, b in board.shortcuts:
        ends = _anchor(board, a, b), _anchor(board, b, a)
        nodes += [
            soft_shadow(
                line(*ends), (width * 0.06, width * 0.12), 0, width=width * 0.2, opacity=0.25
            ),
            Shape(line(*ends), stroke=Stroke(theme.palette.ink, width * 0.2)),
            Shape(line(*ends), stroke=Stroke(colour, width * 0.11, (width * 0.12, width * 0.17))),
            *(spaces.round_sign("shortcut", Spot(end, width * 0.46), theme) for end in ends),
        ]
    return nodes


def _title(size: Size, caption: str, theme: Theme) -> Scene:
    palette, words = theme.palette, Box(2, size.height - 28, size.width - 4, 15)
    sky = Box(0, 0, size.width, words.y + 3)
    signal = Spot((size.width * 0.64, sky.height * 0.33), min(26, sky.height * 0.5))
    gold = readable(palette.accent, palette.ink)
    name = Style("display", 42, gold, "centre", 1, Stroke(palette.ink, 2))
    tagline = Style("display", 11, WHITE, "centre")
    return framed(
        size,
        palette.accent,
        Shape(rectangle(panel_box(size)), palette.ink),
        night_view(sky, signal, sky.height * 0.55, theme, 1.7),
        fitted(in_capitals(theme.title), name, words),
        fitted(theme.tagline, tagline, Box(2, words.bottom, words.width, 5)),
        board_caption(caption, palette.light, Box(2, words.bottom + 5.5, words.width, 6.5)),
    )
