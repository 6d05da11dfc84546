"""A class's sets as pages: the teacher's, then each set's own, then the sheets that they share."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from printplay.art.kit import Cutouts, Kit, Pages, Part, Poster
from printplay.art.pages import answer_key
from printplay.art.pages.front_page import PartsList
from printplay.art.pages.teacher_page import teacher_pages
from printplay.art.pieces.set_tags import set_tag, tagged
from printplay.core.i18n import gettext, ngettext, pgettext
from printplay.draw.geometry import Size
from printplay.draw.line_art import LineArt
from printplay.draw.shapes import Scene
from printplay.sheets.class_contents import contents_of_all, with_facts_of_all
from printplay.sheets.duplex import two_sided
from printplay.sheets.groups import ClassGroups
from printplay.sheets.impose import impose
from printplay.sheets.kit_pages import FRONT, chosen_parts, contents_of, part_sheets
from printplay.sheets.settings import PrintSettings
from printplay.sheets.sheet import Page, Sheet, content_area, numbered, whole_page

_LARGEST_SHARED = 0.55  # of a sheet; a larger part is printed with its own set
_WORTH_SHARING = 0.2  # sheets that sharing must save for each set


class GameSet(NamedTuple):
    """One group's copy of the game. `caption` is for footers; `minutes` is 0 if it is unknown."""

    number: int
    kit: Kit
    caption: str
    minutes: float


def set_pages(one: GameSet, only: Collection[str], settings: PrintSettings) -> list[Page]:
    """The pages of one set, with nothing shared and no teacher's page."""
    sheets = _sheets(one, chosen_parts(one.kit, only).parts, settings)
    return numbered(two_sided(sheets, settings.finish), one.caption)


def class_pages(
    sets: Sequence[GameSet], pupils: ClassGroups, only: Collection[str], settings: PrintSettings
) -> list[Page]:
    is_front_alone = set(only) == {FRONT}  # it must still describe every part
    parts = [chosen_parts(each.kit, () if is_front_alone else only).parts for each in sets]
    shared = _shared_keys(parts[0], len(sets), settings)
    is_varied = len({id(each.kit) for each in sets}) > 1
    private: list[Sheet] = []
    own: list[list[Sheet]] = []
    for each, its in zip(sets, parts, strict=True):
        answers = [part for part in its if isinstance(part, Pages) and part.is_for_teacher]
        if is_varied:
            private += _sheets(each, answers, settings)
        elif each.number == 1:
            private += part_sheets(answers, settings.paper, settings.finish)
        kept = {part.key for part in answers} | {part.key for part in _cutouts(its, shared)}
        own.append(_sheets(each, [part for part in its if part.key not in kept], settings))
    pooled = impose(list(_pooled(sets, parts, shared)), settings.paper, settings.finish)
    sheets = [*private, *(sheet for each in own for sheet in each), *pooled]
    if not only or FRONT in only:
        plan = _SheetOrder(sets, pupils, parts, private, own, pooled, settings)
        front = plan.teacher_sheets(1)
        front = front if len(front) == 1 else plan.teacher_sheets(len(front))  # renumber
        sheets = front + sheets * (not is_front_alone)
    kit = sets[0].kit
    return numbered(
        two_sided(sheets, settings.finish), kit.theme.title if is_varied else sets[0].caption
    )


def _sheets(one: GameSet, parts: Sequence[Part], settings: PrintSettings) -> list[Sheet]:
    tag = set_tag(one.number)
    marked = [tagged(part, one.number) if isinstance(part, Cutouts) else part for part in parts]
    return [
        sheet._replace(caption=one.caption, badge=_beside(sheet.badge, tag.scaled(1.35)))
        for sheet in part_sheets(marked, settings.paper, settings.finish, tag)
    ]


def _beside(badge: Scene | None, tag: Scene) -> Scene:
    if badge is None:
        return tag
    left = tag.width + 2
    return Scene.of(left + badge.width, tag.height, tag.root, badge.at(left, 0))


def _shared_keys(parts: Sequence[Part], sets: int, settings: PrintSettings) -> set[str]:
    """Choose the small parts to print for all sets together, if that saves enough paper."""
    cutouts, room = [p for p in parts if isinstance(p, Cutouts)], content_area(settings.paper)

    def sheets(keys: Collection[str], copies: int = 1) -> int:
        chosen = (_bare(p) if copies > 1 else p for p in cutouts if p.key in keys)
        many = [replace(p, pieces=[*p.pieces] * copies, backs=[*p.backs] * copies) for p in chosen]
        return len(impose(many, settings.paper, settings.finish))

    def share_of_a_sheet(part: Cutouts) -> float:
        width, height = part.pieces[0].size
        return len(part.pieces) * width * height / (room.width * room.height)

    own = {part.key for part in cutouts if part.is_deck or share_of_a_sheet(part) > _LARGEST_SHARED}
    for part in cutouts:
        if sheets({*own, part.key}) == sheets(own):
            own.add(part.key)
    shared = {part.key for part in cutouts} - own
    saved = sets * (sheets(own | shared) - sheets(own)) - sheets(shared, sets)
    return shared if saved >= max(1, _WORTH_SHARING * sets) else set()


def _cutouts(parts: Sequence[Part], keys: Collection[str]) -> list[Cutouts]:
    return [part for part in parts if isinstance(part, Cutouts) and part.key in keys]


