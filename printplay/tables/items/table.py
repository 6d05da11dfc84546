"""A table's rows as items."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from printplay.core.items import Item
from printplay.tables import CardList, Row, plain
from printplay.tables.grid import GridRow
from printplay.tables.headers import HeadedRows
from printplay.tables.items.choices import Question, answered, suit_no_choice
from printplay.tables.items.headers import label_of
from printplay.tables.items.markers import marker_of
from printplay.tables.items.model import ColumnUses, Remarks, TypedLine
from printplay.tables.items.pairs import sums_in

# Kahoot's, Blooket's and Quizizz's templates, whose keys are always the choices' numbers.
_KEYED_BY_NUMBER = re.compile("chooseatleastone|onlyincludeanswer|timeinseconds|timelimitsec")


def restacked(table: HeadedRows) -> HeadedRows:
    """'Word, Meaning, Word, Meaning' is one list, folded to fit a page."""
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


def without_blank_rows(cards: CardList, uses: ColumnUses, remarks: Remarks) -> CardList:
    """A quiz template comes with its rows numbered, and a spare column may hold titles."""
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
    remarks.skipped_headings(titles)
    return replace(cards, rows=tuple(kept))


def table_items(cards: CardList, uses: ColumnUses, remarks: Remarks) -> list[Item]:
    def cell(row: Row, index: int | None) -> str:
        return "" if index is None else row.cells[index]

    items = [Item(cell(row, uses.question), "", cell(row, uses.picture)) for row in cards.rows]
    keys = [cell(row, uses.answer) for row in cards.rows]
    if not (uses.choices or uses.wrong):
        items = [item._replace(answer=key) for item, key in zip(items, keys, strict=True)]
        return items if uses.answer is not None else _with_results(cards, items, remarks)
    columns = uses.wrong + uses.choices
    labels = [label_of(cards.columns[index].header) for index in columns]
    if all(len(label) == 1 for label in labels):
        columns = tuple(index for _, index in sorted(zip(labels, columns, strict=True)))
        labels.sort()
    choices = [[row.cells[index] for index in columns] for row in cards.rows]
    if len(columns) == 1:
        labels, choices = [], _split_choices([each[0] for each in choices], bool(uses.wrong))
    questions = [
        Question(row.number, item, key, _unlettered(each), labels)
        for row, item, key, each in zip(cards.rows, items, keys, choices, strict=True)
    ]
    if uses.wrong or suit_no_choice(questions):
        remarks.notes.append("Each answer was shuffled in among its wrong choices.")
        return [_shuffled(question) for question in questions]
    headers = "".join(plain(column.header) for column in cards.columns)
    return answered(questions, remarks, bool(_KEYED_BY_NUMBER.search(headers)))


def _with_results(cards: CardList, items: list[Item], remarks: Remarks) -> list[Item]:
    """A column of sums may have their results in it."""
    lines = [
        TypedLine(row.number, item.prompt) for row, item in zip(cards.rows, items, strict=True)
    ]
    sums = sums_in(lines, remarks)
    return [
        Item(*sums[line], item.picture) if line in sums else item
        for line, item in zip(lines, items, strict=True)
    ]


def _split_choices(cells: Sequence[str], may_be_one: bool) -> list[list[str]]:
    """All of a question's choices in one cell."""
    for between in (r"\n", r"\|", ";", r"\s+(?=\(?[B-Jb-j][.)] )", " / ", r",(?!\d{3}\b)"):
        parts = [[part.strip() for part in re.split(between, cell)] for cell in cells]
        if all(len(each) > 1 for each in parts if any(each)) and not (
            may_be_one and "," in between
        ):
            return parts
    return [[cell] for cell in cells]


def _unlettered(choices: Sequence[str]) -> list[str]:
    """The card letters them afresh."""
    markers = [marker_of(choice) for choice in choices]
    are_lettered = all(
        marker and marker.kind == "letter" and marker.place == place and marker.rest
        for place, (marker, choice) in enumerate(zip(markers, choices, strict=True), 1)
        if choice
    )
    return [marker.rest if marker else "" for marker in markers] if are_lettered else list(choices)


def _shuffled(question: Question) -> Item:
    """In the same order every time, so that a reprinted card agrees with its key."""
    wrong = [choice for choice in question.choices if choice and choice != question.key]
    choices = [*filter(None, [question.key]), *wrong] if wrong else []
    draw = Random(f"{question.item.prompt} {question.key}")
    choices.sort(key=lambda _: draw.random())
    return question.item._replace(answer=question.key, choices=tuple(choices))
