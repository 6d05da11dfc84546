"""A kit's words, pawns and cards, for playing its game on a screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from printplay.draw.shapes import Scene
from printplay.draw.text.markup import plain_text
from printplay.engine import events
from printplay.engine.events import Event
from printplay.engine.names import Names
from printplay.themes.placeholders import filled
from printplay.themes.theme import ThemeEntry

if TYPE_CHECKING:
    from printplay.engine.state import GameState
    from printplay.games.artwork import Artwork
    from printplay.games.table import PieceGroup


class PrintedCard(NamedTuple):
    """`picture` is a key for `Presenter.picture`, or nothing if the card has no face to show."""

    name: str
    text: str = ""
    picture: str = ""

    @staticmethod
    def of(entry: ThemeEntry, picture: str) -> PrintedCard:
        return PrintedCard(plain_text(entry.name), plain_text(entry.text), picture)


class PrintedQuestion(NamedTuple):
    text: str
    answer: str = ""
    choices: Sequence[str] = ()
    card: PrintedCard | None = None
    note: str = ""  # what the player is to do, or what the answer will bring


class PawnLook(NamedTuple):
    """What tells one of a player's pieces from the others: a letter or number, and an icon."""

    mark: str = ""
    icon: str = ""


class Roll(NamedTuple):
    """What is printed on each face that came up."""

    faces: Sequence[str]
    is_spin: bool = False


class Presenter(Names):
    """A game overrides what its kit has, and returns that from `Artwork.presenter`."""

    def __init__(self, artwork: Artwork[Any]) -> None:
        self.artwork, self.theme = artwork, artwork.theme
        self._spaces: dict[int | str, str] = {}
        self._worded: dict[str, str] = {}

    def space(self, space: int | str) -> str:
        if space not in self._spaces:
            artwork = self.artwork
            self._spaces[space] = artwork.game.space_name(artwork.source, space, self.theme)
        return self._spaces[space]

    def worded(self, text: str) -> str:
        """Plain words, with the theme's name for each {placeholder}."""
        if text not in self._worded:
            self._worded[text] = plain_text(filled(text, self.theme.names))
        return self._worded[text]

    def numbered(self, noun: str, space: int | str, kind: str | None) -> str:
        """A space by its number, and by its kind unless it is a plain one."""
        return f"{noun} {space}" + (f" ({self.worded(f'{{{kind}}}')})" if kind else "")

    def count(self, name: str, number: int) -> str:
        return "" if name == "turns to lose" and not number else name

    def seat(self, seat: int) -> ThemeEntry:
        """The colour and icon of that player's pawns."""
        pawns = self.artwork.seat_pawns() or [ThemeEntry(colour=self.theme.palette.ink)]
        return pawns[seat % len(pawns)]

    def pawn(self, seat: int, piece: str) -> PawnLook:
        """`piece` is as the state's view names it."""
        return PawnLook()

    def printed_card(self, card: str) -> PrintedCard:
        """`card` is as the state's events and views name it."""
        return PrintedCard(self.card(card))

    def picture(self, key: str) -> Scene | None:
        """The face that a PrintedCard names, or None if there is no such face."""
        return None

    def question(self, deck: str, number: int, seed: int) -> PrintedQuestion | None:
        """The question that is asked from that deck after so many others, in that seed's game."""
        return None

    def table(self, state: GameState, viewer: int | None) -> Sequence[PieceGroup]:
        """What lies on the table in a game without a board, as that seat may see it."""
        return ()

    def roll(self, event: Event) -> Roll | None:
        """What the dice or the spinner show, if the event is a roll or a spin."""
        match event:
            case events.Rolled():
                return Roll([str(event.number)])
            case events.RolledTwo():
                return Roll([str(event.first), str(event.second)])
            case events.Spun():
                return Roll([str(event.number)], is_spin=True)
        return None

    def shown_card(self, event: Event) -> PrintedCard | None:
        """The card that the event shows to everyone, if any."""
        match event:
            case events.GotCard(is_secret=False) | events.TurnedUp():
                return self.printed_card(event.card)
        return None
