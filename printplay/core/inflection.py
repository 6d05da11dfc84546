"""The forms that a name takes in a translated sentence: its case, its gender, its contractions.

A catalogue's header names each form, and gives patterns for it. The first that matches is used.

    X-Form-de: el * = del *; * = de *
    X-Form-o: una * = a; * = o

A translation may then write {the trail|de}, for "del sendero", or perdid{a pawn|o}.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from gettext import NullTranslations

_HEADER = "x-form-"
_CAPITAL = "capital"  # a form that every language has


def inflected(text: str, form: str, language: NullTranslations) -> str:
    if form == _CAPITAL:
        return text[:1].upper() + text[1:]
    for pattern, pieces in _rules(language.info().get(_HEADER + form.lower(), "")):
        if match := pattern.fullmatch(text):
            found = iter(match.groups())
            return "".join(next(found, "") if piece == "*" else piece for piece in pieces)
    return text


def form_names(header: Iterable[str]) -> set[str]:
    """The forms that a catalogue has, from its header's keys in lower case."""
    return {_CAPITAL, *(key.removeprefix(_HEADER) for key in header if key.startswith(_HEADER))}


@lru_cache(maxsize=200)
def _rules(header: str) -> list[tuple[re.Pattern[str], list[str]]]:
    """A * stands for any text. Three are enough for a phrase, and more could be slow to match."""
    rules = (map(str.strip, rule.split("=", 1)) for rule in header.split(";") if "=" in rule)
    return [
        (re.compile("(.*?)".join(map(re.escape, old.split("*", 3))), re.S), re.split(r"(\*)", new))
        for old, new in rules
    ]
