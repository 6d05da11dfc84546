"""A class's sets as pages: the teacher's, then each set's own, then the sheets that they share."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from printplay.art.kit import Cutouts, Kit, Pages, Part, Poster
from printplay.art.pages import answer_key
from printplay.art.pages.front_page import Contents
from printplay.art.pages.teacher_page import teacher_pages
from printplay.art.pieces.set_tags import set_tag, tagged
from printplay.core.messages import counted
from printplay.draw.geometry import Size
from printplay.draw.line_art import LineArt
from printplay.draw.shapes import Scene
from printplay.sheets.duplex import two_sided
from printplay.sheets.groups import ClassGroups
from printplay.sheets.impose import impose
from printplay.sheets.kit_pages import FRONT, chosen_parts, contents_of, part_sheets
from printplay.sheets.settings import PrintSettings
from printplay.sheets.sheet import Page, Sheet, content_area, numbered, whole_page

_LARGE = 0.55  # of a sheet; a part that takes more stays with its set
_WORTH_SHARING = 0.2  # sheets saved for each set


@dataclass(frozen=True)
class GameSet:
    """`caption` is for its footers, and `minutes` is an estimate for its group."""

    number: int
    kit: Kit
    caption: str
    minutes: float


def set_pages(one: GameSet, only: Collection[str], settings: PrintSettings) -> list[Page]:
    """A set on its own."""
    sheets = _sheets(one, chosen_parts(one.kit, only).parts, settings)
    return numbered(two_sided(sheets, settings.finish), one.caption)


def class_pages(
    sets: Sequence[GameSet], pupils: ClassGroups, only: Collection[str], settings: PrintSettings
) -> list[Page]:
    is_front_alone = set(only) == {FRONT}  # a reprint of the whole class's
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
        plan = _Plan(sets, pupils, parts[0], private, own, pooled, settings)
        front = plan.teacher_sheets(1)
        front = front if len(front) == 1 else plan.teacher_sheets(len(front))  # later numbers
        sheets = front + sheets * (not is_front_alone)
    kit = sets[0].kit
    return numbered(
        two_sided(sheets, settings.finish), kit.theme.title if is_varied else sets[0].caption
    )


def _sheets(one: GameSet, parts: Sequence[Part], settings: PrintSettings) -> list[Sheet]:
    tag = set_tag(one.number)
    marked = [tagged(part, one.number) if isinstance(part, Cutouts) else part for part in parts]
    return [
        replace(sheet, caption=one.caption, badge=_beside(sheet.badge, tag.scaled(1.35)))
        for sheet in part_sheets(marked, settings.paper, settings.finish, tag)
    ]


def _beside(badge: Scene | None, tag: Scene) -> Scene:
    if badge is None:
        return tag
    left = tag.width + 2
    return Scene.of(left + badge.width, tag.height, tag.root, badge.at(left, 0))


def _shared_keys(parts: Sequence[Part], sets: int, settings: PrintSettings) -> set[str]:
    """The small parts for which a set's own sheets have no room, if sharing saves much paper."""
    cutouts, room = [p for p in parts if isinstance(p, Cutouts)], content_area(settings.paper)

    def sheets(keys: Collection[str], copies: int = 1) -> int:
        chosen = (_bare(p) if copies > 1 else p for p in cutouts if p.key in keys)
        many = [replace(p, pieces=[*p.pieces] * copies, backs=[*p.backs] * copies) for p in chosen]
        return len(impose(many, settings.paper, settings.finish))

    def share_of_a_sheet(part: Cutouts) -> float:
        width, height = part.pieces[0].size
        return len(part.pieces) * width * height / (room.width * room.height)

    own = {part.key for part in cutouts if part.is_deck or share_of_a_sheet(part) > _LARGE}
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
    """Varied sets may have answer keys of different sizes, and a grid has pieces of one."""
    alike: dict[tuple[str, Size], list[Cutouts]] = {}
    for each, its in zip(sets, parts, strict=True):
        for part in map(_bare, _cutouts(its, keys)):
            alike.setdefault((part.key, part.pieces[0].size), []).append(tagged(part, each.number))
    for copies in alike.values():
        pieces = [piece for part in copies for piece in part.pieces]
        yield replace(copies[0], label=f"{copies[0].label}, for each set", pieces=pieces)


@dataclass(frozen=True)
class _Plan:
    sets: Sequence[GameSet]
    pupils: ClassGroups
    parts: Sequence[Part]
    private: Sequence[Sheet]
    own: Sequence[Sequence[Sheet]]
    pooled: Sequence[Sheet]
    settings: PrintSettings

    def teacher_sheets(self, front: int) -> list[Sheet]:
        settings, kit = self.settings, self.sets[0].kit
        starts = [front + len(self.private)]
        for sheets in self.own:
            starts.append(starts[-1] + len(sheets))
        columns = {
            "Set": [str(each.number) for each in self.sets],
            "Pupils": [str(size) for size in self.pupils.groups],
            "Minutes": [f"about {max(1, round(each.minutes))}" for each in self.sets],
            "Pages": [self._span(a, b) for a, b in pairwise(starts)],
        }
        table = list(
            zip(*([name, *cells] for name, cells in columns.items() if cells), strict=True)
        )
        pages = teacher_pages(
            kit,
            table,
            self._contents(front, starts),
            list(self._handing_out(front, starts[-1])),
            settings.paper.name,
            content_area(settings.paper).size,
        )
        art = LineArt(kit.ink)
        return [whole_page(settings.paper, FRONT, art.of(page)) for page in pages]

    def _span(self, start: int, stop: int) -> str:
        """The pages of the sheets from one index up to another."""
        sides = 1 + self.settings.finish.is_duplex
        first, last = start * sides + 1, stop * sides
        return f"{first}–{last}" if last > first else str(first) * (last == first)

    def _contents(self, front: int, starts: Sequence[int]) -> Contents:
        """With the page numbers of the first set."""
        places = [
            *enumerate(self.private, front),
            *enumerate(self.own[0], starts[0]),
            *enumerate(self.pooled, starts[-1]),
        ]
        return contents_of(self.parts, places, self.settings.paper, self.settings.finish)

    def _handing_out(self, front: int, end: int) -> Iterator[str]:
        sheets = end + len(self.pooled)
        yield f"Give each group **its own pages**. In all there are {counted(sheets, 'sheet')}."
        if self.pooled:
            shared = self._pages(end, sheets)
            yield f"The sets share {shared}. Cut out those pieces, and **deal them by number**."
        if self.private:
            answers = self._pages(front, front + len(self.private))
            yield f"Each group shares a **worksheet**. Keep its answers, on {answers}, yourself."
        if any(part.key == answer_key.KEY for part in self.parts):
            yield "Each set has its own **answer key**, so that the pupils can check each other."
        yield from self.pupils.notes()[1:]
        yield "Every piece carries its **set’s number**, for tidying up."
        yield "The times are estimates from bots’ games. Allow more for reading the rules."

    def _pages(self, start: int, stop: int) -> str:
        span = self._span(start, stop)
        return f"page{'s' * ('–' in span)} {span}"


def posters_of(sets: Sequence[GameSet], only: Collection[str]) -> list[tuple[GameSet, Poster]]:
    """Each different board."""
    distinct = {id(each.kit): each for each in reversed(sets)}
    return [
        (each, part)
        for each in sorted(distinct.values(), key=lambda each: each.number)
        for part in chosen_parts(each.kit, only).parts
        if isinstance(part, Poster)
    ]
