"""Where a spin can take a piece. A place is an index into `spaces`, for speed.

A move may not visit any space twice, so whole routes are searched here. The walk in
engine/moves.py only forbids turning straight back.
"""

from collections.abc import Mapping

from printplay.board.model import Graph, moves_of
from printplay.core.i18n import translate_later
from printplay.games.batman.board import AIRFIELDS, BATCAVE, ON_FOOT

FAR = 10_000  # the distance to a space that cannot be reached

_CROSSINGS = {
    "bridge": translate_later("the bridge"),
    "tunnel": translate_later("the tunnel"),
    "boat": translate_later("the river"),
    "copter": translate_later("the flight"),
}

Route = tuple[int, ...]


class Moves:
    """A board's graph as tables. In the `glow` race, they hold only the outer ring."""

    def __init__(self, graph: Graph, glow: bool = False) -> None:
        self.glow, self.spinner = glow, tuple(graph.graph["spinner"])
        self.spaces = list(graph)
        self.place = {space: index for index, space in enumerate(self.spaces)}
        self.kinds = [graph.nodes[space]["kind"] for space in self.spaces]
        self._may_stop_early = {
            index
            for index, space in enumerate(self.spaces)
            if self.kinds[index] == "hideout" or space in (BATCAVE, *AIRFIELDS)
        }
        self.landmarks: dict[tuple[int, int], str] = {}  # the steps that a log names
        self.go_to: dict[int, int] = {}
        self._streets: list[list[int]] = [[] for _ in self.spaces]
        self._by_card: dict[tuple[str, int], list[int]] = {}
        self._ends: dict[tuple[int, int, str], Mapping[int, Route]] = {}
        self._to_a_use: dict[str, list[int]] = {}
        self._ways: dict[str, list[list[int]]] = {}
        self._distances: dict[tuple[int, str], list[int]] = {}
        ring = {*graph.graph["ring"], BATCAVE}
        for source, target, move in moves_of(graph):
            start, end, kind = self.place[source], self.place[target], move["kind"]
            if kind == "shortcut":
                ends = "–".join(map(str, sorted((source, target))))
                self.landmarks[start, end] = translate_later("shortcut {ends}", ends=ends)
            elif kind in _CROSSINGS and (kind != "boat" or self.kinds[start] != "river"):
                self.landmarks[start, end] = _CROSSINGS[kind]
            if glow:
                if target in ring and kind in (*ON_FOOT, "tunnel"):
                    self._streets[start].append(end)
            elif kind in ON_FOOT:
                self._streets[start].append(end)
            elif kind == "go-to":
                self.go_to[start] = end
            else:
                self._by_card.setdefault((kind, start), []).append(end)

    def ways(self, power: str = "") -> list[list[int]]:
        """The spaces one step from each, for a piece that has played a card with that effect."""
        if power not in self._ways:
            self._ways[power] = [
                streets + self._by_card.get((power, place), [])
                for place, streets in enumerate(self._streets)
            ]
        return self._ways[power]

    def ends(self, start: int, steps: int, power: str = "") -> Mapping[int, Route]:
        """Each space that a move can end on, and a way there: one without the card, if any."""
        key = start, steps, power
        if key in self._ends:
            return self._ends[key]
        if power and not self._is_in_reach(start, steps, power):
            self._ends[key] = self.ends(start, steps)
        else:
            routes: dict[int, Route] = {}
            self._walk((start,), steps, power, routes)
            routes |= self.ends(start, steps) if power else {}
            self._ends[key] = dict(sorted(routes.items()))
        return self._ends[key]

    def _is_in_reach(self, start: int, steps: int, power: str) -> bool:
        """Whether the move could come to a space where that card helps."""
        if power not in self._to_a_use:  # streets go both ways, so count outwards from those
            uses = [place for kind, place in self._by_card if kind == power]
            self._to_a_use[power] = self._steps_from(uses, "")
        return self._to_a_use[power][start] <= steps

    def _walk(self, route: Route, steps: int, power: str, found: dict[int, Route]) -> None:
        here = route[-1]
        if power == "copter":  # a flight takes no step, and nothing follows it
            found |= {field: (*route, field) for field in self._by_card.get((power, here), ())}
        onward = []
        for place in self._streets[here] if steps else ():
            if place not in route:
                onward.append(place)
        may_stop = not onward or (here in self._may_stop_early and len(route) > 1)
        if may_stop and self.kinds[here] != "river":
            found[here] = route
        if power and steps and power != "copter" and (power, here) in self._by_card:
            onward += [p for p in self._by_card[power, here] if p not in route]
        for place in onward:
            if steps > 1 or power:
                self._walk((*route, place), steps - 1, power, found)
            elif self.kinds[place] != "river":  # most calls would be for a last step
                found[place] = (*route, place)

    def count_routes(self, power: str) -> int:
        """An upper bound on the routes that `ends` would search from all spaces together."""
        ways = self.ways(power)
        routes = {(here, there): 1 for here, onward in enumerate(ways) for there in onward}
        total = 0
        for _ in range(max(self.spinner)):
            leaving = [sum(routes[here, to] for to in onward) for here, onward in enumerate(ways)]
            routes = {(a, b): leaving[b] - routes.get((b, a), 0) for a, b in routes}
            total += sum(leaving)
        return total

    def distances(self, start: int, power: str = "") -> list[int]:
        """The steps from there to each space: on foot, or with that power always in force."""
        if (start, power) not in self._distances:
            self._distances[start, power] = self._steps_from([start], power)
        return self._distances[start, power]

    def _steps_from(self, starts: list[int], power: str) -> list[int]:
        ways, kinds = self.ways(power), self.kinds
        steps, reached = [FAR] * len(ways), list(starts)
        for start in starts:
            steps[start] = 0
        for here in reached:
            for place in ways[here]:
                # No spin is enough for a long voyage, so the boat counts only straight across.
                if steps[place] == FAR and not (
                    kinds[here] == kinds[place] == "river" and steps[here] > 1
                ):
                    steps[place] = steps[here] + 1
                    reached.append(place)
        return steps
