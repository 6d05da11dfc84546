"""The answers that a typed quiz lists at its end."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printplay.core.words import counted, quoted
from printplay.decks.items.markers import marker_of
from printplay.decks.items.model import Remarks, TypedLine
from printplay.decks.lists import Fault

_HEADING = re.compile(
    r"\W{0,4}(?=[A-Z])(?i:answers|answer (?:key|sheet)|key|solutions|lösungen|réponses|respuestas)"
    r"(?:\W{0,4}$|\W{0,3}?[:\t]\W{0,4}?(?=\d+[.):-]? ?[^\W\d]|1[.)] ))"
)
# As in "1. Lima 2. Oslo", "1-b, 2-c" and "1B 2C".
_NUMBER = re.compile(
    r"(?:^|(?<=[\s,;]))Q?(\d{1,4})(?:[.):]\s+|\s*[-–=]\s*(?=[^\W\d])|[.):]?\s*(?=[a-jA-J]\b))"
)
_ASKS = re.compile(r"[?=+×÷]|__|\d [-x] \d|(?:^|\s)\(?[Bb][.)]\s")


class Answer(NamedTuple):
    row: int
    number: int | None
    text: str


def without_closing_key(lines: Sequence[TypedLine]) -> tuple[Sequence[TypedLine], list[Answer]]:
    """The lines above the key, and its answers. 'Key' and 'Answers' may be words in a list, too."""
    headings = [(n, found) for n, line in enumerate(lines) if (found := _HEADING.match(line.text))]
    if len(headings) != 1 or not (index := headings[0][0]):
        return lines, []
    heading, above = lines[index], lines[:index]
    below = [heading._replace(text=heading.text[headings[0][1].end() :]), *lines[index + 1 :]]
    answers = [answer for line in below if line.text for answer in _answers_in(line)]
    are_asked = sum(bool(_ASKS.search(line.text)) for line in above) * 8 >= len(above)
    are_numbered = all(answer.number for answer in answers) and "nswer" in heading.text.lower()
    return (above, answers) if answers and (are_asked or are_numbered) else (lines, [])


def matched(key: Sequence[Answer], numbers: Sequence[int | None], remarks: Remarks) -> list[str]:
    """The answer to each question: by its number, or in order where the numbers do not tell."""
    given = [answer.number for answer in key]
    if not key or given == list(numbers):
        return [answer.text for answer in key] or [""] * len(numbers)
    answers = [""] * len(numbers)
    if not any(given) or not any(numbers):
        if len(key) == len(numbers):
            return [answer.text for answer in sorted(key, key=lambda each: each.number or 0)]
        sizes = f"{counted(len(key), 'answer')} for {counted(len(numbers), 'question')}"
        remarks.faults.append(Fault(key[0].row, "", f"the key has {sizes}. Number them both."))
        return answers
    places = {number: index for index, number in enumerate(numbers)}
    for row, number, text in key:
        if number and numbers.count(number) == given.count(number) == 1:
            answers[places[number]] = text
        else:
            message = f"the answer {quoted(text)} needs the number of one question. Renumber it."
            remarks.faults.append(Fault(row, "", message))
    return answers


def _answers_in(line: TypedLine) -> list[Answer]:
    before, *parts = _NUMBER.split(line.text)
    numbers = [int(number) for number in parts[::2]]
    marker = marker_of(line.text)
    if not before and len(numbers) == len(set(numbers)) and (numbers[1:] or not marker):
        texts = (text.strip(" ,;\t") for text in parts[1::2])
        return [Answer(line.number, *each) for each in zip(numbers, texts, strict=True)]
    if marker and marker.kind == "number":
        return [Answer(line.number, marker.place, marker.rest)]
    return [Answer(line.number, None, line.text)]
