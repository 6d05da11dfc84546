"""Printing a user's own cards, from a list and a template."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

from printplay.art.inking import inked_part
from printplay.art.kit import Cutouts
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.files import PathLike
from printplay.core.i18n import gettext
from printplay.core.inputs import noting_inputs
from printplay.core.messages import decode_argument, quoted
from printplay.decks.binding import ColumnBinder
from printplay.decks.condition_checks import condition_warnings
from printplay.decks.deck import paint_cards
from printplay.decks.list_reading import ListOptions, read_deck_list
from printplay.decks.placeholders import field_key
from printplay.decks.selection import chosen_rows
from printplay.decks.template import load_template
from printplay.decks.word_pictures import with_picture_column
from printplay.draw.text.font_table import with_fonts
from printplay.draw.text.typefaces import Typefaces, using_typefaces
from printplay.export.folder import replace_pages
from printplay.export.formats import add_pieces, by_file_name, page_files
from printplay.export.pieces import deck_set
from printplay.export.preflight import deck_dpi_warnings
from printplay.export.spool import Spool
from printplay.export.tuck_boxes import deck_box
from printplay.export.unused_settings import unused_settings
from printplay.jobs.card_notes import column_uses, deck_notes
from printplay.sheets.corners import with_safe_corners
from printplay.sheets.deck_sheets import deck_sheets
from printplay.sheets.duplex import two_sided
from printplay.sheets.settings import PrintArguments, read_print_settings
from printplay.sheets.sheet import numbered
from printplay.tables import CardList
from printplay.tables.faults import warning_lines

_LONGEST_NAME = 40


@dataclass(frozen=True)
class Deck:
    """What `cards` made. `columns` says what each column was used for: '' if it was left out."""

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


@noting_inputs()
def cards(
    source: PathLike,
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
    allow_missing: bool = False,
    force: bool = False,
    **printing: Unpack[PrintArguments],
) -> Deck:
    """Write `cards.pdf` from a CSV, TSV, xlsx, xls or ods file.

    All faults in the list's cells are raised together, as one `ListError`.
    """
    settings = read_print_settings(printing, "pdf")
    size = settings.card_size
    card_template = load_template("basic" if template is None else os.fspath(template), size)
    chosen = {field_key(field): column for field, column in (use or {}).items()}
    skipped = [skip] if isinstance(skip, str) else list(skip)
    listed = read_deck_list(
        Path(source),
        card_template,
        ListOptions(sheet, encoding, header, count_column, chosen, skipped),
    )
    if pictures:
        listed = with_picture_column(listed, card_template)
    table, columns = listed.cards, ColumnBinder(listed.cards, listed.chosen, listed.skipped)
    if (
        template is None
        and (suited := columns.suited_template(card_template)) != card_template.name
    ):
        card_template = load_template(suited, size)
    if any(layer.conditions for layer in card_template.front + card_template.back):
        headers = [*(column.header for column in table.columns), *chosen]
        card_template = load_template(card_template.name, size, headers)
    if printing.get("backs") is None:
        settings = replace(
            settings, finish=replace(settings.finish, backs=card_template.keys.backs)
        )
    finish = settings.finish
    if (with_backs := finish.backs != "none") and not card_template.back:
        raise InputError(
            Message(
                f"{card_template.file.path}: has no backs. Add a [back.NAME] layer, or leave out ",
                Argument("backs"),
                ".",
            )
        )
    with_backs |= settings.has_pieces and bool(card_template.back)
    binding = columns.bound(card_template, with_backs, is_default=template is None)
    typefaces = with_fonts(card_template.typefaces, fonts, boxes=True).for_text(str(table.rows))
    font_warnings = [said for _, said in typefaces.warnings()]
    title = _deck_name(name, table, typefaces)
    with using_typefaces(typefaces):
        painted, warnings = paint_cards(
            table,
            chosen_rows(table, rows),
            card_template,
            binding,
            deck=title,
            with_backs=with_backs,
            allow_missing=allow_missing,
        )
        copies = [card for card in painted for _ in range(card.count)]
        part = Cutouts(
            "cards",
            title,
            [card.front for card in copies],
            backs=[card.back for card in copies if card.back],
            shape=card_template.keys.outline,
            is_deck=True,
        )
        part = inked_part(part, settings.ink)
        settings, corner_warnings = with_safe_corners(settings, [part])
        sheets = deck_sheets(part, settings.paper, settings.finish) if settings.has_pages else []
        pages = numbered(two_sided(sheets, finish), title)
        box = deck_box(part, card_template, table.path.parent, settings)
        files = Spool(box.files)
    files.add(page_files("cards.pdf", by_file_name(pages), title, settings, finish.flip))
    sets = [deck_set(part, copies)] if settings.has_pieces else []
    notes, export_warnings = add_pieces(files, sets, title, Path(out), settings)
    notes += unused_settings(printing, settings, [part])
    displaced = replace_pages(Path(out), files, {}, None, "deck", force)
    return Deck(
        title,
        card_template.name,
        len(copies),
        len(painted),
        (card_template.size.width, card_template.size.height),
        settings.paper.name,
        len(pages),
        column_uses(table, binding, listed.choices),
        tuple(Path(out) / file for file in files),
        (
            *table.notes,
            *deck_notes(table, binding, card_template, finish),
            *settings.advice(),
            *notes,
        ),
        (
            *font_warnings,
            *condition_warnings([(card_template, table, binding)]),
            *corner_warnings,
            *warning_lines(warnings),
            *deck_dpi_warnings(painted),
            *box.warnings,
            *export_warnings,
            *displaced,
        ),
    )


def _deck_name(name: str | None, table: CardList, typefaces: Typefaces) -> str:
    """Without a name, the list's file name is used, if it is short and the fonts have it."""
    if name is None:
        stem = " ".join(re.split(r"[\s_-]+", decode_argument(table.path.stem))).strip()
        is_fit = 0 < len(stem) <= _LONGEST_NAME and not typefaces.missing(stem, "regular")
        return stem[0].upper() + stem[1:] if is_fit else gettext("Cards")
    if len(name) > _LONGEST_NAME:
        raise InputError(
            f"the name {quoted(name)} is too long. Keep it to {_LONGEST_NAME} letters."
        )
    typefaces.require(name, "regular")
    return name.strip()
