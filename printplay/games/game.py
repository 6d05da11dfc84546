"""The interface of a game, which is all that the rest of the package knows of it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from printplay.board.file_format import FileFormat
from printplay.board.layout_file import board_of
from printplay.board.limits import SchemaError
from printplay.board.markup_in_files import with_checked_markup
from printplay.board.model import Board, Graph, Problem, SpaceId, Verdict
from printplay.board.printable import printable_problems
from printplay.board.schema import BoardSchema
from printplay.board.sketch import text_map
from printplay.board.surface import SurfaceNeeds, resized
from printplay.core.errors import InputError, UnmetError
from printplay.core.messages import players_range
from printplay.core.tomlfile import TomlFile
from printplay.draw.geometry import Size
from printplay.engine.simulate import DEFAULT_PLAYERS
from printplay.games.content_hooks import ContentHooks
from printplay.games.drawing_hooks import DrawingHooks
from printplay.games.editing import Edit, edge_edits, kind_edits
from printplay.games.head_starts import head_start_problems, read_head_start
from printplay.games.parameters import Parameter, changed_board

if TYPE_CHECKING:
    from printplay.board.head_start import HeadStartLimits
    from printplay.core.options import Option
    from printplay.engine.engine import Engine
    from printplay.engine.lines import Line
    from printplay.engine.state import GameState
    from printplay.games.designer import Designer
    from printplay.games.pacing import Pacing
    from printplay.themes.theme import Theme

UNNAMED = "the board"  # what errors call a board that came from no file
BROKEN = Problem(
    "broken-graph",
    "The graph has been changed in a way that no layout file of this game can hold. "
    "Make the change in the layout file instead, and load that.",
)


class ClassPlan(NamedTuple):
    """How a class plays. If one group holds every pupil, the kit is printed once, with no tags."""

    board: Board
    group_size: int
    notes: Sequence[str] = ()


class Game(DrawingHooks, ContentHooks):
    """A game's folder exports one of these as GAME."""

    name: str
    title: str
    players: range
    options: Sequence[Option]
    pacing: Pacing
    schema: BoardSchema
    file_format: FileFormat
    variants: Sequence[str] = ()  # other rules that bots can play by
    # Those that have a kit of their own, with the `adjustable` options that each stands for.
    variant_options: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    is_from_a_list = False  # if it has no board, and its pieces are a list's pairs
    adjustable: Sequence[str] = ()  # options that a board can take without being made again
    problems_met_on_landing: Sequence[str] = ()  # codes of those that a pawn can be watched to meet
    movable: Mapping[str, str] = MappingProxyType({})  # labels of the edges that the studio moves

    def for_board(self, board: Board) -> Game:
        """The game as that board's file describes it. Most games are the same on every board."""
        return self

    def for_options(self, options: Mapping[str, object]) -> Game:
        """The game as it is with these options, as typed. A house rule may narrow `players`."""
        return self

    def varying(self, board: Board, label: str) -> Game | None:
        """The game whose new boards are like this one, unless nothing shows what that means."""
        from printplay.games.variants import Variants  # which extends this class

        variants = Variants(self, board, label)
        return variants if variants.kept else None

    def measured_options(self, board: Board) -> Mapping[str, object]:
        """The values of the options that can be told from a valid board's graph."""
        return {}

    @property
    def board_noun(self) -> str:
        """What an error or a note calls one `Board` of this game."""
        return "version" if self.is_from_a_list else "board"

    @property
    def origin(self) -> str:
        """What a command names to get this game's new boards."""
        return self.name

    @property
    def usual_players(self) -> int:
        """How many play, unless the user says."""
        return min(max(DEFAULT_PLAYERS, self.players[0]), self.players[-1])

    @property
    def why_unplayable(self) -> str:
        """Why bots cannot play the game, or nothing if they can."""
        return ""

    @property
    def is_designable(self) -> bool:
        return type(self).designer is not Game.designer

    def designer(self) -> Designer | None:
        """What edits the file of a game that a user describes."""
        return None

    @property
    def plans_classes(self) -> bool:
        """Whether the game has its own way to divide a class: see `for_class`."""
        return type(self).for_class is not Game.for_class

    @property
    def needs(self) -> SurfaceNeeds:
        return self.schema.needs

    @property
    def letters(self) -> dict[str, str]:
        """The letter for each kind of space in a sketch."""
        return {name: kind.letter for name, kind in self.schema.kinds.items() if kind.letter}

    @property
    def sized_board(self) -> bool:
        """Whether a layout has a size. With loose tiles, a board size changes only the picture."""
        return self.schema.has_surface

    @abstractmethod
    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        """A new board's graph. `options` holds a value for every declared option."""

    @abstractmethod
    def check(self, graph: Graph) -> list[Problem]:
        """All that makes a valid graph illegal or unwinnable."""

    @abstractmethod
    def engine(self, board: Board, variant: str | None = None) -> Engine[Any]:
        """What plays a board that passes its check, by the usual rules or one of `variants`."""

    @abstractmethod
    def summary(self, board: Board) -> str:
        """A few words that help to choose between boards, and suit every theme."""

    def for_class(self, board: Board, students: int, group_size: int | None) -> ClassPlan | None:
        """The board and the groups for so many pupils, if the usual small groups do not suit.

        `group_size` is what the user asked for. The artwork gets the plan's as `most_players`.
        """
        return None

    def head_start_limits(self, board: Board) -> HeadStartLimits | None:
        """None unless later seats can be given a head start, which the engine must then play."""
        return None

    def timed_players(self, board: Board) -> list[int]:
        """The numbers of players whose times the front page spans, unless the user gives one."""
        return sorted({self.players[0], self.players[-1]})

    def draft(self, seed: int, options: Mapping[str, Any]) -> Graph | None:
        """What `generate` would give, checked but not laid out, if that saves a search time."""
        return None

    def changes(self, graph: Graph) -> list[str]:
        """Notes on how a new board differs from the layout that it is a variant of."""
        return []

    def warnings(self, board: Board) -> Iterable[Problem]:
        """What makes a board that passes its check poor to play."""
        return ()

    def verdict(self, board: Board) -> Verdict:
        """What the check says of a board that passes."""
        return Verdict((), (*self.warnings(board), *board.typos))

    def not_simulated(self, board: Board) -> list[str]:
        """Sentences on the rules that are printed, but that bots do not follow."""
        return []

    def read(self, source: TomlFile) -> Board:
        """The board in a layout file. It is valid, but may fail its check."""
        source, typos = with_checked_markup(source)
        try:
            graph = self.file_format.read(source)
        except SchemaError as error:
            raise source.error(error.key, error.message, error.near) from None
        board = replace(board_of(source, self.schema.complete(graph)), typos=typos)
        return read_head_start(self, board, source)

    def write(self, board: Board, folder: Path | None = None) -> str:
        """The game's own lines of a layout file. Paths in them are relative to `folder`."""
        return self.file_format.write(board.graph)

    def resized(self, board: Board, size: Size) -> Graph:
        """The graph scaled to that size, and rounded to 0.1 mm unless that fails the check."""
        rounded = self.schema.complete(resized(board.graph, size, self.needs, 1))
        if not self.problems(Board(self.name, rounded)):
            return rounded
        return self.schema.complete(resized(board.graph, size, self.needs, 9))

    def adjusted(self, board: Board, option: str, value: object) -> Board:
        """The same board, with that value for one of the `adjustable` options."""
        raise NotImplementedError

    def parameters(self, board: Board) -> Iterable[Parameter]:
        """The things that can be changed on the board, each with all the rest kept."""
        return ()

    def changeable(self, board: Board) -> Mapping[str, str]:
        """The names that `changed` takes, with their present values as a user types them."""
        return {
            parameter.name: parameter.value for parameter in self.for_board(board).parameters(board)
        }

    def changed(self, board: Board, name: str, value: str) -> Board:
        """The same board with only that thing changed. Its last note says how."""
        return changed_board(self.for_board(board), board, name, value)

    def edits(self, board: Board, space: SpaceId, theme: Theme) -> Iterable[Edit]:
        """The edits that the studio offers for that space."""
        yield from kind_edits(board.graph, space, self.schema, theme)
        yield from edge_edits(board.graph, space, self.movable)

    def start(self, board: Board, players: int) -> GameState:
        self.require_players(players)
        state: GameState = self.engine(board).start(players)
        return state

    def sketch(self, board: Board) -> str:
        """The board in ASCII, for a terminal."""
        return text_map(board.graph, self.letters, self.needs.track)

    def problems(self, board: Board) -> list[Problem]:
        """The game's own check, and the one for printing that all games share."""
        if not self.schema.is_valid(board.graph):
            return [BROKEN]
        if unreadable := head_start_problems(self, board):
            return unreadable
        own = self.check(board.graph)
        reported = {problem.code for problem in own}  # the game's own message is the more specific
        return own + [
            p for p in printable_problems(board.graph, self.needs) if p.code not in reported
        ]

    def line_to(self, board: Board, problem: Problem) -> Line | None:
        """A short game that leads to one of the board's problems, if there is one to watch."""
        from printplay.engine.lines import line_to_landing

        if problem.code not in self.problems_met_on_landing:
            return None
        return line_to_landing(self.engine(board), self.players[0], problem.spaces)

    def require_playable(self) -> None:
        if self.why_unplayable:
            raise UnmetError(self.why_unplayable)

    def require_players(self, players: int) -> None:
        if type(players) is not int or players not in self.players:
            raise InputError(f"{self.title} is for {players_range(self.players)}, not {players!r}.")
