"""Valid TOML as entries that keep their spacing and comments, so that the same text comes back.

The usual library, tomlkit, ties no comment to the key, item or table below it, moves the tables of
an [[array]] together even if nothing is changed, and takes five times as long.
"""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, time

from printplay.core.toml_limits import TEXT
from printplay.core.toml_lines import KeyPath

WIDTH = 100

_BARE = "[A-Za-z0-9_-]+"
_GAP = re.compile(r"(?:\s++|#.*+)*+")
_NAME = re.compile(rf"{_BARE}|{TEXT}")
_KEY = re.compile(rf"((?:{_NAME.pattern})(?:[ \t]*\.[ \t]*(?:{_NAME.pattern}))*+)")
_HEADER = re.compile(rf"(\[\[?[ \t]*){_KEY.pattern}([ \t]*\]\]?)")
_PAIR = re.compile(rf"{_KEY.pattern}([ \t]*=[ \t]*)")
_SCALAR = re.compile(rf"{TEXT}|[^][{{}},#\n]*[^][{{}},#\s]")
_BRACKET = re.compile(rf"{TEXT}|#.*|([][{{}}])")
_COMMA = re.compile(rf"{_GAP.pattern},")
_BESIDE = re.compile(r"(?:[ \t]*(?:#.*)?(?=\n))?")
_BELOW = re.compile(r"(?:(?:\n[ \t]*#.*)+(?=\n[ \t]*(?:\n|\Z)))?")
_ABOVE = re.compile(r"(?s)(.*?)((?:\n[ \t]*#[^\n]*)*\n[ \t]*)")


@dataclass(eq=False)
class Entry:
    """A key and its value, a list's item, or a header. `lead` starts with the last line's end."""

    lead: str
    value: str = ""
    path: KeyPath = ()
    key: str = ""
    marks: tuple[str, str] = ("", "")  # before and after the key
    comma: str = ""
    beside: str = ""
    is_gone: bool = False

    def split_lead(self) -> tuple[str, str]:
        """What stands apart from it, and its own comments and indent."""
        match = _ABOVE.fullmatch(self.lead)
        return (match[1], match[2]) if match else ("", self.lead)

    def rename(self, depth: int, name: str) -> None:
        spans = [each.span() for each in _NAME.finditer(self.key)]
        start, end = spans[-sum(isinstance(part, str) for part in self.path[depth:])]
        self.key = self.key[:start] + key_text([name]) + self.key[end:]


@dataclass(eq=False)
class Block:
    """The entries under a header, or between brackets. `end` is what follows the last."""

    head: Entry
    entries: list[Entry] = field(default_factory=list)
    end: str = ""


def sections_of(text: str) -> tuple[list[Block], str]:
    """The first has no header, but the file's opening comments. Also what ends the text."""
    text, at = f"\n{text}\n", 0
    blocks, last_of = [Block(Entry(""))], dict[KeyPath, int]()
    while True:
        lead = _taken(_GAP, text, at)
        at += len(lead)
        if at < len(text) and not (header := _HEADER.match(text, at)):
            entry, at = _entry(text, at, lead, blocks[-1].head.path)
            if len(blocks) == 1 and not blocks[0].entries:
                blocks[0].head.lead, _, indent = lead.rpartition("\n")
                entry.lead = "\n" + indent
            blocks[-1].entries.append(entry)
            continue
        blocks[-1].end = _taken(_BELOW, lead, 0)
        lead = lead.removeprefix(blocks[-1].end)
        if at == len(text) or not header:
            return blocks, lead[:-1]
        path: KeyPath = ()
        for name in _names(header[2]):
            path = (*path, last_of[path], name) if path in last_of else (*path, name)
        if header[1].startswith("[["):
            last_of[path] = last_of.get(path, -1) + 1
            path = (*path, last_of[path])
        beside = _taken(_BESIDE, text, header.end())
        blocks.append(Block(Entry(lead, "", path, header[2], (header[1], header[3]), "", beside)))
        at = header.end() + len(beside)


def opened(entry: Entry) -> Block:
    """The inside of a value that is a list or an inline table."""
    text = entry.value
    head = Entry("", text[0], entry.path, beside=_taken(_BESIDE, text, 1))
    block, at = Block(head), 1 + len(head.beside)
    while at + len(lead := _taken(_GAP, text, at)) < len(text) - 1:
        item, at = _entry(text, at + len(lead), lead, entry.path, has_key=text[0] == "{")
        block.entries.append(item)
    block.end = text[at:]
    return block


