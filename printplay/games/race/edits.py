"""The studio's edits for a race: its spaces, their labels and its jumps."""

from collections.abc import Iterator
from functools import partial

from printplay.board.model import Graph, remove_edges
from printplay.core.errors import InputError
from printplay.core.items import Item
from printplay.games.editing import Edit
from printplay.games.race.art.spaces import entry_of
from printplay.games.race.board import EFFECTS, PLAIN, RaceBoard, set_label
from printplay.tables.items.pairs import split_line
from printplay.themes.theme import Theme


def edits(board: RaceBoard, space: int, theme: Theme) -> Iterator[Edit]:
    if space in board.jumps:
        end = board.jumps[space]
        yield Edit("end", "Move where it leads", "space", partial(_with_jump, board, space, space))
        yield Edit(
            "foot", "Move where it begins", "space", lambda to: _with_jump(board, space, to, end)
        )
        yield Edit("remove", "Remove the jump", "button", lambda _: _without_jump(board, space))
    elif 0 < space < board.spaces:
        names = {PLAIN: theme.spaces[PLAIN].name}
        for kind in EFFECTS:
            names[kind] = f"{(entry := entry_of(kind, board, theme)).name}: {entry.brief.lower()}"
        yield Edit(
            "kind", "Kind", "choice", partial(_with_kind, board, space), board.kind(space), names
        )
        if board.kind(space) == PLAIN:
            words, answer, picture, _ = board.labels.get(space, Item())
            yield Edit("label", "Label", "text", partial(_with_label, board, space), words)
            yield Edit("answer", "Answer", "text", partial(_with_answer, board, space), answer)
            yield Edit(
                "picture", "Picture", "picture", partial(_with_picture, board, space), picture
            )
        yield Edit(
            "jump", "Add a jump from here", "space", partial(_with_jump, board, space, space)
        )
    for foot in (foot for foot, end in board.jumps.items() if end == space):
        label = f"Move the end of the jump from {foot}"
        yield Edit(f"arrival {foot}", label, "space", partial(_with_jump, board, foot, foot))


def _without_jump(board: RaceBoard, foot: int) -> Graph:
    graph = board.graph.copy()
    if foot in board.jumps:
        remove_edges(graph, foot, board.jumps[foot], "jump")
    return graph


def _with_jump(board: RaceBoard, old_foot: int, foot: int, end: int) -> Graph:
    """Add or move a jump. A label on the space where it now begins moves to where it began."""
    if foot == end or not 0 < foot < board.spaces or (foot != old_foot and foot in board.jumps):
        raise InputError(
            "a jump needs two spaces, and cannot begin on Start, the finish or another jump. "
            "Choose another."
        )
    graph = _without_jump(board, old_foot)
    graph.add_edge(foot, end, kind="jump")
    set_label(graph, old_foot, board.labels.get(foot, Item()))
    set_label(graph, foot, Item())
    return graph


def _with_kind(board: RaceBoard, space: int, kind: str) -> Graph:
    graph = board.graph.copy()
    graph.nodes[space]["kind"] = kind
    if kind != PLAIN:
        set_label(graph, space, Item())
    return graph


def _with_label(board: RaceBoard, space: int, typed: str) -> Graph:
    """New words bring their own answer or have none: the old one would be wrong on the key."""
    old = board.labels.get(space, Item())
    if typed.strip() == old.prompt:
        return board.graph.copy()
    return _with_item(board, space, Item(*split_line(typed.strip()), old.picture))


def _with_answer(board: RaceBoard, space: int, typed: str) -> Graph:
    if typed.strip() and space not in board.labels:
        raise InputError("this space has nothing to answer. Give it a label or a picture first.")
    return _with_item(board, space, board.labels.get(space, Item())._replace(answer=typed.strip()))


def _with_picture(board: RaceBoard, space: int, picture: str) -> Graph:
    """On a space with no words, the answer belongs to the picture."""
    old = board.labels.get(space, Item())
    answer = old.answer if old.prompt or picture == old.picture else ""
    return _with_item(board, space, Item(old.prompt, answer, picture))


def _with_item(board: RaceBoard, space: int, item: Item) -> Graph:
    set_label(graph := board.graph.copy(), space, item)
    return graph
