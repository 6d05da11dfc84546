"""Passing a shipped theme's text through the message catalogue. A user's own text is left alone."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from printplay.core.i18n import PLACEHOLDER, current_language
from printplay.core.tomlfile import value_at
from printplay.themes.keys import values_in
from printplay.themes.theme import NAMED_TABLES
from printplay.themes.values import kind_of

# Other languages cannot guess a name's forms, so the catalogue has a message for each.
_FORM_MESSAGES = {"phrase": "{} (with the)", "indefinite": "{} (with a)", "plural": "{} (plural)"}


def translate_theme(game: str, data: dict[str, Any], is_shipped: Callable[[str], bool]) -> None:
    """Translate, in place, the texts at the dotted keys that come from a shipped file."""
    lookup = current_language().pgettext
    for key, value in list(_texts(data)):
        if not is_shipped(key):
            continue
        table, _, name = key.rpartition(".")
        parent, context = value_at(data, table) if table else data, _context(game, key)
        if isinstance(value, list):
            parent[name] = [lookup(context, text) for text in value]
            continue
        parent[name] = lookup(context, value)
        for form, message in _missing_forms(data, key, value).items():
            if (translated := lookup(context, message)) != message:
                if name != "name" and isinstance(parent[name], str):
                    parent[name] = {"name": parent[name]}
                (parent if name == "name" else parent[name])[form] = translated


def theme_messages(
    game: str, data: Mapping[str, Any], needs_forms: Callable[[str], bool]
) -> Iterator[tuple[str, str, str]]:
    """Yield the key, context and text of each message that `translate_theme` looks up.

    `needs_forms` picks, by their keys, the names that sentences use.
    """
    for key, value in _texts(data):
        messages = value if isinstance(value, list) else [value]
        if needs_forms(key.removesuffix(".name")):
            messages = [*messages, *_missing_forms(data, key, value).values()]
        yield from ((key, _context(game, key), message) for message in messages)


def _texts(data: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Leave out texts such as "+{steps}", which have no words of their own."""
    for key, value in values_in(data):
        if kind_of(key) == "text" and any(map(str.isalpha, PLACEHOLDER.sub("", str(value)))):
            yield key, value


def _context(game: str, key: str) -> str:
    """'batman: name' for an entry's key, and 'batman: words' for a key in [words]."""
    path = key.split(".")
    return f"{game}: {path[-1] if len(path) == 3 else path[0]}"


def _missing_forms(data: Mapping[str, Any], key: str, name: str) -> dict[str, str]:
    """If the key holds a name or a word: the message for each form that the theme leaves out."""
    table, *rest = key.split(".")
    if table == "words" and len(rest) == 1:
        given = {}
    elif table in (*NAMED_TABLES, "words") and rest[1] == "name":
        given = data[table][rest[0]]
    else:
        return {}
    return {form: text.format(name) for form, text in _FORM_MESSAGES.items() if form not in given}
