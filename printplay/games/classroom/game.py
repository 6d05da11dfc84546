"""The base class of the games whose pieces come from a list."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printplay.board.model import Board, Graph, Problem, SpaceId
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.i18n import ngettext
from printplay.core.items import BoardWords, Content, Item, ItemList
from printplay.core.messages import quoted
from printplay.core.options import resolve_options
from printplay.core.tomlfile import typed_length
from printplay.draw.geometry import Size
from printplay.games.classroom import lists
from printplay.games.classroom.edits import pair_edits
from printplay.games.classroom.pairs import LONGEST_TITLE, MOST_PAIRS, Pair, items_of, pairs_of
from printplay.games.classroom.sample import sample_items
from printplay.games.game import BROKEN, Game
from printplay.games.pacing import Pacing
from printplay.games.picture_names import relative_picture
from printplay.games.variants import Variants, options_like

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.games.editing import Edit
    from printplay.themes.theme import Theme

Options = Mapping[str, Any]

_SURE_TO_FIT = 9  # plain letters


class ListGame(Game):
    """A game implements `deal`, `check`, `engine` and `artwork`, and overrides what else it must.

    Its schema has no surface, includes `pairs.ATTRIBUTES`, and derives its edges from the texts.
    """

    sceneries = ("garden", "space", "ocean", "jungle", "castle")
    pacing = Pacing(10, ({},), 20, 200_000, advice=". The list sets this game's length")
    is_from_a_list = True
    fewest_pairs, most_pairs = 3, MOST_PAIRS
    face_room = Size(40, 30)  # the least that a piece has for a prompt or an answer, in mm

    @abstractmethod
    def deal(self, items: Sequence[Item], seed: int, options: Options) -> Graph:
        """The pieces for those items, from `pairs.piece_graph`. The caller adds title and edges."""

    def sample_size(self, options: Options) -> int:
        """How many pairs the game has when the user gives no list."""
        return 24

    def clash(self, one: Pair, other: Pair) -> str:
        """Why the two cannot be in one game, or nothing."""
        return lists.ambiguous(one, other)

    def chosen(
        self, rows: Sequence[lists.Row], options: Options
    ) -> tuple[list[lists.Row], list[str]]:
        """The rows to deal, and notes on the others. Raises an InputError if they will not do."""
        wanted = options.get("pairs")
        kept, notes = lists.without_clashes(rows, self.clash, wanted or self.most_pairs)
        if len(kept) < (needed := wanted or self.fewest_pairs):
            purpose = f"a game of {wanted} pairs" if wanted else self.name
            raise lists.too_short(rows, len(kept), needed, purpose, notes)
        return kept, notes

    def options_of(self, board: Board) -> dict[str, Any]:
        """The options with which a board is dealt again: those in its notes, or measured on it."""
        return resolve_options(self.options, options_like(self, board))

    def dealt(self, items: Sequence[Item], seed: int, options: Options, title: str = "") -> Graph:
        """`deal`, with the title and the edges."""
        graph = self.deal(items, seed, options)
        graph.graph["title"] = title
        return self.schema.complete(graph)

    def dealt_again(self, board: Board, items: Sequence[Item], **changes: object) -> Board:
        """The board with those items, from its own seed. `changes` replace options' values."""
        options, title = self.options_of(board) | changes, board.graph.graph["title"]
        return replace(board, graph=self.dealt(items, board.seed or 0, options, title))

    def generate(self, seed: int, options: Options, size: Size | None) -> Graph:
        return self.dealt(sample_items(seed, self.sample_size(options)), seed, options)

    def varying(self, board: Board, label: str) -> Game:
        return _ListVariants(self, board, label)

    def options_for(
        self, options: Mapping[str, object], content: Content, may_size: bool
    ) -> Mapping[str, object]:
        return options

    def with_content(self, board: Board, content: Content) -> tuple[Board, list[str]]:
        if content.title is not None:
            board = _titled(board, _checked_title(content.title))
        rows, notes = lists.rows_of(content)
        if not rows:
            return board, notes
        kept, left_out = self.chosen(rows, self.options_of(board))
        lists.require_each(kept, lambda item: next(iter(self._faults(item).values()), ""))
        return self.dealt_again(board, [row.item for row in kept]), notes + left_out

    def words_on(self, board: Board) -> BoardWords:
        """Empty places follow the pairs, so that the list can grow."""
        items = items_of(board.graph)
        items += [Item()] * (self.most_pairs - len(items))
        places: dict[int | str, Item]
        places = {f"pair {number}": item for number, item in enumerate(items, 1)}
        return BoardWords(board.graph.graph["title"], places, ())

    def with_words(self, board: Board, words: BoardWords) -> Board:
        items = list(filter(any, dict.fromkeys([*words.spaces.values(), *words.questions])))
        board = _titled(board, words.title)
        if items == list(dict.fromkeys(items_of(board.graph))):
            return board
        if not items:
            size = self.sample_size(self.options_of(board))
            return self.dealt_again(board, sample_items(board.seed or 0, size))
        return self.with_content(board, Content(None, _listed(items, "the list")))[0]

    def with_labels_of(self, board: Board, other: Board) -> Board:
        return self.dealt_again(board, items_of(other.graph))

    def pair_on(self, board: Board, space: SpaceId) -> int | None:
        """The index of the pair whose words the studio offers to change, for that piece."""
        return None

    def edits(self, board: Board, space: SpaceId, theme: Theme) -> Iterable[Edit]:
        index = self.pair_on(board, space)
        return () if index is None else pair_edits(board.graph, index)

    def problems(self, board: Board) -> list[Problem]:
        """Loose pieces cannot overlap or leave a board, so only the game's own check applies."""
        return self.check(board.graph) if self.schema.is_valid(board.graph) else [BROKEN]

    def has_own_words(self, board: Board) -> bool:
        return bool(board.graph.graph["title"]) or not all(map(_fits_surely, items_of(board.graph)))

    def word_problems(self, board: Board, settings: KitSettings) -> list[Problem]:
        return [
            Problem(code, f"Pair {number}: " + fault)
            for number, item in enumerate(items_of(board.graph), 1)
            for code, fault in self._faults(item).items()
        ]

    def _faults(self, item: Item) -> dict[str, str]:
        if _fits_surely(item):
            return {}
        from printplay.games.classroom.faces import printing_faults  # loads the fonts

        return printing_faults(item, self.face_room)

    def write(self, board: Board, folder: Path | None = None) -> str:
        graph = board.graph
        if folder and any(item.picture for item in items_of(graph)):
            graph = graph.copy()
            graph.graph["pairs"] = [
                [*item[:2], relative_picture(item.picture, folder)] for item in items_of(graph)
            ]
        return self.file_format.write(graph)

    def summary(self, board: Board) -> str:
        return ngettext("{count} pair", "{count} pairs", len(board.graph.graph["pairs"]))

    @property
    def letters(self) -> dict[str, str]:
        """The sketch lists the pairs, and so has no key."""
        return {}

    def sketch(self, board: Board) -> str:
        names = [(pair.prompt.name, pair.answer.name) for pair in pairs_of(board.graph)]
        width = max(len(prompt) for prompt, _ in names)
        return "\n".join(f"{prompt:<{width}}  {answer}" for prompt, answer in names)


