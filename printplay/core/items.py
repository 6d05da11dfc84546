"""A teacher's words and questions."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

MOST_CHOICES = 10
ALSO_RIGHT = " / "  # between the answers to a question that has several


class Item(NamedTuple):
    """A word, a sum or a question. Any part may be empty.

    `picture` is a file's path, or an emoji. With `choices`, the answer is the right choice's words.
    """

    prompt: str = ""
    answer: str = ""
    picture: str = ""
    choices: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.prompt or Path(self.picture).name

    @property
    def texts(self) -> tuple[str, ...]:
        return self.prompt, self.answer, *self.choices

    @property
    def lettered_choices(self) -> list[tuple[str, str]]:
        return list(zip(ascii_uppercase, self.choices, strict=False))

    @property
    def right_letters(self) -> list[str]:
        """Empty if the answer is not among the choices."""
        whole = [letter for letter, choice in self.lettered_choices if choice == self.answer]
        answers = f"{ALSO_RIGHT}{self.answer}{ALSO_RIGHT}"
        return whole or [
            letter
            for letter, choice in self.lettered_choices
            if f"{ALSO_RIGHT}{choice}{ALSO_RIGHT}" in answers
        ]

    @property
    def full_answer(self) -> str:
        """'Heron (B)', as a pupil may give either."""
        letters = ", ".join(self.right_letters)
        return f"{self.answer} ({letters})" if letters else self.answer

    def flattened(self) -> "Item":
        """With its choices as lines of its prompt, for a place that has no room of their own."""
        lines = (f"{letter}. {choice}" for letter, choice in self.lettered_choices)
        return Item("\n".join([self.prompt, *lines]).strip(), self.full_answer, self.picture)


def task_for(items: Collection[Item]) -> str:
    """What a player does on a space that has one of these: "solve", "spell" or "read"."""
    if any(item.answer for item in items):
        return "solve"
    are_words = all(
        len(i.prompt.split()) < 3 and not any(map(str.isdigit, i.prompt)) for i in items
    )
    return "spell" if are_words else "read"


class BoardWords(NamedTuple):
    """A user's words as a board holds them. A space that could have a label has an empty item."""

    title: str
    spaces: Mapping[int | str, Item]
    questions: tuple[Item, ...]


class ItemList(NamedTuple):
    """`rows` has the row or line that each item came from. `notes` say what was assumed."""

    file: Path
    items: Sequence[Item]
    rows: Sequence[int]
    notes: Sequence[str]
    warnings: Sequence[str] = ()
    categories: Sequence[str] = ()  # each item's, if they were asked for and the list has them


class Content(NamedTuple):
    """What a user brings to a game."""

    title: str | None = None
    words: ItemList | None = None
    questions: ItemList | None = None
