"""TOML files that people edit: every error names the file, the line and the key."""

import codecs
import re
import tomllib
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from printplay.core.errors import InputError
from printplay.core.words import unknown

MAX_BYTES = 1_000_000

Schema = TypeVar("Schema", bound=msgspec.Struct)

_TYPE_WORDS = {
    "str": "text in quotes",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list in [square brackets]",
    "object": "a table",
}
_PHRASES = {
    "Expected": "must be",
    ", got a number": ", not a decimal number",
    ", got": ", not",
    ">=": "of at least",
    "<=": "of at most",
    "of length of": "with a length of",
}


def read_text(path: Path) -> str:
    """The file's text with plain line ends, however the editor encoded it."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file. Check the name and the folder.") from None
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise InputError(f"{path}: cannot be read ({reason}). Name a .toml file.") from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path}: is over the limit of 1 MB. Is it the right file?")
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: is not UTF-8 text. Save it as UTF-8.") from None
    if "\0" in text:
        raise InputError(f"{path}: is not UTF-8 text. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


@dataclass(frozen=True)
class TomlFile:
    path: Path
    text: str
    data: dict[str, Any]

    @classmethod
    def read(cls, path: Path) -> "TomlFile":
        return cls.parse(path, read_text(path))

    @classmethod
    def parse(cls, path: Path, text: str) -> "TomlFile":
        try:
            return cls(path, text, tomllib.loads(text))
        except tomllib.TOMLDecodeError as error:
            raise _syntax_error(path, text, str(error)) from None
        except (RecursionError, ValueError):
            raise InputError(
                f"{path}: has brackets nested too deeply or a number too long to read. "
                "Is it the right file?"
            ) from None

    def error(self, key: str, message: str, near: str = "") -> InputError:
        """An error at a dotted key. `near` is text that picks the line within a long value."""
        line = self._line_of(key, near)
        return InputError(f"{self.path}{f', line {line}' if line else ''}, key '{key}': {message}")

    def convert(self, schema: type[Schema]) -> Schema:
        """The data as `schema`. Unknown, missing and mistyped keys are errors."""
        self._check_keys(self.data, msgspec.inspect.type_info(schema), "")
        try:
            return msgspec.convert(self.data, schema)
        except msgspec.ValidationError as error:
            complaint, _, where = str(error).partition(" - at `$.")
            plain = re.sub(r"`(\w+)[^`]*`", lambda m: _TYPE_WORDS.get(m[1], m[1]), complaint)
            for jargon, words in _PHRASES.items():
                plain = plain.replace(jargon, words)
            raise self.error(where.rstrip("`"), f"{plain}.") from None

    def _check_keys(self, data: object, schema: msgspec.inspect.Type, prefix: str) -> None:
        if isinstance(data, list) and isinstance(schema, msgspec.inspect.ListType):
            for index, item in enumerate(data):
                self._check_keys(item, schema.item_type, f"{prefix[:-1]}[{index}].")
        if not isinstance(data, dict) or not isinstance(schema, msgspec.inspect.StructType):
            return
        fields = {field.encode_name: field for field in schema.fields}
        for key, value in data.items():
            if key not in fields:
                message = unknown("key", key, fields)
                if re.search(rf"^\[{re.escape(prefix[:-1])}]", self.text, re.MULTILINE):
                    message += f" Keys of the whole file go above the [{prefix[:-1]}] line."
                raise self.error(prefix + key.encode("unicode_escape").decode()[:60], message)
            self._check_keys(value, fields[key].type, f"{prefix}{key}.")
        for key, field in fields.items():
            if field.required and key not in data:
                raise self.error(prefix + key, f"is missing. Add it, as: {key} = ...")

    def _line_of(self, key: str, near: str) -> int | None:
        """The line of the key or, if it is missing, of the table that should hold it."""
        text = re.sub(r"#[^\n\"']*$", "", self.text, flags=re.MULTILINE)
        position = None
        for part in key.split("."):
            bare, _, index = part.partition("[")
            name = rf"""["']?{re.escape(bare)}["']?"""
            pattern = re.compile(rf"(?:^[ \t]*\[*|[{{,.])[ \t]?{name}[ \t]*[=\].]", re.MULTILINE)
            match = pattern.search(text, position or 0)
            if not match or (position and _leaves_table(text[position : match.start()])):
                break
            position = match.start()
            if number := re.match(r"\d+", index):
                position = _start_of_item(text, match, int(number[0]))
        if position is None:
            return None
        return text.count("\n", 0, max(position, text.find(near, position))) + 1


def _leaves_table(passed: str) -> bool:
    return passed.startswith("{") and "}" in passed


def _start_of_item(text: str, key: re.Match[str], index: int) -> int:
    """Where a table starts in a list of them, written as [[key]] or as key = [{...}]."""
    if "[[" in key[0]:
        opening = re.escape(key[0].strip())
    elif re.compile(r"\s*\[\s*\{").match(text, key.end()):
        opening = r"\{"
    else:
        return key.start()
    items = re.compile(opening).finditer(text, key.start())
    return next(islice(items, index, None), key).start()


def _syntax_error(path: Path, text: str, complaint: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    match = re.search(r"\(at line (\d+)", complaint)
    line = min(int(match[1]), len(lines)) if match else len(lines)
    if re.search("[“”‘’„]", lines[line - 1]):
        fix = 'Replace its curly quotes with straight ones: "like this".'
    elif "\N{NO-BREAK SPACE}" in lines[line - 1]:
        fix = "Replace its no-break spaces with ordinary ones."
    elif "Unclosed array" in complaint:
        fix = "Look for a missing comma or ] here, or at the end of the line before."
    elif "overwrite" in complaint or "twice" in complaint:
        fix = "Give each key only once."
    else:
        fix = 'Write key = value, text in "quotes", and commas between the items of a [list].'
    reason = complaint.partition(" (at ")[0]
    return InputError(f"{path}, line {line}: is not valid TOML ({reason}). {fix}")
