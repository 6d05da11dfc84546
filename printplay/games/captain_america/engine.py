"""Captain America for bots: which piece to move, from a lone piece's exact prospects."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from printplay.engine.engine import Engine
from printplay.engine.exact import expected_turns
from printplay.games.captain_america.board import CaptainAmericaBoard
from printplay.games.captain_america.rules import BOUNCE, PIECES, SPIN_AGAIN, State, Track


class CaptainAmericaEngine(Engine[State]):
    features = (BOUNCE, SPIN_AGAIN)
    passed_over = (0,)

    def __init__(self, course: CaptainAmericaBoard) -> None:
        self._course, self._track = course, Track(course)

    def start(self, players: int) -> State:
        return State(self._track, players)

    @cached_property
    def _solo(self) -> list[float]:
        """The mean turns from each space, for a piece alone on the board. On red, it is held."""
        course, rests = self._course, self._track.rests

        def after(number: int, spin: int) -> int:
            is_held = (
                course.spaces[number].kind == "red" and spin not in course.spaces[number].release
            )
            return number if is_held or number + spin > course.goal else rests[number + spin]

        # With an odd spinner, some spaces can neither be reached nor left.
        live = {course.goal}
        for number in reversed(range(course.goal)):
            if any(after(number, spin) in live for spin in course.spinner):
                live.add(number)
        spins = ([(after(n, spin), 1) for spin in course.spinner] for n in range(course.goal))
        return expected_turns([*(ends if n in live else [] for n, ends in enumerate(spins)), []])

    def turns_left(self, state: State) -> list[float]:
        solo, places = self._solo, state.positions
        return [
            solo[one] + solo[other] for one, other in zip(places[::2], places[1::2], strict=True)
        ]

    def advice(self, state: State) -> Sequence[float]:
        return [self._worth(state, 2 * state.seat + piece) for piece in PIECES]

    def _worth(self, state: State, piece: int) -> float:
        """The turns that moving it saves, and those that its bounces cost rivals."""
        solo, track, places = self._solo, self._track, state.positions
        end = track.rests[places[piece] + state.spin]
        worth = solo[places[piece]] - solo[end]
        if end in places and track.kinds[end] == "yellow":
            bounced = track.rests[track.bounces[end]]
            for other in (other for other, place in enumerate(places) if place == end):
                if other == piece ^ 1:
                    worth += 1
                elif bounced == places[other ^ 1] == track.goal:
                    return -solo[0]
                else:
                    worth += (solo[bounced] - solo[end]) / (len(places) // 2 - 1)
        return worth

    def exact(self) -> Mapping[str, float]:
        return {"solo_turns": self._solo[0]}
