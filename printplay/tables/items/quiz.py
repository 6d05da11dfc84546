"""Reads questions whose choices or answers are on further lines, as in Moodle's Aiken format."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from string import ascii_uppercase

from printplay.core.items import MOST_CHOICES, Item
from printplay.core.messages import quoted
from printplay.tables import Fault
from printplay.tables.items.answer_key import match_answers, split_off_key
from printplay.tables.items.choices import KeyedQuestion, is_key_to, is_marked_right, resolve_keys
from printplay.tables.items.markers import Marker, marker_of
from printplay.tables.items.model import Diagnostics, NumberedItem, TextLine
from printplay.tables.items.pairs import split_pairs
from printplay.tables.items.plain_text import is_heading
from printplay.tables.items.vocabulary import ANSWER_LABELS, QUESTION_LABELS

_QUESTION_LABEL = re.compile(rf"^\**(?:{QUESTION_LABELS}|term|front)\** ?[:.)]\s*", re.IGNORECASE)
_ANSWER_LABEL = re.compile(
    rf"\W{{0,5}}(?:{ANSWER_LABELS}) ?\d*\**(?P<mark> ?[:=]|\.|\t| [-–]| is\b:?)\**\s*"
    r"|(?-i:A)\d{1,4}[:.)]\s*|\**(?-i:Definition|Back|Meaning)\** ?:\s*",
    re.IGNORECASE,
)
_ANSWER_IN_LINE = re.compile(rf"(?<=\S)\s+\(?(?=(?:{ANSWER_LABELS}) ?: ?\S)", re.IGNORECASE)
_EXPLANATION = re.compile(
    r"\W{0,3}(?:explanation|feedback|rationale|hint|points?|marks?|type)\W{0,2}:", re.IGNORECASE
)
_CHOICE = re.compile(
    r"(?P<star>\*? ?)[(\[]?(?P<label>[a-jA-J])(?:\.?[)\]]|[.:](?![a-zA-Z]\.)| [-–] |\t)\s*"
)
_CHOICE_IN_LINE = re.compile(r"(?:^|(?<=\s))\*?\(?([a-jA-J])[.):]\s")
_CHECKBOX = re.compile(r"(?:[-*] )?(?:\[ ]|\( \)|(?P<ticked>\[[xX]]|\([xX]\)|[☒☑]))\s*")
# A bullet before a choice's letter, and ExamView's blanks and points.
_CLUTTER = re.compile(r"^[-•] +(?=\(?[a-jA-J][.)] )|^_+ (?=\d+\. )|\s+PTS:.*")
_BOLD_START = re.compile(r"^\*\*([^*]+)\*\*(?=$| )")
_QUESTIONING = re.compile(r"\?|__|\.\.\.|…")
_MAX_UNKEYED_CHOICES = 6  # with no answer given, more than this are a lettered list


@dataclass
class _Draft:
    """A question while its lines are being collected. `key` is its answer as typed."""

    row: int
    prompt: str
    number: int | None = None
    choices: dict[str, str] = field(default_factory=dict)  # by their labels
    key: str | None = None

    @property
    def is_bare(self) -> bool:
        """Whether it has neither choices nor an answer so far."""
        return not self.choices and self.key is None


def quiz_items(lines: Sequence[TextLine], diagnostics: Diagnostics) -> list[NumberedItem] | None:
    """Return the quiz's items, or None if the lines are a plain list."""
    lines, key = split_off_key(lines, diagnostics)
    pieces = [piece for line in lines for piece in _split_line(line)]
    drafts: list[_Draft] = []
    has_explanations = False
    for line, below in zip_longest(pieces, pieces[1:]):
        if drafts and not drafts[-1].is_bare and _EXPLANATION.match(line.text):
            has_explanations = True
        elif not (drafts and _take_line(drafts[-1], line, below)):
            drafts.append(_new_draft(line))
        elif drafts[-1].key and not drafts[-1].choices:
            _gather_bare_choices(drafts)
    if not key and not _is_quiz(drafts):
        return None
    drafts = _without_headings(drafts, diagnostics, len(key))
    answers = match_answers(key, [draft.number for draft in drafts], diagnostics)
    for draft, answer in zip(drafts, answers, strict=True):
        if answer and draft.key and answer != draft.key:
            message = f"it has two answers, {quoted(draft.key)} and {quoted(answer)}. Keep one."
            diagnostics.faults.append(Fault(draft.row, "", message))
        draft.key = answer or draft.key
    if has_explanations:
        diagnostics.notes.append("Explanations, hints and points were left out.")
    return _to_items(drafts, diagnostics)


