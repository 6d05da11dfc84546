"""From a key such as 'B', '2' or '1,3' to the right choice's words."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from printplay.core.items import ALSO_RIGHT, MOST_CHOICES, Item
from printplay.core.messages import listing, quoted
from printplay.tables import Fault
from printplay.tables.items.model import Remarks

Picks = tuple[int, ...]

_BETWEEN = re.compile(r"\s*(?:[,;&/|+]|\band\b)\s*|\s+")
_NAMED = re.compile(r"(?i)\b(?:option|answer|choice|opt)[ _]?(?=[a-j\d]\b)")
_LABEL_AND_WORDS = re.compile(r"\(?(\w)(?:[.):]| [-–(]|,) ?(.+?)\)?", re.DOTALL)
_MARKED = re.compile(
    r"(?:\*(?!.*\*)|[✓✔✅]|\[[xX]]) *(.+)"
    r"|([^*]+?) *(?:\*|[✓✔✅]\ufe0f?|[(\[](?i:correct|right|correct answer)[)\]]|<-+ ?\w*)",
    re.DOTALL,
)


class Question(NamedTuple):
    """`choices` keep their empty places, as a key counts those too. `labels` are as typed."""

    row: int
    item: Item
    key: str
    choices: Sequence[str]
    labels: Sequence[str] = ()


def answered(questions: Sequence[Question], remarks: Remarks, by_label: bool = False) -> list[Item]:
    """One way of reading the keys must suit the whole file. `by_label`: its format says which."""
    ways = (_by_words, _by_label) if not by_label else (_by_label, _by_words)
    keyed = [q for q in questions if q.key and any(q.choices)]
    fits = {way: sum(way(question) is not None for question in keyed) for way in ways}
    usual = ways[0] if by_label and fits[ways[0]] else max(ways, key=fits.__getitem__)
    is_tied = not by_label and fits[_by_words] == fits[_by_label]
    items = []
    for question in map(_unmarked, questions):
        try:
            items.append(_item(question, _picks(question, usual, is_tied)))
        except ValueError as error:
            remarks.faults.append(Fault(question.row, "", str(error)))
            items.append(question.item)
    return items


def suit_no_choice(questions: Sequence[Question]) -> bool:
    """Whether the keys are answers of their own, which the choices only stand beside."""
    keyed = [q for q in questions if q.key and any(q.choices)]
    return len(keyed) > 1 and not any(
        _by_words(q) or _by_label(q) or re.fullmatch(r"[a-jA-J0-9]", q.key) for q in keyed
    )


def is_key_to(key: str, choices: Sequence[str]) -> bool:
    question = Question(0, Item(), key, choices)
    return bool(_by_words(question) or _by_label(question))


def is_marked_right(choice: str) -> bool:
    return bool(_MARKED.fullmatch(choice))


def _unmarked(question: Question) -> Question:
    """A star, a tick or bold type on some of the choices is a key, and must not be printed."""
    marks = [_MARKED.fullmatch(choice) for choice in question.choices]
    bold = [re.fullmatch(r"\*\*([^*]+)\*\*", choice) for choice in question.choices]
    marks = marks if any(marks) or sum(map(bool, bold)) != 1 else bold
    if not any(marks) or all(marks):
        return question
    choices = [
        m[m.lastindex or 0] if m else c for m, c in zip(marks, question.choices, strict=True)
    ]
    right = ALSO_RIGHT.join(choice for choice, mark in zip(choices, marks, strict=True) if mark)
    return question._replace(choices=choices, item=question.item._replace(answer=right))


def _picks(question: Question, usual: Callable[[Question], Picks | None], is_tied: bool) -> Picks:
    key, choices = question.key, question.choices
    if not key or not any(choices):
        if usual is _by_label and not is_tied and re.fullmatch("[A-E]", key):
            raise ValueError(f"its answer is {quoted(key)}, but it has no choices. Add them.")
        return ()
    words, label = _by_words(question), _by_label(question)
    if is_tied and words and label and words != label:
        raise ValueError(
            f"the answer {quoted(key)} could mean the choice {quoted(choices[words[0]])} or, by "
            f"its place, {quoted(choices[label[0]])}. Mark the right choice with a * instead."
        )
    # Where the other keys are words, a stray number is more likely a slip than a place.
    picks = usual(question) or (None if re.fullmatch(r"[\d\W]+", key) else words or label)
    if picks is None:
        shown = listing(quoted(choice) for choice in choices if choice)
        raise ValueError(
            f"the answer {quoted(key)} is not one of its choices, {shown}. "
            "Give the right choice's words or its letter, as the other rows do."
        )
    return picks


def _item(question: Question, picks: Picks) -> Item:
    choices, marked = tuple(filter(None, question.choices)), question.item.answer
    if len(choices) > MOST_CHOICES:
        raise ValueError(f"it has {len(choices)} choices. Keep {MOST_CHOICES} or fewer.")
    answer = ALSO_RIGHT.join(dict.fromkeys(question.choices[pick] for pick in sorted(picks)))
    if marked and answer and marked != answer:
        raise ValueError(f"{quoted(marked)} is marked, but its key is {quoted(answer)}. Keep one.")
    answer = answer or marked or question.key
    # In a question to be typed, the one "choice" is its answer.
    if len(choices) == 1 and answer in ("", choices[0]):
        return question.item._replace(answer=choices[0])
    return question.item._replace(answer=answer, choices=choices)


def _by_words(question: Question) -> Picks | None:
    def place(words: str) -> int | None:
        for spelling in (str, lambda text: " ".join(text.casefold().strip("*. ").split())):
            for index, choice in enumerate(question.choices):
                if choice and spelling(choice) == spelling(words):
                    return index
        return None

    for parts in ([question.key], re.split(r"\s*[,;|\n]\s*| / | and ", question.key)):
        if None not in (places := [place(part) for part in parts]):
            return tuple(index for index in places if index is not None)
    return None


def _by_label(question: Question) -> Picks | None:
    def place(label: str) -> int | None:
        label = label.strip("().:*").upper()
        if label and label in question.labels:
            index = question.labels.index(label)
        elif re.fullmatch("[A-J]|[1-9]|10", label) and "0" not in question.labels:
            index = int(label) - 1 if label.isdigit() else ord(label) - ord("A")
        else:
            return None
        return index if any(question.choices[index : index + 1]) else None

    key = _NAMED.sub("", question.key)
    if None not in (places := [place(part) for part in _BETWEEN.split(key) if part]) and places:
        return tuple(index for index in places if index is not None)
    both = _LABEL_AND_WORDS.fullmatch(key)
    if both and (index := place(both[1])) is not None:
        # The words after the letter may be an explanation, but not another choice.
        words = _by_words(question._replace(key=both[2]))
        return (index,) if words in (None, (index,)) else None
    return None
