"""Formats numbers and paths for PDF and SVG, with no exponents."""

from collections.abc import Sequence
from functools import lru_cache

from printplay.draw.geometry import Matrix
from printplay.draw.outline import Outline

_POINT = "%.3f %.3f "
# A path is formatted once, with SVG's verb before each segment's numbers and PDF's after them.
_VERBS = {"M": f"M{_POINT}m_", "L": f"L{_POINT}l_", "C": f"C{_POINT * 3}c_", "Z": "Zh "}
_TO_SPACES = bytes.maketrans(b"_", b" ")  # bytes are translated several times faster than text


def format_numbers(values: Sequence[float], places: int = 3) -> str:
    """With no trailing zeros."""
    text = f"%.{places}f " * len(values) % tuple(values)
    for _ in range(places):
        text = text.replace("0 ", " ")
    return text.replace(". ", " ").replace("-0 ", "0 ")[:-1]


@lru_cache(maxsize=20_000)  # scenery is placed alike in every file and on every tile
def format_matrix(matrix: Matrix, places: int = 5) -> str:
    return format_numbers(matrix, places)


def pdf_path(outline: Outline) -> str:
    return path_text(outline).encode().translate(_TO_SPACES, b"MLCZ").decode()


def svg_path(outline: Outline) -> str:
    return path_text(outline).encode().translate(None, b"mlch_").decode().rstrip()


def path_text(outline: Outline) -> str:
    """The path in both syntaxes at once. Outlines with the same text print the same."""
    if outline.text is None:
        outline.text = _formatted(outline)
    return outline.text


def _formatted(outline: Outline) -> str:
    """Format all the numbers in one operation, which is several times faster than one by one."""
    patterns: list[str] = []
    values: list[float] = []
    for segment in outline.segments:
        patterns.append(_VERBS[segment.verb])
        for point in segment.points:
            values += point
    # Only whole numbers lose their zeros: finding the others' takes longer than all the formatting.
    return ("".join(patterns) % tuple(values)).replace("-0.000", "0").replace(".000", "")[:-1]
