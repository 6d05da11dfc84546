"""Choosing the language of a job: one that ships, or a user's own .po file."""

import os
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from gettext import NullTranslations
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, TypeVar

from printplay.core.catalogue import Catalogue
from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, Reworded
from printplay.core.files import PathLike
from printplay.core.i18n import ENGLISH, using_language
from printplay.core.messages import nearest, quoted
from printplay.core.resources import data_folder

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Language(NamedTuple):
    """`tag` is for the files that are written, and `others` are more names that people type."""

    english: str
    own: str
    tag: str
    others: tuple[str, ...] = ()


LANGUAGES = {
    "en": Language("English", "English", "en", ("eng",)),
    "es": Language("Spanish", "Español", "es", ("spa", "castellano")),
    "fr": Language("French", "Français", "fr", ("fra", "fre")),
    "de": Language("German", "Deutsch", "de", ("deu", "ger")),
    "pt": Language("Portuguese", "Português", "pt-BR", ("por", "brazilian")),
    "zh": Language("Chinese", "简体中文", "zh-Hans", ("zho", "cn", "mandarin", "中文", "汉语")),
}

_TRADITIONAL = re.compile(r"zh\b.*\b(hant|tw|hk|mo)\b|.*traditional")


def languages_folder() -> Path:
    return data_folder("templates") / "languages"


def shipped_code(typed: str) -> str | None:
    """'es' for es, ES, es-MX, es_ES.UTF-8, Spanish or Español."""
    plain = _plain(typed)
    if _TRADITIONAL.match(plain) and "hans" not in plain:
        return None
    first = re.split(r"[-.@ (]", plain.removeprefix("simplified "))[0]
    return _codes_by_name().get(first)


def is_file_name(lang: PathLike) -> bool:
    text = os.fspath(lang).strip()
    return not isinstance(lang, str) or bool(re.search(r"[/\\]|\.(pot?|mo|txt)$", text, re.I))


def find_language(lang: PathLike) -> NullTranslations:
    """A new catalogue, for one job."""
    if not isinstance(lang, str | os.PathLike):
        raise InputError(Message(Argument("lang"), " must be a code such as es, or a .po file."))
    code = None if is_file_name(lang) else shipped_code(str(lang))
    if code == "en":
        return ENGLISH
    from printplay.core.po_file import read_po  # loads polib

    if code:
        found = read_po(languages_folder() / f"{code}.po", is_shipped=True)
        return Catalogue(found._replace(header={**found.header, "language": LANGUAGES[code].tag}))
    if is_file_name(lang) or os.path.isfile(allowed_path(Path(lang))):  # noqa: PTH113 (never raises)
        return Catalogue(read_po(Path(lang)))
    raise InputError(_unknown(str(lang)))


@contextmanager
def in_language(lang: PathLike | None) -> Iterator[list[str]]:
    """Print in that language within the block. When it ends, the list has any warning.

    With None, the language stays as it is.
    """
    found: list[str] = []
    if lang is None:
        yield found
        return
    with using_language(language := find_language(lang)):
        yield found
    found += language.warnings() if isinstance(language, Catalogue) else ()


def in_its_language(job: Callable[_P, _T]) -> Callable[_P, _T]:
    """Run a job in the language of its `lang` argument.

    The warning joins those of its result or, if it has none, is raised as a `UserWarning`.
    """

    @wraps(job)
    def run(*args: _P.args, **keywords: _P.kwargs) -> _T:
        lang: Any = keywords.get("lang")
        with in_language(lang) as found:
            result: Any = job(*args, **keywords)
        if found and hasattr(result, "warnings"):
            result = replace(result, warnings=(*result.warnings, *found))
        elif found:
            warnings.warn(found[0], stacklevel=2)
        made: _T = result
        return made

    return run


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.strip().casefold().replace("_", "-"))
    return "".join(each for each in letters if not unicodedata.combining(each))


def _codes_by_name() -> dict[str, str]:
    return {
        _plain(name): code
        for code, each in LANGUAGES.items()
        for name in (code, each.english, each.own, *each.others)
    }


def _unknown(typed: str) -> Message:
    names = _codes_by_name()
    guess = nearest(_plain(typed), names, 0.75) if len(typed) > 3 else None
    choices = ", ".join(f"{code} ({each.english})" for code, each in LANGUAGES.items())
    return Message(
        f"printplay does not come in the language {quoted(typed)}.",
        " Its Chinese is Simplified." * bool(_TRADITIONAL.match(_plain(typed))),
        f" Did you mean '{names[guess]}'?" if guess else "",
        f" Choose from: {choices}, or a .po file of your own.",
        Reworded(Message(" To start one: printplay init ", Argument("lang", "CODE"))),
    )
