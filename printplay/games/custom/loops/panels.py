"""Room for the title, the legend and the decks: in a square's middle, or beside a wheel."""

import math
from collections.abc import Iterable, Iterator, Mapping

from printplay.draw.geometry import Box, Point, Size
from printplay.games.custom.panels import COLUMN_WIDTH, LEAST_ROW

GAP = 5.0
DECK = Size(67, 92)  # a poker card, and a margin

_LARGEST_LEGEND, _TITLE_SHAPE, _WIDEST_TITLE = 1.35, 4.6, 210.0
_NARROWEST_LEGEND, _PICTURE = 56.0, 45.0


def legend_at(least: Size, width: float) -> Size:
    """The size of a legend that has been made to flow into that width."""
    scale = width / least.width
    if scale >= 1:
        return Size(width, least.height * min(scale, _LARGEST_LEGEND))
    # The legend has a whole number of columns, and narrow ones waste more of each line.
    columns = max(1, round(width / COLUMN_WIDTH))
    before = round(least.width / COLUMN_WIDTH)
    return Size(width, least.height * before / columns * max(1, COLUMN_WIDTH * columns / width))


def in_the_middle(
    room: Box, least: Mapping[str, Size], decks: int, has_picture: bool
) -> dict[str, Box] | None:
    """A title above and a legend below, with any decks beside them if there is room."""
    if has_picture and decks <= 1 and (panels := _above_and_below(room, least)):
        return panels
    for columns in range(min(2, math.ceil(decks / 2)), -1, -1):
        column = room._replace(width=room.width - columns * (DECK.width + GAP))
        if columns and room.height < DECK.height:
            continue
        for is_roomy in (True, False):
            if panels := _stacked(column, least, is_roomy, has_picture):
                return panels
    return None if has_picture else _side_by_side(room, least)


def _above_and_below(room: Box, least: Mapping[str, Size]) -> dict[str, Box] | None:
    """Centred panels, with a band between them that is tall enough for a deck and a picture."""
    between = DECK.height + 4 * GAP
    panels = _stacked(room, least, True, True)
    if not panels or "legend" not in panels or room.width < 3 * DECK.width:
        return None
    spare = room.height - panels["title"].height - between
    if spare < panels["legend"].height:
        return None
    tall = min(spare, panels["legend"].height * _LARGEST_LEGEND)
    width = min(room.width, max(panels["legend"].width, 3 * COLUMN_WIDTH * _LARGEST_LEGEND))
    return panels | {"legend": Box(room.centre[0] - width / 2, room.bottom - tall, width, tall)}


def _stacked(
    room: Box, least: Mapping[str, Size], is_roomy: bool, has_picture: bool
) -> dict[str, Box] | None:
    """A roomy stack has large panels, and a quarter of its height is left for a picture."""
    if room.width < least["title"].width:
        return None
    width, (middle, _) = min(room.width, _WIDEST_TITLE), room.centre
    height = max(least["title"].height, is_roomy * min(width / _TITLE_SHAPE, room.height / 6))
    panels = {"title": Box(middle - width / 2, room.y, width, height)}
    if legend := least.get("legend"):
        width = min(room.width, max(width, legend.width * _LARGEST_LEGEND))
        tall = legend_at(legend, width).height
        columns, before = (round(each / COLUMN_WIDTH) for each in (width, legend.width))
        if columns > before:  # they are never even, so a row is added
            tall = min(tall, (legend.height * before / columns + LEAST_ROW) * (1 + is_roomy / 5))
        elif not is_roomy and width >= legend.width:
            tall = legend.height
        panels["legend"] = Box(middle - width / 2, room.bottom - tall, width, tall)
        height += tall + GAP
    spare = max(room.height / 4 * is_roomy, _PICTURE * has_picture)
    return panels if height + spare <= room.height else None


def _side_by_side(room: Box, least: Mapping[str, Size]) -> dict[str, Box] | None:
    title, width = least["title"], room.width - least["title"].width - GAP
    if "legend" not in least or width < _NARROWEST_LEGEND:
        return None
    legend = legend_at(least["legend"], min(width, least["legend"].width))
    if max(title.height, legend.height) > room.height:
        return None
    return {
        "title": Box(room.x, room.y, *title),
        "legend": Box(room.right - legend.width, room.bottom - legend.height, *legend),
    }


def round_a_disc(
    frame: Box, centre: Point, radius: float, least: Mapping[str, Size]
) -> dict[str, Box] | None:
    """Panels in the corners that are furthest from a disc, which lies at the left or the top."""

    def clear(boxes: Iterable[Box]) -> Iterator[Box]:
        fitting = (box for box in boxes if frame.inset(-0.01).contains(box))
        return (box for box in fitting if box.distance_to(centre) >= radius + 3)

    is_wide, (narrowest, lowest) = frame.width >= frame.height, least["title"]
    beside = frame.right - centre[0] - radius - GAP if is_wide else frame.width / 2 - GAP
    widths = [*range(int(min(max(beside, narrowest), _WIDEST_TITLE)), int(narrowest) - 1, -4)]
    sizes = [Size(width, max(lowest, lowest * width / narrowest)) for width in widths]
    titles = [
        Box(frame.right - w, frame.y, w, h) if is_wide else Box(frame.x, frame.bottom - h, w, h)
        for w, h in [*sizes, least["title"]]
    ]
    for title in clear(titles):
        if not (legend := least.get("legend")):
            return {"title": title}
        widest = min(max(beside, legend.width), legend.width * 1.8)
        widths = [*range(int(widest), int(_NARROWEST_LEGEND) - 1, -4)]
        shapes = [legend_at(legend, w) for w in [title.width, *widths]]
        if title.width < legend.width:  # a taller one has larger type
            shapes.insert(0, Size(title.width, shapes[0].height * 1.25))
        elif (scale := title.width / legend.width) <= _LARGEST_LEGEND * 2:
            shapes.insert(0, Size(title.width, legend.height * scale))
        boxes = (Box(frame.right - w, frame.bottom - h, w, h) for w, h in [*shapes, legend])
        if box := next((box for box in clear(boxes) if box.gap_to(title) >= 3), None):
            return {"title": title, "legend": box}
    return None


def free_boxes(room: Box, taken: Iterable[Box]) -> list[Box]:
    """The largest boxes that the room has left, which may overlap. The largest comes first."""
    boxes = [room]
    for other in taken:
        pieces = [piece for box in boxes for piece in _around(box, other)]
        pieces = [piece for piece in dict.fromkeys(pieces) if min(piece.size) > GAP]
        boxes = [a for a in pieces if not any(a != b and b.contains(a) for b in pieces)]
    return sorted(boxes, key=lambda box: -box.width * box.height)


def _around(box: Box, other: Box) -> list[Box]:
    if not box.overlaps(other):
        return [box]
    return [
        box._replace(width=other.x - box.x),
        box._replace(height=other.y - box.y),
        box._replace(x=other.right, width=box.right - other.right),
        box._replace(y=other.bottom, height=box.bottom - other.bottom),
    ]
