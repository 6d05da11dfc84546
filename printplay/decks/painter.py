"""Paints one side of a card from its fields. Cards share the layers that look the same."""

import math
from functools import cache, partial
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.decks.layers import Layer
from printplay.decks.placeholders import Fields
from printplay.decks.shapes import parse_repeat, repeat_boxes, shape_outline
from printplay.decks.validation import icon_source
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon, icon_or_emoji
from printplay.draw.ornaments import rays
from printplay.draw.picture_search import looks_like_a_file
from printplay.draw.picture_store import PictureStore, is_symbol
from printplay.draw.pictures import Picture, photo, tinted
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import markup
from printplay.draw.text.own_icons import OwnIcons
from printplay.draw.text.typesetting import (
    SMALLEST_POINTS,
    Align,
    Style,
    TextOverflowError,
    height_at,
    label,
    largest_fit,
    overflow_error,
    typeset,
    width_in_ems,
)

_NEAR_BLACK = "#1d2026"
_READABLE_POINTS = 9.0  # a box that may grow does so before its text gets smaller than this
_MAX_CENTRED_LINES = 6  # more are hard to read when centred
_POINTS_PER_MM_OF_SYMBOL = 2.6
_INSIDE_A_SHAPE = 0.12  # of its box, left clear on each side of a see-through picture
_ALIGN: dict[str, Align] = {"left": "left", "right": "right"}
_VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class _Painted(NamedTuple):
    """A painted layer. `top` is its upper edge, for layers that end `until` it or stand `on` it."""

    art: Group | None
    top: float
    fault: TextOverflowError | None = None


class Painter:
    def __init__(self, layers: tuple[Layer, ...], size: Size, store: PictureStore) -> None:
        self._layers, self._size, self._store = layers, size, store
        self._icons = OwnIcons(store.folders)
        self._cache: dict[tuple[object, ...], _Painted] = {}
        self._icon_source = cache(partial(icon_source, store=store))
        self._faces: dict[tuple[Node, ...], Scene] = {}
        self._by_filled: dict[tuple[str, ...], list[Layer]] = {}

    def paint(self, fields: Fields) -> tuple[Scene, list[tuple[Layer, TextOverflowError]]]:
        """Return the card, and each layer whose text overflows. Equal cards are the same Scene."""
        done: dict[Layer, _Painted] = {}
        nodes, faults = [], []
        for layer in self._layers_for(fields):
            art, _, fault = done.get(layer) or self._layer(layer, fields, done)
            if art:
                nodes.append(art)
            elif fault:
                faults.append((layer, fault))
        if (children := tuple(nodes)) not in self._faces:
            self._faces[children] = Scene(self._size, Group(children))
        return self._faces[children], faults

    def _layers_for(self, fields: Fields) -> list[Layer]:
        """Most of a template's layers are hidden just by which fields are blank."""
        if (filled := tuple(filter(fields.get, fields))) not in self._by_filled:
            self._by_filled[filled] = [
                layer for layer in self._layers if layer.conditions or layer.is_shown(fields)
            ]
        return self._by_filled[filled]

    def _layer(self, layer: Layer, fields: Fields, done: dict[Layer, _Painted]) -> _Painted:
        bottom, value = None, fields.get
        if other := layer.until:
            bottom = (done.get(other) or self._layer(other, fields, done)).top - layer.look.gap
        is_shown = not (layer.when or layer.unless or layer.conditions) or layer.is_shown(fields)
        key = (layer, bottom, *map(value, layer.fields)) if is_shown else (layer, bottom, 0)
        painted = self._cache.get(key)
        if painted is None:
            painted = self._cache[key] = self._draw_layer(layer, fields, bottom, is_shown)
        done[layer] = painted
        return painted

    def _draw_layer(
        self, layer: Layer, fields: Fields, bottom: float | None, is_shown: bool
    ) -> _Painted:
        box = layer.box
        if bottom is not None and layer.look.on:
            box = box._replace(y=bottom - box.height)
        elif bottom is not None:
            top = box.y if box.height or layer.kind != "text" else bottom
            box = Box(box.x, top, box.width, bottom - top)
        content = layer.content.filled(fields, layer.kind == "text")
        if not is_shown or layer.look.hidden or not (content or layer.kind == "shape"):
            return _Painted(None, box.bottom)
        colour, line = layer.colour.colour(fields), layer.line.colour(fields)
        if layer.kind == "text":
            try:
                content = self._icons.resolved(content)
                art, box = _text(layer, content, box, colour or _NEAR_BLACK, line)
            except TextOverflowError as fault:
                return _Painted(None, box.y, fault)
        elif box.height <= 0 and layer.look.shape != "line":
            if layer.kind == "shape":
                return _Painted(None, box.bottom)
            no_room = TextOverflowError("the text leaves it no room. Shorten it.")
            return _Painted(None, box.y, no_room)
        elif layer.kind == "picture":
            art = self._picture(layer, content, box, colour)
        elif layer.kind == "icon":
            count = (parse_repeat(layer.repeat.filled(fields)) or 0) if layer.repeat.typed else 1
            one = self._icon(content, colour or _NEAR_BLACK, line)
            squares = repeat_boxes(count, box, layer.look.arrange == "pips")
            art = group(*(placed(one, *s.centre, s.width, turn) for s, turn in squares))
        else:
            art = _shape(layer, box, colour, line)
        art = layer.effects.with_gradient(art, box, fields)
        if layer.look.turn:
            x, y = box.centre
            art = placed(placed(art, -x, -y), x, y, turn=layer.look.turn)
        art = layer.effects.with_shadow_and_opacity(art, fields)
        return _Painted(group(art, clip=layer.clip) if layer.clip else art, box.y)

    def _picture(self, layer: Layer, name: str, box: Box, colour: Colour | None) -> Group:
        found, edge = self._store.picture(name), shape_outline("rectangle", box, layer.look.radius)
        if isinstance(found, InputError):
            return group()
        if isinstance(found, Picture):
            found = tinted(found, colour) if colour else found
            fit = layer.look.fit
            if layer.clip and fit == "auto":  # a shape would cut the corners off a whole picture
                fit = "whole" if found.has_holes else "fill"
                box = box.inset(min(box.size) * _INSIDE_A_SHAPE * found.has_holes)
            return group(photo(found, box, fit), clip=edge)
        return group(found(box.size).at(box.x, box.y), clip=edge)

    def _icon(self, name: str, colour: Colour, rim: Colour | None) -> Group:
        """Draw an icon, picture file or symbol in a unit square centred on the origin."""
        name = self._icon_source(name)
        if looks_like_a_file(name) and isinstance(found := self._store.picture(name), Picture):
            return photo(tinted(found, colour), Box.around((0, 0), 1, 1), "whole")
        if known := icon_or_emoji(name):
            return icon(known, (0, 0), 1, colour, rim)
        edge = Stroke(rim, 0.09) if rim else None
        style = Style("bold", _POINTS_PER_MM_OF_SYMBOL, colour, "centre", rim=edge)
        return label(name if is_symbol(name) else "", style, 0, 0)


