"""The rules of play."""

import copy
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import Self

from printplay.engine.events import LANDS, USES, Listener, ignore
from printplay.engine.state import CHANCE
from printplay.games.batman.board import BATCAVE, INSTITUTE, STARTS
from printplay.games.batman.deck import Deck
from printplay.games.batman.moves import Moves, Route

PLAYERS = range(2, 7)
BATTLE_FACTOR = 2
NO_CARD = -1


class Step(Enum):
    """What happens next. The comments say what its actions are."""

    START = auto()  # a space
    POWER = auto()  # a card, or NO_CARD
    CAPE = auto()  # a card whose power it copies
    SPIN = auto()  # a number on the spinner
    MOVE = auto()  # the space to end on
    DESTINATION = auto()  # a Destination card
    DRAW = auto()  # a card
    RIVAL = auto()  # the seat to fight
    ARM = auto()  # a Battle card, or NO_CARD
    STRIKE = auto()  # a number on the spinner
    STEAL = auto()  # a card
    OVER = auto()


_BY_CHANCE = {Step.SPIN, Step.DESTINATION, Step.DRAW, Step.STRIKE, Step.STEAL}


class State:
    """A game in progress, as a GameState. Cards are indices into the deck.

    `piece` is the seat that the next step concerns: in a battle, not always the one whose turn it
    is. A step that leaves no choice is carried out at once.
    """

    def __init__(self, board: Moves, deck: Deck, players: int) -> None:
        self.board, self.deck, self.players = board, deck, players
        self.tell: Listener = ignore
        self.batcave = board.place[BATCAVE]
        self.places = [board.place[INSTITUTE]] * players
        self.hands: list[tuple[int, ...]] = [()] * players
        self.destinations: list[int | None] = [None] * players
        self.is_homing = [board.glow] * players  # the hideout is behind them
        self.pile = () if board.glow else tuple(range(len(deck.cards)))
        self.discards: tuple[int, ...] = ()
        self.turns = 0
        self.winner: int | None = None
        self.power: int = NO_CARD  # the card whose power is in force
        self.fighters: tuple[int, ...] = ()  # attacker, then defender
        self._factors: tuple[int, ...] = ()
        self._strike = 0  # the attacker's score, until the defender has spun
        self._has_spun = False
        self._routes: Mapping[int, Route] = {}
        self.piece, self.step = 0, Step.START
        self._actions: Sequence[int] = [board.place[start] for start in STARTS]
        if board.glow:
            self._begin_turn()

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.turns - 1) % self.players

    @property
    def actor(self) -> int:
        return CHANCE if self.step in _BY_CHANCE else self.piece

    def actions(self) -> Sequence[int]:
        return self._actions

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise ValueError(f"action {action} is not one of {self._actions}")
        _HANDLERS[self.step](self, action)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.tell = ignore
        twin.places, twin.hands = self.places[:], self.hands[:]
        twin.destinations, twin.is_homing = self.destinations[:], self.is_homing[:]
        return twin

    def goal(self, seat: int) -> int:
        """The space that a player is making for."""
        card = self.destinations[seat]
        if card is None or self.is_homing[seat]:
            return self.batcave
        return self.board.place[self.deck.destinations[card].hideout]

    def _ask(self, step: Step, piece: int, actions: Sequence[int]) -> None:
        self.step, self.piece, self._actions = step, piece, actions
        if len(actions) == 1 and step not in _BY_CHANCE:
            _HANDLERS[step](self, actions[0])

    def _choose_start(self, place: int) -> None:
        self.places[self.piece] = place
        self.tell(self.piece, LANDS, self.board.spaces[place])
        if self.piece + 1 < self.players:
            self.piece += 1
        else:
            self._begin_turn()

    def _begin_turn(self) -> None:
        self.turns, self.power, self._has_spun = self.turns + 1, NO_CARD, False
        cards = self.deck.cards
        held = [card for card in self.hands[self.seat] if cards[card].effect != "battle"]
        self._ask(Step.POWER, self.seat, [NO_CARD, *held])

    def _carry_on(self) -> None:
        """After a move or a battle. One fought by card comes before the turn's spin."""
        self.fighters = ()
        if self._has_spun:
            self._begin_turn()
        else:
            self._ask(Step.SPIN, self.seat, self.board.spinner)

    def _discard(self, card: int) -> None:
        if card != NO_CARD:
            self.hands[self.piece] = tuple(held for held in self.hands[self.piece] if held != card)
            self.discards += (card,)
            self.tell(self.piece, USES, self.deck.cards[card].name)

    def _play_power(self, card: int) -> None:
        self._discard(card)
        self._use_power(card)

    def _use_power(self, card: int) -> None:
        self.power = card
        effect = "" if card == NO_CARD else self.deck.cards[card].effect
        if effect == "cape":
            powers = {
                (other.effect, other.steps): index
                for index, other in enumerate(self.deck.cards)
                if other.family == "power" and other.effect != "cape"
            }
            self._ask(Step.CAPE, self.seat, list(powers.values()))
        elif effect == "fight" and self.places[self.seat] != self.batcave and self.exposed():
            self._ask(Step.RIVAL, self.seat, self.exposed())
        else:
            self._carry_on()

    def _copy_power(self, card: int) -> None:
        self.tell(self.seat, "names {}", self.deck.cards[card].name)
        self._use_power(card)

    def exposed(self) -> list[int]:
        """The rivals outside the Batcave, in order of play from this turn."""
        rivals = ((self.seat + after) % self.players for after in range(1, self.players))
        return [rival for rival in rivals if self.places[rival] != self.batcave]

    def _spin(self, number: int) -> None:
        self.tell(self.seat, "spins {}", number)
        self._has_spun, power = True, ""
        if self.power != NO_CARD:
            card = self.deck.cards[self.power]
            number, power = number + card.steps, card.effect
        self._ask_to_move(number, power)

    def _ask_to_move(self, steps: int, power: str = "") -> None:
        self._routes = self.board.ends(self.places[self.piece], steps, power)
        self._ask(Step.MOVE, self.piece, list(self._routes))

    def _move(self, place: int) -> None:
        for step in pairwise(self._routes[place]):
            if step in self.board.landmarks:
                self.tell(self.piece, USES, self.board.landmarks[step])
        self._put(self.piece, place)
        if self.fighters:
            return self._rest()
        if place in self.board.go_to:
            self._put(self.seat, self.board.go_to[place])
            return self._rest()
        kind = self.board.kinds[place]
        exposed = self.exposed()
        if rivals := [rival for rival in exposed if self.places[rival] == place]:
            return self._ask(Step.RIVAL, self.seat, rivals)
        if kind == "pow" and exposed:
            nearest = min(exposed, key=lambda seat: self.board.distances(self.places[seat])[place])
            self.tell(nearest, "is fetched")
            self._put(nearest, place)
            return self._pick_rival(nearest)
        if kind == "bat-symbol" and (self.pile or self.discards):
            if not self.pile:
                self.pile, self.discards = self.discards, ()
            return self._ask(Step.DRAW, self.seat, self.pile)
        return self._rest()

    def _put(self, seat: int, place: int) -> None:
        self.places[seat] = place
        self.tell(seat, LANDS, self.board.spaces[place])
        if place == self.goal(seat) != self.batcave:
            self.is_homing[seat] = True
            self.tell(seat, "shows the Destination card")

    def _rest(self) -> None:
        """The piece has stopped, and its space sets nothing off."""
        seat, place = self.piece, self.places[self.piece]
        if place == self.batcave and self.is_homing[seat]:
            self.winner = seat
            self._ask(Step.OVER, seat, ())
        elif place == self.batcave and self.destinations[seat] is None:
            cards = range(len(self.deck.destinations))
            self._ask(Step.DESTINATION, seat, [c for c in cards if c not in self.destinations])
        else:
            self._carry_on()

    def _take_destination(self, card: int) -> None:
        self.destinations[self.piece] = card
        self.tell(self.piece, "takes the Destination card {}", self.deck.destinations[card].villain)
        self._carry_on()

    def _draw(self, card: int) -> None:
        self.pile = tuple(other for other in self.pile if other != card)
        self.tell(self.seat, "draws {}", self.deck.cards[card].name)
        if place := self.deck.cards[card].to:
            self._discard(card)
            self._put(self.seat, self.board.place[place])
            self._rest()
        else:
            self.hands[self.seat] += (card,)
            self._carry_on()

    def _pick_rival(self, rival: int) -> None:
        self.fighters, self._factors = (self.seat, rival), ()
        self.tell(self.seat, "battles player {}", rival + 1)
        self._ask_to_arm(self.seat)

    def _ask_to_arm(self, seat: int) -> None:
        held = [card for card in self.hands[seat] if self.deck.cards[card].effect == "battle"]
        self._ask(Step.ARM, seat, [NO_CARD, *held[:1]])

    def _arm(self, card: int) -> None:
        self._discard(card)
        self._factors += (1 if card == NO_CARD else BATTLE_FACTOR,)
        if self.piece == self.seat:
            self._ask_to_arm(self.fighters[1])
        else:
            self._ask(Step.STRIKE, self.seat, self.board.spinner)

    def _spin_in_battle(self, number: int) -> None:
        self.tell(self.piece, "spins {} in the battle", number)
        attacker, defender = self.fighters
        if self.piece == attacker:
            self._strike, self.piece = number * self._factors[0], defender
        elif self._strike == (score := number * self._factors[1]):
            self.piece = attacker
        else:
            victor, loser = (attacker, defender) if self._strike > score else (defender, attacker)
            self._strike, self.piece = max(self._strike, score), victor
            self.tell(victor, "wins it with {}", self._strike)
            if self.hands[loser]:
                self._ask(Step.STEAL, victor, self.hands[loser])
            else:
                self._ask_to_move(self._strike)

    def _steal(self, card: int) -> None:
        loser = sum(self.fighters) - self.piece
        self.hands[loser] = tuple(held for held in self.hands[loser] if held != card)
        self.hands[self.piece] += (card,)
        self.tell(self.piece, "steals {}", self.deck.cards[card].name)
        self._ask_to_move(self._strike)


_HANDLERS = {
    Step.START: State._choose_start,
    Step.POWER: State._play_power,
    Step.CAPE: State._copy_power,
    Step.SPIN: State._spin,
    Step.MOVE: State._move,
    Step.DESTINATION: State._take_destination,
    Step.DRAW: State._draw,
    Step.RIVAL: State._pick_rival,
    Step.ARM: State._arm,
    Step.STRIKE: State._spin_in_battle,
    Step.STEAL: State._steal,
}
