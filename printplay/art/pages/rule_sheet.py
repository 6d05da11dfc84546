"""Rule sheets: the text in templates/rules, with the game's own numbers and pictures."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, chain, product
from pathlib import Path
from typing import NamedTuple

import msgspec

from printplay.art.typeset import (
    beside,
    heading,
    list_item,
    page_scale,
    paragraph_within,
    title_band,
)
from printplay.core.i18n import gettext, ngettext
from printplay.core.resources import game_file
from printplay.core.tomlfile import TomlFile
from printplay.draw.colour import tint
from printplay.draw.geometry import EPSILON, Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Scene, Shape, stacked
from printplay.draw.text.typesetting import Style, TextOverflowError, font_sizes
from printplay.themes.placeholders import filled
from printplay.themes.theme import Theme

_GUTTER = 8.0
_LARGEST_POINTS, _SMALLEST_POINTS = 11.5, 9.0


class _Item(msgspec.Struct):
    """A sentence, a key of pictured entries, or a figure.

    It is printed if all the conditions named in `when` hold, and none of those in `unless`.
    `count` names the number that chooses between `text` and `plural`.
    """

    text: str = ""
    plural: str = ""
    count: str = ""
    key: str = ""
    figure: str = ""
    when: str = ""
    unless: str = ""

    def applies(self, conditions: Collection[str]) -> bool:
        return all(name in conditions for name in self.when.split()) and not any(
            name in conditions for name in self.unless.split()
        )


class _Section(msgspec.Struct):
    heading: str
    items: list[str | _Item]
    numbered: bool = False

    def entries(self) -> list[_Item]:
        return [_Item(item) if isinstance(item, str) else item for item in self.items]


class _RuleText(msgspec.Struct):
    section: list[_Section]


class RuleFacts(NamedTuple):
    """What the game knows about this board, under the names that its rule text uses.

    `numbers` fill the placeholders that are not the theme's names. `conditions` are the values of
    `when` that hold.
    """

    numbers: Mapping[str, object]
    conditions: Collection[str]
    keys: Mapping[str, Sequence[tuple[Scene, str]]]
    figures: Mapping[str, Scene]


def rule_messages(path: Path) -> Iterator[str | tuple[str, str]]:
    """Yield each message in a rules file, or its singular and plural, for the catalogue."""
    for section in TomlFile.read(path).convert(_RuleText).section:
        yield section.heading
        for item in section.entries():
            if item.text:
                yield (item.text, item.plural) if item.count else item.text


def rule_sheets(
    name: str, theme: Theme, facts: RuleFacts, page: Size, largest: float = _LARGEST_POINTS
) -> list[Scene]:
    """Set the rules on as few pages as they need at 9 pt, in the largest type that fits those."""
    text = TomlFile.read(game_file("rules", name)).convert(_RuleText)
    scale = max(1, page_scale(page))
    width, height = page.width / scale, page.height / scale
    palette = theme.palette
    column = (width - _GUTTER) / 2

    aim, note = (filled(theme.words[key], facts.numbers) for key in ("goal", "footnote"))
    goal = paragraph_within(aim, Style("regular", 11.5, palette.ink, "centre"), width - 10, 36)
    panel = Shape(rectangle(Box(0, 0, width, goal.height + 4), 2.5), tint(palette.paper, 0.3))
    goal = Scene.of(width, goal.height + 4, panel, goal.at(5, 2))
    top = stacked([title_band(theme.title, gettext("How to play"), width, palette), goal], 2)
    footnote = paragraph_within(note, Style("regular", 8, "#555555", "centre"), width, 15)
    room = height - top.height - footnote.height - 8

    @cache
    def sections(points: float) -> list[list[_Block]]:
        body = Style(points=points, colour=palette.ink, leading=1.22)
        try:
            made = [_blocks(section, facts, body, column, theme) for section in text.section]
        except TextOverflowError:
            if points == _SMALLEST_POINTS:
                raise
            return []  # a long name or paragraph needs smaller type
        return list(filter(None, made))

    pages = -(-len(_fill(list(chain(*sections(_SMALLEST_POINTS))), room)) // 2)

    def may_fit(points: float) -> bool:
        blocks = list(chain(*sections(points)))
        gaps = sorted(block.gap for block in blocks)[-2 * pages :]  # none is kept atop a column
        return bool(blocks) and _height(blocks) - sum(gaps) <= 2 * pages * (room + EPSILON)

    # Each size takes long to set, so those that are plainly too large are found by bisection.
    sizes = list(font_sizes(largest, _SMALLEST_POINTS))
    if not may_fit(sizes[0]):
        del sizes[: bisect_left(sizes, True, hi=len(sizes) - 1, key=may_fit)]
    # Smaller type is better than a section split between columns.
    for keep_whole, points in product((True, False), sizes):
        blocks = list(map(_whole, sections(points)) if keep_whole else chain(*sections(points)))
        if not blocks:
            continue
        columns = _flow(blocks, room)
        if len(columns) <= 2 * pages and max(scene.height for scene in columns) <= room + EPSILON:
            break
    return [
        Scene.of(
            width,
            height,
            top.at(0, 0),
            *(
                scene.at(side * (column + _GUTTER), top.height + 4)
                for side, scene in enumerate(columns[first : first + 2])
            ),
            footnote.at(0, height - footnote.height),
        ).scaled(scale)
        for first in range(0, len(columns), 2)
    ]


class _Block(NamedTuple):
    """Something that is never split between columns, and the space wanted above it."""

    scene: Scene
    gap: float


def rule_sections(
    name: str, theme: Theme, facts: RuleFacts, body: Style, width: float
) -> list[tuple[str, list[Scene]]]:
    """The heading and the items of each section that has any, to go into a rulebook."""
    values = {**theme.names, **facts.numbers}
    return [
        (gettext(section.heading, values), scenes)
        for section in TomlFile.read(game_file("rules", name)).convert(_RuleText).section
        if (scenes := _items(section, facts, body, width, theme))
    ]


def _items(
    section: _Section, facts: RuleFacts, body: Style, width: float, theme: Theme
) -> list[Scene]:
    scenes: list[Scene] = []
    steps, values = 0, {**theme.names, **facts.numbers}
    for item in section.entries():
        if not item.applies(facts.conditions):
            continue
        if item.key:
            scenes += [beside(art, words, body, width) for art, words in facts.keys[item.key]]
        elif item.figure:
            figure = facts.figures[item.figure]
            figure = figure.scaled(min(1, (width - 1) / figure.width)).centred_in(width)
            scenes[-1] = stacked([scenes[-1], figure], body.em * 0.4)  # it stays with its sentence
        else:
            steps += 1
            number = steps if section.numbered else None
            scenes.append(list_item(_sentence(item, values), number, body, width, theme.palette))
    return scenes


def _blocks(
    section: _Section, facts: RuleFacts, body: Style, width: float, theme: Theme
) -> list[_Block]:
    if not (scenes := _items(section, facts, body, width, theme)):
        return []
    gap, values = body.em * 0.45, {**theme.names, **facts.numbers}
    title = heading(gettext(section.heading, values), body, width, theme.palette)
    opening = _Block(stacked([title, scenes[0]], gap * 1.3), gap * 3)
    return [opening, *(_Block(scene, gap) for scene in scenes[1:])]


def _sentence(item: _Item, values: Mapping[str, object]) -> str:
    if item.count:
        return ngettext(item.text, item.plural, int(str(values[item.count])), values)
    return gettext(item.text, values)


def _whole(section: Sequence[_Block]) -> _Block:
    """Merge a section into one block, so that it is not split between columns."""
    return _Block(stacked((block.scene for block in section), section[-1].gap), section[0].gap)


def _flow(blocks: Sequence[_Block], room: float) -> list[Scene]:
    """Flow the blocks into an even number of columns, of nearly equal height."""
    needed = len(_fill(blocks, room))
    count = needed + needed % 2
    limit = sum(block.scene.height for block in blocks) / count
    while limit < room and len(_fill(blocks, limit)) > count:
        limit += 1
    return [_column(column, room) for column in _fill(blocks, min(limit, room))]


def _fill(blocks: Sequence[_Block], room: float) -> list[list[_Block]]:
    columns: list[list[_Block]] = []
    height = 0.0  # of the last column
    for block in blocks:
        height += block.gap + block.scene.height
        if columns and height <= room:
            columns[-1].append(block)
        else:
            height = block.scene.height
            columns.append([_Block(block.scene, 0)])
    return columns


def _height(blocks: Sequence[_Block]) -> float:
    return sum(block.gap + block.scene.height for block in blocks)


def _column(blocks: Sequence[_Block], room: float) -> Scene:
    """Gaps stretch a little, so that a nearly full column reaches the foot of the page."""
    gaps = sum(block.gap for block in blocks)
    stretch = min(1.6, 1 + (room - _height(blocks)) / gaps) if gaps else 1
    bottoms = list(accumulate(block.gap * stretch + block.scene.height for block in blocks))
    nodes = (b.scene.at(0, y - b.scene.height) for b, y in zip(blocks, bottoms, strict=True))
    return Scene.of(blocks[0].scene.width, bottoms[-1], *nodes)
