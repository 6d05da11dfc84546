"""Reading a .po file, as Poedit or a text editor saves it."""

import codecs
import hashlib
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from gettext import c2py
from pathlib import Path

import polib

from printplay.core.catalogue import Key, Translations
from printplay.core.confinement import allowed_path, known_name
from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.core.po_checks import entry_fault, form_faults

MOST_BYTES = 5_000_000
ENGLISH_PLURALS = "nplurals=2; plural=(n != 1);"

_MOST_FAULTS = 10
_COMPILED = (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde")
_KEYWORD = r"(?:msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])"
_LINE = re.compile(rf'(?:{_KEYWORD}\s+)?"[^"\\]*(?:\\.[^"\\]*)*"|#.*|')
_PLURALS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?")
_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}")


def read_po(path: Path, is_shipped: bool = False) -> Translations:
    """Ours are checked by the tests, and so not here."""
    try:
        with (path if is_shipped else allowed_path(path)).open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file. Check the name and the folder.") from None
    except (OSError, ValueError):
        raise InputError(f"{path}: cannot be read. Name a .po file.") from None
    if len(raw) > MOST_BYTES:
        raise InputError(f"{path}: is over the limit of 5 MB. Is it the right file?")
    return _translations(raw, known_name(path), is_shipped)


@lru_cache(maxsize=8)
def _translations(raw: bytes, name: str, is_shipped: bool) -> Translations:
    lines = [line.strip() for line in re.split(r"\r\n|\r|\n", _decoded(raw, name))]
    if not is_shipped:
        _require_po_lines(lines, name)
    file = _parsed(lines, name)
    header = {key.lower(): value for key, value in file.metadata.items()}
    header["language"] = _tag(header.get("language", ""), name)

    def place(header_key: str) -> str:
        found = (n for n, line in enumerate(lines, 1) if f'"{header_key}:' in line.lower())
        return f"{name}, line {next(found, 1)}"

    count, plural = _plural_rule(header.get("plural-forms", ""), place)
    faults = [f"{place(key)}: {fault}" for key, fault in form_faults(header)]
    messages: dict[Key, tuple[str, ...]] = {}
    fuzzy = set()
    for entry in (each for each in file if each.msgid and not each.obsolete):
        key, forms = (entry.msgctxt or "", entry.msgid), tuple(_forms(entry))
        if entry.fuzzy and any(forms):
            fuzzy.add(key)
        fault = ""
        if entry.fuzzy or not any(forms):
            forms = ()
        elif entry.msgid_plural and (len(forms := forms[:count]) < count or not all(forms)):
            fault = f"needs msgstr[0] to msgstr[{count - 1}], as Plural-Forms has {count} forms."
        elif messages.get(key, forms) not in (forms, ()):
            fault = "is translated twice. Keep one."
        elif not is_shipped:
            fault = entry_fault(key[0], (entry.msgid, entry.msgid_plural), forms, header)
        if fault:
            faults.append(f"{name}, line {_line_of(entry, lines)}: {quoted(entry.msgid)} {fault}")
        messages[key] = forms or messages.get(key, ())
    if faults:
        more = [f"There are {len(faults) - _MOST_FAULTS:,} more."] * (len(faults) > _MOST_FAULTS)
        raise InputError("\n".join([*faults[:_MOST_FAULTS], *more]))
    if not any(messages.values()):
        raise InputError(f"{name}: {_why_empty(name, bool(fuzzy))}")
    digest = hashlib.sha256(repr((header, messages)).encode()).hexdigest()
    return Translations(name, header, messages, frozenset(fuzzy), plural, digest)


def _decoded(raw: bytes, name: str) -> str:
    if raw.startswith(_COMPILED):
        raise InputError(f"{name}: is a compiled .mo file. Name the .po that it was made from.")
    declared = re.search(rb"charset=([\w-]+)", raw)
    encodings = ["utf-8-sig", *([declared[1].decode()] if declared else ())]
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    for encoding in encodings:
        try:
            if "\0" not in (text := raw.decode(encoding)):
                return text
        except (UnicodeError, LookupError):
            continue
    line = raw.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
    raise InputError(f"{name}, line {line}: is not UTF-8 text. Save the .po file as UTF-8.")


def _require_po_lines(lines: list[str], name: str) -> None:
    """polib would take a text with no closing quote, and drop its last letter."""
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):
            raise InputError(
                f"{name}, line {number}: {quoted(line)} is not a line of a .po file. Write "
                'msgstr "words", with straight quotes at both ends, and \\" for a quote inside.'
            )


def _parsed(lines: list[str], name: str) -> polib.POFile:
    # polib ends a line at these too, and opens a text that is only a file's name.
    text = re.sub("[\v\f\x1c-\x1e\x85\u2028\u2029]", " ", "\n".join(lines))
    try:
        return polib.pofile(f"{text}\n\n", encoding="utf-8")
    except OSError as error:
        line = re.search(r"line (\d+)", str(error))
        raise InputError(
            f"{name}, line {line[1] if line else 1}: is out of place. Each message is a msgid "
            "and then its msgstr, after any msgctxt."
        ) from None


def _forms(entry: polib.POEntry) -> Iterator[str]:
    numbered = entry.msgstr_plural
    yield from (
        (numbered.get(n, "") for n in range(max(numbered) + 1)) if numbered else [entry.msgstr]
    )


def _line_of(entry: polib.POEntry, lines: list[str]) -> int:
    """Where its translation starts."""
    first = max(entry.linenum or 1, 1)
    found = (n for n, line in enumerate(lines[first - 1 :], first) if line.startswith("msgstr"))
    return next(found, first)


def _tag(declared: str, name: str) -> str:
    """The BCP 47 tag: the header's, the file's name, or that for an unknown language."""
    tags = (
        each.strip().partition("@")[0].replace("_", "-") for each in (declared, Path(name).stem)
    )
    return next(filter(_TAG.fullmatch, tags), "und")


def _plural_rule(typed: str, place: Callable[[str], str]) -> tuple[int, Callable[[int], int]]:
    is_unset = not typed or "INTEGER" in typed
    try:
        if rule := _PLURALS.fullmatch(ENGLISH_PLURALS if is_unset else typed.strip()):
            count, plural = int(rule[1]), c2py(rule[2])
            if all(0 <= plural(n) < count for n in range(1_001)):
                return count, plural
    except (ValueError, ArithmeticError):
        pass
    raise InputError(
        f"{place('plural-forms')}: Plural-Forms must choose one of its nplurals forms for every "
        f"number n. English has: {ENGLISH_PLURALS}"
    )


def _why_empty(name: str, has_fuzzy: bool) -> str:
    if has_fuzzy:
        return "every translation in it is marked fuzzy ('Needs work'). Clear those marks."
    if name.lower().endswith(".pot"):
        return "is a template, with no translations. Name the .po file that was made from it."
    return "has no translations yet. Fill in its msgstr lines, in Poedit or a text editor."
