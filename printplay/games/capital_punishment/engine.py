"""Capital Punishment for bots, which weigh a move's progress against the chance of captures."""

from collections.abc import Sequence
from functools import cached_property

from printplay.board.model import Graph
from printplay.core.floats import float_sum
from printplay.engine.engine import Engine
from printplay.games.capital_punishment.board import CHAIR, DEATH_ROW, LIFE, STREET, TOWER
from printplay.games.capital_punishment.moves import CRIMINALS, DIE, Moves
from printplay.games.capital_punishment.rules import CAPTURE, CITIZENS, ENDINGS, RAID, State

# The turns that a Criminal is taken to need: in Life Imprisonment, which can be raided; on a White
# block, which takes an odd roll to leave; and to leave The Street, which takes an even roll.
_LIFE, _WHITE, _ENTRY = 0.5, 0.8, 1.0
_EXTRA_DIE = 0.5  # turns gained
_TO_THE_TOWER = 0.3  # turns lost by a Liberal that goes home
_SHORTCUT = 0.6  # the share of a shortcut's saving that is expected
_RIVAL_THREAT, _OWN_THREAT = 1.1, 0.25  # the weights of a chance of capture
_MEAN_ROLL = 7


class CapitalPunishmentEngine(Engine[State]):
    endings = ENDINGS

    def __init__(self, graph: Graph) -> None:
        self._moves = Moves(graph)
        self.features = [*self._moves.shortcuts.values(), CAPTURE, RAID]
        self.never_landed_on = (CHAIR, TOWER)
        self._life = self._moves.place[LIFE]
        self._exposed = [kind in ("block", "extra-die", "white") for kind in self._moves.kinds]
        self._bonuses = [_EXTRA_DIE * (kind == "extra-die") for kind in self._moves.kinds]

    def start(self, players: int) -> State:
        return State(self._moves)

    @cached_property
    def _left(self) -> list[float]:
        """About how many whole turns a Criminal on each space needs."""
        moves = self._moves
        ends = {LIFE: _LIFE, DEATH_ROW: 0, CHAIR: 0, "white": _WHITE}
        left = [ends.get(kind, float(len(moves.kinds))) for kind in moves.kinds]
        for _ in range(len(left)):
            for place in reversed(range(len(left))):
                ahead = [left[end] + 1 / _MEAN_ROLL for end in moves.criminal[place][1]]
                if ahead and moves.kinds[place] not in ends:
                    left[place] = ahead[0] - (ahead[0] - min(ahead)) * _SHORTCUT
        # Passing a Safe block gives no right to its shortcut.
        ring = [place for place, space in enumerate(moves.spaces) if isinstance(space, int)]
        for steps, place in enumerate(reversed(ring), 1):
            left[place] = (
                left[place] if moves.kinds[place] == "safe" else _LIFE + steps / _MEAN_ROLL
            )
        left[moves.place[STREET]] = left[ring[0]] + _ENTRY
        return left

    @cached_property
    def _is_at_large(self) -> list[bool]:
        return [turns > _LIFE for turns in self._left]

    @cached_property
    def _reach(self) -> list[list[float]]:
        """The chance that a roll lets a Liberal on one space land on another."""
        rolls = [(a, b, a + b) for a in DIE for b in DIE]
        table = []
        for ends in self._moves.liberal:
            chances = [0.0] * len(self._moves.kinds)
            for roll in rolls:
                for place in {place for pips in roll for place in ends[pips]}:
                    chances[place] += 1 / len(rolls)
            table.append(chances)
        return table

    def turns_left(self, state: State) -> list[float]:
        left, whole = self._left, CRIMINALS * self._left[self._moves.place[STREET]]
        return [
            min(
                float_sum(left[p] for p in places[:CRIMINALS]),
                2 * whole * state.citizens[1 - seat] / CITIZENS,
            )
            for seat, places in enumerate(state.places)
        ]

    def action_values(self, state: State) -> Sequence[float]:
        moves, gains = state.choices, self._gains(state)
        if len(state.dice) < 2 or state.extra is not None:
            return gains
        # Half a roll is judged with the best use that another piece has for the other half.
        total = sum(state.dice)
        halves = [(gains[n], n, m[0], m[1]) for n, m in enumerate(moves) if m[1] < total]
        halves.sort(reverse=True)
        for _, index, piece, pips in halves:
            for gain, _, other, rest in halves:
                if pips + rest == total and other != piece:
                    gains[index] += gain
                    break
        return gains

    def _gains(self, state: State) -> list[float]:
        """The turns that each choice gains. One loop, since bots spend most of their time here."""
        seat, left, exposed, reach = state.seat, self._left, self._exposed, self._reach
        mine, theirs = state.places[seat], state.places[1 - seat]
        bonuses, life, street = self._bonuses, self._life, left[self._moves.place[STREET]]
        first, second, criminals = reach[theirs[-2]], reach[theirs[-1]], theirs[:CRIMINALS]
        is_last = sum(map(self._is_at_large.__getitem__, mine[:CRIMINALS])) == 1
        prey = [(p, street - left[p]) for p in criminals if exposed[p]]
        victim = street / state.citizens[1 - seat]  # the last few decide the game
        gains = []
        for piece, _, target in state.choices:
            start, bonus = mine[piece], bonuses[target]
            if piece < CRIMINALS:
                gain = left[start] - left[target] + bonus
                if exposed[start] and (chance := first[start] + second[start]):
                    gain += _RIVAL_THREAT * (chance if chance < 1 else 1) * (street - left[start])
                if exposed[target] and (chance := first[target] + second[target]):
                    gain -= _RIVAL_THREAT * (chance if chance < 1 else 1) * (street - left[target])
                if is_last and left[target] <= _LIFE < left[start]:
                    gain = 10 * street
            elif target == life:
                share = 1 if target in mine[CRIMINALS:] else 0.3
                gain = share * criminals.count(target) * (street + victim) - _TO_THE_TOWER
            elif target in criminals and exposed[target]:
                gain = street - left[target] + victim - _TO_THE_TOWER
            else:
                before, after, threat = reach[start], reach[target], 0.0
                for place, loss in prey:
                    threat += (after[place] - before[place]) * loss
                gain = _OWN_THREAT * threat + bonus / 5 - (start == life) * criminals.count(start)
            gains.append(gain)
        return gains
