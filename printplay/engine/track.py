"""What all races along one lane share: tables of their moves, and a lone pawn's mean turns."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from printplay.core.i18n import translate_later
from printplay.engine.engine import Engine, State
from printplay.engine.events import Event, Landed, Listener, Used, Walked
from printplay.engine.exact import Outcomes, solo_turns
from printplay.engine.moves import Overshoot, compile_moves, follow_jumps

# A graph's edges, as `graph.edges(data="kind")` gives them.
Edges = Iterable[tuple[int, int, str]]


class Track:
    """A race without forks, from space 0 to the last space, compiled from its graph's edges.

    Pawns count along the edges of kind "path", and any other edge is a jump. `rolls` are the
    equally likely steps of a turn, and `other_moves` those of cards. A space in `pushes` moves
    a pawn that lands on it by so many steps.
    """

    def __init__(
        self,
        edges: Edges,
        rolls: Sequence[int],
        overshoot: Overshoot = "reach",
        other_moves: Iterable[int] = (),
        pushes: Mapping[int, int] | None = None,
    ) -> None:
        edges, pushes = list(edges), pushes or {}
        path = tuple((a, b) for a, b, kind in edges if kind == "path")
        self.rolls = rolls
        self.jumps = {a: b for a, b, kind in edges if kind != "path"}
        # By space and steps: where counting ends, or None if the pawn cannot move.
        self.landings = _landings(
            path, frozenset((*rolls, *other_moves, *pushes.values())), overshoot
        )
        self.goal = len(self.landings) - 1
        pushed = {space: self.landings[space][steps] for space, steps in pushes.items()}
        self.sends = {a: b for a, b in pushed.items() if b is not None} | self.jumps
        # By space: where a pawn that lands there ends up.
        self.rests = list(range(self.goal + 1))
        for space in self.sends:
            self.rests[space] = self.route(space)[-1]
        self._events: dict[tuple[int, int], list[Event]] = {}  # by seat and landing

    def route(self, landing: int) -> list[int]:
        """The space where a pawn lands, and each that jumps and pushes then send it to."""
        return follow_jumps(self.sends, landing)

    def after(self, space: int, steps: int) -> int:
        """Where a pawn ends up after a move. One that cannot move stays where it is."""
        landing = self.landings[space][steps]
        return space if landing is None else self.rests[landing]

    def jump_name(self, start: int, end: int) -> str:
        return translate_later("the jump from {start} to {end}", start=start, end=end)

    def emit_landing(self, emit: Listener, seat: int, landing: int) -> None:
        """Report each space and jump of the route that begins with that landing."""
        if landing not in self.sends:
            emit(Landed(seat, landing))
            return
        if (seat, landing) not in self._events:
            events: list[Event] = [Landed(seat, landing)]
            for start, end in pairwise(self.route(landing)):
                if start in self.jumps:
                    events.append(Used(seat, self.jump_name(start, end)))
                events.append(Landed(seat, end))
            self._events[seat, landing] = events
        for event in self._events[seat, landing]:
            emit(event)

    def emit_walk(self, emit: Listener, seat: int, pawn: int, start: int, landing: int) -> None:
        """Report the spaces on the straight way to that landing, and on from it."""
        emit(Walked(seat, pawn, _counted(start, landing)))
        for here, end in pairwise(self.route(landing)):
            emit(Walked(seat, pawn, (end,) if here in self.jumps else _counted(here, end)))

    def outcomes(self, space: int) -> Outcomes:
        """The equally likely results of a lone pawn's roll. A game with lost turns overrides it."""
        return [(self.after(space, steps), 1) for steps in self.rolls]

    @cached_property
    def solo_turns(self) -> list[float]:
        """The mean turns that a lone pawn needs from each space."""
        return solo_turns([*map(self.outcomes, range(self.goal)), []])


def _counted(start: int, end: int) -> tuple[int, ...]:
    step = 1 if end > start else -1
    return tuple(range(start + step, end + step, step))


# A generator tries many orders of spaces on the same path.
@lru_cache(maxsize=4)
def _landings(
    path: tuple[tuple[int, int], ...], lengths: frozenset[int], overshoot: Overshoot
) -> Sequence[Mapping[int, int | None]]:
    moves = compile_moves(path, sorted(lengths), overshoot)
    return [
        {steps: ends[0] if ends else None for steps, ends in moves[space].items()}
        for space in range(len(moves))
    ]


class TrackEngine(Engine[State]):
    """The engine of a game that is played on a Track."""

    def __init__(self, track: Track) -> None:
        self.track = track
        self.features = [track.jump_name(*ends) for ends in sorted(track.jumps.items())]
        self.never_landed_on = () if 0 in track.sends.values() else (0,)

    def savings_on(self, spaces: Iterable[int]) -> dict[tuple[int, ...], float]:
        """What a lone pawn saves by starting on each of those spaces that is near Start."""
        solo, reach = self.track.solo_turns, min(2 * max(self.track.rolls), self.track.goal // 3)
        return {(space,): solo[0] - solo[space] for space in spaces if 0 < space <= reach}

    def exact(self) -> Mapping[str, float]:
        return {"solo_turns": self.track.solo_turns[0]}
