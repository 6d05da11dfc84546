"""The Batman Game, by University Games (1989): a secret errand across a city with a river."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from printplay.games.batman import board as city
from printplay.games.batman import checks, file, generate, rules
from printplay.games.batman.board import BatmanBoard
from printplay.games.batman.engine import BatmanEngine
from printplay.games.batman.moves import Moves
from printplay.games.game import Game

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph, Problem
    from printplay.core.tomlfile import TomlFile
    from printplay.draw.geometry import Size
    from printplay.games.artwork import Artwork


class Batman(Game):
    name = "batman"
    title = "Batman"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    variants = ("glow",)
    letters = city.LETTERS
    needs = city.NEEDS
    paints = city.PAINTS
    movable = city.MOVABLE

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        return generate.random_city(seed, options, size).graph()

    def read(self, source: TomlFile) -> Board:
        return file.read_board(source)

    def write(self, board: Board) -> str:
        return file.city_text(BatmanBoard.of(board.graph))

    def check(self, board: Board) -> list[Problem]:
        return checks.problems(board.graph)

    def table(self, board: Board, variant: str | None = None) -> BatmanEngine:
        return BatmanEngine(board.graph, glow=variant == "glow")

    def summary(self, board: Board) -> str:
        moves = Moves(board.graph)
        steps = moves.distances(moves.place[city.BATCAVE])
        trips = sorted(steps[moves.place[hideout]] for hideout in city.HIDEOUTS)
        return f"{len(steps)} spaces, hideouts {trips[0]} to {trips[-1]} away"

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[BatmanBoard]:
        from printplay.games.batman.art.kit import BatmanArtwork

        return BatmanArtwork(self, board, BatmanBoard.of(board.graph), settings)


GAME = Batman()
