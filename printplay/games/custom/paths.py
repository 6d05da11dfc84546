"""Lists of spaces as people write them, such as "start 1..8 fork", and the paths of a graph."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printplay.board.model import Graph
from printplay.core.errors import InputError
from printplay.core.messages import nearest, quoted
from printplay.games.custom.keys import LONGEST_NAME, MOST_ARROWS, MOST_SPACES

# A text of names and ranges, or a list of them. Only in a list may a name hold a space or a comma.
Names = str | int | list[str | int]

_LONGEST_NUMBER = 4  # letters, as in "b12"
_RANGE = re.compile(r"(\D*?)([0-9]{1,30})\.\.(?:\1)?([0-9]{1,30})")
_LETTERS = re.compile(r"[a-z]\.\.[a-z]|[A-Z]\.\.[A-Z]")
_DOTS = re.compile(r" ?(?:\.{2,}|…) ?")
_GAP = re.compile(r"(?:[\s,→⇒]|[-=–—]+>|(?<![^\s,])(?:[-–—]+|>+)(?![^\s,]))+")
_DASHED = re.compile(r"([^\W\d]*)([0-9]+)[-–](\1[0-9]+)")
_SPACED_DASH = re.compile(r"(?<![^\s,])([^\W\d]*)([0-9]{1,9}) +[-–—]+ +(?=\1([0-9]{1,9})\b)")
_NUMBERED = re.compile(r"((?:[^\W\d]+-?)?)(0|[1-9][0-9]{0,8})")


def names_in(typed: Names) -> list[str]:
    """The names, with ranges written out. Raises an InputError that says what to change."""
    names: list[str] = []
    for word in map(str, typed) if isinstance(typed, list) else _words(str(typed)):
        names += _expanded(word.strip())
        if len(names) > MOST_ARROWS + 1:  # a path may cross itself
            raise too_many_spaces()
    return names


def is_number(name: str) -> bool:
    return len(name) <= _LONGEST_NUMBER and name[-1:].isdigit()


def too_many_spaces() -> InputError:
    return InputError(f"has spaces over the limit of {MOST_SPACES}. Have fewer.")


def unknown_space(name: str, spaces: Iterable[str]) -> str:
    guess = nearest(name, spaces)
    advice = f"Did you mean '{guess}'?" if guess else "Name a space of the board."
    return f"unknown space {quoted(name)}. {advice}"


def name_fault(name: str) -> str | None:
    """Why a space, a kind, a resource or a deck cannot have that name."""
    if not name.strip():
        return "has a name that is empty. Give it one."
    if len(name) > LONGEST_NAME:
        return f"the name {quoted(name)} is over the limit of {LONGEST_NAME} letters. Shorten it."
    if name != name.strip() or ".." in name or re.search(r"[\0-\x1f\x7f\ud800-\udfff]", name):
        return (
            f"{quoted(name)} cannot be a name. Remove any '..', control character or outer space."
        )
    return None


def _words(text: str) -> Iterator[str]:
    """A dash or an arrow on its own parts names, unless it may stand for a range."""
    for ends in _SPACED_DASH.finditer(text):
        if abs(int(ends[2]) - int(ends[3])) > 1:
            first, last = ends[1] + ends[2], ends[1] + ends[3]
            raise InputError(
                f"{quoted(f'{first} - {last}')} is not a range. Did you mean '{first}..{last}'? "
                "For just those two spaces, remove the dash."
            )
    for word in filter(None, _GAP.split(_DOTS.sub("..", text))):
        if dashed := _DASHED.fullmatch(word):
            meant = f"{dashed[1]}{dashed[2]}..{dashed[3]}"
            raise InputError(f"{quoted(word)} is not a range. Did you mean {quoted(meant)}?")
        yield word


def _expanded(word: str) -> list[str]:
    if _LETTERS.fullmatch(word):
        return list(map(chr, _from_to(ord(word[0]), ord(word[-1]))))
    names = [word]
    if match := _RANGE.fullmatch(word):
        prefix, *ends = match.groups()
        width = max(len(end) if end.startswith("0") else 1 for end in ends)
        names = [f"{prefix}{number:0{width}}" for number in _from_to(*map(int, ends))]
    elif ".." in word:
        raise InputError(f"{quoted(word)} is not a range. Write one such as 1..8 or a1..a4.")
    for fault in filter(None, map(name_fault, names)):
        raise InputError(fault)
    return names


def _from_to(first: int, last: int) -> range:
    if abs(last - first) >= MOST_SPACES:
        raise too_many_spaces()
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def written(names: Sequence[str]) -> Names:
    """The shortest form that `names_in` reads as these names."""
    words, first = [], 0
    while first < len(names):
        length = max(_run(names, first, 1), _run(names, first, -1))
        length = length if length > 2 else 1
        words.append(names[first] + f"..{names[first + length - 1]}" * (length > 1))
        first += length
    is_plain = not any(_GAP.search(w) or _DASHED.fullmatch(w) or {*w} & {*".…"} for w in names)
    return " ".join(words) if is_plain else [*words]


def _run(names: Sequence[str], first: int, step: int) -> int:
    """How many names from there on count up or down by one."""
    match, length = _NUMBERED.fullmatch(names[first]), 1
    while match and first + length < len(names):
        number = int(match[2]) + step * length
        if number < 0 or names[first + length] != f"{match[1]}{number}":
            break
        length += 1
    return length


def paths_of(graph: Graph) -> list[list[str]]:
    """Paths from junction to junction that hold each edge once. The first begins at Start.

    Reading them gives each space its ways out in the same order.
    """
    paths, inside = [], set()
    start = list(graph)[:1]

    def is_junction(space: str) -> bool:
        return space in start or len(graph.pred[space]) != 1 or len(graph.succ[space]) != 1

    # A loop that is apart from the rest has no junction, so any of its spaces begins it.
    for first in [*filter(is_junction, graph), *graph]:
        if first in inside:
            continue
        inside.add(first)
        if not graph.succ[first] and (first in start or not graph.pred[first]):
            paths.append([first])
        for space in graph.succ[first]:
            path = [first, space]
            while not is_junction(path[-1]) and path[-1] != first:
                inside.add(path[-1])
                path.append(next(iter(graph.succ[path[-1]])))
            paths.append(path)
    return paths
