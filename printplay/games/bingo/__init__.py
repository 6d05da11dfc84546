"""Bingo: prompts are called, and each pupil covers the answers on a card of their own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, Message, arguments
from printplay.core.i18n import ENGLISH, ngettext, using_language
from printplay.core.options import Choice
from printplay.draw.geometry import Size
from printplay.games.bingo import calls, checks, file
from printplay.games.bingo.board import (
    FEWEST_CARDS,
    MOST_CARDS,
    SCHEMA,
    USUAL_CARDS,
    BingoBoard,
    bingo_graph,
)
from printplay.games.bingo.dealing import deal
from printplay.games.bingo.engine import BingoEngine
from printplay.games.bingo.grid import FREE, FULL, LINE, SIZES, Card, Grid, roomiest
from printplay.games.bingo.options import AUTO, OPTIONS, SAMPLES, grid_for
from printplay.games.classroom import lists
from printplay.games.classroom.game import ListGame, Options
from printplay.games.game import ClassPlan
from printplay.games.pacing import Pacing
from printplay.games.parameters import Parameter, rule_parameter

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph, Problem, SpaceId, Verdict
    from printplay.core.items import Content, Item
    from printplay.games.artwork import Artwork
    from printplay.games.classroom.pairs import Pair
    from printplay.games.editing import Edit
    from printplay.themes.theme import Theme


class Bingo(ListGame):
    name = "bingo"
    title = "Bingo"
    players = range(FEWEST_CARDS, MOST_CARDS + 1)
    options = OPTIONS
    pacing = Pacing(
        20,
        [{"size": size, "win": win} for win in (LINE, FULL) for size in SIZES],
        40,
        100_000,
        advice=". The list and the size of the cards set this game's length",
    )
    schema = SCHEMA
    file_format = file
    check = staticmethod(checks.problems)
    face_room = Size(29, 18)  # as wide as in the tick list, and as tall as a square of 5 × 5

    def __init__(self, cards: int = USUAL_CARDS) -> None:
        self._cards = cards

    def for_board(self, board: Board) -> Bingo:
        return Bingo(sum(isinstance(space, int) for space in board.graph))

    @property
    def usual_players(self) -> int:
        return min(max(self._cards, FEWEST_CARDS), MOST_CARDS)

    def timed_players(self, board: Board) -> list[int]:
        return [self.for_board(board).usual_players]

    def sample_size(self, options: Options) -> int:
        return SAMPLES[options["size"]]

    def options_for(
        self, options: Mapping[str, object], content: Content, may_size: bool
    ) -> Mapping[str, object]:
        if not may_size and (content.words or content.questions):  # a search times the sample
            raise InputError(
                Message(
                    "the list sets how long bingo takes. Leave out ",
                    arguments(["minutes", "rounds"], "and"),
                    ". For a longer game, play for a full card.",
                )
            )
        return options

    def clash(self, one: Pair, other: Pair) -> str:
        return calls.clash(one, other)

    def chosen(
        self, rows: Sequence[lists.Row], options: Options
    ) -> tuple[list[lists.Row], list[str]]:
        kept, notes = lists.without_clashes(rows, self.clash, self.most_pairs)
        notes += calls.sharing_notes(kept)
        answers = len(set(calls.answers_of(calls.calls_of(row.item for row in kept))))
        grid = grid_for(answers, options)
        if (needed := grid.answers_needed(options["cards"])) > answers:
            purpose = f"a card of {grid.name}"
            if grid.win == FULL:
                purpose = f"a game of {options['cards']} different full cards of {grid.name}"
            raise lists.too_short(rows, answers, needed, purpose, notes)
        return kept, notes

    def deal(self, items: Sequence[Item], seed: int, options: Options) -> Graph:
        answers = sorted(set(calls.answers_of(calls.calls_of(items))))
        grid = grid_for(len(answers), options)
        _require_answers(len(answers), grid, options["cards"])
        per_sheet = None if options["per-sheet"] == AUTO else int(options["per-sheet"])
        return bingo_graph(items, grid, deal(answers, grid, options["cards"], seed), per_sheet)

    def measured_options(self, board: Board) -> Mapping[str, object]:
        """A size that only follows from the list is left to follow the next list too."""
        view = BingoBoard(board.graph)
        size, free, win = view.grid
        found: dict[str, object] = {"free": "yes" if free else "no", "win": win}
        found |= {"cards": len(view.printed), "per-sheet": view.per_sheet or AUTO}
        is_usual = view.grid == roomiest(len(view.answers), free, win)
        return found if is_usual else found | {"size": size}

    def parameters(self, board: Board) -> Iterable[Parameter]:
        yield rule_parameter(board.graph, ("win",), Choice((LINE, FULL)))

    def for_class(self, board: Board, students: int, group_size: int | None) -> ClassPlan:
        """A card for each pupil of a group. The board's own are kept if they can be."""
        groups = -(-students // (group_size or MOST_CARDS))
        size = -(-students // min(groups, students // FEWEST_CARDS))  # nobody plays alone
        view, seed = BingoBoard(board.graph), board.seed or 0
        if size > len(view.cards):
            _require_answers(len(view.answers), view.grid, size)

        def dealt(kept: Sequence[Card]) -> Graph:
            cards = deal(view.answers, view.grid, size, seed, kept)
            title = board.graph.graph["title"]
            return SCHEMA.complete(bingo_graph(view.items, view.grid, cards, view.per_sheet, title))

        try:
            graph = dealt(view.cards)
        except UnmetError:
            graph = None
        notes = []
        if graph is None or self.check(graph):
            graph = dealt(())
            notes.append(f"The cards were dealt afresh, to share the answers evenly among {size}.")
        if groups > 1 and not group_size:
            notes.append(
                f"One game takes {MOST_CARDS} cards, so the class plays in {groups} groups."
            )
        return ClassPlan(replace(board, graph=graph), group_size or size, notes)

    def warnings(self, board: Board) -> Iterable[Problem]:
        return checks.warnings(BingoBoard(board.graph))

    def verdict(self, board: Board) -> Verdict:
        with using_language(ENGLISH):
            found = " ".join(checks.findings(BingoBoard(board.graph)))
        return replace(super().verdict(board), proof=found.replace("**", ""))

    def summary(self, board: Board) -> str:
        view = BingoBoard(board.graph)
        return ngettext(
            "{count} card of {grid}",
            "{count} cards of {grid}",
            len(view.printed),
            grid=view.grid.name,
        )

    def sketch(self, board: Board) -> str:
        """The first card."""
        view = BingoBoard(board.graph)
        first, size = view.printed[0] if view.printed else (), view.grid.size
        names = ["*" if n == FREE else view.calls[n].answer.name for n in first]
        width = max(map(len, names), default=0)
        rows = (names[start : start + size] for start in range(0, len(names), size))
        return "\n".join("  ".join(name.center(width) for name in row).rstrip() for row in rows)

    def pair_on(self, board: Board, space: SpaceId) -> int | None:
        return int(space.split()[-1]) - 1 if isinstance(space, str) else None

    def edits(self, board: Board, space: SpaceId, theme: Theme) -> Iterable[Edit]:
        """New words may join two answers or part them, and then the cards are dealt again."""

        def mended(edit: Edit, value: object) -> Graph:
            graph = SCHEMA.complete(edit.apply(value))
            if self.check(graph):
                with suppress(InputError):  # too few answers are left, which the check will say
                    return self.dealt_again(board, BingoBoard(graph).items).graph
            return graph

        return [replace(e, apply=partial(mended, e)) for e in super().edits(board, space, theme)]

    def space_name(self, board: Board, space: SpaceId, theme: Theme | None = None) -> str:
        return space if isinstance(space, str) else f"card {space}"

    def engine(self, board: Board, variant: str | None = None) -> BingoEngine:
        return BingoEngine(BingoBoard(board.graph), board.seed or 0)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[BingoBoard]:
        from printplay.games.bingo.art import BingoArtwork

        return BingoArtwork(self, board, BingoBoard(board.graph), settings)


def _require_answers(answers: int, grid: Grid, cards: int) -> None:
    if (needed := grid.answers_needed(cards)) > answers:
        raise InputError(
            Message(
                f"the list has {answers} different answers, and {cards} cards of {grid.name} need "
                f"{needed}. Add {needed - answers} more, or give a smaller ",
                Argument("group_size"),
                ".",
            )
        )


GAME = Bingo()
