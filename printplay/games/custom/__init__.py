"""A user's own game, which one file describes. Without such a file, it is the shipped sample."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from printplay.board.head_start import HeadStartLimits
from printplay.board.model import Board, CheckError, Verdict
from printplay.board.sketch import text_map
from printplay.core.errors import UnmetError
from printplay.core.i18n import ENGLISH, current_language, gettext, join_commas, ngettext
from printplay.core.resources import DEFAULT_THEME
from printplay.engine.ruleset.engine import RulesetEngine
from printplay.games.custom import checks, file, tuning
from printplay.games.custom.board import PLAIN, CustomBoard
from printplay.games.custom.edits import edits
from printplay.games.custom.generate import Variants, require_variable, with_passing_placement
from printplay.games.custom.pinning.pins import would_slip
from printplay.games.custom.placement import place
from printplay.games.custom.sample import sample_board, sample_keys
from printplay.games.custom.schema import SCHEMA, schema_for
from printplay.games.custom.seats import shared_track
from printplay.games.game import BROKEN, Game
from printplay.games.head_starts import head_start_left_out, read_head_start
from printplay.games.variants import origin_of

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings, Part
    from printplay.board.model import Graph, Problem, SpaceId
    from printplay.core.items import Content
    from printplay.core.tomlfile import TomlFile
    from printplay.draw.geometry import Size
    from printplay.engine.lines import Line
    from printplay.games.artwork import Artwork
    from printplay.games.designer import Designer
    from printplay.games.editing import Edit
    from printplay.games.pacing import Pacing
    from printplay.games.parameters import Parameter
    from printplay.themes.theme import Theme

_NOT_PLAYED = "Its file has no 'win', so its rules were not checked: only that it can be printed."


class CustomGame(Game):
    """`own` is the board whose file describes the game, and `label` is what errors call that."""

    name = "custom"
    title = "Your own game"
    sceneries = (
        "country",
        "garden",
        "space",
        "ocean",
        "jungle",
        "castle",
        "island",
        "pond",
        "town",
    )
    schema = SCHEMA
    file_format = file
    has_full_word_check = True
    takes_categories = True

    def __init__(self, own: CustomBoard | None = None, label: str = name) -> None:
        self._own, self._label = own, label
        self._keys = keys = own.keys if own else sample_keys()
        self.players = range(keys.players[0], keys.players[1] + 1)
        self.options = tuning.options_of(keys)
        if own:
            self.title, self.schema = keys.title, schema_for(own.graph)

    def for_board(self, board: Board) -> Game:
        try:
            own = CustomBoard(board.graph)
        except msgspec.ValidationError:
            return self  # whose check says that the graph is broken
        return CustomGame(own)

    def varying(self, board: Board, label: str) -> Game:
        if not self.schema.is_valid(board.graph):
            raise CheckError(label, (BROKEN,))
        require_variable(self._keys, bool(board.graph), label)
        return CustomGame(CustomBoard(board.graph), label)

    @cached_property
    def _variants(self) -> Variants:
        return Variants(self._own or sample_board(), self._label)

    @cached_property
    def pacing(self) -> Pacing:  # type: ignore[override]
        return tuning.pacing_of(self._variants.source)

    @property
    def origin(self) -> str:
        return origin_of(self._label)

    @property
    def letters(self) -> dict[str, str]:
        kinds = schema_for(self._variants.source.graph).kinds
        return {name: kind.letter for name, kind in kinds.items()}

    @property
    def why_unplayable(self) -> str:
        if self._keys.win:
            return ""
        has_board = not self._own or bool(self._own.graph)
        return (
            f"bots cannot play {self.title}: its file has no key 'win', so it is only for "
            "printing. Bots follow effects, and cannot read rules in prose. To have it played, "
            f"give its {'spaces' if has_board else 'cards'} effects, and add a line such as: "
            f'win = "{"reach finish" if has_board else "have 10 coin"}"'
        )

    @property
    def takes_words(self) -> bool:
        return False

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        return self._variants.laid_out(seed, options, size)

    def draft(self, seed: int, options: Mapping[str, Any]) -> Graph:
        return self._variants.draft(seed, options)

    def changes(self, graph: Graph) -> list[str]:
        original = Board(self.name, self._variants.source.graph)
        return [*self._variants.changes(CustomBoard(graph)), *head_start_left_out(original)]

    def read(self, source: TomlFile) -> Board:
        board = super().read(source)
        if file.has_chosen_spaces(source):
            return board
        seed = file.USUAL_SEED if board.seed is None else board.seed
        placed = replace(board, graph=with_passing_placement(CustomBoard(board.graph), seed))
        return read_head_start(self, placed, source)

    def resized(self, board: Board, size: Size) -> Graph:
        # A grid's cells would no longer tile, once rounded.
        if "grid" not in board.graph.graph and not would_slip(board.graph, size):
            with suppress(UnmetError):  # a layout made for that size may still fit
                return super().resized(board, size)
        place(graph := board.graph.copy(), size, board.seed or file.USUAL_SEED)
        return graph

    def write(self, board: Board, folder: Path | None = None) -> str:
        return file.write(board.graph, folder)

    def check(self, graph: Graph) -> list[Problem]:
        return checks.problems(CustomBoard(graph))

    def line_to(self, board: Board, problem: Problem) -> Line | None:
        return checks.line_to(CustomBoard(board.graph), problem) if problem != BROKEN else None

    def warnings(self, board: Board) -> Iterable[Problem]:
        return checks.warnings(CustomBoard(board.graph))

    def verdict(self, board: Board) -> Verdict:
        verdict, proof = super().verdict(board), checks.proof(CustomBoard(board.graph))
        if proof is None:
            return replace(verdict, proof=_NOT_PLAYED)
        return replace(verdict, method=proof.method, states=proof.states, proof=proof.words)

    def not_simulated(self, board: Board) -> list[str]:
        return [each.message for each in self.warnings(board) if each.code == "not-simulated"]

    def has_own_words(self, board: Board) -> bool:
        return True

    def word_problems(self, board: Board, settings: KitSettings) -> list[Problem]:
        from printplay.games.custom.art.word_checks import word_problems

        return word_problems(self.for_board(board), board, settings)

    def trial_parts(self, board: Board, settings: KitSettings) -> list[Part] | None:
        from printplay.games.custom.art.word_checks import trial_parts

        return trial_parts(self.for_board(board), board, settings)

    def options_for(
        self, options: Mapping[str, object], content: Content, may_size: bool
    ) -> Mapping[str, object]:
        return options

    def with_content(self, board: Board, content: Content) -> tuple[Board, list[str]]:
        from printplay.games.custom.content import add_content  # loads the readers of tables

        notes = add_content(graph := board.graph.copy(), content)
        return replace(board, graph=graph), notes

    def without_content(self, board: Board, original: Board, parts: Collection[str]) -> Board:
        from printplay.games.custom.content import restore_content

        restore_content(graph := board.graph.copy(), original.graph, parts)
        return replace(board, graph=graph)

    def head_start_limits(self, board: Board) -> HeadStartLimits | None:
        track = CustomBoard(board.graph).ruleset.lead_in
        return HeadStartLimits(len(track) - 1) if track else None

    def engine(self, board: Board, variant: str | None = None) -> RulesetEngine:
        own = CustomBoard(board.graph)
        spaces = own.ruleset.spaces.items()
        features = {key: _kind_name(own, space.kind) for key, space in spaces if space.do}
        return RulesetEngine(own.ruleset, features)

    def summary(self, board: Board) -> str:
        graph, own = board.graph, CustomBoard(board.graph)
        if not graph:
            decks = own.ruleset.decks.values()
            cards = sum(card.copies for deck in decks for card in deck.cards)
            counted = ngettext("{count} card and no board", "{count} cards and no board", cards)
            return counted if cards else gettext("no board")
        exits = () if "grid" in graph.graph else shared_track(graph).out_degree
        forks = sum(ways > 1 for _, ways in exits)
        facts = [ngettext("{count} space", "{count} spaces", own.space_count)]
        facts += [ngettext("{count} fork", "{count} forks", forks)] * bool(forks)
        return join_commas(facts)

    def sketch(self, board: Board) -> str:
        if "grid" in board.graph.graph:  # whose cells touch, with no track between them
            return text_map(board.graph, self.letters, ())
        return super().sketch(board)

    def space_name(self, board: Board, space: SpaceId, theme: Theme | None = None) -> str:
        own = self._own
        if not own or own.graph is not board.graph or current_language() is not ENGLISH:
            own = CustomBoard.for_printing(board)
        name, kind = own.name_of(str(space)), own.nodes[space]["kind"]
        if kind not in own.keys.spaces or kind == PLAIN:
            return name
        what = _kind_name(own, kind)
        return name if what.casefold() == name.casefold() else f"{name} ({what})"

    def chosen_theme(self, choice: str | PathLike[str]) -> str | PathLike[str]:
        return (self._keys.theme or choice) if choice == DEFAULT_THEME else choice

    def styled(self, board: Board, theme: Theme) -> Theme:
        from printplay.games.custom.art.looks import Looks  # loads the fonts

        own = CustomBoard.for_printing(board)
        return replace(theme.titled(own.keys.title), spaces=Looks(own, theme).spaces)

    def unused_theme_keys(self, board: Board) -> list[str]:
        from printplay.games.custom.art.theme_keys import unused_keys  # loads the fonts

        return [*super().unused_theme_keys(board), *unused_keys(CustomBoard(board.graph))]

    def edits(self, board: Board, space: SpaceId, theme: Theme) -> Iterable[Edit]:
        names = {kind: entry.name for kind, entry in self.styled(board, theme).spaces.items()}
        return edits(CustomBoard(board.graph), str(space), names)

    def parameters(self, board: Board) -> Iterable[Parameter]:
        from printplay.games.custom.parameters import parameters

        return parameters(self, CustomBoard(board.graph))

    def designer(self) -> Designer:
        from printplay.games.custom import design

        return design

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[CustomBoard]:
        from printplay.games.custom.art.kit import CustomArtwork

        return CustomArtwork(
            self.for_board(board), board, CustomBoard.for_printing(board), settings
        )


def _kind_name(board: CustomBoard, kind: str) -> str:
    ours = board.starter_words(title := kind.replace("-", " ").capitalize())
    return board.keys.spaces[kind].name or (kind if ours == title else ours)


GAME = CustomGame()
