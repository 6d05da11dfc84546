"""Capital Punishment, by Bob Johnson and Ronald Pramschufer (1981): a chase round a ring."""

from __future__ import annotations

from typing import TYPE_CHECKING

from printplay.core.i18n import gettext, join_and
from printplay.games.capital_punishment import checks, file, generate, rules
from printplay.games.capital_punishment.board import CapitalPunishmentBoard
from printplay.games.capital_punishment.engine import CapitalPunishmentEngine
from printplay.games.capital_punishment.schema import SCHEMA
from printplay.games.game import Game

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board
    from printplay.games.artwork import Artwork


class CapitalPunishment(Game):
    name = "capital-punishment"
    title = "Capital Punishment"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    sceneries = ("marble", "meadow")
    schema = SCHEMA
    file_format = file
    generate = staticmethod(generate.random_board)
    check = staticmethod(checks.problems)

    def measured_options(self, board: Board) -> dict[str, object]:
        return generate.measured_options(CapitalPunishmentBoard(board.graph))

    def engine(self, board: Board, variant: str | None = None) -> CapitalPunishmentEngine:
        return CapitalPunishmentEngine(board.graph)

    def summary(self, board: Board) -> str:
        view = CapitalPunishmentBoard(board.graph)
        heads = join_and(shortcut.head for shortcut in view.shortcuts)
        return gettext("ring of {length}, shortcuts at {heads}", length=len(view.ring), heads=heads)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[CapitalPunishmentBoard]:
        from printplay.games.capital_punishment.art.kit import CapitalPunishmentArtwork

        return CapitalPunishmentArtwork(self, board, CapitalPunishmentBoard(board.graph), settings)


GAME = CapitalPunishment()
