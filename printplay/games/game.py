"""What a game provides. Nothing outside its folder needs to know more."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from printplay.board.layout_file import layout_text
from printplay.board.model import Board, Graph, Problem, SpaceId
from printplay.board.printable import printable_problems
from printplay.board.sketch import text_map
from printplay.board.surface import SurfaceNeeds, resized
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, arguments
from printplay.core.messages import players_range
from printplay.core.tomlfile import TomlFile
from printplay.draw.geometry import Size
from printplay.games.editing import Edit, Paints, moved_jumps, repaints

if TYPE_CHECKING:
    from printplay.art.kit import Kit, KitSettings
    from printplay.core.items import Content
    from printplay.core.options import Option
    from printplay.draw.shapes import Scene
    from printplay.engine.engine import Engine
    from printplay.engine.state import GameState
    from printplay.engine.worksheet import Worksheet
    from printplay.games.artwork import Artwork
    from printplay.games.pacing import Pacing
    from printplay.games.preview import Preview
    from printplay.themes.file import ThemeFile
    from printplay.themes.theme import Theme

BROKEN = Problem(
    "broken-graph",
    "The graph has been changed in a way that no layout file of this game can hold. "
    "Make the change in the layout file instead, and load that.",
)


class Game(ABC):
    """A game's folder exports one of these as GAME.

    `letters` stand for the kinds of space in a sketch. A game of loose tiles has no `sized_board`:
    a board size changes only its picture, not its layout. A theme may choose among `sceneries`.
    In the studio, a space may be changed among `paints`, and the ends of `movable` edges moved.
    """

    name: str
    title: str
    players: range
    options: Sequence[Option]
    letters: Mapping[str, str]
    pacing: Pacing
    variants: Sequence[str] = ()
    sceneries: Sequence[str] = ()
    needs = SurfaceNeeds()
    sized_board = True
    paints: Paints = MappingProxyType({})
    movable: Mapping[str, str] = MappingProxyType({})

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
    def table(self, board: Board, variant: str | None = None) -> Engine[Any]:
        """A board that passes its check, ready for play by the usual rules or one of `variants`."""

    @abstractmethod
    def summary(self, board: Board) -> str:
        """A few words that help to choose between boards, and suit every theme."""

    @abstractmethod
    def artwork(self, board: Board, settings: KitSettings) -> Artwork[Any]:
        """What draws the board and its kit. Import it here, so that other jobs load no fonts."""

    def kit(self, board: Board, settings: KitSettings) -> Kit:
        """Everything to print."""
        return self.artwork(board, settings).kit()

    def preview(self, board: Board, theme: Theme) -> Preview:
        """The board alone, as it is printed, for the studio to show."""
        return self._screen_artwork(board, theme).preview()

    def thumbnail(self, board: Board, theme: Theme, size: Size) -> Scene:
        """The board in small, for a gallery."""
        return self._screen_artwork(board, theme).thumbnail(size)

    def _screen_artwork(self, board: Board, theme: Theme) -> Artwork[Any]:
        from printplay.art.kit import KitSettings  # loads the fonts

        return self.artwork(board, KitSettings(theme))

    def warnings(self, board: Board) -> Iterable[Problem]:
        """What makes a board that passes its check poor to play."""
        return ()

    def has_own_words(self, board: Board) -> bool:
        """Whether it prints a user's words or pictures, which the check must then draw."""
        return False

    def word_problems(self, board: Board, setting: KitSettings) -> list[Problem]:
        """Which of those are to blame, once its kit has failed to draw."""
        return []

    def theme(self, choice: str | PathLike[str]) -> ThemeFile:
        """A shipped theme by its name, or the user's own file."""
        from printplay.themes.file import read_theme  # loads the fonts

        return read_theme(self.name, choice, self.sceneries)

    def write_in(self, board: Board, folder: Path) -> str:
        """The same as `write`, but any files that it names are named from that folder."""
        return self.write(board)

    def resized(self, board: Board, size: Size) -> Graph:
        """In tenths of a millimetre, unless rounding would tip a close call into a fault."""
        tidy = self.reread(resized(board.graph, size, self.needs, 1))
        if not self.problems(Board(self.name, tidy)):
            return tidy
        return self.reread(resized(board.graph, size, self.needs, 9))

    def options_for(
        self, options: Mapping[str, object], content: Content, may_size: bool
    ) -> Mapping[str, object]:
        """Options for a new board to hold the content. `may_size` lets it set the length."""
        raise self._takes_no_content()

    def with_content(self, board: Board, content: Content) -> tuple[Board, list[str]]:
        """The board with a user's own title, words and questions, and what to tell them."""
        raise self._takes_no_content()

    def _takes_no_content(self) -> InputError:
        return InputError(
            Message(
                f"{self.title} takes no ",
                arguments(["title", "words", "questions"], "or"),
                ". Build 'race' instead, or change this game's names with ",
                Argument("theme"),
                ".",
            )
        )

    def worksheet(self, board: Board, theme: Theme) -> Worksheet:
        """Probability questions about the board."""
        raise InputError(
            Message(f"{self.title} has no worksheet. Leave out ", Argument("worksheet"), ".")
        )

    def edits(self, board: Board, space: SpaceId, theme: Theme) -> Iterable[Edit]:
        """What the studio offers for that space."""
        yield from repaints(board.graph, space, self.paints, theme)
        yield from moved_jumps(board.graph, space, self.movable)

    def start(self, board: Board, players: int) -> GameState:
        self.require_players(players)
        state: GameState = self.table(board).start(players)
        return state

    def sketch(self, board: Board) -> str:
        """The board in ASCII, for a terminal."""
        return text_map(board.graph, self.letters, self.needs.track)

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
        if type(players) is not int or players not in self.players:
            raise InputError(f"{self.title} is for {players_range(self.players)}, not {players!r}.")
