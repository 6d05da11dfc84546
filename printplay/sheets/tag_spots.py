"""Where a set's tag goes on a board: along the edge, the only room on a crowded board."""

from collections.abc import Iterator
from functools import lru_cache

from printplay.draw.geometry import Box, Size
from printplay.draw.shapes import Scene
from printplay.draw.text.bounds import text_boxes

_CORNER = 4.0  # the radius of a board's corners
_STEP = 2


@lru_cache(maxsize=256)
def tag_box(board: Scene, kept: Box, taken: tuple[Box, ...], tag: Size) -> Box | None:
    """Find a place within `kept`, clear of `taken` and of text. On a side edge it is upright."""
    near = [box for box in (*taken, *text_boxes(board)) if box.overlaps(kept)]
    boxes = _along_the_edge(board.size, kept, tag)
    return next((box for box in boxes if not any(map(box.overlaps, near))), None)


def _along_the_edge(board: Size, kept: Box, tag: Size) -> Iterator[Box]:
    depth, end = tag.height / 2, _CORNER + tag.width / 2
    xs = range(round(kept.x + end), round(kept.right - end), _STEP)
    ys = range(round(kept.y + end), round(kept.bottom - end), _STEP)
    for row in (depth, board.height - depth):
        if kept.y < row < kept.bottom:
            yield from (Box.around((x, row), *tag) for x in xs)
    for column in (depth, board.width - depth):
        if kept.x < column < kept.right:
            yield from (Box.around((column, y), tag.height, tag.width) for y in ys)
