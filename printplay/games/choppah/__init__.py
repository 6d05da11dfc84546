"""Get to da Choppah, by Jason Pace (2009): a race along a trail of tiles."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from printplay.board.head_start import HeadStartLimits
from printplay.core.errors import InputError
from printplay.core.i18n import N_
from printplay.core.messages import players_range
from printplay.core.options import resolve_options
from printplay.games.choppah import checks, file, generate, pace, rules, sketch
from printplay.games.choppah.board import PLAY, PUBLISHED, ChoppahBoard, stored_house
from printplay.games.choppah.engine import ChoppahEngine
from printplay.games.choppah.schema import SCHEMA, deck_shortage, require_deck
from printplay.games.game import Game

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Problem, SpaceId
    from printplay.engine.lines import Line
    from printplay.engine.worksheet import Worksheet
    from printplay.games.artwork import Artwork
    from printplay.games.editing import Edit
    from printplay.games.parameters import Parameter
    from printplay.themes.theme import Theme


class Choppah(Game):
    name = "choppah"
    title = "Get to da Choppah"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    sceneries = ("jungle", "sea")
    adjustable = ("touching", *PLAY)
    variants = (N_("no-cards"),)
    variant_options = MappingProxyType({"no-cards": {"hand": "0"}})
    problems_met_on_landing = ("trap",)
    schema = SCHEMA
    file_format = file
    generate = staticmethod(generate.random_board)
    check = staticmethod(checks.problems)
    _house: Mapping[str, int] = PUBLISHED

    def for_board(self, board: Board) -> Game:
        """A house deck may be too small to deal to twelve."""
        stored = board.graph.graph.get("house")
        is_changed = isinstance(stored, dict) and not PLAY.keys().isdisjoint(stored)
        if not (is_changed and SCHEMA.is_valid(board.graph)):
            return GAME
        return self._with_house(ChoppahBoard(board.graph).house)

    def for_options(self, options: Mapping[str, object]) -> Game:
        if PLAY.keys().isdisjoint(options):
            return self
        values = resolve_options(self.options, {**self._house, **options})
        return self._with_house({key: values[key] for key in PUBLISHED})

    def _with_house(self, house: Mapping[str, int]) -> Game:
        require_deck(house)
        game = copy(self)
        game._house, game.players = house, rules.Rules.of(house).players
        return game

    def require_players(self, players: int) -> None:
        if type(players) is int and players in rules.PLAYERS and players not in self.players:
            raise InputError(
                f"With these house rules, {self.title} is for {players_range(self.players)}: "
                f"{deck_shortage(self._house, players)}"
            )
        super().require_players(players)

    def warnings(self, board: Board) -> Iterable[Problem]:
        return pace.warnings(ChoppahBoard(board.graph))

    def measured_options(self, board: Board) -> dict[str, object]:
        view = ChoppahBoard(board.graph)
        return {**view.house, "touching": view.touching}

    def adjusted(self, board: Board, option: str, value: object) -> Board:
        graph = board.graph.copy()
        if option in PLAY:
            house = {**ChoppahBoard(graph).house, option: int(str(value))}
            require_deck(house)
            option, value = "house", stored_house(house)
        graph.graph[option] = value
        return replace(board, graph=graph)

    def parameters(self, board: Board) -> Iterable[Parameter]:
        from printplay.games.choppah.parameters import parameters

        return parameters(self, ChoppahBoard(board.graph))

    def head_start_limits(self, board: Board) -> HeadStartLimits:
        return HeadStartLimits(ChoppahBoard(board.graph).goal - 1)

    def line_to(self, board: Board, problem: Problem) -> Line | None:
        """A trap shows when the last of its tiles sends a pawn back."""
        return super().line_to(board, replace(problem, spaces=problem.spaces[-1:]))

    def engine(self, board: Board, variant: str | None = None) -> ChoppahEngine:
        implied = self.variant_options[variant] if variant else {}
        house = {**ChoppahBoard(board.graph).house, **{k: int(v) for k, v in implied.items()}}
        return ChoppahEngine(board.graph, rules.Rules.of(house))

    def unused_theme_keys(self, board: Board) -> list[str]:
        dealt = rules.Rules.of(ChoppahBoard(board.graph).house).cards
        unused = [f"cards.{card.name}" for card in rules.CARDS if card not in dealt]
        if not dealt:
            unused += ["words.deck", "pictures.back", "backgrounds.backs"]
        return [*super().unused_theme_keys(board), *unused]

    def summary(self, board: Board) -> str:
        return sketch.summary(ChoppahBoard(board.graph))

    def worksheet(self, board: Board, theme: Theme) -> Worksheet:
        from printplay.games.choppah.worksheet import worksheet

        return worksheet(ChoppahBoard(board.graph), self.engine(board).exact()["solo_turns"], theme)

    def sketch(self, board: Board) -> str:
        return sketch.text_map(ChoppahBoard(board.graph))

    def edits(self, board: Board, space: SpaceId, theme: Theme) -> Iterable[Edit]:
        from printplay.games.choppah.edits import edits

        return edits(ChoppahBoard(board.graph), int(space), theme)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[ChoppahBoard]:
        from printplay.games.choppah.art.kit import ChoppahArtwork

        return ChoppahArtwork(self, board, ChoppahBoard(board.graph), settings)


GAME = Choppah()
