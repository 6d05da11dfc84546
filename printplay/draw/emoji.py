"""Colour emoji: finds them in text and by name, and draws them from OpenMoji's font.

Nothing is loaded until a text has an emoji in it, or a name is looked up.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from printplay.draw.colour import Colour, tint
from printplay.draw.geometry import Box, Matrix
from printplay.draw.outline import joined
from printplay.draw.shapes import Group, Shape, Stroke
from printplay.draw.text.fonts import font

NAME_PREFIX = "emoji-"  # asks for the emoji where an icon has the same name

_AS_TEXT, _AS_EMOJI, _JOINER = "\ufe0e", "\ufe0f", "\u200d"
# Every emoji has one of these. Symbols such as ♠ and ✓ are left out, so that they load nothing.
_MAY_BE_EMOJI = re.compile(
    "[\ufe0f\u20e3\u231a\u231b\u23e9-\u23f3\u25fd\u25fe\u2614\u2615\u2648-\u2653\u267f\u2693"
    "\u26a1\u26aa\u26ab\u26bd\u26be\u26c4\u26c5\u26ce\u26d4\u26ea\u26f2-\u26fd\u2705\u270a\u270b"
    "\u2728\u274c\u274e\u2753-\u2757\u2795-\u2797\u27b0\u27bf\u2b1b\u2b1c\u2b50\u2b55"
    "\U0001f000-\U0001faff]"
)
# One emoji without its joiners: a flag, or a character with its selector, tone, keycap or tags.
_ELEMENT = (
    "(?:[\U0001f1e6-\U0001f1ff]{2}"
    "|.[\ufe0e\ufe0f]?[\U0001f3fb-\U0001f3ff\u20e3]?\ufe0f?[\U000e0020-\U000e007f]*)"
)
_CLUSTER = re.compile(f"{_ELEMENT}(?:{_JOINER}{_ELEMENT})*", re.DOTALL)
_FULLY_QUALIFIED = 2  # the status of a sequence that has all its selectors
_FIRST_PICTOGRAPH = "\U0001f300"  # from here on, such as 🐿, none is meant as text
_MARGIN = 0.02  # of the unit square
_SMALLEST_SIDE = 0.9  # in the font's ems; a smaller drawing, such as ▪️, is meant to be small
_RIM_WIDTH = 0.06


class Piece(NamedTuple):
    """Plain text, or one whole emoji."""

    text: str
    is_emoji: bool


def split_emoji(text: str) -> list[Piece]:
    """Split the text into its emoji and what lies between them.

    A symbol that is text by default, such as ♥ or ©, is an emoji only before U+FE0F.
    """
    if text.isascii() or not _MAY_BE_EMOJI.search(text):
        return [Piece(text, False)] if text else []
    pieces, position = [], 0
    for match in _CLUSTER.finditer(text):
        # As on a screen, a joined sequence that has no picture of its own is shown as its parts.
        parts = [match[0]] if is_emoji(match[0]) else match[0].split(_JOINER)
        if any(map(is_emoji, parts)):
            pieces.append(Piece(text[position : match.start()], False))
            pieces += [Piece(part, is_emoji(part)) for part in parts]
            position = match.end()
    pieces.append(Piece(text[position:], False))
    return [piece for piece in pieces if piece.text]


def is_emoji(text: str) -> bool:
    """Whether the text is exactly one emoji that can be drawn."""
    if _AS_TEXT in text or not _MAY_BE_EMOJI.search(text):
        return False
    full = _full_forms().get(text.replace(_AS_EMOJI, ""))
    is_meant = len(text) > 1 or text == full or text >= _FIRST_PICTOGRAPH
    return full is not None and is_meant and _glyph(full) is not None


def emoji_named(name: str) -> str | None:
    """Find an emoji by its Unicode short name or a usual alias: 'Red Apple', 'thumbs_up'."""
    found = emoji_names().get(name_key(name).removeprefix(NAME_PREFIX))
    return found if found and is_emoji(found) else None


def typed_emoji(typed: str) -> str | None:
    """Return the emoji that is typed where a picture goes: itself, or a name such as ':lion:'."""
    if len(typed) > 2 and typed[0] == typed[-1] == ":":
        return emoji_named(typed)
    if typed.isascii() or typed[0].isalpha():
        return None
    return next(filter(is_emoji, (typed, typed + _AS_EMOJI)), None)


def name_of(sequence: str) -> str:
    """Return a name for the emoji that no icon has, such as 'emoji-red-apple'."""
    full = _full_forms()[sequence.replace(_AS_EMOJI, "")]
    entry = emoji_data()[full]
    names = [name_key(name) for name in (entry["en"], *entry.get("alias", ()))]
    return NAME_PREFIX + next((name for name in names if emoji_names()[name] == full), names[0])


def name_key(name: str) -> str:
    """Reduce a name to lower-case words without accents, joined by hyphens."""
    spelt = name.lower().replace("#", "hash").replace("*", "asterisk").replace("+", "plus")
    letters = re.sub("[\u0300-\u036f'’.]", "", unicodedata.normalize("NFD", spelt))
    return "-".join(re.findall(r"[^\W_]+", letters))


@cache
def emoji_names() -> dict[str, str]:
    """Map each name to its emoji. An alias never takes another emoji's own name."""
    entries = emoji_data().items()
    aliases = {name_key(a): each for each, entry in entries for a in entry.get("alias", ())}
    names = aliases | {name_key(entry["en"]): each for each, entry in entries}
    return {name: each for name, each in names.items() if not name.isdigit()}


