"""Loads card templates, which say what goes where on a card and which column it comes from."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from printplay.core.card_sizes import find_card_size
from printplay.core.errors import InputError
from printplay.core.messages import nearest
from printplay.core.resources import data_folder
from printplay.core.toml_extends import ExtendedFile, find_file, read_extended
from printplay.decks.layers import Layer, LayerReader
from printplay.decks.placeholders import TextPattern, field_key
from printplay.decks.schema import TemplateKeys
from printplay.draw.geometry import Size
from printplay.draw.piece_shapes import hexagon_size
from printplay.draw.text.font_table import read_typefaces
from printplay.draw.text.typefaces import Typefaces

# Defaults that the tuck box uses too.
BACK_BACKGROUND, BOX_BACKGROUND = "back-background", "box-background"
_NEARLY_REGULAR = 0.025  # enough for a size in whole millimetres


class PatternUse(NamedTuple):
    """A pattern at `key`, which must give a 'text', 'colour', 'icon', 'picture' or 'number'."""

    kind: str
    pattern: TextPattern
    key: str
    layer: Layer


class Template(NamedTuple):
    """A loaded template. `tables` derive fields, such as 'suit.icon', from another's value."""

    name: str
    file: ExtendedFile
    keys: TemplateKeys
    size: Size
    front: tuple[Layer, ...]
    back: tuple[Layer, ...]
    typefaces: Typefaces
    columns: dict[str, list[str]]
    defaults: dict[str, str]
    tables: dict[str, dict[str, dict[str, str]]]

    @property
    def folders(self) -> list[Path]:
        return [file.path.parent for file in self.file.files]


@cache
def shipped_templates() -> Mapping[str, Path]:
    folder = data_folder("templates") / "cards"
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def load_template(name: str, size: Size | None = None, headers: Iterable[str] = ()) -> Template:
    """Load a shipped template by name, or a file. Its layers are scaled to `size` if given.

    A condition that is one of a list's `headers` names that column, whatever it looks like.
    """
    shipped = shipped_templates()
    path = find_file("template", name, shipped)
    load = _shipped_template if name in shipped else _read_template
    return load(name, path, size, frozenset(headers))


def _read_template(name: str, path: Path, size: Size | None, headers: frozenset[str]) -> Template:
    file = read_extended(path, "template", shipped_templates())
    keys = file.convert(TemplateKeys)
    sizes = _sizes(file)
    own = sizes[file.path]
    size = _hexagon_size(file, own, size) if keys.outline == "hexagon" else size or own
    names = frozenset(map(field_key, (*headers, *keys.columns, *keys.defaults)))
    front, back = (
        LayerReader(file, side, sizes, size, names).layers() for side in ("front", "back")
    )
    if not front:
        raise InputError(
            f'{file.path}: has nothing to print. Add extends = "basic" at the top, or a layer '
            "such as [front.title]."
        )
    columns = {field_key(f): [n] if isinstance(n, str) else n for f, n in keys.columns.items()}
    defaults = {field_key(field): str(value) for field, value in keys.defaults.items()}
    tables = {
        field_key(field): {
            field_key(value): {field_key(f"{field}.{k}"): str(v) for k, v in entry.items()}
            for values, entry in table.items()
            for value in values.split(",")
        }
        for field, table in keys.tables.items()
    }
    _check_spelling(file, front + back)
    typefaces = read_typefaces(file, keys.fonts)
    return Template(name, file, keys, size, front, back, typefaces, columns, defaults, tables)


# The studio loads one at each change of a deck. Unlike a user's file, it cannot have changed.
_shipped_template = lru_cache(maxsize=64)(_read_template)


def uses_in(layers: tuple[Layer, ...]) -> Iterator[PatternUse]:
    for layer in layers:
        if layer.kind != "shape":
            yield PatternUse(layer.kind, layer.content, f"{layer.key}.{layer.kind}", layer)
        for key, paint in (
            ("colour", layer.colour),
            ("line", layer.line),
            *layer.effects.colours(),
        ):
            for pattern in paint.patterns:
                if pattern.typed:
                    yield PatternUse("colour", pattern, f"{layer.key}.{key}", layer)
        if layer.repeat.typed:
            yield PatternUse("number", layer.repeat, f"{layer.key}.repeat", layer)


def fields_in(layers: tuple[Layer, ...]) -> dict[str, str]:
    """Return each field that the layers need, with the key that first names it."""
    named = [(field, use.key) for use in uses_in(layers) for field in use.pattern.fields]
    for layer in layers:
        named += [(field, f"{layer.key}.when") for each in layer.when for field in each]
        named += [(field, f"{layer.key}.unless") for field in layer.unless]
        named += [(field, each.key) for each in layer.conditions for field in each.fields]
    fields: dict[str, str] = {}
    for field, key in named:
        fields.setdefault(field, key)
    return fields


def _check_spelling(file: ExtendedFile, layers: tuple[Layer, ...]) -> None:
    """Reject a field that no layer uses, but only if it looks like a misspelling of a used one."""
    fields = {part for field in fields_in(layers) for part in (field, field.partition(".")[0])}
    if file.data.get("defaults", {}).get(BACK_BACKGROUND) and BACK_BACKGROUND not in fields:
        raise file.error(
            f"defaults.{BACK_BACKGROUND}",
            f'no layer shows it. Add one to [back], with: picture = "{{{BACK_BACKGROUND}}}"',
        )
    fields.add(BOX_BACKGROUND)
    for table in ("columns", "defaults", "tables"):
        for name in file.files[0].data.get(table, {}):
            if field_key(name) not in fields and (meant := nearest(name, fields, 0.8)):
                raise file.error(f"{table}.{name}", f"no layer uses it. Did you mean '{meant}'?")


def _hexagon_size(file: ExtendedFile, own: Size, wanted: Size | None) -> Size:
    """Only regular hexagons share their cuts, so one is never stretched to the size `wanted`."""
    is_wide = own.width > own.height
    regular = hexagon_size(own, is_wide)
    if math.dist(regular, own) > _NEARLY_REGULAR * max(own):
        short, long = (f"{round(side, 1):g}" for side in sorted(regular))
        raise file.error(
            "size" if "size" in file.files[0].data else "outline",
            f"{own.width:g} × {own.height:g} mm is not the size of a regular hexagon. Write "
            f'size = "{short}x{long}mm" for a point at the top, or "{long}x{short}mm" for a '
            "flat top.",
        )
    return hexagon_size(wanted, is_wide) if wanted else regular


def _sizes(file: ExtendedFile) -> dict[object, Size]:
    """Return the card size that each file's lengths are for: its own, or the one it inherits."""
    sizes: dict[object, Size] = {}
    name = "poker"
    for part in reversed(file.files):
        name = str(part.data.get("size", name))
        try:
            sizes[part.path] = Size(*find_card_size(name))
        except InputError as error:
            raise part.error("size", str(error)) from None
    return sizes
