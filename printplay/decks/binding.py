"""Decides which column of a list fills which field of a template."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.core.messages import quoted, unknown
from printplay.decks.template import Template, fields_in
from printplay.draw.colour_names import read_colour
from printplay.draw.pictures import are_mostly_files
from printplay.draw.text.markup import markup
from printplay.tables import CardList, name_key, role_of

_ROLES = ("title", "text", "flavour", "type", "picture", "icon", "colour", "cost", "back")
# Fields that no column fills directly, and the roles that each is derived from.
DERIVED = {
    "others": (),
    "deck": (),
    "row": (),
    "initial": ("title",),
    "back-text": ("back",),
    "back-picture": ("back",),
}
_NEXT_FREE = "*"  # in a template's [columns], it means the next unused column

_NUMBER = re.compile(r"[-+−]?[\d.,\s]+%?")  # noqa: RUF001
_MAX_COST_LENGTH = 8  # more would not fit a badge
_MAX_BAND_TITLE = 48


class Binding(NamedTuple):
    """The column index for each field.

    `others` are printed as "Header: value" under the text, and `left_out` are not printed.
    `guessed` are the fields whose column was recognised from its cells, not its header.
    """

    columns: dict[str, int]
    others: tuple[int, ...]
    left_out: tuple[int, ...]
    guessed: frozenset[str]


class ColumnBinder:
    """Binds a list's columns, except those to `skip`. `chosen` has the user's own choices."""

    def __init__(self, cards: CardList, chosen: Mapping[str, str], skip: Collection[str]) -> None:
        self._list = cards
        self._cells = [cards.filled_cells(index) for index in range(len(cards.columns))]
        faulty = {fault.column for fault in cards.faults}
        for cells, column in zip(self._cells, cards.columns, strict=True):
            if not cells and column.name in faulty:
                cells.append("?")  # so that a column of errors does not pass for empty
        self._roles = [role_of(column.header) for column in cards.columns]
        self._chosen = {field: self._require_column(name, "use") for field, name in chosen.items()}
        unwanted = {cards.count_column, *(self._require_column(name, "skip") for name in skip)}
        self._usable = [index for index in range(len(cards.columns)) if index not in unwanted]

    def suited_template(self, basic: Template) -> str:
        """The name of the shipped template that shows these columns best."""
        binding = self.bound(basic, with_backs=False, is_default=True)
        fields = set(binding.columns) - {"colour", "back"}
        if fields == {"picture"} and not binding.others:
            return "picture"
        if "title" not in fields or fields & {"picture", "icon", "cost"}:
            return "basic"
        is_alone = not (fields & {"text", "flavour"} or binding.others)
        longest = max(map(len, self._cells[binding.columns["title"]]), default=0)
        return "plain" if is_alone or longest > _MAX_BAND_TITLE else "basic"

    def bound(self, template: Template, with_backs: bool, is_default: bool) -> Binding:
        """Bind fields by the user's choice, then by name, then by role, then to any free column."""
        wanted = wanted_fields(template)
        for field in self._chosen.keys() - wanted:
            raise InputError(Message(Argument("use"), ": ", unknown("field", field, wanted)))
        found, guessed = dict(self._chosen), set()
        for field, key in wanted.items():
            index = None if field in found else self._named_column(template, field, key, found)
            if index is not None:
                found[field] = index
        for role in _ROLES:
            if role in wanted and role not in found and role not in template.columns:
                free = self._free(found)
                fitting = [i for i in free if self._roles[i] == role and self._cells_allow(role, i)]
                exact = [i for i in fitting if name_key(self._list.columns[i].header) == role]
                if seen := exact or fitting or [i for i in free if self._cells_suggest(role, i)]:
                    found[role] = seen[0]
                    guessed |= set() if fitting else {role}
        if is_default and "cost" in found.keys() - self._chosen and self._is_long(found["cost"]):
            del found["cost"]
        for field in wanted:
            takes_any = field == "title" or _NEXT_FREE in template.columns.get(field, ())
            if takes_any and field not in found:
                self._take_next(template, field, found)
        others = self._printable(found) if "others" in wanted.keys() - found else []
        if not with_backs:
            on_front = wanted_fields(template, front_only=True)
            found = {field: index for field, index in found.items() if field in on_front}
        if not (found or others) and "picture" in wanted.keys() - template.defaults:
            raise InputError(
                Message(
                    f"{self._list.path}: has no column of pictures for the template "
                    f"{quoted(template.name)}. Name one with ",
                    Argument("use", "picture=COLUMN"),
                    ".",
                )
            )
        used = {*found.values(), *others, self._list.count_column}
        left_out = tuple(index for index in range(len(self._cells)) if index not in used)
        return Binding(found, tuple(others), left_out, frozenset(guessed))

    def _named_column(
        self, template: Template, field: str, key: str, found: dict[str, int]
    ) -> int | None:
        """Return the column that the template names. Raise an error if a required one is absent."""
        names = template.columns.get(field)
        if names is None and field in _ROLES:
            return None
        headers = {name_key(self._list.columns[i].header): i for i in reversed(self._usable)}
        for name in names or [field]:
            if name != _NEXT_FREE and (index := headers.get(name_key(name) or name)) is not None:
                return index
            if names is None and field in DERIVED:
                return None
            by_role = [i for i in self._free(found) if self._roles[i] == name]
            if by_role or (name != _NEXT_FREE and self._list.find(name) is not None):
                index = by_role[0] if by_role else self._list.find(name)
                return index if index in (*self._usable, self._list.count_column) else None
        if field in template.defaults or _NEXT_FREE in (names or ()):
            return None
        raise template.file.error(
            key if names is None else f"columns.{field}",
            Message(
                self._no_column((names or [field])[0]),
                Hint(" Or name one with ", Argument("use", f"'{field}=COLUMN'"), "."),
            ),
        )

    def _take_next(self, template: Template, field: str, found: dict[str, int]) -> None:
        free = self._printable(found)
        textual = [i for i in free if not all(map(_NUMBER.fullmatch, self._cells[i]))]
        substitutes = ["type"] + ["text"] * (not found.keys() & {"picture", "icon"})
        substitutes = [role for role in substitutes if role in found.keys() - self._chosen]
        if field != "title":
            textual, substitutes = [], []
        if not textual and substitutes:
            found[field] = found.pop(substitutes[0])
        elif choices := textual or free or ([] if found else self._free(found)):
            found[field] = choices[0]
        elif field not in _ROLES and field not in template.defaults:
            raise InputError(
                f"{self._list.path}: has no column left for the {field} of the template "
                f"{quoted(template.name)}. Add one with that header."
            )

    def _free(self, found: dict[str, int]) -> list[int]:
        return [i for i in self._usable if i not in found.values() and self._cells[i]]

    def _printable(self, found: dict[str, int]) -> list[int]:
        """Return the free columns that hold text for the players."""
        return [
            index
            for index in self._free(found)
            if self._roles[index] not in ("aside", "picture", "icon", "back")
            and not self._cells_suggest("picture", index)
            and not (self._roles[index] == "colour" and self._cells_allow("colour", index))
        ]

    def _cells_allow(self, role: str, index: int) -> bool:
        """Whether the cells suit the role. A Colour column may hold a game's terms, such as W."""
        cells = self._cells[index]
        return role != "colour" or any(read_colour(cell) or cell[0] == "#" for cell in cells)

    def _cells_suggest(self, role: str, index: int) -> bool:
        """Whether the cells alone show that the column holds pictures or colours."""
        cells = self._cells[index]
        if self._roles[index] in ("aside", "back", "icon"):
            return False
        if role == "picture":
            return are_mostly_files(cells)
        return role == "colour" and all(
            len(c) == 7 and c[0] == "#" and read_colour(c) for c in cells
        )

    def _is_long(self, index: int) -> bool:
        """Whether any cell is too long for the cost badge."""

        def length(cell: str) -> int:
            return sum(1 if span.is_icon else len(span.text) for span in markup(cell))

        return any(length(cell) > _MAX_COST_LENGTH for cell in set(self._cells[index]))

    def _require_column(self, name: str, argument: str) -> int:
        if (index := self._list.find(name)) is None:
            raise InputError(Message(Argument(argument), ": ", self._no_column(name)))
        return index

    def _no_column(self, name: str) -> str:
        names = [column.name for column in self._list.columns]
        return f"in {self._list.path}, {unknown('column', name, names)}"


def wanted_fields(template: Template, front_only: bool = False) -> dict[str, str]:
    """Return the fields that a column could fill, each with the template key that asks for it."""
    wanted: dict[str, str] = {}
    for field, key in fields_in(template.front + (() if front_only else template.back)).items():
        table = field.rpartition(".")[0]
        for source in (table if table in template.tables else field, *DERIVED.get(field, ())):
            wanted.setdefault(source, key)
    return wanted


def fillable_fields(template: Template) -> list[str]:
    """Return the fields that only a column can fill, and the usual ones such as the title."""
    fixed = template.defaults.keys() - set(_ROLES)
    return [field for field in wanted_fields(template) if field not in DERIVED.keys() | fixed]
