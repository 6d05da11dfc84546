"""The front page's picture of a game set up on a table."""

from collections.abc import Sequence

from printplay.art.pieces.standees import standee_face
from printplay.draw.colour import Colour, shade
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import ellipse, joined, line, polygon, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, decoration
from printplay.themes.theme import ThemeEntry

_WOOD = "#e7d7c8"
SHADOW = shade(_WOOD, 0.22)


def table_top(size: Size) -> Group:
    grain = joined(line((0, y), (size.width, y)) for y in range(11, int(size.height), 19))
    return decoration(
        Shape(rectangle(Box(0, 0, *size)), _WOOD),
        Shape(grain, stroke=Stroke(shade(_WOOD, 0.07), 0.4)),
    )


def standing(pawns: Sequence[tuple[ThemeEntry, int | None]], ink: Colour) -> Scene:
    """A row of folded standees, each with its number."""
    nodes: list[Node] = []
    for index, (pawn, number) in enumerate(pawns):
        face = standee_face(pawn, number, ink).as_picture()
        x, y, scale = 1 + index * 10.5, 1 + index % 2 * 2.5, 0.5
        right, foot = x + face.width * scale, y + face.height * scale
        side = polygon((right, y), (right + 2.2, foot - 1.6), (right, foot))
        nodes += [
            decoration(Shape(ellipse((x + 5.5, foot - 0.4), 12, 3), SHADOW)),
            Shape(side, shade(pawn.colour, 0.4)),
            face.at(x, y, scale),
        ]
    return Scene.of(2 + 10.5 * len(pawns), 19, *nodes)


def fanned(cards: Sequence[Scene]) -> Scene:
    width, height = cards[0].size
    middle, nodes = (len(cards) - 1) / 2, []
    for index, card in enumerate(cards):
        lean = index - middle
        edge = Shape(rectangle(Box(0, 0, width, height), 4), stroke=Stroke(SHADOW, 1.5))
        x, y = width * (0.7 + index * 0.42), height * (0.54 + abs(lean) * 0.05)
        nodes.append(Scene.of(width, height, edge, card.root).centred(x, y, turn=lean * 13))
    return Scene.of(width * (1.4 + middle * 0.84), height * 1.18, *nodes)


def board_on_table(board: Scene, props: Sequence[Scene], size: Size) -> Scene:
    """The board, with a column of other parts beside it."""
    room = Box(5, 5, size.width * 0.77 - 5, size.height - 10)
    scale = min(room.width / board.width, room.height / board.height)
    place = Box.around(room.centre, board.width * scale, board.height * scale)
    nodes: list[Node] = [
        table_top(size),
        decoration(Shape(rectangle(place._replace(x=place.x + 1, y=place.y + 1.2), 2), SHADOW)),
        board.as_picture().inside(place),
    ]
    left, height = place.right + 5, place.height / len(props)
    for row, prop in enumerate(props):
        slot = Box(left, place.y + row * height, size.width - left - 4, height)
        nodes.append(prop.as_picture().inside(slot.inset(0, 2)))
    return Scene.of(*size, *nodes)
