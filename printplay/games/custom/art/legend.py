"""The panels on a board: its title, and a legend that flows into as many columns as suit it."""

from collections.abc import Iterator, Sequence

from printplay.art.boards.legend import legend_text, legend_tile
from printplay.art.boards.panels import panel_box, paper_panel, title_plate
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import readable
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.shapes import Node, Scene, Stroke, group, placed
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import in_capitals, markup
from printplay.draw.text.typesetting import (
    Style,
    TextOverflowError,
    fitted,
    font_sizes,
    height_at,
    typeset,
)
from printplay.games.custom.art.families import side_by_side, space_families
from printplay.games.custom.art.key_errors import blaming
from printplay.games.custom.art.seat_legend import seat_rows
from printplay.games.custom.art.spaces import signs_of
from printplay.games.custom.art.track import Track
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import FINISH, START, SpaceKeys
from printplay.games.custom.panels import COLUMN_WIDTH, PADDING
from printplay.themes.theme import Palette, ThemeEntry

_LARGEST_POINTS, _LEADING = 9.0, 1.12
# For a panel with room to spare. Only merged entries leave enough for the first.
_ROOMY_POINTS = (14.5, 12.0, 10.5)
_TILE, _GAP = 0.9, 0.16  # mm for each point of the type


def title_panel(title: str, caption: str, size: Size, palette: Palette) -> Scene:
    width, height = size
    foot = (5.5 if len(caption) <= 50 else 8.5) if caption else 0
    gold = readable(palette.accent, palette.dark)
    nodes: list[Node] = [title_plate(size, palette, gold)]
    with blaming("title"):
        style = Style("display", 44, WHITE, "centre", 0.98)
        nodes.append(fitted(in_capitals(title), style, Box(4, 2.4, width - 8, height - 4.4 - foot)))
    if caption:
        style = Style("italic", 8.5, gold, "centre", 1)
        with blaming("tagline"):
            nodes.append(fitted(caption, style, Box(3, height - foot - 2, width - 6, foot)))
    return Scene.of(*size, *nodes)


def legend_picture(
    entry: ThemeEntry, keys: SpaceKeys, size: float, palette: Palette, ground: Node | None = None
) -> Scene:
    """A tile that stands for a kind of space, with its signs for `stop`, `safe` and `pass`."""
    edge = Stroke(palette.ink, 0.2)
    mark = emblem(entry, (size / 2, size / 2), size * 0.64, readable(palette.ink, entry.colour))
    tile = legend_tile(size, entry.colour, entry.pattern, edge)
    if ground:
        mark = group(placed(ground, size / 2, size / 2, size / 17), clip=tile.outline)
    corners = zip(signs_of(keys), ((0.9, 0.88), (0.1, 0.88), (0.9, 0.12)), strict=False)
    signs = (placed(sign, x * size, y * size, size * 0.4) for sign, (x, y) in corners)
    return Scene.of(size, size, tile, mark, *signs)


