"""Reads [board.labels], which gives single spaces their own name, price, colour and icon."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from printplay.board.model import Graph
from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.core.toml_lines import KeyPath
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.keyed_rows import ListKeys, keyed_rows
from printplay.games.custom.file.tables import (
    OF_THE_FILE,
    check_colour,
    keys_of,
    read_icon,
    read_table,
)
from printplay.games.custom.keys import LONGEST_NAME, LabelKeys, Price
from printplay.games.custom.paths import names_in, unknown_space
from printplay.games.picture_names import picture_path

_KEY = ("board", "labels")
_SPACE = "space"
_OF_A_KIND = dict.fromkeys(
    ("do", "pass", "stop", "safe", "text", "count"),
    "is for a kind of space. Put it in a [spaces.KIND] table, with an 'at'.",
)

# Where it was typed, its spaces, its keys, and the folder of its picture.
_Entry = tuple[KeyPath, str, Mapping[str, Any], Path]


def read_labels(
    typed: str | Mapping[str, Any], graph: Graph, folder: Path, faults: Faults, notes: list[str]
) -> dict[str, LabelKeys]:
    """Each space's label. Several entries may add to one, as when a range shares a colour."""
    by_name = {space.casefold(): space for space in graph}
    of_a_list = _source(typed, by_name)
    source = read_table(of_a_list, ListKeys, _KEY, faults)
    entries: list[_Entry] = []
    if source.list:
        with faults.at(*_KEY):
            entries += _rows(source.file(folder), source, faults, notes)
    for key in () if "list" in of_a_list else of_a_list:
        faults.add((*_KEY, key), "has no use without a 'list'. Remove it.")
    if not isinstance(typed, str):
        entries += _entries({k: v for k, v in typed.items() if k not in of_a_list}, folder, faults)
    labels: dict[str, dict[str, Any]] = {}
    for path, at, table, beside in entries:
        given = _read_label(path, table, beside, faults)
        with faults.at(*path):
            for name in [at] if at.casefold() in by_name else dict.fromkeys(names_in(at)):
                if not (space := by_name.get(name.casefold())):
                    raise InputError(unknown_space(name, graph))
                label = labels.setdefault(space, {})
                if twice := [key for key in given if key in label]:
                    raise InputError(
                        f"the space {quoted(space)} has a {twice[0]} already. Give it only one."
                    )
                label |= given
    return {space: LabelKeys(**labels[space]) for space in graph if labels.get(space)}


def read_price(price: Price | msgspec.UnsetType) -> str | msgspec.UnsetType:
    """A price is kept as the text to print."""
    if isinstance(price, float):
        return f"{price:.0f}" if price.is_integer() else f"{price:.2f}"
    return msgspec.UNSET if price in ("", msgspec.UNSET) else str(price)


def _read_label(
    path: KeyPath, table: Mapping[str, Any], folder: Path, faults: Faults
) -> dict[str, Any]:
    label = read_table(table, LabelKeys, path, faults, OF_THE_FILE | _OF_A_KIND)
    check_colour(path, label.colour, faults)
    label.name = " ".join(label.name.split())
    if len(label.name) > LONGEST_NAME:
        faults.add((*path, "name"), f"is over the limit of {LONGEST_NAME} letters. Shorten it.")
    label.icon = read_icon(path, label.icon, faults)
    label.picture = label.picture and picture_path(label.picture, folder)
    label.price = read_price(label.price)
    if label.answer and label.word is msgspec.UNSET:
        faults.add((*path, "answer"), "has no use without a 'word'. Add one, or remove it.")
    return given_keys(label)


def given_keys(label: LabelKeys) -> dict[str, Any]:
    """An empty `word` counts, as it makes the `picture` one to be named aloud."""
    keys = msgspec.structs.asdict(label)
    return {key: value for key, value in keys.items() if value or (key, value) == ("word", "")}


def _entries(table: Mapping[str, Any], folder: Path, faults: Faults) -> Iterator[_Entry]:
    for at, entry in table.items():
        if isinstance(entry, str | dict):
            yield (*_KEY, at), at, {"name": entry} if isinstance(entry, str) else entry, folder
        else:
            example = '{ name = "Bakery", price = 2, colour = "orange" }'
            faults.add((*_KEY, at), f"must be a name in quotes, or a table such as {example}.")


def _source(typed: str | Mapping[str, Any], spaces: Collection[str]) -> dict[str, Any]:
    """The keys that name a spreadsheet. A space may have the name of one."""
    if isinstance(typed, str):
        return {"list": typed}
    return {key: typed[key] for key in keys_of(ListKeys) if key in typed and key not in spaces}


def _rows(file: Path, source: ListKeys, faults: Faults, notes: list[str]) -> Iterator[_Entry]:
    from printplay.draw.text.markup import without_markup

    headers = [_SPACE], [*keys_of(LabelKeys)]
    for path, given in keyed_rows(_KEY, file, source, headers, faults, notes):
        if "*" in given.get("name", ""):  # a name is set in one face, though its cell was bold
            given["name"] = without_markup(given["name"])
        if at := given.pop(_SPACE, ""):
            yield path, at, given, file.parent
        else:
            faults.add(path, "names no space. Fill in its cell under Space.")
