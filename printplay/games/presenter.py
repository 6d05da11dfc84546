"""A kit's words, pawns and cards, for playing its game on a screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from printplay.draw.shapes import Scene
from printplay.engine import events
from printplay.engine.events import Event
from printplay.engine.names import Names
from printplay.themes.theme import ThemeEntry

if TYPE_CHECKING:
    from printplay.games.artwork import Artwork


class PrintedCard(NamedTuple):
    """`picture` is a key for `Presenter.picture`, or nothing if the card has no face to show."""

    name: str
    text: str = ""
    picture: str = ""


class PrintedQuestion(NamedTuple):
    text: str
    answer: str = ""
    choices: Sequence[str] = ()
    card: PrintedCard | None = None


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

    def space(self, space: int | str) -> str:
        if space not in self._spaces:
            artwork = self.artwork
            self._spaces[space] = artwork.game.space_name(artwork.source, space, self.theme)
        return self._spaces[space]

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

    def roll(self, event: Event) -> Roll | None:
        """What the dice or the spinner show, if the event is a roll or a spin."""
        match event:
            case events.Rolled():
                return Roll([str(event.number)])
            case events.RolledTwo():
                return Roll([str(event.first), str(event.second)])
            case events.RolledEffect():
                return Roll([event.effect], is_spin=True)
            case events.Spun():
                return Roll([str(event.number)], is_spin=True)
            case events.SpunScore():
                return Roll([f"{event.score:+}"], is_spin=True)
        return None

    def shown_card(self, event: Event) -> PrintedCard | None:
        """The card that the event shows to everyone, if any."""
        match event:
            case events.GotCard(is_secret=False) | events.TurnedUp():
                return self.printed_card(event.card)
        return None
