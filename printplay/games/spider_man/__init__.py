"""Spider-Man, by the rules that Drumond Park published: four Chapters on a ring round a maze."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from printplay.games.game import Game
from printplay.games.spider_man import board as beat
from printplay.games.spider_man import checks, file, generate, rules
from printplay.games.spider_man.board import SpiderManBoard
from printplay.games.spider_man.engine import SpiderManEngine

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph, Problem
    from printplay.core.tomlfile import TomlFile
    from printplay.draw.geometry import Size
    from printplay.games.artwork import Artwork


class SpiderMan(Game):
    name = "spider-man"
    title = "Spider-Man"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    letters = beat.LETTERS
    needs = beat.NEEDS
    paints = beat.PAINTS

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        return generate.random_beat(seed, options, size).graph()

    def read(self, source: TomlFile) -> Board:
        return file.read_board(source)

    def write(self, board: Board) -> str:
        return file.beat_text(SpiderManBoard.of(board.graph))

    def check(self, board: Board) -> list[Problem]:
        return checks.problems(SpiderManBoard.of(board.graph))

    def table(self, board: Board, variant: str | None = None) -> SpiderManEngine:
        return SpiderManEngine(board.graph)

    def summary(self, board: Board) -> str:
        plan = SpiderManBoard.of(board.graph)
        return f"ring of {len(plan.ring)}, {float(plan.story.fight.odds):.0%} of fights won"

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[SpiderManBoard]:
        from printplay.games.spider_man.art.kit import SpiderManArtwork

        return SpiderManArtwork(self, board, SpiderManBoard.of(board.graph), settings)


GAME = SpiderMan()
