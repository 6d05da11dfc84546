"""One language's translations, as one job uses them."""

import re
from collections.abc import Callable, Iterable, Mapping
from gettext import NullTranslations
from typing import NamedTuple

from printplay.core.i18n import PLACEHOLDER, current_language
from printplay.core.messages import first_few, quoted
from printplay.core.ready_made import CONTEXT

Key = tuple[str, str]  # a context, or "", and the English message

_NAME_FORMS = (" (with the)", " (with a)", " (plural)")
_MARKUP = re.compile(r":[a-z-]+:|\]\([^)]*\)|\[/?\w*\]")


class Translations(NamedTuple):
    """What a .po file holds. A message that is there but untranslated has no forms.

    `header` has its keys in lower case. `digest` changes if the file does.
    """

    label: str
    header: Mapping[str, str]
    messages: Mapping[Key, tuple[str, ...]]
    fuzzy: frozenset[Key]
    plural: Callable[[int], int]
    digest: str


class Catalogue(NullTranslations):
    """It falls back to English, and remembers for which messages."""

    def __init__(self, translations: Translations) -> None:
        super().__init__()
        self.translations, self._info = translations, dict(translations.header)
        self._missing: dict[Key, set[str]] = {}  # with the English that was used
        self._printed: set[str] = set()

    def gettext(self, message: str) -> str:
        return self._found(("", message), 0, message)

    def pgettext(self, context: str, message: str) -> str:
        return self._found((context, message), 0, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.npgettext("", msgid1, msgid2, n)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        english = msgid1 if n == 1 else msgid2
        return self._found((context, msgid1), self.translations.plural(n), english)

    def _found(self, key: Key, form: int, english: str) -> str:
        forms = self.translations.messages.get(key)
        if forms:
            return forms[min(form, len(forms) - 1)]
        # A starter looks up the user's texts too, and a theme the forms of every name.
        may_be_unlisted = key[0].startswith(CONTEXT) or key[1].endswith(_NAME_FORMS)
        if forms is not None or not may_be_unlisted:
            self._missing.setdefault(key, set()).add(english)
        return english

    def note_page(self, texts: Iterable[str]) -> None:
        if self._missing:
            self._printed.add(_words(" ".join(texts)))

    def warnings(self) -> list[str]:
        """One, if any English was printed. A theme looks up more than a kit may use."""
        pages = " ".join(self._printed)
        shown = [
            key
            for key, used in self._missing.items()
            if any(
                (run := _longest_run(text)).strip() and (run in pages or not pages) for text in used
            )
        ]
        if not shown:
            return []
        fuzzy = len(self.translations.fuzzy.intersection(shown))
        many = len(shown) > 1
        return [
            f"{self.translations.label} has no translation of {len(shown):,} "
            f"{'messages that were' if many else 'message that was'} printed, so "
            f"{'they are' if many else 'it is'} in English: "
            f"{first_few([quoted(message) for _, message in shown], shown=3)}."
            + f" Marked fuzzy ('Needs work'), and so not used: {fuzzy:,}."
            * bool(fuzzy)
        ]


def note_page(texts: Iterable[str]) -> None:
    """Tell the job's language what a finished page says. `texts` is read only if need be."""
    if isinstance(language := current_language(), Catalogue):
        language.note_page(texts)


def language_edition() -> str:
    language = current_language()
    return language.translations.digest if isinstance(language, Catalogue) else ""


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"[^\W\d_]+", text.casefold()), ""])


def _longest_run(message: str) -> str:
    """The most words that a message prints in a row, whatever fills its placeholders."""
    return max(map(_words, PLACEHOLDER.split(_MARKUP.sub("{_}", message))[::2]), key=len)
