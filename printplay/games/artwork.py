"""The base class of every game's artwork, which assembles a kit from what the game declares."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from printplay.art.kit import Cutouts, Kit, KitSettings, Pages, Part, Poster
from printplay.art.pages.rule_sheet import RuleFacts, rule_sheets
from printplay.art.pages.setup_picture import board_on_table, parts_on_table
from printplay.art.pieces.standees import FOLDING, standee
from printplay.board.model import Board, SpaceId
from printplay.board.surface import Surface, spots_of
from printplay.core.i18n import gettext, ngettext, player_count
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Node, Scene, Shape
from printplay.draw.spots import Spot
from printplay.games.game import Game
from printplay.games.preview import Preview, spots_within
from printplay.themes.theme import ThemeEntry

GameBoard = TypeVar("GameBoard")
Figure = tuple[ThemeEntry, int | None]  # a piece that stands up, and the number printed on it


class KitContents(NamedTuple):
    """What a kit holds besides its board.

    `props` are pictured beside the board on the front page. `badges` are (icon, words) pairs that
    follow the number of players there. If `rules` is None, the rules are on the board itself, and
    the kit has neither a rule sheet nor a front page.
    """

    parts: Sequence[Part]
    props: Sequence[Scene] = ()
    badges: Sequence[tuple[str, str]] = ()
    rules: RuleFacts | None = RuleFacts({}, (), {}, {})


@dataclass
class Artwork(ABC, Generic[GameBoard]):
    """Draws one board and its kit. `board` is the game's own view of the graph in `source`.

    A game implements `draw_board`, `banner` and `contents`, and may override the rest.
    """

    game: Game
    source: Board
    board: GameBoard
    settings: KitSettings

    largest_rule_points = 11.5

    def __post_init__(self) -> None:
        self.theme = self.settings.theme

    @abstractmethod
    def draw_board(self) -> Scene:
        """Draw the board alone."""

    @abstractmethod
    def banner(self, size: Size) -> Scene:
        """Draw the title picture of the front page and the box."""

    @abstractmethod
    def contents(self) -> KitContents:
        """Draw the cards and pieces, and gather the facts that the rule text needs."""

    def thumbnail(self, size: Size) -> Scene:
        """Draw the board in small. A game with rich scenery draws only its track, to be quick."""
        return Scene.of(*size, self.draw_board().inside(Box(0, 0, *size)))

    def track_thumbnail(
        self,
        size: Size,
        track: Iterable[Node],
        background: Colour,
        panel_colour: Colour,
        without: str = "",
    ) -> Scene:
        """Draw the track over blank panels, in small. `without` names a panel to leave out."""
        frame, surface = Box(0, 0, *size), Surface.of(self.source.graph)
        panels = (
            Shape(rectangle(box, 4), panel_colour)
            for name, box in surface.panels.items()
            if name != without
        )
        board = Scene.cut_from(surface.area, 0, *panels, *track)
        return Scene.of(*size, Shape(rectangle(frame), background), board.inside(frame))

    def preview(self) -> Preview:
        """Draw the board for the studio, with the position of each space."""
        return Preview(self.draw_board(), self.drawn_spots())

    def drawn_spots(self) -> Mapping[SpaceId, Spot]:
        """Where each space lies in the scene that `draw_board` returns."""
        return spots_within(self.source.graph, Surface.of(self.source.graph).area)

    def kit(self) -> Kit:
        """Assemble everything to print: the board, the pieces, the rules, and any other pages."""
        board, contents = self.board_part(), self.contents()
        rules = (
            [self.rule_sheet(contents.rules, self.largest_rule_points)] if contents.rules else []
        )
        rest = sorted([*rules, *contents.parts], key=lambda part: isinstance(part, Pages))
        return Kit(
            self.theme,
            self.banner,
            partial(self.setup_picture, board, contents.props),
            [("account-group", player_count(self.players)), *contents.badges],
            [board, *rest] if board else rest,
            has_front=bool(rules),
        )

    def board_part(self) -> Poster | Pages | None:
        """The board as a part of the kit, or None if the game has no board."""
        return self.poster()

    def poster(self, *marks: Spot) -> Poster:
        """The board to print. Marks for joining its sheets avoid the spaces, panels and `marks`."""
        surface = Surface.of(self.source.graph)
        in_use = surface.in_use([*spots_of(self.source.graph).values(), *marks])
        label, panels = gettext("The board"), surface.in_use(())
        return Poster("board", label, self.draw_board(), in_use, panels=panels)

    def setup_picture(
        self, board: Poster | Pages | None, props: Sequence[Scene], size: Size
    ) -> Scene:
        """Draw the game set up on a table, for the front page."""
        if board is None:
            return parts_on_table([], props, size)
        return board_on_table(
            board.scene if isinstance(board, Poster) else board.pages[0], props, size
        )

    @property
    def board_name(self) -> str:
        """For the title panel; empty if the board has none. Its seed is printed in the footer."""
        return self.source.printed_name

    @property
    def players(self) -> range:
        """The numbers of players that the kit has pieces for."""
        allowed = self.game.players
        return range(allowed.start, (self.settings.most_players or allowed[-1]) + 1)

    @property
    def pawns(self) -> list[Figure]:
        return [(self.theme.pawns[seat], seat + 1) for seat in range(self.players[-1])]

    def pawn_part(self) -> Cutouts:
        label = ngettext("{count} pawn", "{count} pawns", len(self.pawns))
        return self.figure_part("pawns", label, self.pawns)

    def figure_part(self, key: str, label: str, figures: Sequence[Figure]) -> Cutouts:
        standees = [standee(*figure, self.theme.palette.ink) for figure in figures]
        return Cutouts(key, label, standees, gettext(FOLDING))

    def rule_sheet(self, facts: RuleFacts, largest_points: float) -> Pages:
        allowed, page = self.game.players, self.settings.page
        facts = replace(facts, numbers={"fewest": allowed[0], "most": allowed[-1], **facts.numbers})
        sheets = rule_sheets(self.game.name, self.theme, facts, page, largest_points)
        return Pages("rules", gettext("The rules"), sheets)
