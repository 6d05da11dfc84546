"""A teacher's words and questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Item(NamedTuple):
    """A word, a sum or a question. `picture` is a file's path. Any of the three may be empty."""

    text: str = ""
    answer: str = ""
    picture: str = ""

    @property
    def name(self) -> str:
        return self.text or Path(self.picture).name


@dataclass(frozen=True)
class ItemList:
    """`rows` has the row or line that each item came from. `notes` say what was assumed."""

    file: Path
    items: Sequence[Item]
    rows: Sequence[int]
    notes: Sequence[str]


@dataclass(frozen=True)
class Content:
    """What a user brings to a game."""

    title: str | None = None
    words: ItemList | None = None
    questions: ItemList | None = None
