"""Playing dominoes. The tiles are dealt in equal hands, and those left over lie face up."""

from collections.abc import Sequence
from math import inf

from printplay.board.model import Graph
from printplay.core.i18n import translate_later
from printplay.engine.engine import Engine
from printplay.engine.events import Event, Landed, Used
from printplay.engine.state import CHANCE, GameState, SeatView
from printplay.games.classroom.chain import faces_of, in_order

_PASSED = translate_later("Pass")


class DominoesEngine(Engine["DominoesState"]):
    """The chain is closed, so it is all one which tile is laid first. Here it is tile 1."""

    features = (_PASSED,)
    never_landed_on = (1,)

    def __init__(self, graph: Graph) -> None:
        self.chain = in_order(graph)
        self.names = {
            tile: f"{pair.answer.name} | {pair.prompt.name}"
            for tile, pair in faces_of(graph).items()
        }

    def start(self, players: int) -> "DominoesState":
        return DominoesState(self, players)

    def start_watched(self, players: int) -> "DominoesState":
        return TriedState(self, players)

    def turns_left(self, state: "DominoesState") -> Sequence[float]:
        return [len(hand) for hand in state.hands]

    def action_values(self, state: "DominoesState") -> Sequence[float]:
        """Open the way to one's own next tile."""
        hand, rest = state.hands[state.seat], state.unlaid
        ways = {rest[-1]: rest[::-1], rest[0]: rest}
        return [
            -next((n for n, tile in enumerate(ways[laid][1:]) if tile in hand), 0)
            if laid in ways
            else -inf
            for laid in state.actions()
        ]


class DominoesState(GameState):
    """An action is a tile. `unlaid` is the rest of the chain, whose two ends now fit."""

    def __init__(self, engine: DominoesEngine, players: int) -> None:
        self._engine, self.unlaid, self.spare = engine, engine.chain[1:], engine.chain[1:]
        self.hands: list[list[int]] = [[] for _ in range(players)]
        self.seat, self._to_deal = 0, len(self.spare) // players * players
        super().__init__(players, tuple(self.spare))

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        hand = self.hands[self.seat]
        if self.actor == CHANCE:
            self.spare.remove(action)
            hand.append(action)
            self._to_deal -= 1
        else:
            hand.remove(action)
            self._lay(action)
        if not hand:
            self.winner, self._actions = self.seat, ()
            return
        self.seat = (self.seat + 1) % self.players
        if self._to_deal:
            self._actions = tuple(self.spare)
        else:
            self._next_turn()

    def _next_turn(self) -> None:
        while fitting := self._fitting(self.spare):
            self.spare.remove(fitting[0])
            self._lay(fitting[0])
        self.turns += 1
        while not (fitting := self._fitting(self.hands[self.seat])):
            self.emit(Used(self.seat, _PASSED))
            self.seat, self.turns = (self.seat + 1) % self.players, self.turns + 1
        self.actor, self._actions = self.seat, fitting

    def _fitting(self, tiles: list[int]) -> list[int]:
        return [tile for tile in tiles if tile in (self.unlaid[0], self.unlaid[-1])]

    def _lay(self, tile: int) -> None:
        self.unlaid.remove(tile)
        self.emit(Landed(self.seat, tile))

    def _action_name(self, action: int) -> str:
        return f"{'Deal' if self.actor == CHANCE else 'Lay'} {self._engine.names[action]}"

    def _seat_view(self, seat: int) -> SeatView:
        return SeatView({}, hand=tuple(self._engine.names[tile] for tile in self.hands[seat]))


class Misfit(Event, frozen=True):
    """A tile was tried, and stays in the hand."""


class TriedState(DominoesState):
    """For people, who are to work out which tile fits, and so may try any in their hand.

    Its views name a tile by its number.
    """

    last_laid = 0  # from a hand
    _layer = 0  # the seat that laid it, and so lays any spare tiles that then fit

    def apply(self, action: int) -> None:
        if self.actor == CHANCE or action not in self._actions:
            super().apply(action)
        elif self._fitting([action]):
            self.last_laid, self._layer = action, self.seat
            super().apply(action)
        else:
            self._actions = [tile for tile in self._actions if tile != action]
            self.emit(Misfit(self.seat))

    def _next_turn(self) -> None:
        super()._next_turn()
        self._actions = tuple(self.hands[self.seat])

    def _lay(self, tile: int) -> None:
        self.unlaid.remove(tile)
        self.emit(Landed(self._layer, tile))

    @property
    def laid(self) -> list[int]:
        """The chain on the table, from left to right."""
        chain = self._engine.chain
        after = chain.index(self.unlaid[-1]) + 1 if self.unlaid else 0
        return [tile for tile in (*chain[after:], *chain[:after]) if tile not in self.unlaid]

    def is_secret(self, action: int) -> bool:
        return True

    def _action_name(self, action: int) -> str:
        return f"Lay {self.names.card(str(action))}"

    def _seat_view(self, seat: int) -> SeatView:
        return SeatView({}, hand=tuple(map(str, self.hands[seat])))
