"""Damaging good files at random: by their structure, or byte by byte."""

import copy
import io
import json
import math
import re
import tomllib
from functools import lru_cache
from zipfile import ZipFile

TEXTS = [
    *("", " ", "0", "-1", "1e999", "nan", "²", "٣", "a.b", "a[0]", "[...]", "..", "/", "~", "*"),
    *("{", "{}", "{title}", "{a|b}", "{|}", "**", ":star:", "#12", "red", "on ", "1x0mm", "a4"),
    *("\0", "\n", "\u202e", "\u0301", "密", "ሀ", "x.png", "x.toml", "x" * 300, "x" * 300 + ".png"),
]
NUMBERS = [0, 1, -1, 2, 3, 7, 12, 99, 1200, 2001, 2**63 - 1, 0.0, 1e-9, 0.5, 1e308]
VALUES = [
    *TEXTS,
    *NUMBERS,
    math.inf,
    math.nan,
    True,
    [],
    [[]],
    [0],
    [""],
    [0, 0, 0, 0],
    {},
    {"": 1},
]
_JUNK = [
    *(text.encode() for text in TEXTS),
    *(bytes([byte]) for byte in b"\"',;\t\r|=[]{}<>&\\\xff\x80\x01"),
    *(b"\xff\xfe", b"\xef\xbb\xbf", b"\xff\xff\xff\x7f", b"\0\0\0\0", b"99999999999"),
]
_XML_VALUE = re.compile(rb'(?<==")(?!http|urn)[^"]*(?=")|(?<=>)[^<>]+(?=<)')
_XML_TAG = re.compile(rb"<[^<>]+>")
_XML_JUNK = [*TEXTS, *map(str, NUMBERS), "A0", "XFD1048576", "A1:ZZZZZZZ9", "s", "e", "d", "b"]


def as_toml(data):
    return "".join(f"{json.dumps(key)} = {_spelt(value)}\n" for key, value in data.items())


def _spelt(value):
    if isinstance(value, dict):
        return f"{{{', '.join(f'{json.dumps(k)} = {_spelt(v)}' for k, v in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_spelt, value))}]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def _entry(data, rng):
    """A table or list and one of its keys. Each level is as likely, however long its lists."""
    while True:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        if not (data[key] and isinstance(data[key], dict | list)) or rng.random() < 0.15:
            return data, key
        data = data[key]


def _restructured(good, rng):
    data = copy.deepcopy(good)
    for _ in range(rng.choice((1, 1, 2, 3))):
        (holder, key), (other, other_key) = _entry(data, rng), _entry(good, rng)
        value, borrowed = holder[key], copy.deepcopy(other[other_key])
        way = rng.choice(("alike", "alike", "alike", "any", "borrow", "drop", "add"))
        if way == "drop" and len(data) > 1:
            del holder[key]
        elif way == "add" and isinstance(holder, list):
            holder.insert(key, copy.deepcopy(value))
        elif way == "add":
            holder[rng.choice([*TEXTS, str(other_key)])] = rng.choice((borrowed, value))
        elif way == "alike" and isinstance(value, str | int | float):
            holder[key] = rng.choice(TEXTS if isinstance(value, str) else NUMBERS)
        else:
            holder[key] = borrowed if way == "borrow" else copy.deepcopy(rng.choice(VALUES))
    return as_toml(data).encode()


def _spliced(raw, rng):
    for _ in range(rng.randint(1, 3)):
        at, start = (rng.randint(0, len(raw)) for _ in range(2))
        junk = rng.choice((rng.choice(_JUNK), rng.randbytes(1), raw[start : start + 20]))
        raw = raw[:at] + junk + raw[at + rng.choice((0, len(junk), len(junk), 5, 200)) :]
    return raw


def _overwritten(raw, rng):
    """The length is kept, and padding spared, so that a binary file is read further."""
    raw, used = bytearray(raw), [at for at, byte in enumerate(raw) if byte not in (0, 32, 255)]
    for at in rng.sample(used, rng.randint(1, 3)):
        junk = rng.choice((b"\0", b"\xff", b"\xff\xff\xff\x7f", rng.randbytes(1), rng.randbytes(2)))
        raw[at : at + len(junk)] = junk
    return bytes(raw)


def _repacked(raw, rng):
    with ZipFile(io.BytesIO(raw)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = rng.choice([name for name in parts if re.search("sheet|content|book|styles|Str", name)])
    xml, way = parts[name], rng.random()
    if way < 0.1:
        parts[name] = _spliced(xml, rng)
    elif way < 0.15:
        del parts[name]
    else:
        found = rng.choice(list((_XML_TAG if way < 0.3 else _XML_VALUE).finditer(xml)))
        junk = found[0] * rng.choice((0, 2)) if way < 0.3 else rng.choice(_XML_JUNK).encode()
        parts[name] = xml[: found.start()] + junk + xml[found.end() :]
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def damaged_toml(raw, rng):
    if rng.random() < 0.2:
        return _spliced(raw, rng)
    return _restructured(_parsed(raw), rng)


@lru_cache(maxsize=1)
def _parsed(raw):
    return tomllib.loads(raw.decode())


def damaged_file(raw, rng):
    """A text file or a workbook."""
    ways = [_spliced, _overwritten]
    if raw.startswith(b"PK"):
        ways += [_repacked] * 6
    elif raw.startswith(b"\xd0\xcf"):
        ways += [_overwritten] * 6
    return rng.choice(ways)(raw, rng)
