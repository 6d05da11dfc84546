"""Playing memory. The cards are shuffled, so what an unknown card turns out to be is chance."""

from collections.abc import Sequence

from printplay.board.model import Graph
from printplay.core.i18n import translate_later
from printplay.engine.engine import Engine
from printplay.engine.events import Event, TurnedUp, Used
from printplay.engine.state import CHANCE, GameState, SeatView
from printplay.games.memory.cards import faces_of

ANY_OTHER = 0  # the action of turning up a card that nobody remembers
REMEMBERED = 4  # how many of the cards last seen the players can find again; a guess

# Translators: how a pair of cards was found.
_FROM_MEMORY = translate_later("Recall")
_BY_LUCK = translate_later("Luck")


class MemoryEngine(Engine["MemoryState"]):
    features = _FROM_MEMORY, _BY_LUCK

    def __init__(self, graph: Graph, remembered: int = REMEMBERED) -> None:
        self.partner: dict[int, int] = {card: next(graph.successors(card)) for card in graph}
        self.names = {card: face.name for card, face in faces_of(graph).items()}
        self.remembered, self.never_landed_on = remembered, frozenset(graph)

    def start(self, players: int) -> "MemoryState":
        return MemoryState(self, players)

    def start_watched(self, players: int) -> "MemoryState":
        return LaidOutState(self, players)

    def turns_left(self, state: "MemoryState") -> Sequence[float]:
        return [len(self.partner) // 2 - pairs for pairs in state.pairs]

    def action_values(self, state: "MemoryState") -> Sequence[float]:
        """Take a pair that is known, and otherwise look at a new card."""
        wanted = {self.partner[card] for card in ([state.first] if state.first else state.known)}
        return [2 if a in wanted else a == ANY_OTHER for a in state.as_remembered()]


class MemoryState(GameState):
    """A turn lasts until a try fails. An action is a card, or ANY_OTHER.

    `known` has the cards that are remembered, the oldest first, and `unknown` all the others.
    """

    def __init__(self, engine: MemoryEngine, players: int) -> None:
        super().__init__(players, [ANY_OTHER], turns=1)
        self._engine, self.seat, self.actor = engine, 0, 0
        self.known, self.unknown = list[int](), list(engine.partner)
        self.first, self.pairs, self._reached = 0, [0] * players, [0] * players

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        if action == ANY_OTHER:
            self.actor, self._actions = CHANCE, tuple(self.unknown)
            return
        self._turn_up(action, is_lucky=self.actor == CHANCE)

    def as_remembered(self) -> Sequence[int]:
        """What a bot takes each of the actions to be: a card, or ANY_OTHER."""
        return self._actions

    def _turn_up(self, action: int, is_lucky: bool) -> None:
        (self.unknown if is_lucky else self.known).remove(action)
        self.emit(TurnedUp(self.seat, self._engine.names[action]))
        if self.first:
            self._compare(action, is_lucky)
        else:
            self.first = action
        self.actor, self._actions = self.seat, [*self.known, *[ANY_OTHER] * bool(self.unknown)]
        if not self._actions:  # of those who tie, the first to have had so many pairs wins
            self.winner = min(range(self.players), key=lambda s: (-self.pairs[s], self._reached[s]))

    def _compare(self, second: int, is_lucky: bool) -> None:
        seat, first, self.first = self.seat, self.first, 0
        if self._engine.partner[first] == second:
            self.pairs[seat] += 1
            self._reached[seat] = self.turns
            self.emit(Used(seat, _BY_LUCK if is_lucky else _FROM_MEMORY))
        else:
            self.known += first, second
            while len(self.known) > self._engine.remembered:
                self.unknown.append(self.known.pop(0))
            self.seat, self.turns = (seat + 1) % self.players, self.turns + 1

    def _action_name(self, action: int) -> str:
        return f"Turn up card {action}" if action else "Turn up another card"

    def _seat_view(self, seat: int) -> SeatView:
        return SeatView({}, {"pairs": self.pairs[seat]})


class Missed(Event, frozen=True):
    """The two cards are no pair."""


class LaidOutState(MemoryState):
    """For people: the cards are dealt into a `grid`, and an action is a place in it, from 1.

    Bots remember no more than they do in a playtest. A try stays `face_up` until the next action.
    """

    def __init__(self, engine: MemoryEngine, players: int) -> None:
        super().__init__(engine, players)
        self.grid, self.face_up = list[int](), list[int]()
        self.actor, self._actions = CHANCE, tuple(self.unknown)

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        if self.actor != CHANCE:
            card = self.grid[action - 1]
            self.face_up = [self.first, card] if self.first else [card]
            self._turn_up(card, is_lucky=card not in self.known)
        else:
            self.grid.append(action)
            self._actions = [card for card in self._actions if card != action]
            if self._actions:
                return
        left = {*self.known, *self.unknown}
        self.actor = self.seat
        self._actions = [place for place, card in enumerate(self.grid, 1) if card in left]

    def _compare(self, second: int, is_lucky: bool) -> None:
        if self._engine.partner[self.first] != second:
            self.emit(Missed(self.seat))  # while it is still that player's turn
        super()._compare(second, is_lucky)

    def as_remembered(self) -> Sequence[int]:
        cards = (self.grid[place - 1] for place in self._actions)
        return [card if card in self.known else ANY_OTHER for card in cards]

    def chance_name(self) -> str:
        return ""
