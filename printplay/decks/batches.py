"""Sorts a list's rows into batches, one for each template that they use."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.decks.binding import ColumnBinder, wanted_fields
from printplay.decks.flash import is_flash_template, with_quiz_rows
from printplay.decks.list_reading import DeckList, ListOptions, read_deck_list
from printplay.decks.selection import chosen_rows
from printplay.decks.template import Template, load_template
from printplay.decks.template_column import FIELD, named_template, template_column
from printplay.decks.word_pictures import with_picture_column
from printplay.draw.geometry import Size
from printplay.tables import CardList, Fault, Row
from printplay.tables.items.model import FIELDS, ListSettings


class Batch(NamedTuple):
    """`is_guess` says that nobody named the template, which was chosen to suit the list."""

    template: Template
    rows: Sequence[Row]
    is_guess: bool


@dataclass(frozen=True)
class SortedList:
    """`column` is the Template column, if any, and `faults` are those of its cells.

    `quizzes` has the columns of each flash template that only some rows name, if they have choices.
    """

    listed: DeckList
    column: int | None
    batches: Sequence[Batch]
    faults: Sequence[Fault]
    quizzes: Mapping[str, DeckList] = field(default_factory=dict)

    @property
    def table(self) -> CardList:
        return self.listed.cards

    def binder(self, template: Template, elsewhere: Iterable[str]) -> ColumnBinder:
        """A field that the user chose is no fault if it is only used `elsewhere`."""
        foreign = {*elsewhere} - wanted_fields(template).keys()
        listed = self.quizzes.get(template.name, self.listed)
        chosen = {key: name for key, name in listed.chosen.items() if key not in foreign}
        own = [] if self.column is None else [f"column {self.table.columns[self.column].letter}"]
        return ColumnBinder(self.table, chosen, [*listed.skipped, *own])


def sorted_list(
    path: Path,
    default: str | None,
    size: Size | None,
    options: ListOptions,
    rows: str | Iterable[int] | None,
) -> SortedList:
    """`default` is the template for rows that name none. Without it, one is chosen to suit them."""
    usual = load_template("basic" if default is None else default, size)
    is_a_field = FIELD in wanted_fields(usual)
    listed = read_deck_list(path, usual, options)
    column = None if is_a_field else _column(listed)
    if not is_a_field:
        listed = listed._replace(chosen={f: c for f, c in listed.chosen.items() if f != FIELD})
    if options.pictures:
        listed = with_picture_column(listed, usual)
    table = listed.cards
    by_name, faults = _by_template(table, chosen_rows(table, rows), column)
    headers = [*(each.header for each in table.columns), *listed.chosen]
    batches = []
    for name, some in by_name.items():
        is_guess = not name and default is None
        if is_guess:
            blank = table._replace(rows=tuple(row for row in table.rows if not row.cell(column)))
            alone = SortedList(listed._replace(cards=blank), column, (), ())
            name = alone.binder(usual, listed.chosen).suited_template(usual)
        has_conditions = any(layer.conditions for layer in usual.front + usual.back)
        is_usual = name in ("", usual.name) and not has_conditions
        template = usual if is_usual else load_template(name or usual.name, size, headers)
        batches.append(Batch(template, some, is_guess))
    done = SortedList(listed, column, batches, faults)
    return done if is_flash_template(usual) else _with_quizzes(done)


def _with_quizzes(each: SortedList) -> SortedList:
    """Letter the choices of the rows that name a flash template."""
    table, listed, quizzes = each.table, each.listed, {}
    use = {key: name for key, name in listed.chosen.items() if key in FIELDS}
    taken = [name for key, name in listed.chosen.items() if key not in use]
    taken += [] if each.column is None else [f"column {table.columns[each.column].letter}"]
    settings = ListSettings(use=use, reserved=[*taken, *listed.skipped])
    for template, rows, _ in each.batches:
        numbers = {row.number for row in rows}
        if is_flash_template(template) and (
            quiz := with_quiz_rows(table, numbers, template, settings)
        ):
            table, chosen, unwanted, choices = quiz
            skipped = [*listed.skipped, *unwanted]
            quizzes[template.name] = DeckList(table, {**listed.chosen, **chosen}, skipped, choices)
    if not quizzes:
        return each
    by_number = {row.number: row for row in table.rows}
    batches = [b._replace(rows=[by_number[r.number] for r in b.rows]) for b in each.batches]
    choices = tuple({index: None for quiz in quizzes.values() for index in quiz.choices})
    listed = listed._replace(cards=table, choices=choices)
    return replace(each, listed=listed, batches=batches, quizzes=quizzes)


def _column(listed: DeckList) -> int | None:
    table = listed.cards
    if FIELD not in listed.chosen:
        taken = map(table.find, (*listed.chosen.values(), *listed.skipped))
        return template_column(table, [*taken, table.count_column])
    ColumnBinder(table, listed.chosen, ())  # which says so if there is no such column
    return table.find(listed.chosen[FIELD])


def _by_template(
    table: CardList, rows: Sequence[Row], column: int | None
) -> tuple[dict[str, list[Row]], list[Fault]]:
    """Rows that name no template are under ''."""
    header = "" if column is None else table.columns[column].name

    @cache
    def found(cell: str) -> str | InputError:
        try:
            return cell and named_template(cell, table.path.parent)
        except InputError as error:
            return error

    by_name: dict[str, list[Row]] = {}
    faults = []
    for row in rows:
        if isinstance(name := found(row.cell(column)), InputError):
            hint = Hint(" If the column means something else, give ", Argument("skip", header), ".")
            faults.append(Fault(row.number, header, Message(name.message, hint)))
        else:
            by_name.setdefault(name, []).append(row)
    return by_name, faults
