"""Whether a value can be what a template needs it for."""

from functools import cache
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.messages import first_few, quoted
from printplay.decks.shapes import MOST_REPEATS, count_in
from printplay.decks.template import Template, uses_in
from printplay.draw.colour_names import not_a_colour, read_colour
from printplay.draw.icons import no_such_icon
from printplay.draw.picture_store import NoSuchPictureError, PictureStore, is_symbol
from printplay.draw.pictures import looks_like_a_file
from printplay.draw.text.markup import icon_name, unknown_icons
from printplay.draw.text.typefaces import character_name, current_typefaces

_MOST_SUGGESTIONS = 6  # each takes a search of 7,000 names, and later ones are not shown


class Doubt(NamedTuple):
    """`kind` is 'fault', 'missing' (a character or a picture) or 'warning'."""

    kind: str
    message: str


class Validator:
    def __init__(self, store: PictureStore) -> None:
        self._store = store
        self._suggestions = _MOST_SUGGESTIONS
        self.doubts = cache(self._doubts)

    def require_sound(self, template: Template) -> None:
        """The template's own colours, icons, pictures and words."""
        given = [(f"defaults.{field}", field, value) for field, value in template.defaults.items()]
        for field, table in template.tables.items():
            given += [(f"tables.{field}", *pair) for row in table.values() for pair in row.items()]
        for use in uses_in(template.front + template.back):
            pattern = use.pattern
            own = [(use.key, pattern.own_text)] * (use.kind == "text" or not pattern.fields)
            if use.kind == "text" or not pattern.own_text:
                own += [(key, value) for key, field, value in given if field in pattern.fields]
            for key, value in own:
                for doubt in self.doubts(use.kind, value) if value else ():
                    if doubt.kind != "warning" or use.kind != "text":
                        raise template.file.error(key, doubt.message, near=value)

    def _doubts(self, kind: str, value: str) -> tuple[Doubt, ...]:
        if kind == "text" or (kind == "icon" and is_symbol(value) and not icon_name(value)):
            return self._about_text(value)
        if kind == "colour":
            return () if read_colour(value) else (Doubt("fault", not_a_colour(value)),)
        if kind == "number":
            if count_in(value) is not None:
                return ()
            return (Doubt("fault", f"{quoted(value)} must be a number from 0 to {MOST_REPEATS}."),)
        if kind == "picture" or looks_like_a_file(value):
            found = self._store.picture(value)
            gravity = "missing" if isinstance(found, NoSuchPictureError) else "fault"
            return (Doubt(gravity, str(found)),) if isinstance(found, InputError) else ()
        return () if icon_name(value) else (Doubt("warning", self._no_icon(value)),)

    def _about_text(self, text: str) -> tuple[Doubt, ...]:
        doubts = []
        if not (text.isascii() and text.isprintable()):
            missing = current_typefaces().missing(" ".join(text.split()), "regular")
            if names := [
                f"{c} ({character_name(c)})" if c.isprintable() else character_name(c)
                for c in missing
            ]:
                doubts.append(Doubt("missing", f"no font has {first_few(names, ', ', 20)}."))
        for name in unknown_icons(text) if ":" in text else ():
            doubts.append(Doubt("warning", f"{self._no_icon(name)} It is printed as typed."))
        return tuple(doubts)

    def _no_icon(self, name: str) -> str:
        self._suggestions -= 1
        return no_such_icon(name) if self._suggestions >= 0 else f"there is no icon {quoted(name)}."
