"""A race's engine. Its players have no choices, so bots need nothing more."""

from printplay.board.model import Graph
from printplay.engine.track import TrackEngine
from printplay.games.race.rules import RaceTrack, State


class RaceEngine(TrackEngine[State]):
    track: RaceTrack

    def __init__(self, graph: Graph) -> None:
        super().__init__(RaceTrack(graph))

    def start(self, players: int) -> State:
        return State(self.track, players)

    def turns_left(self, state: State) -> list[float]:
        pawns = zip(state.positions, state.is_waiting, strict=True)
        return [self.track.solo_turns[space] + is_waiting for space, is_waiting in pawns]
