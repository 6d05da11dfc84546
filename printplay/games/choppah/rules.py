"""The rules of play. The cards and the rule sheet print their numbers from here."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from printplay.core.i18n import translate_later
from printplay.engine.events import GotCard, Happened, LostTurn, Rolled, Used, ignore
from printplay.engine.exact import Outcomes
from printplay.engine.state import CHANCE, GameState, SeatView
from printplay.engine.track import Edges, Track
from printplay.games.choppah.board import LONGEST_MOVE, LOSE_A_TURN, SHOVES, moves, pair_tunnels

PLAYERS = range(2, 13)
HIDE = LONGEST_MOVE + 1
DIE = tuple(range(1, HIDE + 1))


@dataclass(frozen=True)
class Card:
    """A card is played instead of rolling, on a rival or else on its own player."""

    name: str
    copies: int
    on_rival: bool = False
    steps: int = 0
    next_turn: bool = False
    turns_lost: int = 0

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").title()


CARDS = (
    Card("cover-fire", 3, on_rival=True, steps=2),
    Card("decoy", 3, steps=3),
    Card("rest-up", 3, steps=5, next_turn=True),
    Card("frag", 3, on_rival=True, turns_lost=1),
)

# A player's actions are ROLL, or PLAY_ON plus the seat that the card is to act on.
# For CHANCE, it is an index into CARDS while dealing, and then a face of the die.
ROLL = 0
PLAY_ON = 1

_DECK = tuple(index for index, card in enumerate(CARDS) for _ in range(card.copies))


class ChoppahTrack(Track):
    """Advance and retreat tiles push a pawn one step, and the helicopter needs no exact roll."""

    def __init__(self, kinds: Mapping[int, str], edges: Edges) -> None:
        rolls = [0 if face == HIDE else face for face in DIE]
        pushes = {tile: SHOVES[kind] for tile, kind in kinds.items() if kind in SHOVES}
        super().__init__(edges, rolls, "reach", [card.steps for card in CARDS], pushes)
        self.costs_a_turn = [kinds[tile] in LOSE_A_TURN for tile in range(self.goal + 1)]
        # By tile and steps: where a pawn ends up. It is `after` as a table, for speed.
        steps = range(LONGEST_MOVE + 1)
        self.ends = [[self.after(tile, n) for n in steps] for tile in range(self.goal + 1)]

    def jump_name(self, start: int, end: int) -> str:
        return translate_later("the tunnel from {start} to {end}", start=start, end=end)

    def outcome(self, tile: int, steps: int) -> tuple[int, float]:
        """Where a move of that many steps ends, and the turns that it uses, a lost one included."""
        end = self.ends[tile][steps]
        return (end, 1 + self.costs_a_turn[end]) if steps else (tile, 1)

    def outcomes(self, space: int) -> Outcomes:
        return [self.outcome(space, steps) for steps in self.rolls]


@lru_cache(maxsize=1)  # an order is tested for traps and then for its length
def track_for(kinds: tuple[str, ...]) -> ChoppahTrack:
    """The track of an order of tiles, which the generator tests before it makes a graph."""
    return ChoppahTrack(dict(enumerate(kinds)), moves(kinds, pair_tunnels(kinds)))


@cache
def _without(pile: tuple[int, ...], card: int) -> tuple[int, ...]:
    return pile[: pile.index(card)] + pile[pile.index(card) + 1 :]


@cache
def _choices(players: int) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """For each seat: its actions with a card for itself, and with a card for a rival."""
    seats = range(players)
    return [
        ((ROLL, PLAY_ON + seat), (ROLL, *(PLAY_ON + rival for rival in seats if rival != seat)))
        for seat in seats
    ]


class State(GameState):
    """Turns that offer no choice are played at once.

    Each action is so cheap that making events would slow play, so none is made without a listener.
    """

    def __init__(self, track: ChoppahTrack, players: int) -> None:
        GameState.__init__(self, players, _DECK)  # quicker than super(), and games are short
        self._track, self._choices, self.seat = track, _choices(players), -1
        self.positions = [0] * players
        self.hands: list[Card | None] = []
        self.turns_to_lose = [0] * players
        self.steps_saved = [0] * players

    def apply(self, action: int) -> None:
        if self._actions is DIE and 0 < action <= HIDE:  # most actions, so they skip the search
            if self.emit is not ignore:
                self.emit(Rolled(self.seat, action, "hide" if action == HIDE else ""))
            if action != HIDE:
                self._move(self.seat, action)
        elif action not in self._actions:
            raise self._illegal(action)
        elif not self.turns:
            if self.emit is not ignore:
                self.emit(GotCard(len(self.hands), CARDS[action].title, "dealt"))
            self.hands.append(CARDS[action])
            if len(self.hands) < self.players:
                self._actions = _without(self._actions, action)
                return
        elif action == ROLL:
            self.actor, self._actions = CHANCE, DIE
            return
        else:
            self._play_card(action - PLAY_ON)
        while self.winner is None:
            turns = self.turns
            self.turns = turns + 1
            seat = self.seat = turns % self.players
            if self.turns_to_lose[seat]:
                self.turns_to_lose[seat] -= 1
                if self.emit is not ignore:
                    self.emit(LostTurn(seat))
            elif self.steps_saved[seat]:
                steps, self.steps_saved[seat] = self.steps_saved[seat], 0
                if self.emit is not ignore:
                    self.emit(Happened(seat, "rested"))
                self._move(seat, steps)
            elif (card := self.hands[seat]) and turns >= self.players:
                self.actor, self._actions = seat, self._choices[seat][card.on_rival]
                return
            else:
                self.actor, self._actions = CHANCE, DIE
                return
        self._actions = ()

    def _play_card(self, target: int) -> None:
        card, self.hands[self.seat] = self.hands[self.seat], None
        assert card is not None
        if self.emit is not ignore:
            self.emit(Used(self.seat, card.title))
            if card.on_rival:
                self.emit(Happened(target, "targeted"))
        self.turns_to_lose[target] += card.turns_lost
        if card.next_turn:
            self.steps_saved[target] = card.steps
        elif card.steps:
            self._move(target, card.steps)

    def _move(self, seat: int, steps: int) -> None:
        track, start = self._track, self.positions[seat]
        if self.emit is not ignore:
            landing = track.landings[start][steps]
            assert landing is not None
            track.emit_landing(self.emit, seat, landing)
        tile = self.positions[seat] = track.ends[start][steps]
        if track.costs_a_turn[tile]:
            self.turns_to_lose[seat] += 1
        elif tile == track.goal:
            self.winner = seat

    def _action_name(self, action: int) -> str:
        if self._actions is DIE:
            return f"Roll {action}"
        if not self.turns:
            return f"Deal {CARDS[action].title}"
        card = self.hands[self.seat]
        if action == ROLL or card is None:
            return "Roll the die"
        target = f" on player {action - PLAY_ON + 1}" if card.on_rival else ""
        return f"Play {card.title}{target}"

    def _seat_view(self, seat: int) -> SeatView:
        counts = {"turns to lose": self.turns_to_lose[seat], "steps saved": self.steps_saved[seat]}
        card = self.hands[seat] if seat < len(self.hands) else None
        return SeatView({"pawn": self.positions[seat]}, counts, (card.title,) if card else ())
