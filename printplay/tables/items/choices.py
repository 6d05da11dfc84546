"""Resolves an answer key such as 'B', '2' or '1,3' to the text of the right choices."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from printplay.core.items import ALSO_RIGHT, MOST_CHOICES, Item
from printplay.core.messages import listing, quoted
from printplay.tables import Fault
from printplay.tables.items.model import Diagnostics

_Indices = tuple[int, ...]

_KEY_SEPARATOR = re.compile(r"\s*(?:[,;&/|+]|\band\b)\s*|\s+")
_LABEL_PREFIX = re.compile(r"(?i)\b(?:option|answer|choice|opt)[ _]?(?=[a-j\d]\b)")
_LABEL_AND_WORDS = re.compile(r"\(?(\w)(?:[.):]| [-–(]|,) ?(.+?)\)?", re.DOTALL)
_MARKED = re.compile(
    r"(?:\*(?!.*\*)|[✓✔✅]|\[[xX]]) *(.+)"
    r"|([^*]+?) *(?:\*|[✓✔✅]\ufe0f?|[(\[](?i:correct|right|correct answer)[)\]]|<-+ ?\w*)",
    re.DOTALL,
)


class KeyedQuestion(NamedTuple):
    """A question with its unresolved `key`. Empty `choices` are kept, since a key counts them."""

    row: int
    item: Item
    key: str
    choices: Sequence[str]
    labels: Sequence[str] = ()


def resolve_keys(
    questions: Sequence[KeyedQuestion], diagnostics: Diagnostics, by_label: bool = False
) -> list[Item]:
    """Return the items, reading keys as text or as labels, whichever suits more of the file.

    `by_label` means that the file's format is known to use labels.
    """
    methods = (_by_text, _by_label) if not by_label else (_by_label, _by_text)
    keyed = [q for q in questions if q.key and any(q.choices)]
    fits = {method: sum(method(question) is not None for question in keyed) for method in methods}
    preferred = methods[0] if by_label and fits[methods[0]] else max(methods, key=fits.__getitem__)
    is_tied = not by_label and fits[_by_text] == fits[_by_label]
    items = []
    for question in map(_read_marks, questions):
        try:
            items.append(_item(question, _right_indices(question, preferred, is_tied)))
        except ValueError as error:
            diagnostics.faults.append(Fault(question.row, "", str(error)))
            items.append(question.item)
    return items


def keys_match_no_choice(questions: Sequence[KeyedQuestion]) -> bool:
    """Whether the keys are answers in their own right, so that all the choices are wrong ones."""
    keyed = [q for q in questions if q.key and any(q.choices)]
    return len(keyed) > 1 and not any(
        _by_text(q) or _by_label(q) or re.fullmatch(r"[a-jA-J0-9]", q.key) for q in keyed
    )


def is_key_to(key: str, choices: Sequence[str]) -> bool:
    question = KeyedQuestion(0, Item(), key, choices)
    return bool(_by_text(question) or _by_label(question))


def is_marked_right(choice: str) -> bool:
    return bool(_MARKED.fullmatch(choice))


def _read_marks(question: KeyedQuestion) -> KeyedQuestion:
    """Take a star, tick or bold type on some choices as the answer, and remove that mark."""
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


def _right_indices(
    question: KeyedQuestion, preferred: Callable[[KeyedQuestion], _Indices | None], is_tied: bool
) -> _Indices:
    key, choices = question.key, question.choices
    if not key or not any(choices):
        if preferred is _by_label and not is_tied and re.fullmatch("[A-E]", key):
            raise ValueError(f"its answer is {quoted(key)}, but it has no choices. Add them.")
        return ()
    words, label = _by_text(question), _by_label(question)
    if is_tied and words and label and words != label:
        raise ValueError(
            f"the answer {quoted(key)} could mean the choice {quoted(choices[words[0]])} or, by "
            f"its place, {quoted(choices[label[0]])}. Mark the right choice with a * instead."
        )
    # Where the other keys are text, a stray number is more likely a mistake than a position.
    indices = preferred(question) or (None if re.fullmatch(r"[\d\W]+", key) else words or label)
    if indices is None:
        shown = listing(quoted(choice) for choice in choices if choice)
        raise ValueError(
            f"the answer {quoted(key)} is not one of its choices, {shown}. "
            "Give the right choice's words or its letter, as the other rows do."
        )
    return indices


def _item(question: KeyedQuestion, indices: _Indices) -> Item:
    choices, marked = tuple(filter(None, question.choices)), question.item.answer
    if len(choices) > MOST_CHOICES:
        raise ValueError(f"it has {len(choices)} choices. Keep {MOST_CHOICES} or fewer.")
    answer = ALSO_RIGHT.join(dict.fromkeys(question.choices[index] for index in sorted(indices)))
    if marked and answer and marked != answer:
        raise ValueError(f"{quoted(marked)} is marked, but its key is {quoted(answer)}. Keep one.")
    answer = answer or marked or question.key
    # A short-answer question is exported with its answer as the only choice.
    if len(choices) == 1 and answer in ("", choices[0]):
        return question.item._replace(answer=choices[0])
    return question.item._replace(answer=answer, choices=choices)


def _by_text(question: KeyedQuestion) -> _Indices | None:
    def index_of(words: str) -> int | None:
        for normalise in (str, lambda text: " ".join(text.casefold().strip("*. ").split())):
            for index, choice in enumerate(question.choices):
                if choice and normalise(choice) == normalise(words):
                    return index
        return None

    for parts in ([question.key], re.split(r"\s*[,;|\n]\s*| / | and ", question.key)):
        if None not in (found := [index_of(part) for part in parts]):
            return tuple(index for index in found if index is not None)
    return None


def _by_label(question: KeyedQuestion) -> _Indices | None:
    def index_of(label: str) -> int | None:
        label = label.strip("().:*").upper()
        if label and label in question.labels:
            index = question.labels.index(label)
        elif re.fullmatch("[A-J]|[1-9]|10", label) and "0" not in question.labels:
            index = int(label) - 1 if label.isdigit() else ord(label) - ord("A")
        else:
            return None
        return index if any(question.choices[index : index + 1]) else None

    key = _LABEL_PREFIX.sub("", question.key)
    found = [index_of(part) for part in _KEY_SEPARATOR.split(key) if part]
    if found and None not in found:
        return tuple(index for index in found if index is not None)
    both = _LABEL_AND_WORDS.fullmatch(key)
    if both and (index := index_of(both[1])) is not None:
        # The words after the letter may be an explanation, but not another choice.
        words = _by_text(question._replace(key=both[2]))
        return (index,) if words in (None, (index,)) else None
    return None
