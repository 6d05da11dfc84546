"""Line-break opportunities other than spaces: after hyphens, and in Thai, Chinese and Japanese."""

import re
from functools import cache
from typing import Any

_THAI = re.compile("[\u0e01-\u0e5b]")
_THAI_WORD_START = re.compile("[ก-ฮเ-ไ]")  # a consonant or a leading vowel
_NEEDS_MORE = re.compile("[เ-ไ(“]$")  # ends in a leading vowel or an opening bracket or quote
_IDEOGRAPH = "[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]"
_OPENERS = re.escape("([「『（〈《【“‘")  # noqa: RUF001
_SMALL_KANA = "ーっゃゅょぁぃぅぇぉッャュョァィゥェォ・"
_BEFORE_IDEOGRAPH = re.compile(
    f"(?<=[^{_OPENERS}])(?=[{_OPENERS}]*{_IDEOGRAPH})(?![{_SMALL_KANA}])"
)
_AFTER_HYPHEN = re.compile(r"(?<=\w[-–—/])(?=\w)")
_MAX_UNBROKEN_LENGTH = 24  # a word this short is better kept whole than broken at a hyphen


def unbreakable_parts(word: str) -> list[str]:
    """Split text that has no spaces at each place where a line may end."""
    if len(word) <= _MAX_UNBROKEN_LENGTH and max(word) < "\u0e00":
        return [word]
    parts = word.split("\N{ZERO WIDTH SPACE}")
    if len(word) > _MAX_UNBROKEN_LENGTH:
        parts = [piece for part in parts for piece in _AFTER_HYPHEN.split(part)]
    if _THAI.search(word):
        parts = [piece for part in parts for piece in _thai_words(part)]
    return [piece for part in parts for piece in _BEFORE_IDEOGRAPH.split(part) if piece]


def _thai_words(text: str) -> list[str]:
    words: list[str] = []
    for word in _thai_parser().parse(text):
        # The model may cut inside a syllable or a foreign word, or before punctuation.
        if words and (not _THAI_WORD_START.match(word) or _NEEDS_MORE.search(words[-1])):
            words[-1] += word
        else:
            words.append(word)
    return words


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()
