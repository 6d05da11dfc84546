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
    from printplay.art.kit import Kit, KitSettings
    from printplay.board.model import Board, Graph, Problem
    from printplay.core.tomlfile import TomlFile
    from printplay.draw.geometry import Size
    from printplay.draw.shapes import Scene
    from printplay.themes.theme import Theme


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

    def thumbnail(self, board: Board, theme: Theme, size: Size) -> Scene:
        from printplay.games.capital_punishment.art.board import thumbnail

        return thumbnail(CapitalPunishmentBoard.of(board.graph), theme, size)

    def kit(self, board: Board, setting: KitSettings) -> Kit:
        from printplay.games.capital_punishment.art.kit import make_kit

        return make_kit(CapitalPunishmentBoard.of(board.graph), board.caption, setting)


GAME = CapitalPunishment()
