"""A project's deck: its faults, its preview, and its files."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.jobs.cards import Deck, cards
from printplay.jobs.list_faults import ListFault, list_faults
from printplay.studio.deck_reading import read_deck
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.output import Output
from printplay.studio.project.model import Project
from printplay.studio.queries import FilesQuery, Query
from printplay.tables.faults import ListError

_ROOMY_PAPER = "a3"


def faults(query: Query, context: JobContext) -> JobResult:
    """All of them, on both sides of the cards, whatever the print settings are."""
    try:
        reading = read_deck(query.project.cards, context.folder)
        found = list_faults(reading.file, **reading.arguments)
    except InputError as error:
        found = _faults_of(error)
    return _worded_faults(found, query.project, context)


def preview(query: Query, context: JobContext) -> JobResult:
    """The cards as designed. Of the print settings it takes only the paper, and that if it can."""
    project, output = query.project, Output(FilesQuery(project=query.project), context)
    out, reading = output.folder, read_deck(project.cards, context.folder)
    arguments: dict[str, Any] = {**reading.arguments, "lang": project.print.lang or None}
    made = None
    with suppress(InputError):
        made = cards(reading.file, out, paper=project.print.paper or None, **arguments)
    made = made or cards(reading.file, out, paper=_ROOMY_PAPER, **arguments)
    sizes = list(dict.fromkeys(group.size for group in made.groups))
    return output.downloads(made.files) | _facts(made, project, context) | {"sizes": sizes}


def deck(query: FilesQuery, context: JobContext) -> JobResult:
    """The files to print, or the faults that prevent them."""
    project, output = query.project, Output(query, context)
    reading = read_deck(project.cards, context.folder)
    flags = reading.arguments | output.arguments
    try:
        made = cards(reading.file, output.folder, **flags)
    except InputError as error:
        return _worded_faults(_faults_of(error), project, context)
    return {
        **output.downloads(made.files),
        **_facts(made, project, context),
        "command": _command(output, project.cards.list, flags),
    }


def _facts(made: Deck, project: Project, context: JobContext) -> JobResult:
    sides = ("Fronts", "Backs") if made.two_sided else ("Cards",)
    return {
        "cards": made.cards,
        "pages": [sides[number % len(sides)] for number in range(made.pages)],
        "sheets": made.pages // len(sides),
        "paper": made.paper,
        "notes": [context.worded(project, each) for each in made.notes],
        "warnings": [context.worded(project, each) for each in made.warnings],
    }


def _command(output: Output, name: str, flags: dict[str, Any]) -> str:
    shown = {"font" if key == "fonts" else key: value for key, value in flags.items()}
    return output.command("cards", name, shown | {"no_header": flags.get("header") is False})


def _faults_of(error: InputError) -> list[ListFault]:
    if isinstance(error, ListError):
        return [ListFault(*fault, is_on_back=False) for fault in error.faults]
    return [ListFault(0, "", error.message, is_on_back=False)]


def _worded_faults(found: Iterable[ListFault], project: Project, context: JobContext) -> JobResult:
    """Row 0 is the whole list. What `isMissing` is a picture or a letter that can be left out."""
    return {
        "faults": [
            {
                "row": row,
                "column": column,
                "message": context.worded(project, message),
                "isOnBack": is_on_back,
                "isMissing": Argument("allow_missing") in Message(message).subjects,
            }
            for row, column, message, is_on_back in found
        ]
    }
