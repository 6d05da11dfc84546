"""Spider-Man for bots: go for the points that the card asks for, then for the scene."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from statistics import mean

from printplay.core.floats import added
from printplay.engine.engine import Engine
from printplay.engine.exact import expected_turns
from printplay.games.spider_man.board import CHAPTERS, SpiderManBoard
from printplay.games.spider_man.rules import Quest, State, card_name
from printplay.games.spider_man.story import DIE

_TURNS_A_POINT = 0.8
_LATER = 0.4  # the worth of a point that only Chapter 3 will want
_DRIFT = 0.25  # how much the way to the rescue matters before it can be paid for


class SpiderManEngine(Engine[State]):
    def __init__(self, beat: SpiderManBoard) -> None:
        self._beat, story = beat, beat.story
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
        return State(self._beat, players)

    @cached_property
    def _travel(self) -> list[float]:
        """The mean turns to a target that many steps away."""
        steps = range(len(self._beat.ring) // 2 + 1)
        return expected_turns([[(max(0, n - roll), 1) for roll in DIE] * (n > 0) for n in steps])

    def _trip(self, start: int, end: int) -> float:
        length = len(self._beat.ring)
        return self._travel[min((end - start) % length, (start - end) % length)]

    def _useful_gain(self, place: int, power: float, smart: float) -> float:
        """The mean points won there, of those that are still wanted."""
        space, dice = self._beat.ring[place], self._beat.story.dice
        swings = dice.swing if space.kind == "swinger" else [space.power or 0]
        runs = dice.maze if space.kind == "maze" else [space.smart or 0]
        return added(
            mean(max(0, wanted) - max(0, wanted - score) for score in scores)
            for wanted, scores in ((power, swings), (smart, runs))
        )

    def advice(self, state: State) -> Sequence[float]:
        seat, target, card = state.seat, state.target(state.seat), state.price(state.seat)
        quest, cards = state.quests[seat], state.cards[seat]
        power = (card.power if card else 0) - state.power[seat]
        smart = (card.smart if card else 0) - state.smart[seat]
        later = power + self._recovery[0], smart + self._recovery[1]
        worths = []
        for place in state.actions():
            points = self._gain(place, power, smart) if card else 0
            if quest in (Quest.RESCUE, Quest.CRIME):
                points += _LATER * self._gain(place, *later)
            worth = points * _TURNS_A_POINT
            if target is not None:
                worth -= self._trip(place, target)
            elif quest is Quest.RESCUE:
                scene = state.areas[state.story.chapter_1[cards[1]].rescue]
                worth -= _DRIFT * self._trip(place, scene)
            worths.append(worth)
        return worths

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
        left += _TURNS_A_POINT * added(max(0, points) for points in wanted)
        if quest in (Quest.RESCUE, Quest.CRIME):
            first = state.story.chapter_1[state.cards[seat][1]]
            via = state.areas[first.rescue] if quest is Quest.RESCUE else place
            left += self._trip(place, via) + self._trip(via, state.areas[first.crime])
        return left

    def exact(self) -> Mapping[str, float | None]:
        """A lone pawn makes choices, so it has no exact number of turns."""
        return {"solo_turns": None, "fight_odds": self._odds}
