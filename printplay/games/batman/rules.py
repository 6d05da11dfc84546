"""The rules of play."""

from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from itertools import pairwise

from printplay.engine.events import (
    Attacked,
    GotCard,
    Happened,
    Landed,
    Spun,
    TurnedUp,
    Used,
    Walked,
    WonBattle,
)
from printplay.engine.state import CHANCE, GameState, SeatView
from printplay.games.batman.board import BATCAVE, INSTITUTE, STARTS
from printplay.games.batman.deck import BatmanDeck
from printplay.games.batman.moves import Moves, Route

PLAYERS = range(2, 7)
BATTLE_FACTOR = 2
NO_CARD = -1


class Step(IntEnum):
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


_BY_CHANCE = (Step.SPIN, Step.DRAW, Step.STRIKE, Step.DESTINATION, Step.STEAL)


class State(GameState):
    """Cards are indices into the deck, and places are indices into `board.spaces`.

    `active` is the seat that the next step concerns: in a battle, not always the one whose turn it
    is. A step that leaves no choice is carried out at once.
    """

    def __init__(self, board: Moves, deck: BatmanDeck, players: int) -> None:
        super().__init__(players, ())
        self.board, self.deck = board, deck
        self.batcave = board.place[BATCAVE]
        self.places = [board.place[INSTITUTE]] * players
        self.hands: list[tuple[int, ...]] = [()] * players
        self.destinations: list[int | None] = [None] * players
        self.is_homing = [board.glow] * players  # true once a player has been to their hideout
        self.pile = () if board.glow else tuple(range(len(deck.cards)))
        self.discards: tuple[int, ...] = ()
        self.power: int = NO_CARD  # the card whose power is in force
        self.fighters: tuple[int, ...] = ()  # attacker, then defender
        self._factors: tuple[int, ...] = ()
        self._strike = 0  # the attacker's score, until the defender has spun
        self._has_spun = False
        self._routes: Mapping[int, Route] = {}
        self._ask(Step.START, 0, [board.place[start] for start in STARTS])
        if board.glow:
            self._begin_turn()

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.turns - 1) % self.players

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        _HANDLERS[self.step](self, action)

    def goal(self, seat: int) -> int:
        """The space that a player must reach next."""
        card = self.destinations[seat]
        if card is None or self.is_homing[seat]:
            return self.batcave
        return self.board.place[self.deck.destinations[card].hideout]

    def _ask(self, step: Step, seat: int, actions: Sequence[int]) -> None:
        """Wait for one of the actions, unless the seat has only one to choose from."""
        self.step, self.active, self._actions = step, seat, actions
        self.actor = CHANCE if step in _BY_CHANCE else seat
        if len(actions) == 1 and self.actor != CHANCE:
            _HANDLERS[step](self, actions[0])

    def _choose_start(self, place: int) -> None:
        self.places[self.active] = place
        self.emit(Landed(self.active, self.board.spaces[place]))
        if self.active + 1 < self.players:
            self._ask(Step.START, self.active + 1, self._actions)
        else:
            self._begin_turn()

    def _begin_turn(self) -> None:
        self.turns, self.power, self._has_spun = self.turns + 1, NO_CARD, False
        cards = self.deck.cards
        held = [card for card in self.hands[self.seat] if cards[card].effect != "battle"]
        self._ask_for_card(Step.POWER, self.seat, held)

    def _ask_for_card(self, step: Step, seat: int, playable: Sequence[int]) -> None:
        """People are asked if they hold any card, since not being asked would tell what it is."""
        if self.is_watched and self.hands[seat]:
            unlike = {self.deck.cards[card].key: card for card in playable}
            self.step, self.active, self.actor = step, seat, seat
            self._actions = [NO_CARD, *unlike.values()]
        else:  # to bots, one Battle card is as good as another
            self._ask(step, seat, [NO_CARD, *(playable[:1] if step is Step.ARM else playable)])

    def _continue_turn(self) -> None:
        """Go on after a move or a battle: to the next turn, or to this turn's spin if it is due."""
        self.fighters = ()
        if self._has_spun:
            self._begin_turn()
        else:
            self._ask(Step.SPIN, self.seat, self.board.spinner)

    def _discard(self, card: int) -> None:
        if card != NO_CARD:
            self.hands[self.active] = tuple(
                held for held in self.hands[self.active] if held != card
            )
            self.discards += (card,)
            self.emit(Used(self.active, self.deck.cards[card].name))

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
        elif effect == "fight" and self.places[self.seat] != self.batcave and self.rivals_in_play():
            self._ask(Step.RIVAL, self.seat, self.rivals_in_play())
        else:
            self._continue_turn()

    def _copy_power(self, card: int) -> None:
        self.emit(GotCard(self.seat, self.deck.cards[card].name, "copied"))
        self._use_power(card)

    def rivals_in_play(self) -> list[int]:
        """The rivals outside the Batcave, in order of play from this turn."""
        seat = self.seat
        rivals = (*range(seat + 1, self.players), *range(seat))
        return [rival for rival in rivals if self.places[rival] != self.batcave]

    def _spin(self, number: int) -> None:
        self.emit(Spun(self.seat, number))
        self._has_spun, power = True, ""
        if self.power != NO_CARD:
            card = self.deck.cards[self.power]
            number, power = number + card.steps, card.effect
        self._ask_to_move(number, power)

    def _ask_to_move(self, steps: int, power: str = "") -> None:
        self._routes = self.board.ends(self.places[self.active], steps, power)
        self._ask(Step.MOVE, self.active, list(self._routes))

    def _move(self, place: int) -> None:
        for step in pairwise(self._routes[place]):
            if step in self.board.landmarks:
                self.emit(Used(self.active, self.board.landmarks[step]))
        if self.is_watched:
            spaces = tuple(self.board.spaces[each] for each in self._routes[place])
            self.emit(Walked(self.active, 0, spaces))
        self._put(self.active, place)
        if self.fighters:
            return self._end_move()
        if place in self.board.go_to:
            self._put(self.seat, self.board.go_to[place])
            return self._end_move()
        kind = self.board.kinds[place]
        in_play = self.rivals_in_play() if kind == "pow" or self.places.count(place) > 1 else ()
        if rivals := [rival for rival in in_play if self.places[rival] == place]:
            return self._ask(Step.RIVAL, self.seat, rivals)
        if kind == "pow" and in_play:
            nearest = min(in_play, key=lambda seat: self.board.distances(self.places[seat])[place])
            self.emit(Happened(nearest, "fetched"))
            self._put(nearest, place)
            return self._pick_rival(nearest)
        if kind == "bat-symbol" and (self.pile or self.discards):
            if not self.pile:
                self.pile, self.discards = self.discards, ()
            return self._ask(Step.DRAW, self.seat, self.pile)
        return self._end_move()

    def _put(self, seat: int, place: int) -> None:
        self.places[seat] = place
        self.emit(Landed(seat, self.board.spaces[place]))
        if place == self.goal(seat) != self.batcave:
            self.is_homing[seat] = True
            self.emit(Happened(seat, "revealed"))
            if self.is_watched and (card := self.destinations[seat]) is not None:
                self.emit(TurnedUp(seat, self.deck.destinations[card].villain))

    def _end_move(self) -> None:
        """End a move on a space with no effect. In the Batcave, a player may win or get a card."""
        seat, place = self.active, self.places[self.active]
        if place == self.batcave and self.is_homing[seat]:
            self.winner = seat
            self._ask(Step.OVER, seat, ())
        elif place == self.batcave and self.destinations[seat] is None:
            cards = range(len(self.deck.destinations))
            self._ask(Step.DESTINATION, seat, [c for c in cards if c not in self.destinations])
        else:
            self._continue_turn()

    def _take_destination(self, card: int) -> None:
        self.destinations[self.active] = card
        self.emit(GotCard(self.active, self.deck.destinations[card].villain, "destination", True))
        self._continue_turn()

    def _draw(self, card: int) -> None:
        self.pile = tuple(other for other in self.pile if other != card)
        place = self.deck.cards[card].to
        self.emit(GotCard(self.seat, self.deck.cards[card].name, "drawn", not place))
        if place:
            self._discard(card)
            self._put(self.seat, self.board.place[place])
            self._end_move()
        else:
            self.hands[self.seat] += (card,)
            self._continue_turn()

    def _pick_rival(self, rival: int) -> None:
        self.fighters, self._factors = (self.seat, rival), ()
        self.emit(Attacked(self.seat, rival))
        self._ask_to_arm(self.seat)

    def _ask_to_arm(self, seat: int) -> None:
        held = [card for card in self.hands[seat] if self.deck.cards[card].effect == "battle"]
        self._ask_for_card(Step.ARM, seat, held)

    def _arm(self, card: int) -> None:
        self._discard(card)
        self._factors += (1 if card == NO_CARD else BATTLE_FACTOR,)
        if self.active == self.seat:
            self._ask_to_arm(self.fighters[1])
        else:
            self._ask(Step.STRIKE, self.seat, self.board.spinner)

    def _spin_in_battle(self, number: int) -> None:
        self.emit(Spun(self.active, number, in_battle=True))
        attacker, defender = self.fighters
        if self.active == attacker:
            self._strike, self.active = number * self._factors[0], defender
        elif self._strike == (score := number * self._factors[1]):
            self.active = attacker
        else:
            victor, loser = (attacker, defender) if self._strike > score else (defender, attacker)
            self._strike, self.active = max(self._strike, score), victor
            self.emit(WonBattle(victor, self._strike))
            if self.hands[loser]:
                self._ask(Step.STEAL, victor, self.hands[loser])
            else:
                self._ask_to_move(self._strike)

    def _steal(self, card: int) -> None:
        loser = sum(self.fighters) - self.active
        self.hands[loser] = tuple(held for held in self.hands[loser] if held != card)
        self.hands[self.active] += (card,)
        self.emit(GotCard(self.active, self.deck.cards[card].name, "stolen", True))
        self._ask_to_move(self._strike)

    def roller(self) -> int:
        return self.active

    def chance_name(self) -> str:
        if self.step is Step.STEAL:
            return f"Take a card from player {sum(self.fighters) - self.active + 1}"
        return {Step.SPIN: "Spin", Step.STRIKE: "Spin for the battle"}.get(self.step, "Draw a card")

    def is_roll(self, action: int) -> bool:
        return self.step is Step.POWER and action == NO_CARD

    def has_secret_actions(self) -> bool:
        return self.step in (Step.POWER, Step.ARM)

    def is_secret(self, action: int) -> bool:
        return self.has_secret_actions() and action != NO_CARD

    def action_spaces(self, action: int) -> tuple[int | str | None, int | str | None]:
        if self.step not in (Step.START, Step.MOVE):
            return None, None
        return self.board.spaces[self.places[self.active]], self.board.spaces[action]

    def _action_name(self, action: int) -> str:
        step, names = self.step, self.names
        if step in (Step.SPIN, Step.STRIKE):
            return f"Spin {action}"
        if step in (Step.START, Step.MOVE):
            verb = "Start at" if step is Step.START else "Go to"
            return f"{verb} {names.space(self.board.spaces[action])}"
        if step is Step.RIVAL:
            return f"Battle player {action + 1}"
        if step is Step.DESTINATION:
            return f"Take {self.deck.destinations[action].villain}"
        if action == NO_CARD:
            return "Spin" if step is Step.POWER else "Play no card"
        verb = {Step.CAPE: "Copy", Step.DRAW: "Draw", Step.STEAL: "Steal"}.get(step, "Play")
        return f"{verb} {names.card(self.deck.cards[action].name)}"

    def _seat_view(self, seat: int) -> SeatView:
        """A Destination card is secret until its player has been to the hideout."""
        pawns, card = {"pawn": self.board.spaces[self.places[seat]]}, self.destinations[seat]
        hand = tuple(self.deck.cards[held].name for held in self.hands[seat])
        destination = () if card is None else (self.deck.destinations[card].villain,)
        counts = {"black cards": len(hand)}
        if self.is_homing[seat]:
            return SeatView(pawns, counts, hand, face_up=destination)
        return SeatView(pawns, counts, destination + hand)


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
