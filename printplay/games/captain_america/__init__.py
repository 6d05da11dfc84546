"""Captain America, by Milton Bradley (1977): a race with two pieces each, captures and bounces."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from printplay.board.file_format import TrackFormat
from printplay.board.head_start import HeadStartLimits
from printplay.board.limits import SPINNER
from printplay.core.i18n import ngettext
from printplay.games.captain_america import checks, generate, rules
from printplay.games.captain_america.board import CaptainAmericaBoard
from printplay.games.captain_america.engine import CaptainAmericaEngine
from printplay.games.captain_america.rules import CaptainAmericaTrack
from printplay.games.captain_america.schema import SCHEMA
from printplay.games.game import Game

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Problem
    from printplay.games.artwork import Artwork
    from printplay.games.parameters import Parameter


class CaptainAmerica(Game):
    name = "captain-america"
    title = "Captain America"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    problems_met_on_landing = ("no-exact-spin", "release")
    schema = SCHEMA
    file_format = TrackFormat(SCHEMA, "track", spinner=SPINNER)
    draft = staticmethod(generate.random_draft)
    generate = staticmethod(generate.random_board)
    check = staticmethod(checks.problems)

    def warnings(self, board: Board) -> Iterable[Problem]:
        return checks.warnings(CaptainAmericaTrack(board.graph))

    def measured_options(self, board: Board) -> dict[str, object]:
        kinds = [space.kind for space in CaptainAmericaBoard(board.graph).spaces]
        return {"length": len(kinds), "green": kinds.count("green"), "red": kinds.count("red")}

    def parameters(self, board: Board) -> Iterable[Parameter]:
        from printplay.games.captain_america.parameters import parameters

        return parameters(self, board.graph)

    def head_start_limits(self, board: Board) -> HeadStartLimits:
        return HeadStartLimits(CaptainAmericaBoard(board.graph).goal - 1, len(rules.PIECES))

    def engine(self, board: Board, variant: str | None = None) -> CaptainAmericaEngine:
        return CaptainAmericaEngine(board.graph)

    def summary(self, board: Board) -> str:
        kinds = [space.kind for space in CaptainAmericaBoard(board.graph).spaces]
        return ngettext(
            "{count} space, {green} green, {red} red",
            "{count} spaces, {green} green, {red} red",
            len(kinds),
            green=kinds.count("green"),
            red=kinds.count("red"),
        )

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[CaptainAmericaBoard]:
        from printplay.games.captain_america.art.kit import CaptainAmericaArtwork

        return CaptainAmericaArtwork(self, board, CaptainAmericaBoard(board.graph), settings)


GAME = CaptainAmerica()
