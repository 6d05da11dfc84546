"""TOML files that people edit: every error names the file, the line and the key."""

import codecs
import copy
import os
import pickle
import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.feedback import FileKey, Message
from printplay.core.messages import OWN_ICON, quoted, unknown
from printplay.core.toml_limits import MAX_DEPTH, too_deep_at, unusable_values, without_comments
from printplay.core.toml_lines import dotted, lines_of_keys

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

_type_info = lru_cache(maxsize=64)(msgspec.inspect.type_info)


def read_text(path: Path) -> str:
    """The file's text with plain line ends, however the editor encoded it."""
    path = allowed_path(path)
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file. Check the name and the folder.") from None
    except OSError as error:
        reason = "it is a folder" if os.path.isdir(path) else error.strerror  # noqa: PTH112 (never raises)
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
        return cls.parse(allowed_path(path), read_text(path))

    @classmethod
    def parse(cls, path: Path, text: str) -> "TomlFile":
        try:  # the studio reads one text under several names
            pickled = cls._pickled_data(Path(), text)
        except InputError:
            pickled = None
        return cls(path, text, pickle.loads(pickled or cls._pickled_data(path, text)))

    @classmethod
    @lru_cache(maxsize=256)  # more than all the shipped files
    def _pickled_data(cls, path: Path, text: str) -> bytes:
        """Every job reads the same themes and templates. Each gets a copy, which it may change."""
        too_deep = too_deep_at(text)
        try:
            file = cls(path, text, tomllib.loads(text[:too_deep]))
        except tomllib.TOMLDecodeError as error:
            # An earlier slip, such as a bracket left open, is the better thing to name.
            if too_deep is None or "(at line" in str(error):
                raise _syntax_error(path, text, str(error)) from None
        except ValueError:
            raise InputError(f"{path}: has a number too long to read. Shorten it.") from None
        if too_deep is not None:
            line = text.count("\n", 0, too_deep) + 1
            raise InputError(
                f"{path}, line {line}: is nested over the limit of {MAX_DEPTH} levels. "
                "Is it the right file?"
            )
        for key, fault in unusable_values(file.data):
            raise file.error(key, fault)
        return pickle.dumps(file.data)

    def require_format(self, newest: int) -> None:
        """A file that gives no format is in the first."""
        version = self.data.get("format", 1)
        if type(version) is not int or version < 1:
            raise self.error("format", f"cannot be {quoted(version)}. Write: format = {newest}")
        if version > newest:
            message = f"is {version}, but this printplay reads up to {newest}. Upgrade printplay."
            raise self.error("format", message)

    def error(self, key: str, message: str, near: str = "") -> InputError:
        """An error at a dotted key. `near` is text that picks the line within a long value."""
        line = self._line_of(key, near)
        return InputError(Message(FileKey(self.path, key, line), message))

    def convert(self, schema: type[Schema]) -> Schema:
        """The data as `schema`. Unknown, missing and mistyped keys are errors."""
        self._check_keys(self.data, _type_info(schema), "")
        try:
            return msgspec.convert(self.data, schema)
        except msgspec.ValidationError as error:
            where = str(error).partition(" - at `$.")[2]
            key = self._key_at_fault(where.rstrip("`"), schema, str(error))
            raise self.error(key, plain_complaint(error)) from None

    def _key_at_fault(self, where: str, schema: type[Schema], reported: str) -> str:
        """msgspec writes [...] for a key of the user's own. It is the one that fails alone."""
        data = copy.deepcopy(self.data)

        def fails() -> bool:
            try:
                msgspec.convert(data, schema)
            except msgspec.ValidationError as error:
                return str(error) == reported
            return False

        *steps, last = where.split("[...]")
        table, named = data, ""
        for step in steps:
            table = value_at(table, step)
            entries = list(table.items())
            while len(entries) > 1:
                half = len(entries) // 2
                table.clear()
                table.update(entries[:half])
                entries = entries[:half] if fails() else entries[half:]
            table.clear()
            table.update(entries)
            key, table = entries[0]
            named += f"{step}.{key}"
        return named + last

    def _check_keys(self, data: object, schema: msgspec.inspect.Type, prefix: str) -> None:
        if isinstance(data, list) and isinstance(schema, msgspec.inspect.ListType):
            for index, item in enumerate(data):
                self._check_keys(item, schema.item_type, f"{prefix[:-1]}[{index}].")
        if isinstance(schema, msgspec.inspect.UnionType):
            for choice in schema.types:
                self._check_keys(data, choice, prefix)
        if isinstance(data, dict) and isinstance(schema, msgspec.inspect.DictType):
            for key, value in data.items():
                self._check_keys(value, schema.value_type, f"{prefix}{key}.")
        if isinstance(schema, msgspec.inspect.LiteralType) and data not in schema.values:
            raise self.error(prefix[:-1], unknown("value", str(data), map(str, schema.values)))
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
        lines = {dotted(path): line for path, line in lines_of_keys(self.text).items()}
        ends = [mark.start() for mark in re.finditer(r"[.\[]|$", key)]
        line = next((lines[key[:end]] for end in reversed(ends) if key[:end] in lines), None)
        if line is None:
            return None
        rest = "\n".join(without_comments(self.text).split("\n")[line - 1 :])
        return line + rest.count("\n", 0, max(0, rest.find(near)))


