"""Printing a user's own cards, from a list and a template."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Unpack

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.files import PathLike
from printplay.core.i18n import gettext
from printplay.core.inputs import noting_inputs
from printplay.core.languages import in_its_language
from printplay.core.tomlfile import typed_length
from printplay.decks.batches import sorted_list
from printplay.decks.deck import require_few_enough
from printplay.decks.list_reading import ListOptions
from printplay.decks.template import Template
from printplay.draw.text.markup import without_drawings
from printplay.draw.text.typefaces import using_typefaces
from printplay.export.folder import replace_pages
from printplay.export.formats import add_pieces, by_file_name, page_files
from printplay.export.spool import Spool
from printplay.export.tuck_boxes import deck_box
from printplay.export.unused_settings import unused_settings
from printplay.jobs.card_lists import LONGEST_NAME, PaintedList, options_for_each, painted_lists
from printplay.jobs.card_notes import column_uses, deck_notes, deck_warnings
from printplay.jobs.card_parts import exported_sets, printed_parts
from printplay.sheets.corners import with_safe_corners
from printplay.sheets.deck_sheets import mixed_sheets
from printplay.sheets.duplex import two_sided
from printplay.sheets.settings import PrintArguments, read_print_settings
from printplay.sheets.sheet import numbered


class CardGroup(NamedTuple):
    """The cards that one template made from one list. `columns` are those of the whole list."""

    source: Path
    template: str
    cards: int
    rows: int
    size: tuple[float, float]
    columns: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Deck:
    """What `cards` made. `columns` says what each column was used for: '' if it was left out.

    `template`, `size` and `columns` are those of the first of the `groups`.
    """

    name: str
    template: str
    cards: int
    rows: int
    size: tuple[float, float]
    paper: str
    pages: int
    columns: tuple[tuple[str, str], ...]
    files: tuple[Path, ...]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    groups: tuple[CardGroup, ...] = ()
    two_sided: bool = False


@noting_inputs()
@in_its_language
def cards(
    source: PathLike | Iterable[PathLike],
    out: PathLike = "output",
    *,
    template: PathLike | None = None,
    name: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    header: bool | None = None,
    count_column: str | None = None,
    use: Mapping[str, str] | None = None,
    skip: str | Iterable[str] = (),
    rows: str | Iterable[int] | None = None,
    pictures: bool = False,
    fonts: PathLike | Iterable[PathLike] = (),
    lang: PathLike | None = None,
    allow_missing: bool = False,
    force: bool = False,
    **printing: Unpack[PrintArguments],
) -> Deck:
    """Write `cards.pdf` from a CSV, TSV, xlsx, xls or ods file, or from a list of such files.

    All faults in the lists' cells are raised together, as one `ListError`.
    """
    settings, paths = read_print_settings(printing, "pdf"), _paths(source, rows is not None)
    options = ListOptions.of(sheet, encoding, header, count_column, use, skip, pictures)
    default = None if template is None else os.fspath(template)
    lists = [
        sorted_list(path, default, settings.card_size, own, rows)
        for path, own in zip(paths, options_for_each(paths, options), strict=True)
    ]
    batches = [batch for each in lists for batch in each.batches]
    total = sum(row.count for batch in batches for row in batch.rows)
    require_few_enough([each.table for each in lists], total)
    templates = [batch.template for batch in batches]
    backs = _backs(templates, None if printing.get("backs") is None else settings.finish.backs)
    settings = settings._replace(finish=(finish := settings.finish._replace(backs=backs)))
    with_backs = backs != "none" or settings.has_pieces
    painted = painted_lists(lists, name, fonts, with_backs, allow_missing)
    title = _title(painted)
    with using_typefaces(painted[0].batches[0].typefaces):
        parts = printed_parts(painted, title, settings.ink)
        settings, corner_warnings = with_safe_corners(settings, parts)
        sheets = mixed_sheets(parts, settings.paper, settings.finish) if settings.has_pages else []
        pages = numbered(two_sided(sheets, finish), title)
        box = deck_box(parts, templates[0], paths[0].parent, settings)
        files = Spool(box.files)
    files.add(page_files("cards.pdf", by_file_name(pages), title, settings, finish.flip))
    sets = exported_sets(painted, settings.ink)
    notes, export_warnings = add_pieces(files, sets, title, Path(out), settings)
    notes += unused_settings(printing, settings, parts)
    displaced = replace_pages(Path(out), files, {}, None, "deck", force)
    groups = tuple(group for each in painted for group in _groups(each))
    return Deck(
        without_drawings(title),
        groups[0].template,
        total,
        sum(group.rows for group in groups),
        groups[0].size,
        settings.paper.name,
        len(pages),
        groups[0].columns,
        tuple(Path(out) / file for file in files),
        (*deck_notes(painted, finish), *settings.advice(), *notes),
        (*deck_warnings(painted), *corner_warnings, *box.warnings, *export_warnings, *displaced),
        groups,
        bool(pages) and finish.is_duplex,
    )


def _paths(source: PathLike | Iterable[PathLike], has_rows: bool) -> list[Path]:
    paths = [Path(source)] if isinstance(source, str | os.PathLike) else list(map(Path, source))
    if not paths:
        raise InputError("there is no list to print. Name a CSV file or a workbook.")
    if has_rows and paths[1:]:
        raise InputError(Message(Argument("rows"), " is for one list. Print that list by itself."))
    return paths


def _backs(templates: Sequence[Template], asked: str | None) -> str:
    """How the backs are printed: as asked, or else as the first template that has a way says."""
    ways = (template.keys.backs for template in templates if template.keys.backs != "none")
    backs = asked or next(ways, "none")
    if backs != "none" and templates and not any(template.back for template in templates):
        raise InputError(
            Message(
                f"{templates[0].file.path}: has no backs. Add a [back.NAME] layer, or leave out ",
                Argument("backs"),
                ".",
            )
        )
    return backs


def _title(lists: Sequence[PaintedList]) -> str:
    """For the footers and the box."""
    names = ", ".join(dict.fromkeys(each.name for each in lists))
    is_printable = not lists[0].batches[0].typefaces.missing(names, "regular")
    return names if typed_length(names) <= LONGEST_NAME and is_printable else gettext("Cards")


def _groups(painted: PaintedList) -> Iterator[CardGroup]:
    path, columns = painted.source.table.path, column_uses(painted)
    for template, _, _, made in painted.batches:
        copies, size = sum(card.count for card in made), (template.size.width, template.size.height)
        yield CardGroup(path, template.name, copies, len(made), size, columns)
