"""The Board tab of an own game: its form, all that is marked on its picture, and its commands."""

import math
from collections.abc import Iterator
from typing import Any

from printplay.board.model import Graph, moves_of
from printplay.core.errors import InputError
from printplay.core.paper import find_board_size, format_size
from printplay.games.custom import CustomGame
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.cross import CROSS
from printplay.games.custom.design import board_grid as grid
from printplay.games.custom.design import board_layout as layout
from printplay.games.custom.design import board_spaces as spaces
from printplay.games.custom.design import board_track as track
from printplay.games.custom.design.board_draft import OnSpace, in_cm, on_picture, on_the_graph
from printplay.games.custom.design.board_new import BLANKS, new_board
from printplay.games.custom.keys import FINISH, PLAIN, START
from printplay.games.custom.loops import SHAPES as WITH_CELLS
from printplay.games.designer import Button, Field, GameText, Group
from printplay.games.picture_names import relative_picture
from printplay.games.sizing import USUAL_SIZES

COMMANDS = {
    "add-spaces": on_the_graph(track.add_spaces, track.Addition),
    "remove-space": on_the_graph(track.remove_space, OnSpace),
    "add-way": on_the_graph(track.add_way, track.Way),
    "remove-link": on_the_graph(track.remove_link, track.Way),
    "remove-branch": on_the_graph(track.remove_branch, OnSpace),
    "pin": on_the_graph(layout.pin, layout.Pin),
    "unpin": on_the_graph(layout.unpin, layout.Unpin),
    "tidy": on_the_graph(layout.tidy, layout.Tidy),
    "board-shape": on_the_graph(layout.set_shape, layout.Choice),
    "board-size": on_the_graph(layout.set_size, layout.Choice),
    "two-way": on_the_graph(layout.set_two_way, layout.Choice),
    "grid-size": on_the_graph(grid.resize, grid.Measure),
    "paint": on_the_graph(spaces.paint, spaces.Stroke),
    "label-space": spaces.label,
    "background": spaces.background,
    "new-board": new_board,
}


def form(game: GameText) -> Group:
    """Each field's `details` have its command, since most change more than one key."""
    blanks = [Button(b.label, b.icon, "new-board", {"value": key}) for key, b in BLANKS.items()]
    if not (graph := game.board.graph):
        return Group("board", "Board", buttons=blanks)
    board, is_grid = CustomBoard(graph), "grid" in graph.graph
    holes = grid.holes_of(graph) if is_grid else {}
    details = {
        "isGrid": is_grid,
        "isTwoWay": board.keys.two_way,
        "whyNoPins": layout.why_no_pins(graph),
        "pinned": board.keys.pinned or [],
        "background": relative_picture(board.keys.background or "", game.folder),
        "mostAtOnce": track.MOST_AT_ONCE,
        "kinds": [*_kinds(game, board)],
        "spaces": dict(_spaces(game, board)),
        "arrows": [] if is_grid else [*_arrows(graph)],
        "branches": [] if is_grid else track.branches_of(graph),
        "holes": {name: on_picture(*at) for name, at in holes.items()},
    }
    return Group("board", "Board", [*_fields(board)], buttons=blanks, details=details)


def _fields(board: CustomBoard) -> Iterator[Field]:
    keys = board.keys

    def field(command: str, label: str, kind: str, value: str | bool, **more: Any) -> Field:
        given = {"command": command, "arguments": more.pop("arguments", {})}
        return Field(("drawn", label), label, kind, value, details=given, **more)

    if keys.grid:
        for key, number in grid.measures_of(board.graph).items():
            yield field("grid-size", key.title(), "number", str(number), arguments={"key": key})
    else:
        shapes = [each for each in layout.SHAPES.items() if keys.starts or each[0] != CROSS]
        yield field("board-shape", "Shape", "choice", keys.shape, choices=shapes)
    size = board.surface.size
    is_asked = keys.board_size and find_board_size(keys.board_size) == size
    sizes = {"": "Whatever suits" if is_asked else f"{in_cm(*size)}, or more"}
    sizes |= {format_size(*each): in_cm(*each) for each in sorted({*USUAL_SIZES, size})}
    value = format_size(*size) if is_asked else ""
    yield field("board-size", "Size", "choice", value, choices=[*sizes.items()])
    if not keys.grid:
        yield field("two-way", "Pawns may go either way", "switch", keys.two_way)


def _kinds(game: GameText, board: CustomBoard) -> Iterator[dict[str, Any]]:
    """The palette, in the colours of the project's theme."""
    own = CustomGame(board)
    try:
        looks = own.styled(game.board, own.theme(game.theme()).theme).spaces
    except InputError:  # the board's view reports it
        looks = {}
    painted = [kind for kind in board.keys.spaces if kind not in (PLAIN, START, FINISH)]
    for kind in (PLAIN, *painted, *((START, FINISH) if board.keys.grid else ())):
        look, table = looks.get(kind), board.keys.spaces.get(kind)
        is_named = kind in painted or (table and table.name)
        yield {
            "key": kind,
            "name": look.name if look and is_named else kind.capitalize(),
            "colour": look.colour if look else "#ffffff",
            "icon": (look and kind != PLAIN and look.icon) or "",
        }
    if board.keys.grid:
        yield {"key": grid.HOLE_KIND, "name": "Hole", "colour": "#ffffff", "icon": "eraser"}


def _spaces(game: GameText, board: CustomBoard) -> Iterator[tuple[str, dict[str, Any]]]:
    graph, labels = board.graph, board.graph.graph.get("labels", {})
    goals = set() if board.keys.grid else track.goals_of(graph)
    has_cells = layout.rigid_shape(graph) in WITH_CELLS
    for space in graph:
        label, name = labels.get(space, {}), board.name_of(space)
        texts = {
            "name": "" if name.casefold() == space.casefold() and space[-1].isdigit() else name
        }
        if board.takes_a_word(space):
            texts["word"] = label.get("word", "")
            texts |= {"answer": label.get("answer", "")} if "word" in label else {}
        if has_cells or "word" in texts:
            texts["picture"] = relative_picture(label.get("picture", ""), game.folder)
        facts = {"name": name, "kind": graph.nodes[space]["kind"], "isGoal": space in goals}
        yield space, facts | {"texts": texts, "next": [] if board.keys.grid else [*graph[space]]}


def _arrows(graph: Graph) -> Iterator[dict[str, Any]]:
    """Each lies where its way leaves a space."""
    for a, b, move in moves_of(graph):
        here, there = graph.nodes[a], graph.nodes[b]
        x, y = (move.get("via") or [(there["x"], there["y"])])[0]
        turn = math.atan2(y - here["y"], x - here["x"])
        gap = math.dist((here["x"], here["y"]), (x, y)) - (here["size"] + there["size"]) / 2
        reach = here["size"] / 2 + (2 if move.get("via") else gap / 2)
        at = on_picture(here["x"] + reach * math.cos(turn), here["y"] + reach * math.sin(turn))
        yield {"from": a, "to": b, "at": at, "turn": round(math.degrees(turn))}
