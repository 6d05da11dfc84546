"""Thousands of games at once, as numpy arrays. It is `rules.State` and the bots over again.

Every game is on the same turn. `test_captain_america_batches.py` replays these games through
`State`, move by move: change the two together.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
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
        self.rests = np.array(track.rests, np.int16)  # as positions are, which compares faster
        self.bounces = np.array([*map(track.bounce, spaces)])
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
        # Each game's stack of pieces, each in one number with the space that it is bounced to.
        self._pending: Array = np.zeros((1, games), np.int16)
        self._depth: Array = np.zeros(games, np.int16)

    def play(self) -> Tally:
        players = self._config.players
        limit = players * self._config.round_limit
        for turn in range(1, limit + 1):
            self._play_turn(turn)
            if (is_over := self._winner != NOBODY).any():
                self._finish(is_over, self._winner[is_over], turn)
                if not len(self.numbers):
                    return self._tally
            if self._follows_lead and not turn % players:
                self._see_leaders(np.arange(len(self.numbers)), self._turns_left())
        self._finish(np.ones(len(self.numbers), bool), None, limit)
        return self._tally

    def progress(self, rounds: int) -> list[float]:
        """Play so many rounds. Returns how far each seat has come, in the seats' mean rounds."""
        start = self._turns_left().mean()
        for turn in range(1, rounds * self._config.players + 1):
            self._play_turn(turn)
        come = start - self._turns_left().mean(1)
        # Rounded, so that every machine ranks boards alike.
        return [round(float(each), 6) for each in come / come.mean() * rounds]

    def _turns_left(self) -> Array:
        left = self._tables.solo_turns.take(self._positions)
        by_seat: Array = left[::2] + left[1::2]
        return by_seat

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

    def _play_turn(self, turn: int) -> None:
        self._draws = count(turn * _DRAWS_TO_A_TURN)  # whatever other games drew in the last
        seat = (turn - 1) % self._config.players
        tables, mine = self._tables, slice(2 * seat, 2 * seat + 2)
        places, held = self._positions[mine], self._held[mine]
        faces = self.spin(np.arange(len(self.numbers)))
        landings = tables.landings.take(places * tables.faces + faces)
        able, is_held = landings != _NOWHERE, held[0] | held[1]
        pieces, moves = (~able[0]).astype(int), ~is_held & (able[0] | able[1])

        games = (moves & able[0] & able[1]).nonzero()[0]
        pieces[games] = self.choose(seat, games, landings.take(games, 1))

        games = is_held.nonzero()[0]
        (first, second), (one, other) = held.take(games, 1), places.take(games, 1)
        are_both, rear = first & second, second & (~first | (other < one))
        cells = rear * len(faces) + games
        is_freed = tables.frees.take(places.take(cells) * tables.faces + faces[games])
        pieces[games], moves[games] = rear, is_freed & ~are_both & able.take(cells)
        held.reshape(-1)[cells[is_freed & are_both]] = False

        games = moves.nonzero()[0]
        pieces = pieces[games]
        self._land(games, 2 * seat + pieces, landings.take(pieces * len(faces) + games))
        self._settle()

    def _value(self, places: Array, piece: int, landings: Array) -> Array:
        """As `CaptainAmericaEngine._value`."""
        tables, solo = self._tables, self._tables.solo_turns
        ends = tables.rests.take(landings)
        values: Array = solo.take(places[piece]) - solo.take(ends)
        is_there = places == ends
        games = (tables.is_yellow.take(ends) & is_there.any(0)).nonzero()[0]
        is_there, ends = is_there.take(games, 1), ends[games]
        bounced = tables.rests.take(tables.bounces.take(ends))
        values[games] += is_there[piece ^ 1]
        is_there[piece ^ 1] = False
        loss = solo.take(bounced) - solo.take(ends)
        values[games] += is_there.sum(0, np.int8) * loss / (len(places) // 2 - 1)
        if len(home := (bounced == tables.goal).nonzero()[0]):
            is_last = places.take(games[home], 1)[_others(len(places))[0]] == tables.goal
            values[games[home[(is_there.take(home, 1) & is_last).any(0)]]] = -solo[0]
        return values

    def _land(self, games: Array, pieces: Array, landings: Array) -> None:
        # `take` and flat indices are about three times as fast as a pair of indices.
        tables, positions, width = self._tables, self._positions, len(self.numbers)
        spaces, cells = tables.rests.take(landings), pieces * width + games
        positions.reshape(-1)[cells] = spaces
        self._held.reshape(-1)[cells] = tables.is_red.take(spaces)
        meet = ((positions.take(games, 1) == spaces).sum(0, np.int8) > 1).nonzero()[0]
        if not len(meet):
            return
        games, pieces, spaces = games[meet], pieces[meet], spaces[meet]
        others = _others(len(positions)).take(pieces, 1)
        hit = positions.take(others * width + games) == spaces
        has_won = hit[0] & (spaces == tables.goal)
        self._winner[games[has_won]] = pieces[has_won] // 2
        hit &= tables.is_yellow.take(spaces)
        others[0] = pieces  # on meeting its partner, it is the mover that spins again
        rows, which = np.divmod(hit.reshape(-1).nonzero()[0], len(games))
        if not len(rows):
            return
        depths = hit.cumsum(0, np.int16) + self._depth[games]
        self._depth[games] = depths[-1]
        while depths[-1].max() > len(self._pending):
            self._pending = np.concatenate([self._pending, self._pending[:1]])
        to = np.where(rows, tables.bounces.take(spaces[which]), _SPIN_AGAIN)
        cells = (depths[hit].astype(int) - 1) * width + games[which]
        self._pending.reshape(-1)[cells] = to * len(positions) + others[hit]

    def _settle(self) -> None:
        """Carry out the bounces and extra spins that the move has set off, latest first."""
        games = (self._depth > 0).nonzero()[0]
        while len(games := games[(self._depth[games] > 0) & (self._winner[games] == NOBODY)]):
            self._depth[games] = depths = self._depth[games] - 1
            entries = self._pending[depths, games].astype(int)
            landings, pieces = np.divmod(entries, len(self._positions))
            spins = (landings == _SPIN_AGAIN).nonzero()[0]
            places = self._positions[pieces[spins], games[spins]]
            landings[spins] = self._tables.landings[places, self.spin(games[spins])]
            moves = landings != _NOWHERE
            self._land(games[moves], pieces[moves], landings[moves])


@cache
def _others(pieces: int) -> Array:
    """A column for each piece: its partner, and then its rivals against the order of play."""
    each = np.arange(pieces)
    return np.array([each ^ 1, *((each // 2 * 2 - n) % pieces for n in range(1, pieces - 1))])
