"""A text file's bytes as text."""

import codecs
import re

from printplay.core.words import quoted
from printplay.decks.lists.grid import UnreadableError

NOT_A_LIST = "is not a card list. Save the list as xlsx, xls, ods or CSV."

# UTF-32 goes first, as its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")
_SPOILT = re.compile("\ufffd|Ã[\xa1-\xbf]|â€")


def decode(raw: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """The text, and notes on what was assumed."""
    marked = next((name for mark, name in _MARKS.items() if raw.startswith(mark)), None)
    notes = []
    if known := marked or encoding:
        text = _decode_as(raw, known)
    else:
        wide = _unmarked_utf16(raw)
        try:
            text = raw.decode(wide or "utf-8")
        except UnicodeDecodeError:
            _refuse_binary(raw.decode("latin-1"))
            from printplay.decks.lists.code_pages import decode_code_page

            text, note = decode_code_page(raw)
            notes.append(note)
    _refuse_binary(text)
    if not text.isascii() and (spoilt := _SPOILT.search(text)):
        sample = text[max(0, spoilt.start() - 10) : spoilt.end() + 10]
        notes.append(
            f"Some letters seem to have been spoilt before the file was saved: {quoted(sample)}. "
            "Check them in the list."
        )
    return text.lstrip("\ufeff"), notes


def _decode_as(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = len((raw[: error.start] + b".").splitlines())
        raise UnreadableError(
            f"line {line} is not {encoding} text. "
            "Save the list as 'CSV UTF-8' or xlsx, or give the right --encoding."
        ) from None
    except (LookupError, ValueError):
        raise UnreadableError(
            f"unknown --encoding {quoted(encoding)}. "
            "Usual ones are utf-8, utf-16, cp1252, cp1250, cp1251, cp850 and mac-roman."
        ) from None


def _unmarked_utf16(raw: bytes) -> str | None:
    """In any script, separators and line ends leave zero bytes at every second place."""
    even, odd = raw[:4096:2].count(0), raw[1:4096:2].count(0)
    if len(raw) % 2 or max(even, odd) * 40 <= min(len(raw), 4096):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _refuse_binary(text: str) -> None:
    start = text[:4096].rstrip("\0")
    if start.startswith(("%PDF", "{\\rtf")) or len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise UnreadableError(NOT_A_LIST)
