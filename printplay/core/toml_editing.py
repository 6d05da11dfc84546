"""Changing a user's TOML file, and keeping its comments, order and spelling."""

from collections.abc import Mapping, MutableMapping
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, Table

_Table = MutableMapping[str, Any]


def with_changes(text: str, before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    """The text with whatever differs between two versions of its data. All else is left alone.

    `before` need not be the text's own data: it may be how printplay itself would write that.
    """
    if before == after:
        return text
    document = tomlkit.parse(text)
    _change_table(document, before, after, depth=0)
    return tomlkit.dumps(document)


def _change_table(
    table: _Table, before: Mapping[str, Any], after: Mapping[str, Any], depth: int
) -> None:
    for key in before.keys() - after.keys():
        table.pop(key, None)
    for key, new in after.items():
        if (old := before.get(key)) == new:
            continue
        present = table.get(key)
        if isinstance(present, MutableMapping) and isinstance(new, Mapping):
            _change_table(present, old if isinstance(old, Mapping) else {}, new, depth + 1)
        elif isinstance(present, Array | AoT) and isinstance(new, list) and present == old:
            _change_list(present, new)
        else:
            has_headers = depth == 0 or (isinstance(table, Table) and table.is_super_table())
            table[key] = new if has_headers and isinstance(new, Mapping) else _inline(new)


def _change_list(items: Array | AoT, new: list[Any]) -> None:
    """Only the stretch between the items that are alike at each end is changed."""
    old, first, last = items.unwrap(), 0, 0
    while first < min(len(old), len(new)) and old[first] == new[first]:
        first += 1
    while last < min(len(old), len(new)) - first and old[-1 - last] == new[-1 - last]:
        last += 1
    gone, come = old[first : len(old) - last], new[first : len(new) - last]
    for index, (was, item) in enumerate(zip(gone, come, strict=False), first):
        if isinstance(was, Mapping) and isinstance(item, Mapping):
            _change_table(items[index], was, item, depth=2)
        else:
            items[index] = _inline(item)
    for _ in gone[len(come) :]:
        del items[first + len(come)]
    for index, item in enumerate(come[len(gone) :], first + len(gone)):
        items.insert(index, item if isinstance(items, AoT) else _inline(item))


def _inline(value: Any) -> Any:
    """A [header] among dotted keys or one-line entries would take in the lines after it."""
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({key: _inline(item) for key, item in value.items()})
        return table
    if isinstance(value, list):
        items = tomlkit.array()
        items.extend(map(_inline, value))
        return items.multiline(any(isinstance(item, Mapping) for item in value))
    return value
