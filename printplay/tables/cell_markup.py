"""Converts simple HTML and typed line breaks in a cell to printplay's markup."""

import html
import re
from html.entities import html5

from printplay.draw.picture_search import looks_like_a_file
from printplay.draw.text.markup import drawing_extents, to_markup

_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|(\w{2,32}));")
_BREAK_TAG = re.compile(r" ?<br ?/?> ?", re.IGNORECASE)
# Not a Windows path, and not LaTeX's \ne, \neq, \nu, \not or \nabla.
_TYPED_BREAK = re.compile(r"(\b[A-Za-z]:\\(?!n[A-Z ])\S*)| ?(?<!\\)\\n(?!(?:eq?|u|ot|abla)\b) ?")
_STYLE_TAG = re.compile(r"<(/?)(b|strong|i|em)>", re.IGNORECASE)
_SPAN = re.compile(r"<span\b([^<>]{0,300})>((?:(?!</?span).){0,2000}?)</span>", re.I | re.DOTALL)
_SPAN_COLOUR = re.compile(r"""(?<![-\w])(?:color|foreground)\s*[=:]\s*["']?(#?\w{3,20})(?![\w(])""")
_SCRIPT = re.compile(r"<(su[bp])>([-+0-9]{1,9})</\1>", re.IGNORECASE)
_SCRIPT_DIGITS = {
    "sup": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "sub": str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}


def as_markup(cell: str) -> str:
    """Convert tags for bold, italics, breaks, scripts and spans. Any other tag is kept."""
    if not ("<" in cell or "&" in cell or "\\n" in cell) or looks_like_a_file(cell):
        return cell
    cell = _BREAK_TAG.sub("\n", cell)
    formulas = drawing_extents(cell)

    def line_break(found: re.Match[str]) -> str:
        is_latex = found.string[found.end() : found.end() + 1].islower() and any(
            start < found.start() < end for start, end in formulas
        )
        return found[0] if found[1] or is_latex else "\n"

    cell = _TYPED_BREAK.sub(line_break, cell)
    cell = _SCRIPT.sub(lambda found: found[2].translate(_SCRIPT_DIGITS[found[1].lower()]), cell)
    cell = _SPAN.sub(_span_text, cell)
    runs = [(_ENTITY.sub(_character, text), bold, italic) for text, bold, italic in _runs(cell)]
    return to_markup(runs).strip()


def _span_text(span: re.Match[str]) -> str:
    """Only its colour is kept, since a template sets the size and the font."""
    colour = _SPAN_COLOUR.search(span[1])
    lines = span[2].split("\n")
    return "\n".join(f"[{colour[1]}]{line}[/]" if colour and line else line for line in lines)


def _character(entity: re.Match[str]) -> str:
    is_known = entity[1] is None or f"{entity[1]};" in html5
    return html.unescape(entity[0]) if is_known else entity[0]


def _runs(cell: str) -> list[tuple[str, bool, bool]]:
    """Split the cell at its paired style tags, into (text, is bold, is italic)."""
    opened: dict[str, list[re.Match[str]]] = {}
    paired = []
    for tag in _STYLE_TAG.finditer(cell):
        waiting = opened.setdefault(tag[2].lower(), [])
        if not tag[1]:
            waiting.append(tag)
        elif waiting:
            paired += [waiting.pop(), tag]
    runs, position, depth = [], 0, {"bold": 0, "italic": 0}
    for tag in sorted(paired, key=re.Match.start):
        runs.append((cell[position : tag.start()], depth["bold"] > 0, depth["italic"] > 0))
        depth["bold" if tag[2].lower() in ("b", "strong") else "italic"] += -1 if tag[1] else 1
        position = tag.end()
    return [*runs, (cell[position:], False, False)]
