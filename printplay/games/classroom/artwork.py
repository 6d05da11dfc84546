"""The base class of the list games' artwork: the banner, the spread, the teacher's page."""

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property

from printplay.art.banner import design_width
from printplay.art.kit import Pages, Poster
from printplay.art.pages.setup_picture import SHADOW, table_top
from printplay.art.track_banner import scenic_banner
from printplay.board.model import SpaceId
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Node, Scene, Shape, decoration, group
from printplay.draw.spots import SQUARE, Spot
from printplay.games.artwork import Artwork, GameBoard
from printplay.games.classroom.faces import FacePainter
from printplay.games.classroom.teacher import KeyRow, teacher_part


class ListArtwork(Artwork[GameBoard]):
    """A game implements `pieces` and `contents`, and draws every face with `self.painter`."""

    largest_rule_points = 15  # children read these rules
    most_on_the_table = 24

    def __post_init__(self) -> None:
        theme, title = self.settings.theme, self.source.graph.graph["title"]
        self.theme = theme.titled(title) if title else theme
        self.painter = FacePainter(theme.palette.ink)

    @cached_property
    @abstractmethod
    def pieces(self) -> Mapping[SpaceId, Scene]:
        """The fronts to show in the studio, by their nodes. They are all of one size."""

    def on_the_banner(self) -> Sequence[Scene]:
        """Two to four pieces, from the lowest to the uppermost."""
        return list(self.pieces.values())[:3]

    def on_the_table(self) -> Sequence[Scene]:
        """The pieces in the front page's picture of the game."""
        return list(self.pieces.values())[: self.most_on_the_table]

    def teacher_part(
        self,
        steps: Sequence[str],
        findings: Sequence[str],
        keys: Mapping[str, Sequence[KeyRow]],
        ticks: int = 0,
    ) -> Pages:
        page = self.settings.page
        return teacher_part(self.theme, page, self.painter, steps, findings, keys, ticks)

    def board_part(self) -> None:
        return None

    def draw_board(self) -> Scene:
        size, boxes = self._spread
        laid = zip(self.pieces.values(), boxes, strict=True)
        return Scene.of(*size, table_top(size), *(lying(p, *box.centre) for p, box in laid))

    def drawn_spots(self) -> Mapping[SpaceId, Spot]:
        laid = zip(self.pieces, self._spread[1], strict=True)
        return {space: Spot(box.centre, min(box.size), SQUARE) for space, box in laid}

    @cached_property
    def _spread(self) -> tuple[Size, list[Box]]:
        return in_rows(len(self.pieces), next(iter(self.pieces.values())).size, 1.4)

    def setup_picture(
        self, board: Poster | Pages | None, props: Sequence[Scene], size: Size
    ) -> Scene:
        pieces = self.on_the_table()
        whole, boxes = in_rows(len(pieces), pieces[0].size, size.width / size.height)
        laid = (
            lying(piece, *box.centre, turn=(n * 7 % 5 - 2) * 1.1)
            for n, (piece, box) in enumerate(zip(pieces, boxes, strict=True))
        )
        spread = Scene.of(*whole, *laid).as_picture()
        return Scene.of(*size, table_top(size), spread.inside(Box(0, 0, *size).inset(2)))

    def banner(self, size: Size) -> Scene:
        pieces, right = self.on_the_banner(), design_width(size)
        scale = min(46 / pieces[0].width, 50 / pieces[0].height, 36 / min(pieces[0].size))
        spare = Size(76 - pieces[0].width * scale, 62 - pieces[0].height * scale)
        fan = []
        for index, piece in enumerate(pieces):
            lean = index / max(1, len(pieces) - 1) - 0.5
            x, y = right - 45 + lean * spare.width, 38 + (index % 2 - 0.5) * spare.height * 0.9
            fan.append(lying(piece.as_picture(), x, y, scale, lean * 22))
        return scenic_banner(self.theme, size, fan, is_crowded=True)


def lying(piece: Scene, x: float, y: float, scale: float = 1, turn: float = 0) -> Node:
    """A piece with rounded corners and a shadow, centred there."""
    box, radius = Box(0, 0, *piece.size), min(piece.size) * 0.07
    shadow = Shape(rectangle(box._replace(x=0.7, y=1), radius), SHADOW, opacity=0.8)
    art = decoration(shadow), group(piece.root, clip=rectangle(box, radius))
    return Scene.of(*piece.size, *art).centred(x, y, scale, turn)


def in_rows(count: int, piece: Size, aspect: float) -> tuple[Size, list[Box]]:
    """The size of a spread whose sides are in about that ratio, and each piece's place in it."""
    gap = min(piece) * 0.1
    across, down = piece.width + gap, piece.height + gap

    def size_of(columns: int) -> Size:
        return Size(columns * across + 3 * gap, math.ceil(count / columns) * down + 3 * gap)

    def frame(columns: int) -> float:
        return max(size_of(columns).width, size_of(columns).height * aspect)

    columns = min(range(1, count + 1), key=frame)
    boxes = []
    for index in range(count):
        row, column = divmod(index, columns)
        indent = max(0, (row + 1) * columns - count) / 2  # a short last row is centred
        boxes.append(Box(2 * gap + (column + indent) * across, 2 * gap + row * down, *piece))
    return size_of(columns), boxes
