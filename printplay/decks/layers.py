"""The layers of one side of a card, checked and ready to paint."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from printplay.core.messages import listing, unknown
from printplay.core.toml_extends import ExtendedFile
from printplay.decks.placeholders import Fields, Paint, Pattern, field_key
from printplay.decks.schema import KINDS, KINDS_WITH, LayerKeys, Names
from printplay.draw.geometry import Box, Size
from printplay.draw.text.typesetting import SMALLEST_POINTS

MAX_LAYERS = 200

_NOT_COPIED = ("like", "when", "unless", "hidden", "below")


@dataclass(frozen=True, eq=False)
class Layer:
    """`key` is where the file has it, and `fields` are all that its look depends on.

    `until` is the layer whose top decides where this one ends.
    """

    key: str
    kind: str
    look: LayerKeys
    box: Box
    content: Pattern
    colour: Paint
    line: Paint
    repeat: Pattern
    when: tuple[tuple[str, ...], ...]
    unless: tuple[str, ...]
    fields: tuple[str, ...]
    until: "Layer | None"

    def is_shown(self, fields: Fields) -> bool:
        for choices in self.when:
            if not any(map(fields.get, choices)):
                return False
        return not any(map(fields.get, self.unless))


class Side:
    """Reads [front] or [back]. `sizes` are those that each of the file's parts was drawn for."""

    def __init__(
        self, file: ExtendedFile, side: str, sizes: dict[object, Size], size: Size
    ) -> None:
        self._file, self._side, self._sizes, self._size = file, side, sizes, size
        self._tables: dict[str, dict[str, Any]] = file.data.get(side, {})
        self._layers: dict[str, Layer] = {}

    def layers(self) -> tuple[Layer, ...]:
        """From the lowest to the topmost."""
        order = list(self._tables)
        if len(order) > MAX_LAYERS:
            message = f"has {len(order):,} layers, and the limit is {MAX_LAYERS}. Have fewer."
            raise self._file.error(self._side, message)
        for name, table in self._tables.items():
            if "below" in table:
                other = self._named(name, "below", ())
                order.remove(name)
                order.insert(order.index(other), name)
        layers = [self._layer(name, ()) for name in order]
        return tuple(layer for layer in layers if not layer.look.hidden)

    def _named(self, name: str, key: str, passed: tuple[str, ...], other: str = "") -> str:
        other, where = other or self._tables[name][key], f"{self._side}.{name}.{key}"
        if other not in self._tables:
            raise self._file.error(where, unknown("layer", other, self._tables))
        if other in (name, *passed):
            raise self._file.error(where, f"leads back to '{other}'. Name another layer.")
        return other

    def _keys(self, name: str, passed: tuple[str, ...] = ()) -> dict[str, Any]:
        """With those of the layer that it is `like`, and all fitted to the card's size."""
        own = dict(self._scaled(name))
        if "like" not in own:
            return own
        model = self._keys(self._named(name, "like", passed), (*passed, name))
        if kind := next((kind for kind in KINDS if kind in own), None):
            suited = [key for key in model if kind in KINDS_WITH.get(key, KINDS)]
            model = {key: model[key] for key in suited if key not in KINDS}
        return {key: value for key, value in model.items() if key not in _NOT_COPIED} | own

    def _scaled(self, name: str) -> Iterator[tuple[str, Any]]:
        for key, value in self._tables[name].items():
            drawn_for = self._sizes[self._file.file_of(f"{self._side}.{name}.{key}").path]
            across, down = self._size.width / drawn_for.width, self._size.height / drawn_for.height
            scale = min(across, down)
            if key == "box":
                value = [n * by for n, by in zip(value, (across, down) * 2, strict=True)]
            elif key in ("grows", "gap"):
                value *= down
            elif key == "size":
                value = min(500, max(SMALLEST_POINTS, round(value * math.sqrt(across * down), 1)))
            elif key in ("radius", "line-width"):
                value = [n * scale for n in value] if isinstance(value, list) else value * scale
            yield key, value

    def _layer(self, name: str, passed: tuple[str, ...]) -> Layer:
        if name in self._layers:
            return self._layers[name]
        keys, where = self._keys(name), f"{self._side}.{name}"
        look, kind = msgspec.convert(keys, LayerKeys), self._kind(name, keys)
        until = None
        if look.until or look.on:
            other = self._named(name, "on" if look.on else "until", passed, look.on or look.until)
            until = self._layer(other, (*passed, name))
        content = Pattern("" if kind == "shape" else keys[kind])
        colour, line, repeat = Paint(look.colour), Paint(look.line), Pattern(str(look.repeat))
        fields = tuple(dict.fromkeys(content.fields + colour.fields + line.fields + repeat.fields))
        when, unless = _choices(look.when), sum(_choices(look.unless), ())
        box = self._box(where, look)
        self._layers[name] = Layer(
            where, kind, look, box, content, colour, line, repeat, when, unless, fields, until
        )
        return self._layers[name]

    def _kind(self, name: str, keys: dict[str, Any]) -> str:
        where, kinds = f"{self._side}.{name}", [kind for kind in KINDS if kind in keys]
        if len(kinds) != 1:
            others = [other for other in self._tables if other != name]
            if not kinds and len(self._file.files) > 1:
                hint = unknown("layer", name, others)
                raise self._file.error(where, f"{hint} A new one needs {listing(KINDS, 'or')}.")
            raise self._file.error(where, f"needs exactly one of {listing(KINDS, 'or')}.")
        for key in keys:
            if kinds[0] not in KINDS_WITH.get(key, KINDS):
                owners = listing(KINDS_WITH[key])
                raise self._file.error(f"{where}.{key}", f"is only for {owners} layers. Remove it.")
        return kinds[0]

    def _box(self, where: str, look: LayerKeys) -> Box:
        if look.box is None:
            raise self._file.error(
                where, "has no box. Add, in mm: box = [left, top, width, height]"
            )
        box, (width, height) = Box(*look.box), self._size
        reach = Box.around(box.centre, box.height, box.width) if look.turn % 180 == 90 else box
        if not Box(0, 0, width, height).inset(-0.051).contains(reach):
            raise self._file.error(
                f"{where}.box",
                f"reaches beyond the card, which is {width:g} × {height:g} mm. "
                "A box is [left, top, width, height].",
            )
        if look.grows > box.y + 0.051:
            raise self._file.error(f"{where}.grows", "reaches above the card. Make it smaller.")
        is_flat = not box.height and not (look.grows or look.until)
        if look.shape != "line" and (is_flat or not box.width):
            raise self._file.error(f"{where}.box", "needs a width and a height above 0.")
        return box


def _choices(names: Names) -> tuple[tuple[str, ...], ...]:
    """The fields in each of ['title', 'icon|picture']."""
    listed = [names] if isinstance(names, str) else names
    return tuple(tuple(map(field_key, name.strip("{} ").split("|"))) for name in listed if name)
