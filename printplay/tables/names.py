"""What a column's header usually means."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from printplay.tables import vocabulary

_LONGEST_NAME = 40
# Unicode does not split these into a letter and an accent.
_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"})


def plain(header: str) -> str:
    """The form in which names are compared: no case, accents, spaces or punctuation."""
    if header.isascii() and header.isalnum():
        return header.lower()
    letters = unicodedata.normalize("NFKD", header).casefold().translate(_UNACCENTED)
    return "".join(filter(str.isalnum, letters))


@lru_cache(maxsize=1024)
def role_of(header: str) -> str | None:
    """One of the keys of `vocabulary.ROLES`, or None for a header with no usual meaning."""
    header = header.strip()
    if header in ("#", "№") or header.lower().startswith(("_", "//", "@template")):
        return "aside"
    if len(header) > _LONGEST_NAME:
        return None
    roles = _roles()
    if role := roles.get(plain(header)):
        return role
    without_remark = re.sub(r"\(.*\)|\[.*]", "", header)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", without_remark)
    words = [plain(word) for word in re.split(r"[\s_./-]+", spaced)]
    words = [word for word in words if word and word not in _set_of(vocabulary.FILLERS)]
    return roles.get("".join(words)) or _role_of_compound(words)


def _role_of_compound(words: list[str]) -> str | None:
    """For "Image file", "Rules text" and "Back image", but not "Text colour" or "Coin count"."""
    if len(words) < 2:
        return None
    role, rest = _roles().get(words[0]), "".join(words[1:])
    if role in ("picture", "icon", "back") and rest in _set_of(vocabulary.FILE_WORDS):
        return role
    if role in ("text", "flavour", "back") and rest in ("text", "texte", "texto", "tekst"):
        return role
    return role if role == "back" and _roles().get(rest) == "picture" else None


def may_be_count(header: str) -> bool:
    """Whether the header could as well mean a card's number as its number of copies."""
    return header == "#" or plain(header) in _set_of(vocabulary.COUNT_OR_SERIAL)


def is_one_of(cell: str, names: str) -> bool:
    """Whether the cell is among `names`, which are one of the lists in `vocabulary`."""
    return len(cell) <= _LONGEST_NAME and plain(cell) in _set_of(names)


def language_of(cell: str) -> str | None:
    """The English name of the language that heads a column, as in 'Deutsch' or 'French word'."""
    name = re.sub(r"(?i)\b(word|term|translation|meaning)s?\b", "", cell[: 2 * _LONGEST_NAME])
    return next((each.split()[0] for each in vocabulary.LANGUAGES if is_one_of(name, each)), None)


def are_languages(cells: Iterable[str]) -> bool:
    """Whether the cells name two or more languages, as a vocabulary list's header does."""
    return len({*map(language_of, cells)} - {None}) > 1


@cache
def _roles() -> dict[str, str]:
    return {name: role for role, names in vocabulary.ROLES.items() for name in _set_of(names)}


@cache
def _set_of(names: str) -> frozenset[str]:
    spelt_out = names.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return frozenset(map(plain, {*names.split(), *spelt_out.split()}))
