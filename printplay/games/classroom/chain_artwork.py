"""The base class of the artwork of games whose pieces make one closed chain."""

from collections.abc import Sequence
from functools import cached_property

from printplay.board.model import Graph
from printplay.draw.shapes import Scene
from printplay.games.classroom.artwork import ListArtwork
from printplay.games.classroom.chain import in_order
from printplay.games.classroom.pairs import pairs_of
from printplay.games.classroom.teacher import KeyRow


class ChainArtwork(ListArtwork[Graph]):
    @cached_property
    def in_turn(self) -> list[Scene]:
        """The pieces as they follow each other, from the first."""
        return [self.pieces[piece] for piece in in_order(self.board)]

    def on_the_banner(self) -> Sequence[Scene]:
        return self.in_turn[:2]

    def key_rows(self) -> list[KeyRow]:
        """The pairs in the order that the chain asks for them."""
        asked = (self.board.nodes[piece]["prompt"] for piece in in_order(self.board))
        pairs = pairs_of(self.board)
        return [KeyRow(str(place), pairs[number - 1]) for place, number in enumerate(asked, 1)]
