"""The Batman Game, by University Games (1989): a secret errand across a city with a river."""

from __future__ import annotations

from collections.abc import Iterable
from types import MappingProxyType
from typing import TYPE_CHECKING

from printplay.core.i18n import N_, ngettext
from printplay.games.batman import checks, file, generate, rules
from printplay.games.batman.board import BATCAVE, HIDEOUTS, BatmanBoard
from printplay.games.batman.engine import BatmanEngine
from printplay.games.batman.moves import Moves
from printplay.games.batman.schema import SCHEMA
from printplay.games.game import Game

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board
    from printplay.games.artwork import Artwork
    from printplay.games.parameters import Parameter


class Batman(Game):
    name = "batman"
    title = "Batman"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    variants = (N_("glow"),)
    movable = MappingProxyType({"shortcut": "shortcut", "go-to": "Go To"})
    schema = SCHEMA
    file_format = file
    generate = staticmethod(generate.random_board)
    check = staticmethod(checks.problems)

    def measured_options(self, board: Board) -> dict[str, object]:
        return generate.measured_options(BatmanBoard(board.graph))

    def parameters(self, board: Board) -> Iterable[Parameter]:
        from printplay.games.batman.parameters import parameters

        return parameters(self, board.graph)

    def engine(self, board: Board, variant: str | None = None) -> BatmanEngine:
        return BatmanEngine(board.graph, glow=variant == "glow")

    def summary(self, board: Board) -> str:
        moves = Moves(board.graph)
        steps = moves.distances(moves.place[BATCAVE])
        trips = sorted(steps[moves.place[hideout]] for hideout in HIDEOUTS)
        return ngettext(
            "{count} space, hideouts {nearest} to {farthest} away",
            "{count} spaces, hideouts {nearest} to {farthest} away",
            len(steps),
            nearest=trips[0],
            farthest=trips[-1],
        )

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[BatmanBoard]:
        from printplay.games.batman.art.kit import BatmanArtwork

        return BatmanArtwork(self, board, BatmanBoard(board.graph), settings)


GAME = Batman()
