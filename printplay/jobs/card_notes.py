"""What printing a deck tells its user."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from printplay.core.feedback import Argument, Message
from printplay.core.messages import counted, first_few, listing, number_ranges, quoted
from printplay.decks.batches import SortedList
from printplay.decks.binding import Binding
from printplay.decks.condition_checks import condition_warnings
from printplay.decks.validation import template_typos
from printplay.draw.text.markup_checks import AS_TYPED
from printplay.export.preflight import deck_dpi_warnings
from printplay.jobs.card_lists import PaintedList
from printplay.sheets.finish import CutSettings
from printplay.tables import CardList, role_of
from printplay.tables.counts import possible_count_note
from printplay.tables.faults import warning_lines


def column_uses(painted: PaintedList) -> tuple[tuple[str, str], ...]:
    bound = [(batch.binding, {card.row for card in batch.cards}) for batch in painted.batches]
    columns = zip(painted.source.table.columns, uses_of_columns(painted.source, bound), strict=True)
    return tuple((column.name, listing(each)) for column, each in columns if column.is_in_file)


def uses_of_columns(
    source: SortedList, bound: Sequence[tuple[Binding, set[int]]]
) -> list[list[str]]:
    """`bound` has each template's binding, with the numbers of its rows."""
    table = source.table
    uses: list[dict[str, None]] = [{} for _ in table.columns]
    for field, index in (pair for binding, _ in bound for pair in binding.columns.items()):
        uses[index][field] = None
    for index in source.listed.choices:
        uses[index] = {"choices": None}
    for binding, numbers in bound:
        for index in binding.others:
            if len(bound) == 1 or _rows_with(table, numbers, index):
                uses[index]["others"] = None
    for use, column in (("count", table.count_column), ("template", source.column)):
        if column is not None:
            uses[column][use] = None
    return [list(each) for each in uses]


def deck_notes(lists: Sequence[PaintedList], finish: CutSettings) -> Iterator[str]:
    return _of_each(lists, lambda each: _list_notes(each, finish))


def deck_warnings(lists: Sequence[PaintedList]) -> Iterator[str]:
    batches = [(each.source.table, batch) for each in lists for batch in each.batches]
    yield from dict.fromkeys(said for _, b in batches for _, said in b.typefaces.warnings())
    yield from condition_warnings((b.template, table, b.binding) for table, b in batches)
    yield from dict.fromkeys(
        typo for table, b in batches for typo in template_typos(b.template, [table.path.parent])
    )
    yield from _of_each(lists, _list_warnings)


def _of_each(
    lists: Sequence[PaintedList], lines_of: Callable[[PaintedList], Iterable[str]]
) -> Iterator[str]:
    """Where there are several lists, each line names its own. So does any slip in markup."""
    for each in lists:
        path = each.source.table.path
        for line in lines_of(each):
            yield Message(f"{path}: ", line) if lists[1:] or line.endswith(AS_TYPED) else line


def _list_warnings(painted: PaintedList) -> Iterator[str]:
    yield from warning_lines(sorted(painted.warnings, key=lambda fault: fault.row))
    yield from deck_dpi_warnings([card for card, _ in painted.cards])


def _list_notes(painted: PaintedList, finish: CutSettings) -> Iterator[str]:
    table, batches = painted.source.table, painted.batches
    yield from table.notes
    if none := sum(not row.count for row in table.rows):
        yield f"Left out {counted(none, 'row')} with a count of 0."
    others = [i for i in batches[0].binding.others if all(i in b.binding.others for b in batches)]
    yield from possible_count_note(table, others)
    left_out = set.intersection(*({*batch.binding.left_out} for batch in batches))
    has_backs = any(role_of(table.columns[index].header) == "back" for index in left_out)
    has_backs |= any(batch.template.keys.backs != "none" for batch in batches)
    if finish.backs == "none" and has_backs:
        yield Message(
            "The backs are not printed. Add ",
            Argument("backs", "duplex-long"),
            ", or ",
            Argument("backs", "fold"),
            ".",
        )
    if any(role_of(table.columns[index].header) == "answer" for index in others):
        yield Message("To put the answers on the backs, add ", Argument("template", "flash"), ".")
    for template, binding, _, cards in batches:
        if finish.backs != "none" and not template.back:
            yield f"The template {template.name} has no backs, so its cards are blank behind."
        # The summary lists a column as used if any template prints it.
        numbers = {card.row for card in cards}
        quiz = painted.source.quizzes.get(template.name)
        unprinted = {*binding.left_out} - left_out - {*(quiz.choices if quiz else ())}
        lost = {index: _rows_with(table, numbers, index) for index in sorted(unprinted)}
        if names := [quoted(table.columns[index].name) for index, rows in lost.items() if rows]:
            rows = {row for some in lost.values() for row in some}
            yield (
                f"The template {template.name} does not print {first_few(names, ', ')} "
                f"({'rows' if len(rows) > 1 else 'row'} {number_ranges(rows)})."
            )


def _rows_with(table: CardList, numbers: set[int], column: int) -> list[int]:
    """Those of the rows whose cell in that column is filled."""
    return [r.number for r in table.rows if r.number in numbers and r.cells[column]]
