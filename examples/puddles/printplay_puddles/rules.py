"""The rules, as the state that bots play."""

from printplay.board.model import Graph
from printplay.engine.events import Landed, Rolled
from printplay.engine.state import GameState, SeatView
from printplay.engine.track import Track, TrackEngine

PLAYERS = range(2, 5)
DIE = range(1, 7)


def kinds_of(graph: Graph) -> list[str]:
    return [graph.nodes[number]["kind"] for number in range(len(graph))]


def track_of(graph: Graph) -> Track:
    splashes = [(n, 0, "jump") for n, kind in graph.nodes(data="kind") if kind == "puddle"]
    return Track([*graph.edges(data="kind"), *splashes], DIE)


class Walk(GameState):
    def __init__(self, track: Track, players: int) -> None:
        super().__init__(players, DIE)
        self.track, self.places = track, [0] * players

    def apply(self, action: int) -> None:
        seat, self.turns = self.turns % self.players, self.turns + 1
        self.places[seat] = place = self.track.after(self.places[seat], action)
        self.emit(Rolled(seat, action))
        self.emit(Landed(seat, place))
        if place == self.track.goal:
            self.winner, self._actions = seat, ()

    def _action_name(self, action: int) -> str:
        return f"Roll {action}"

    def _seat_view(self, seat: int) -> SeatView:
        return SeatView({"pawn": self.places[seat]})


class PuddlesEngine(TrackEngine[Walk]):
    def __init__(self, graph: Graph) -> None:
        super().__init__(track_of(graph))
        self.features, self.never_landed_on = (), self.track.jumps

    def start(self, players: int) -> Walk:
        return Walk(self.track, players)

    def turns_left(self, state: Walk) -> list[float]:
        return [self.track.solo_turns[place] for place in state.places]
