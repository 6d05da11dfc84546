"""Reads a mat's tracks and slots, from its table or from a spreadsheet."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from printplay.core.toml_lines import KeyPath
from printplay.games.custom.file.keyed_rows import ListKeys, keyed_rows
from printplay.games.custom.file.tables import (
    OF_THE_FILE,
    check_colour,
    keys_of,
    read_icon,
    read_table,
)
from printplay.games.custom.parts.kind import PartKeys, Reading
from printplay.games.custom.parts.texts import TextReader, split_off

MOST_CELLS, MOST_ENTRIES = 101, 12  # of a track; tracks, or slots

_NUMBERS = ("from", "to", "step", "start", "copies")
_YES_OR_NO = {"true": True, "yes": True, "x": True, "false": False, "no": False}

Number = Annotated[int, Meta(ge=-9_999, le=9_999)]


class Look(msgspec.Struct, omit_defaults=True):
    name: str = ""
    icon: str = ""
    colour: str = ""


class TrackKeys(Look):
    resource: str = ""
    first: Number = msgspec.field(default=0, name="from")
    to: Number | None = None
    step: Annotated[int, Meta(ge=1, le=9_999)] = 1
    start: Number | None = None
    cells: Annotated[list[str | int], Meta(max_length=MOST_CELLS)] = []


class SlotKeys(Look):
    text: str = ""
    deck: str = ""
    copies: Annotated[int, Meta(ge=1, le=MOST_ENTRIES)] = 1
    sideways: bool = False


class MatKeys(PartKeys):
    title: str = ""
    text: str = ""
    copies: Annotated[int, Meta(ge=1, le=40)] | None = None
    colour: str = ""
    tracks: list[TrackKeys] = []  # noqa: RUF012
    slots: list[SlotKeys] = []  # noqa: RUF012


Entry = TypeVar("Entry", bound=Look)
_Placed = tuple[KeyPath, Mapping[str, Any]]


def read_mat(table: Mapping[str, Any], reading: Reading) -> MatKeys:
    path, faults, texts = reading.path, reading.faults, TextReader(reading)
    before, (table, lists) = len(faults), split_off(table, "tracks", "slots")
    table, of_a_list = split_off(table, *keys_of(ListKeys))
    keys = read_table(table, MatKeys, path, faults, OF_THE_FILE)
    check_colour(path, keys.colour, faults)
    keys.title, keys.text = (texts.read((*path, k), getattr(keys, k)) for k in ("title", "text"))
    tracks, slots = (_typed(lists, key, reading) for key in ("tracks", "slots"))
    if (source := read_table(of_a_list, ListKeys, path, faults)).list:
        with faults.at(*path, "list"):
            for is_track, row in _listed(source, reading):
                (tracks if is_track else slots).append(row)
    for place, track in _entries(tracks, "tracks", TrackKeys, reading, texts):
        track.cells = [texts.read((*place, "cells"), cell) for cell in track.cells]
        keys.tracks.append(track)
    for place, slot in _entries(slots, "slots", SlotKeys, reading, texts):
        slot.text = texts.read((*place, "text"), slot.text)
        keys.slots.append(slot)
    if not (keys.tracks or keys.slots or keys.text) and len(faults) == before:
        faults.add(path, 'is blank. Add tracks = [{ name = "Health", to = 10 }], slots or text.')
    return keys


def _typed(lists: Mapping[str, Any], key: str, reading: Reading) -> list[_Placed]:
    typed, path = lists.get(key, []), (*reading.path, key)
    if not isinstance(typed, list) or not all(isinstance(each, str | dict) for each in typed):
        reading.faults.add(path, 'must be a list, such as ["Gold", { name = "Hand" }].')
        return []
    return [((*path, n), {"name": e} if isinstance(e, str) else e) for n, e in enumerate(typed)]


def _listed(source: ListKeys, reading: Reading) -> Iterator[tuple[bool, _Placed]]:
    """Whether each row is a track, and its keys. Its name stands under Track or under Slot."""
    others = [key for key in {*keys_of(TrackKeys), *keys_of(SlotKeys)} if key != "name"]
    headers, faults = (("track", "slot"), sorted(others)), reading.faults
    file = source.file(reading.folder)
    for path, cells in keyed_rows(reading.path, file, source, headers, faults, reading.notes):
        track, slot = cells.pop("track", ""), cells.pop("slot", "")
        if bool(track) == bool(slot):
            faults.add(path, "needs a name under either Track or Slot. Fill in just one.")
        else:
            yield bool(track), (path, {"name": track or slot} | dict(map(_cell, cells.items())))


def _cell(cell: tuple[str, str]) -> tuple[str, object]:
    """A cell's text as the value of its key. One that is no such value is reported later."""
    key, text = cell
    if key == "cells":
        return key, [word.strip() for word in re.split("[,;\n]", text) if word.strip()]
    if key == "sideways":
        return key, _YES_OR_NO.get(text.lower(), text)
    number = re.fullmatch(r"([-+]?\d{1,8})([.,]0+)?", text.replace("\N{MINUS SIGN}", "-"))
    return key, int(number[1]) if number and key in _NUMBERS else text


def _entries(
    typed: list[_Placed], key: str, schema: type[Entry], reading: Reading, texts: TextReader
) -> Iterator[tuple[KeyPath, Entry]]:
    faults = reading.faults
    if len(typed) > MOST_ENTRIES:
        faults.add((*reading.path, key), f"has more than the limit of {MOST_ENTRIES}. Have fewer.")
    for path, table in typed[:MOST_ENTRIES]:
        entry = read_table(table, schema, path, faults)
        check_colour(path, entry.colour, faults)
        entry.name = texts.read((*path, "name"), entry.name)
        entry.icon = read_icon(path, entry.icon, faults)
        yield path, entry
