"""The keys that place things on a board, which all games with a printed board share."""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec

from printplay.board.layout_file import Header
from printplay.board.surface import Surface, SurfaceNeeds
from printplay.core.messages import unknown
from printplay.core.paper import LONGEST_SIDE
from printplay.core.tomlfile import TomlFile
from printplay.draw.geometry import Box, Size

MAX_SPACES = 2_000
SPINNER = (1, 2, 3, 4, 5, 6)

Length = Annotated[float, msgspec.Meta(ge=1, le=LONGEST_SIDE)]
Side = Annotated[float, msgspec.Meta(ge=50, le=LONGEST_SIDE)]
_Coordinate = Annotated[float, msgspec.Meta(ge=-LONGEST_SIDE, le=2 * LONGEST_SIDE)]
Position = tuple[_Coordinate, _Coordinate]
Spin = Annotated[int, msgspec.Meta(ge=1, le=12)]
Spinner = Annotated[tuple[Spin, ...], msgspec.Meta(min_length=2, max_length=12)]


class Placed(Header, kw_only=True):
    board: tuple[Side, Side]
    space: Length
    panels: dict[str, object]


def read_surface(source: TomlFile, layout: Placed, needs: SurfaceNeeds) -> Surface:
    for name in layout.panels:
        if name not in needs.panels:
            raise source.error(f"panels.{name}", unknown("panel", name, needs.panels))
    for name in needs.panels:
        if name not in layout.panels:
            raise source.error("panels", f"has no {name}. Add: {name} = [left, top, width, height]")
    return Surface(Size(*layout.board), layout.space, read_panels(source, "panels", layout.panels))


def read_panels(source: TomlFile, key: str, table: Mapping[str, object]) -> dict[str, Box]:
    panels = {}
    for name, numbers in table.items():
        try:
            panels[name] = Box(
                *msgspec.convert(numbers, tuple[_Coordinate, _Coordinate, Length, Length])
            )
        except msgspec.ValidationError:
            message = "must be four numbers in mm: [left, top, width, height]."
            raise source.error(f"{key}.{name}", message) from None
    return panels


def require_few(
    source: TomlFile, key: str, count: int, what: str = "spaces", most: int = MAX_SPACES
) -> None:
    if count > most:
        raise source.error(key, f"makes {count:,} {what}, and the limit is {most:,}. Have fewer.")


def require_length(source: TomlFile, key: str, spaces: Sequence[object], fewest: int) -> None:
    require_few(source, key, len(spaces))
    if len(spaces) < fewest:
        raise source.error(key, f"lists {len(spaces)}. List from {fewest} to {MAX_SPACES:,}.")


def require_tie_break(source: TomlFile, spinner: Sequence[int]) -> None:
    if len(set(spinner)) < 2:
        raise source.error("spinner", "needs two different numbers, or no tie could be settled.")


def require_own_keys(
    source: TomlFile, key: str, entry: object, kind: str, owners: Mapping[str, tuple[str, str]]
) -> None:
    """`owners` gives, for each key that only one kind of space has, that kind and an example.

    A key without an example may be left out.
    """
    for name, (owner, example) in owners.items():
        is_given = getattr(entry, name) is not None
        if is_given and kind != owner:
            message = f"is only for a {owner} space, and this one is {kind}. Remove it."
            raise source.error(f"{key}.{name}", message)
        if not is_given and kind == owner and example:
            raise source.error(key, f"is {kind}, so it needs a key such as: {name} = {example}")


def read_kind(source: TomlFile, key: str, text: str, kinds: Sequence[str]) -> str:
    if (kind := text.strip().lower()) not in kinds:
        raise source.error(f"{key}.kind", unknown("kind", text, kinds))
    return kind


def spelt(value: object) -> str:
    """A value as TOML, on one line. A table's keys without a value are left out."""
    if isinstance(value, Mapping):
        pairs = (f"{key} = {spelt(item)}" for key, item in value.items() if item is not None)
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple | range):
        return f"[{', '.join(map(spelt, value))}]"
    return json.dumps(value) if isinstance(value, str) else str(value).removesuffix(".0")


def space_list(key: str, spaces: Mapping[Any, Mapping[str, object]]) -> list[str]:
    """One line for each space, with its number as a comment."""
    rows = [f"  {spelt(space)},  # {number}" for number, space in spaces.items()]
    return [f"{key} = [", *rows, "]"]


def table_list(key: str, rows: Sequence[object]) -> list[str]:
    return [f"{key} = [", *(f"  {spelt(row)}," for row in rows), "]"]


def placed_text(surface: Surface, lines: Sequence[str]) -> str:
    """The game's own lines between the keys that all share."""
    head = [
        f"board = {spelt(surface.size)}  # all lengths are in mm, from the top left corner",
        f"space = {spelt(surface.space)}  # the width of the track",
    ]
    panels = [f"{name} = {spelt(box)}" for name, box in surface.panels.items()]
    return "\n".join([*head, *lines, "", "[panels]  # left, top, width, height", *panels]) + "\n"
