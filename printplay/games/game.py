"""What a game provides. Nothing outside its folder needs to know more."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printplay.board.layout_file import layout_text
from printplay.board.model import Board, Graph, Problem
from printplay.board.printable import printable_problems
from printplay.board.sketch import text_map
from printplay.board.surface import Needs
from printplay.core.errors import InputError
from printplay.core.tomlfile import TomlFile
from printplay.core.words import players_range

if TYPE_CHECKING:
    from printplay.components.kit import Kit, Setting
    from printplay.components.theme import Theme
    from printplay.core.options import Option
    from printplay.play.state import GameState
    from printplay.scene.geometry import Size
    from printplay.scene.shapes import Scene

BROKEN = Problem(
    "broken-graph",
    "The graph has been changed in a way that no layout file of this game can hold. "
    "Make the change in the layout file instead, and load that.",
)


class Game(ABC):
    """A game's folder exports one of these as GAME.

    `letters` stand for the kinds of space in a sketch. A game of loose tiles has no `sized_board`:
    a board size changes only its picture, not its layout.
    """

    name: str
    title: str
    players: range
    options: Sequence[Option]
    letters: Mapping[str, str]
    needs = Needs()
    sized_board = True

    @abstractmethod
    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        """A new board's graph. `options` holds a value for every declared option."""

    @abstractmethod
    def read(self, source: TomlFile) -> Board:
        """The board in a layout file, legal or not."""

    @abstractmethod
    def write(self, board: Board) -> str:
        """The lines of a layout file that follow the common keys."""

    @abstractmethod
    def check(self, board: Board) -> list[Problem]:
        """All that makes the board illegal or unwinnable."""

    @abstractmethod
    def start(self, board: Board, players: int) -> GameState:
        """A new game on a board that passes its check."""

    @abstractmethod
    def summary(self, board: Board) -> str:
        """A few words that help to choose between boards, and suit every theme."""

    @abstractmethod
    def thumbnail(self, board: Board, theme: Theme, size: Size) -> Scene:
        """The board in small, for a gallery."""

    @abstractmethod
    def kit(self, board: Board, setting: Setting) -> Kit:
        """Everything to print."""

    def sketch(self, board: Board) -> str:
        """The board in ASCII, for a terminal."""
        return text_map(board.graph, self.letters)

    def reread(self, graph: Graph) -> Graph:
        """The graph as its layout file would give it back."""
        board = Board(self.name, graph)
        return self.read(TomlFile.parse(Path(), layout_text(board, self.write(board)))).graph

    def is_whole(self, board: Board) -> bool:
        """Whether a layout file could hold the graph, which a program may have changed."""
        try:
            twin = self.reread(board.graph)
        except (InputError, AttributeError, LookupError, TypeError, ValueError):
            return False
        graph = board.graph
        return (
            set(twin) == set(graph)
            and all(twin.nodes[n].items() <= graph.nodes[n].items() for n in twin)
            and Counter(twin.edges(data="kind")) == Counter(graph.edges(data="kind"))
        )

    def problems(self, board: Board) -> list[Problem]:
        """The game's own check, and the one for printing that all games share."""
        if not self.is_whole(board):
            return [BROKEN]
        own = self.check(board)
        told = {problem.code for problem in own}  # a game words a fault better than we can
        return own + [p for p in printable_problems(board.graph, self.needs) if p.code not in told]

    def require_players(self, players: int) -> None:
        if players not in self.players:
            raise InputError(f"{self.title} is for {players_range(self.players)}, not {players}.")
