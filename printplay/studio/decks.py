"""A project's deck: its columns, its faults, and its files."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.decks.binding import fillable_fields
from printplay.decks.list_reading import ListOptions, read_deck_list
from printplay.decks.template import load_template
from printplay.jobs.cards import cards
from printplay.studio.commands import command
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.printing import downloads, print_arguments
from printplay.studio.project.model import Cards
from printplay.studio.queries import FilesQuery
from printplay.tables import CardList, read_list
from printplay.tables.faults import ListError


def deck(query: FilesQuery, context: JobContext) -> JobResult:
    """Faults are an answer, not an error: the columns may be what is wrong."""
    project, folder, out = query.project, context.folder.path, context.workspace.new_build()
    fields = project.cards
    if fields.list not in context.folder.files():
        raise InputError(f"the project no longer has {fields.list}. Drop it in again.")
    table = _columns_of(folder / fields.list, _deck_flags(fields))
    present = {column.name for column in table.columns}
    uses = {column: use for column, use in fields.uses.items() if column in present}
    flags = _deck_flags(replace(fields, uses=uses)) | print_arguments(project.print)
    samples = (
        [row.cells[n] for row in table.rows if row.cells[n]] for n in range(len(table.columns))
    )
    answer: JobResult = {
        "columns": [
            {"name": column.name, "sample": " ".join(cells[0].split())[:60] if cells else ""}
            for column, cells in zip(table.columns, samples, strict=True)
            if column.is_in_file
        ]
    }
    template = fields.template or "basic"
    try:
        made = cards(allowed_path(folder / fields.list), out, formats=query.form, **flags)
    except ListError as error:
        answer["faults"] = [
            fault._asdict() | {"message": context.worded(project, fault.message)}
            for fault in error.faults
        ]
    except InputError as error:
        answer["faults"] = [
            {"row": None, "column": "", "message": context.worded(project, error.message)}
        ]
    else:
        template = fields.template or made.template
        shown = {**flags, "no_header": flags.get("header") is False}
        answer |= downloads(out, made.files, query.form) | {
            "template": made.template,
            "cards": made.cards,
            "uses": dict(made.columns),
            "pages": ["Cards"] * made.pages,
            "sheets": made.pages // (1 + flags.get("backs", "").startswith("duplex")),
            "paper": made.paper,
            "notes": [context.worded(project, each) for each in made.notes],
            "warnings": [context.worded(project, each) for each in made.warnings],
            "command": command("cards", fields.list, shown),
        }
    try:
        return answer | {"fields": fillable_fields(load_template(template))}
    except InputError:
        return answer | {"fields": []}  # the fault is among those above


def _columns_of(file: Path, flags: dict[str, Any]) -> CardList:
    """As the template reads them or, if it cannot, as they stand, so that uses can be chosen."""
    sheet, encoding, header = map(flags.get, ("sheet", "encoding", "header"))
    options = ListOptions(
        sheet, encoding, header, flags.get("count_column"), flags["use"], flags["skip"]
    )
    try:
        return read_deck_list(file, load_template(flags.get("template", "basic")), options).cards
    except InputError:
        return read_list(file, sheet=sheet, encoding=encoding, header=header)


def _deck_flags(fields: Cards) -> dict[str, Any]:
    uses = fields.uses.items()
    flags = {
        "template": fields.template or None,
        "name": fields.name or None,
        "sheet": fields.sheet or None,
        "header": fields.header == "yes" if fields.header else None,
        "encoding": fields.encoding or None,
        "count_column": next((column for column, use in uses if use == "count"), None),
        "use": {use: column for column, use in uses if use not in ("count", "skip")},
        "skip": [column for column, use in uses if use == "skip"],
        "allow_missing": fields.allow_missing or None,
    }
    return {k: v for k, v in flags.items() if v is not None}
