"""What became of each key and item, between two versions of a file's data."""

from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from printplay.core.toml_lines import KeyPath

Data = Mapping[str, Any]
Spelling = Callable[[KeyPath, str], str]  # the usual spelling of a key of the table at that path


def as_typed(table: KeyPath, key: str) -> str:
    return key


def is_same(old: object, new: object) -> bool:
    """Unlike `==`, it tells 1 from true, and one order of keys from another."""
    return old == new and repr(old) == repr(new)


def renames(old: Data, new: Data) -> dict[str, str]:
    """The old name of each new key that takes the place of one that has gone."""
    gone, come = [k for k in old if k not in new], [k for k in new if k not in old]
    found: dict[str, str] = {}
    if not (gone and come):
        return found
    old_place, new_place = ({key: n for n, key in enumerate(table)} for table in (old, new))
    tests: list[Callable[[str, str], bool]] = [
        lambda a, b: a.casefold() == b.casefold(),
        lambda a, b: old[a] == new[b],
        lambda a, b: _is_table(old[a]) == _is_table(new[b]) and old_place[a] == new_place[b],
        lambda a, b: len(gone) == len(come) == 1 and _likeness(old[a], new[b]) >= 0.5,
    ]
    for test in tests:
        for key in come[:]:
            if (was := next((each for each in gone if test(each, key)), None)) is not None:
                found[key] = was
                gone.remove(was)
                come.remove(key)
    return found


def origins(old: Sequence[object], new: Sequence[object]) -> list[int | None]:
    """For each new item, the index of the old one that it is, though moved or changed."""
    found: list[int | None] = [None] * len(new)
    before, after = [*map(repr, old)], [*map(repr, new)]
    stretches = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    free = set(range(len(old)))

    def match(index: int, origin: int) -> None:
        found[index] = origin
        free.remove(origin)

    for tag, start, _, first, last in stretches:
        for index in range(first, last) if tag == "equal" else ():
            match(index, start + index - first)
    for index, text in enumerate(after):
        if found[index] is None and (same := [n for n in free if before[n] == text]):
            match(index, min(same))
    for _, start, end, first, last in stretches:
        gone = [n for n in range(start, end) if n in free]
        come = [n for n in range(first, last) if found[n] is None]
        pairs = [*zip(come, gone, strict=False)]
        if len(gone) != len(come):
            pairs = [(index, origin) for index in come for origin in gone]
            pairs.sort(key=lambda pair: -_likeness(old[pair[1]], new[pair[0]]))
        for index, origin in pairs:
            if found[index] is None and origin in free:
                match(index, origin)
    return found


def _is_table(value: object) -> bool:
    return isinstance(value, Mapping)


def _likeness(old: object, new: object) -> float:
    """The share of a table's entries, or of a text's words, that the other has."""
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        first, second = ({*map(repr, table.items())} for table in (old, new))
    elif isinstance(old, str) and isinstance(new, str):
        first, second = {*old.split()}, {*new.split()}
    else:
        return 0
    return len(first & second) / max(len(first), len(second), 1)


def respelt(value: Any, usual: Spelling, path: KeyPath = ()) -> Any:
    """A copy, with every key in its usual spelling and every tuple a list."""
    if isinstance(value, list | tuple):
        return [respelt(item, usual, (*path, n)) for n, item in enumerate(value)]
    if not isinstance(value, Mapping):
        return value
    items = ((usual(path, key), item) for key, item in value.items())
    return {key: respelt(item, usual, (*path, key)) for key, item in items}


def merged(
    own: Any, before: Any, after: Any, usual: Spelling = as_typed, path: KeyPath = ()
) -> Any:
    """`own`, with whatever differs between `before` and `after`.

    `own` is the data as a person wrote it. The others may be as printplay would write the same.
    """
    if is_same(before, after):
        return own
    if all(isinstance(each, list) for each in (own, before, after)) and len(own) == len(before):
        return [
            item if n is None else merged(own[n], before[n], item, usual, (*path, n))
            for item, n in zip(after, origins(before, after), strict=True)
        ]
    if not all(map(_is_table, (own, before, after))):
        return after
    typed, was = {usual(path, key): key for key in own}, renames(before, after)
    entries: dict[str, tuple[str, Any]] = {}  # by their old names, with their new ones
    for key, value in after.items():
        old = was.get(key, key)
        if old in typed:
            value = merged(own[typed[old]], before.get(old), value, usual, (*path, key))
            entries[old] = (typed[key] if old == key else key, value)
        elif not (key in before and is_same(before[key], value)):
            entries[key] = (typed.get(key, key), value)
    order = [key for key in typed if key in entries or key not in before]
    if [*typed] == [*before]:  # so a new order is meant
        kept = iter([key for key in entries if key in after and key in typed])
        order = [next(kept) if key in after else key for key in order]
    for previous, key in zip([None, *entries], entries, strict=False):
        if key not in typed:
            order.insert(0 if previous is None else order.index(previous) + 1, key)
    return dict(entries.get(key) or (typed[key], own[typed[key]]) for key in order)
