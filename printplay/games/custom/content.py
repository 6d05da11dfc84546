"""Putting a user's title and words on a game of their own."""

from collections.abc import Collection, Iterator
from itertools import cycle

from printplay.board.model import Graph
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, Omission
from printplay.core.items import Content, Item, ItemList
from printplay.core.messages import counted, first_few, quoted
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.questions import (
    add_questions,
    question_decks,
    restore_labels,
    restore_questions,
)
from printplay.games.custom.variants import free_spaces


def add_content(graph: Graph, content: Content) -> list[str]:
    """Put the content on the graph, whose own tables are replaced, not changed. Returns notes."""
    notes: list[str] = []
    if content.questions:
        notes += add_questions(graph, content.questions)
    if content.words:
        notes += _add_words(graph, content.words)
    graph.graph["title"] = " ".join((content.title or "").split()) or graph.graph["title"]
    return notes


def restore_content(graph: Graph, original: Graph, parts: Collection[str]) -> None:
    """Undo `add_content`, for any of "title", "words" and "questions"."""
    if "title" in parts:
        graph.graph["title"] = original.graph["title"]
    if "words" in parts:
        labels = graph.graph.get("labels", {})
        restore_labels(graph, original, [space for space in labels if "word" in labels[space]])
    if "questions" in parts:
        restore_questions(graph, original)


def word_spaces(board: CustomBoard) -> list[str]:
    """The plain spaces that show only a number, in the order of the paths or the grid's rows."""
    pictured = {space for space, label in (board.keys.labels or {}).items() if label.picture}
    spaces = map(str, board.nodes) if board.keys.grid else free_spaces(board.graph)
    return [s for s in spaces if board.takes_a_word(s) and (s in board.words or s not in pictured)]


def _add_words(graph: Graph, words: ItemList) -> Iterator[str]:
    board = CustomBoard(graph)
    if not (places := word_spaces(board)):
        raise _no_place_error(board)
    if replaced := sum(space in board.words for space in places):
        yield f"The list takes the place of the board's {counted(replaced, 'word')}."
    labels = dict(graph.graph.get("labels", {}))
    for space, item in zip(places, cycle(words.items)):
        labels[space] = {**labels.get(space, {}), **_label(item.flattened())}
    graph.graph["labels"] = {space: labels[space] for space in graph if space in labels}
    count = len(words.items)
    opening = f"The list has {counted(count, 'word')}, for {counted(len(places), 'plain space')}"
    if left := [quoted(item.name) for item in words.items[len(places) :]]:
        fix = "To use them all, split the list, or give the board more spaces."
        yield Omission(f"{opening}. Left out: {first_few(left, ', ')}. {fix}")
    else:
        yield opening + (
            ": one each." if count == len(places) else ", so it starts again from the top."
        )


def _label(item: Item) -> dict[str, str]:
    return {"word": item.prompt, "answer": item.answer, "picture": item.picture}


def _no_place_error(board: CustomBoard) -> InputError:
    why, fix = "each of its spaces has a name, a kind or an effect", "Add spaces to its 'paths'"
    if not board.nodes:
        why, fix = "it has no board", "Give its file a [board]"
    elif board.keys.wordless:
        why, fix = "its board is wordless", "Remove 'wordless' from its file"
    other = (
        Message(", or give the list as ", Argument("questions")) if question_decks(board) else ""
    )
    opening = f"{board.keys.title} has no plain space for "
    return InputError(Message(opening, Argument("words"), f": {why}. {fix}", other, "."))
