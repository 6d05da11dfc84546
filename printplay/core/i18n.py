"""The message catalogue. Every word that is printed on a page goes through it.

A message is a whole sentence or label, written as a literal so that Babel can extract it
(`make pot`). Values go in named placeholders. Never pass an f-string, and never build a sentence
from pieces: word order, articles and plurals differ between languages.

    gettext("A map to play on")
    gettext("Go to {space}", space=12)
    ngettext("{count} pawn", "{count} pawns", len(pawns))
    pgettext("side of a card", "Back")              # a word with several meanings
    gettext("Roll {faces}.", faces=join_or(faces))  # "Roll 1, 2 or 3."
    gettext("mean {mean}", mean=figure(mean, ".1f"))

To use a theme's names, pass `theme.names` after the message. For each space, card, piece or word
KEY it has {KEY}, {the KEY}, {The KEY}, {a KEY}, {A KEY} and {plural KEY}. A theme's own texts
are already translated.

    gettext("A map of {the trail}", theme.names)
    ngettext("{count} {black}", "{count} {plural black}", len(cards), theme.names)

Translate while drawing, not at import, and do not cache the result: the language belongs to the
job. Mark a constant with `N_`, and translate it where it is used:

    HEADINGS = {"win": N_("Winning")}
    gettext(HEADINGS[key])

Text that must stay English in JSON, but is also printed, is made with `translate_later`.

Terminal messages and errors are not translated; `core.messages` has the helpers for those.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from contextvars import ContextVar
from gettext import NullTranslations

from printplay.core.context import set_within
from printplay.core.inflection import inflected

Values = Mapping[str, object]

ENGLISH = NullTranslations()
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")

_NONE: Values = {}
_language = ContextVar("language", default=ENGLISH)


def current_language() -> NullTranslations:
    return _language.get()


def language_tag() -> str:
    """The BCP 47 tag of the job's language, such as 'en' or 'pt-BR'."""
    return _language.get().info().get("language", "en").replace("_", "-")


def nouns_have_capitals() -> bool:
    return language_tag().partition("-")[0] == "de"


def using_language(language: NullTranslations) -> AbstractContextManager[None]:
    """Translate with this catalogue, in this thread, until the block ends."""
    return set_within(_language, language)


def gettext(message: str, names: Values = _NONE, /, **values: object) -> str:
    """Translate a message, and fill its placeholders from `values` and then `names`."""
    # In a catalogue, the empty message is the key of the file's header.
    return _fill(message and _language.get().gettext(message), names, values)


def ngettext(
    singular: str, plural: str, count: int, names: Values = _NONE, /, **values: object
) -> str:
    """Like `gettext`, in the form that suits `count`, which also fills {count}."""
    message = _language.get().ngettext(singular, plural, count)
    return _fill(message, names, {"count": figure(count, ","), **values})


def pgettext(context: str, message: str, names: Values = _NONE, /, **values: object) -> str:
    """Like `gettext`. `context` tells the translator which meaning is wanted."""
    return _fill(_language.get().pgettext(context, message), names, values)


def figure(value: float, spec: str = "g") -> str:
    """A number as `format` writes it, with the language's own marks: 1,000 and 0.5 and 50%."""
    text = format(value, spec)
    if "," in text or "." in text:
        # Translators: as in 0.5
        point = pgettext("decimal mark", ".")
        # Translators: as in 10,000. For a space, use a no-break one.
        text = text.translate({ord("."): point, ord(","): pgettext("between thousands", ",")})
    return gettext("{number}%", number=text[:-1]) if text.endswith("%") else text


def N_(message: str) -> str:
    """Mark a message for extraction, without translating it yet."""
    return message


class TranslatableName(str):
    """English text that serves as a key, such as a playtest's name for a ladder.

    It is the same in every language, but remembers its message, so that a page can translate it.
    """

    message: str
    values: Values


def translate_later(message: str, /, **values: object) -> str:
    """Mark a message for extraction, and return it in English as a `TranslatableName`."""
    label = TranslatableName(_fill(message, _NONE, values))
    label.message, label.values = message, values
    return label


def _fill(message: str, names: Values, values: Values) -> str:
    """Unlike `str.format`, this leaves other braces alone, and allows spaces in a name."""
    return PLACEHOLDER.sub(lambda m: placeholder_value(m[1], values, names), message)


def placeholder_value(placeholder: str, values: Values, names: Values = _NONE) -> str:
    """What {KEY} or {KEY|FORM} stands for. One that has no value is left as it was typed."""
    key, *forms = placeholder.split("|")
    if key not in values and key not in names:
        return f"{{{placeholder}}}"
    text = str(values[key] if key in values else names[key])
    for form in forms:
        text = inflected(text, form, _language.get())
    return text


def join_commas(items: Iterable[object]) -> str:
    """'a, b, c'."""
    return pgettext("between the items of a list", ", ").join(map(str, items))


def join_and(items: Iterable[object]) -> str:
    """'a, b and c'."""
    return _join(items, N_("{items} and {last}"))


def join_or(items: Iterable[object]) -> str:
    """'a, b or c'."""
    return _join(items, N_("{items} or {last}"))


def _join(items: Iterable[object], message: str) -> str:
    words = list(items)
    if len(words) < 2:
        return join_commas(words)
    return gettext(message, items=join_commas(words[:-1]), last=words[-1])


def join_sentences(*sentences: str) -> str:
    """Make a paragraph of whole sentences, leaving out any that are empty."""
    return pgettext("between two sentences", " ").join(filter(None, sentences))


def player_count(players: range) -> str:
    """'2 to 4 players', or '2 players'."""
    fewest, most = players[0], players[-1]
    if fewest == most:
        return ngettext("{count} player", "{count} players", most)
    return ngettext(
        "{fewest} to {count} player", "{fewest} to {count} players", most, fewest=fewest
    )
