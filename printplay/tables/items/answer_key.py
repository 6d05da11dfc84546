"""Reads the answer key at the end of a typed quiz."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from printplay.core.messages import counted, quoted
from printplay.tables import Fault
from printplay.tables.items.markers import marker_of
from printplay.tables.items.model import Diagnostics, TextLine
from printplay.tables.items.vocabulary import ANSWER_LABELS, KEY_HEADINGS

_HEADING = re.compile(
    rf"\W{{0,4}}(?=[A-Z])(?i:{KEY_HEADINGS})(?: \([^()]{{1,30}}\))?"
    r"(?:\W{0,4}$|\W{0,3}?[:\t][\s*]*(?=\S))"
)
_LETTER_ALONE = re.compile(r"(?:\d{1,3}[.):-]? ?[a-jA-J]\b[,;\s]*)+")
# As in "1. Lima 2. Oslo", "1-b, 2-c" and "1B 2C".
_NUMBER = re.compile(
    r"(?:^|(?<=[\s,;]))Q?(\d{1,4})(?:[.):]\s+|\s*[-–=]\s*(?=[^\W\d])|[.):]?\s*(?=[a-jA-J]\b))"
)
_SECOND_CHOICE = re.compile(r"(?:^|\s)\(?[Bb][.)]\s")
_QUESTIONING = re.compile(rf"[?=+×÷]|__|\d [-x] \d|{_SECOND_CHOICE.pattern}")
_ANSWER_LINE = re.compile(rf"\W{{0,5}}(?:{ANSWER_LABELS})\W{{0,2}}:", re.IGNORECASE)


class KeyEntry(NamedTuple):
    row: int
    number: int | None
    text: str


def split_off_key(
    lines: Sequence[TextLine], diagnostics: Diagnostics
) -> tuple[Sequence[TextLine], list[KeyEntry]]:
    """Return the lines above the answer key, and its entries; or all the lines if it has none.

    The lines above must look like questions, since 'Key' and 'Answers' may be words in a list.
    """
    above, heading, below = _find_key(lines)
    answers = [answer for line in below for answer in _answers_in(line)]
    questions = sum(bool(_QUESTIONING.search(line.text)) for line in above)
    are_numbered = sum(bool(answer.number) for answer in answers) * 3 > len(answers)
    if heading and below and below[0].number == heading.number and not are_numbered:
        # "Answers: B, C, A", unless that is the last question's own answer line.
        is_own = questions < 2 or any(_ANSWER_LINE.match(line.text) for line in above)
        parts = re.split(r"[,;] *| (?=[a-jA-J]\b(?:[ ,;]|$))(?<=\b[a-jA-J] )", below[0].text)
        if is_own or below[1:] or len(parts) < 2:
            return lines, []
        answers = [KeyEntry(heading.number, None, part.strip(". ")) for part in parts]
    is_named = bool(heading and are_numbered and "answer" in heading.text.lower())
    if not answers or not (is_named or questions * 8 >= len(above)):
        return lines, []
    return above, _numbered_only(answers, diagnostics) if are_numbered else answers


def _find_key(
    lines: Sequence[TextLine],
) -> tuple[Sequence[TextLine], TextLine | None, list[TextLine]]:
    """Return the lines above the key, its heading and its lines. '1. B 2. C' needs no heading."""
    headings = [(n, found) for n, line in enumerate(lines) if (found := _HEADING.match(line.text))]
    if len(headings) == 1 and headings[0][0]:
        ((index, found),) = headings
        rest = lines[index]._replace(text=lines[index].text[found.end() :])
        return (
            lines[:index],
            lines[index],
            [line for line in (rest, *lines[index + 1 :]) if line.text],
        )
    key = list(takewhile(lambda line: _LETTER_ALONE.fullmatch(line.text), reversed(lines)))[::-1]
    above = lines[: len(lines) - len(key)]
    has_choices = any(_SECOND_CHOICE.search(line.text) for line in above)
    return (
        (above, None, key) if has_choices and key and key[0].text[0] == "1" else (lines, None, [])
    )


def _numbered_only(answers: Sequence[KeyEntry], diagnostics: Diagnostics) -> list[KeyEntry]:
    """Join each unnumbered line of a numbered key to the one above, or skip it as a heading."""
    kept: list[KeyEntry] = []
    headings = []
    for answer in answers:
        if answer.number:
            kept.append(answer)
        elif kept and answer.text[0].islower():
            kept[-1] = kept[-1]._replace(text=f"{kept[-1].text} {answer.text}")
        else:
            headings.append(answer.text)
    diagnostics.skipped_headings(headings)
    return kept


def match_answers(
    key: Sequence[KeyEntry], numbers: Sequence[int | None], diagnostics: Diagnostics
) -> list[str]:
    """Return the answer to each question, matched by number or, failing that, by order."""
    given = [answer.number for answer in key]
    if not key or given == list(numbers):
        return [answer.text for answer in key] or [""] * len(numbers)
    answers = [""] * len(numbers)
    if not any(given) or not any(numbers):
        if len(key) == len(numbers):
            return [answer.text for answer in sorted(key, key=lambda each: each.number or 0)]
        sizes = f"{counted(len(key), 'answer')} for {counted(len(numbers), 'question')}"
        diagnostics.faults.append(Fault(key[0].row, "", f"the key has {sizes}. Number them both."))
        return answers
    places = {number: index for index, number in enumerate(numbers)}
    for row, number, text in key:
        if number and numbers.count(number) == given.count(number) == 1:
            answers[places[number]] = text
        else:
            message = f"the answer {quoted(text)} needs the number of one question. Renumber it."
            diagnostics.faults.append(Fault(row, "", message))
    return answers


def _answers_in(line: TextLine) -> list[KeyEntry]:
    before, *parts = _NUMBER.split(line.text)
    numbers = [int(number) for number in parts[::2]]
    marker = marker_of(line.text)
    if not before and len(numbers) == len(set(numbers)) and numbers and (numbers[1:] or not marker):
        texts = (text.strip(" ,;\t") for text in parts[1::2])
        return [KeyEntry(line.number, *each) for each in zip(numbers, texts, strict=True)]
    if marker and marker.kind == "number":
        return [KeyEntry(line.number, marker.place, marker.rest)]
    return [KeyEntry(line.number, None, line.text)]
