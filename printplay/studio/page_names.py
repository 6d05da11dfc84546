"""What the page calls a kit's parts and pages."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from printplay.core.messages import listing
from printplay.sheets.kit_pages import FRONT

_NAMES = {FRONT: "contents", "blank": "empty reverse", "backs": "card backs"}
_REVERSES = (("blank",), ("backs",))


def part_name(*keys: str) -> str:
    """'cards-quiz' is 'Quiz cards'."""

    def words(key: str) -> str:
        family, _, own = key.partition("-")
        if family == "cards" and own and not own.isdigit():
            key = f"{own} cards"
        return _NAMES.get(key, key.replace("-", " "))

    return listing(dict.fromkeys(map(words, keys))).capitalize()


def page_names(pages: Sequence[tuple[str, ...]]) -> list[str]:
    """The sheets of one part are numbered, and their reverses do not interrupt the count."""

    def numbered() -> Iterator[str]:
        for parts, same in groupby(each for each in pages if each not in _REVERSES):
            name, count = part_name(*parts), len(list(same))
            yield from (
                f"{name}, {n} of {count}" if count > 1 else name for n in range(1, count + 1)
            )

    fronts = numbered()
    return [part_name(*each) if each in _REVERSES else next(fronts) for each in pages]
