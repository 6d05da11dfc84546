"""Giving a race that has no card spaces some, for a user's questions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from printplay.board.model import Graph
from printplay.core.errors import InputError
from printplay.core.feedback import Omission
from printplay.core.items import Item
from printplay.core.messages import first_few, number_ranges, quoted
from printplay.games.race.board import CARD, PLAIN, RaceBoard, set_label
from printplay.games.race.spacing import spread_apart


def add_card_spaces(graph: Graph) -> list[str]:
    """Change the graph in place. Returns notes: the new spaces, then what became of any words."""
    board = RaceBoard(graph)
    chosen, labels = _chosen(board), dict(board.labels)
    for number in chosen:
        set_label(graph, number, Item())
        graph.nodes[number]["kind"] = CARD
    notes = [f"Spaces {number_ranges(chosen)} now draw a question."]
    return notes + list(_rehoused(graph, {n: labels[n] for n in chosen if n in labels}))


def _chosen(board: RaceBoard) -> list[int]:
    """Empty spaces if there are enough, or else any plain ones."""
    places = board.of_kind(PLAIN) or sorted(board.effects)
    if not places:
        raise InputError("a jump begins on every space, so none can draw a question. Remove one.")
    count = max(1, min(len(places) // 2, board.spaces // 4))
    empty = [number for number in places if number not in board.labels]
    special = {*board.jumps, *board.effects}
    return spread_apart(
        [empty if len(empty) >= count else places], count, special, Random(board.spaces)
    )


def _rehoused(graph: Graph, displaced: dict[int, Item]) -> Iterator[str]:
    """Move each label that is nowhere else to the nearest space that is empty or a repeat."""
    board = RaceBoard(graph)
    plain, labels = board.of_kind(PLAIN), dict(board.labels)
    moved, lost = list[str](), list[str]()
    for number, item in displaced.items():
        if item in labels.values():
            continue
        if spare := _spare(plain, labels):
            to = min(spare, key=lambda each: abs(each - number))
            labels[to] = item
            set_label(graph, to, item)
            moved.append(f"{quoted(item.name)} to {to}")
        elif quoted(item.name) not in lost:
            lost.append(quoted(item.name))
    if moved:
        yield f"To make room, words were moved: {first_few(moved, ', ')}."
    if lost:
        yield Omission(
            f"To make room, these were left out: {first_few(lost, ', ', 20)}. "
            "To keep them, have more spaces."
        )
    elif displaced and not moved:
        yield "The words that were on them are on other spaces too, so none is left out."


def _spare(plain: Sequence[int], labels: dict[int, Item]) -> list[int]:
    uses = Counter(labels.values())
    return [number for number in plain if number not in labels or uses[labels[number]] > 1]
