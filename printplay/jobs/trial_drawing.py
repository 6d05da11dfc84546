"""Whether a legal board's own words can be printed: its kit is drawn, and thrown away."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from printplay.art.kit import KitSettings
from printplay.board.model import Board, CheckError, Problem
from printplay.core.errors import PrintplayError
from printplay.draw.text.typesetting import TextOverflowError
from printplay.games.registry import game_for
from printplay.jobs.kit_drawing import KitDrawer
from printplay.sheets.kit_pages import kit_pages
from printplay.sheets.settings import PrintSettings, read_print_settings
from printplay.sheets.sheet import content_area
from printplay.themes.file import ThemeFile


def drawing_problems(board: Board, theme_file: ThemeFile) -> list[Problem]:
    settings = read_print_settings({"paper": "a4"}, "pdf")  # its columns are narrower than Letter's
    if not (fault := _fault(board, theme_file, settings)):
        return []
    with theme_file.drawing():
        setting = KitSettings(theme_file.theme, content_area(settings.paper).size)
        if own := game_for(board).word_problems(board, setting):
            return own
    if board.name and not _fault(replace(board, name=None), theme_file, settings):
        return [Problem("name", "In the key 'name', " + fault)]
    return [Problem("text", fault)]


@contextmanager
def naming_faulty_words(board: Board, label: str, theme_file: ThemeFile) -> Iterator[None]:
    """If words do not fit, tell all of them with their file and their keys, as the check does."""
    try:
        yield
    except TextOverflowError:
        if game_for(board).has_own_words(board) and (found := drawing_problems(board, theme_file)):
            raise CheckError(label, tuple(found)) from None
        raise


def _fault(board: Board, theme_file: ThemeFile, settings: PrintSettings) -> str:
    try:
        with theme_file.drawing():
            kit = KitDrawer(theme_file.theme, settings, None, None, False).kit(board)
            kit_pages(kit, (), settings.paper, settings.finish, board.footer(kit.theme.title))
    except PrintplayError as error:
        return error.message
    return ""
