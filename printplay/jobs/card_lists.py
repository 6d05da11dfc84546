"""Reads and paints the lists of one run of `cards`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.files import PathLike
from printplay.core.i18n import gettext
from printplay.core.messages import decode_argument, quoted
from printplay.decks.batches import SortedList
from printplay.decks.binding import Binding, wanted_fields
from printplay.decks.deck import PaintedCard, list_label, paint_cards
from printplay.decks.list_reading import ListOptions
from printplay.decks.template import Template
from printplay.draw.text.font_table import with_fonts
from printplay.draw.text.markup import has_drawings
from printplay.draw.text.own_icons import OwnIcons
from printplay.draw.text.typefaces import Typefaces, using_typefaces
from printplay.tables import CardList, Fault, read_list
from printplay.tables.faults import ListError, ListErrors

LONGEST_NAME = 40


class PaintedBatch(NamedTuple):
    template: Template
    binding: Binding
    typefaces: Typefaces
    cards: Sequence[PaintedCard]


@dataclass(frozen=True)
class PaintedList:
    name: str
    source: SortedList
    batches: Sequence[PaintedBatch]
    warnings: Sequence[Fault]

    @property
    def cards(self) -> list[tuple[PaintedCard, Template]]:
        """In the order of their rows."""
        pairs = ((card, batch.template) for batch in self.batches for card in batch.cards)
        return sorted(pairs, key=lambda pair: pair[0].row)


def options_for_each(paths: Sequence[Path], options: ListOptions) -> list[ListOptions]:
    """An option that names a column is for the lists that have it. If none has, it is for all."""
    named = [*options.use.values(), *options.skip, *filter(None, [options.count_column])]
    if len(paths) < 2 or not named:
        return [options] * len(paths)
    lacking: list[set[str]] = [set() for _ in paths]
    for path, names in zip(paths, lacking, strict=True):
        with suppress(InputError):  # it is reported when the list is read for its cards
            table = read_list(
                path,
                sheet=options.sheet,
                encoding=options.encoding,
                header=options.header,
                count_column="none",
                expected=named,
            )
            names.update(name for name in named if table.find(name) is None)
    nowhere = set.intersection(*lacking)
    return [
        replace(
            options,
            use={field: name for field, name in options.use.items() if name not in foreign},
            skip=[name for name in options.skip if name not in foreign],
            count_column=None if options.count_column in foreign else options.count_column,
        )
        for foreign in (names - nowhere for names in lacking)
    ]


def painted_lists(
    lists: Sequence[SortedList],
    name: str | None,
    fonts: PathLike | Iterable[PathLike],
    with_backs: bool,
    allow_missing: bool,
) -> list[PaintedList]:
    """Paint every list, or raise the faults of all of them."""
    used = {f for each in lists for batch in each.batches for f in wanted_fields(batch.template)}
    fonts = list(fonts) if isinstance(fonts, Iterator) else fonts  # each template reads them
    done, errors = [], []
    for each, stem in zip(lists, _stems([each.table for each in lists]), strict=True):
        table, title, batches = each.table, "", []
        folders = [folder for batch in each.batches for folder in batch.template.folders]
        icons = OwnIcons([table.path.parent, *folders])
        faults, warnings = list(each.faults), list[Fault]()
        for template, rows, is_guess in each.batches:
            has_backs = with_backs and bool(template.back)
            binding = each.binder(template, used).bound(template, has_backs, is_guess)
            typefaces = with_fonts(template.typefaces, fonts, boxes=True).for_text(str(table.rows))
            title = title or icons.resolved(_deck_name(name, stem, typefaces))
            try:
                with using_typefaces(typefaces):
                    cards, doubts = paint_cards(
                        table,
                        rows,
                        template,
                        binding,
                        deck=title,
                        with_backs=has_backs,
                        allow_missing=allow_missing,
                    )
            except ListError as error:
                faults += error.faults
            else:
                batches.append(PaintedBatch(template, binding, typefaces, cards))
                warnings += doubts
        errors += [ListError(list_label(table), faults)] if faults else []
        done.append(PaintedList(title, each, batches, warnings))
    if errors:
        raise ListErrors(errors) if errors[1:] else errors[0]
    return done


def _stems(tables: Sequence[CardList]) -> list[str]:
    """Files of one name, such as heroes/cards.csv and traps/cards.csv, go by their folders'."""
    stems = [table.path.stem for table in tables]
    return [
        (table.path.parent.name.strip(".") if stems.count(stem) > 1 else "") or stem
        for table, stem in zip(tables, stems, strict=True)
    ]


def _deck_name(name: str | None, stem: str, typefaces: Typefaces) -> str:
    """Without a name, the list's file name is used, if it is short and would print as it is."""
    if name is None:
        stem = " ".join(re.split(r"[\s_-]+", decode_argument(stem))).strip()
        is_fit = 0 < len(stem) <= LONGEST_NAME and not typefaces.missing(stem, "regular")
        return stem[0].upper() + stem[1:] if is_fit and not has_drawings(stem) else gettext("Cards")
    if len(name) > LONGEST_NAME:
        raise InputError(f"the name {quoted(name)} is too long. Keep it to {LONGEST_NAME} letters.")
    typefaces.require(name, "regular")
    return name.strip()
