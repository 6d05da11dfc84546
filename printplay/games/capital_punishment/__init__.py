"""Capital Punishment, by Bob Johnson and Ronald Pramschufer (1981): a chase round a ring."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from printplay.core.messages import listing
from printplay.games.capital_punishment import board as court
from printplay.games.capital_punishment import checks, file, generate, rules
from printplay.games.capital_punishment.board import CapitalPunishmentBoard
from printplay.games.capital_punishment.engine import CapitalPunishmentEngine
from printplay.games.game import Game

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph, Problem
    from printplay.core.tomlfile import TomlFile
    from printplay.draw.geometry import Size
    from printplay.games.artwork import Artwork


class CapitalPunishment(Game):
    name = "capital-punishment"
    title = "Capital Punishment"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    letters = court.LETTERS
    sceneries = ("marble", "meadow")
    needs = court.NEEDS
    paints = court.PAINTS

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        return generate.random_court(seed, options, size).graph()

    def read(self, source: TomlFile) -> Board:
        return file.read_board(source)

    def write(self, board: Board) -> str:
        return file.court_text(CapitalPunishmentBoard.of(board.graph))

    def check(self, board: Board) -> list[Problem]:
        return checks.problems(board.graph)

    def table(self, board: Board, variant: str | None = None) -> CapitalPunishmentEngine:
        return CapitalPunishmentEngine(board.graph)

    def summary(self, board: Board) -> str:
        plan = CapitalPunishmentBoard.of(board.graph)
        return f"ring of {len(plan.ring)}, shortcuts at {listing(s.head for s in plan.shortcuts)}"

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[CapitalPunishmentBoard]:
        from printplay.games.capital_punishment.art.kit import CapitalPunishmentArtwork

        return CapitalPunishmentArtwork(
            self, board, CapitalPunishmentBoard.of(board.graph), settings
        )


GAME = CapitalPunishment()
