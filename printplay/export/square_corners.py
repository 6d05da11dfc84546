"""Gives a board square corners, for a shop's cutter or an on-screen tile that shapes it itself."""

from printplay.draw.geometry import Box
from printplay.draw.outline import rectangle
from printplay.draw.render.png import render_pictures
from printplay.draw.shapes import Scene, Shape

_INSET = 0.2  # in mm: how far in from the top edge the colour is sampled


def with_square_corners(board: Scene) -> Scene:
    """Fill the board's rounded corners with the colour of its edge."""
    sample = Scene.cut_from(Box(board.width / 2, _INSET, _INSET, _INSET), 0, board.root)
    (pixel,) = render_pictures([sample], (1, 1))
    background = Shape(rectangle(Box(0, 0, *board.size)), f"#{pixel.tobytes().hex()}")
    return Scene.of(*board.size, background, board.root)
