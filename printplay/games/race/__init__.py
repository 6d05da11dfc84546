"""The user's own board: a race with ladders and slides, and their words and questions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from printplay.board.head_start import HeadStartLimits
from printplay.core.errors import UnmetError
from printplay.core.i18n import gettext, join_commas, ngettext
from printplay.games.game import Game
from printplay.games.race import adjusting, checks, file, generate, rules, warnings
from printplay.games.race.board import GRID, RaceBoard
from printplay.games.race.placement import lay_out, least_space
from printplay.games.race.schema import SCHEMA, place
from printplay.games.race.theme_keys import unused_keys

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph, Problem, SpaceId
    from printplay.core.items import BoardWords, Content
    from printplay.draw.geometry import Size
    from printplay.engine.ruleset.engine import RulesetEngine
    from printplay.engine.worksheet import Worksheet
    from printplay.games.artwork import Artwork
    from printplay.games.editing import Edit
    from printplay.games.parameters import Parameter
    from printplay.themes.theme import Theme


class Race(Game):
    name = "race"
    title = "Your own race"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    sceneries = ("garden", "space", "ocean", "jungle", "castle")
    adjustable = ("one-sheet",)
    problems_met_on_landing = ("wall", "no-exact-roll", "jump-loop")
    schema = SCHEMA
    file_format = file
    generate = staticmethod(generate.random_board)

    def write(self, board: Board, folder: Path | None = None) -> str:
        return file.write(
            file.with_relative_pictures(board.graph, folder) if folder else board.graph
        )

    def check(self, graph: Graph) -> list[Problem]:
        race = RaceBoard(graph)
        if not (race.labels or race.questions):
            return checks.problems(race)
        from printplay.games.race.labels import label_problems  # loads the fonts

        return [*checks.problems(race), *label_problems(race)]

    def warnings(self, board: Board) -> Iterable[Problem]:
        return warnings.warnings(RaceBoard(board.graph), self._solo_turns(board))

    def has_own_words(self, board: Board) -> bool:
        race = RaceBoard(board.graph)
        return bool(race.title or race.labels or race.questions)

    def word_problems(self, board: Board, settings: KitSettings) -> list[Problem]:
        from printplay.games.race.art.word_checks import word_problems

        return word_problems(RaceBoard(board.graph), settings)

    def resized(self, board: Board, size: Size) -> Graph:
        race = RaceBoard(board.graph)
        if race.track != GRID and not race.is_one_sheet:
            return super().resized(board, size)  # a new track would not suit the jumps
        try:
            return place(board.graph.copy(), *lay_out(race, size, least_space(race)))
        except UnmetError:
            if any(new < old for new, old in zip(size, board.graph.graph["board"], strict=True)):
                raise
            return super().resized(board, size)  # what fitted a smaller board fits this one

    def options_for(
        self, options: Mapping[str, object], content: Content, may_size: bool
    ) -> Mapping[str, object]:
        from printplay.games.race.content import suited_options

        return suited_options(options, content, may_size)

    def with_content(self, board: Board, content: Content) -> tuple[Board, list[str]]:
        from printplay.games.race.content import add_content

        graph = board.graph.copy()
        return replace(board, graph=graph), add_content(graph, content)

    def words_on(self, board: Board) -> BoardWords:
        return adjusting.words_on(RaceBoard(board.graph))

    def with_words(self, board: Board, words: BoardWords) -> Board:
        return replace(board, graph=adjusting.with_words(RaceBoard(board.graph), words))

    def with_labels_of(self, board: Board, other: Board) -> Board:
        from printplay.games.race.variants import add_labels

        add_labels(graph := board.graph.copy(), RaceBoard(other.graph))
        return replace(board, graph=graph)

    def adjusted(self, board: Board, option: str, value: object) -> Board:
        return replace(board, graph=adjusting.on_one_sheet(RaceBoard(board.graph), bool(value)))

    def parameters(self, board: Board) -> Iterable[Parameter]:
        from printplay.games.race.parameters import parameters

        return parameters(self, RaceBoard(board.graph))

    def measured_options(self, board: Board) -> dict[str, object]:
        from printplay.games.race.variants import measured_options

        return measured_options(RaceBoard(board.graph))

    def varying(self, board: Board, label: str) -> Game:
        from printplay.games.race.variants import RaceVariants

        return RaceVariants(self, board, label)

    def head_start_limits(self, board: Board) -> HeadStartLimits:
        return HeadStartLimits(RaceBoard(board.graph).spaces - 1)

    def engine(self, board: Board, variant: str | None = None) -> RulesetEngine:
        from printplay.engine.ruleset.engine import RulesetEngine  # `generate` does without it

        race = RaceBoard(board.graph)
        return RulesetEngine(rules.ruleset(race), rules.jump_names(race))

    def _solo_turns(self, board: Board) -> float:
        turns = self.engine(board).analysis.solo_turns
        assert turns is not None  # the largest race is within the limits on states
        return turns

    def unused_theme_keys(self, board: Board) -> list[str]:
        return [*super().unused_theme_keys(board), *unused_keys(RaceBoard(board.graph))]

    def worksheet(self, board: Board, theme: Theme) -> Worksheet:
        from printplay.games.race.worksheet import worksheet

        return worksheet(RaceBoard(board.graph), self._solo_turns(board), theme)

    def summary(self, board: Board) -> str:
        race = RaceBoard(board.graph)
        spaces = ngettext("{count} space", "{count} spaces", race.spaces)
        jumps = ngettext("{count} jump", "{count} jumps", len(race.jumps))
        return join_commas([spaces, jumps, gettext(race.track)])

    def edits(self, board: Board, space: SpaceId, theme: Theme) -> Iterable[Edit]:
        from printplay.games.race.edits import edits

        return edits(RaceBoard(board.graph), int(space), theme)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[RaceBoard]:
        from printplay.games.race.art.kit import RaceArtwork

        return RaceArtwork(self, board, RaceBoard(board.graph), settings)


GAME = Race()
