"""The user's own board: a race with ladders and slides, and their words and questions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printplay.core.errors import UnmetError
from printplay.core.messages import counted
from printplay.games.game import Game
from printplay.games.race import board as course
from printplay.games.race import checks, file, generate, placement, rules, warnings
from printplay.games.race.board import RaceBoard
from printplay.games.race.engine import RaceEngine

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph, Problem, SpaceId
    from printplay.core.items import Content
    from printplay.core.tomlfile import TomlFile
    from printplay.draw.geometry import Size
    from printplay.engine.worksheet import Worksheet
    from printplay.games.artwork import Artwork
    from printplay.games.editing import Edit
    from printplay.themes.theme import Theme


class OwnRace(Game):
    name = "race"
    title = "Your own race"
    players = rules.PLAYERS
    options = generate.OPTIONS
    pacing = generate.PACING
    letters = course.LETTERS
    needs = course.NEEDS
    sceneries = ("garden", "space", "ocean", "jungle", "castle")

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        return generate.random_course(seed, options, size).graph()

    def read(self, source: TomlFile) -> Board:
        return file.read_board(source)

    def write(self, board: Board) -> str:
        return file.course_text(RaceBoard.of(board.graph))

    def write_in(self, board: Board, folder: Path) -> str:
        placed = RaceBoard.of(board.graph)
        return file.course_text(replace(placed, race=file.seen_from(placed.race, folder)))

    def check(self, board: Board) -> list[Problem]:
        placed = RaceBoard.of(board.graph)
        if not (placed.race.labels or placed.race.questions):
            return checks.problems(placed.race, board.graph)
        from printplay.games.race.labels import label_problems  # loads the fonts

        return [*checks.problems(placed.race, board.graph), *label_problems(placed)]

    def warnings(self, board: Board) -> Iterable[Problem]:
        return warnings.warnings(RaceBoard.of(board.graph).race, rules.RaceTrack(board.graph))

    def has_own_words(self, board: Board) -> bool:
        race = RaceBoard.of(board.graph).race
        return bool(race.title or race.labels or race.questions)

    def word_problems(self, board: Board, setting: KitSettings) -> list[Problem]:
        from printplay.games.race.art.word_checks import word_problems

        return word_problems(RaceBoard.of(board.graph), setting)

    def resized(self, board: Board, size: Size) -> Graph:
        race = RaceBoard.of(board.graph).race
        if race.track != course.GRID and not race.is_one_sheet:
            return super().resized(board, size)  # its jumps suit its own bends
        try:
            return placement.placed(race, size, placement.least_space(race)).graph()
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
        from printplay.games.race.content import with_content

        filled, notes = with_content(RaceBoard.of(board.graph), content)
        return replace(board, graph=filled.graph()), notes

    def table(self, board: Board, variant: str | None = None) -> RaceEngine:
        return RaceEngine(board.graph)

    def worksheet(self, board: Board, theme: Theme) -> Worksheet:
        from printplay.games.race.worksheet import worksheet

        return worksheet(RaceBoard.of(board.graph).race, rules.RaceTrack(board.graph), theme)

    def summary(self, board: Board) -> str:
        race = RaceBoard.of(board.graph).race
        return f"{race.spaces} spaces, {counted(len(race.jumps), 'jump')}, {race.track}"

    def edits(self, board: Board, space: SpaceId, theme: Theme) -> Iterable[Edit]:
        from printplay.games.race.edits import edits

        return edits(RaceBoard.of(board.graph), int(space), theme)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[RaceBoard]:
        from printplay.games.race.art.kit import RaceArtwork

        return RaceArtwork(self, board, RaceBoard.of(board.graph), settings)


GAME = OwnRace()
