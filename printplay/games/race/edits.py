"""Changing a race's spaces, their words and its jumps."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from printplay.board.model import Graph
from printplay.core.errors import InputError
from printplay.core.items import Item
from printplay.games.editing import Edit
from printplay.games.race.art.spaces import entry_of
from printplay.games.race.board import EFFECTS, PLAIN, RaceBoard
from printplay.themes.theme import Theme

Value = TypeVar("Value")


def edits(course: RaceBoard, space: int, theme: Theme) -> Iterator[Edit]:
    race = course.race
    if space in race.jumps:
        end = race.jumps[space]
        yield Edit("end", "Move where it leads", "space", partial(_jumped, course, space, space))
        yield Edit(
            "foot", "Move where it begins", "space", lambda to: _jumped(course, space, to, end)
        )
        bare = replace(course, race=replace(race, jumps=_without(race.jumps, space)))
        yield Edit("remove", "Remove the jump", "button", lambda _: bare.graph())
    elif 0 < space < race.spaces:
        names = {PLAIN: theme.spaces[PLAIN].name}
        for kind in EFFECTS:
            names[kind] = f"{(entry := entry_of(kind, race, theme)).name}: {entry.brief.lower()}"
        yield Edit(
            "kind", "Kind", "choice", partial(_repainted, course, space), race.kind(space), names
        )
        if race.kind(space) == PLAIN:
            words = race.labels.get(space, Item()).prompt
            yield Edit("label", "Label", "text", partial(_labelled, course, space), words)
        yield Edit("jump", "Add a jump from here", "space", partial(_jumped, course, space, space))
    for foot in (foot for foot, end in race.jumps.items() if end == space):
        label = f"Move the end of the jump from {foot}"
        yield Edit(f"arrival {foot}", label, "space", partial(_jumped, course, foot, foot))


def _without(table: Mapping[int, Value], *spaces: int) -> dict[int, Value]:
    return {number: value for number, value in table.items() if number not in spaces}


def _jumped(course: RaceBoard, old_foot: int, foot: int, end: int) -> Graph:
    """A word on the new foot moves to the old one, if that is left plain."""
    race = course.race
    if foot == end or not 0 < foot < race.spaces or (foot != old_foot and foot in race.jumps):
        raise InputError(
            "a jump needs two spaces, and cannot begin on Start, the finish or another jump. "
            "Choose another."
        )
    labels = _without(race.labels, foot)
    if foot != old_foot and foot in race.labels:
        labels[old_foot] = race.labels[foot]
    jumps = dict(sorted({**_without(race.jumps, old_foot), foot: end}.items()))
    race = replace(race, jumps=jumps, labels=labels, effects=_without(race.effects, foot))
    return replace(course, race=race).graph()


def _repainted(course: RaceBoard, space: int, kind: str) -> Graph:
    race = course.race
    if kind == PLAIN:
        return replace(course, race=replace(race, effects=_without(race.effects, space))).graph()
    effects, labels = {**race.effects, space: kind}, _without(race.labels, space)
    return replace(course, race=replace(race, effects=effects, labels=labels)).graph()


def _labelled(course: RaceBoard, space: int, typed: str) -> Graph:
    """New words lose the old ones' answer, which would be wrong on the key."""
    labels, old = _without(course.race.labels, space), course.race.labels.get(space, Item())
    if typed.strip() or old.picture:
        labels[space] = Item(typed.strip(), old.answer * (typed.strip() == old.prompt), old.picture)
    return replace(course, race=replace(course.race, labels=labels)).graph()
