"""Blocks of content that flow through columns, on as many pages as they need."""

from collections.abc import Sequence
from typing import NamedTuple

from printplay.art.typeset import page_scale
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene, stacked

_GUTTER, _BELOW_THE_HEAD = 8.0, 4.0


class Handout(NamedTuple):
    """A page layout. Lengths are as on A4; the finished pages are scaled to the paper."""

    page: Size
    columns: int
    margin: float = 0  # at each side

    @property
    def width(self) -> float:
        return (self.page.width - 2 * self.margin) / page_scale(self.page)

    @property
    def height(self) -> float:
        return self.page.height / page_scale(self.page)

    @property
    def column(self) -> float:
        return (self.width - _GUTTER * (self.columns - 1)) / self.columns

    def pages(self, head: Scene, blocks: Sequence[Scene], gap: float) -> list[Scene]:
        """Repeat `head` on each page, and balance the columns of the last."""
        room = self.height - head.height - _BELOW_THE_HEAD
        columns = _filled(blocks, room, gap)
        whole = (len(columns) - 1) // self.columns * self.columns
        rest = [block for column in columns[whole:] for block in column]
        columns[whole:] = _filled(rest, min(self._balanced_height(rest, gap), room), gap)
        return [
            self._drawn(head, columns[first : first + self.columns], gap, self.height)
            for first in range(0, len(columns), self.columns)
        ]

    def piece(self, head: Scene, blocks: Sequence[Scene], gap: float) -> Scene:
        """Set all the blocks in balanced columns, in a scene that is only as tall as they are."""
        columns = _filled(blocks, self._balanced_height(blocks, gap), gap)
        tallest = max(stacked(column, gap).height for column in columns)
        return self._drawn(head, columns, gap, head.height + _BELOW_THE_HEAD + tallest)

    def _balanced_height(self, blocks: Sequence[Scene], gap: float) -> float:
        """The smallest column height at which all the blocks fit on one page."""
        room = sum(block.height + gap for block in blocks) / self.columns
        while len(_filled(blocks, room, gap)) > self.columns:
            room += 2
        return room

    def _drawn(
        self, head: Scene, columns: Sequence[Sequence[Scene]], gap: float, height: float
    ) -> Scene:
        top, pitch = head.height + _BELOW_THE_HEAD, self.column + _GUTTER
        nodes = (stacked(column, gap).at(n * pitch, top) for n, column in enumerate(columns))
        return Scene.of(self.width, height, head.root, *nodes).scaled(page_scale(self.page))


def _filled(blocks: Sequence[Scene], room: float, gap: float) -> list[list[Scene]]:
    columns: list[list[Scene]] = []
    left = 0.0
    for block in blocks:
        if not columns or block.height > left:
            columns.append([])
            left = room
        columns[-1].append(block)
        left -= block.height + gap
    return columns
