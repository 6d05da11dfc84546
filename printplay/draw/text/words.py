"""Shapes spans into words: the pieces that no line break may split. Widths here are in ems."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from printplay.draw.emoji import split_emoji
from printplay.draw.text.fonts import Run, font, icon_glyph
from printplay.draw.text.inline import coloured, drawn_run, inline_emoji
from printplay.draw.text.line_breaks import unbreakable_parts
from printplay.draw.text.markup import Span
from printplay.draw.text.typefaces import Typefaces, current_typefaces

_WIDTH = attrgetter("width")
_MOST_UNBROKEN_EMOJI = 5  # a longer row of them may wrap


class Word(NamedTuple):
    """Text that no line break may split. `gap` is the space before it, dropped at a line start."""

    runs: tuple[Run, ...]
    width: float
    gap: tuple[Run, ...]
    gap_width: float

    @property
    def text(self) -> str:
        return "".join([run.text for run in self.runs])


def words_of(spans: Sequence[tuple[Span, int]], face: str) -> list[Word]:
    """Shape spans, each with its bidi level."""
    typefaces = current_typefaces().for_text("".join([span.text for span, _ in spans]))
    words: list[Word] = []
    gap: tuple[Run, ...] = ()
    tail: list[Run] = []  # more runs of the last word, joined to it in one step
    for span, level in spans:
        own = _face_of(span, face) if span.bold or span.italic else face
        space, is_drawing = typefaces.shaped(" ", own, level), span.is_drawing
        colour = span.colour
        for index, piece in enumerate([span.text] if is_drawing else span.text.split(" ")):
            if index:
                gap += space
            if not piece:
                continue
            parts = (
                _drawn(span, own, level) if is_drawing else _shaped(typefaces, piece, own, level)
            )
            if colour:
                parts = tuple(_word([coloured(r, colour) for r in w.runs], w.gap) for w in parts)
            if words and not gap:  # the style or the direction changes in the middle of a word
                tail += parts[0].runs
                parts = parts[1:]
            elif words and gap != parts[0].gap:
                parts = _word(parts[0].runs, gap), *parts[1:]
            if tail and parts:
                words[-1], tail = _word((*words[-1].runs, *tail), words[-1].gap), []
            words += parts
            gap = ()
    if tail:
        words[-1] = _word((*words[-1].runs, *tail), words[-1].gap)
    return words


def joined_words(words: Sequence[Word]) -> Word:
    runs = [run for word in words for run in (*word.gap, *word.runs)]
    return _word(runs[len(words[0].gap) :], words[0].gap)


def _face_of(span: Span, face: str) -> str:
    if face == "display" and not span.italic:
        return face
    is_bold = span.bold or face.startswith(("bold", "display"))
    is_italic = span.italic != face.endswith("italic")  # emphasis within italics is upright
    return "-".join(["bold"] * is_bold + ["italic"] * is_italic) or "regular"


@lru_cache(maxsize=20_000)
def _shaped(typefaces: Typefaces, text: str, face: str, level: int) -> tuple[Word, ...]:
    """Shape text that has no spaces into Words. Only the first has a gap before it."""
    gaps = iter([typefaces.shaped(" ", face, level)])
    if (
        text.isascii() and len(unbreakable_parts(text)) == 1
    ):  # most words, so it is worth a shortcut
        return (_word(typefaces.shaped(text, face, level), next(gaps)),)
    return tuple(_word(runs, next(gaps, ())) for runs in _unbroken(typefaces, text, face, level))


def _unbroken(typefaces: Typefaces, text: str, face: str, level: int) -> Iterator[list[Run]]:
    pieces = split_emoji(text)
    may_wrap = sum(piece.is_emoji for piece in pieces) > _MOST_UNBROKEN_EMOJI
    runs: list[Run] = []
    for piece, is_emoji in pieces:
        for index, part in enumerate([piece] if is_emoji else unbreakable_parts(piece) or [piece]):
            if runs and (index or (is_emoji and may_wrap)):
                yield runs
                runs = []
            if is_emoji:
                runs.append(drawn_run(inline_emoji(part), part, level))
            else:
                runs += typefaces.shaped(part, face, level)
    yield runs


def _drawn(span: Span, face: str, level: int) -> tuple[Word, ...]:
    if span.is_maths:
        from printplay.draw.text.maths import formula

        drawing = formula(span.text, face.startswith(("bold", "display")))
    elif span.text.startswith("/"):
        from printplay.draw.text.own_icons import inline_picture

        drawing = inline_picture(span.text)
    else:
        return _icon(span.text, level)
    return (_word([drawn_run(drawing, span.typed, level)], ()),)


@lru_cache(maxsize=1_000)
def _icon(name: str, level: int) -> tuple[Word, ...]:
    icons = font("icons")
    run = icons.single_glyph(icon_glyph(name) or 0, f":{name}:", level)
    return (_word((run,), ()),)


def _word(runs: Sequence[Run], gap: tuple[Run, ...]) -> Word:
    return Word(tuple(runs), sum(map(_WIDTH, runs)), gap, sum(map(_WIDTH, gap)))
