"""Finds the sums in a row of words, such as 12 + 7 = 19, which should stay on one line."""

import re
from collections.abc import Iterator, Sequence

_SIGNS = "-+−–×x*÷:/=<>≤≥≠≈"  # noqa: RUF001
MAY_HAVE_A_SUM = re.compile(rf" [{_SIGNS}](?: |$)")
_TERM = re.compile(
    r"\(*[-−+$£€√]?(?:[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞.,/]*[a-z%°]{0,2}|[a-z]|\?|_+|\.\.\.|[…□☐]"  # noqa: RUF001
    r"|\$.+\$|(?::[\w.-]+:|[\U0001f000-\U0001faff\u2b50\ufe0f])+)"
    r"[²³]?[).,;?!]*"
)
_SUM = re.compile("[tx]{1,2}(?:(?:[sx=][tx]{1,2})+=?|=)")  # two terms make a mixed number: 1 1/2


def sums_in(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yield the index of each sum's first word, and of the word after its last."""
    return (match.span() for match in _SUM.finditer("".join(map(_kind, words))))


def _kind(word: str) -> str:
    """'s' for a sign, and 't' for a term. '=' may end a sum, and 'x' is a sign or a term."""
    if word in ("=", "x"):
        return word
    if len(word) == 1 and word in _SIGNS:
        return "s"
    return "t" if _TERM.fullmatch(word) else " "
