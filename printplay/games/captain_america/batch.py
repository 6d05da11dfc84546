"""Thousands of games at once, as numpy arrays. It is `rules.State` and the bots over again.

Every game is on the same turn. `test_captain_america_batches.py` replays these games through
`State`, move by move: change the two together.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count

import numpy as np

from printplay.engine.batches import NOBODY, Array, BaseBatch
from printplay.engine.bots import DEFAULT_BOT, TIE
from printplay.engine.simulate import SimulationConfig
from printplay.engine.tally import Tally
from printplay.games.captain_america.rules import CaptainAmericaTrack

_NOWHERE = -1  # the landing of a spin that overshoots
_SPIN_AGAIN = 0  # in place of the space that a piece is bounced to
_DRAWS_TO_A_TURN = 2**20


class Tables:
    """A board's moves, by space and then by the spinner's face."""

    def __init__(self, track: CaptainAmericaTrack) -> None:
        spaces, self.goal, self.faces = range(track.goal + 1), track.goal, len(track.rolls)
        ends = ([track.landings[space][spin] for spin in track.rolls] for space in spaces)
        self.landings = np.array([[_NOWHERE if e is None else e for e in row] for row in ends])
        self.frees = np.array([[n in track.reds.get(s, ()) for n in track.rolls] for s in spaces])
        self.is_red = np.array([space in track.reds for space in spaces])
        self.is_yellow = np.array([track.kinds[space] == "yellow" for space in spaces])
        self.rests, self.bounces = np.array(track.rests), np.array([*map(track.bounce, spaces)])
        self.solo_turns = np.array(track.solo_turns)


class Batch(BaseBatch):
    def __init__(
        self,
        tables: Tables,
        starts: Sequence[int],
        config: SimulationConfig,
        numbers: range,
        leads: bool,
    ) -> None:
        super().__init__(config, numbers, leads)
        self._tables, self._draws, games = tables, count(), len(numbers)
        self._positions: Array = np.repeat(np.array(starts, np.int16)[:, None], games, axis=1)
        self._held: Array = np.zeros(self._positions.shape, bool)
        self._winner: Array = np.full(games, NOBODY, np.int8)
        # Each game's stack of pieces, each with the space that it is bounced to.
        self._pending: Array = np.zeros((1, 2, games), np.int16)
        self._depth: Array = np.zeros(games, np.int16)

    def play(self) -> Tally:
        players, solo = self._config.players, self._tables.solo_turns
        limit = players * self._config.round_limit
        for turn in range(1, limit + 1):
            self._draws = count(turn * _DRAWS_TO_A_TURN)  # whatever other games drew in the last
            self._play_turn((turn - 1) % players)
            self._settle()
            if (is_over := self._winner != NOBODY).any():
                self._finish(is_over, self._winner[is_over], turn)
                if not len(self.numbers):
                    return self._tally
            if self._follows_lead and not turn % players:
                left = solo[self._positions[::2]] + solo[self._positions[1::2]]
                self._see_leaders(np.arange(len(self.numbers)), left)
        self._finish(np.ones(len(self.numbers), bool), None, limit)
        return self._tally

    def spin(self, games: Array) -> Array:
        """The spinner's face in each of those games."""
        return self._below(self._tables.faces, next(self._draws), games)

    def choose(self, seat: int, games: Array, landings: Array) -> Array:
        """0 or 1: the piece that the bot moves, given where each would land."""
        coins = self._below(2, next(self._draws), games)
        if self._config.bots[seat] != DEFAULT_BOT:
            return coins
        places = self._positions.take(games, 1)
        first, second = (self._value(places, 2 * seat + n, landings[n]) for n in (0, 1))
        return np.where(abs(first - second) <= TIE, coins, second > first)

    def _play_turn(self, seat: int) -> None:
        tables, mine = self._tables, slice(2 * seat, 2 * seat + 2)
        places, held = self._positions[mine], self._held[mine]
        faces = self.spin(np.arange(len(self.numbers)))
        landings = tables.landings.take(places * tables.faces + faces)
        able, is_held = landings != _NOWHERE, held[0] | held[1]
        pieces, moves = (~able[0]).astype(int), ~is_held & (able[0] | able[1])

        games = np.flatnonzero(moves & able[0] & able[1])
        pieces[games] = self.choose(seat, games, landings.take(games, 1))

        games = np.flatnonzero(is_held)
        are_both = held[0, games] & held[1, games]
        rear = np.where(are_both, places[1, games] < places[0, games], held[1, games]).astype(int)
        is_freed = tables.frees[places[rear, games], faces[games]]
        pieces[games], moves[games] = rear, is_freed & ~are_both & able[rear, games]
        held[rear[is_freed & are_both], games[is_freed & are_both]] = False

        games = np.flatnonzero(moves)
        self._land(games, 2 * seat + pieces[games], landings[pieces[games], games])

    def _value(self, places: Array, piece: int, landings: Array) -> Array:
        """As `CaptainAmericaEngine._value`."""
        tables, solo = self._tables, self._tables.solo_turns
        ends = tables.rests[landings]
        values: Array = solo[places[piece]] - solo[ends]
        games = np.flatnonzero(tables.is_yellow[ends] & (places == ends).any(0))
        places, ends = places.take(games, 1), ends[games]
        bounced, is_there = tables.rests[tables.bounces[ends]], places == ends
        values[games] += is_there[piece ^ 1]
        is_there[piece ^ 1] = False
        values[games] += is_there.sum(0) * (solo[bounced] - solo[ends]) / (len(places) // 2 - 1)
        is_last = places[np.arange(len(places)) ^ 1] == tables.goal
        values[games[(bounced == tables.goal) & (is_there & is_last).any(0)]] = -solo[0]
        return values

    def _land(self, games: Array, pieces: Array, landings: Array) -> None:
        tables, positions = self._tables, self._positions
        spaces = positions[pieces, games] = tables.rests[landings]
        self._held[pieces, games] = tables.is_red[spaces]
        is_paired = positions[pieces ^ 1, games] == spaces
        has_won = is_paired & (spaces == tables.goal)
        self._winner[games[has_won]] = pieces[has_won] // 2
        sharing = (positions.take(games, 1) == spaces).sum(0, np.int8)
        meet = np.flatnonzero(tables.is_yellow[spaces] & (sharing > 1))
        games, pieces, spaces, is_paired = games[meet], pieces[meet], spaces[meet], is_paired[meet]
        self._push(games[is_paired], pieces[is_paired], _SPIN_AGAIN)
        for offset in range(1, len(positions) - 1) if len(games) else ():
            rivals = (pieces // 2 * 2 - offset) % len(positions)
            hit = positions[rivals, games] == spaces
            self._push(games[hit], rivals[hit], tables.bounces[spaces[hit]])

    def _push(self, games: Array, pieces: Array, spaces: Array | int) -> None:
        if not len(games):
            return
        depths = self._depth[games]
        if depths.max() == len(self._pending):
            self._pending = np.concatenate([self._pending, self._pending[:1]])
        self._pending[depths, 0, games], self._pending[depths, 1, games] = pieces, spaces
        self._depth[games] += 1

    def _settle(self) -> None:
        """Carry out the bounces and extra spins that the move has set off, latest first."""
        games = np.flatnonzero(self._depth)
        while len(games := games[(self._depth[games] > 0) & (self._winner[games] == NOBODY)]):
            self._depth[games] -= 1
            pieces, landings = self._pending[self._depth[games], :, games].T.astype(int)
            spins = np.flatnonzero(landings == _SPIN_AGAIN)
            places = self._positions[pieces[spins], games[spins]]
            landings[spins] = self._tables.landings[places, self.spin(games[spins])]
            moves = landings != _NOWHERE
            self._land(games[moves], pieces[moves], landings[moves])
