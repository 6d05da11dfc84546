"""The rules of play. The cards and the rule sheet print their numbers from here."""

import copy
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from printplay.engine.events import LANDS, LOSES_TURN, USES, Listener, ignore
from printplay.engine.state import CHANCE
from printplay.games.race.board import AGAIN, CARD, LOSE, QUESTION_DECK, Race

PLAYERS = range(1, 9)
REWARD = 2  # spaces, for a right answer


class Card(NamedTuple):
    """It moves its pawn, or else has one of the effects that a space can have."""

    key: str
    steps: int = 0
    effect: str = ""


CHANCE_CARDS = (
    *(Card("forward", steps) for steps in (1, 2, 2, 3, 3)),
    *(Card("back", steps) for steps in (-1, -2, -3)),
    *[Card("again", effect=AGAIN)] * 2,
    *[Card("miss", effect=LOSE)] * 2,
)
# Bots cannot read, so they are taken to know three answers in four.
_ANSWERS = (*[Card("right", REWARD)] * 3, Card("wrong"))
_TOLD = {
    "forward": "draws a card",
    "back": "draws a card",
    "again": "draws another roll",
    "miss": "draws a lost turn",
    "right": "answers rightly",
    "wrong": "answers wrongly",
}


def jump_name(start: int, end: int) -> str:
    return f"the {'ladder' if end > start else 'slide'} from {start} to {end}"


class Track:
    """A race as tables. It must have no loop of jumps."""

    def __init__(self, race: Race) -> None:
        self.race, self.goal, self.die = race, race.spaces, race.die
        self.cards = _ANSWERS if race.deck == QUESTION_DECK else CHANCE_CARDS
        self.effects = [race.effects.get(number, "") for number in range(self.goal + 1)]
        self.rests = [[*self.chain(number)][-1] for number in range(self.goal + 1)]

    def chain(self, number: int) -> Iterator[int]:
        """The space, and each that its jumps lead on to."""
        yield number
        while number in self.race.jumps:
            number = self.race.jumps[number]
            yield number

    def counted_to(self, number: int, steps: int) -> int | None:
        """Where counting ends, or None if the pawn stays put."""
        over = number + steps - self.goal
        if over <= 0:
            return max(0, number + steps) if steps else None
        ends = {"exact": None, "bounce": max(0, self.goal - over), "reach": self.goal}
        return ends[self.race.finish]

    def after_roll(self, number: int, roll: int) -> tuple[int, str]:
        """Where the pawn rests, and what that space does. One that stays put sets off nothing."""
        end = self.counted_to(number, roll)
        return (number, "") if end is None else (self.rests[end], self.effects[self.rests[end]])

    def after_card(self, number: int, card: Card) -> tuple[int, str]:
        """A card's move takes jumps, but sets off no other space."""
        return self.after_roll(number, card.steps)[0], card.effect


class State:
    """A game in progress, as a GameState. Nobody ever chooses: all is the die and the cards."""

    actor = CHANCE

    def __init__(self, track: Track, players: int) -> None:
        self._track, self._players = track, players
        self._actions: Sequence[int] = track.die
        self.tell: Listener = ignore
        self.positions, self.is_waiting = [0] * players, [False] * players
        self.turns, self.seat = 1, 0
        self.winner: int | None = None

    def actions(self) -> Sequence[int]:
        """The die's faces or, on a card space, the places in the deck."""
        return self._actions

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise ValueError(f"action {action} is not one of {self._actions}")
        track, seat, here = self._track, self.seat, self.positions[self.seat]
        card = None if self._actions is track.die else track.cards[action]
        if self.tell is not ignore:
            self._tell_of(here, card, action)
        end, effect = track.after_card(here, card) if card else track.after_roll(here, action)
        self.positions[seat], self._actions = end, track.die
        if end == track.goal:
            self.winner, self._actions = seat, ()
        elif effect == CARD:
            self._actions = range(len(track.cards))
        elif effect != AGAIN:
            self.is_waiting[seat] = effect == LOSE
            self._pass_the_die()

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.tell, twin.positions, twin.is_waiting = ignore, self.positions[:], self.is_waiting[:]
        return twin

    def _pass_the_die(self) -> None:
        while True:
            self.seat, self.turns = self.turns % self._players, self.turns + 1
            if not self.is_waiting[self.seat]:
                return
            self.is_waiting[self.seat] = False
            self.tell(self.seat, LOSES_TURN)

    def _tell_of(self, here: int, card: Card | None, roll: int) -> None:
        self.tell(self.seat, _TOLD[card.key] if card else f"rolls {roll}")
        end = self._track.counted_to(here, card.steps if card else roll)
        if end is None:
            if not card:
                self.tell(self.seat, "stays put")
            return
        for number in self._track.chain(end):
            if number != end:
                self.tell(self.seat, USES, jump_name(end, number))
            self.tell(self.seat, LANDS, end := number)
