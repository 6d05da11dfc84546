"""The front page's pictures: a banner, and the game set up on a table."""

from random import Random

from printplay.components.dice import folded_die
from printplay.components.flourishes import rays
from printplay.components.plants import bush, frond, palm_from_side, tuft
from printplay.components.table import SHADOW, standing, table_top
from printplay.games.choppah.art import cards
from printplay.games.choppah.art.look import EARTH, PALETTE, RESCUE, THEME
from printplay.games.choppah.art.pictures import helicopter
from printplay.games.choppah.art.tiles import wordless
from printplay.games.choppah.rules import CARDS
from printplay.games.choppah.trail import Trail
from printplay.layout.panels import arrange
from printplay.scene.colour import WHITE, mix, tint
from printplay.scene.geometry import Box, Size
from printplay.scene.icons import icon
from printplay.scene.outline import circle, ellipse, joined, line, polygon, rectangle
from printplay.scene.shapes import Node, Scene, Shape, Stroke, group, mirrored, placed
from printplay.scene.text import Style, fitted

_BANNER_HEIGHT = 75.0  # the height that its measures are given for


def banner(size: Size) -> Scene:
    scale = size.height / _BANNER_HEIGHT
    width, height = size.width / scale, _BANNER_HEIGHT
    sun = (width - 50, 34)
    sky = tint(PALETTE.accent, 0.3)
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, width, height)), sky),
        rays(sun, width * 1.2, tint(sky, 0.3), 20),
        Shape(circle(sun, 28), tint(sky, 0.8)),
        *_skyline(width, height),
        placed(_rescue(), sun[0], 23, 0.68),
        placed(frond(PALETTE.dark), width + 3, height + 2, 3, -125),
        placed(tuft(PALETTE.dark), 4, height + 2, 1.7, 15),
    ]
    first, _, last = THEME.title.upper().rpartition(" ")
    room = width - 100
    style = Style("display", 38 * scale, WHITE, leading=1, rim=Stroke(PALETTE.dark, 2.6 * scale))
    large = Style("display", 68 * scale, WHITE, leading=1, rim=Stroke(PALETTE.dark, 3.4 * scale))
    title = group(
        fitted(first, style, Box(0, 0, room * scale, 15 * scale)),
        fitted(last, large, Box(0, 13.5 * scale, room * scale, 24 * scale)),
    )
    art = placed(group(*nodes), 0, 0, scale)
    return Scene.of(*size, art, placed(title, 9 * scale, 12 * scale, turn=-4))


def _skyline(width: float, height: float) -> list[Node]:
    rng = Random(5)
    peaks = [
        (x, height - rng.uniform(13, 21) - 9 * (x // 22 % 2)) for x in range(0, int(width) + 44, 22)
    ]
    far = mix(PALETTE.accent, RESCUE, 0.45)
    nodes: list[Node] = [Shape(polygon((0, height), *peaks, (peaks[-1][0], height)), far)]
    for colour, lift, step in ((PALETTE.mid, 7, 24), (PALETTE.dark, -1, 61)):
        for x in range(step // 3, int(width), step):
            palm = palm_from_side(colour)
            reach = rng.uniform(0.6, 0.8)
            nodes.append(placed(rng.choice((palm, mirrored(palm))), x, height - lift + 3, reach))
        for x in range(0, int(width) + 9, 9):
            y = height - lift + rng.uniform(1, 4)
            nodes.append(placed(bush(colour), x, y, rng.uniform(0.7, 0.95)))
    return nodes


def _rescue() -> Node:
    """The helicopter, with somebody on its ladder."""
    rails = [line((x, 10), (x - 8, 58)) for x in (6, 14)]
    rungs = [line((6 - step, 10 + 6 * step), (14 - step, 10 + 6 * step)) for step in range(1, 8)]
    return group(
        placed(helicopter(), 0, 0, turn=-5),
        Shape(joined(rails + rungs), stroke=Stroke(PALETTE.ink, 1.1)),
        placed(
            icon("human-handsup", (0, 0), 24, PALETTE.ink, tint(PALETTE.accent, 0.86)),
            3.5,
            47,
            turn=9,
        ),
    )


def set_up(trail: Trail, size: Size) -> Scene:
    """This board's tiles laid out, with the cards, the die and the pawns beside them."""
    props = [_cards().scaled(size.height / 100), _pawns_and_die().scaled(size.height / 100)]
    plan = arrange(trail.cells, size, [[prop.size] for prop in props], size.height / 5)
    drop = plan.size * 0.06
    shadows = (rectangle(s._replace(x=s.x + drop, y=s.y + drop)) for s in plan.squares)
    nodes: list[Node] = [
        table_top(size),
        Shape(joined(shadows), SHADOW),
    ]
    for tile, (kind, square) in enumerate(zip(trail.kinds, plan.squares, strict=True)):
        nodes.append(wordless(kind, tile % 7 if kind == "blank" else 0).inside(square))
    edges = joined(map(rectangle, plan.squares))
    nodes.append(Shape(edges, stroke=Stroke(EARTH, plan.size * 0.025)))
    nodes += [prop.at(box.x, box.y) for prop, (_, box) in zip(props, plan.panels, strict=True)]
    return Scene.of(*size, *nodes)


def _cards() -> Scene:
    nodes: list[Node] = []
    hand = (
        (cards.back(), 17, 24, -14),
        (cards.face(CARDS[0]), 27, 22, -2),
        (cards.face(CARDS[1]), 39, 24, 11),
    )
    for card, x, y, turn in hand:
        shadow = Scene.of(*card.size, Shape(rectangle(Box(1.5, 1.5, *card.size), 4), SHADOW))
        nodes += [shadow.centred(x, y, 0.42, turn), card.as_picture().centred(x, y, 0.42, turn)]
    return Scene.of(56, 46, *nodes)


def _pawns_and_die() -> Scene:
    pawns = standing([(pawn, n) for n, pawn in enumerate(THEME.pawns[:4], 1)], PALETTE.ink)
    die = Shape(ellipse((51, 15), 13, 4.5), SHADOW), folded_die(6, PALETTE).at(45, 4.5)
    return Scene.of(58, 19, pawns.root, *die)
