"""Generate game boards, prove them playable, and publish print-and-play kits.

Only the names in `__all__` are public. The modules behind them may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from printplay.board.model import Board, CheckError, Problem, Verdict
from printplay.core.errors import InputError, PrintplayError, UnmetError
from printplay.core.version import __version__
from printplay.publish.boards import (
    GameInfo,
    check,
    generate,
    generate_many,
    list_games,
    load,
    save,
)

__all__ = [
    "Board",
    "Build",
    "CheckError",
    "GameInfo",
    "InputError",
    "PrintplayError",
    "Problem",
    "UnmetError",
    "Verdict",
    "__version__",
    "build",
    "check",
    "gallery",
    "generate",
    "generate_many",
    "list_games",
    "load",
    "save",
]

if TYPE_CHECKING:
    from printplay.publish.kits import Build, build, gallery
else:

    def __getattr__(name: str) -> object:
        """Drawing needs reportlab and the fonts, so it is imported on first use."""
        if name in __all__:
            return getattr(import_module("printplay.publish.kits"), name)
        raise AttributeError(f"module 'printplay' has no attribute {name!r}")
