"""A template's text and colour values, with {fields} that each card fills in."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache

from printplay.draw.colour import WHITE, Colour, contrast, legible_on, mix, shade
from printplay.draw.colour_names import read_colour
from printplay.draw.text.markup import drawing_extents, escape_asterisks, marks_in

Fields = Mapping[str, str]

ANY_FIELD = "anyfield"

_FIELD = re.compile(r"\{\{|\}\}|\{([^{}]*[^{}\s][^{}]*)\}")
_LATEX = re.compile(r"\\[A-Za-z]|\^")
_BRACES = re.compile(r"\{\{([^{}\\]+)\}\}|[{}]")
_COLOUR_SYNTAX = re.compile(r"(?:(on|deep) )?(.+?)(?: *\+ *([0-9]{1,2}|100)% +(.+))?", re.DOTALL)


def field_key(name: str) -> str:
    return " ".join(name.casefold().split())


class TextPattern:
    """Text with fields. {a|b} is the first of those that is not blank, and {{ is a brace."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._parts: list[str | tuple[str, ...]] = []
        position = 0
        typed = _with_latex_braces_doubled(typed)
        for match in _FIELD.finditer(typed):
            choices = tuple(map(field_key, match[1].split("|"))) if match[1] else match[0][0]
            self._parts += [typed[position : match.start()], choices]
            position = match.end()
        self._parts = [part for part in (*self._parts, typed[position:]) if part]
        self.fields = tuple(f for part in self._parts if isinstance(part, tuple) for f in part)
        self.literal_text = "".join(part for part in self._parts if isinstance(part, str))

    @cached_property
    def sample(self) -> str:
        """The text with `ANY_FIELD` in place of each field."""
        return "".join(part if isinstance(part, str) else ANY_FIELD for part in self._parts)

    @cached_property
    def builds_markup(self) -> bool:
        """Whether a field is part of an icon's name, a colour or a formula, as in :dice-{pips}:."""
        return any(ANY_FIELD in mark.value for mark in marks_in(self.sample))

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


def _with_latex_braces_doubled(typed: str) -> str:
    """In a formula, braces are LaTeX's own, and a field has two pairs: $\\frac{{top}}{4}$."""
    for start, end in reversed(drawing_extents(typed)):
        if _LATEX.search(formula := typed[start:end]):
            doubled = _BRACES.sub(lambda m: "{{{" + m[1] + "}}}" if m[1] else m[0] * 2, formula)
            typed = typed[:start] + doubled + typed[end:]
    return typed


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
        base, other = self.patterns
        return _resolve_colour(
            self._modifier, base.filled(fields), self._share, other.filled(fields)
        )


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
