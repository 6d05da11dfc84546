"""Making one of the edits that a game offers for a space."""

import re
from dataclasses import replace
from pathlib import Path

from printplay.board.limits import SchemaError
from printplay.board.model import Board, SpaceId
from printplay.core.errors import InputError
from printplay.games.editing import Edit
from printplay.games.registry import game_for
from printplay.themes.theme import Theme


def edited_board(
    board: Board, space: SpaceId, key: str, value: object, theme: Theme, folder: Path
) -> Board:
    """The board after the edit with that key. It is valid, but may fail its check.

    A picture is sought in `folder`. An edit that changes nothing returns `board` itself.
    """
    game = game_for(board)
    offered = game.edits(board, space, theme) if space in board.graph else ()
    edit = next((edit for edit in offered if edit.key == key), None)
    if edit is None or not _allows(edit, value, board):
        raise InputError("that change cannot be made there. Choose another space.")
    try:
        given = value if edit.form == "space" else "" if value is None else str(value)
        if edit.form == "picture":
            given = _picture(str(given).strip(), folder)
        graph = game.schema.complete(edit.apply(given))
        game.schema.require_valid(graph)
    except SchemaError as error:
        # A list is typed here with commas alone.
        typed = re.sub(r"a list in \[square brackets] with", "a list with", error.message)
        fault = error.message if typed == error.message else typed
        raise InputError(f"{edit.label}: " + fault) from None
    notes = tuple(note for note in board.notes if not note.startswith("Made "))  # no longer true
    changed = replace(board, graph=graph, notes=notes, edited=True)
    return board if game.write(changed) == game.write(board) else changed


def _allows(edit: Edit, value: object, board: Board) -> bool:
    if edit.form == "choice":
        return isinstance(value, str) and value in edit.choices
    return edit.form != "space" or value in board.graph


def _picture(name: str, folder: Path) -> str:
    """An emoji, or the whole path of a picture that can be printed."""
    from printplay.draw.geometry import Size
    from printplay.draw.picture_store import PictureStore  # loads the fonts
    from printplay.draw.pictures import Picture, saved_name

    found = PictureStore(Size(60, 60), [folder]).picture(name) if name else None
    if isinstance(found, InputError):
        raise found
    return saved_name(found.path) if isinstance(found, Picture) else ""
