"""Card templates: what goes where on a card, and which column it comes from."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from printplay.core.card_sizes import find_card_size
from printplay.core.errors import InputError
from printplay.core.messages import nearest
from printplay.core.resources import data_folder
from printplay.core.toml_extends import ExtendedFile, find_file, read_extended
from printplay.decks.layers import Layer, Side
from printplay.decks.placeholders import Pattern, field_key
from printplay.decks.schema import TemplateKeys
from printplay.draw.geometry import Size
from printplay.draw.text.font_table import read_typefaces
from printplay.draw.text.typefaces import Typefaces


@dataclass(frozen=True)
class Use:
    """A pattern that must give a 'text', 'colour', 'icon', 'picture' or 'number', and its key."""

    kind: str
    pattern: Pattern
    key: str
    layer: Layer


@dataclass(frozen=True)
class Template:
    """`tables` give further fields, such as 'suit.icon', for each value of a field."""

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


def shipped_templates() -> dict[str, Path]:
    folder = data_folder("templates") / "cards"
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def load_template(name: str, size: Size | None = None) -> Template:
    """A shipped template by its name, or a file. At another `size`, its layers are stretched."""
    shipped = shipped_templates()
    file = read_extended(find_file("template", name, shipped), "template", shipped)
    keys = file.convert(TemplateKeys)
    sizes = _sizes(file)
    size = size or sizes[file.path]
    front, back = (Side(file, side, sizes, size).layers() for side in ("front", "back"))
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
    _require_known_fields(file, front + back)
    typefaces = read_typefaces(file, keys.fonts)
    return Template(name, file, keys, size, front, back, typefaces, columns, defaults, tables)


def uses_in(layers: tuple[Layer, ...]) -> Iterator[Use]:
    for layer in layers:
        if layer.kind != "shape":
            yield Use(layer.kind, layer.content, f"{layer.key}.{layer.kind}", layer)
        for key, paint in (("colour", layer.colour), ("line", layer.line)):
            yield from (
                Use("colour", p, f"{layer.key}.{key}", layer) for p in paint.patterns if p.typed
            )
        if layer.repeat.typed:
            yield Use("number", layer.repeat, f"{layer.key}.repeat", layer)


def fields_in(layers: tuple[Layer, ...]) -> dict[str, str]:
    """Each field that the layers need, and the key that first names it."""
    named = [(field, use.key) for use in uses_in(layers) for field in use.pattern.fields]
    for layer in layers:
        named += [(field, f"{layer.key}.when") for each in layer.when for field in each]
        named += [(field, f"{layer.key}.unless") for field in layer.unless]
    fields: dict[str, str] = {}
    for field, key in named:
        fields.setdefault(field, key)
    return fields


def _require_known_fields(file: ExtendedFile, layers: tuple[Layer, ...]) -> None:
    """A field that no layer uses is harmless, unless it is a misspelling of one that is used."""
    fields = {part for field in fields_in(layers) for part in (field, field.partition(".")[0])}
    for table in ("columns", "defaults", "tables"):
        for name in file.files[0].data.get(table, {}):
            if field_key(name) not in fields and (meant := nearest(name, fields, 0.8)):
                raise file.error(f"{table}.{name}", f"no layer uses it. Did you mean '{meant}'?")


def _sizes(file: ExtendedFile) -> dict[object, Size]:
    """The card that each file's measures are for: its own size, or the one that it inherits."""
    sizes: dict[object, Size] = {}
    name = "poker"
    for part in reversed(file.files):
        name = str(part.data.get("size", name))
        try:
            sizes[part.path] = Size(*find_card_size(name))
        except InputError as error:
            raise part.error("size", str(error)) from None
    return sizes
