"""Reads a game's [parts], each as its kind says."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from printplay.core.messages import listing, unknown
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.tables import named_tables
from printplay.games.custom.keys import MOST_PARTS
from printplay.games.custom.parts import KINDS, NOTES, kind_of
from printplay.games.custom.parts.kind import Reading

_SPELLINGS = {
    **dict.fromkeys(("counters", "chits", "markers"), "tokens"),
    **{"dice": "die", "scoresheet": "score-sheet", "rules": "rulebook", "figures": "standees"},
}


def read_parts(
    tables: Mapping[str, Any], folder: Path, faults: Faults
) -> dict[str, dict[str, Any]]:
    parts = {}
    for key, table in named_tables("parts", tables, MOST_PARTS, faults):
        reading = Reading(("parts", key), folder, faults, [])
        if isinstance(tables[key], dict) and (kind := _kind(key, table, reading)):
            table = {k: v for k, v in table.items() if k.lower() != "kind"} | {"kind": kind}
            parts[key] = msgspec.to_builtins(kind_of(table).read(table, reading)) | {"kind": kind}
            parts[key] |= {NOTES: reading.notes} if reading.notes else {}
    return parts


def _kind(key: str, table: Mapping[str, Any], reading: Reading) -> str:
    """A table that is named after its kind need not say so again."""
    typed = next((value for name, value in table.items() if name.lower() == "kind"), None)
    name = "-".join(str(key if typed is None else typed).lower().replace("_", " ").split())
    for spelling in (_SPELLINGS.get(name, name), f"{name}s", name.removesuffix("s")):
        if spelling in KINDS:
            return spelling
    if name in ("card", "cards", "deck"):
        reading.faults.add(reading.path, f"is a deck. Write [decks.{key}], with no kind.")
    elif typed is None:
        message = f'has no kind. Add a line such as kind = "tokens". There are: {listing(KINDS)}.'
        reading.faults.add(reading.path, message)
    else:
        reading.faults.add((*reading.path, "kind"), unknown("kind of part", str(typed), KINDS))
    return ""
