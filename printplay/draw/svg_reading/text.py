"""Turns an SVG's text into paths, in our own fonts, so that it is the same on every machine."""

import bisect
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise
from xml.etree.ElementTree import Element, SubElement

from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.draw.geometry import Box, Matrix, Size, bearing, between
from printplay.draw.outline import Outline, joined, rectangle
from printplay.draw.svg_reading.document import SvgError, over_limit
from printplay.draw.svg_reading.links import Ids, href_target
from printplay.draw.svg_reading.paths import flattened, shape_outline
from printplay.draw.svg_reading.styles import Style, font_size, inherit
from printplay.draw.svg_reading.values import length, lengths, multiply, transform
from printplay.draw.text.direction import bidi_levels, visual_order
from printplay.draw.text.typefaces import current_typefaces

MAX_CHARACTERS = 10_000

_FIX = "Convert the text to paths in your drawing program."
_ANCHORS = {"middle": 0.5, "end": 1.0}
# How far each baseline moves the letters down, in ems.
_BASELINES = {"middle": 0.26, "central": 0.35, "hanging": 0.7, "text-before-edge": 0.93}
_SHIFTS = {"sub": -0.2, "super": 0.35}


@dataclass
class _Character:
    """`spans` are the elements that hold it, and `at` is its own x, y, dx, dy and rotate."""

    text: str
    style: Style
    spans: tuple[Element, ...]
    at: dict[str, float] = field(default_factory=dict)


def outline_text(root: Element, ids: Ids, viewport: Size) -> Iterator[str]:
    """Replace each `text` with a group of paths. Yield a note if a font had to be replaced."""
    texts = [(text, style) for text, style in _texts(root, {}) if _words(text)]
    typed = sum(len(piece) for text, _ in texts for piece in text.itertext())  # with indents
    if max(sum(len(_words(text)) for text, _ in texts), typed / 10) > MAX_CHARACTERS:
        raise over_limit(f"{MAX_CHARACTERS:,} characters of text")
    replaced = {text for text, _ in texts}
    for text, style in texts:
        words = quoted(_words(text))
        if text.tag == "flowRoot" or re.match("tb|vertical", style.get("writing-mode", "")):
            yield f"has flowed or vertical text, {words}, which is left out. {_FIX}"
            text.clear()
            continue
        family = style.get("font-family", "sans-serif").split(",")[0].strip("'\" ")
        if family.lower() not in ("sans-serif", "sans", "fira sans", "firago"):
            yield f"has text in {quoted(family)}, which is printed in FiraGO instead. {_FIX}"
        try:
            _replace_with_paths(text, _characters(text, style, viewport), ids, viewport)
        except InputError as error:
            raise SvgError(f"has text that cannot be set. {error} {_FIX}") from None
    for clip in root.iter("clipPath"):  # which may hold text, but no group
        for text in (child for child in list(clip) if child in replaced):
            for path in text:
                SubElement(clip, "path", path.attrib, transform=text.get("transform", ""))


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def _texts(element: Element, style: Style) -> Iterator[tuple[Element, Style]]:
    if element.get("display") != "none":
        style = inherit(style, element)
        if element.tag in ("text", "flowRoot"):
            yield element, style
        else:
            for child in element:
                yield from _texts(child, style)


def _characters(text: Element, style: Style, viewport: Size) -> list[_Character]:
    found: list[_Character] = []

    def add(words: str | None, style: Style, spans: tuple[Element, ...]) -> None:
        keeps_spaces = style.get("space") == "preserve" or style.get("white-space") == "pre"
        for letter in re.sub(r"[\t\r\n]", " ", words or ""):
            if letter != " " or keeps_spaces or (found and found[-1].text != " "):
                found.append(_Character(letter, style, spans))

    def visit(span: Element, style: Style, spans: tuple[Element, ...]) -> None:
        first = len(found)
        add(span.text, style, spans)
        for child in span:
            if child.tag in ("tspan", "a", "textPath") and child.get("display") != "none":
                visit(child, inherit(style, child), (*spans, child))
            add(child.tail, style, spans)
        for name in ("x", "y", "dx", "dy", "rotate"):
            values = lengths(span.get(name, ""), viewport["y" in name], font_size(style))
            if name == "rotate":
                values += values[-1:] * len(found)
            for character, value in zip(found[first:], values, strict=False):
                character.at.setdefault(name, value)

    visit(text, style, (text,))
    return found[:-1] if found and found[-1].text == " " else found


