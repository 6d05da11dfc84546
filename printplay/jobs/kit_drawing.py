"""Drawing a board's kit with the chosen theme, card size and ink."""

from contextlib import AbstractContextManager
from dataclasses import replace
from typing import NamedTuple

from printplay.art.inking import inked_kit
from printplay.art.kit import Kit, KitSettings
from printplay.art.pages.worksheet import worksheet_parts
from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.draw.geometry import Size
from printplay.draw.text.typefaces import current_typefaces, using_typefaces
from printplay.draw.text.typesetting import TextOverflowError
from printplay.games.registry import game_for
from printplay.sheets.settings import PrintSettings
from printplay.sheets.sheet import content_area
from printplay.themes.theme import Theme


def using_own_typefaces(board: Board) -> AbstractContextManager[object]:
    """A lone word may not show its language, where all the board's words together do."""
    graph, has_words = board.graph, game_for(board).has_own_words(board)
    words = str([graph.graph, *graph.nodes.values()]) if has_words else ""
    return using_typefaces(current_typefaces().for_text(words))


class KitDrawer(NamedTuple):
    """`seats` limits the pawns to those that a group needs."""

    theme: Theme
    settings: PrintSettings
    board_size: Size | None
    seats: int | None
    has_worksheet: bool

    def kit(self, board: Board) -> Kit:
        with using_own_typefaces(board):
            return self._kit(board)

    def _kit(self, board: Board) -> Kit:
        game, settings = game_for(board), self.settings
        setting = KitSettings(
            self.theme, content_area(settings.paper).size, self.board_size, self.seats
        )
        sheet = game.worksheet(board, self.theme) if self.has_worksheet else None
        sized = (
            replace(self.theme, card_size=settings.card_size) if settings.card_size else self.theme
        )
        try:
            kit = game.kit(board, setting._replace(theme=sized, card_size=settings.card_size))
        except TextOverflowError:
            if settings.card_size is None:
                raise
            game.kit(board, setting)  # raises, if the size is not to blame
            width, height = settings.card_size
            raise InputError(
                Message(
                    f"this game's words do not fit cards of {width:g} × {height:g} mm at 6 pt. "
                    "Give a larger ",
                    Argument("card_size"),
                    ".",
                )
            ) from None
        if sheet:
            kit = kit._replace(
                parts=[*kit.parts, *worksheet_parts(*sheet, kit.theme, setting.page)]
            )
        return inked_kit(kit, settings.ink)
