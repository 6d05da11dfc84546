"""Captain America for bots, which choose a piece by the mean turns that its move would save."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations
from typing import TYPE_CHECKING

from printplay.board.head_start import first_places, head_start_of
from printplay.board.model import Graph
from printplay.engine.simulate import SimulationConfig
from printplay.engine.tally import Tally
from printplay.engine.track import TrackEngine
from printplay.games.captain_america.rules import (
    BOUNCE,
    PIECES,
    SPIN_AGAIN,
    CaptainAmericaTrack,
    State,
)

if TYPE_CHECKING:
    from printplay.games.captain_america.batch import Batch

_CROWDED_ROUNDS = 4  # after these, the pieces have spread out and bounces favour no seat
_EARLY_PACE = 1.1  # what one of those rounds is worth in later ones, as fitted to bots' wins
# What a piece's head start is worth, in turns, as fitted to bots' games. Even one yellow space is
# worth much, since rivals who leave Start bounce the piece forward.
_ON_YELLOW, _SHARE_OF_SOLO, _SHARE_OF_BOUNCE = 0.1, 0.72, 0.33
_SECOND_PIECE = -0.35  # two pieces ahead are worth less than the sum of each


class CaptainAmericaEngine(TrackEngine[State]):
    track: CaptainAmericaTrack
    batch_speedup = 15
    has_early_progress = True
    shares_spaces = False  # rivals on one yellow space would look like a bounce

    def __init__(self, graph: Graph) -> None:
        super().__init__(CaptainAmericaTrack(graph))
        self.features = (BOUNCE, SPIN_AGAIN)
        self.starts = cache(partial(first_places, head_start_of(graph), pieces=len(PIECES)))

    def start(self, players: int) -> State:
        return State(self.track, self.starts(players))

    def head_start_savings(self) -> dict[tuple[int, ...], float]:
        track, one = self.track, dict[tuple[int, ...], float]()
        kinds, solo = track.kinds, track.solo_turns
        for (space,), turns in self.savings_on(n for n in kinds if kinds[n] != "red").items():
            if kinds[space] == "yellow":
                bounce = max(0, solo[space] - solo[track.rests[track.bounce(space)]])
                one[space,] = _ON_YELLOW + _SHARE_OF_SOLO * turns + _SHARE_OF_BOUNCE * bounce
            else:
                one[space,] = turns
        pairs = combinations(sorted(one), 2)
        return one | {a + b: one[a] + one[b] + _SECOND_PIECE for a, b in pairs}

    def play_batch(self, config: SimulationConfig, numbers: range, leads: bool) -> Tally:
        return self._batch(config, numbers, leads).play()

    def early_progress(self, config: SimulationConfig, numbers: range) -> list[float]:
        rounds = min(_CROWDED_ROUNDS, 1 + int(self.track.solo_turns[0] / 3))
        return [_EARLY_PACE * n for n in self._batch(config, numbers, False).progress(rounds)]

    def _batch(self, config: SimulationConfig, numbers: range, leads: bool) -> "Batch":
        from printplay.games.captain_america.batch import Batch, Tables  # imports numpy

        return Batch(Tables(self.track), self.starts(config.players), config, numbers, leads)

    def turns_left(self, state: State) -> list[float]:
        solo, places = self.track.solo_turns, state.positions
        return [solo[a] + solo[b] for a, b in zip(places[::2], places[1::2], strict=True)]

    def action_values(self, state: State) -> Sequence[float]:
        return [self._value(state, 2 * state.actor + piece) for piece in PIECES]

    def _value(self, state: State, piece: int) -> float:
        """The turns that moving the piece saves, plus those that its bounces cost rivals."""
        solo, track, places = self.track.solo_turns, self.track, state.positions
        end = track.after(places[piece], state.spin)
        value = solo[places[piece]] - solo[end]
        if end in places and track.kinds[end] == "yellow":
            bounced = track.rests[track.bounce(end)]
            for other in (other for other, place in enumerate(places) if place == end):
                if other == piece ^ 1:  # an extra spin
                    value += 1
                elif bounced == places[other ^ 1] == track.goal:  # the rival would win
                    return -solo[0]
                else:
                    value += (solo[bounced] - solo[end]) / (state.players - 1)
        return value