def _replace_with_paths(
    text: Element, characters: list[_Character], ids: Ids, viewport: Size
) -> None:
    chunks: list[list[list[_Character]]] = []  # each is anchored as one, and holds runs
    for before, character in zip([None, *characters], characters, strict=False):
        is_new = before is None or _text_path(before) is not _text_path(character)
        if is_new or "x" in character.at or "y" in character.at:
            chunks.append([[]])
        elif before and (character.at or before.spans != character.spans):
            chunks[-1].append([])
        chunks[-1][-1].append(character)
    text.tag, text.text, text[:] = "g", None, []
    x = y = 0.0
    for chunk in chunks:
        first = chunk[0][0]
        along = _text_path(first)
        x, y = (0, 0) if along is not None else (first.at.get("x", x), first.at.get("y", y))
        left, pieces = x, []
        for run in chunk:
            x, y = x + run[0].at.get("dx", 0), y + run[0].at.get("dy", 0)
            glyphs, width = _set(run)
            at = Matrix.of(x, y, turn=run[0].at.get("rotate", 0))
            pieces.append((run[0], [glyph.transformed(at) for glyph in glyphs]))
            x += width
        stretch = 1.0
        if len(chunks) == 1 and x > left:
            stretch = length(text.get("textLength"), viewport.width, default=x - left) / (x - left)
        back = (x - left) * stretch * _ANCHORS.get(first.style.get("text-anchor", ""), 0)
        anchored = Matrix(a=stretch, e=left * (1 - stretch) - back)
        for character, glyphs in pieces:
            glyphs = [glyph.transformed(anchored) for glyph in glyphs if glyph.segments]
            if along is not None:
                glyphs = list(_bent(glyphs, along, ids, viewport))
            own = {k: v for span in character.spans[1:] for k, v in inherit({}, span).items()}
            SubElement(
                text, "path", own | {"d": _path_data(joined(glyphs)), "fill-rule": "nonzero"}
            )


def _text_path(character: _Character) -> Element | None:
    return next((span for span in character.spans if span.tag == "textPath"), None)


def _set(run: list[_Character]) -> tuple[list[Outline], float]:
    """The outlines of a run of one style that starts at the origin, and its width."""
    style, spans, words = run[0].style, run[0].spans, "".join(c.text for c in run)
    em, weight = font_size(style), style.get("font-weight", "")
    is_bold = weight.startswith("bold") or length(weight) >= 600
    is_italic = style.get("font-style") in ("italic", "oblique")
    face = "-".join(["bold"] * is_bold + ["italic"] * is_italic) or "regular"
    baseline = spans[-1].get("alignment-baseline") or style.get("dominant-baseline", "")
    shifts = [span.get("baseline-shift", "") for span in spans[1:]]
    y = em * _BASELINES.get(baseline, 0) - sum(
        length(s, em, em, em * _SHIFTS.get(s, 0)) for s in shifts
    )
    levels = [0] * len(words) if words.isascii() else bidi_levels(words)[1]
    shaped = [
        each
        for level, same in groupby(zip(levels, words, strict=True), lambda pair: pair[0])
        for each in current_typefaces().shaped("".join(c for _, c in same), face, level)
    ]
    spacing, x, outlines = length(style.get("letter-spacing"), em, em), 0.0, []
    for each in visual_order(shaped):
        for glyph in each.glyphs:
            at = Matrix.of(x + glyph.x * em, y + glyph.y * em, em)
            outlines.append(each.font.outline(glyph.id).transformed(at))
            x += spacing + length(style.get("word-spacing"), em, em) * (glyph.text == " ")
        x += each.width * em
    for name, height in (("underline", 0.1), ("line-through", -0.3)):
        if any(name in span.get("text-decoration", "") for span in spans):
            outlines.append(rectangle(Box(0, y + height * em, x, em / 18)))
    return outlines, x


def _bent(glyphs: list[Outline], along: Element, ids: Ids, viewport: Size) -> Iterator[Outline]:
    """Stand each glyph on a `textPath`'s path. Those past its end run straight on."""
    if (path := href_target(along, ids)) is None:
        raise InputError("The path that it follows is missing.")
    track = shape_outline(path, viewport, 16).transformed(transform(path.get("transform", "")))
    steps = list(pairwise(flattened(track))) or [((0.0, 0.0), (1.0, 0.0))]
    ends = [0.0, *accumulate(math.dist(*step) for step in steps)]
    for glyph in glyphs:
        middle = Box.of_points(p for segment in glyph.segments for p in segment.points).centre[0]
        distance = middle + length(along.get("startOffset"), ends[-1])
        index = min(max(bisect.bisect(ends, distance) - 1, 0), len(steps) - 1)
        share = (distance - ends[index]) / (ends[index + 1] - ends[index] or 1)
        at = Matrix.of(*between(*steps[index], share), turn=bearing(*steps[index]))
        yield glyph.transformed(multiply(at, Matrix(e=-middle)))


def _path_data(outline: Outline) -> str:
    return "".join(
        verb + " ".join(f"{x:.7g} {y:.7g}" for x, y in points) for verb, points in outline.segments
    )
