"""Dominoes: each tile's prompt joins the tile that has its answer, until the chain closes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from printplay.core.options import IntRange, Option
from printplay.draw.geometry import Size
from printplay.games.classroom.chain_game import ChainGame
from printplay.games.dominoes.engine import DominoesEngine
from printplay.games.pacing import Pacing

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph
    from printplay.games.artwork import Artwork

_PAIRS = IntRange(8, 48)


class Dominoes(ChainGame):
    name = "dominoes"
    title = "Dominoes"
    players = range(1, 7)
    options = (
        Option(
            "pairs", _PAIRS, None, "how many tiles: one for each of a list's pairs, or 24", "Tiles"
        ),
    )
    pacing = Pacing(12, [{"pairs": n} for n in range(_PAIRS.low, _PAIRS.high + 1)], 200, 400_000)
    fewest_pairs, most_pairs = _PAIRS.low, _PAIRS.high
    face_room = Size(37, 33)

    def engine(self, board: Board, variant: str | None = None) -> DominoesEngine:
        return DominoesEngine(board.graph)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[Graph]:
        from printplay.games.dominoes.art import DominoesArtwork

        return DominoesArtwork(self, board, board.graph, settings)


GAME = Dominoes()
