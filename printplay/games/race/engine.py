"""A race for bots, and a lone pawn's exact prospects."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from printplay.engine.engine import Engine
from printplay.engine.exact import expected_turns
from printplay.games.race.board import AGAIN, CARD, LOSE, Race
from printplay.games.race.rules import State, Track, jump_name

_TURNS = {"": 1, LOSE: 2, AGAIN: 0}  # that a roll with each effect costs


class RaceEngine(Engine[State]):
    def __init__(self, race: Race) -> None:
        self.track = Track(race)
        self.features = [jump_name(*ends) for ends in sorted(race.jumps.items())]
        self.passed_over = () if 0 in race.jumps.values() else (0,)

    def start(self, players: int) -> State:
        return State(self.track, players)

    def _outcomes(self, number: int) -> list[tuple[int, float]]:
        """One for each face and card, so that all are equally likely."""
        track, ends = self.track, []
        for roll in track.die:
            rest, effect = track.after_roll(number, roll)
            ends += [
                track.after_card(rest, card) if effect == CARD else (rest, effect)
                for card in track.cards
            ]
        return [(rest, _TURNS[effect]) for rest, effect in ends]

    @cached_property
    def _solo(self) -> list[float]:
        """The mean turns from each space. Only those that can be reached are proved to finish."""
        outcomes: dict[int, list[tuple[int, float]]] = {self.track.goal: []}
        waiting = [0]
        while waiting:
            if (number := waiting.pop()) not in outcomes:
                outcomes[number] = self._outcomes(number)
                waiting += {end for end, _ in outcomes[number]}
        return expected_turns([outcomes.get(n, []) for n in range(self.track.goal + 1)])

    def turns_left(self, state: State) -> list[float]:
        pawns = zip(state.positions, state.is_waiting, strict=True)
        return [self._solo[number] + is_waiting for number, is_waiting in pawns]

    def advice(self, state: State) -> Sequence[float]:
        return [0] * len(state.actions())

    def exact(self) -> Mapping[str, float]:
        return {"solo_turns": self._solo[0]}
