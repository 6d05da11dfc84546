"""Detects a text file's encoding and decodes it."""

import re

from printplay.core.feedback import Argument, Message
from printplay.core.messages import listing, quoted
from printplay.tables.grid import UnreadableError

NOT_A_LIST = "is not a list. Save the list as xlsx, xls, ods, CSV or plain text."

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
CODE_PAGES = {
    "cp1252": "Windows-1252",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp949": "Korean",
    "cp850": "DOS Western European",
    "mac-roman": "Macintosh",
}
# Below this, chardet has found no language: it would read the × of a times table as Cyrillic.
_MIN_CONFIDENCE = 0.04
_MOJIBAKE = re.compile("\ufffd|Ã[\xa1-\xbf]|â€")
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f](?:[A-Za-z]|[^\0-\x7f]){0,20}")


def decode(raw: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """Return the text, and notes on what was assumed. An `encoding` of None is detected."""
    codec = encoding or _detect_encoding(raw)
    try:
        text = raw.decode(codec).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if b"\0" in raw and not encoding:
            raise UnreadableError(NOT_A_LIST) from None
        line = len((raw[: error.start] + b".").splitlines())
        raise UnreadableError(
            Message(
                f"line {line} is not {codec} text. "
                "Save the list as 'CSV UTF-8' or xlsx, or give the right ",
                Argument("encoding"),
                ".",
            )
        ) from None
    except (LookupError, ValueError):
        raise UnreadableError(
            Message(
                "unknown ",
                Argument("encoding", quoted(codec)),
                ". Usual ones are utf-8, utf-16, cp1252, cp1250, cp1251, cp850 and mac-roman.",
            )
        ) from None
    if text.startswith(("%PDF", "{\\rtf")) or "\0" in text.rstrip("\0"):
        raise UnreadableError(NOT_A_LIST)
    notes: list[str] = []
    if not encoding and codec in CODE_PAGES and not text.isascii():
        words = list(dict.fromkeys(_ACCENTED_WORD.findall(text[:200_000])))[:3]
        sample = f", which gives {listing(map(quoted, words))}" if words else ""
        notes.append(
            Message(
                f"The file is not Unicode. It was read as {CODE_PAGES[codec]} ({codec}){sample}. "
                "If that is wrong, save it as UTF-8, or give ",
                Argument("encoding"),
                ".",
            )
        )
    if mojibake := _MOJIBAKE.search(text):
        sample = text[max(0, mojibake.start() - 10) : mojibake.end() + 10]
        notes.append(
            f"Some letters seem to have been spoilt before the file was saved: {quoted(sample)}. "
            "Check them in the list."
        )
    return text, notes


def _detect_encoding(raw: bytes) -> str:
    import chardet  # slow, and a kit with no list of the user's has no need of it

    guess = chardet.detect(
        raw,
        include_encodings=[*_UNICODE, *CODE_PAGES],
        max_bytes=len(raw) + 1,
        compat_names=False,
    )
    # chardet names no encoding for what starts like a binary file, such as a list that starts
    # "BMW".
    return (guess["encoding"] or "utf-8") if guess["confidence"] >= _MIN_CONFIDENCE else "cp1252"