def _new_draft(line: TextLine) -> _Draft:
    if (marker := marker_of(line.text)) and marker.kind == "number":
        prompt = _QUESTION_LABEL.sub("", _BOLD_START.sub(r"\1", marker.rest))
        return _Draft(line.number, prompt, marker.place)
    return _Draft(line.number, _QUESTION_LABEL.sub("", line.text))


def _gather_bare_choices(drafts: list[_Draft]) -> None:
    """Turn unlettered lines above an answer into choices. Pasting can drop Word's letters."""
    last = drafts[-1]
    for count in range(1, min(len(drafts), MOST_CHOICES + 1)):
        question, choices = drafts[-count - 1], drafts[-count:]
        if not question.is_bare or choices[0].number or _QUESTIONING.search(choices[0].prompt):
            return
        words = [choice.prompt for choice in choices]
        if count > 1 and _QUESTIONING.search(question.prompt) and is_key_to(last.key or "", words):
            question.choices = dict(zip(ascii_uppercase, words, strict=False))
            question.key = last.key
            del drafts[-count:]
            return


def _split_line(line: TextLine) -> Iterator[TextLine]:
    """Split a line that holds several of a question, its choices and its answer."""
    text = _BOLD_START.sub(r"\1", line.text)
    text = _CLUTTER.sub("", text)
    if _QUESTION_LABEL.match(text) and " B: " not in text:
        text = text.replace(" A: ", " Answer: ", 1)
    cuts = list(_CHOICE_IN_LINE.finditer(text))
    letters = "".join(cut[1] for cut in cuts).upper()
    is_run = len(cuts) > 1 and (
        letters in ascii_uppercase[: len(cuts) if cuts[0].start() else None]
        or (not cuts[0].start() and letters in ("AC", "BD"))  # two columns, read downwards
    )
    starts = [0, *(cut.start() for cut in cuts if is_run)]
    if (answer := _ANSWER_IN_LINE.search(text, starts[-1])) and not _ANSWER_LABEL.match(text):
        starts.append(answer.end())
        text = text.removesuffix(")") if "(" in answer[0] else text
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        if piece := text[start:end].strip().removesuffix(" (").rstrip(",;" if end else ""):
            yield TextLine(line.number, piece, line.follows_gap and not start)


def _take_line(draft: _Draft, line: TextLine, below: TextLine | None) -> bool:
    """Add the line to the question above it if it belongs there, and return whether it did."""
    if draft.key == "":  # "Answer:" stood on a line of its own
        draft.key = line.text
        return True
    return draft.key is None and (
        _take_answer(draft, line.text)
        or _take_choice(draft, line.text)
        or _take_continuation(draft, line, below)
    )


def _take_answer(draft: _Draft, text: str) -> bool:
    if draft.choices and text.startswith("A:"):
        draft.key = text[2:].strip()
        return True
    label = _ANSWER_LABEL.match(text)
    if not label or not draft.prompt:
        return False
    # Below "lock - it shuts a door", the line "key - it opens one" is another pair.
    is_pair = bool(label["mark"]) and label["mark"] in draft.prompt.rstrip(".:")
    is_label = label[0].startswith(("Answer:", "ANSWER:")) or (text[0].isupper() and not is_pair)
    if not (is_label or draft.choices or draft.number or "?" in draft.prompt):
        return False
    draft.key = text[label.end() :]
    return True


def _take_choice(draft: _Draft, text: str) -> bool:
    place, choice = str(len(draft.choices) + 1), _CHOICE.match(text)
    if (
        choice
        and (label := choice["label"].upper()) not in draft.choices
        and "A" in (label, *draft.choices)
    ):
        draft.choices[label] = choice["star"].strip() + text[choice.end() :]
    elif box := _CHECKBOX.match(text):
        draft.choices[place] = "*" * bool(box["ticked"]) + text[box.end() :]
    elif (marker := marker_of(text)) and _is_unlettered_choice(draft, marker, text):
        draft.choices[place] = marker.rest
    else:
        return False
    return True


