"""A theme's keys in plain words, for a form and for the messages that point at it.

Labels follow from the names in the theme. templates/labels/GAME.toml has those that cannot.
"""

import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from printplay.core.feedback import Argument, FileKey, Message, Subject
from printplay.core.i18n import PLACEHOLDER
from printplay.core.resources import game_file
from printplay.core.tomlfile import TomlFile
from printplay.themes.placeholders import capitalised
from printplay.themes.values import FileAdvice, PaletteKey


class LabelFile(msgspec.Struct, frozen=True):
    """The keys of `labels` and `help` are a theme's dotted keys, in which * is any one name.

    `unused` are keys that the game never prints. `forms` are the forms of names that its code
    prints, besides those that its texts ask for.
    """

    groups: dict[str, str] = {}
    nouns: dict[str, str] = {}
    labels: dict[str, str] = {}
    help: dict[str, str] = {}
    unused: list[str] = []
    forms: list[str] = []


@cache
def label_file(game: str) -> LabelFile:
    """The game's own labels, if it has any, before those that all games share."""
    paths = (game_file("labels", name) for name in (game, "shared"))
    *own, shared = (TomlFile.read(p).convert(LabelFile) for p in paths if p.is_absolute())
    if not own:
        return shared
    return msgspec.structs.replace(
        own[0],
        groups=shared.groups | own[0].groups,
        nouns=shared.nouns | own[0].nouns,
        labels=shared.labels | own[0].labels,
        help=shared.help | own[0].help,
    )


def is_within(key: str, pattern: str) -> bool:
    """Whether the pattern is the key, or a table that holds it."""
    names, wanted = key.split("."), pattern.split(".")
    return len(wanted) <= len(names) and all(
        each in ("*", name) for each, name in zip(wanted, names, strict=False)
    )


def plain(name: str) -> str:
    return capitalised(re.sub(r"[-_]+", " ", name))


class Labels:
    """Things are called as the `inherited` theme calls them, so renaming one keeps its label."""

    def __init__(self, game: str, inherited: Mapping[str, Any]) -> None:
        self._file, self._inherited = label_file(game), inherited

    def group(self, table: str) -> str:
        return self._file.groups.get(table, plain(table))

    def label(self, key: str) -> str:
        """Such as 'Tagline', or 'Retreat tile: name'."""
        return ": ".join(filter(None, self.parts(key)))

    def parts(self, key: str) -> tuple[str, str]:
        """The space, card or word that the key belongs to, if any, and what it sets."""
        names = key.split(".")
        own = _look_up(self._file.labels, key)
        if len(names) == 3:
            return self._entry(*names[:2]), own or plain(names[2]).lower()
        if names[0] == "words" and len(names) == 2:
            return self._entry(*names), ""
        if len(names) == 2 and isinstance(self._inherited.get(names[0], {}).get(names[1]), dict):
            return self._entry(*names), ""
        return "", own or (self.group(key) if len(names) == 1 else plain(names[1]))

    def help(self, key: str, value: str) -> str:
        note = _look_up(self._file.help, key)
        if PLACEHOLDER.search(value):
            note += " Words in {braces} are filled in for you."
        return note.strip()

    def worded(self, message: str, path: Path) -> Message:
        """The message with labels in place of the keys of the theme at `path`."""

        def word(part: str | Subject) -> str | Subject:
            if isinstance(part, FileKey) and os.path.abspath(part.file) == os.path.abspath(path):  # noqa: PTH100
                return f"“{self.label(part.key.partition('[')[0])}”: "
            if part == Argument("fonts"):
                return f"“{self.label('fonts.extra')}”"
            if isinstance(part, FileAdvice):
                return ""
            if isinstance(part, PaletteKey):
                return "“" + self.label("palette." + part.strip("'")) + "”"
            if isinstance(part, Message):
                return type(part)(*map(word, part.parts))
            if isinstance(part, str) and path.is_absolute():
                return part.replace(f"{path.parent}{os.sep}", "")
            return part

        return Message(word(message))

    def _entry(self, table: str, key: str) -> str:
        if own := _look_up(self._file.labels, f"{table}.{key}"):
            return own
        noun = self._file.nouns.get(table, "")
        if key.isdigit():
            return capitalised(f"{noun or table} {key}")
        entry = self._inherited.get(table, {}).get(key, "")
        name = entry.get("name", "") if isinstance(entry, dict) else entry
        if table == "words":
            return f"The word “{name}”" if re.fullmatch(r"[\w -]{1,20}", name) else plain(key)
        name = capitalised(name) or plain(key)
        return name if name.lower().endswith(noun) else f"{name} {noun}"


def _look_up(texts: Mapping[str, str], key: str) -> str:
    """The text of the closest pattern."""
    dots, starts = key.count("."), (key.partition(".")[0], "*")
    found = [
        p for p in texts if p.startswith(starts) and p.count(".") == dots and is_within(key, p)
    ]
    return texts[min(found, key=lambda pattern: pattern.count("*"))] if found else ""
