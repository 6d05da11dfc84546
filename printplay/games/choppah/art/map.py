"""A map of the trail. If its squares are large enough for pawns, it also serves as a board."""

from dataclasses import dataclass
from random import Random

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import lifted
from printplay.art.boards.panels import board_caption, board_edge, paper_panel
from printplay.art.typeset import page_scale
from printplay.board.surface import ROOM_FOR_A_PAWN
from printplay.core.i18n import pgettext
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, polygon, rectangle
from printplay.draw.shapes import Node, Scene, Shape, group, placed
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Align, Style, fitted, label
from printplay.games.choppah.art.theme_entries import scenery_of, themed_goal, tile_entry
from printplay.games.choppah.art.tiles import legend_picture
from printplay.games.choppah.art.track import draw_track
from printplay.games.choppah.board import KINDS, TILE_MM, ChoppahBoard
from printplay.layout.grid import extent, path_of
from printplay.layout.panels import arrange
from printplay.themes.theme import Palette, Theme

PLAYABLE_MM = ROOM_FOR_A_PAWN

_WIDE_TITLE, _TALL_TITLE = Size(112, 29), Size(60, 52)
_LEGEND_ENTRY = Size(37, 10.5)
_PADDING = 2.5
_LEAST_SIDE = 125.0  # on a smaller map the title and key may find no room


@dataclass(frozen=True)
class Map:
    """`square` is a tile's side in mm. `keep_clear` lists the tiles in order, then the panels."""

    scene: Scene
    square: float
    keep_clear: list[Box]

    @property
    def is_playable(self) -> bool:
        return self.square >= PLAYABLE_MM


def draw_map(board: ChoppahBoard, caption: str, theme: Theme, page: Size, note: str = "") -> Map:
    scale = max(1, page_scale(Size(*sorted(page))))
    titles = [Size(w * scale, h * scale) for w, h in (_WIDE_TITLE, _TALL_TITLE)]
    legends = [_legend(board, columns, theme).scaled(scale) for columns in (2, 4, 1)]
    plan = arrange(
        board.cells, page, [titles, [key.size for key in legends]], TILE_MM * scale, PLAYABLE_MM
    )
    (title_shape, title_box), (legend_shape, legend_box) = plan.panels
    note = note or theme.words["playable" if plan.size >= PLAYABLE_MM else "guide"]
    title = _title(caption, note, theme, is_tall=title_shape == 1, turned=plan.turned)
    frame = Box(0, 0, *page)
    ground = board_background(theme, frame, WHITE) or scenery_of(theme).surroundings(
        board, plan, page, 10 * scale, theme.palette, _scenery_rng(board)
    )
    art = group(
        *ground,
        board_edge(frame, theme.palette),
        *(lifted(box, 3) for box in (title_box, legend_box)),
        *draw_track(board, plan, theme),
        title.at(title_box.x, title_box.y, scale),
        legends[legend_shape].at(legend_box.x, legend_box.y),
        clip=rectangle(frame, 4),
    )
    return Map(Scene.of(*page, art), plan.size, [*plan.squares, title_box, legend_box])


def playable_map(board: ChoppahBoard, caption: str, theme: Theme, page: Size) -> Map | None:
    """The map on a page of that size, or None if its squares would be too small to play on."""
    sides = zip(sorted(extent(board.cells)), sorted(page), strict=True)
    if min(page) < _LEAST_SIDE or any(tiles * PLAYABLE_MM > side for tiles, side in sides):
        return None
    drawn = draw_map(board, caption, theme, page)
    return drawn if drawn.is_playable else None


def thumbnail(board: ChoppahBoard, theme: Theme, size: Size) -> Scene:
    # `arrange` leaves margins that suit a whole page, so lay out large and scale down.
    plan = arrange(board.cells, Size(size.width * 4, size.height * 4), [], TILE_MM * 1.5)
    ground = Shape(
        rectangle(Box(0, 0, *size)), scenery_of(theme).track_colours(theme.palette).ground
    )
    return Scene.of(
        *size, ground, placed(group(*draw_track(board, plan, theme, numbered=False)), 0, 0, 1 / 4)
    )


def _scenery_rng(board: ChoppahBoard) -> Random:
    """A generator seeded by the board, so that a layout file always prints the same."""
    return Random(f"{path_of(board.cells)} {' '.join(board.kinds)}")


def _title(caption: str, note: str, theme: Theme, is_tall: bool, turned: bool) -> Scene:
    width, height = _TALL_TITLE if is_tall else _WIDE_TITLE
    logo = themed_goal(theme) or scenery_of(theme).logo(theme.palette)
    if is_tall:
        logo_node, north = placed(logo, 24, 11, 0.3, -5), (51.5, 9.5)
        name, words = Box(3, 20, 54, 15.5), Box(3, 35.5, 54, 14.5)
    else:
        logo_node, north = placed(logo, 16, 14.5, 0.25, -5), (105, 20.5)
        name, words = Box(31, 2, 78, 11.5), Box(31, 13, 68, 14)
    align: Align = "centre" if is_tall else "left"
    below = Box(words.x, words.y + 8.4, words.width, words.height - 8.4)
    above = words._replace(height=8.4)
    if not caption:  # the rest moves down, to stay in the middle
        name, above = (box._replace(y=box.y + 2.2) for box in (name, above))
    return Scene.of(
        width,
        height,
        paper_panel(Box(0, 0, width, height), theme.palette, 3),
        logo_node,
        fitted(
            in_capitals(theme.title), Style("display", 23, theme.palette.dark, align, 0.95), name
        ),
        fitted(note, Style("bold", 9.5, theme.palette.ink, align, 1.1), above),
        board_caption(caption, theme.palette.ink, below, 8, align),
        _compass(*north, turned, theme.palette),
    )


def _compass(x: float, y: float, turned: bool, palette: Palette) -> Node:
    """An arrow to the layout file's north, since the path may be turned to fit the page."""
    needle = Shape(polygon((0, -5.2), (1.7, -2.2), (-1.7, -2.2)), palette.dark)
    return group(
        placed(needle, x, y, turn=90 * turned),
        Shape(circle((x, y), 2.9), palette.dark),
        label(pgettext("north, on a compass", "N"), Style("display", 9, WHITE, "centre"), x, y),
    )


def _legend(board: ChoppahBoard, columns: int, theme: Theme) -> Scene:
    kinds = [kind for kind in KINDS if kind in board.kinds and kind not in ("start", "blank")]
    rows = -(-len(kinds) // columns)
    columns = -(-len(kinds) // rows)
    width, height = columns * _LEGEND_ENTRY.width, rows * _LEGEND_ENTRY.height
    panel = Box(0, 0, width + 2 * _PADDING, height + 2 * _PADDING - 1.5)
    nodes: list[Node] = [paper_panel(panel, theme.palette, 3)]
    for index, kind in enumerate(kinds):
        column, row = divmod(index, rows)
        x, y = _PADDING + column * _LEGEND_ENTRY.width, _PADDING + row * _LEGEND_ENTRY.height
        entry, room = tile_entry(kind, theme), _LEGEND_ENTRY.width - 11
        nodes += [
            legend_picture(kind, 9, theme).at(x, y),
            fitted(
                entry.name, Style("bold", 8.5, theme.palette.ink), Box(x + 10.5, y + 0.6, room, 4)
            ),
            fitted(
                entry.brief, Style("regular", 8, theme.palette.ink), Box(x + 10.5, y + 4.4, room, 4)
            ),
        ]
    return Scene.of(*panel.size, *nodes)
