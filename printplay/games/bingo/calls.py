"""What is called and what is on the cards, and which calls share a square."""

from collections.abc import Iterable, Iterator, Sequence

from printplay.core.items import ALSO_RIGHT, Item
from printplay.games.classroom import lists
from printplay.games.classroom.pairs import Pair, pair_of
from printplay.games.classroom.sameness import alike, right_answers

_NOTES_SHOWN = 8


def calls_of(items: Iterable[Item]) -> list[Pair]:
    return [_spoken(pair_of(item)) for item in items]


def _spoken(pair: Pair) -> Pair:
    """A picture cannot be called out, so its word is, and the picture goes on the cards."""
    return Pair(pair.answer, pair.prompt) if not pair.prompt.text else pair


def answers_of(calls: Sequence[Pair]) -> list[int]:
    """The answer that each call covers, as the index of the first pair that has it."""
    return [min(right) for right in right_answers(calls)]


def clash(one: Pair, other: Pair) -> str:
    """Two prompts may share an answer, unless it is only one of several that are right."""
    one, other = _spoken(one), _spoken(other)
    has_others = ALSO_RIGHT in one.answer.text or ALSO_RIGHT in other.answer.text
    if one.answer == other.answer or (alike(one.answer, other.answer) and not has_others):
        return lists.repeated(one, other)
    return lists.ambiguous(one, other)


def sharing_notes(rows: Sequence[lists.Row]) -> Iterator[str]:
    calls = calls_of(row.item for row in rows)
    shared = [(first, n) for n, first in enumerate(answers_of(calls)) if first != n]
    for first, later in shared[:_NOTES_SHOWN]:
        yield (
            f"{lists.both_rows(rows[first], rows[later])} share the answer "
            f"{calls[first].answer.name}. It has one square, which either call covers."
        )
    if more := shared[_NOTES_SHOWN:]:
        yield f"Rows that share a square in that way: {len(more):,} more."
