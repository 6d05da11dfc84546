"""A layer's gradient, shadow and opacity: read from its keys, and added to its drawing."""

import math
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.decks.placeholders import ColourPattern, Fields
from printplay.decks.schema import LayerKeys
from printplay.draw.colour import BLACK
from printplay.draw.geometry import Box
from printplay.draw.gradient import Gradient, Stop
from printplay.draw.hit_testing import HitTester
from printplay.draw.paint import across, outwards, shaded
from printplay.draw.shapes import Group, Shape, group
from printplay.draw.silhouettes import overlaid, shadow_of

ErrorAt = Callable[[str, str], InputError]

_MOST_STOPS = 16
_STOP = re.compile(r"(?:([0-9.]+) *% +)?(.*?)(?: +(?:at +)?([0-9.]+) *%)?", re.DOTALL)
_EXAMPLES = {"gradient": '["gold", "red"]', "shadow": "true"}
_CLEAR = ("clear", "transparent")
_ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}


class _StopPattern(NamedTuple):
    offset: float
    colour: ColourPattern
    opacity: float


class Effects:
    """`error` makes the error for one of the layer's keys, of which `given` are in the file."""

    def __init__(self, look: LayerKeys, given: Collection[str], error: ErrorAt) -> None:
        for key in given:
            main, dash, _ = key.partition("-")
            if dash and main in _EXAMPLES and main not in given:
                raise error(key, f"does nothing alone. Add: {main} = {_EXAMPLES[main]}")
        if look.gradient and look.shape == "line":
            raise error("gradient", "cannot go on a line. Use a thin rectangle.")
        try:
            self._stops = _read_stops(look.gradient) if look.gradient else []
        except InputError as fault:
            raise error("gradient", str(fault)) from None
        self._look = look
        self._shadow = ColourPattern(BLACK if look.shadow is True else look.shadow or "")

    def colours(self) -> Iterator[tuple[str, ColourPattern]]:
        """Each colour that was typed, with its key."""
        yield from (("gradient", stop.colour) for stop in self._stops)
        yield "shadow", self._shadow

    def with_gradient(self, art: Group, box: Box, fields: Fields) -> Group:
        if not self._stops:
            return art
        look = self._look
        if look.text is not None or look.shape not in (None, "rectangle", "rays"):
            box = HitTester().bounds(art)  # these may fill little of their box
        if not (gradient := self._gradient(box, fields)):
            return art
        shape = art.children[0] if look.shape else None
        if isinstance(shape, Shape) and not shape.fill:
            return group(shaded(shape.outline, gradient, shape.stroke))
        return group(overlaid(art, gradient))

    def with_shadow_and_opacity(self, art: Group, fields: Fields) -> Group:
        look = self._look
        if look.shadow and look.shadow_opacity and (colour := self._shadow.colour(fields)):
            shadow = shadow_of(
                art, look.shadow_offset, look.shadow_blur, colour, look.shadow_opacity
            )
            art = group(shadow, art)
        return art if look.opacity == 1 else replace(group(art), opacity=look.opacity)

    def _gradient(self, box: Box, fields: Fields) -> Gradient | None:
        colours = [stop.colour.colour(fields) for stop in self._stops]
        stops = []
        for index, (offset, _, opacity) in enumerate(self._stops):
            if colour := colours[index]:
                stops.append(Stop(offset, colour, opacity))
                continue
            # A clear stop takes each neighbour's colour, or the fade would pass through grey.
            for side in (reversed(colours[:index]), colours[index:]):
                if colour := next(filter(None, side), None):
                    stops.append(Stop(offset, colour, 0))
        direction = self._look.gradient_direction
        if not stops or min(box.size) <= 0:
            return None
        if direction == "outwards":
            has_corners = self._look.shape in (None, "rectangle", "rays")
            return outwards(box, *stops, reach=math.sqrt(2) if has_corners else 1)
        angle = _ANGLES[direction] if isinstance(direction, str) else direction
        return across(box, *stops, angle=angle)


def _read_stops(typed: list[str]) -> list[_StopPattern]:
    if not 2 <= len(typed) <= _MOST_STOPS:
        raise InputError(
            f"needs from 2 to {_MOST_STOPS} colours, as in: gradient = {_EXAMPLES['gradient']}"
        )
    parts = [_STOP.fullmatch(text.strip()) for text in typed]
    stops, offsets = [], {0: 0.0, len(typed) - 1: 1.0}
    for index, (text, match) in enumerate(zip(typed, parts, strict=True)):
        opacity, colour, place = match.groups("") if match else ("", "", "")
        if not colour:
            raise InputError('has a blank colour. Write "clear" for none.')
        if place:
            offsets[index] = _share(place, text)
        pattern = ColourPattern("" if colour.lower() in _CLEAR else colour)
        stops.append(_StopPattern(0, pattern, _share(opacity or "100", text)))
    if not any(stop.colour.patterns[0].typed for stop in stops):
        raise InputError("is clear throughout. Give it a colour, or remove it.")
    for (first, start), (last, end) in pairwise(sorted(offsets.items())):
        if end < start:
            raise InputError(
                f"{quoted(typed[last])} lies before {quoted(typed[first])}. Put them in order."
            )
        for step in range(last - first + 1):
            offset = start + (end - start) * step / (last - first)
            stops[first + step] = stops[first + step]._replace(offset=offset)
    return stops


def _share(percent: str, stop: str) -> float:
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", percent) or float(percent) > 100:
        raise InputError(f"in {quoted(stop)}, a share must be from 0% to 100%.")
    return float(percent) / 100
