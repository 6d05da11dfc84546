"""What a seam would spoil on a finished board: its panels, words and spaces."""

from collections.abc import Iterator

from printplay.art.kit import Poster
from printplay.draw.geometry import Box
from printplay.draw.shapes import CAP_HEIGHT, Scene
from printplay.draw.text.bounds import placed_texts
from printplay.sheets.seams import SLIP, Obstacle, panel_obstacles


def obstacles_on(poster: Poster) -> list[Obstacle]:
    """A panel counts for about four words, and a word for three spaces cut through the middle."""
    found = panel_obstacles(poster.panels)
    for box in poster.keep_clear:  # the nearer a space's edge, the better
        found += [Obstacle(box.inset(min(box.size) * share), 1) for share in (0.06, 0.2, 0.35)]
    for box in _lines_of_text(poster.scene):
        found += [Obstacle(box, 7, 0.5), Obstacle(box.inset(-SLIP), 1.5)]
    return found


def _lines_of_text(scene: Scene) -> Iterator[Box]:
    """From the type's size, which is several times quicker than measuring each letter."""
    for text, place in placed_texts(scene.root):
        drop = 0.22 if any(letter in "gjpqy" for letter in text.text) else 0.02
        top, bottom = text.y - (CAP_HEIGHT + 0.05) * text.size, text.y + drop * text.size
        ends = (text.x, text.x + text.width)
        yield Box.of_points([place.apply(x, y) for x in ends for y in (top, bottom)])
