"""Generate game boards, prove them playable, and publish print-and-play kits.

Only the names in `__all__` are public. The modules behind them may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from printplay.core.errors import InputError, PrintplayError, UnmetError
from printplay.core.version import __version__

__all__ = [
    "Board",
    "Build",
    "CheckError",
    "Comparison",
    "Deck",
    "GameInfo",
    "InputError",
    "ListError",
    "Order",
    "Play",
    "Playtest",
    "PrintplayError",
    "Problem",
    "Ranked",
    "Ranking",
    "UnmetError",
    "Verdict",
    "__version__",
    "build",
    "calibrate",
    "cards",
    "check",
    "compare",
    "from_graph",
    "gallery",
    "generate",
    "generate_many",
    "list_games",
    "load",
    "play_log",
    "playtest",
    "rank",
    "save",
    "start",
]

_MODULES = {
    "board.model": ("Board", "CheckError", "Problem", "Verdict"),
    "engine.play": ("Play",),
    "engine.result": ("Playtest",),
    "games.registry": ("from_graph",),
    "jobs.calibrate": ("calibrate",),
    "jobs.cards": ("Deck", "cards"),
    "jobs.check": ("check",),
    "jobs.compare": ("compare",),
    "jobs.gallery": ("gallery",),
    "jobs.games": ("GameInfo", "list_games"),
    "jobs.generate": ("generate", "generate_many"),
    "jobs.kits.build": ("Build", "build"),
    "jobs.layout_files": ("load", "save"),
    "jobs.playtest": ("play_log", "playtest"),
    "jobs.rank": ("rank",),
    "jobs.start": ("start",),
    "playtesting.comparison": ("Comparison",),
    "playtesting.order": ("Order",),
    "playtesting.ranking": ("Ranked", "Ranking"),
    "tables.faults": ("ListError",),
}

if TYPE_CHECKING:
    from printplay.board.model import Board, CheckError, Problem, Verdict
    from printplay.engine.play import Play
    from printplay.engine.result import Playtest
    from printplay.games.registry import from_graph
    from printplay.jobs.calibrate import calibrate
    from printplay.jobs.cards import Deck, cards
    from printplay.jobs.check import check
    from printplay.jobs.compare import compare
    from printplay.jobs.gallery import gallery
    from printplay.jobs.games import GameInfo, list_games
    from printplay.jobs.generate import generate, generate_many
    from printplay.jobs.kits.build import Build, build
    from printplay.jobs.layout_files import load, save
    from printplay.jobs.playtest import play_log, playtest
    from printplay.jobs.rank import rank
    from printplay.jobs.start import start
    from printplay.playtesting.comparison import Comparison
    from printplay.playtesting.order import Order
    from printplay.playtesting.ranking import Ranked, Ranking
    from printplay.tables.faults import ListError
else:

    def __getattr__(name: str) -> object:
        """Each is imported on first use, so that a job loads only what it needs."""
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"printplay.{module}"), name)
        raise AttributeError(f"module 'printplay' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
