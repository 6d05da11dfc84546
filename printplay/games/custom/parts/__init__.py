"""A game's [parts]: whatever else its kit holds. Each kind is a module that exports `KIND`."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, cast

import msgspec

from printplay.games.custom.parts.kind import PartKeys, PartKind

# The module of each kind. It is loaded only for a game that has such a part.
KINDS = {
    "tokens": "tokens",
    "tiles": "tiles",
    "standees": "standees",
    "die": "die",
    "spinner": "spinner",
    "mat": "mat",
    "score-sheet": "score_sheet",
    "rulebook": "rulebook",
    "box": "box",
}
NOTES = "notes"  # in the graph, what was assumed in reading a part. They are not saved


def kind_of(part: Mapping[str, Any]) -> PartKind[Any]:
    return cast("PartKind[Any]", import_module(f"{__name__}.{KINDS[part['kind']]}").KIND)


def part_keys(part: Mapping[str, Any]) -> PartKeys:
    """A part of the graph, as its kind's struct."""
    return cast("PartKeys", msgspec.convert(part, kind_of(part).keys))


def are_valid(parts: Mapping[str, Mapping[str, Any]]) -> bool:
    """Raises msgspec.ValidationError for a key of the wrong type."""
    return all(part.get("kind") in KINDS and part_keys(part) for part in parts.values())
