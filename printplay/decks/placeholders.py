"""A template's texts and colours, with {fields} for each card to fill."""

import re
from collections.abc import Mapping
from functools import lru_cache

from printplay.draw.colour import WHITE, Colour, contrast, legible_on, mix, shade
from printplay.draw.colour_names import read_colour
from printplay.draw.text.markup import sealed

Fields = Mapping[str, str]

_FIELD = re.compile(r"\{\{|\}\}|\{([^{}]*[^{}\s][^{}]*)\}")
_PAINT = re.compile(r"(?:(on|deep) )?(.+?)(?: *\+ *([0-9]{1,2}|100)% +(.+))?", re.DOTALL)


def field_key(name: str) -> str:
    return " ".join(name.casefold().split())


class Pattern:
    """{a|b} is the first of those fields that is not blank, and {{ is a brace."""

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
        self.own_text = "".join(part for part in self._parts if isinstance(part, str))

    def filled(self, fields: Fields, is_markup: bool = False) -> str:
        """Blank, if it has fields and all are blank."""
        pieces, is_blank = [], bool(self.fields)
        for part in self._parts:
            if isinstance(part, str):
                pieces.append(part)
            elif value := next(filter(None, map(fields.get, part)), ""):
                pieces.append(sealed(value) if is_markup and "*" in value else value)
                is_blank = False
        return "" if is_blank else "".join(pieces).strip()


class Paint:
    """A colour: '{colour}', '{colour} + 80% white', 'on {colour}' or 'deep {colour}'."""

    def __init__(self, typed: str) -> None:
        match = _PAINT.fullmatch(typed.strip())
        self._manner, base, share, other = match.groups("") if match else ("",) * 4
        self._share = int(share or 0) / 100
        self.patterns = (Pattern(base), Pattern(other))
        self.fields = self.patterns[0].fields + self.patterns[1].fields

    def colour(self, fields: Fields) -> Colour | None:
        base, other = (pattern.filled(fields) for pattern in self.patterns)
        return _mixed(self._manner, base, self._share, other)


@lru_cache(maxsize=2_000)
def _mixed(manner: str, base: str, share: float, other: str) -> Colour | None:
    colour = read_colour(base) if base else None
    if colour is None:
        return None
    if other:
        colour = mix(colour, read_colour(other) or colour, share)
    while manner == "deep" and contrast(colour, WHITE) < 5:  # 4.5:1 on a pale tint too
        colour = shade(colour, 0.05)
    return legible_on(colour) if manner == "on" else colour
