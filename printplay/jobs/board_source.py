"""Where a job's boards come from: a game, a layout, or variants of a layout."""

from __future__ import annotations

import os
from typing import NamedTuple

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.files import PathLike
from printplay.games.checking import require_passing
from printplay.games.game import UNNAMED, Game
from printplay.games.registry import find_game, game_for, is_game
from printplay.games.rule_variants import board_with
from printplay.jobs.layout_files import load, require_layout


class BoardSource(NamedTuple):
    """A game and, unless its boards are to be new, the `board` that `label` names."""

    game: Game
    board: Board | None = None
    label: str = UNNAMED

    @classmethod
    def of(cls, source: Board | PathLike) -> BoardSource:
        require_layout("source", source)
        if isinstance(source, str) and is_game(source):
            return cls(find_game(source))
        if isinstance(source, Board):
            return cls(game_for(source), source)
        board = load(source)
        return cls(game_for(board), board, os.fspath(source))

    def with_variant(self, variant: str | None) -> BoardSource:
        """The same board, with the rules of one of its game's variants."""
        if not self.board or variant is None:
            return self
        require_passing(self.board, self.label)
        board = board_with(self.game, self.board, variant)
        return BoardSource(game_for(board), board, self.label)

    def varied(self) -> BoardSource:
        """The source of new boards. A layout is one only if its game can vary it."""
        if not self.board:
            return self
        if game := self.game.varying(self.board, self.label):
            return BoardSource(game, None, self.label)
        raise InputError(
            Message(
                f"{self.label} is already laid out, and does not say how. "
                "A seed, options, an order or ",
                Argument("vary"),
                " would change nothing. "
                f"Leave them out, or name the game ({self.board.game}) to get a new board.",
            )
        )
