"""Which font sets each character: the face's own, or one that stands behind it."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from itertools import groupby

from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.draw.text.fonts import Font, Run, font

FACES = ("regular", "bold", "italic", "bold-italic", "display")

_LAST_RESORTS = ("symbols", "maths", "more-symbols", "more-letters")
_BOX = "\N{WHITE SQUARE}"
_FIRST_JOINED_SCRIPT = "\u0590"  # Latin, Greek, Cyrillic and Armenian come before it


class MissingCharacterError(InputError):
    """Text has a character that no font has."""


class Typefaces:
    """`faces` replace our fonts, and `extra` ones supply what those lack.

    With `boxes`, a character that no font has is printed as a box, and is no error.
    """

    def __init__(
        self, faces: Mapping[str, Font] = {}, extra: Sequence[Font] = (), boxes: bool = False
    ) -> None:
        self.faces, self.extra, self.boxes = faces, extra, boxes
        self.shaped = lru_cache(maxsize=20_000)(self._shaped)
        self._font_for = lru_cache(maxsize=None)(self._first_font_with)

    def missing(self, text: str, face: str) -> list[str]:
        """The characters that cannot be printed, each once."""
        return [c for c in dict.fromkeys(text) if not (_is_unseen(c) or self._font_for(c, face))]

    def require(self, text: str, face: str) -> None:
        if missing := self.missing(unicodedata.normalize("NFC", text), face):
            raise MissingCharacterError(
                f"{character_name(missing[0])} in {quoted(text)} cannot be printed: no font has it."
            )

    def warnings(self) -> Iterator[tuple[str, str]]:
        """For each font whose licence is in doubt, its face or 'extra', and what to say."""
        uses = [*self.faces.items(), *(("extra", each) for each in self.extra)]
        doubted = {each.name: (face, each.forbids) for face, each in uses if each.forbids}
        for name, (face, forbidden) in doubted.items():
            said = (
                f"the font {name} forbids {forbidden}, which PDF and SVG files do. "
                "Read its licence before you share them, or use another font."
            )
            yield face, said

    def _fonts(self, face: str) -> Iterator[Font]:
        """Each is loaded only if those before it fall short."""
        for name in (face, "bold") if face == "display" else (face,):
            yield from [self.faces[name]] if name in self.faces else []
            yield font(name)
        yield from self.faces.values()
        yield from self.extra
        yield font("regular")
        yield from map(font, _LAST_RESORTS)

    def _first_font_with(self, character: str, face: str) -> Font | None:
        if unicodedata.category(character) == "Cc":
            return None
        return next((each for each in self._fonts(face) if each.glyph_for(character)), None)

    def _shaped(self, text: str, face: str, level: int = 0) -> tuple[Run, ...]:
        """Text that runs one way, as runs in reading order."""
        if text.isascii() and text.isprintable() and face not in self.faces:
            return (font(face).shape(text, level),)  # ours have all of ASCII
        if not self.boxes:
            self.require(text, face)
        runs: list[Run] = []
        for part, is_joined in _by_script(text):
            for chosen, letters in self._by_font(part, face):
                if chosen:
                    runs.append(chosen.shape(letters, level, ligatures=is_joined))
                else:
                    box = font("symbols").glyph_for(_BOX) or 0
                    runs += [
                        font("symbols").single(box, c, level) for c in letters if not _is_unseen(c)
                    ]
        return tuple(runs)

    def _by_font(self, text: str, face: str) -> list[tuple[Font | None, str]]:
        firsts = {self._font_for(c, face) for c in text if not _is_unseen(c)}
        if len(firsts) < 2:
            return [(next(iter(firsts), font("regular")), text)]
        # A word in one font looks better than one with a borrowed letter.
        letters = [c for c in text if unicodedata.category(c)[0] in "LM" and not _is_unseen(c)]
        suited = (f for f in self._fonts(face) if f in firsts and all(map(f.glyph_for, letters)))
        whole = next(suited, None) if letters and None not in firsts else None
        chosen: list[Font | None] = []
        for c in text:
            if chosen and _is_unseen(c):
                chosen.append(chosen[-1])
            else:
                chosen.append(whole if whole and whole.glyph_for(c) else self._font_for(c, face))
        pairs = groupby(zip(chosen, text, strict=True), lambda pair: pair[0])
        return [(each, "".join(c for _, c in alike)) for each, alike in pairs]


_CURRENT = ContextVar("typefaces", default=Typefaces())  # noqa: B039 (it changes only its caches)


def current_typefaces() -> Typefaces:
    return _CURRENT.get()


@contextmanager
def using_typefaces(typefaces: Typefaces) -> Iterator[None]:
    """Set all text in these for a while. Text that a function cached keeps its old fonts."""
    token = _CURRENT.set(typefaces)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def character_name(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()


def _is_unseen(character: str) -> bool:
    """Joiners, direction marks and variation selectors steer the shaping, and leave no ink."""
    if character < "\xad":
        return False
    is_format = unicodedata.category(character) == "Cf"
    return "\ufe00" <= character <= "\ufe0f" or (
        is_format and unicodedata.bidirectional(character) != "AN"
    )


def _by_script(text: str) -> list[tuple[str, bool]]:
    """Stretches of one script, and whether that script is shaped with ligatures."""
    if max(text) < _FIRST_JOINED_SCRIPT:
        return [(text, False)]
    parts, scripts = [""], [""]
    for c in text:
        if c.isalpha():
            is_western = c < _FIRST_JOINED_SCRIPT or "\u1e00" <= c <= "\u1fff"
            script = "WESTERN" if is_western else unicodedata.name(c, "").partition(" ")[0]
            if scripts[-1] not in ("", script):
                parts.append("")
                scripts.append("")
            scripts[-1] = script
        parts[-1] += c
    return [(p, script not in ("", "WESTERN")) for p, script in zip(parts, scripts, strict=True)]
