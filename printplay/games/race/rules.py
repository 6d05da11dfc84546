"""The rules of play. The cards and the rule sheet print their numbers from here."""

from typing import NamedTuple

from printplay.board.model import Graph
from printplay.core.i18n import translate_later
from printplay.engine.events import GotCard, Happened, LostTurn, Rolled, ignore
from printplay.engine.exact import Outcomes
from printplay.engine.state import GameState, SeatView
from printplay.engine.track import Track
from printplay.games.race.board import AGAIN, CARD, EFFECTS, LOSE, QUESTION_DECK

PLAYERS = range(1, 9)
REWARD = 2  # spaces, for a right answer


class Card(NamedTuple):
    """A card moves its pawn by `steps`, or else has one of the effects that a space can have."""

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
_CARD_NAMES = {"": "a card", AGAIN: "another roll", LOSE: "a lost turn"}
_TURNS_USED = {"": 1, LOSE: 2, AGAIN: 0}  # by a roll that has that effect


class RaceTrack(Track):
    def __init__(self, graph: Graph) -> None:
        rules = graph.graph
        self.cards = _ANSWERS if rules["deck"] == QUESTION_DECK else CHANCE_CARDS
        self.draws = tuple(map(self.cards.index, self.cards))
        kinds = {space: node["kind"] for space, node in graph.nodes.items()}
        self.effects = {space: kind if kind in EFFECTS else "" for space, kind in kinds.items()}
        card_moves = [card.steps for card in self.cards]
        super().__init__(graph.edges(data="kind"), tuple(rules["die"]), rules["finish"], card_moves)

    def jump_name(self, start: int, end: int) -> str:
        if end > start:
            return translate_later("the ladder from {start} to {end}", start=start, end=end)
        return translate_later("the slide from {start} to {end}", start=start, end=end)

    def after_roll(self, space: int, roll: int) -> tuple[int, str]:
        """Where the pawn ends up, and that space's effect. A pawn that cannot move gets none."""
        end = self.landings[space][roll]
        return (space, "") if end is None else (self.rests[end], self.effects[self.rests[end]])

    def after_card(self, space: int, card: Card) -> tuple[int, str]:
        """Like `after_roll`. A card's move takes jumps, but only the card's own effect applies."""
        return self.after(space, card.steps), card.effect

    def outcomes(self, space: int) -> Outcomes:
        """One for each pair of a roll and a card, so that all are equally likely."""
        rolled = [self.after_roll(space, roll) for roll in self.rolls]
        ends = (
            self.after_card(end, card) if effect == CARD else (end, effect)
            for end, effect in rolled
            for card in self.cards
        )
        return [(end, _TURNS_USED[effect]) for end, effect in ends]


class State(GameState):
    """Nobody ever chooses. An action is a face of the die or, on a card space, a card's index."""

    def __init__(self, track: RaceTrack, players: int) -> None:
        super().__init__(players, track.rolls, turns=1)
        self._track, self.seat = track, 0
        self.positions, self.is_waiting = [0] * players, [False] * players

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        track, seat, here = self._track, self.seat, self.positions[self.seat]
        card = None if self._actions is track.rolls else track.cards[action]
        if self.emit is not ignore:
            self._emit_move(here, card, action)
        end, effect = track.after_card(here, card) if card else track.after_roll(here, action)
        self.positions[seat], self._actions = end, track.rolls
        if end == track.goal:
            self.winner, self._actions = seat, ()
        elif effect == CARD:
            self._actions = track.draws
        elif effect != AGAIN:
            self.is_waiting[seat] = effect == LOSE
            self._next_turn()

    def _next_turn(self) -> None:
        while True:
            self.seat, self.turns = self.turns % self.players, self.turns + 1
            if not self.is_waiting[self.seat]:
                return
            self.is_waiting[self.seat] = False
            self.emit(LostTurn(self.seat))

    def _emit_move(self, here: int, card: Card | None, roll: int) -> None:
        if card is None:
            self.emit(Rolled(self.seat, roll))
        elif card in _ANSWERS:
            self.emit(Happened(self.seat, "right" if card.steps else "wrong"))
        else:
            self.emit(GotCard(self.seat, _CARD_NAMES[card.effect]))
        landing = self._track.landings[here][card.steps if card else roll]
        if landing is not None:
            self._track.emit_landing(self.emit, self.seat, landing)
        elif card is None:
            self.emit(Happened(self.seat, "blocked"))

    def _action_name(self, action: int) -> str:
        if self._actions is self._track.rolls:
            return f"Roll {action}"
        card = self._track.cards[action]
        if card in _ANSWERS:
            return f"Give the {card.key} answer"
        name = f"{card.key} {abs(card.steps)}" if card.steps else _CARD_NAMES[card.effect]
        return f"Draw {name}"

    def _seat_view(self, seat: int) -> SeatView:
        counts = {"turns to lose": int(self.is_waiting[seat])}
        return SeatView({"pawn": self.positions[seat]}, counts)
