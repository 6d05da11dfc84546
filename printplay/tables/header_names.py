"""Recognises what a column's header means, in many languages."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from printplay.tables import vocabulary

_MAX_NAME_LENGTH = 40
# Unicode does not split these into a letter and an accent.
_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"})


def name_key(header: str) -> str:
    """Normalise a name for comparison: drop case, accents, spaces and punctuation."""
    if header.isascii() and header.isalnum():
        return header.lower()
    letters = unicodedata.normalize("NFKD", header).casefold().translate(_UNACCENTED)
    return "".join(filter(str.isalnum, letters))


@lru_cache(maxsize=1024)
def role_of(header: str) -> str | None:
    """Return the header's key in `vocabulary.HEADERS_BY_ROLE`, or None if it is not recognised."""
    header = header.strip()
    if header in ("#", "№") or header.lower().startswith(("_", "//", "@template")):
        return "aside"
    if len(header) > _MAX_NAME_LENGTH:
        return None
    roles = _roles_by_name()
    if role := roles.get(name_key(header)):
        return role
    without_remark = re.sub(r"\(.*\)|\[.*]", "", header)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", without_remark)
    words = [name_key(word) for word in re.split(r"[\s_./-]+", spaced)]
    words = [word for word in words if word and word not in _set_of(vocabulary.FILLERS)]
    return roles.get("".join(words)) or _role_of_compound(words)


def _role_of_compound(words: list[str]) -> str | None:
    """Recognise "Image file", "Rules text" and "Back image", but not "Text colour"."""
    if len(words) < 2:
        return None
    role, rest = _roles_by_name().get(words[0]), "".join(words[1:])
    if role in ("picture", "icon", "back") and rest in _set_of(vocabulary.FILE_WORDS):
        return role
    if role in ("text", "flavour", "back") and rest in ("text", "texte", "texto", "tekst"):
        return role
    return role if role == "back" and _roles_by_name().get(rest) == "picture" else None


def may_be_count(header: str) -> bool:
    """Whether the header could mean either a card's serial number or its number of copies."""
    return header == "#" or name_key(header) in _set_of(vocabulary.COUNT_OR_SERIAL)


def is_one_of(cell: str, names: str) -> bool:
    """Whether the cell is in `names`, a space-separated word list from a vocabulary module."""
    return len(cell) <= _MAX_NAME_LENGTH and name_key(cell) in _set_of(names)


def language_of(cell: str) -> str | None:
    """The English name of the language that heads a column, as in 'Deutsch' or 'French word'."""
    name = re.sub(r"(?i)\b(word|term|translation|meaning)s?\b", "", cell[: 2 * _MAX_NAME_LENGTH])
    return next((each.split()[0] for each in vocabulary.LANGUAGES if is_one_of(name, each)), None)


def are_languages(cells: Iterable[str]) -> bool:
    """Whether the cells name two or more languages, as a vocabulary list's header does."""
    return len({*map(language_of, cells)} - {None}) > 1


@cache
def _roles_by_name() -> dict[str, str]:
    roles = vocabulary.HEADERS_BY_ROLE
    return {name: role for role, names in roles.items() for name in _set_of(names)}


@cache
def _set_of(names: str) -> frozenset[str]:
    spelt_out = names.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return frozenset(map(name_key, {*names.split(), *spelt_out.split()}))
