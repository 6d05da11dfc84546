"""Whether a legal board's own words can be printed: its kit is drawn, and thrown away."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from printplay.art.kit import KitSettings
from printplay.board.model import Board, CheckError, Problem
from printplay.core.errors import PrintplayError
from printplay.draw.text.typesetting import TextOverflowError
from printplay.games.registry import game_for
from printplay.jobs.kit_drawing import KitDrawer, using_own_typefaces
from printplay.sheets.kit_pages import kit_pages, part_sheets
from printplay.sheets.settings import PrintSettings, read_print_settings
from printplay.sheets.sheet import content_area
from printplay.themes.file import ThemeFile

# What a theme may change, and yet bring no words that only the whole kit would try.
_IN_THE_PARTS = {
    *("extends", "title", "tagline", "icon", "scenery", "palette", "pictures", "backgrounds"),
    *("cast", "pawns", "spaces", "rules"),
}


def drawing_problems(board: Board, theme_file: ThemeFile) -> list[Problem]:
    settings = read_print_settings({"paper": "a4"}, "pdf")  # its columns are narrower than Letter's
    if _parts_fit(board, theme_file, settings) or not (
        fault := _fault(board, theme_file, settings)
    ):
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


def _parts_fit(board: Board, theme_file: ThemeFile, settings: PrintSettings) -> bool:
    """Whether all is seen to be well without the board's scenery and the front page."""
    if not theme_file.changed_tables <= _IN_THE_PARTS:
        return False
    setting = KitSettings(theme_file.theme, content_area(settings.paper).size)
    with suppress(PrintplayError), theme_file.drawing(), using_own_typefaces(board):
        if (parts := game_for(board).trial_parts(board, setting)) is not None:
            part_sheets(parts, settings.paper, settings.finish)
            return True
    return False


def _fault(board: Board, theme_file: ThemeFile, settings: PrintSettings) -> str:
    try:
        with theme_file.drawing():
            kit = KitDrawer(theme_file.theme, settings, None, None, False).kit(board)
            kit_pages(kit, (), settings.paper, settings.finish, board.footer(kit.theme.title))
    except PrintplayError as error:
        return error.message
    return ""
