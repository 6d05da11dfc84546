"""Font fallback: chooses the font that sets each character."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import lru_cache
from itertools import groupby

from printplay.core.context import set_within
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.core.messages import quoted
from printplay.draw.emoji import split_emoji
from printplay.draw.text.cjk import DEFAULT_LANGUAGE, cjk_language, has_cjk
from printplay.draw.text.fonts import Font, Run, cjk_font, font

FACES = ("regular", "bold", "italic", "bold-italic", "display")

_FALLBACK_FONTS = ("symbols", "maths", "more-symbols", "more-letters")
_MISSING_GLYPH = "\N{WHITE SQUARE}"
_FIRST_COMPLEX_SCRIPT = "\u0590"  # Latin, Greek, Cyrillic and Armenian come before it
_FONT_FIX = Message("Remove it", Hint(", or add a font that has it with ", Argument("fonts")), ".")


class MissingCharacterError(InputError):
    """Text has a character that no font has."""


class Typefaces:
    """A set of fonts. `faces` replace the bundled ones, and `extra` fonts are fallbacks.

    With `boxes`, a character that no font has is printed as a box instead of raising an error.
    `language` decides the forms of Han characters.
    """

    def __init__(
        self,
        faces: Mapping[str, Font] = {},
        extra: Sequence[Font] = (),
        boxes: bool = False,
        language: str = DEFAULT_LANGUAGE,
    ) -> None:
        self.faces, self.extra, self.boxes, self.language = faces, extra, boxes, language
        self._by_language = {language: self}
        self.shaped = lru_cache(maxsize=20_000)(self._shaped)
        self._font_for = lru_cache(maxsize=None)(self._first_font_with)

    def for_text(self, text: str) -> "Typefaces":
        """Return the same fonts for the language that the text shows, if it shows one."""
        language = cjk_language(text, self.language)
        if language not in self._by_language:
            self._by_language[language] = Typefaces(self.faces, self.extra, self.boxes, language)
        return self._by_language[language]

    def missing(self, text: str, face: str) -> list[str]:
        """Return the distinct characters of the text that no font has. Emoji are drawn."""
        text = "".join(piece.text for piece in split_emoji(text) if not piece.is_emoji)
        return [c for c in dict.fromkeys(text) if not (_is_invisible(c) or self._font_for(c, face))]

    def require(self, text: str, face: str) -> None:
        if missing := self.missing(unicodedata.normalize("NFC", text), face):
            fault = f"{character_name(missing[0])} in {quoted(text)} cannot be printed"
            raise MissingCharacterError(f"{fault}: no font has it. " + _FONT_FIX)

    def warnings(self) -> Iterator[tuple[str, str]]:
        """Yield (face or 'extra', message) for each font whose licence restricts embedding."""
        uses = [*self.faces.items(), *(("extra", each) for each in self.extra)]
        restricted = {f.name: (face, f.restriction) for face, f in uses if f.restriction}
        for name, (face, forbidden) in restricted.items():
            message = (
                f"the font {name} forbids {forbidden}, which PDF and SVG files do. "
                "Read its licence before you share them, or use another font."
            )
            yield face, message

    def _fonts(self, face: str, is_cjk: bool = False) -> Iterator[Font]:
        """Yield the fonts to try, in order. Each is loaded only if it is reached."""
        for name in (face, "bold") if face == "display" else (face,):
            yield from [self.faces[name]] if name in self.faces else []
            yield font(name)
        yield from self.faces.values()
        yield from self.extra
        yield font("regular")
        if not is_cjk:  # some symbol fonts have CJK brackets, in another style
            yield from map(font, _FALLBACK_FONTS)
        yield cjk_font(face.startswith(("bold", "display")), self.language)
        if is_cjk:
            yield from map(font, _FALLBACK_FONTS)

    def _first_font_with(self, character: str, face: str) -> Font | None:
        if unicodedata.category(character) == "Cc":
            return None
        fonts = self._fonts(face, has_cjk(character))
        return next((each for each in fonts if each.glyph_for(character)), None)

    def _shaped(self, text: str, face: str, level: int = 0) -> tuple[Run, ...]:
        """Shape text of one direction into runs, in reading order."""
        if text.isascii() and text.isprintable() and face not in self.faces:
            return (font(face).shape(text, level),)  # the bundled fonts have all of ASCII
        if not self.boxes:
            self.require(text, face)
        runs: list[Run] = []
        for part, needs_ligatures in _by_script(text):
            for chosen, letters in self._by_font(part, face):
                if chosen:
                    runs.append(chosen.shape(letters, level, ligatures=needs_ligatures))
                else:
                    box = font("symbols").glyph_for(_MISSING_GLYPH) or 0
                    visible = (c for c in letters if not _is_invisible(c))
                    runs += [font("symbols").single_glyph(box, c, level) for c in visible]
        return tuple(runs)

    def _by_font(self, text: str, face: str) -> list[tuple[Font | None, str]]:
        candidates = {self._font_for(c, face) for c in text if not _is_invisible(c)}
        if len(candidates) < 2:
            return [(next(iter(candidates), font("regular")), text)]
        # A word in one font looks better than one with a borrowed letter.
        letters = [c for c in text if unicodedata.category(c)[0] in "LM" and not _is_invisible(c)]
        # Noto Sans CJK has Latin letters too, which would not match those around them.
        fonts = () if any(f and f.language for f in candidates) else self._fonts(face)
        able = (f for f in fonts if f in candidates and all(map(f.glyph_for, letters)))
        common = next(able, None) if letters and None not in candidates else None
        chosen: list[Font | None] = []
        for c in text:
            if chosen and _is_invisible(c):
                chosen.append(chosen[-1])
            else:
                chosen.append(common if common and common.glyph_for(c) else self._font_for(c, face))
        pairs = groupby(zip(chosen, text, strict=True), lambda pair: pair[0])
        return [(each, "".join(c for _, c in same_font)) for each, same_font in pairs]


BUNDLED = Typefaces()  # shared, so that one job's shaped words serve the next
_CURRENT = ContextVar("typefaces", default=BUNDLED)


def current_typefaces() -> Typefaces:
    return _CURRENT.get()


def using_typefaces(typefaces: Typefaces) -> AbstractContextManager[None]:
    """Set all text in these typefaces within the block. Cached drawings keep their old fonts."""
    return set_within(_CURRENT, typefaces)


def character_name(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()


def _is_invisible(character: str) -> bool:
    """Whether it only controls shaping: a joiner, a direction mark or a variation selector."""
    if character < "\xad":
        return False
    is_format = unicodedata.category(character) == "Cf"
    return "\ufe00" <= character <= "\ufe0f" or (
        is_format and unicodedata.bidirectional(character) != "AN"
    )


def _by_script(text: str) -> list[tuple[str, bool]]:
    """Split the text where its script changes, into (part, whether it needs ligatures)."""
    if max(text) < _FIRST_COMPLEX_SCRIPT:
        return [(text, False)]
    parts, scripts = [""], [""]
    for c in text:
        if c.isalpha():
            is_western = c < _FIRST_COMPLEX_SCRIPT or "\u1e00" <= c <= "\u1fff"
            script = "WESTERN" if is_western else unicodedata.name(c, "").partition(" ")[0]
            if scripts[-1] not in ("", script):
                parts.append("")
                scripts.append("")
            scripts[-1] = script
        parts[-1] += c
    return [(p, script not in ("", "WESTERN")) for p, script in zip(parts, scripts, strict=True)]
