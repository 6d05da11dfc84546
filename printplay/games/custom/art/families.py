"""Entries of a legend or a rule sheet that differ only by name, merged into one."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from printplay.core.i18n import gettext, join_or
from printplay.draw.shapes import Scene
from printplay.games.custom.art.names import FEWEST_ALIKE, shared_noun
from printplay.games.custom.art.wording import Wording

T = TypeVar("T")

_MOST_ALIKE = 9  # more pictures than this would crowd out their words
_GAP = 0.12  # between pictures, in their width


class Family(NamedTuple):
    """Kinds of space that one sentence explains. `name` and `text` are markup."""

    kinds: list[str]
    name: str
    text: str


def alike(things: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """Group those with the same key, if there are enough. One with an empty key stays alone."""
    keyed = [(thing, key(thing)) for thing in things]
    places: dict[Hashable, list[int]] = {}
    for place, (_, found) in enumerate(keyed):
        places.setdefault(found, []).append(place)
    groups: list[list[int]] = []
    for found, same in places.items():
        count = len(same)
        parts = math.ceil(count / _MOST_ALIKE) if found and count >= FEWEST_ALIKE else count
        groups += (same[count * n // parts : count * (n + 1) // parts] for n in range(parts))
    return [[keyed[place][0] for place in group] for group in sorted(groups)]


def space_families(kinds: Sequence[str], wording: Wording) -> list[Family]:
    names = {kind: wording.names.kind(kind) for kind in kinds}
    general = {kind: wording.general_text(kind) for kind in kinds}
    families = []
    for group in alike(kinds, general.get):
        texts, own = {wording.space_text(kind) for kind in group}, [names[kind] for kind in group]
        noun = shared_noun(own, names.values(), wording.names.is_translated)
        name = gettext("Any {thing}", thing=noun) if noun else join_or(dict.fromkeys(own))
        families.append(Family(group, name, general[group[0]] if len(texts) > 1 else texts.pop()))
    return families


def side_by_side(pictures: Sequence[Scene], most: int) -> Scene:
    """The pictures in even rows of at most that many."""
    if len(pictures) == 1:
        return pictures[0]
    rows = math.ceil(len(pictures) / most)
    across = math.ceil(len(pictures) / rows)
    width, height = (max(picture.size[side] for picture in pictures) for side in (0, 1))
    gap = width * _GAP
    nodes = (
        picture.at(n % across * (width + gap), n // across * (height + gap))
        for n, picture in enumerate(pictures)
    )
    return Scene.of(across * (width + gap) - gap, rows * (height + gap) - gap, *nodes)
