"""A player's mat: a frame in their colour, with tracks to count on and places for cards."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printplay.art.theme_pictures import medallion
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, Colour, legible_on, shade, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.ornaments import rays
from printplay.draw.outline import circle, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, stacked
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, fitted, paragraph
from printplay.themes.theme import ThemeEntry

BORDER, BAND = 2.5, 15.0
FRAME = Size(2 * BORDER + 6, BAND + 2 * BORDER + 4)  # what it adds to the contents' size
CELL, SLOT_GAP = 14.0, 2.5

_WORD_CELL, _TRACK_NAME = 26.0, 7.0


class Track(NamedTuple):
    """`start` is the index of the cell where the marker begins, if one is marked."""

    look: ThemeEntry
    cells: Sequence[str]
    start: int | None


class Slot(NamedTuple):
    look: ThemeEntry
    size: Size


def framed(owner: ThemeEntry, contents: Scene, aside: str, width: float, ink: Colour) -> Scene:
    """`aside` is markup, for the band beside the owner's name."""
    whole = Box(0, 0, width, contents.height + FRAME.height)
    frame, on_colour = whole.inset(BORDER), legible_on(owner.colour)
    band, edge = frame._replace(height=BAND), rectangle(frame, 4)
    middle = (frame.centre[0], (band.bottom + frame.bottom) / 2)
    name = Box(band.x + 16, band.y + 1, band.width * 0.3 if aside else band.width - 20, BAND - 2)
    aim = Box(name.right + 1, name.y, band.right - name.right - 4, name.height)
    aside_style = Style("bold", min(13, width / 10), on_colour, "right", 1.1)
    return Scene.of(
        *whole.size,
        Shape(rectangle(whole), WHITE),
        group(
            Shape(rectangle(frame), tint(owner.colour, 0.8)),
            rays(middle, max(frame.size), tint(owner.colour, 0.66)),
            Shape(rectangle(band), owner.colour),
            clip=edge,
        ),
        medallion(owner, (band.x + 8.5, band.centre[1]), 5.8, 8.6, ink),
        fitted(owner.name, Style("display", 20, on_colour, leading=1), name),
        *([fitted(markup(aside), aside_style, aim)] if aside else []),
        contents.at((width - contents.width) / 2, band.bottom + 2),
        Shape(edge, stroke=Stroke(shade(owner.colour, 0.25), 0.8)),
    )


def without_margin(mat: Scene) -> Scene:
    return Scene.cut_from(Box(0, 0, *mat.size).inset(BORDER - 0.4), 4, mat.root)


def reminder(text: str, width: float, ink: Colour) -> Scene:
    words = paragraph(markup(text), Style(points=10.5, colour=ink), width - 7)
    box = Box(0, 0, width, words.height + 4)
    return Scene.of(*box.size, Shape(rectangle(box, 2.5), WHITE), words.at(3.5, 2))


def track_panel(track: Track, width: float, ink: Colour) -> Scene:
    """Its cells fill the width, in as few rows as hold them."""
    look, count = track.look, len(track.cells)
    least = _WORD_CELL if max(map(len, track.cells)) > 5 else CELL
    rows = math.ceil(count / int((width - 3) // least))
    across = math.ceil(count / rows)
    pitch, pen = (width - 3) / across, readable(shade(look.colour, 0.25), WHITE)
    top = 1.5 + _TRACK_NAME * bool(look.name or look.icon)
    whole = Box(0, 0, width, top + rows * CELL + 1.5)
    left = 9.5 if look.icon else 3
    nodes: list[Node] = [
        Shape(rectangle(whole, 2.5), WHITE),
        *([icon(look.icon, (5.2, 4.8), 5.8, pen)] if look.icon else []),
        fitted(look.name, Style("display", 13, ink, leading=1), Box(left, 1.8, width - 12, 6)),
    ]
    for index, words in enumerate(track.cells):
        row, column = divmod(index, across)
        box = Box(1.5 + column * pitch, top + row * CELL, pitch, CELL).inset(0.5)
        is_start = index == track.start
        fill = look.colour if is_start else tint(look.colour, 0.92 - 0.3 * index / count)
        nodes.append(Shape(rectangle(box, 2.5), fill, Stroke(pen, 0.9 if is_start else 0.3)))
        if is_start:  # colour is never the only signal
            ring = Stroke(legible_on(fill), 0.3)
            nodes.append(Shape(rectangle(box.inset(1.2), 1.6), stroke=ring))
        style = Style("display", 15 if least == CELL else 11, readable(ink, fill), "centre", 1)
        nodes.append(fitted(words, style, box.inset(1.3, 0.8)))
    return Scene.of(*whole.size, *nodes)


def slot_rows(slots: Sequence[Slot], width: float, ink: Colour, depth: float = math.inf) -> Scene:
    """A slot is cut short at `depth`, so that its card lies over the mat's edge."""
    rows: list[list[Slot]] = [[]]
    for slot in slots:
        if rows[-1] and sum(s.size.width + SLOT_GAP for s in (*rows[-1], slot)) > width + SLOT_GAP:
            rows.append([])
        rows[-1].append(slot)
    scenes = []
    for row in rows:
        spare = (width - sum(slot.size.width for slot in row)) / len(row)
        height, x, nodes = min(depth, max(slot.size.height for slot in row)), spare / 2, []
        for slot in row:
            nodes.append(_slot(slot, Box(x, 0, slot.size.width, min(depth, slot.size.height)), ink))
            x += slot.size.width + spare
        scenes.append(Scene.of(width, height, *nodes))
    return stacked(scenes, SLOT_GAP)


def _slot(slot: Slot, box: Box, ink: Colour) -> Node:
    look, is_short = slot.look, box.height < slot.size.height
    pen = Stroke(shade(look.colour, 0.25), 0.45, (1.6, 1.3))
    inner, side = box.inset(3, 2), min(box.width * 0.4, box.height * 0.3)
    x, y = box.centre[0], box.y + box.height * (0.26 if look.text else 0.38)
    name = Box(inner.x, y + side * 0.66, inner.width, min(12, box.height * 0.2))
    text = Box(inner.x, name.bottom, inner.width, min(24, inner.bottom - name.bottom))
    return group(
        Shape(rectangle(box, (3, 3, 0, 0) if is_short else 3), WHITE, pen),
        Shape(circle((x, y), side * 0.62), tint(look.colour, 0.88)),
        icon(look.icon, (x, y), side * 0.85, tint(look.colour, 0.3)),
        fitted(look.name, Style("display", 16, ink, "centre", 1), name),
        fitted(markup(look.text), Style("regular", 9.5, ink, "centre", 1.15), text),
    )