def _entry(
    text: str, at: int, lead: str, table: KeyPath, has_key: bool = True
) -> tuple[Entry, int]:
    entry = Entry(lead, path=table)
    if has_key and (pair := _PAIR.match(text, at)):
        entry.key, entry.marks, at = pair[1], ("", pair[2]), pair.end()
        entry.path = (*table, *_names(entry.key))
    entry.value = _bracketed(text, at) if text[at] in "[{" else _taken(_SCALAR, text, at)
    entry.comma = _taken(_COMMA, text, at := at + len(entry.value))
    entry.beside = _taken(_BESIDE, text, at := at + len(entry.comma))
    return entry, at + len(entry.beside)


def _bracketed(text: str, start: int) -> str:
    depth = 0
    for token in _BRACKET.finditer(text, start):
        if token[1] and not (depth := depth + (1 if token[1] in "[{" else -1)):
            break
    return text[start : token.end()]


def _taken(pattern: re.Pattern[str], text: str, at: int) -> str:
    return match[0] if (match := pattern.match(text, at)) else ""


def _names(key: str) -> list[str]:
    return [tomllib.loads(f"k = {n}")["k"] if n[0] in "\"'" else n for n in _NAME.findall(key)]


def text_of_sections(blocks: Iterable[Block], end: str) -> str:
    """A comment that stands apart outlives the entry below it, but not the table around it."""
    text, left = [], ""
    for block in blocks:
        if block.head.is_gone:
            left += _apart(block.head)
            continue
        text.append(_after(left, block.head.lead) + _line(block.head))
        left, is_spaced = "", False
        for entry in block.entries:
            if entry.is_gone:
                left += _apart(entry)
                is_spaced |= bool(entry.split_lead()[0])
                continue
            lead = "\n" * (is_spaced and not entry.split_lead()[0]) + entry.lead
            text.append(_after(left, lead) + _line(entry))
            left, is_spaced = "", False
        text.append(left + block.end)
        left = ""
    return "".join([*text, left, end])[1:]


def _apart(entry: Entry) -> str:
    return entry.split_lead()[0].rstrip()


def _after(comments: str, lead: str) -> str:
    return comments + "\n" * bool(comments and not re.match(r"\n[ \t]*\n", lead)) + lead


def _line(entry: Entry) -> str:
    return entry.key.join(entry.marks) + entry.value + entry.comma + entry.beside


def closed(block: Block, was: list[Entry]) -> str:
    """The value that `opened` gave as a block. Its entries were `was`, whose spacing is kept."""
    entries = [entry for entry in block.entries if not entry.is_gone]
    text, is_in_comment = block.head.value + block.head.beside, "#" in block.head.beside
    indents = [entry.lead.rpartition("\n")[2] for entry in was if "\n" in entry.lead]
    new_line = "\n" + (indents[0] if indents else "  ")
    has_rows = "\n" in block.end if not was else "\n" in was[0].lead
    for entry in entries:
        lead = entry.lead
        if "\n" not in lead and (is_in_comment or (has_rows and entry not in was[1:])):
            lead = new_line
        elif "\n" not in lead and was and entry is entries[0]:
            lead = new_line if has_rows else was[0].lead
        elif entry in was[:1] and entry is not entries[0]:
            lead = lead or " "
        has_comma = entry is not entries[-1] or (was[-1].comma if was else has_rows)
        comma = (entry.comma or ",") if has_comma or "#" in entry.comma else ""
        text += lead + entry.key.join(entry.marks) + entry.value + comma + entry.beside
        is_in_comment = "#" in entry.beside
    return text + "\n" * (is_in_comment and not block.end.startswith("\n")) + block.end


def key_text(path: Iterable[str | int]) -> str:
    names = (name for name in path if isinstance(name, str))
    return ".".join(name if re.fullmatch(_BARE, name) else on_one_line(name) for name in names)


def on_one_line(value: object) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{key_text([key])} = {on_one_line(v)}" for key, v in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(on_one_line, value))}]"
    if isinstance(value, str | bool):  # JSON spells these as TOML does, but for one character
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return value.isoformat() if isinstance(value, date | time) else str(value)


def on_lines(value: object) -> str:
    """As a person would write it after a key: a line for each table of a list, or line of text."""
    line = on_one_line(value)
    if isinstance(value, str) and "\n" in value:
        return '"""\n' + "\n".join(on_one_line(row)[1:-1] for row in value.split("\n")) + '"""'
    if isinstance(value, list) and value and (len(line) > WIDTH - 15 or line[1] == "{"):
        return "".join(["[\n", *(f"  {on_one_line(item)},\n" for item in value), "]"])
    return line
