"""The part of `Game` that puts a user's title, words and questions on a board."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, arguments

if TYPE_CHECKING:
    from printplay.core.items import BoardWords, Content


class ContentHooks:
    """By default, a game refuses them."""

    title: str
    takes_categories = False  # if lists replace its file's own words, and its decks by category

    @property
    def takes_words(self) -> bool:
        """Whether a user's lists of words and questions can go on its boards."""
        return type(self).with_content is not ContentHooks.with_content

    def options_for(
        self, options: Mapping[str, object], content: Content, may_size: bool
    ) -> Mapping[str, object]:
        """Options for a new board to hold the content. `may_size` lets it set the length."""
        raise self._takes_no_content()

    def with_content(self, board: Board, content: Content) -> tuple[Board, list[str]]:
        """The board with a user's own title, words and questions, and notes for the user."""
        raise self._takes_no_content()

    def without_content(self, board: Board, original: Board, parts: Collection[str]) -> Board:
        """The board with the original's "title", "words" or "questions": see `takes_categories`."""
        raise self._takes_no_content()

    def words_on(self, board: Board) -> BoardWords:
        raise self._takes_no_content()

    def with_words(self, board: Board, words: BoardWords) -> Board:
        """The board with just those words. They are not checked."""
        raise self._takes_no_content()

    def with_labels_of(self, board: Board, other: Board) -> Board:
        """The board with the other's labels, each about as far along as it was."""
        raise self._takes_no_content()

    def _takes_no_content(self) -> InputError:
        return InputError(
            Message(
                f"{self.title} takes no ",
                arguments(["title", "words", "questions"], "or"),
                ". Build 'race' instead, or change this game's names with ",
                Argument("theme"),
                ".",
            )
        )