def legend_panel(track: Track, wording: Wording, size: Size) -> Scene:
    """If all cannot be said in full, the longest entries are left to the rule sheet."""
    board, looks, theme = track.board, track.looks, track.theme
    shown = {board.nodes[space]["kind"] for space in board.nodes if track.special(space)}
    kinds = [kind for kind in board.keys.spaces if kind in shown]
    rows: list[list[tuple[ThemeEntry, SpaceKeys, str]]] = []
    passages: list[Passage] = []
    shorter: dict[int, str] = {}
    for index, (family, name, text) in enumerate(space_families(kinds, wording)):
        with blaming(f"spaces.{family[0]}"):
            words = legend_text(name, text) if text else f"**{name}**"
            passages.append(Passage(markup(words), "regular"))
        rows.append([(looks.spaces[kind], board.keys.spaces[kind], kind) for kind in family])
        if text:
            shorter[index] = legend_text(name, gettext("See the rules."))
    for entry, name, text in seat_rows(board, looks, wording.names, theme):
        rows.append([(entry, SpaceKeys(), START)])
        shorter[len(passages)] = legend_text(name, gettext("See the rules."))
        passages.append(Passage(markup(legend_text(name, text)), "regular"))
    if goal := wording.goal():
        rows.append([(looks.spaces[FINISH], SpaceKeys(), FINISH)])
        shorter[len(passages)] = legend_text(gettext("To win"), gettext("See the rules."))
        with blaming("win"):
            passages.append(Passage(markup(legend_text(gettext("To win"), goal)), "regular"))
    if not rows:
        return Scene.of(*size)
    inner = Box(0, 0, *size).inset(PADDING)
    longest_last = sorted(shorter, key=lambda index: passages[index].total_word_width)
    while not (layout := _flow(passages, [len(row) > 1 for row in rows], inner)):
        if not longest_last:
            raise TextOverflowError(
                "the names in [spaces] do not fit the legend. Shorten them or, if the file has a "
                "[placed] table, remove that to get a larger legend."
            )
        index = longest_last.pop()
        passages[index] = Passage(markup(shorter[index]), "regular")
    points, boxes = layout
    side, style = points * _TILE, Style("regular", points, theme.palette.ink, leading=_LEADING)
    nodes: list[Node] = [paper_panel(panel_box(size), theme.palette)]
    for row, passage, box in zip(rows, passages, boxes, strict=True):
        tiles = [legend_picture(e, k, side, theme.palette, looks.ground(n)) for e, k, n in row]
        picture, left = side_by_side(tiles, len(tiles)), box.x - _indent(points)
        if len(tiles) == 1:
            nodes.append(picture.at(left, box.centre[1] - side / 2))
            nodes.append(typeset(passage, style, points, box))
            continue
        width = box.right - left
        height = height_at(passage, points, _LEADING, width)
        top = box.centre[1] - (_strip(points) + height) / 2
        nodes.append(picture.scaled(min(1, width / picture.width)).at(left, top))
        nodes.append(
            typeset(passage, style, points, Box(left, top + _strip(points), width, height))
        )
    return Scene.of(*size, *nodes)


def _indent(points: float) -> float:
    return points * _TILE + 1.8


def _strip(points: float) -> float:
    """The height of a merged entry's pictures, which stand above its words."""
    return points * (_TILE + _GAP / 2)


def _flow(
    passages: Sequence[Passage], merged: Sequence[bool], frame: Box
) -> tuple[float, list[Box]] | None:
    """The largest type at which the passages fit the frame, and a box for each."""
    for points in (*_ROOMY_POINTS[not any(merged) :], *font_sizes(_LARGEST_POINTS)):
        most = max(1, round(frame.width / COLUMN_WIDTH / max(1, points / _LARGEST_POINTS)))
        pitch = (frame.width + 2) / most
        width = pitch - 2 - _indent(points)
        heights = [
            _strip(points) + height_at(passage, points, _LEADING, pitch - 2) + points * _GAP * 2
            if is_merged
            else max(points * _TILE, height_at(passage, points, _LEADING, width)) + points * _GAP
            for passage, is_merged in zip(passages, merged, strict=True)
        ]
        if columns := _even_columns(heights, most, frame.height + points * _GAP):
            boxes = []
            for number, column in enumerate(columns):
                spare = min(12 if any(merged) else 4, (frame.height - sum(column)) / len(column))
                x, y = frame.x + number * pitch + _indent(points), frame.y
                for height in column:
                    boxes.append(Box(x, y, width, height + spare))
                    y += height + spare
            return points, boxes
    return None


def _even_columns(heights: Sequence[float], most: int, tallest: float) -> list[list[float]]:
    """Share the rows, in order, among columns that are as short as can be. Empty if too tall."""
    for limit in _limits(sum(heights) / most, tallest):
        columns: list[list[float]] = []
        for height in heights:
            if not columns or sum(columns[-1]) + height > limit:
                columns.append([])
            columns[-1].append(height)
        if len(columns) <= most and max(heights, default=0) <= limit:
            return columns
    return []


def _limits(least: float, most: float) -> Iterator[float]:
    while least < most:
        yield least
        least += 2
    yield most
