"""Playing dominoes. The tiles are dealt in equal hands, and those left over lie face up."""

from collections.abc import Sequence

from printplay.board.model import Graph
from printplay.core.i18n import translate_later
from printplay.engine.engine import Engine
from printplay.engine.events import Landed, Used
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

    def turns_left(self, state: "DominoesState") -> Sequence[float]:
        return [len(hand) for hand in state.hands]

    def action_values(self, state: "DominoesState") -> Sequence[float]:
        """Open the way to one's own next tile."""
        hand, rest = state.hands[state.seat], state.unlaid
        ways = (rest if tile == rest[0] else rest[::-1] for tile in state.actions())
        return [-next((n for n, tile in enumerate(way[1:]) if tile in hand), 0) for way in ways]


class DominoesState(GameState):
    """An action is a tile. `unlaid` is the rest of the chain, whose two ends now fit."""

    last_laid = 0  # by a player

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
            self.last_laid = action
            self._lay(action, self.seat)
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
            self._lay(fitting[0], (self.seat - 1) % self.players if self.last_laid else self.seat)
        self.turns += 1
        while not (fitting := self._fitting(self.hands[self.seat])):
            self.emit(Used(self.seat, _PASSED))
            self.seat, self.turns = (self.seat + 1) % self.players, self.turns + 1
        self.actor, self._actions = self.seat, fitting

    def _fitting(self, tiles: list[int]) -> list[int]:
        return [tile for tile in tiles if tile in (self.unlaid[0], self.unlaid[-1])]

    def _lay(self, tile: int, seat: int) -> None:
        self.unlaid.remove(tile)
        self.emit(Landed(seat if self.is_watched else self.seat, tile))

    @property
    def laid(self) -> list[int]:
        """The chain on the table, from left to right."""
        chain = self._engine.chain
        after = chain.index(self.unlaid[-1]) + 1 if self.unlaid else 0
        return [tile for tile in (*chain[after:], *chain[:after]) if tile not in self.unlaid]

    def is_secret(self, action: int) -> bool:
        return True

    def _card(self, tile: int) -> str:
        """A kit knows a tile by its number, since long names are cut short and may be alike."""
        return str(tile) if self.is_watched else self._engine.names[tile]

    def _action_name(self, action: int) -> str:
        return f"{'Deal' if self.actor == CHANCE else 'Lay'} {self.names.card(self._card(action))}"

    def _seat_view(self, seat: int) -> SeatView:
        return SeatView({}, hand=tuple(map(self._card, self.hands[seat])))
