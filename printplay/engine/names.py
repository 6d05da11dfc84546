"""The words for a game's spaces, cards and pieces. A kit's theme may rename any of them."""

from printplay.engine.events import Event


class Names:
    """These are the rules' own words. `games.presenter.Presenter` has those of a printed kit."""

    def space(self, space: int | str) -> str:
        return str(space)

    def card(self, card: str) -> str:
        """`card` is as events and views name it."""
        return card

    def piece(self, piece: str) -> str:
        """`piece` is as events and views name it."""
        return piece

    def count(self, name: str, number: int) -> str:
        """The label for one of a view's counts, or nothing if that count is not worth showing."""
        return name

    def phrase(self, event: Event) -> str | None:
        """The words that follow "Player 1" in a log: None for the usual, and "" for no line."""
        return None
