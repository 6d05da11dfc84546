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
    "Deck",
    "GameInfo",
    "InputError",
    "ListError",
    "Order",
    "Playtest",
    "PrintplayError",
    "Problem",
    "UnmetError",
    "Verdict",
    "__version__",
    "build",
    "calibrate",
    "cards",
    "check",
    "gallery",
    "generate",
    "generate_many",
    "list_games",
    "load",
    "play_log",
    "playtest",
    "save",
]

_MODULES = {
    "board.model": ("Board", "CheckError", "Problem", "Verdict"),
    "decks.remarks": ("ListError",),
    "play.result": ("Playtest",),
    "publish.boards": ("load", "save"),
    "publish.check": ("check",),
    "publish.games": ("GameInfo", "list_games"),
    "publish.order": ("Order",),
    "publish.calibrating": ("calibrate",),
    "publish.cards": ("Deck", "cards"),
    "publish.galleries": ("gallery",),
    "publish.kits": ("Build", "build"),
    "publish.orders": ("generate", "generate_many"),
    "publish.playtests": ("play_log", "playtest"),
}

if TYPE_CHECKING:
    from printplay.board.model import Board, CheckError, Problem, Verdict
    from printplay.decks.remarks import ListError
    from printplay.play.result import Playtest
    from printplay.publish.boards import load, save
    from printplay.publish.calibrating import calibrate
    from printplay.publish.cards import Deck, cards
    from printplay.publish.check import check
    from printplay.publish.galleries import gallery
    from printplay.publish.games import GameInfo, list_games
    from printplay.publish.kits import Build, build
    from printplay.publish.order import Order
    from printplay.publish.orders import generate, generate_many
    from printplay.publish.playtests import play_log, playtest
else:

    def __getattr__(name: str) -> object:
        """Each is imported on first use, so that a job loads only what it needs."""
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"printplay.{module}"), name)
        raise AttributeError(f"module 'printplay' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
