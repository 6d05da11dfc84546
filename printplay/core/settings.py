"""The user's settings file: their printer and their language, kept as they would be typed."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

import msgspec

from printplay.core.errors import InputError
from printplay.core.feedback import Argument
from printplay.core.files import write_files
from printplay.core.languages import find_language, is_file_name, shipped_code
from printplay.core.paper import MARGIN, MOST_MARGIN, find_paper
from printplay.core.tomlfile import TomlFile
from printplay.core.units import length_within, parse_offset

FORMAT = 1

_READERS: dict[str, Callable[[str | Argument, str], object]] = {
    "paper": lambda _name, value: find_paper(value),
    "margin": lambda name, value: length_within(name, value, 0, MOST_MARGIN),
    "back_offset": lambda name, value: parse_offset(value, name),
    "lang": lambda _name, value: is_file_name(value) or shipped_code(value) or find_language(value),
}


class SettingsKeys(msgspec.Struct, rename="kebab"):
    format: int = FORMAT
    paper: str | None = None
    margin: str | float | None = None
    back_offset: str | None = None
    lang: str | None = None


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


def save_settings(path: Path, settings: Mapping[str, str]) -> dict[str, str]:
    """Returns them as they were saved: a translation by its whole path, to serve in any folder."""
    settings = dict(settings)
    lang = settings.get("lang", "en")
    if is_file_name(lang) or not shipped_code(lang):
        find_language(lang)
        settings["lang"] = str(Path(lang).resolve())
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
    return settings


def _key_of(name: str) -> str:
    return name.replace("_", "-")