def _bare(part: Cutouts) -> Cutouts:
    return replace(part, pieces=part.bare or part.pieces)


def _pooled(
    sets: Sequence[GameSet], parts: Sequence[Sequence[Part]], keys: Collection[str]
) -> Iterator[Cutouts]:
    """Merge the sets' shared parts, by size: a grid needs equal pieces, and answer keys vary."""
    alike: dict[tuple[str, Size], list[Cutouts]] = {}
    for each, its in zip(sets, parts, strict=True):
        for part in map(_bare, _cutouts(its, keys)):
            alike.setdefault((part.key, part.pieces[0].size), []).append(tagged(part, each.number))
    for copies in alike.values():
        pieces = [piece for part in copies for piece in part.pieces]
        label = gettext("{part}, for each set", part=copies[0].label)
        backs = [back for part in copies for back in part.backs]
        yield replace(copies[0], label=label, pieces=pieces, backs=backs)


class _SheetOrder(NamedTuple):
    """The class's sheets in order: the teacher's `private` ones, each set's `own`, the `pooled`."""

    sets: Sequence[GameSet]
    pupils: ClassGroups
    parts: Sequence[Sequence[Part]]
    private: Sequence[Sheet]
    own: Sequence[Sequence[Sheet]]
    pooled: Sequence[Sheet]
    settings: PrintSettings

    def teacher_sheets(self, front: int) -> list[Sheet]:
        settings, kit = self.settings, with_facts_of_all([each.kit for each in self.sets])
        starts = [front + len(self.private)]
        for sheets in self.own:
            starts.append(starts[-1] + len(sheets))
        columns = {
            pgettext("one group's copy of a game", "Set"): [str(each.number) for each in self.sets],
            gettext("Pupils"): [str(size) for size in self.pupils.groups],
            gettext("Minutes"): [
                gettext("about {number}", number=max(1, round(each.minutes)))
                for each in self.sets
                if each.minutes
            ],
            gettext("Pages"): [self._span(a, b) for a, b in pairwise(starts)],
        }
        table = list(
            zip(*([name, *cells] for name, cells in columns.items() if cells), strict=True)
        )
        pages = teacher_pages(
            kit,
            table,
            self._contents(front, starts),
            list(self._handing_out(front, starts[-1])),
            settings.paper.printed_name,
            content_area(settings.paper).size,
        )
        art = LineArt(kit.ink)
        return [whole_page(settings.paper, FRONT, art.of(page)) for page in pages]

    @property
    def _sides(self) -> int:
        return 2 if self.settings.finish.is_duplex else 1

    def _span(self, start: int, stop: int) -> str:
        """The page numbers of `sheets[start:stop]`, such as '3–6'."""
        first, last = start * self._sides + 1, stop * self._sides
        return f"{first}–{last}" if last > first else str(first) * (last == first)

    def _contents(self, front: int, starts: Sequence[int]) -> PartsList:
        """The parts list, with the page numbers of the first set."""
        places = [
            *enumerate(self.private, front),
            *enumerate(self.own[0], starts[0]),
            *enumerate(self.pooled, starts[-1]),
        ]
        paper, finish = self.settings.paper, self.settings.finish
        first = contents_of(self.parts[0], places, paper, finish)
        if all(each.kit is self.sets[0].kit for each in self.sets):
            return first
        return contents_of_all(first, self.parts, paper)

    def _handing_out(self, front: int, end: int) -> Iterator[str]:
        sheets = end + len(self.pooled)
        yield ngettext(
            "Give each group **its own pages**. In all there is {count} sheet.",
            "Give each group **its own pages**. In all there are {count} sheets.",
            sheets,
        )
        if self.pooled:
            yield ngettext(
                "The sets share page {pages}. Cut out those pieces, and **deal them by number**.",
                "The sets share pages {pages}. Cut out those pieces, and **deal them by number**.",
                len(self.pooled) * self._sides,
                pages=self._span(end, sheets),
            )
        if self.private and not any(part.key == "worksheet" for part in self.parts[0]):
            yield ngettext(
                "Keep page {pages} yourself: it has the **key**.",
                "Keep pages {pages} yourself: they have the **key**.",
                len(self.private) * self._sides,
                pages=self._span(front, front + len(self.private)),
            )
        elif self.private:
            yield ngettext(
                "Each group shares a **worksheet**. Keep its answers, on page {pages}, yourself.",
                "Each group shares a **worksheet**. Keep its answers, on pages {pages}, yourself.",
                len(self.private) * self._sides,
                pages=self._span(front, front + len(self.private)),
            )
        if any(part.key == answer_key.KEY for part in self.parts[0]):
            yield gettext(
                "Each set has its own **answer key**, so that the pupils can check each other."
            )
        yield from self.pupils.team_notes()
        yield gettext("Every piece carries its **set’s number**, for tidying up.")
        if self.sets[0].minutes:
            yield gettext(
                "The times are estimates from bots’ games. Allow more for reading the rules."
            )


def posters_of(sets: Sequence[GameSet], only: Collection[str]) -> list[tuple[GameSet, Poster]]:
    """Each distinct board, with the first set that uses it."""
    distinct = {id(each.kit): each for each in reversed(sets)}
    return [
        (each, part)
        for each in sorted(distinct.values(), key=lambda each: each.number)
        for part in chosen_parts(each.kit, only).parts
        if isinstance(part, Poster)
    ]
