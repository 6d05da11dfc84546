"""The title, words and questions that a user brings to a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, arguments
from printplay.core.files import PathLike
from printplay.core.items import Content, ItemList
from printplay.core.messages import unknown
from printplay.tables.items.model import FIELDS, ListSettings

if TYPE_CHECKING:
    pass


# What else people call the fields that `use` may name.
_FIELD_NAMES = {
    "words": "word",
    "title": "word",
    "text": "word",
    "questions": "question",
    "prompt": "question",
    "front": "question",
    "answers": "answer",
    "back": "answer",
    "subject": "category",
    "topic": "category",
}


def read_content(
    title: str | None,
    words: PathLike | None,
    questions: PathLike | None,
    reading: ListSettings | None = None,
    pictures: bool = False,
    by_category: bool = False,
) -> Content | None:
    reading = reading or ListSettings()
    if pictures and words is None:
        raise InputError(
            Message(Argument("pictures"), " are for a list of words. Add ", Argument("words"), ".")
        )
    if words is None and questions is None:
        if reading != ListSettings():
            raise InputError(
                Message(
                    arguments(["use", "sheet", "header", "encoding"]),
                    " say how to read a list. Add ",
                    arguments(["words", "questions"], "or"),
                    ", or leave them out.",
                )
            )
        return None if title is None else Content(title)
    from printplay.tables.items.printable import read_items  # slow to load

    fields = ("word", *FIELDS, *["category"] * (by_category and questions is not None))

    def read(file: PathLike | None, is_words: bool) -> ItemList | None:
        use = _uses_for(reading.use, is_words, words is None or questions is None, fields)
        settings = replace(reading, use=use)
        if file is None:
            return None
        return read_items(file, settings, pictures and is_words, by_category and not is_words)

    return Content(title, read(words, True), read(questions, False))


def _uses_for(
    use: Mapping[str, str], is_words: bool, is_alone: bool, fields: Sequence[str]
) -> dict[str, str]:
    """With two lists, 'word' is for the words, and 'question' and 'choices' for the questions."""
    uses, others = {}, ("question", "choices", "category") if is_words else ("word",)
    for typed, column in use.items():
        field = typed.strip().lower()
        field = _FIELD_NAMES.get(field, field)
        if field not in fields:
            raise InputError(Message(Argument("use"), ": ", unknown("field", typed, fields)))
        if is_alone or field not in others:
            uses["question" if field == "word" else field] = column
    return uses
