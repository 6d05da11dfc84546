"""The base class of the games whose pieces make one closed chain."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.games.classroom import chain, lists
from printplay.games.classroom.game import ListGame, Options
from printplay.games.classroom.pairs import is_single

if TYPE_CHECKING:
    from printplay.board.model import Board, Graph, Problem, SpaceId
    from printplay.core.items import Item
    from printplay.themes.theme import Theme


class ChainGame(ListGame):
    """A game has an option `pairs`, and implements `engine` and `artwork`."""

    schema = chain.SCHEMA
    file_format = chain

    def sample_size(self, options: Options) -> int:
        return int(options["pairs"] or super().sample_size(options))

    def chosen(
        self, rows: Sequence[lists.Row], options: Options
    ) -> tuple[list[lists.Row], list[str]]:
        if all(is_single(row.item) for row in rows):
            raise InputError(
                Message(
                    f"{rows[0].file.name}: the list has no answers, and each prompt must join one. "
                    "Write each line as: prompt | answer.",
                    Hint(" Or pair its words with their pictures: ", Argument("pictures"), "."),
                )
            )
        lists.require_each(rows, _lacking_answer)
        return super().chosen(rows, options)

    def deal(self, items: Sequence[Item], seed: int, options: Options) -> Graph:
        return chain.chain_graph(items, chain.shuffled_links(len(items), seed))

    def check(self, graph: Graph) -> list[Problem]:
        return chain.problems(graph, self.fewest_pairs, self.most_pairs)

    def pair_on(self, board: Board, space: SpaceId) -> int:
        return int(board.graph.nodes[space]["prompt"]) - 1

    def space_name(self, board: Board, space: SpaceId, theme: Theme | None = None) -> str:
        return f"{space} ({chain.faces_of(board.graph)[int(space)].prompt.name})"


def _lacking_answer(item: Item) -> str:
    return f"'{item.name}' {chain.NEEDS_ANSWER}" if is_single(item) else ""
