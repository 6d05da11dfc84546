"""A board with square corners, for a shop's cutter or a tile on a screen to give it its shape."""

from printplay.draw.geometry import Box
from printplay.draw.outline import rectangle
from printplay.draw.render.png import render_pictures
from printplay.draw.shapes import Scene, Shape

_DEPTH = 0.2  # how far in from the edge its colour is taken


def squared(board: Scene) -> Scene:
    """Its rounded corners are filled with the colour of its edge."""
    spot = Scene.cut_from(Box(board.width / 2, _DEPTH, _DEPTH, _DEPTH), 0, board.root)
    (pixel,) = render_pictures([spot], (1, 1))
    ground = Shape(rectangle(Box(0, 0, *board.size)), f"#{pixel.tobytes().hex()}")
    return Scene.of(*board.size, ground, board.root)
