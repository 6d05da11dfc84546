"""Converts a table's rows to items."""

import re
from collections.abc import Sequence
from random import Random

from printplay.core.items import Item
from printplay.tables import CardList, name_key
from printplay.tables.grid import GridRow
from printplay.tables.headers import HeadedRows
from printplay.tables.items.choices import KeyedQuestion, keys_match_no_choice, resolve_keys
from printplay.tables.items.headers import label_of
from printplay.tables.items.markers import marker_of
from printplay.tables.items.model import ColumnUses, Diagnostics, TextLine
from printplay.tables.items.pairs import sums_in

# Kahoot's, Blooket's and Quizizz's templates, whose keys are always the choices' numbers.
_KEYED_BY_NUMBER = re.compile("chooseatleastone|onlyincludeanswer|timeinseconds|timelimitsec")


def stack_column_groups(table: HeadedRows) -> HeadedRows:
    """Read repeated headers such as 'Word, Meaning, Word, Meaning' as one long list."""
    names = table.header.cells[: table.header.width] if table.header else []
    starts = [n for n, name in enumerate(names) if name and name == next(filter(None, names))]
    width = len(names) - starts[-1] if starts else 0
    if (
        not table.header
        or not starts[1:]
        or any(names[n : n + width] != names[-width:] for n in starts)
    ):
        return table
    groups = (
        GridRow(line.number, line.cells[n : n + width]) for n in starts for line in table.body
    )
    header = GridRow(table.header.number, names[-width:])
    notes = [*table.notes, "Its groups of columns were read as one list."]
    return HeadedRows(header, [line for line in groups if line.filled], notes)


def without_blank_rows(cards: CardList, uses: ColumnUses, diagnostics: Diagnostics) -> CardList:
    """Drop rows with nothing in a used column: a template's empty rows, and section titles."""
    faulty = {fault.row for fault in cards.faults}
    spare = [n for n in range(len(cards.columns)) if n not in uses.columns]
    kept, titles = [], []
    for row in cards.rows:
        if row is cards.rows[0] and "".join(row.cells).lower().count("(required") > 1:
            titles.append(row.cells[0])  # the instructions in Quizizz's template
        elif row.number in faulty or any(row.cells[n] for n in uses.columns):
            kept.append(row)
        elif words := [row.cells[n] for n in spare if row.cells[n].strip("0123456789. ")]:
            titles.append(" ".join(words))
    diagnostics.skipped_headings(titles)
    return cards._replace(rows=tuple(kept))


def table_items(cards: CardList, uses: ColumnUses, diagnostics: Diagnostics) -> list[Item]:
    items = [Item(row.cell(uses.question), "", row.cell(uses.picture)) for row in cards.rows]
    keys = [row.cell(uses.answer) for row in cards.rows]
    if not (uses.choices or uses.wrong):
        items = [item._replace(answer=key) for item, key in zip(items, keys, strict=True)]
        return items if uses.answer is not None else _split_sums(cards, items, diagnostics)
    columns = uses.wrong + uses.choices
    labels = [label_of(cards.columns[index].header) for index in columns]
    if all(len(label) == 1 for label in labels):
        columns = tuple(index for _, index in sorted(zip(labels, columns, strict=True)))
        labels.sort()
    choices = [[row.cells[index] for index in columns] for row in cards.rows]
    if len(columns) == 1:
        labels, choices = [], _split_choices([each[0] for each in choices], bool(uses.wrong))
    questions = [
        KeyedQuestion(row.number, item, key, _strip_letters(each), labels)
        for row, item, key, each in zip(cards.rows, items, keys, choices, strict=True)
    ]
    if uses.wrong or keys_match_no_choice(questions):
        diagnostics.notes.append("Each answer was shuffled in among its wrong choices.")
        return [_shuffled(question) for question in questions]
    headers = "".join(name_key(column.header) for column in cards.columns)
    return resolve_keys(questions, diagnostics, bool(_KEYED_BY_NUMBER.search(headers)))


def _split_sums(cards: CardList, items: list[Item], diagnostics: Diagnostics) -> list[Item]:
    """With no answer column, split a prompt such as '3 + 4 = 7' into question and answer."""
    lines = [TextLine(row.number, item.prompt) for row, item in zip(cards.rows, items, strict=True)]
    sums = sums_in(lines, diagnostics)
    return [
        Item(*sums[line], item.picture) if line in sums else item
        for line, item in zip(lines, items, strict=True)
    ]


def _split_choices(cells: Sequence[str], may_be_one: bool) -> list[list[str]]:
    """Split cells that each hold all the choices, at a separator that suits every cell."""
    for between in (r"\n", r"\|", ";", r"\s+(?=\(?[B-Jb-j][.)] )", " / ", r",(?!\d{3}\b)"):
        parts = [[part.strip() for part in re.split(between, cell)] for cell in cells]
        if all(len(each) > 1 for each in parts if any(each)) and not (
            may_be_one and "," in between
        ):
            return parts
    return [[cell] for cell in cells]


def _strip_letters(choices: Sequence[str]) -> list[str]:
    """Remove the choices' own letters, since the card adds its own."""
    markers = [marker_of(choice) for choice in choices]
    are_lettered = all(
        marker and marker.kind == "letter" and marker.place == place and marker.rest
        for place, (marker, choice) in enumerate(zip(markers, choices, strict=True), 1)
        if choice
    )
    return [marker.rest if marker else "" for marker in markers] if are_lettered else list(choices)


def _shuffled(question: KeyedQuestion) -> Item:
    """Mix the answer in with the wrong choices, repeatably, so that a reprint matches its key."""
    wrong = [choice for choice in question.choices if choice and choice != question.key]
    choices = [*filter(None, [question.key]), *wrong] if wrong else []
    rng = Random(f"{question.item.prompt} {question.key}")
    choices.sort(key=lambda _: rng.random())
    return question.item._replace(answer=question.key, choices=tuple(choices))
