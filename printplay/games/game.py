"""What a game provides. Nothing outside its folder needs to know more."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printplay.board.model import Board, Graph, Problem
    from printplay.components.kit import Kit
    from printplay.core.options import Option
    from printplay.core.tomlfile import TomlFile
    from printplay.play.state import GameState
    from printplay.scene.geometry import Size
    from printplay.scene.shapes import Scene


class Game(ABC):
    """A game's folder exports one of these as GAME."""

    name: str
    title: str
    players: range
    options: Sequence[Option]
    sketch_key: str

    @abstractmethod
    def generate(self, seed: int, options: Mapping[str, Any]) -> Graph:
        """A new board's graph. `options` holds a value for every declared option."""

    @abstractmethod
    def read(self, source: TomlFile) -> Board:
        """The board in a layout file, legal or not."""

    @abstractmethod
    def write(self, board: Board) -> str:
        """The lines of a layout file that follow the common keys."""

    @abstractmethod
    def check(self, board: Board) -> list[Problem]:
        """All that makes the board illegal or unplayable."""

    @abstractmethod
    def start(self, board: Board, players: int) -> GameState:
        """A new game on a board that passes its check."""

    @abstractmethod
    def summary(self, board: Board) -> str:
        """A few words that help to choose between boards."""

    @abstractmethod
    def sketch(self, board: Board) -> str:
        """The board in ASCII, for a terminal. `sketch_key` explains its letters."""

    @abstractmethod
    def thumbnail(self, board: Board, size: Size) -> Scene:
        """The board in small, for a gallery."""

    @abstractmethod
    def kit(self, board: Board, page: Size) -> Kit:
        """Everything to print. Whole pages are drawn at the size `page`."""
