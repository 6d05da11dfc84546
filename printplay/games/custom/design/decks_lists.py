"""Cards from a spreadsheet that was dropped on the page, or from rows that were pasted."""

import csv
import io
from pathlib import Path, PurePosixPath
from typing import Any

from printplay.core.errors import InputError
from printplay.draw.picture_search import looks_like_a_file
from printplay.engine.ruleset.parser import parse_effect
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.compiling import vocabulary
from printplay.games.custom.design.decks_cards import portable
from printplay.games.custom.file.decks import listed_entries
from printplay.games.designer import GameText
from printplay.tables import name_key, read_list, role_of


def dropped_cards(game: GameText, template: str, is_asked: bool) -> tuple[str, list[Any]]:
    """The name and the cards of the uploaded list. Any pictures that came with it are kept."""
    pictures = [name for name in game.uploaded if looks_like_a_file(name)]
    if len(lists := [name for name in game.uploaded if name not in pictures]) != 1:
        raise InputError("give one spreadsheet at a time, with any pictures that it names.")
    for picture in pictures:
        game.write(picture, game.uploaded[picture])
    name = PurePosixPath(lists[0])
    return name.stem, cards_in(game, name.name, game.uploaded[lists[0]], template, is_asked)


def cards_in(
    game: GameText, name: str, content: str | bytes, template: str, is_asked: bool
) -> list[Any]:
    file = game.draft(name, content)
    try:
        headers = [column.header for column in read_list(file, expected=["do"]).columns]
    except InputError:  # a quiz need not be a table
        headers = []
    if any(headers):
        file = _with_effects_named(game, name, file)
    table = {"list": file.name, "template": template}
    is_quiz = is_asked or not any(role_of(h) or name_key(h) == "do" for h in headers)
    cards, notes = listed_entries("new", table, game.folder, is_quiz)
    game.told.extend(notes)
    return portable(cards, game)


def _with_effects_named(game: GameText, name: str, file: Path) -> Path:
    """The page heads its effects "Effect", which in other lists is a card's text."""
    table = read_list(file, expected=["do"])
    headers = [column.header for column in table.columns]
    index = next((n for n, h in enumerate(headers) if name_key(h) in ("effect", "effects")), None)
    if index is None or table.faults or "do" in map(name_key, headers):
        return file
    has_text = [*map(role_of, headers)].count("text") > 1
    if not (has_text or _are_effects(game, table.filled_cells(index))):
        return file
    headers[index], text = "Do", io.StringIO()
    csv.writer(text, delimiter="\t").writerows([headers, *(row.cells for row in table.rows)])
    return game.draft(name, text.getvalue())


def _are_effects(game: GameText, cells: list[str]) -> bool:
    """Most are, so that one with a slip is reported, and does not turn the rest into prose."""
    board = CustomBoard(game.board.graph)
    names, count = vocabulary(board.keys, board.graph), 0
    for cell in cells:
        try:
            count += bool(parse_effect(cell, names))
        except InputError:
            continue
    return count > len(cells) / 2
