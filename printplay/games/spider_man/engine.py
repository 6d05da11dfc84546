"""Spider-Man for bots, which collect the points that their card asks for, then go to its scene."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from statistics import fmean, mean

from printplay.board.model import Graph
from printplay.core.floats import float_sum
from printplay.engine.engine import Engine
from printplay.engine.exact import solo_turns
from printplay.games.spider_man.board import CHAPTERS
from printplay.games.spider_man.rules import MOST_HEAD_START, Quest, RingMoves, State, card_name
from printplay.games.spider_man.story import DIE

_TURNS_A_POINT = 0.8
_LATER = 0.4  # the weight of a point that only Chapter 3 will want
_DRIFT = 0.25  # the weight of the distance to a rescue that the player cannot yet afford


class SpiderManEngine(Engine[State]):
    def __init__(self, graph: Graph) -> None:
        self._ring = RingMoves(graph)
        story = self._ring.story
        sizes = zip(CHAPTERS, story.deck_sizes, strict=True)
        self.features = list(
            dict.fromkeys(card_name(n, c) for n, size in sizes for c in range(size))
        )
        self._recovery = (
            mean(card.power for card in story.chapter_3),
            mean(card.smart for card in story.chapter_3),
        )
        self._odds = float(story.fight.odds)
        self._knockout = len(DIE) / (DIE[-1] + 1 - story.dice.knockout)  # in tries
        self._gain = cache(self._useful_gain)

    def start(self, players: int) -> State:
        return State(self._ring, players)

    def head_start_savings(self) -> dict[tuple[int, ...], float]:
        return {(points,): points * _TURNS_A_POINT for points in range(1, MOST_HEAD_START + 1)}

    @cached_property
    def _travel(self) -> list[float]:
        """The mean turns to a target that many steps away."""
        steps = range(max(max(row.values()) for row in self._ring.distances.values()) + 1)
        return solo_turns([[(max(0, n - roll), 1) for roll in DIE] * (n > 0) for n in steps])

    def _trip(self, start: int, end: int) -> float:
        return self._travel[self._ring.distances[start][end]]

    def _useful_gain(self, place: int, power: float, smart: float) -> float:
        """The mean points won on a space, counting at most the `power` and `smart` still needed."""
        space, dice = self._ring.nodes[place], self._ring.story.dice
        swings = dice.swing if space["kind"] == "swinger" else [space.get("power", 0)]
        runs = dice.maze if space["kind"] == "maze" else [space.get("smart", 0)]
        return float_sum(
            fmean([max(0, wanted) - max(0, wanted - score) for score in scores])
            for wanted, scores in ((power, swings), (smart, runs))
        )

    def action_values(self, state: State) -> Sequence[float]:
        seat, target, card = state.seat, state.target(state.seat), state.price(state.seat)
        quest, cards = state.quests[seat], state.cards[seat]
        power = (card.power if card else 0) - state.power[seat]
        smart = (card.smart if card else 0) - state.smart[seat]
        later = power + self._recovery[0], smart + self._recovery[1]
        values = []
        for place in state.actions():
            points = self._gain(place, power, smart) if card else 0
            if quest in (Quest.RESCUE, Quest.CRIME):
                points += _LATER * self._gain(place, *later)
            value = points * _TURNS_A_POINT
            if target is not None:
                value -= self._trip(place, target)
            elif quest is Quest.RESCUE:
                scene = state.areas[state.story.chapter_1[cards[1]].rescue]
                value -= _DRIFT * self._trip(place, scene)
            values.append(value)
        return values

    def turns_left(self, state: State) -> list[float]:
        return [self._turns_left(state, seat) for seat in range(state.players)]

    def _turns_left(self, state: State, seat: int) -> float:
        quest, place, card = state.quests[seat], state.places[seat], state.price(seat)
        if quest is Quest.KNOCKOUT:
            return self._knockout
        left = self._knockout + 1 / self._odds - 1
        if quest in (Quest.FIGHT, Quest.RACE):
            target = state.target(seat)
            return left + (0 if target is None else self._trip(place, target))
        left += self._travel[len(self._travel) // 2]
        power, smart = (card.power, card.smart) if card else (0, 0)
        later = (0, 0) if quest in (Quest.UNBEATEN, Quest.RECOVER) else self._recovery
        wanted = power + later[0] - state.power[seat], smart + later[1] - state.smart[seat]
        left += _TURNS_A_POINT * float_sum(max(0, points) for points in wanted)
        if quest in (Quest.RESCUE, Quest.CRIME):
            first = state.story.chapter_1[state.cards[seat][1]]
            via = state.areas[first.rescue] if quest is Quest.RESCUE else place
            left += self._trip(place, via) + self._trip(via, state.areas[first.crime])
        return left

    def exact(self) -> Mapping[str, float | None]:
        """A lone pawn makes choices, so it has no exact number of turns."""
        return {"solo_turns": None, "fight_odds": self._odds}
