"""Memory: cards lie face down, and players turn up two at a time to find the pairs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from printplay.core.options import IntRange, Option
from printplay.draw.geometry import Size
from printplay.games.classroom import lists
from printplay.games.classroom.game import ListGame, Options
from printplay.games.memory import cards, file
from printplay.games.memory.engine import MemoryEngine
from printplay.games.pacing import Pacing

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph, SpaceId
    from printplay.core.items import Item
    from printplay.games.artwork import Artwork
    from printplay.games.classroom.pairs import Pair
    from printplay.themes.theme import Theme

_PAIRS = IntRange(cards.FEWEST_PAIRS, cards.MOST_PAIRS)


class Memory(ListGame):
    name = "memory"
    title = "Memory"
    players = range(1, 7)
    options = (
        Option("pairs", _PAIRS, None, "how many pairs: all of a list's, or 12 with none", "Pairs"),
    )
    pacing = Pacing(20, [{"pairs": n} for n in range(_PAIRS.low, _PAIRS.high + 1)], 200, 400_000)
    schema = cards.SCHEMA
    file_format = file
    check = staticmethod(cards.problems)
    fewest_pairs, most_pairs = cards.FEWEST_PAIRS, cards.MOST_PAIRS
    face_room = Size(38, 27)

    def sample_size(self, options: Options) -> int:
        return int(options["pairs"] or 12)

    def clash(self, one: Pair, other: Pair) -> str:
        return lists.ambiguous(one, other) or cards.crossed(one, other)

    def deal(self, items: Sequence[Item], seed: int, options: Options) -> Graph:
        return cards.card_graph(items)

    def pair_on(self, board: Board, space: SpaceId) -> int:
        return (int(space) - 1) // 2

    def space_name(self, board: Board, space: SpaceId, theme: Theme | None = None) -> str:
        return f"{space} ({cards.faces_of(board.graph)[int(space)].name})"

    def engine(self, board: Board, variant: str | None = None) -> MemoryEngine:
        return MemoryEngine(board.graph)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[Graph]:
        from printplay.games.memory.art import MemoryArtwork

        return MemoryArtwork(self, board, board.graph, settings)


GAME = Memory()
