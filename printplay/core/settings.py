"""The user's settings file: facts about their printer, kept as they would be typed."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

import msgspec

from printplay.core.errors import InputError
from printplay.core.feedback import Argument
from printplay.core.files import write_files
from printplay.core.paper import MARGIN, MOST_MARGIN, find_paper
from printplay.core.tomlfile import TomlFile
from printplay.core.units import length_within, parse_offset

FORMAT = 1

_READERS: dict[str, Callable[[str | Argument, str], object]] = {
    "paper": lambda _name, value: find_paper(value),
    "margin": lambda name, value: length_within(name, value, 0, MOST_MARGIN),
    "back_offset": lambda name, value: parse_offset(value, name),
}


class SettingsKeys(msgspec.Struct, rename="kebab"):
    format: int = FORMAT
    paper: str | None = None
    margin: str | float | None = None
    back_offset: str | None = None


def read_settings(path: Path) -> dict[str, str]:
    """By the names of the arguments that they stand for. No file is no settings."""
    if not path.exists():
        return {}
    file = TomlFile.read(path)
    file.require_format(FORMAT)
    keys = msgspec.structs.asdict(file.convert(SettingsKeys))
    settings = {name: str(keys[name]) for name in _READERS if keys[name] is not None}
    for name, value in settings.items():
        try:
            _READERS[name]("", value)
        except InputError as error:
            raise file.error(_key_of(name), str(error).removeprefix(": ")) from None
    return settings


def save_settings(path: Path, settings: Mapping[str, str]) -> None:
    for name, value in settings.items():
        _READERS[name](Argument(name), value)
    if "paper" in settings:
        margin = length_within(Argument("margin"), settings.get("margin", MARGIN), 0, MOST_MARGIN)
        find_paper(settings["paper"], margin)
    lines = (
        f"{_key_of(name)} = {json.dumps(settings[name].strip(), ensure_ascii=False)}\n"
        for name in _READERS
        if name in settings
    )
    write_files({path: "".join([f"format = {FORMAT}\n", *lines]).encode()})


def _key_of(name: str) -> str:
    return name.replace("_", "-")
