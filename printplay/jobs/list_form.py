"""Describes a card list under a template, for a form that chooses each column's use."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.core.files import PathLike
from printplay.decks.batches import SortedList, sorted_list
from printplay.decks.binding import Binding, wanted_fields
from printplay.decks.field_labels import FormField, field_label, form_fields
from printplay.decks.list_reading import ListOptions, read_deck_list
from printplay.decks.template import Template, load_template
from printplay.decks.template_column import FIELD
from printplay.draw.text.markup import plain_text
from printplay.jobs.card_notes import uses_of_columns
from printplay.tables import CardList, name_key, read_list

_NONE = "none"
_LONGEST_SAMPLE = 60


class FormColumn(NamedTuple):
    """`key` names it in `use`, `skip` and `count_column`.

    `uses` are fields' keys, 'count' or 'others' (listed below the text). With none, it is left out.
    """

    key: str
    letter: str
    header: str
    sample: str
    uses: tuple[str, ...]
    use_label: str


@dataclass(frozen=True)
class ListForm:
    """`arguments` has `use`, `skip` and `count_column` for `cards`: the choices that apply here.

    `unused` are the keys of the chosen columns whose choices do not. `problem` is what stops the
    columns from being assigned, if anything does.
    """

    template: str
    columns: tuple[FormColumn, ...]
    fields: tuple[FormField, ...]
    count_column: str | None
    arguments: dict[str, Any]
    unused: tuple[str, ...]
    problem: Message | None


def describe_list(
    source: PathLike,
    *,
    template: PathLike | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    header: bool | None = None,
    count_column: str | None = None,
    use: Mapping[str, str] | None = None,
    skip: Iterable[str] = (),
    pictures: bool = False,
) -> ListForm:
    """The arguments are those of `cards`. Raises InputError only if the file cannot be read.

    A choice for a column or a field that is not there is set aside, so a form may keep it for when
    the list or the template is changed back.
    """
    path, name = Path(source), None if template is None else os.fspath(template)
    asked = ListOptions.of(sheet, encoding, header, count_column, use, skip, pictures)
    table, templates = _survey(path, name, asked)
    fields = form_fields(templates)
    options, unused = _applicable(asked, table, {field.key for field in fields})
    problem, shown = None, name or "basic"
    try:
        listed = sorted_list(path, name, None, options, None)
        # The choices may have changed which templates the rows get, and so which fields there are.
        present = {field.key for field in form_fields([b.template for b in listed.batches])}
        if listed.batches and options.use.keys() - present:
            options, unused = _applicable(asked, table, present & {f.key for f in fields})
            listed = sorted_list(path, name, None, options, None)
        table = listed.table
        shown = name or next((b.template.name for b in listed.batches if b.is_guess), shown)
        uses, problem = _uses(listed)
    except InputError as error:
        problem, uses = Message(error.message), _as_chosen(table, options)
    columns = tuple(
        _column(table, index, uses[index])
        for index, column in enumerate(table.columns)
        if column.is_in_file
    )
    counted = next((column.key for column in columns if "count" in column.uses), None)
    arguments = {"use": options.use, "skip": options.skip, "count_column": options.count_column}
    return ListForm(shown, columns, fields, counted, arguments, unused, problem)


def _survey(path: Path, name: str | None, asked: ListOptions) -> tuple[CardList, list[Template]]:
    """The columns and templates, read with no choice that could be at fault."""
    bare = replace(asked, use={}, skip=(), pictures=False, count_column=None)
    templates: list[Template] = []
    for options in (bare, replace(bare, count_column=_NONE)):  # two columns may claim the count
        try:
            templates = [load_template(name or "basic")]
            table = read_deck_list(path, templates[0], options).cards
            named = {FIELD: asked.use[FIELD]} if FIELD in asked.use else {}
            use = {field: key for field, key in named.items() if table.find(key) is not None}
            batches = sorted_list(path, name, None, replace(options, use=use), None).batches
            return table, [*templates, *(batch.template for batch in batches)]
        except InputError:
            continue  # it is met again, as the form's problem
    table = read_list(
        path, sheet=asked.sheet, encoding=asked.encoding, header=asked.header, count_column=_NONE
    )
    return table, templates


def _applicable(
    asked: ListOptions, table: CardList, fields: set[str]
) -> tuple[ListOptions, tuple[str, ...]]:
    def exists(name: str) -> bool:
        return table.find(name) is not None

    use = {
        field: name
        for field, name in asked.use.items()
        if field in fields
        and (exists(name) or (field == "choices" and all(map(exists, name.split(",")))))
    }
    skip = list(filter(exists, asked.skip))
    unused = [name for field, name in asked.use.items() if field not in use]
    unused += [name for name in asked.skip if name not in skip]
    count = asked.count_column
    if count is not None and name_key(count) != _NONE and not exists(count):
        unused, count = [*unused, count], None
    taken = {table.find(name) for name in (*use.values(), *skip)} - {None}
    if count is None and table.count_column in taken:
        count = _NONE  # it only seemed to be the count
    return replace(asked, use=use, skip=skip, count_column=count), tuple(dict.fromkeys(unused))


def _uses(listed: SortedList) -> tuple[Sequence[Sequence[str]], Message | None]:
    elsewhere = {field for batch in listed.batches for field in wanted_fields(batch.template)}
    bound: list[tuple[Binding, set[int]]] = []
    problem = None
    for template, rows, is_guess in listed.batches:
        binder = listed.binder(template, elsewhere)
        try:
            binding = binder.bound(template, True, is_guess)
        except InputError as error:  # a field has no column. The others still have theirs
            problem = problem or Message(error.message)
            optional = dict.fromkeys(wanted_fields(template), "")
            binding = binder.bound(template._replace(defaults=optional), True, is_guess)
        bound.append((binding, {row.number for row in rows}))
    return uses_of_columns(listed, bound), problem


def _as_chosen(table: CardList, options: ListOptions) -> Sequence[Sequence[str]]:
    chosen = [(field, table.find(name)) for field, name in options.use.items()]
    count = options.count_column
    if count is None or name_key(count) != _NONE:
        chosen.append(("count", table.count_column if count is None else table.find(count)))
    return [[use for use, at in chosen if at == index] for index in range(len(table.columns))]


def _column(table: CardList, index: int, uses: Sequence[str]) -> FormColumn:
    sample = plain_text(next(iter(table.filled_cells(index)), ""))
    if len(sample) > _LONGEST_SAMPLE:
        sample = sample[: _LONGEST_SAMPLE - 1] + "…"
    column, label = table.columns[index], ", ".join(map(field_label, uses)) or "Left out"
    return FormColumn(table.key(index), column.letter, column.header, sample, tuple(uses), label)
