"""The base class of every game's artwork, which assembles a kit from what the game declares."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from printplay.art.kit import Cutouts, Kit, KitSettings, Pages, Part, Poster
from printplay.art.pages.head_start import head_start_rule, pawns_on, starts_on
from printplay.art.pages.rule_sheet import RuleFacts, rule_sheets
from printplay.art.pages.setup_picture import board_on_table, parts_on_table
from printplay.art.pieces.standees import FOLDING, standee
from printplay.board.head_start import KEY, HeadStart, Lead, head_start_of
from printplay.board.model import Board, SpaceId
from printplay.board.surface import Surface, spots_of
from printplay.core.i18n import gettext, ngettext, player_count
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Node, Scene, Shape
from printplay.draw.spots import Spot
from printplay.engine.wording import ordinal
from printplay.games.game import Game
from printplay.games.presenter import Presenter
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

    def presenter(self) -> Presenter:
        """The kit's words, pawns and cards, for playing the game on a screen."""
        return Presenter(self)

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
        scene = board.scene if isinstance(board, Poster) else board.pages[0]
        if ahead := self.pawns_ahead():
            spots = self.drawn_spots()
            boxes = [(seat, _square_on(spots[space])) for seat, space in ahead]
            pawns = pawns_on(boxes, self.seat_pawns(), self.theme.palette.ink)
            scene = Scene.of(*scene.size, scene.root, *pawns)
        return board_on_table(scene, props, size)

    @property
    def head_start(self) -> HeadStart:
        """The board's own, unless the kit has too few pieces for it."""
        head_start = head_start_of(self.source.graph)
        return head_start if len(head_start) in self.players else ()

    def seat_pawns(self) -> Sequence[ThemeEntry]:
        """A piece of each seat's, to picture."""
        return self.theme.pawns

    def pawns_ahead(self) -> Sequence[tuple[int, SpaceId]]:
        """The seat and the space of each pawn that has a head start."""
        return [(seat, space) for seat, lead in enumerate(self.head_start) for space in lead]

    def head_start_sentence(self, player: str, lead: Lead) -> str:
        return starts_on(player, lead[0])

    def is_plain(self, space: SpaceId) -> bool:
        """Whether nobody would think that starting there does anything."""
        return bool(self.source.graph.nodes[space]["kind"] == "plain")

    def head_start_text(self) -> str:
        """The rule of the head start, or nothing."""
        sentences = [
            self.head_start_sentence(gettext("The {nth} player", nth=ordinal(seat)), lead)
            for seat, lead in enumerate(self.head_start)
            if lead
        ]
        if not all(self.is_plain(space) for _, space in self.pawns_ahead()):
            sentences.append(gettext("Nothing happens to you for starting there."))
        return head_start_rule(len(self.head_start), self.players, sentences) if sentences else ""

    def with_head_start_rule(self, facts: RuleFacts) -> RuleFacts:
        if not (text := self.head_start_text()):
            return facts
        numbers, conditions = {**facts.numbers, "ahead": text}, {*facts.conditions, KEY}
        return facts._replace(numbers=numbers, conditions=conditions)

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
        facts = facts._replace(numbers={"fewest": allowed[0], "most": allowed[-1], **facts.numbers})
        facts = self.with_head_start_rule(facts)
        sheets = rule_sheets(self.game.name, self.theme, facts, page, largest_points)
        return Pages("rules", gettext("The rules"), sheets)


def _square_on(spot: Spot) -> Box:
    return Box.around(spot.centre, spot.size, spot.size)
