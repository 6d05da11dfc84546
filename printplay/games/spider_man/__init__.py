"""Spider-Man, by the rules that Drumond Park published: four Chapters on a ring, with a maze."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from printplay.board.head_start import HeadStartLimits
from printplay.core.i18n import gettext
from printplay.core.options import Choice, IntRange
from printplay.games.game import Game
from printplay.games.parameters import Parameter, rule_parameter
from printplay.games.spider_man import checks, file, generate, rules
from printplay.games.spider_man.board import SpiderManBoard
from printplay.games.spider_man.engine import SpiderManEngine
from printplay.games.spider_man.schema import SCHEMA
from printplay.games.spider_man.story import DIE, REWARDS

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board
    from printplay.games.artwork import Artwork


class SpiderMan(Game):
    name = "spider-man"
    title = "Spider-Man"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    schema = SCHEMA
    file_format = file
    generate = staticmethod(generate.random_board)
    check = staticmethod(checks.problems)

    def measured_options(self, board: Board) -> dict[str, object]:
        view = SpiderManBoard(board.graph)
        side, rings = round(len(view.ring) / 4), len(view.maze.rings)
        return {"side": side, "maze": rings, "reward": view.story.reward}

    def parameters(self, board: Board) -> Iterable[Parameter]:
        yield rule_parameter(board.graph, ("story", "reward"), Choice(REWARDS))
        yield rule_parameter(board.graph, ("story", "dice", "knockout"), IntRange(DIE[0], DIE[-1]))

    def head_start_limits(self, board: Board) -> HeadStartLimits:
        return HeadStartLimits(rules.MOST_HEAD_START)

    def engine(self, board: Board, variant: str | None = None) -> SpiderManEngine:
        return SpiderManEngine(board.graph)

    def summary(self, board: Board) -> str:
        view = SpiderManBoard(board.graph)
        odds = f"{float(view.story.fight.odds):.0%}"
        return gettext("ring of {length}, {share} of fights won", length=len(view.ring), share=odds)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[SpiderManBoard]:
        from printplay.games.spider_man.art.kit import SpiderManArtwork

        return SpiderManArtwork(self, board, SpiderManBoard(board.graph), settings)


GAME = SpiderMan()