class _ListVariants(Variants):
    """New deals of one layout's own pairs."""

    _game: ListGame
    is_from_a_list = True
    _has_new_list = False  # then the layout's own pairs need not suit the options

    def generate(self, seed: int, options: Options, size: Size | None) -> Graph:
        game, graph = self._game, self._board.graph
        items = sample_items(seed, game.sample_size(options))
        if not self._has_new_list:
            rows, _ = lists.rows_of(Content(None, _listed(items_of(graph), self._source)))
            items = [row.item for row in game.chosen(rows, options)[0]]
        return game.dealt(items, seed, options, graph.graph["title"])

    @property
    def letters(self) -> dict[str, str]:
        return self._game.letters

    @property
    def usual_players(self) -> int:
        return self._game.usual_players

    def changes(self, graph: Graph) -> list[str]:
        if self._has_new_list:
            return []
        kept, had = len(graph.graph["pairs"]), len(self._board.graph.graph["pairs"])
        share = f"{kept} of the {had}" if kept < had else "the"
        return [f"Dealt afresh from {share} pairs of {self._source}."]

    def options_for(
        self, options: Mapping[str, object], content: Content, may_size: bool
    ) -> Mapping[str, object]:
        self._has_new_list = bool(content.words or content.questions)
        return self._game.options_for(options, content, may_size)

    @property
    def why_unplayable(self) -> str:
        return self._game.why_unplayable


def _listed(items: Sequence[Item], name: str) -> ItemList:
    return ItemList(Path(name), items, range(1, len(items) + 1), ())


def _fits_surely(item: Item) -> bool:
    texts = (text.replace("×", "x") for text in item.texts)
    return not item.picture and all(
        len(text) <= _SURE_TO_FIT and text.isascii() and text.isprintable() for text in texts
    )


def _titled(board: Board, title: str) -> Board:
    graph = board.graph.copy()
    graph.graph["title"] = title
    return replace(board, graph=graph)


def _checked_title(typed: str) -> str:
    if not 0 < typed_length(title := " ".join(typed.split())) <= LONGEST_TITLE:
        fault = f": {quoted(title)} must have 1 to {LONGEST_TITLE} letters."
        raise InputError(Message(Argument("title"), fault))
    return title
