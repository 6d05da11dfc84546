"""A kit's parts as numbered pages."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from printplay.art.kit import Cutouts, Kit, Pages, Part, Poster
from printplay.art.pages.front_page import DIAGRAM, PartsList, front_page
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.core.i18n import N_, gettext, ngettext
from printplay.core.messages import listing, unknown
from printplay.core.paper import MARGIN, PAPERS, Paper
from printplay.draw.line_art import LineArt
from printplay.draw.shapes import Scene
from printplay.sheets.booklet import booklet_sheets, booklet_step
from printplay.sheets.duplex import two_sided
from printplay.sheets.finish import CutSettings
from printplay.sheets.impose import impose
from printplay.sheets.poster import ASSEMBLY, assembly_diagram, poster_sheets
from printplay.sheets.sheet import Page, Sheet, content_area, numbered, whole_page
from printplay.sheets.tiling import sheet_count

FRONT = "front"

_CARD_STEPS = {
    "none": N_(
        "**Cut** out the cards. If they show through, sleeve each with an old playing card."
    ),
    "fold": N_("**Cut** out each card with its back. Fold on the dashed line, and glue."),
    "duplex": N_("**Cut** out the cards from the front, where the marks are."),
}
_TWO_SIDED_STEPS = (
    N_("**Fold** each two-sided piece on its dashed line, and glue it. Then cut round its front."),
    N_("**Cut** out the two-sided pieces from the front, where the lines are."),
)


def chosen_parts(kit: Kit, only: Collection[str]) -> Kit:
    """The kit with just the named parts, or with all. Loose backs come only when named.

    A name such as "cards" also stands for "cards-omens" and "cards-quiz".
    """
    if not only:
        return kit
    parts = list(kit.parts)
    every_back = [back for deck in kit.decks for back in deck.backs]
    for number, size in enumerate(dict.fromkeys(back.size for back in every_back), 1):
        backs = [back for back in every_back if back.size == size]
        step = gettext("**Glue** a back to each card.")
        label = ngettext("{count} card back", "{count} card backs", len(backs))
        key = f"backs-{number}" if number > 1 else "backs"
        parts.append(Cutouts(key, label, backs, step, is_deck=True))
    keys = list(dict.fromkeys([FRONT, *(name for part in parts for name in _names(part))]))
    for key in only:
        if key not in keys:
            raise InputError(unknown("part", key, keys))
    return kit._replace(parts=[part for part in parts if any(n in only for n in _names(part))])


def _names(part: Part) -> tuple[str, ...]:
    if not isinstance(part, Poster) and part.family:
        return part.family.lower(), part.family, part.key
    family = part.key.partition("-")[0]
    return family if family in ("cards", "backs") else part.key, part.key


def kit_pages(
    kit: Kit, only: Collection[str], paper: Paper, finish: CutSettings, caption: str
) -> list[Page]:
    chosen = chosen_parts(kit, only)
    sheets = part_sheets(chosen.parts, paper, finish)
    if FRONT in only or (kit.has_front and not only):
        # When only the front page is asked for, it describes the whole kit.
        listed = chosen if sheets else kit
        places = list(enumerate(sheets or part_sheets(listed.parts, paper, finish), 1))
        contents = contents_of(listed.parts, places, paper, finish)
        front = front_page(listed, contents, paper.printed_name, content_area(paper).size)
        sheets.insert(0, whole_page(paper, FRONT, LineArt(kit.ink).of(front)))
    return numbered(two_sided(sheets, finish), caption)


def one_sheet_note(parts: Sequence[Part], paper: Paper, finish: CutSettings) -> Iterator[str]:
    """For a game that is meant for one sheet: why it takes more, if it does."""
    sheets = part_sheets(parts, paper, finish)
    boards = [part for part in parts if isinstance(part, Poster)]
    if len(sheets) == 1 or not boards:
        return
    size = boards[0].scene.size
    note = f"This one-sheet game takes {len(sheets)} sheets of {paper.name}."
    if sheet_count(size, paper) > 1:
        by_area = sorted(PAPERS.values(), key=lambda each: each.width * each.height)
        fixes = {Argument("margin", f"{MARGIN:g}mm"): replace(paper, margin=MARGIN)}
        fixes |= {
            Argument("paper", p.name.lower()): replace(p, margin=paper.margin) for p in by_area
        }
        fix = next((fix for fix, other in fixes.items() if sheet_count(size, other) == 1), None)
        note += Message(
            " Its board does not fit one", Hint(", but would with ", fix) if fix else "", "."
        )
    if others := [part.key for part in parts if part is not boards[0]]:
        note += f" The {listing(others)} cannot share the board's."
    yield note


def part_sheets(
    parts: Sequence[Part], paper: Paper, finish: CutSettings, tag: Scene | None = None
) -> list[Sheet]:
    sheets = []
    for _, neighbours in groupby(parts, type):
        run = list(neighbours)
        sheets += impose([part for part in run if isinstance(part, Cutouts)], paper, finish)
        for part in run:
            if isinstance(part, Pages) and part.binding:
                sheets += booklet_sheets(part, paper, finish)
            elif isinstance(part, Pages):
                sheets += [whole_page(paper, part.key, scene) for scene in part.pages]
            elif isinstance(part, Poster):
                sheets += poster_sheets(part, paper, tag)
    return sheets


def contents_of(
    parts: Sequence[Part], places: Sequence[tuple[int, Sheet]], paper: Paper, finish: CutSettings
) -> PartsList:
    """`places` has the sheets that hold the parts, each with the number of sheets before it."""
    rows, steps, diagram = [], [], None
    sides = 2 if finish.is_duplex else 1
    for part in parts:
        has_backs = isinstance(part, Cutouts) and bool(part.backs)
        is_booklet = isinstance(part, Pages) and bool(part.binding)
        pages = [n * sides + 1 for n, sheet in places if part.key in sheet.parts]
        first, last = pages[0], pages[-1] + ((has_backs or is_booklet) and finish.is_duplex)
        span = f"{first}–{last}" if last > first else first
        where = ngettext("page {pages}", "pages {pages}", last - first + 1, pages=span)
        rows.append((part.label, where))
        if isinstance(part, Cutouts) and part.needs_backs and part.is_deck:
            steps.append(gettext(_CARD_STEPS["duplex" if finish.is_duplex else "fold"]))
        elif isinstance(part, Cutouts) and part.needs_backs:
            steps.append(gettext(_TWO_SIDED_STEPS[finish.is_duplex]))
        elif has_backs:
            steps.append(gettext(_CARD_STEPS[finish.backs.partition("-")[0]]))
        elif isinstance(part, Pages):
            steps += [booklet_step(part, str(span), finish)] * is_booklet
        elif part.assembly:
            steps.append(part.assembly)
        if isinstance(part, Poster) and (diagram := assembly_diagram(part, paper, DIAGRAM)):
            steps.append(gettext(ASSEMBLY))
    return PartsList(rows, list(dict.fromkeys(steps)), diagram, finish.flip)
