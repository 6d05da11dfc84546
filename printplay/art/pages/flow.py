"""Pours strips of set text into columns, breaking only where a reader would not mind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby

from printplay.draw.colour import Colour
from printplay.draw.geometry import EPSILON, Box
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group

PANEL_PADDING = 2.2


@dataclass(frozen=True, eq=False)
class Panel:
    """A box behind a run of strips, with a bar down the side on which its lines start."""

    x: float
    width: float
    fill: Colour
    bar: Colour
    is_rtl: bool = False


@dataclass(frozen=True)
class Strip:
    """A line, a table's row or a picture, which is never split. `gap` is the space above it.

    If it comes first in a column, its `header` is repeated above it. `panels` are behind it, the
    outermost first.
    """

    scene: Scene
    gap: float = 0
    keeps_next: bool = False
    header: Scene | None = None
    panels: tuple[Panel, ...] = ()
    starts_page: bool = False


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.scene.height for strip in strips)


def kept_together(strips: Sequence[Strip]) -> list[Strip]:
    return [*(replace(strip, keeps_next=True) for strip in strips[:-1]), *strips[-1:]]


def below(gap: float, strips: Sequence[Strip]) -> list[Strip]:
    """The strips, with at least that much space above them."""
    return [*(replace(first, gap=max(gap, first.gap)) for first in strips[:1]), *strips[1:]]


def paged(
    strips: Sequence[Strip], first_room: float, room: float, columns: int
) -> list[list[list[Strip]]]:
    """The columns of each page. A page that ends early has columns of nearly equal height."""
    starts = [n for n, strip in enumerate(strips) if strip.starts_page and n]
    pages: list[list[list[Strip]]] = []
    for start, end in zip([0, *starts], [*starts, len(strips)], strict=True):
        while start < end:
            height = room if pages else first_room
            page, reached = _page(strips, start, end, height, room, columns)
            if reached == end and columns > 1:
                for lower in range(int(height_of(strips[start:end]) / columns), int(height), 2):
                    even, stop = _page(strips, start, end, lower, room, columns)
                    if stop == end:
                        page = even
                        break
            pages.append(page)
            start = reached
    return pages or [[]]


def _page(
    strips: Sequence[Strip], start: int, end: int, height: float, tallest: float, columns: int
) -> tuple[list[list[Strip]], int]:
    page: list[list[Strip]] = []
    while start < end and len(page) < columns:
        first = strips[start]
        header = [Strip(first.header, panels=first.panels)] if first.header else []
        used, fitting, stop = height_of(header) - first.gap, start, start
        while fitting < end:
            used += strips[fitting].gap + strips[fitting].scene.height
            if used > height + EPSILON:
                break
            fitting += 1
            if fitting == end or not strips[fitting - 1].keeps_next:
                stop = fitting
        if stop == start:
            if height < tallest:
                break  # a later page has more room
            stop = max(fitting, start + 1)  # no column could keep all of this together
        page.append([*header, replace(first, gap=0), *strips[start + 1 : stop]])
        start = stop
    return page, start


def drawn_column(strips: Sequence[Strip]) -> Node:
    bottoms = accumulate(strip.gap + strip.scene.height for strip in strips)
    rows = [(strip, y - strip.scene.height) for strip, y in zip(strips, bottoms, strict=True)]
    return group(*_panels(rows, 0), *(strip.scene.at(0, y) for strip, y in rows))


def _panels(rows: Sequence[tuple[Strip, float]], depth: int) -> Iterator[Node]:
    for panels, alike in groupby(rows, lambda row: row[0].panels[depth : depth + 1]):
        run = list(alike)
        for panel in panels:
            # Where a panel is cut by the column's end, it has lost the strip that pads it.
            (first, top), (last, y) = run[0], run[-1]
            top -= PANEL_PADDING * bool(first.scene.root.children)
            bottom = y + last.scene.height + PANEL_PADDING * bool(last.scene.root.children)
            box = Box(panel.x, top, panel.width, bottom - top)
            bar = box._replace(x=box.right - 1.4 if panel.is_rtl else box.x, width=1.4)
            yield Shape(rectangle(box, 2), panel.fill, Stroke(panel.bar, 0.2))
            yield group(Shape(rectangle(bar), panel.bar), clip=rectangle(box, 2))
            yield from _panels(run, depth + 1)
