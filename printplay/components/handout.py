"""Reading pages whose length depends on the user: blocks that flow through columns and pages."""

from collections.abc import Sequence
from typing import NamedTuple

from printplay.components.typeset import page_scale
from printplay.scene.geometry import Size
from printplay.scene.shapes import Node, Scene

_GUTTER = 8.0


class Handout(NamedTuple):
    """Its measures are those of A4, and its pages are scaled to the paper."""

    page: Size
    columns: int

    @property
    def width(self) -> float:
        return self.page.width / page_scale(self.page)

    @property
    def height(self) -> float:
        return self.page.height / page_scale(self.page)

    @property
    def column(self) -> float:
        return (self.width - _GUTTER * (self.columns - 1)) / self.columns

    def pages(self, head: Scene, blocks: Sequence[Scene], gap: float) -> list[Scene]:
        """Each page opens with the head. The last one's columns are as level as they can be."""
        top = head.height + 4
        columns = _filled(blocks, self.height - top, gap)
        whole = (len(columns) - 1) // self.columns * self.columns
        rest = [block for column in columns[whole:] for block in column]
        room = sum(block.height + gap for block in rest) / self.columns
        while len(_filled(rest, room, gap)) > self.columns:
            room += 2
        columns[whole:] = _filled(rest, min(room, self.height - top), gap)
        pages = []
        for first in range(0, len(columns), self.columns):
            nodes: list[Node] = [head.root]
            for index, column in enumerate(columns[first : first + self.columns]):
                y = top
                for block in column:
                    nodes.append(block.at(index * (self.column + _GUTTER), y))
                    y += block.height + gap
            pages.append(Scene.of(self.width, self.height, *nodes).scaled(page_scale(self.page)))
        return pages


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
