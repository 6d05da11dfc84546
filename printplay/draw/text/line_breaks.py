"""Where a line may end, other than at a space."""

import re
from functools import cache
from typing import Any

_THAI = re.compile("[\u0e01-\u0e5b]")
_IDEOGRAPH = "[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]"
_OPENERS = re.escape("([「『（〈《【“‘")  # noqa: RUF001
_SMALL_KANA = "ーっゃゅょぁぃぅぇぉッャュョァィゥェォ・"
_BEFORE_IDEOGRAPH = re.compile(
    f"(?<=[^{_OPENERS}])(?=[{_OPENERS}]*{_IDEOGRAPH})(?![{_SMALL_KANA}])"
)
_AFTER_JOINT = re.compile(r"(?<=\w[-–—/])(?=\w)")
_SHORT = 24  # a word up to this long is better kept whole than cut at a hyphen


def unbreakable_parts(word: str) -> list[str]:
    """Text with no space in it, cut at each place where a line may end."""
    if len(word) <= _SHORT and max(word) < "\u0e00":
        return [word]
    parts = word.split("\N{ZERO WIDTH SPACE}")
    if len(word) > _SHORT:
        parts = [piece for part in parts for piece in _AFTER_JOINT.split(part)]
    if _THAI.search(word):
        parts = [piece for part in parts for piece in _thai_words(part)]
    return [piece for part in parts for piece in _BEFORE_IDEOGRAPH.split(part) if piece]


def _thai_words(text: str) -> list[str]:
    words: list[str] = []
    for word in _thai_parser().parse(text):
        # The model may cut inside a syllable or a foreign word, or before punctuation.
        if words and not (re.match("[ก-ฮเ-ไ]", word) and not re.search("[เ-ไ(“]$", words[-1])):
            words[-1] += word
        else:
            words.append(word)
    return words


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()
