"""What the readers of each format share."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from printplay.core.items import Item
from printplay.core.messages import first_few, quoted
from printplay.tables import CardList, Fault


@dataclass(frozen=True)
class ListSettings:
    """What the user said of the list. All else is decided from its content.

    `use` names the column for each of `FIELDS`. `reserved` columns have a use of the caller's.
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


class TypedLine(NamedTuple):
    """Lines that a soft break parted share a number. Cells are joined by tabs."""

    number: int
    text: str
    follows_gap: bool = False
    was_marked: bool = False  # with a number, a letter or a bullet


class NumberedItem(NamedTuple):
    row: int
    item: Item


@dataclass
class Remarks:
    """What was assumed, and what is wrong. Both are gathered, to be told at once."""

    notes: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def skipped_headings(self, headings: Iterable[str]) -> None:
        if shown := [quoted(" ".join(heading.split())) for heading in headings]:
            self.notes.append(f"Skipped as a heading: {first_few(shown, ', ')}.")


@dataclass(frozen=True)
class ColumnUses:
    """Columns by their index. `wrong` are choices that the answer is yet to be mixed in with."""

    question: int | None = None
    answer: int | None = None
    picture: int | None = None
    icon: int | None = None
    choices: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()

    @property
    def columns(self) -> set[int]:
        single = self.question, self.answer, self.picture, self.icon
        return {index for index in single if index is not None} | {*self.choices, *self.wrong}


@dataclass(frozen=True)
class ItemTable:
    """A list as rows and columns, and the item that each row holds."""

    cards: CardList
    uses: ColumnUses
    items: list[Item]
