"""The front page's picture of a game set up on a table."""

from collections.abc import Sequence

from printplay.art.pieces.standees import standee_face
from printplay.art.pieces.tokens import SIDE
from printplay.draw.colour import Colour, shade
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import ellipse, joined, line, polygon, rectangle
from printplay.draw.piece_shapes import PieceShape, cut_to, piece_outline
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, decoration
from printplay.draw.sharing import distinct
from printplay.themes.theme import ThemeEntry

_WOOD = "#e7d7c8"
SHADOW = shade(_WOOD, 0.22)
_HEAP = ((13, 13, -14), (33, 12, 9), (52, 14, -6), (22, 29, 17), (43, 30, -11))  # x, y and turn
_ROW_HEIGHT, _ROW_GAP = 100.0, 9.0


def table_top(size: Size) -> Group:
    grain = joined(line((0, y), (size.width, y)) for y in range(11, int(size.height), 19))
    return decoration(
        Shape(rectangle(Box(0, 0, *size)), _WOOD),
        Shape(grain, stroke=Stroke(shade(_WOOD, 0.07), 0.4)),
    )


def standing(pawns: Sequence[tuple[ThemeEntry, int | None]], ink: Colour) -> Scene:
    """A row of folded standees, each with its number."""
    return standing_faces([(standee_face(*pawn, ink), pawn[0].colour) for pawn in pawns])


def standing_faces(figures: Sequence[tuple[Scene, Colour]]) -> Scene:
    """A row of folded figures, all of one size."""
    nodes: list[Node] = []
    scale = 13.5 / figures[0][0].height
    width = figures[0][0].width * scale
    for index, (drawn, colour) in enumerate(figures):
        face = drawn.as_picture()
        x, y = 1 + index * (width + 2.5), 1 + index % 2 * 2.5
        right, foot = x + face.width * scale, y + face.height * scale
        side = polygon((right, y), (right + 2.2, foot - 1.6), (right, foot))
        nodes += [
            decoration(Shape(ellipse((x + width / 2 + 1.5, foot - 0.4), width + 4, 3), SHADOW)),
            Shape(side, shade(colour, 0.4)),
            face.at(x, y, scale),
        ]
    return Scene.of(2 + (width + 2.5) * len(figures), 19, *nodes)


def fanned(cards: Sequence[Scene]) -> Scene:
    width, height = cards[0].size
    middle, nodes = (len(cards) - 1) / 2, []
    for index, card in enumerate(cards):
        lean = index - middle
        outline = card.root.clip or rectangle(Box(0, 0, width, height), 4)
        edge = Shape(outline, stroke=Stroke(SHADOW, 1.5))
        x, y = width * (0.7 + index * 0.42), height * (0.54 + abs(lean) * 0.05)
        nodes.append(Scene.of(width, height, edge, card.root).centred(x, y, turn=lean * 13))
    return Scene.of(width * (1.4 + middle * 0.84), height * 1.18, *nodes)


def board_on_table(board: Scene, props: Sequence[Scene], size: Size) -> Scene:
    """The board, with a column of other parts beside it."""
    room = Box(5, 5, size.width * 0.77 - 5 if props else size.width - 10, size.height - 10)
    scale = min(room.width / board.width, room.height / board.height)
    place = Box.around(room.centre, board.width * scale, board.height * scale)
    nodes: list[Node] = [
        table_top(size),
        decoration(Shape(rectangle(place._replace(x=place.x + 1, y=place.y + 1.2), 2), SHADOW)),
        board.as_picture().inside(place),
    ]
    left, height = place.right + 5, place.height / max(1, len(props))
    for row, prop in enumerate(props):
        slot = Box(left, place.y + row * height, size.width - left - 4, height)
        nodes.append(prop.as_picture().inside(slot.inset(0, 2)))
    return Scene.of(*size, *nodes)


def scattered(tokens: Sequence[Scene], shape: PieceShape = "rectangle") -> Scene:
    """A few tokens, of as many kinds as there is room for."""
    kinds = distinct(tokens)
    nodes = []
    for token, (x, y, turn) in zip([*kinds, *tokens[1:]], _HEAP, strict=False):
        scale = SIDE / max(token.size) * (1 if shape == "rectangle" else 1.12)
        outline = piece_outline(shape, Box(0, 0, *token.size))
        edge = Shape(outline, stroke=Stroke(SHADOW, 1.2 / scale))
        art = Scene.of(*token.size, edge, cut_to(shape, token).root)
        nodes.append(art.centred(x, y, scale, turn))
    return Scene.of(65, 43, *nodes)


def parts_on_table(main: Sequence[Scene], props: Sequence[Scene], size: Size) -> Scene:
    """A game with no board: its large parts side by side, and the small ones in front of them."""
    if not main:
        main, props = props, ()
    room = Box(0, 0, *size).inset(5)
    upper = room._replace(height=room.height * (0.74 if props else 1))
    lower = Box(room.x, upper.bottom + 2, room.width, room.bottom - upper.bottom - 2)
    nodes: list[Node] = [table_top(size), _row(main).as_picture().inside(upper)]
    if props:
        nodes.append(_row(props).as_picture().inside(lower))
    return Scene.of(*size, *nodes)


def _row(scenes: Sequence[Scene]) -> Scene:
    nodes, x = [], _ROW_GAP
    for scene in scenes:
        scale = min(_ROW_HEIGHT / scene.height, 1.5 * _ROW_HEIGHT / scene.width)
        nodes.append(scene.at(x, (_ROW_HEIGHT - scene.height * scale) / 2, scale))
        x += scene.width * scale + _ROW_GAP
    return Scene.of(x, _ROW_HEIGHT, *nodes)
