"""Get to da Choppah, by Jason Pace (2009): a race along a trail of tiles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from printplay.games.choppah import checks, file, generate, pace, rules, sketch
from printplay.games.choppah.board import ChoppahBoard
from printplay.games.choppah.engine import ChoppahEngine
from printplay.games.game import Game

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph, Problem, SpaceId
    from printplay.core.tomlfile import TomlFile
    from printplay.draw.geometry import Size
    from printplay.engine.worksheet import Worksheet
    from printplay.games.artwork import Artwork
    from printplay.games.editing import Edit
    from printplay.themes.theme import Theme


class Choppah(Game):
    name = "choppah"
    title = "Get to da Choppah"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    letters = sketch.LETTERS
    sceneries = ("jungle", "sea")
    sized_board = False

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        return generate.random_trail(seed, options).graph()

    def read(self, source: TomlFile) -> Board:
        return file.read_board(source)

    def write(self, board: Board) -> str:
        return file.trail_text(ChoppahBoard.of(board.graph))

    def check(self, board: Board) -> list[Problem]:
        return checks.problems(ChoppahBoard.of(board.graph))

    def warnings(self, board: Board) -> Iterable[Problem]:
        return pace.warnings(ChoppahBoard.of(board.graph))

    def is_whole(self, board: Board) -> bool:
        return checks.is_whole(board.graph)  # ten times as fast as writing and reading a file

    def table(self, board: Board, variant: str | None = None) -> ChoppahEngine:
        return ChoppahEngine(board.graph)

    def summary(self, board: Board) -> str:
        return sketch.summary(ChoppahBoard.of(board.graph))

    def worksheet(self, board: Board, theme: Theme) -> Worksheet:
        from printplay.games.choppah.worksheet import worksheet

        return worksheet(
            ChoppahBoard.of(board.graph), self.table(board).exact()["solo_turns"], theme
        )

    def sketch(self, board: Board) -> str:
        return sketch.text_map(ChoppahBoard.of(board.graph))

    def edits(self, board: Board, space: SpaceId, theme: Theme) -> Iterable[Edit]:
        from printplay.games.choppah.edits import edits

        return edits(ChoppahBoard.of(board.graph), int(space), theme)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[ChoppahBoard]:
        from printplay.games.choppah.art.kit import ChoppahArtwork

        return ChoppahArtwork(self, board, ChoppahBoard.of(board.graph), settings)


GAME = Choppah()
