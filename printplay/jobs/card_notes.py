"""What printing a deck tells its user."""

from collections.abc import Iterable, Iterator

from printplay.core.feedback import Argument, Message
from printplay.core.messages import counted, listing
from printplay.decks.binding import Binding
from printplay.decks.template import Template
from printplay.sheets.finish import CutSettings
from printplay.tables import CardList, role_of
from printplay.tables.counts import possible_count_note


def column_uses(
    table: CardList, binding: Binding, choices: Iterable[int]
) -> tuple[tuple[str, str], ...]:
    uses: list[list[str]] = [[] for _ in table.columns]
    for field, index in binding.columns.items():
        uses[index].append(field)
    for index in choices:
        uses[index] = ["choices"]
    for index in binding.others:
        uses[index].append("others")
    if table.count_column is not None:
        uses[table.count_column].append("count")
    columns = zip(table.columns, uses, strict=True)
    return tuple((column.name, listing(each)) for column, each in columns if column.is_in_file)


def deck_notes(
    table: CardList, binding: Binding, template: Template, finish: CutSettings
) -> Iterator[str]:
    if none := sum(not row.count for row in table.rows):
        yield f"Left out {counted(none, 'row')} with a count of 0."
    yield from possible_count_note(table, binding.others)
    roles = {role_of(table.columns[index].header) for index in binding.left_out}
    if finish.backs == "none" and ("back" in roles or template.keys.backs != "none"):
        yield Message(
            "The backs are not printed. Add ",
            Argument("backs", "duplex-long"),
            ", or ",
            Argument("backs", "fold"),
            ".",
        )
    if any(role_of(table.columns[index].header) == "answer" for index in binding.others):
        yield Message("To put the answers on the backs, add ", Argument("template", "flash"), ".")
