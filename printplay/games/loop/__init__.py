"""Loop cards: "I have…, who has…?" goes round the class, and comes back to where it began."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import counted
from printplay.core.options import IntRange, Option
from printplay.draw.geometry import Size
from printplay.games.classroom.chain_game import ChainGame
from printplay.games.game import ClassPlan

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.board.model import Board, Graph
    from printplay.games.artwork import Artwork

_PAIRS = IntRange(4, 60)


class Loop(ChainGame):
    name = "loop"
    title = "I Have, Who Has?"
    players = range(2, _PAIRS.high + 1)
    options = (
        Option(
            "pairs", _PAIRS, None, "how many cards: one for each of a list's pairs, or 24", "Cards"
        ),
    )
    fewest_pairs, most_pairs = _PAIRS.low, _PAIRS.high
    face_room = Size(48, 25)

    @property
    def why_unplayable(self) -> str:
        return "A loop has no chance and no choices, so there is nothing for bots to play."

    def engine(self, board: Board, variant: str | None = None) -> NoReturn:
        raise UnmetError(self.why_unplayable)

    def for_class(self, board: Board, students: int, group_size: int | None) -> ClassPlan:
        """As few groups as leave no pupil without a card."""
        cards = len(board.graph)
        if group_size and (pupils := min(group_size, students)) > cards:
            raise InputError(
                Message(
                    f"the loop has {counted(cards, 'card')}, and a group of {pupils} needs one "
                    f"each. Add {counted(pupils - cards, 'more pair')}, or give a smaller ",
                    Argument("group_size"),
                    ".",
                )
            )
        if group_size or students <= cards:
            return ClassPlan(board, group_size or students)
        groups = -(-students // cards)
        note = f"The loop has {cards} cards, so {students} pupils play in {groups} groups."
        if students <= self.most_pairs:
            note += f" With {counted(students - cards, 'more pair')}, they could all play together."
        return ClassPlan(board, -(-students // groups), [note])

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[Graph]:
        from printplay.games.loop.art import LoopArtwork

        return LoopArtwork(self, board, board.graph, settings)


GAME = Loop()
