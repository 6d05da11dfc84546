"""The types that the readers of word lists and quizzes share."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from printplay.core.items import Item
from printplay.core.messages import first_few, quoted
from printplay.tables import CardList, Fault


@dataclass(frozen=True)
class ListSettings:
    """The user's options for reading a list. Whatever is None is detected from its content.

    `use` names the column for any of `FIELDS`. `reserved` columns are left for the caller.
    """

    sheet: str | None = None
    encoding: str | None = None
    header: bool | None = None
    use: Mapping[str, str] = field(default_factory=dict)
    reserved: Collection[str] = ()

    @property
    def named_columns(self) -> list[str]:
        return [name for name in (*self.use.values(), *self.reserved) if name.lower() != "none"]


FIELDS = ("question", "answer", "choices", "picture", "icon", "count")


class TextLine(NamedTuple):
    """One line of a typed list, with tabs between any cells.

    The lines of one multi-line cell share a `number`. `follows_gap` means that an empty line is
    above.
    """

    number: int
    text: str
    follows_gap: bool = False
    had_marker: bool = False  # a number, a letter or a bullet was removed from its start


class NumberedItem(NamedTuple):
    row: int
    item: Item


@dataclass
class Diagnostics:
    """Notes on what was assumed, and faults, collected so that all are reported at once."""

    notes: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def skipped_headings(self, headings: Iterable[str]) -> None:
        if shown := [quoted(" ".join(heading.split())) for heading in headings]:
            self.notes.append(f"Skipped as a heading: {first_few(shown, ', ')}.")


@dataclass(frozen=True)
class ColumnUses:
    """The index of the column for each part of an item.

    `choices` columns include the right answer. `wrong` columns do not, so it is shuffled in.
    """

    question: int | None = None
    answer: int | None = None
    picture: int | None = None
    icon: int | None = None
    choices: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    category: int | None = None

    @property
    def columns(self) -> set[int]:
        single = self.question, self.answer, self.picture, self.icon, self.category
        return {index for index in single if index is not None} | {*self.choices, *self.wrong}


class ItemTable(NamedTuple):
    """A list as rows and columns, and the item that each row holds."""

    cards: CardList
    uses: ColumnUses
    items: list[Item]