def typed_length(text: str) -> int:
    return len(re.sub(OWN_ICON, "x", text))


def text_limit(letters: int) -> msgspec.Meta:
    """A limit on a text's length, in which an own icon counts as one, however long its path."""
    return msgspec.Meta(pattern=rf"(?s)^(?>{OWN_ICON}|.){{0,{letters}}}\Z")


def plain_complaint(error: msgspec.ValidationError) -> str:
    """msgspec's message in everyday words, such as 'must be a whole number of at most 12.'"""
    complaint = str(error).partition(" - at `$")[0]
    complaint = re.sub(r"matching regex .*\{0,(\d+)\}.*", r"of length <= \1", complaint)
    complaint = re.sub(r"([<>]= -?\d+)\.0\b", r"\1", complaint)
    plain = re.sub(r"`(\w+)[^`]*`", lambda m: _TYPE_WORDS.get(m[1], m[1]), complaint)
    for jargon, words in _PHRASES.items():
        plain = plain.replace(jargon, words)
    return f"{plain}."


def value_at(data: Any, key: str) -> Any:
    """What a key such as 'pawns[2].name' holds, or None."""
    for name, index in re.findall(r"([^.\[\]]+)|\[(\d+)]", key):
        if index and isinstance(data, list) and int(index) < len(data):
            data = data[int(index)]
        elif name and isinstance(data, dict):
            data = data.get(name)
        else:
            return None
    return data


def _syntax_error(path: Path, text: str, reported: str) -> InputError:
    lines = text.rstrip("\n").split("\n")
    match = re.search(r"\(at line (\d+)", reported)
    line = min(int(match[1]), len(lines)) if match else len(lines)
    if re.search("[“”‘’„]", lines[line - 1]):
        fix = 'Replace its curly quotes with straight ones: "like this".'
    elif "\N{NO-BREAK SPACE}" in lines[line - 1]:
        fix = "Replace its no-break spaces with ordinary ones."
    elif lines[line - 1].lstrip().startswith("```"):
        fix = "Remove the lines of ``` that were copied with it."
    elif "Unclosed array" in reported:
        fix = "Look for a missing comma or ] here, or at the end of the line before."
    elif "overwrite" in reported or "twice" in reported:
        fix = "Give each key only once."
    else:
        fix = 'Write key = value, text in "quotes", and commas between the items of a [list].'
    reason = reported.partition(" (at ")[0]
    return InputError(f"{path}, line {line}: is not valid TOML ({reason}). {fix}")