def _take_continuation(draft: _Draft, line: TextLine, below: TextLine | None) -> bool:
    """Take the rest of a wrapped choice or question, or a question below its number or preamble."""
    text, prompt = line.text, draft.prompt
    if (line.follows_gap and prompt) or marker_of(text) or _QUESTION_LABEL.match(text):
        return False
    if draft.choices:
        if is_wrapped := text[0].islower() and not _QUESTIONING.search(text):
            draft.choices[next(reversed(draft.choices))] += f" {text}"
        return is_wrapped
    is_wrapped = text[0].islower() and len(prompt.split()) > 3 and prompt[-1] not in ".?!"
    is_preamble = prompt.endswith(".") and below is not None and bool(_CHOICE.match(below.text))
    is_unfinished = not prompt or bool(draft.number and prompt[-1] != "?")
    if is_taken := is_unfinished or is_wrapped or is_preamble:
        draft.prompt = f"{prompt} {text}".strip()
    return is_taken


def _is_unlettered_choice(draft: _Draft, marker: Marker, text: str) -> bool:
    """Whether a bulleted or numbered line is a choice, and not the next question."""
    if not _QUESTIONING.search(draft.prompt) or "?" in text or "A" in draft.choices:
        return False
    kind, place, _ = marker
    if kind == "bullet":
        return not draft.prompt.startswith(text[0])
    is_next_question = draft.number is not None and place == draft.number + 1 and not draft.choices
    return kind == "number" and place == len(draft.choices) + 1 and not is_next_question


def _is_quiz(drafts: Sequence[_Draft]) -> bool:
    asked = [draft for draft in drafts if not draft.is_bare]
    if any(draft.key is not None for draft in asked) and len(asked) * 4 >= len(drafts):
        return True
    if asked and all(len(draft.choices) == 1 for draft in asked):  # each has an A: or a bullet
        return len(asked) * 2 >= len(drafts) and (len(asked) > 1 or "?" in asked[0].prompt)
    return sum(_is_multiple_choice(draft, len(asked) == 1) for draft in asked) * 2 > len(asked)


def _is_multiple_choice(draft: _Draft, is_alone: bool) -> bool:
    """Tell a question with choices from a heading above a lettered list of words."""
    choices = draft.choices.values()
    if not 1 < len(choices) <= _MAX_UNKEYED_CHOICES or all("?" in choice for choice in choices):
        return False
    if any(map(is_marked_right, choices)):
        return True
    if is_heading(draft.prompt) and not draft.number:
        return False
    is_asked = bool(_QUESTIONING.search(draft.prompt))
    if is_alone:
        return is_asked and "A" in draft.choices
    return is_asked or bool(draft.number) or len(draft.prompt.split()) > 3


def _without_headings(drafts: list[_Draft], diagnostics: Diagnostics, answers: int) -> list[_Draft]:
    """Drop the drafts that are headings. `answers` is the length of the answer key, if any."""
    are_numbered = any(d.number for d in drafts) and all(d.number for d in drafts if not d.is_bare)

    def is_skipped(draft: _Draft) -> bool:
        if not draft.is_bare or draft.number or answers == len(drafts):
            return False
        if are_numbered and draft is drafts[-1] and not any(d.is_bare for d in drafts if d.number):
            return True  # a closing remark
        is_title = are_numbered or (draft is drafts[0] and not draft.prompt.endswith("."))
        return is_heading(draft.prompt) or (is_title and not re.search(r"[?\t|=]|__", draft.prompt))

    diagnostics.skipped_headings(draft.prompt for draft in drafts if is_skipped(draft))
    return [draft for draft in drafts if not is_skipped(draft)]


def _to_items(drafts: Sequence[_Draft], diagnostics: Diagnostics) -> list[NumberedItem]:
    questions = []
    for draft in drafts:
        labels = sorted(draft.choices, key=lambda label: (len(label), label))
        choices = [draft.choices[label] for label in labels]
        if labels[:1] == ["A"] and "".join(labels) not in ascii_uppercase:
            message = f"its choices are lettered {', '.join(labels)}. Letter them in order."
            diagnostics.faults.append(Fault(draft.row, "", message))
        # "____" is a blank to fill in
        key = draft.key if draft.key and draft.key.strip("_. ") else ""
        questions.append(KeyedQuestion(draft.row, Item(draft.prompt), key, choices, labels))
    are_lettered = all("1" not in draft.choices for draft in drafts)
    by_label = are_lettered and not any(draft.key and draft.key.isdecimal() for draft in drafts)
    items = resolve_keys(questions, diagnostics, by_label)
    # A question with no answer below it may have one on the same line.
    return [
        split_pairs([TextLine(draft.row, draft.prompt)], Diagnostics())[0]
        if draft.is_bare
        else NumberedItem(draft.row, item)
        for draft, item in zip(drafts, items, strict=True)
        if draft.prompt or not draft.is_bare
    ]
