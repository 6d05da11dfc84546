"""Reads and checks the layers of one side of a card template."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from printplay.core.errors import InputError
from printplay.core.messages import listing, unknown
from printplay.core.toml_extends import ExtendedFile
from printplay.decks.conditions import Condition, is_comparison, parse_condition, plain_fields
from printplay.decks.effects import Effects
from printplay.decks.placeholders import ColourPattern, Fields, TextPattern
from printplay.decks.schema import (
    KINDS_BY_KEY,
    LAYER_KINDS,
    MAX_POINTS,
    MAX_SHADOW,
    LayerKeys,
    Names,
)
from printplay.decks.shapes import shape_outline
from printplay.draw.geometry import Box, Matrix, Size
from printplay.draw.outline import Outline
from printplay.draw.text.typesetting import SMALLEST_POINTS

MAX_LAYERS = 200

_TOLERANCE = 0.051  # in mm, since a template's lengths are often rounded to tenths
_NOT_INHERITED = ("like", "when", "unless", "hidden", "below")


@dataclass(frozen=True, eq=False)
class Layer:
    """A layer ready to paint. `key` is its path in the file, and `look` its settings there.

    `fields` are all those that affect its drawing. `until` is the layer whose top edge is this
    one's bottom edge. `when` and `unless` have the fields that must be filled or blank, and
    `conditions` the rest of those two keys.
    """

    key: str
    kind: str
    look: LayerKeys
    box: Box
    content: TextPattern
    colour: ColourPattern
    line: ColourPattern
    repeat: TextPattern
    when: tuple[tuple[str, ...], ...]
    unless: tuple[str, ...]
    conditions: tuple[Condition, ...]
    fields: tuple[str, ...]
    until: "Layer | None"
    effects: Effects
    clip: Outline | None = None

    def is_shown(self, fields: Fields) -> bool:
        if self.conditions and not all(each.allows(fields) for each in self.conditions):
            return False
        for choices in self.when:
            if not any(map(fields.get, choices)):
                return False
        return not any(map(fields.get, self.unless))


class LayerReader:
    """Reads [front] or [back]. `sizes` has the card size that each extended file was made for.

    `names` are fields that are known to exist, even if they look like comparisons.
    """

    def __init__(
        self,
        file: ExtendedFile,
        side: str,
        sizes: dict[object, Size],
        size: Size,
        names: frozenset[str],
    ) -> None:
        self._names = names
        self._file, self._side, self._sizes, self._size = file, side, sizes, size
        self._tables: dict[str, dict[str, Any]] = file.data.get(side, {})
        self._layers: dict[str, Layer] = {}

    def layers(self) -> tuple[Layer, ...]:
        """Return the layers that are not hidden, from bottom to top."""
        order = list(self._tables)
        if len(order) > MAX_LAYERS:
            message = f"has {len(order):,} layers, and the limit is {MAX_LAYERS}. Have fewer."
            raise self._file.error(self._side, message)
        for name, table in self._tables.items():
            if "below" in table:
                other = self._target(name, "below", ())
                order.remove(name)
                order.insert(order.index(other), name)
        layers = [self._layer(name, ()) for name in order]
        return tuple(layer for layer in layers if not layer.look.hidden)

    def _target(self, name: str, key: str, visited: tuple[str, ...], other: str = "") -> str:
        """Return the layer that `key` names, checking that it exists and makes no cycle."""
        other, where = other or self._tables[name][key], f"{self._side}.{name}.{key}"
        if other not in self._tables:
            raise self._file.error(where, unknown("layer", other, self._tables))
        if other in (name, *visited):
            raise self._file.error(where, f"leads back to '{other}'. Name another layer.")
        return other

    def _keys(self, name: str, visited: tuple[str, ...] = ()) -> dict[str, Any]:
        """Return a layer's keys, with those that it inherits by `like`, scaled to the card."""
        own = dict(self._scaled(name))
        if "like" not in own:
            return own
        base = self._keys(self._target(name, "like", visited), (*visited, name))
        if kind := next((kind for kind in LAYER_KINDS if kind in own), None):
            suited = [key for key in base if kind in KINDS_BY_KEY.get(key, LAYER_KINDS)]
            base = {key: base[key] for key in suited if key not in LAYER_KINDS}
        return {key: value for key, value in base.items() if key not in _NOT_INHERITED} | own

    def _scaled(self, name: str) -> Iterator[tuple[str, Any]]:
        for key, value in self._tables[name].items():
            drawn_for = self._sizes[self._file.file_of(f"{self._side}.{name}.{key}").path]
            x_scale = self._size.width / drawn_for.width
            y_scale = self._size.height / drawn_for.height
            scale = min(x_scale, y_scale)
            if key == "box":
                value = [n * by for n, by in zip(value, (x_scale, y_scale) * 2, strict=True)]
            elif key in ("grows", "gap"):
                value *= y_scale
            elif key == "size":
                points = round(value * math.sqrt(x_scale * y_scale), 1)
                value = min(MAX_POINTS, max(SMALLEST_POINTS, points))
            elif key in ("radius", "line-width"):
                value = [n * scale for n in value] if isinstance(value, list) else value * scale
            elif key == "shadow-offset":
                value = [max(-MAX_SHADOW, min(MAX_SHADOW, n * scale)) for n in value]
            elif key == "shadow-blur":
                value = min(MAX_SHADOW, value * scale)
            yield key, value

    def _layer(self, name: str, visited: tuple[str, ...]) -> Layer:
        if name in self._layers:
            return self._layers[name]
        keys, where = self._keys(name), f"{self._side}.{name}"
        look, kind = msgspec.convert(keys, LayerKeys), self._kind(name, keys)
        until = None
        if look.until or look.on:
            other = self._target(name, "on" if look.on else "until", visited, look.on or look.until)
            until = self._layer(other, (*visited, name))
        content = TextPattern("" if kind == "shape" else keys[kind])
        colour, line = ColourPattern(look.colour), ColourPattern(look.line)
        repeat = TextPattern(str(look.repeat))
        fields = tuple(dict.fromkeys(content.fields + colour.fields + line.fields + repeat.fields))
        effects = Effects(look, keys, lambda key, why: self._file.error(f"{where}.{key}", why))
        fields += tuple(field for _, each in effects.colours() for field in each.fields)
        when, required = self._conditions(f"{where}.when", look.when)
        blank, forbidden = self._conditions(f"{where}.unless", look.unless)
        shown = when, sum(blank, ()), required + forbidden
        box = self._box(where, look)
        self._layers[name] = Layer(
            where, kind, look, box, content, colour, line, repeat, *shown, fields, until, effects
        )
        if look.inside:
            self._layers[name] = replace(self._layers[name], clip=self._clip(name, look.inside))
        return self._layers[name]

    def _clip(self, name: str, other: str) -> Outline:
        """The outline of the shape that a layer lies `inside`, at that shape's own box."""
        keys = self._keys(self._target(name, "inside", (), other))
        look = msgspec.convert(keys, LayerKeys)
        if look.shape in (None, "line"):
            where = f"{self._side}.{name}.inside"
            raise self._file.error(where, f"'{other}' has no inside. Name a layer with a shape.")
        box = self._box(f"{self._side}.{other}", look)
        turned = Matrix.of(*box.centre, turn=look.turn)
        centred = shape_outline(str(look.shape), Box.around((0, 0), *box.size), look.radius)
        return centred.transformed(turned)

    def _conditions(
        self, key: str, entries: Names
    ) -> tuple[tuple[tuple[str, ...], ...], tuple[Condition, ...]]:
        """Sort entries into plain alternatives, such as 'icon|picture', and comparisons."""
        listed = list(filter(None, [entries] if isinstance(entries, str) else entries))
        compared = [entry for entry in listed if is_comparison(entry, self._names)]
        try:
            parsed = tuple(parse_condition(key, entry) for entry in compared)
        except InputError as error:
            raise self._file.error(key, str(error)) from None
        return tuple(plain_fields(entry) for entry in listed if entry not in compared), parsed

    def _kind(self, name: str, keys: dict[str, Any]) -> str:
        where, kinds = f"{self._side}.{name}", [kind for kind in LAYER_KINDS if kind in keys]
        if len(kinds) != 1:
            any_kind = listing(LAYER_KINDS, "or")
            others = [other for other in self._tables if other != name]
            if not kinds and len(self._file.files) > 1:
                hint = unknown("layer", name, others)
                raise self._file.error(where, f"{hint} A new one needs {any_kind}.")
            raise self._file.error(where, f"needs exactly one of {any_kind}.")
        for key in keys:
            if kinds[0] not in KINDS_BY_KEY.get(key, LAYER_KINDS):
                owners = listing(KINDS_BY_KEY[key])
                raise self._file.error(f"{where}.{key}", f"is only for {owners} layers. Remove it.")
        return kinds[0]

    def _box(self, where: str, look: LayerKeys) -> Box:
        if look.box is None:
            raise self._file.error(
                where, "has no box. Add, in mm: box = [left, top, width, height]"
            )
        box, (width, height) = Box(*look.box), self._size
        bounds = Box.around(box.centre, box.height, box.width) if look.turn % 180 == 90 else box
        if not Box(0, 0, width, height).inset(-_TOLERANCE).contains(bounds):
            raise self._file.error(
                f"{where}.box",
                f"reaches beyond the card, which is {width:g} × {height:g} mm. "
                "A box is [left, top, width, height].",
            )
        if look.grows > box.y + _TOLERANCE:
            raise self._file.error(f"{where}.grows", "reaches above the card. Make it smaller.")
        is_flat = not box.height and not (look.grows or look.until)
        if look.shape != "line" and (is_flat or not box.width):
            raise self._file.error(f"{where}.box", "needs a width and a height above 0.")
        return box
