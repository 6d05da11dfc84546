"""Choosing the language of a job: one that ships, or a user's own .po file."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from printplay.core.errors import InputError
from printplay.core.feedback import Argument
from printplay.core.i18n import ENGLISH, using_language
from printplay.core.messages import unknown
from printplay.core.resources import data_folder

LANGUAGES = ("en", "es", "fr", "de", "pt", "zh")

_P = ParamSpec("_P")
_T = TypeVar("_T")


def in_its_language(job: Callable[_P, _T]) -> Callable[_P, _T]:
    """Run a job in the language of its `lang` argument."""

    @wraps(job)
    def run(*args: _P.args, **keywords: _P.kwargs) -> _T:
        lang = keywords.get("lang")
        if lang is None:
            return job(*args, **keywords)
        if lang not in LANGUAGES:
            raise InputError(unknown(Argument("lang"), str(lang), LANGUAGES))
        path: Path = data_folder("templates") / "languages" / f"{lang}.po"
        language = ENGLISH
        if path.exists():
            import gettext
            import io

            import polib

            language = gettext.GNUTranslations(io.BytesIO(polib.pofile(str(path)).to_binary()))
        with using_language(language):
            return job(*args, **keywords)

    return run