@cache
def emoji_data() -> dict[str, Mapping[str, Any]]:
    """The `emoji` package's entry for each fully qualified emoji."""
    from emoji import EMOJI_DATA

    return {each: data for each, data in EMOJI_DATA.items() if data["status"] <= _FULLY_QUALIFIED}


@lru_cache(maxsize=1_000)
def emoji_drawing(sequence: str, rim: Colour | None = None) -> Group:
    """Draw the emoji in the square from (0, 0) to (1, 1), with a halo if `rim` is a colour."""
    emoji = font("emoji")
    palette = emoji.face.get_color_palette(0).colors
    glyph = _glyph(_full_forms()[sequence.replace(_AS_EMOJI, "")])
    layers = [
        (emoji.outline(layer.glyph), palette[layer.color_index])
        for layer in emoji.face.get_glyph_color_layers(glyph)
    ]
    box = Box.of_points([p for outline, _ in layers for s in outline.segments for p in s.points])
    scale = (1 - 2 * _MARGIN) / max(*box.size, _SMALLEST_SIDE)
    to_square = Matrix.of(0.5 - box.centre[0] * scale, 0.5 - box.centre[1] * scale, scale)
    shapes = [
        Shape(
            outline.transformed(to_square),
            tint(f"#{c.red:02x}{c.green:02x}{c.blue:02x}", 1 - c.alpha / 255),
        )
        for outline, c in layers
    ]
    if rim:
        whole = joined(shape.outline for shape in shapes)
        shapes.insert(0, Shape(whole, stroke=Stroke(rim, _RIM_WIDTH), role="rim"))
    return Group(tuple(shapes), role="emoji")


@cache
def _full_forms() -> dict[str, str]:
    """Keyboards differ in which selectors they type, so sequences are compared without them."""
    return {each.replace(_AS_EMOJI, ""): each for each in emoji_data()}


@cache
def _glyph(sequence: str) -> int | None:
    emoji = font("emoji")
    glyphs = emoji.shape(sequence, ligatures=True).glyphs
    drawn = [glyph.id for glyph in glyphs if emoji.face.get_glyph_color_layers(glyph.id)]
    return drawn[0] if len(drawn) == 1 and all(glyph.id for glyph in glyphs) else None
