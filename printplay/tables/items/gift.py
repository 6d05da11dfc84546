"""Reads Moodle's GIFT format: one question to a paragraph, with its answers between braces."""

import re
from collections.abc import Iterator
from pathlib import Path

from printplay.core.i18n import gettext
from printplay.core.items import ALSO_RIGHT, MOST_CHOICES, Item
from printplay.tables import Fault
from printplay.tables.cell_markup import as_markup
from printplay.tables.grid import clean_cell
from printplay.tables.items.html_text import (
    first_picture,
    lost_pictures_note,
    pictures_in,
    simplify_html,
)
from printplay.tables.items.model import Diagnostics, NumberedItem

# While the text is parsed, each escaped character is replaced by a Unicode noncharacter.
_SPECIAL = "~=#{}:\\"
_PLACEHOLDERS = {letter: chr(0xFDD0 + n) for n, letter in enumerate(_SPECIAL)}
_RESTORE = str.maketrans({hidden: letter for letter, hidden in _PLACEHOLDERS.items()})
_QUESTION = re.compile(
    r"(?:::(?P<title>.*?)::)?(?P<before>[^{}]*)\{(?P<answers>[^{}]*)}(?P<after>[^{}]*)", re.S
)
_ANSWERS = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])")
_ANSWER = re.compile(r"([=~])\s*(?:%(-?\d+(?:\.\d+)?)%)?([^=~]*)")
_FORMAT = re.compile(r"^\s*\[(?:html|moodle|plain|markdown)]")
_TRUTH = {"T": "True", "TRUE": "True", "F": "False", "FALSE": "False"}


def gift_items(text: str, path: Path, diagnostics: Diagnostics) -> list[NumberedItem] | None:
    """Return the items, or None if the text is not GIFT."""
    paragraphs = list(_paragraphs(text)) if "{" in text else []
    asked = sum(bool(_ANSWERS.search(paragraph)) for _, paragraph in paragraphs)
    if not paragraphs or (asked * 3 < len(paragraphs) and path.suffix.lower() != ".gift"):
        return None
    entries, headings, lost = [], [], 0
    for row, paragraph in paragraphs:
        if "{" not in paragraph and "}" not in paragraph:  # a description, which asks nothing
            headings.append(_to_markup(paragraph.rpartition("::")[2]))
            continue
        picture = first_picture(paragraph.partition("{")[0].translate(_RESTORE), path.parent)
        lost += len(pictures_in(paragraph.translate(_RESTORE))) - bool(picture)
        try:
            entries += [
                NumberedItem(row, item._replace(picture=picture)) for item in _items(paragraph)
            ]
        except ValueError as error:
            diagnostics.faults.append(Fault(row, "", str(error)))
    diagnostics.skipped_headings(headings)
    diagnostics.notes += lost_pictures_note(lost)
    return entries


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Yield (line number, question). Blank lines may be missing, or fall between the choices."""
    text = re.sub(r"\\([~=#{}:\\])", lambda escape: _PLACEHOLDERS[escape[1]], text)
    lines: list[tuple[int, str]] = []
    depth, is_closed = 0, False
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.lstrip().startswith(("//", "$CATEGORY")):
            continue
        is_gap = not line.strip()
        starts_question = ("{" in line or line.startswith("::")) and (is_closed or depth > 0)
        if lines and (starts_question or (is_gap and depth <= 0)):
            yield lines[0][0], "\n".join(each for _, each in lines)
            lines, depth, is_closed = [], 0, False
        if not is_gap:
            lines.append((number, line.strip()))
            depth, is_closed = depth + line.count("{") - line.count("}"), is_closed or "}" in line
    if lines:
        yield lines[0][0], "\n".join(each for _, each in lines)


def _items(paragraph: str) -> list[Item]:
    parts = _QUESTION.fullmatch(paragraph)
    if not parts:
        raise ValueError(r"it needs one { and one }. Write any other brace as \{ or \}.")
    gap = f"_____{parts['after']}" if _to_markup(parts["after"]) else ""
    prompt = _to_markup(parts["before"] + gap) or _to_markup(parts["title"] or "")
    body = parts["answers"].partition("####")[0].strip()
    if truth := _TRUTH.get(body.partition("#")[0].strip().upper()):
        both = gettext("True"), gettext("False")
        return [Item(prompt, gettext(truth), "", both)]
    is_numeric, body = body.startswith("#"), body.removeprefix("#").strip()
    if "=" not in body and "~" not in body and body:  # a lone answer needs no sign
        body = f"={body}"
    if body[:1] not in ("", "=", "~"):
        raise ValueError("its first answer has no sign. Start it with = if it is right, or ~.")
    answers = [
        (sign, float(weight or 100 * (sign == "=")), _to_markup(words.partition("#")[0]))
        for sign, weight, words in _ANSWER.findall(body)
    ]
    if answers and all(sign == "=" and "->" in words for sign, _, words in answers):
        pairs = ([side.strip() for side in words.split("->", 1)] for _, _, words in answers)
        return [Item(f"{prompt}\n**{left}**".strip(), right) for left, right in pairs if left]
    # Partial credit marks a near miss, unless several answers must be ticked together.
    best = max((weight for _, weight, _ in answers), default=0)
    right = [words for _, weight, words in answers if weight >= 100 or 0 < weight <= best < 100]
    if is_numeric:
        return [Item(prompt, ALSO_RIGHT.join(map(_number, right)))]
    choices = [words for _, _, words in answers] if any(a[0] == "~" for a in answers) else []
    if len(choices) > MOST_CHOICES or not all(choices):
        raise ValueError(rf"it needs 2 to {MOST_CHOICES} choices with words. Write = as \= in one.")
    return [Item(prompt, ALSO_RIGHT.join(right), "", tuple(choices))]


def _number(answer: str) -> str:
    value, _, margin = (part.strip() for part in answer.partition(":"))
    return f"{value} ± {margin}" if margin.strip("0.") else value.replace("..", " to ")


def _to_markup(text: str) -> str:
    text = " ".join(_FORMAT.sub("", text).split()).replace("\\n", "\n").translate(_RESTORE)
    return as_markup(simplify_html(clean_cell(text)))
