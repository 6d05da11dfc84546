"""Parses SVG attribute values: numbers, lengths, colours, transforms and view boxes."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

import svgelements
from tinycss2.color3 import parse_color

from printplay.core.messages import quoted
from printplay.draw.colour import BLACK, Colour
from printplay.draw.geometry import Box, Matrix, Size
from printplay.draw.svg_reading.document import damaged

NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"

_NUMBERS = re.compile(NUMBER)
_LENGTH = re.compile(rf"({NUMBER})\s*([a-zA-Z%]*)")
_LINK = re.compile(r"""url\(\s*["']?#([^"')]*)["']?\s*\)""")
_PIXELS = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16, "rem": 16}
_LARGEST_NUMBER = 1e15
_LONGEST_TRANSFORM = 2_000  # characters


def finite(number: str | float) -> float:
    if not abs(value := float(number)) < _LARGEST_NUMBER:
        raise damaged(f"the number {value:g} is too large")
    return value


def numbers(text: str) -> list[float]:
    return [finite(each) for each in _NUMBERS.findall(text)]


def length(text: str | None, whole: float = 1, em: float = 16, default: float = 0) -> float:
    """A length in user units. A percentage is of `whole`."""
    if not (found := _LENGTH.match((text or "").lstrip())):
        return default
    unit = found[2].lower()
    return finite(found[1]) * _PIXELS.get(
        unit, {"%": whole / 100, "em": em, "ex": em / 2}.get(unit, 1)
    )


def lengths(text: str, whole: float, em: float) -> list[float]:
    return [length(each[0], whole, em) for each in _LENGTH.finditer(text)]


def fraction(text: str | None, default: float = 1) -> float:
    return min(1, max(0, length(text, default=default)))


def diagonal(size: Size) -> float:
    """What a percentage refers to when it is neither across nor down."""
    return math.hypot(*size) / math.sqrt(2)


def linked_id(text: str) -> str:
    """The id in `url(#id)`, or ''."""
    return found[1].strip() if (found := _LINK.match(text)) else ""


@lru_cache(maxsize=2_000)
def colour(text: str) -> tuple[Colour, float]:
    """A CSS colour and its opacity. One that cannot be read is black, as in a browser."""
    text = re.sub(r"\s+icc-color.*", "", text[:200])
    if found := re.fullmatch(r"(rgb|hsl)a?\((.*)\)", text, re.IGNORECASE):
        *levels, alpha = [*re.split(r"[\s,/]+", found[2].strip()), "1"][:4]
        if found[1].lower() == "rgb":  # the library takes only whole numbers
            levels = [f"{length(level, 255) / 2.55:f}%" for level in levels]
        text = f"{found[1]}a({','.join(levels)},{fraction(alpha):f})".replace("deg", "")
    parsed = parse_color(text)
    if parsed is None or isinstance(parsed, str):
        return BLACK, 1
    return "#" + bytes(round(255 * min(1, max(0, c))) for c in parsed[:3]).hex(), parsed[3]


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    """The transform that applies `inner`, then `outer`."""
    a, b, c, d, _, _ = outer
    across = a * inner.a + c * inner.b, b * inner.a + d * inner.b
    down = a * inner.c + c * inner.d, b * inner.c + d * inner.d
    return Matrix(*across, *down, *outer.apply(inner.e, inner.f))


def transform(text: str) -> Matrix:
    if not text:
        return Matrix()
    try:
        if len(text) > _LONGEST_TRANSFORM:
            raise ValueError
        found = svgelements.Matrix(text)
        return Matrix(*(finite(found[index]) for index in range(6)))
    except (ValueError, TypeError, IndexError, ArithmeticError):
        raise damaged(f"the transform {quoted(text)} cannot be read") from None


def own_transform(attributes: Mapping[str, str], viewport: Size) -> Matrix:
    """An element's `transform`, about its `transform-origin`."""
    matrix = transform(attributes.get("transform", ""))
    if not (words := attributes.get("transform-origin", "").split()):
        return matrix
    words = [*words, "center"][:2]
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    named = {"center": "50%", "right": "100%", "bottom": "100%"}
    x, y = (length(named.get(w, w), side) for w, side in zip(words, viewport, strict=True))
    return multiply(Matrix(e=x, f=y), multiply(matrix, Matrix(e=-x, f=-y)))


def view_box(attributes: Mapping[str, str]) -> Box | None:
    values = numbers(attributes.get("viewBox", ""))
    return Box(*values) if len(values) == 4 and min(values[2:]) > 0 else None


def fitted(view: Box, port: Box, attributes: Mapping[str, str]) -> Matrix:
    """The transform that shows `view` in `port`, as `preserveAspectRatio` asks."""
    aspect = attributes.get("preserveAspectRatio", "")
    across, down = port.width / view.width, port.height / view.height
    if "none" not in aspect:
        across = down = (max if "slice" in aspect else min)(across, down)
    x, y = (0 if f"{a}Min" in aspect else 1 if f"{a}Max" in aspect else 0.5 for a in "xY")
    left = port.x + (port.width - view.width * across) * x - view.x * across
    top = port.y + (port.height - view.height * down) * y - view.y * down
    return Matrix(across, 0, 0, down, left, top)


def unit_square_to(box: Box) -> Matrix:
    return Matrix(box.width, 0, 0, box.height, box.x, box.y)


def natural_size(attributes: Mapping[str, str]) -> Size | None:
    """The size that an `svg` element states. Its view box supplies a side that is missing."""
    width, height = (length(attributes.get(name), whole=0) for name in ("width", "height"))
    view = view_box(attributes)
    if min(width, height) > 0:
        return Size(width, height)
    return view.size if view else None
