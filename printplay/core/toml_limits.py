"""Limits on a TOML file's nesting and values, beyond which reading it would hang or crash."""

import re
from collections.abc import Iterator

MAX_DEPTH = 20
MAX_LETTERS = 10_000

# A string that is never closed still matches, so that no text is scanned twice.
TEXT = (
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
)
_TEXT_OR_COMMENT = re.compile(rf"({TEXT})|#.*")
_TOKEN = re.compile(rf"{TEXT}|#.*|([][{{}}.=,\n])")


def without_comments(text: str) -> str:
    return _TEXT_OR_COMMENT.sub(r"\1", text)


def too_deep_at(text: str) -> int | None:
    """Where brackets, or the parts of a dotted key, first go past the limit."""
    depth = dots = 0
    for token in _TOKEN.finditer(text):
        if mark := token[1]:
            dots = dots + 1 if mark == "." else 0
            depth += (mark in "[{") - (mark in "]}")
            if depth > MAX_DEPTH or dots > MAX_DEPTH:
                return token.start()
    return None


def unusable_values(data: object, key: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    """The key of each value that is over a limit, and a message for it."""
    if isinstance(data, dict | list) and depth > MAX_DEPTH:
        yield key, f"is nested over the limit of {MAX_DEPTH} levels. Is it the right file?"
    elif isinstance(data, dict):
        for name, value in data.items():
            yield from unusable_values(value, f"{key}.{name[:60]}" if key else name[:60], depth + 1)
    elif isinstance(data, list):
        for value in data:
            yield from unusable_values(value, key, depth + 1)
    elif isinstance(data, int) and data.bit_length() > 64:
        yield key, "has a number too long to read. Write a smaller one."
    elif isinstance(data, str) and len(data) > MAX_LETTERS:
        yield key, f"has a text over the limit of {MAX_LETTERS:,} letters. Shorten it."
    elif isinstance(data, str) and "\0" in data:
        yield key, r"has the character \u0000, which no text or file name can hold. Remove it."
