"""Values and lists as TOML, laid out for a person to edit."""

import json
from collections.abc import Iterable, Mapping
from typing import Any


def toml_value(value: object) -> str:
    """A value on one line. A table's keys whose value is None are left out."""
    if isinstance(value, Mapping):
        pairs = (f"{key} = {toml_value(item)}" for key, item in value.items() if item is not None)
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple | range):
        return f"[{', '.join(map(toml_value, value))}]"
    if isinstance(value, str | bool):  # JSON spells these as TOML does, but for one character
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return str(value).removesuffix(".0")


def toml_keys(table: Mapping[Any, object]) -> list[str]:
    return [f"{key} = {toml_value(value)}" for key, value in table.items()]


def toml_list(key: str, rows: Iterable[object]) -> list[str]:
    """A list with one item to a line."""
    return [f"{key} = [", *(f"  {toml_value(row)}," for row in rows), "]"]


def labelled_list(key: str, rows: Mapping[Any, object]) -> list[str]:
    """A list with one item to a line, and each item's label in a comment."""
    lines = (f"  {toml_value(row)},  # {label}" for label, row in rows.items())
    return [f"{key} = [", *lines, "]"]
