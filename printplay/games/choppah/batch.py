"""Thousands of games at once, as numpy arrays. It is `rules.State` and the bots over again.

Every game is on the same turn, so it is the same seat's in all. `test_batch.py` replays these
games through `State`, move by move: change the two together.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from printplay.engine.batches import Array, BaseBatch
from printplay.engine.bots import DEFAULT_BOT, TIE
from printplay.engine.simulate import SimulationConfig
from printplay.engine.tally import Tally
from printplay.games.choppah.rules import CARDS

if TYPE_CHECKING:
    from printplay.games.choppah.engine import ChoppahEngine

NO_CARD = -1
_ON_RIVAL = np.array([card.on_rival for card in CARDS])


class Tables:
    """A board's moves and the sensible bot's opinions, by tile."""

    def __init__(self, engine: ChoppahEngine) -> None:
        track, tiles = engine.track, range(engine.track.goal + 1)
        self.ends, self.costs_a_turn = np.array(track.ends), np.array(track.costs_a_turn)
        self.solo_turns = np.array(track.solo_turns)
        # By card: what playing it on one's own pawn gains, or whether a push hurts a rival enough.
        self.gains, self.hurts = dict[int, Array](), dict[int, Array]()
        for card in engine.rules.cards:
            if not card.on_rival:
                kept, saving = np.array([engine.own_card_values(card, t) for t in tiles]).T
                self.gains[CARDS.index(card)] = saving - kept
            elif card.steps:
                self.hurts[CARDS.index(card)] = np.array([engine.hurts(card, t) for t in tiles])


class Batch(BaseBatch):
    def __init__(
        self, engine: ChoppahEngine, config: SimulationConfig, numbers: range, leads: bool
    ) -> None:
        super().__init__(config, numbers, leads)
        self._engine, self._tables = engine, engine.tables
        games, starts = len(numbers), engine.starts(config.players)
        self._positions: Array = np.repeat(np.array(starts)[:, None], games, axis=1)
        self._turns_to_lose: Array = np.zeros_like(self._positions)
        self._steps_saved: Array = np.zeros_like(self._positions)
        self._hands: Array = np.zeros((config.players, len(CARDS), games), np.int8)
        self._is_lead_due: Array = np.zeros(games, bool)

    def play(self) -> Tally:
        players = self._config.players
        self._deal()
        limit = players * self._config.round_limit
        for turn in range(limit):
            self._play_turn(turn)
            has_won = self._positions == self._engine.track.goal
            if (is_over := has_won.any(0)).any():
                self._finish(is_over, has_won[:, is_over].argmax(0), turn + 1)
                if not len(self.numbers):
                    return self._tally
        self._finish(np.ones(len(self.numbers), bool), None, limit)
        return self._tally

    def record_deal(self, cards: Array) -> None:
        """For a subclass that keeps the games: the card that is dealt next in each."""

    def record_turn(self, acts: Array, cards: Array, targets: Array, faces: Array) -> None:
        """The same for a turn. Where a player `acts`, it is with a card, or else with the die."""

    def _deal(self) -> None:
        rules, players, games = self._engine.rules, self._config.players, len(self.numbers)
        copies = [[rules.deck.count(index)] for index in range(len(CARDS))]
        pile, every = np.repeat(copies, games, axis=1), np.arange(games)
        for dealt in range(rules.hand * players):
            cards = (pile.cumsum(0) <= self._below(len(rules.deck) - dealt, -1 - dealt)).sum(0)
            pile[cards, every] -= 1
            self._hands[dealt % players, cards, every] += 1
            self.record_deal(cards)

    def _play_turn(self, turn: int) -> None:
        players, sides = self._config.players, self._engine.rules.sides
        seat = turn % players
        is_lost = self._turns_to_lose[seat] > 0
        self._turns_to_lose[seat] -= is_lost
        rested = self._steps_saved[seat] * ~is_lost
        self._steps_saved[seat] -= rested
        acts = ~is_lost & (rested == 0)
        if self._follows_lead and turn >= players:
            self._follow_lead(acts, is_new_round=not seat)
        faces = self._below(sides, 2 * turn) + 1
        cards, targets = np.full(len(acts), NO_CARD), np.full(len(acts), seat)
        if turn >= players and len(choosing := np.flatnonzero(acts & self._hands[seat].any(0))):
            choose = self._sensible if self._config.bots[seat] == DEFAULT_BOT else self._random
            cards[choosing], targets[choosing] = choose(seat, choosing, 2 * turn + 1)
        self.record_turn(acts, cards, targets, faces)
        steps = rested + faces * (acts & (cards == NO_CARD) & (faces != sides))
        moving = np.flatnonzero(steps)
        self._move(seat, moving, steps[moving])
        playing = np.flatnonzero(cards != NO_CARD)
        for index, card in enumerate(CARDS if len(playing) else ()):
            if len(games := playing[cards[playing] == index]):
                self._hands[seat, index, games] -= 1
                self._turns_to_lose[targets[games], games] += card.turns_lost
                if card.next_turn:
                    self._steps_saved[targets[games], games] = card.steps
                elif card.steps:
                    self._move(targets[games], games, card.steps)

    def _move(self, seats: Array | int, games: Array, steps: Array | int) -> None:
        tiles = self._tables.ends[self._positions[seats, games], steps]
        self._positions[seats, games] = tiles
        self._turns_to_lose[seats, games] += self._tables.costs_a_turn[tiles]

    def _turns_left(self, games: Array) -> Array:
        positions, lost = self._positions.take(games, 1), self._turns_to_lose.take(games, 1)
        left: Array = self._tables.solo_turns[positions] + lost
        return left

    def _sensible(self, seat: int, games: Array, draw: int) -> tuple[Array, Array]:
        """The card and its target in each of those games, as `ChoppahEngine.action_values`."""
        left, hand = self._turns_left(games), self._hands[seat].take(games, 1) > 0
        own, left[seat] = left[seat].copy(), np.inf
        leaders, tiles = left.argmin(0), self._positions[seat, games]
        cards, coins = np.full(len(games), NO_CARD), self._below(2, draw, games)
        for index in sorted(set(self._engine.rules.deck), reverse=True):  # so that the first wins
            choice: Array | int = index
            if index in self._tables.gains:
                gains = self._tables.gains[index][tiles]
                is_worthwhile = gains >= -TIE
                choice = np.where((gains > TIE) | (coins == 1), index, NO_CARD)
            elif index in self._tables.hurts:
                is_worthwhile = self._tables.hurts[index][self._positions[leaders, games]]
            else:
                is_worthwhile = left.min(0) < np.minimum(self._engine.about_to_win, own - 1)
            cards = np.where(hand[index] & is_worthwhile, choice, cards)
        return cards, np.where(_ON_RIVAL[cards], leaders, seat)

    def _random(self, seat: int, games: Array, draw: int) -> tuple[Array, Array]:
        """Rolling, and each kind of card in hand on each of its targets, are equally likely."""
        ways = np.where(_ON_RIVAL, self._config.players - 1, 1)[:, None]
        ends = ((self._hands[seat].take(games, 1) > 0) * ways).cumsum(0)
        picks = self._below(ends[-1] + 1, draw, games)
        cards = np.where(picks == ends[-1], NO_CARD, (ends <= picks).sum(0))
        rivals = ends[cards, np.arange(len(games))] - 1 - picks
        return cards, np.where(_ON_RIVAL[cards], rivals + (rivals >= seat), seat)

    def _follow_lead(self, acts: Array, is_new_round: bool) -> None:
        """As `play_out`, which sees a game only when its next round first needs an action."""
        self._is_lead_due |= is_new_round
        games = np.flatnonzero(self._is_lead_due & acts)
        self._is_lead_due[games] = False
        self._see_leaders(games, self._turns_left(games))
