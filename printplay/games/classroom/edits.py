"""Changing the words and the picture of one pair, in the studio."""

from collections.abc import Iterator
from functools import partial

from printplay.board.model import Graph
from printplay.core.errors import InputError
from printplay.games.classroom.pairs import items_of
from printplay.games.editing import Edit


def pair_edits(graph: Graph, index: int) -> Iterator[Edit]:
    item, changed = items_of(graph)[index], partial(_changed, graph, index)
    yield Edit("label", "Prompt", "text", partial(changed, "prompt"), item.prompt)
    yield Edit("answer", "Answer", "text", partial(changed, "answer"), item.answer)
    yield Edit("picture", "Picture", "picture", partial(changed, "picture"), item.picture)


def _changed(graph: Graph, index: int, field: str, typed: str) -> Graph:
    items, copy = items_of(graph), graph.copy()
    items[index] = item = items[index]._replace(**{field: typed.strip()})  # type: ignore[arg-type]
    if not (item.prompt or item.picture):
        raise InputError("a pair needs a prompt or a picture. To remove it, change the list.")
    copy.graph["pairs"] = [list(each[:3]) for each in items]
    return copy
