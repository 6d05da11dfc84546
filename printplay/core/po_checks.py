"""What a translation may write: placeholders that will be filled, and forms that exist."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from printplay.core.i18n import PLACEHOLDER
from printplay.core.inflection import form_names
from printplay.core.messages import listing, nearest, quoted
from printplay.core.resources import data_folders

_NAME_FORMS = ("", "the ", "The ", "a ", "A ", "plural ")
_GUESSED = "guessed form of a name"  # whose messages may all use {name}
_FORMULA = re.compile(r"\$[^$]+\$")


def entry_fault(
    context: str, english: Sequence[str], forms: Sequence[str], header: Mapping[str, str]
) -> str:
    """What is wrong with a translation, or "". `english` is the message and any plural."""
    given = dict.fromkeys(each for text in english for each in PLACEHOLDER.findall(text))
    extra = ["count"] * bool(english[1]) + ["name"] * (context == _GUESSED)
    nouns = {key.rpartition(" ")[2] for key in given if " " in key}  # such as {a kind}
    names = _theme_names() | {form + noun for noun in nouns for form in _NAME_FORMS}
    # Where a theme's names are at hand, a translation may use any of them, in any form.
    has_names = ": " in context or not names.isdisjoint(given)
    used = set()
    for form in (_FORMULA.sub("", each) for each in forms):
        if re.search("[{}]", PLACEHOLDER.sub("", form)):
            return "has a brace without its partner. Copy each {placeholder} whole."
        for key, *inflections in (each.split("|") for each in PLACEHOLDER.findall(form)):
            used.add(key)
            if key not in given and key not in extra and not (has_names and key in names):
                return _unknown_placeholder(key, [*given, *extra])
            for name in inflections:
                if name.lower() not in (known := form_names(header)):
                    return (
                        f"uses the form {quoted(name)}, and the header has only "
                        f"{listing(sorted(known))}. Mend its name, or add X-Form-{name} there."
                    )
    optional = context == _GUESSED
    if lost := [key for key in given if key not in used and key not in names and not optional]:
        return f"has lost {{{lost[0]}}} in translation. Put it where its value should be printed."
    return ""


def form_faults(header: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield the key and the fault of each form whose patterns cannot be read."""
    for key, patterns in header.items():
        for pattern in patterns.split(";") if key.startswith("x-form-") else ():
            if pattern.strip() and "=" not in pattern:
                yield key, f"the pattern {quoted(pattern.strip())} has no =. Write: el * = del *"


def _unknown_placeholder(key: str, known: Sequence[str]) -> str:
    if not known:
        return f"has no placeholder, so {{{key}}} stands for nothing. Remove it."
    guess = nearest(key, known)
    choices = f"{{{guess}}}" if guess else listing((f"{{{each}}}" for each in known), "or")
    return f"has no {{{key}}}. Placeholders are not translated: write {choices}."


@cache
def _theme_names() -> frozenset[str]:
    paths = (p for folder in data_folders("templates") for p in folder.glob("themes/*.toml"))
    themes = (tomllib.loads(p.read_text(encoding="utf-8")) for p in paths if "." not in p.stem)
    tables = ("spaces", "cards", "pieces", "words")
    keys = {key for theme in themes for table in tables for key in theme.get(table, ())}
    return frozenset(form + key for key in keys for form in _NAME_FORMS)
