"""A kit's parts as numbered pages."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from printplay.components.front_page import DIAGRAM, Contents, front_page
from printplay.components.kit import Cutouts, Kit, Pages, Part, Poster
from printplay.core.errors import InputError
from printplay.core.paper import Paper
from printplay.core.words import unknown
from printplay.scene.shapes import Scene
from printplay.sheets.impose import impose
from printplay.sheets.poster import ASSEMBLY, assembly_diagram, poster_sheets
from printplay.sheets.sheet import Sheet, content_area, whole_page

FRONT = "front"


@dataclass(frozen=True)
class Page:
    parts: tuple[str, ...]
    scene: Scene

    @property
    def title(self) -> str:
        return ", ".join(self.parts).capitalize()


def chosen_parts(kit: Kit, only: Collection[str]) -> Kit:
    """The kit with just the named parts or, if none is named, all but the extras."""
    keys = [FRONT, *(part.key for part in kit.parts)]
    for key in only:
        if key not in keys:
            raise InputError(unknown("part", key, keys))
    usual = [part for part in kit.parts if not (isinstance(part, Cutouts) and part.extra)]
    return replace(kit, parts=[part for part in kit.parts if part.key in only] if only else usual)


def kit_pages(kit: Kit, only: Collection[str], paper: Paper, caption: str) -> list[Page]:
    chosen = chosen_parts(kit, only)
    sheets = _sheets(chosen.parts, paper)
    if not only or FRONT in only:
        # On its own, the front page is a reprint of the whole kit's.
        listed = chosen if sheets else chosen_parts(kit, ())
        contents = _contents(listed, sheets or _sheets(listed.parts, paper), paper)
        front = front_page(listed, contents, paper.name, content_area(paper).size)
        sheets.insert(0, whole_page(paper, FRONT, front))
    return numbered(sheets, caption)


def numbered(sheets: Sequence[Sheet], caption: str) -> list[Page]:
    return [
        Page(sheet.parts, sheet.finished(caption, number, len(sheets)))
        for number, sheet in enumerate(sheets, 1)
    ]


def _sheets(parts: Sequence[Part], paper: Paper) -> list[Sheet]:
    sheets = []
    for _, neighbours in groupby(parts, type):
        run = list(neighbours)
        sheets += impose([part for part in run if isinstance(part, Cutouts)], paper)
        for part in run:
            if isinstance(part, Pages):
                sheets += [whole_page(paper, part.key, scene) for scene in part.pages]
            elif isinstance(part, Poster):
                sheets += poster_sheets(part, paper)
    return sheets


def _contents(kit: Kit, sheets: Sequence[Sheet], paper: Paper) -> Contents:
    rows, steps, diagram = [], [], None
    for part in kit.parts:
        first, *rest = (n for n, sheet in enumerate(sheets, 2) if part.key in sheet.parts)
        rows.append((part.label, f"pages {first}–{rest[-1]}" if rest else f"page {first}"))
        if isinstance(part, Cutouts) and part.assembly:
            steps.append(part.assembly)
        elif isinstance(part, Poster) and (diagram := assembly_diagram(part, paper, DIAGRAM)):
            steps.append(ASSEMBLY)
    return Contents(rows, steps, diagram)
