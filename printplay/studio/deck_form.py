"""What the controls of a deck's page offer: its lists, sheets, templates, fonts and columns."""

from contextlib import suppress

from printplay.core.errors import InputError
from printplay.core.tomlfile import read_text
from printplay.decks.field_labels import field_label
from printplay.jobs.toml_kinds import kind_of_toml
from printplay.studio.deck_reading import (
    DeckReading,
    font_files,
    list_file,
    read_deck,
    takes_word_pictures,
)
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.folder import ProjectFolder
from printplay.studio.project.model import Cards
from printplay.studio.queries import Query
from printplay.tables.decoding import CODE_PAGES
from printplay.tables.list_picking import card_lists_among
from printplay.tables.source import list_sheets

_ENCODINGS = {"utf-8": "Unicode (UTF-8)", "utf-16": "Unicode (UTF-16)", **CODE_PAGES}


def form(query: Query, context: JobContext) -> JobResult:
    """As much as can be read, since another sheet or encoding may mend the rest.

    The reason for what is lacking is among the deck's faults.
    """
    cards, folder = query.project.cards, context.folder
    files = folder.added_files()
    used = {each.list for each in (cards, *cards.other_lists)}.intersection(files)
    answer: JobResult = {
        "lists": sorted({*card_lists_among(folder.path, files), *used}),
        "templates": [name for name in files if _is_template(name, folder)],
        "fonts": font_files(files),
        "encodings": list(_ENCODINGS.items()),
        "sheets": [],
        "columns": [],
        "fields": [],
    }
    with suppress(InputError):
        sheets = list_sheets(list_file(cards, folder))
        answer |= {"sheets": sheets.names, "usualSheet": sheets.default}
        answer |= _columns(cards, read_deck(cards, folder))
    return answer


def _is_template(name: str, folder: ProjectFolder) -> bool:
    with suppress(InputError):
        if name.lower().endswith(".toml"):
            return kind_of_toml(read_text(folder.path / name), name).kind == "template"
    return False


def _columns(cards: Cards, reading: DeckReading) -> JobResult:
    listed, columns = reading.form, []
    for column in listed.columns:
        saved = reading.saved_as.get(column.key, column.key)
        is_named = column.key == column.header or not column.header
        columns.append(
            {
                "key": saved,
                "label": (column.header or f"Column {column.letter}")
                + ("" if is_named else f" (column {column.letter})"),
                "sample": column.sample,
                "uses": column.uses,
                "usedAs": column.use_label,
            }
        )
    return {
        "template": listed.template,
        "columns": columns,
        "fields": [(field.key, field.label) for field in listed.fields],
        "labels": {use: field_label(use) for use in cards.uses.values()},
        "takesPictures": takes_word_pictures([field.key for field in listed.fields]),
    }