def _shape(layer: Layer, box: Box, colour: Colour | None, line: Colour | None) -> Group:
    look = layer.look
    outline = shape_outline(str(look.shape), box, look.radius)
    if look.shape == "rays":
        return group(rays(box.centre, math.hypot(*box.size), colour or _NEAR_BLACK), clip=outline)
    if look.shape == "line" or not (colour or line or look.gradient):
        colour, line = None, line or colour or _NEAR_BLACK
    return group(Shape(outline, colour, Stroke(line, look.line_width) if line else None))


def _text(
    layer: Layer, content: str, box: Box, colour: Colour, rim: Colour | None
) -> tuple[Group, Box]:
    """Set a text layer, growing its box upwards if allowed. Return it and the box that it used."""
    look, spans = layer.look, markup(content)
    if look.caps:
        spans = [s if s.is_drawing else s._replace(text=s.text.upper()) for s in spans]
    passage = Passage(spans, look.font)
    style = Style(look.font, look.size, leading=look.leading)
    readable = min(look.size, _READABLE_POINTS)
    points = largest_fit(passage, style, box, readable if look.grows else SMALLEST_POINTS)
    if points is None and look.grows:
        target_points = readable if layer.box.height else look.size
        wanted = height_at(passage, target_points, look.leading, box.width)
        extra = math.ceil(wanted - box.height) if wanted < math.inf else look.grows
        extra = min(extra, look.grows, box.y)
        box = Box(box.x, box.y - extra, box.width, box.height + extra)
        points = largest_fit(passage, style, box, SMALLEST_POINTS)
    if points is None:
        raise overflow_error(passage, style, box, SMALLEST_POINTS)
    align = _ALIGN.get(look.align, "centre")
    max_width = width_in_ems(box.width, points)
    if look.align == "auto" and passage.count_lines(max_width) > _MAX_CENTRED_LINES:
        align = "left"
    edge = Stroke(rim, look.line_width) if rim else None
    style = Style(look.font, points, colour, align, look.leading, edge)
    return typeset(passage, style, points, box, _VALIGN[look.valign]), box
