"""Checks that a value is usable as the text, colour, icon, picture or number that a layer needs."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.messages import first_few, quoted
from printplay.decks.shapes import MAX_REPEATS, parse_repeat
from printplay.decks.template import Template, uses_in
from printplay.draw.colour_names import not_a_colour, read_colour
from printplay.draw.icons import icon_or_emoji
from printplay.draw.picture_search import AmbiguousPictureError, looks_like_a_file
from printplay.draw.picture_store import NoSuchPictureError, PictureStore, is_symbol
from printplay.draw.text.markup_checks import MarkupChecker
from printplay.draw.text.own_icons import own_icon_file
from printplay.draw.text.typefaces import character_name, current_typefaces

_MAY_HAVE_A_SLIP = re.compile(r"[:$[\\]")


class ValueProblem(NamedTuple):
    severity: str  # 'fault', 'missing' (a character or a picture) or 'warning'
    message: str


class Validator:
    def __init__(self, store: PictureStore) -> None:
        self._store = store
        self._markup = MarkupChecker(store.folders)
        self.problems = cache(self._problems)

    def is_printable(self, text: str) -> bool:
        """False if it has a formula or an own icon that cannot be drawn."""
        return all(problem.severity != "fault" for problem in self.problems("text", text))

    def check_template(self, template: Template) -> None:
        """Raise an error if a colour, icon, picture or text in the template itself is unusable."""
        for kind, key, value in _literals(template):
            for problem in self.problems(kind, value):
                if problem.severity != "warning" or kind != "text":
                    raise template.file.error(key, problem.message, near=value)

    def _problems(self, kind: str, value: str) -> tuple[ValueProblem, ...]:
        value = icon_source(value, self._store) if kind == "icon" else value
        if kind == "text" or (kind == "icon" and is_symbol(value) and not icon_or_emoji(value)):
            return self._text_problems(value)
        if kind == "colour":
            return () if read_colour(value) else (ValueProblem("fault", not_a_colour(value)),)
        if kind == "number":
            if parse_repeat(value) is not None:
                return ()
            return (
                ValueProblem("fault", f"{quoted(value)} must be a number from 0 to {MAX_REPEATS}."),
            )
        if kind == "picture" or looks_like_a_file(value):
            found = self._store.picture(value)
            severity = "missing" if isinstance(found, NoSuchPictureError) else "fault"
            return (ValueProblem(severity, str(found)),) if isinstance(found, InputError) else ()
        if icon_or_emoji(value):
            return ()
        try:
            self._markup.file(value)
        except AmbiguousPictureError as error:
            return (ValueProblem("fault", error.message),)
        return (ValueProblem("warning", self._markup.no_icon(value)),)

    def _text_problems(self, text: str) -> tuple[ValueProblem, ...]:
        problems = []
        if not (text.isascii() and text.isprintable()):
            missing = current_typefaces().missing(" ".join(text.split()), "regular")
            if names := [
                f"{c} ({character_name(c)})" if c.isprintable() else character_name(c)
                for c in missing
            ]:
                problems.append(
                    ValueProblem("missing", f"no font has {first_few(names, ', ', 20)}.")
                )
        for is_fault, message in self._markup.problems(text):
            problems.append(ValueProblem("fault" if is_fault else "warning", message))
        return tuple(problems)


def icon_source(name: str, store: PictureStore) -> str:
    """The path of the user's own icon of that name, as for :name: in a text; or else the name."""
    is_a_name = store.folders and not (is_symbol(name) or looks_like_a_file(name))
    try:
        path = own_icon_file(name, store.folders) if is_a_name else None
    except AmbiguousPictureError:
        return name  # the Validator reports it
    return str(path.absolute()) if path else name


def is_simple_text(text: str) -> bool:
    """Whether the text can have no problem, so that checking it may be skipped."""
    return text.isascii() and text.isprintable() and not _MAY_HAVE_A_SLIP.search(text)


def template_typos(template: Template, folders: Sequence[Path] = ()) -> Iterator[str]:
    """Warn of each slip in the markup of the template's own text. `folders` are its list's."""
    checker = MarkupChecker([*folders, *template.folders])
    for kind, key, value in dict.fromkeys(_literals(template)):
        for problem in checker.problems(value) if kind == "text" else ():
            yield template.file.error(key, problem.message).message


def _literals(template: Template) -> Iterator[tuple[str, str, str]]:
    """Yield the kind, key and value of all that the template itself says."""
    given = [(f"defaults.{field}", field, value) for field, value in template.defaults.items()]
    for field, table in template.tables.items():
        given += [(f"tables.{field}", *pair) for row in table.values() for pair in row.items()]
    for use in uses_in(template.front + template.back):
        kind, pattern = use.kind, use.pattern
        if kind == "text" and pattern.builds_markup:
            continue  # it is checked for each card, when its fields are known
        literals = [(use.key, pattern.sample)] if kind == "text" or not pattern.fields else []
        if kind == "text" or not pattern.literal_text:
            literals += [(key, value) for key, field, value in given if field in pattern.fields]
        yield from ((kind, key, value) for key, value in literals if value)
