"""What a ruleset's game needs of a kit's words, and the events that only such a kit is told of."""

from printplay.engine.events import Event
from printplay.engine.names import Names
from printplay.engine.ruleset.effects import Amounts, Effect, SpaceId
from printplay.engine.ruleset.spelling import spelt
from printplay.engine.ruleset.steps import Roll


class Threw(Event, frozen=True):
    """A roll or a spin, with each of its dice."""

    roll: Roll


class Obeyed(Event, frozen=True):
    """A pawn has stopped on the space, and what that says counts."""

    space: SpaceId


class Drew(Event, frozen=True):
    """`card` is its place in the deck."""

    deck: str
    card: int


class Counted(Event, frozen=True):
    """`resource` is a key, or "" for laps."""

    resource: str
    before: int
    after: int


def word_deck(space: SpaceId) -> str:
    """The `Question.deck` for the word on a space. No deck's key has a line break."""
    return f"space\n{space}"


def card_deck(deck: str, card: int) -> str:
    """The `Question.deck` for a question on a card that was drawn."""
    return f"{deck}\n{card}\n"


class RulesetNames(Names):
    """These are the words of a game's file."""

    def roll_name(self) -> str:
        return "Roll"

    def deck(self, deck: str) -> str:
        return deck

    def amounts(self, amounts: Amounts) -> str:
        return " and ".join(f"{count} {resource}" for resource, count in amounts)

    def effect(self, effect: Effect) -> str:
        """As a command, with no full stop."""
        return spelt(effect)

    def has_question(self, deck: str) -> bool:
        """Whether a `word_deck` or a `card_deck` has something to answer. It changes no move."""
        return False


FILE_NAMES = RulesetNames()
