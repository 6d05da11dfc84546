"""A template's text and colour values, with {fields} that each card fills in."""

import re
from collections.abc import Mapping
from functools import lru_cache

from printplay.draw.colour import WHITE, Colour, contrast, legible_on, mix, shade
from printplay.draw.colour_names import read_colour
from printplay.draw.text.markup import escape_asterisks

Fields = Mapping[str, str]

_FIELD = re.compile(r"\{\{|\}\}|\{([^{}]*[^{}\s][^{}]*)\}")
_COLOUR_SYNTAX = re.compile(r"(?:(on|deep) )?(.+?)(?: *\+ *([0-9]{1,2}|100)% +(.+))?", re.DOTALL)


def field_key(name: str) -> str:
    return " ".join(name.casefold().split())


class TextPattern:
    """Text with fields. {a|b} is the first of those that is not blank, and {{ is a brace."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._parts: list[str | tuple[str, ...]] = []
        position = 0
        for match in _FIELD.finditer(typed):
            choices = tuple(map(field_key, match[1].split("|"))) if match[1] else match[0][0]
            self._parts += [typed[position : match.start()], choices]
            position = match.end()
        self._parts = [part for part in (*self._parts, typed[position:]) if part]
        self.fields = tuple(f for part in self._parts if isinstance(part, tuple) for f in part)
        self.literal_text = "".join(part for part in self._parts if isinstance(part, str))

    def filled(self, fields: Fields, is_markup: bool = False) -> str:
        """Fill in the fields. If it has fields and all are blank, the result is blank too."""
        pieces, is_blank = [], bool(self.fields)
        for part in self._parts:
            if isinstance(part, str):
                pieces.append(part)
            elif value := next(filter(None, map(fields.get, part)), ""):
                pieces.append(escape_asterisks(value) if is_markup and "*" in value else value)
                is_blank = False
        return "" if is_blank else "".join(pieces).strip()


class ColourPattern:
    """A colour such as '{colour}' or '{colour} + 80% white', with an optional modifier.

    'on X' is black or white, whichever is legible on X. 'deep X' is X made dark enough for text.
    """

    def __init__(self, typed: str) -> None:
        match = _COLOUR_SYNTAX.fullmatch(typed.strip())
        self._modifier, base, share, other = match.groups("") if match else ("",) * 4
        self._share = int(share or 0) / 100
        self.patterns = (TextPattern(base), TextPattern(other))
        self.fields = self.patterns[0].fields + self.patterns[1].fields

    def colour(self, fields: Fields) -> Colour | None:
        base, other = (pattern.filled(fields) for pattern in self.patterns)
        return _resolve_colour(self._modifier, base, self._share, other)


@lru_cache(maxsize=2_000)
def _resolve_colour(modifier: str, base: str, share: float, other: str) -> Colour | None:
    colour = read_colour(base) if base else None
    if colour is None:
        return None
    if other:
        colour = mix(colour, read_colour(other) or colour, share)
    while modifier == "deep" and contrast(colour, WHITE) < 5:  # to keep 4.5:1 on a pale tint
        colour = shade(colour, 0.05)
    return legible_on(colour) if modifier == "on" else colour
