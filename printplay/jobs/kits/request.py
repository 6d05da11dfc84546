"""A build's arguments, checked and gathered for its steps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, arguments
from printplay.games.generating import size_of
from printplay.jobs.board_source import BoardSource
from printplay.jobs.kit_drawing import KitDrawer
from printplay.playtesting.order import Order
from printplay.sheets.groups import ClassGroups
from printplay.sheets.settings import PrintSettings
from printplay.themes.file import ThemeFile


class KitRequest(NamedTuple):
    """`parts` is empty for all of them. `groups` is None for a single kit."""

    source: BoardSource
    theme: ThemeFile
    settings: PrintSettings
    parts: Sequence[str]
    groups: ClassGroups | None
    board_size: str | None
    has_worksheet: bool
    whole_class: int | None = None  # the pupils, if they all play with the single kit

    @property
    def seats(self) -> int | None:
        return self.groups.seats if self.groups else self.whole_class

    @property
    def drawer(self) -> KitDrawer:
        size = size_of(self.board_size)
        return KitDrawer(self.theme.theme, self.settings, size, self.seats, self.has_worksheet)

    def order_for_groups(self, order: Order) -> Order:
        """Unless the order says otherwise, a board is timed for as many as sit at one set."""
        if order.players is None:
            order = replace(order, players=self.seats)
        if order.players is not None:
            self.source.game.require_players(order.players)
        return order

    def board_count(self, vary: bool) -> int:
        if vary and not self.groups:
            sets = arguments(["copies", "students"], "or")
            gives = f" gives each set its own {self.source.game.board_noun}. Add "
            raise InputError(Message(Argument("vary"), gives, sets, "."))
        return self.groups.sets if self.groups and vary else 1
