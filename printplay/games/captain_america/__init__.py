"""Captain America, by Milton Bradley (1977): a race with two pieces each, captures and bounces."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from printplay.games.captain_america import board as course
from printplay.games.captain_america import checks, file, generate, rules
from printplay.games.captain_america.board import CaptainAmericaBoard
from printplay.games.captain_america.engine import CaptainAmericaEngine
from printplay.games.captain_america.rules import CaptainAmericaTrack
from printplay.games.game import Game

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph, Problem
    from printplay.core.tomlfile import TomlFile
    from printplay.draw.geometry import Size
    from printplay.games.artwork import Artwork


class CaptainAmerica(Game):
    name = "captain-america"
    title = "Captain America"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    letters = course.LETTERS
    needs = course.NEEDS
    paints = course.PAINTS

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        return generate.random_course(seed, options, size).graph()

    def read(self, source: TomlFile) -> Board:
        return file.read_board(source)

    def write(self, board: Board) -> str:
        return file.course_text(CaptainAmericaBoard.of(board.graph))

    def check(self, board: Board) -> list[Problem]:
        return checks.problems(
            CaptainAmericaBoard.of(board.graph), CaptainAmericaTrack(board.graph)
        )

    def warnings(self, board: Board) -> Iterable[Problem]:
        return checks.warnings(CaptainAmericaTrack(board.graph))

    def table(self, board: Board, variant: str | None = None) -> CaptainAmericaEngine:
        return CaptainAmericaEngine(board.graph)

    def summary(self, board: Board) -> str:
        kinds = [space.kind for space in CaptainAmericaBoard.of(board.graph).spaces]
        return f"{len(kinds)} spaces, {kinds.count('green')} green, {kinds.count('red')} red"

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[CaptainAmericaBoard]:
        from printplay.games.captain_america.art.kit import CaptainAmericaArtwork

        return CaptainAmericaArtwork(self, board, CaptainAmericaBoard.of(board.graph), settings)


GAME = CaptainAmerica()
