"""The rules of play. The cards and the rule sheet print their numbers from here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement

from printplay.core.i18n import translate_later
from printplay.engine.events import GotCard, Happened, LostTurn, Rolled, Used, ignore
from printplay.engine.exact import Outcomes
from printplay.engine.state import CHANCE, GameState, SeatView
from printplay.engine.track import Edges, Track
from printplay.games.choppah.board import LOSE_A_TURN, MAX_HAND, PLAY, SHOVES, moves, pair_tunnels

PLAYERS = range(2, 13)


@dataclass(frozen=True)
class Card:
    """A card is played instead of rolling, on a rival or else on its own player."""

    name: str
    on_rival: bool = False
    steps: int = 0
    next_turn: bool = False
    turns_lost: int = 0

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").title()


CARDS = (
    Card("cover-fire", on_rival=True, steps=2),
    Card("decoy", steps=3),
    Card("rest-up", steps=5, next_turn=True),
    Card("frag", on_rival=True, turns_lost=1),
)

Hand = tuple[int, ...]  # indexes into CARDS, in rising order

# A player's actions are ROLL, or `play_action` of a card in hand and the seat it is to act on.
# For CHANCE, it is an index into CARDS while dealing, and then a face of the die.
ROLL = 0
PLAY_ON = 1


def play_action(place_in_hand: int, target: int, players: int) -> int:
    return PLAY_ON + place_in_hand * players + target


@dataclass(frozen=True)
class Rules:
    """The house rules of play. `deck` has an index into CARDS for each card, if any are dealt."""

    hand: int
    deck: tuple[int, ...]
    sides: int

    @staticmethod
    def of(house: Mapping[str, int]) -> "Rules":
        deck = [index for index, card in enumerate(CARDS) for _ in range(house[card.name])]
        return Rules(house["hand"], tuple(deck) if house["hand"] else (), house["die"])

    @cached_property
    def die(self) -> tuple[int, ...]:
        return tuple(range(1, self.sides + 1))

    @property
    def longest_roll(self) -> int:
        """The highest face is a turn spent hiding."""
        return self.sides - 1

    @property
    def has_spinner(self) -> bool:
        """It takes the place of any die but a cube."""
        return self.sides != 6

    @property
    def cards(self) -> dict[Card, int]:
        """Each card that is in the game, with its copies."""
        return {CARDS[index]: self.deck.count(index) for index in self.deck}

    @property
    def moves(self) -> set[int]:
        """Every number of steps that the die or a card can move a pawn."""
        return {*range(self.sides), *(card.steps for card in self.cards)}

    @property
    def players(self) -> range:
        """As many as can be dealt a hand."""
        most = len(self.deck) // self.hand if self.hand else PLAYERS[-1]
        return range(PLAYERS[0], min(most, PLAYERS[-1]) + 1)


PUBLISHED_RULES = Rules.of(PLAY)


class ChoppahTrack(Track):
    """Advance and retreat tiles push a pawn one step, and the helicopter needs no exact roll."""

    def __init__(self, kinds: Mapping[int, str], edges: Edges, sides: int) -> None:
        pushes = {tile: SHOVES[kind] for tile, kind in kinds.items() if kind in SHOVES}
        steps = range(max(sides - 1, *(card.steps for card in CARDS)) + 1)
        super().__init__(edges, [*range(1, sides), 0], "reach", steps, pushes)
        self.costs_a_turn = [kinds[tile] in LOSE_A_TURN for tile in range(self.goal + 1)]
        # By tile and steps: where a pawn ends up. It is `after` as a table, for speed.
        self.ends = [[self.after(tile, n) for n in steps] for tile in range(self.goal + 1)]

    def jump_name(self, start: int, end: int) -> str:
        return translate_later("the tunnel from {start} to {end}", start=start, end=end)

    def outcome(self, tile: int, steps: int) -> tuple[int, float]:
        """Where a move of that many steps ends, and the turns that it uses, a lost one included."""
        end = self.ends[tile][steps]
        return (end, 1 + self.costs_a_turn[end]) if steps else (tile, 1)

    def outcomes(self, space: int) -> Outcomes:
        ends, loses = self.ends[space], self.costs_a_turn  # as `outcome`, for speed
        return [(ends[n], 1 + loses[ends[n]]) if n else (space, 1) for n in self.rolls]


@lru_cache(maxsize=1)  # an order is tested for traps and then for its length
def track_for(kinds: tuple[str, ...], sides: int) -> ChoppahTrack:
    """The track of an order of tiles, which the generator tests before it makes a graph."""
    return ChoppahTrack(dict(enumerate(kinds)), moves(kinds, pair_tunnels(kinds)), sides)


@lru_cache(maxsize=4096)
def _without(pile: tuple[int, ...], card: int) -> tuple[int, ...]:
    return pile[: pile.index(card)] + pile[pile.index(card) + 1 :]


_HANDS = [
    hand
    for size in range(MAX_HAND + 1)
    for hand in combinations_with_replacement(range(len(CARDS)), size)
]
_WITH = {hand: [tuple(sorted((*hand, card))) for card in range(len(CARDS))] for hand in _HANDS}


@cache
def _choices(players: int) -> list[dict[Hand, tuple[int, ...]]]:
    """By seat and hand: the actions. Of two like cards, only the first is offered."""

    def plays(seat: int, hand: Hand) -> list[int]:
        return [
            play_action(hand.index(card), target, players)
            for card in dict.fromkeys(hand)
            for target in range(players)
            if (target != seat) == CARDS[card].on_rival
        ]

    return [{hand: (ROLL, *plays(seat, hand)) for hand in _HANDS} for seat in range(players)]


class State(GameState):
    """Turns that offer no choice are played at once.

    Each action is so cheap that making events would slow play, so none is made without a listener.
    """

    def __init__(self, track: ChoppahTrack, rules: Rules, starts: Sequence[int]) -> None:
        players = len(starts)
        GameState.__init__(self, players, rules.deck)  # quicker than super(), and games are short
        self._track, self._choices, self.seat = track, _choices(players), -1
        self._rules, self._die, self._hide = rules, rules.die, rules.sides
        self._to_deal = rules.hand * players
        self.positions = [*starts]
        self.hands: list[Hand] = [()] * players
        self.turns_to_lose = [0] * players
        self.steps_saved = [0] * players
        if not rules.hand:
            self.seat, self.turns, self._actions = 0, 1, rules.die

    def apply(self, action: int) -> None:
        if self._actions is self._die and 0 < action <= (hide := self._hide):  # most actions
            if self.emit is not ignore:
                self.emit(Rolled(self.seat, action, "hide" if action == hide else ""))
            if action != hide:
                self._move(self.seat, action)
        elif action not in self._actions:
            raise self._illegal(action)
        elif self._to_deal:
            seat = -self._to_deal % self.players  # one card each, round the table
            if self.emit is not ignore:
                self.emit(GotCard(seat, CARDS[action].title, "dealt", True))
            self.hands[seat] = _WITH[self.hands[seat]][action]
            self._to_deal -= 1
            if self._to_deal:
                self._actions = _without(self._actions, action)
                return
        elif action == ROLL:
            self.actor, self._actions = CHANCE, self._die
            return
        else:
            self._play_card(*divmod(action - PLAY_ON, self.players))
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
            elif (hand := self.hands[seat]) and turns >= self.players:
                self.actor, self._actions = seat, self._choices[seat][hand]
                return
            else:
                self.actor, self._actions = CHANCE, self._die
                return
        self._actions = ()

    def _play_card(self, place: int, target: int) -> None:
        hand = self.hands[self.seat]
        card, self.hands[self.seat] = CARDS[hand[place]], hand[:place] + hand[place + 1 :]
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
            if self.is_watched:
                track.emit_walk(self.emit, seat, 0, start, landing)
        tile = self.positions[seat] = track.ends[start][steps]
        if track.costs_a_turn[tile]:
            self.turns_to_lose[seat] += 1
        elif tile == track.goal:
            self.winner = seat

    def chance_name(self) -> str:
        return "" if self._to_deal else "Spin" if self._rules.has_spinner else "Roll"

    def is_roll(self, action: int) -> bool:
        return action == ROLL

    def is_secret(self, action: int) -> bool:
        return action != ROLL

    def action_spaces(self, action: int) -> tuple[int | None, int | None]:
        if action == ROLL:
            return None, None
        card, target = self._card_and_target(action)
        if card.next_turn or not card.steps:
            return None, None
        return self.positions[target], self._track.landings[self.positions[target]][card.steps]

    def _card_and_target(self, action: int) -> tuple[Card, int]:
        place, target = divmod(action - PLAY_ON, self.players)
        return CARDS[self.hands[self.seat][place]], target

    def _action_name(self, action: int) -> str:
        if self._actions is self._die:
            return f"Roll {action}"
        if not self.turns:
            return f"Deal {CARDS[action].title}"
        if action == ROLL:
            return self.chance_name()
        card, target = self._card_and_target(action)
        return f"Play {self.names.card(card.title)}" + f" on player {target + 1}" * card.on_rival

    def _seat_view(self, seat: int) -> SeatView:
        counts = {"turns to lose": self.turns_to_lose[seat], "steps saved": self.steps_saved[seat]}
        hand = tuple(CARDS[card].title for card in self.hands[seat])
        return SeatView({"pawn": self.positions[seat]}, counts, hand)
