"""Laying a build's sets out on sheets of paper."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printplay.art.kit import Kit, Part
from printplay.export.tuck_boxes import kit_boxes
from printplay.jobs.kits.request import KitRequest
from printplay.sheets.class_pages import GameSet, class_pages, posters_of, set_pages
from printplay.sheets.corners import with_safe_corners
from printplay.sheets.kit_pages import chosen_parts, kit_pages
from printplay.sheets.poster import whole_sheet
from printplay.sheets.settings import PrintSettings
from printplay.sheets.sheet import Page, numbered


class Printout(NamedTuple):
    """`pages` are those of every set, and `set_pages` those of the first.

    `whole_boards` have each board on one large page. `boxes` are the tuck boxes' finished files.
    `settings` may have smaller corners than were asked for; `warnings` then say so.
    """

    sets: Sequence[GameSet]
    parts: Sequence[Part]
    settings: PrintSettings
    pages: Sequence[Page]
    set_pages: Sequence[Page]
    whole_boards: Sequence[Page]
    boxes: Mapping[str, bytes]
    warnings: Sequence[str]

    @property
    def kit(self) -> Kit:
        return self.sets[0].kit

    @property
    def sheets(self) -> int:
        return len(self.pages) // (1 + self.settings.finish.is_duplex)


def impose_sets(request: KitRequest, sets: Sequence[GameSet]) -> Printout:
    only, groups, first = request.parts, request.groups, sets[0]
    printed = (part for each in sets for part in chosen_parts(each.kit, only).parts)
    settings, warnings = with_safe_corners(request.settings, printed)
    pages: list[Page] = []
    of_one_set = pages
    if settings.has_pages and groups:
        pages, of_one_set = (
            class_pages(sets, groups, only, settings),
            set_pages(first, only, settings),
        )
    elif settings.has_pages:
        pages = of_one_set = kit_pages(
            first.kit, only, settings.paper, settings.finish, first.caption
        )
    boxes = kit_boxes([each.kit for each in sets], bool(groups), first.caption, settings)
    warnings = [*warnings, *boxes.warnings]
    posters = posters_of(sets, only) if pages else []
    wholes = numbered([whole_sheet(p)._replace(caption=each.caption) for each, p in posters], "")
    parts = chosen_parts(first.kit, only).parts
    return Printout(sets, parts, settings, pages, of_one_set, wholes, boxes.files, warnings)
