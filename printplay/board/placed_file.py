"""The keys that place things on a board, which all games with a printed board share."""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec

from printplay.board.layout_file import Header
from printplay.board.surface import Needs, Surface
from printplay.core.paper import LONGEST_SIDE
from printplay.core.tomlfile import TomlFile
from printplay.core.words import unknown
from printplay.scene.geometry import Box, Size

MAX_SPACES = 400

Length = Annotated[float, msgspec.Meta(ge=1, le=LONGEST_SIDE)]
_Side = Annotated[float, msgspec.Meta(ge=50, le=LONGEST_SIDE)]
_Coordinate = Annotated[float, msgspec.Meta(ge=-LONGEST_SIDE, le=2 * LONGEST_SIDE)]
Position = tuple[_Coordinate, _Coordinate]


class Placed(Header, kw_only=True):
    board: tuple[_Side, _Side]
    space: Length
    panels: dict[str, object]


def read_surface(source: TomlFile, layout: Placed, needs: Needs) -> Surface:
    panels = {}
    for name, numbers in layout.panels.items():
        if name not in needs.panels:
            raise source.error(f"panels.{name}", unknown("panel", name, needs.panels))
        try:
            panels[name] = Box(
                *msgspec.convert(numbers, tuple[_Coordinate, _Coordinate, Length, Length])
            )
        except msgspec.ValidationError:
            message = "must be four numbers in mm: [left, top, width, height]."
            raise source.error(f"panels.{name}", message) from None
    for name in needs.panels:
        if name not in panels:
            raise source.error("panels", f"has no {name}. Add: {name} = [left, top, width, height]")
    return Surface(Size(*layout.board), layout.space, panels)


def require_length(source: TomlFile, key: str, spaces: Sequence[object], fewest: int) -> None:
    if not fewest <= len(spaces) <= MAX_SPACES:
        raise source.error(key, f"lists {len(spaces):,}. List from {fewest} to {MAX_SPACES}.")


def read_kind(source: TomlFile, key: str, text: str, kinds: Sequence[str]) -> str:
    if (kind := text.strip().lower()) not in kinds:
        raise source.error(f"{key}.kind", unknown("kind", text, kinds))
    return kind


def spelt(value: object) -> str:
    """A value as TOML, on one line. A table's keys without a value are left out."""
    if isinstance(value, Mapping):
        pairs = (f"{key} = {spelt(item)}" for key, item in value.items() if item is not None)
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(spelt, value))}]"
    return json.dumps(value) if isinstance(value, str) else str(value).removesuffix(".0")


def space_list(key: str, spaces: Mapping[object, Mapping[str, object]]) -> list[str]:
    """One line for each space, with its number as a comment."""
    rows = [f"  {spelt(space)},  # {number}" for number, space in spaces.items()]
    return [f"{key} = [", *rows, "]"]


def placed_text(surface: Surface, lines: Sequence[str]) -> str:
    """The game's own lines between the keys that all share."""
    head = [
        f"board = {spelt(surface.size)}  # all lengths are in mm, from the top left corner",
        f"space = {spelt(surface.space)}  # the width of the track",
    ]
    panels = [f"{name} = {spelt(box)}" for name, box in surface.panels.items()]
    return "\n".join([*head, *lines, "", "[panels]  # left, top, width, height", *panels]) + "\n"
