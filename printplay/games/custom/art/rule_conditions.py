"""Which situations can arise in a game, by the names that templates/rules/custom.toml uses."""

from collections import Counter
from collections.abc import Iterable
from types import UnionType

from printplay.draw.spots import HEXAGON
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Dice, Have, Laps, Most, Reach, Ruleset
from printplay.games.custom.art.goals import needs_the_most
from printplay.games.custom.art.names import roller_of
from printplay.games.custom.art.rollers import faces_of
from printplay.games.custom.art.tokens import MOST_ROUNDS_IN_A_ROW
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.file.board import has_a_start

_MOVING = fx.Steps | fx.GoTo | fx.GoToNext | fx.RepeatMove
Conditions = dict[str, object]  # each holds if its value is true


def conditions(rules: Ruleset, players: range) -> Conditions:
    effects = list(rules.effects())
    # Nothing shows that a print-only game with no effects is played by rolling and moving.
    has_turns = bool(rules.goal or effects)
    return {
        "playable": rules.goal,
        "turns": has_turns,
        "moves": has_turns and rules.spaces,
        "rivals": players[-1] > 1,
        "alone": rules.goal and players[0] == 1,
        **_of_the_roll(rules, effects),
        **_of_the_board(rules, effects, players),
        **_of_the_seats(rules),
        **_of_the_effects(rules, effects, players),
        **_of_the_goal(rules),
    }


def grid_conditions(board: CustomBoard) -> Conditions:
    """These replace the conditions that speak of paths and arrows."""
    if not (grid := board.keys.grid):
        return {}
    return {
        "grid": True,
        "hexes" if grid.shape == HEXAGON else "diagonals" if grid.diagonals else "squares": True,
        "forward": any(isinstance(e, fx.Steps) and e.count > 0 for e in board.ruleset.effects()),
        "holes": len(board.nodes) < sum(grid.rows),
        "no-start": not has_a_start(board.keys),
        "cul-de-sac": any(ways == 1 for _, ways in board.graph.degree),
        **dict.fromkeys(("two-way", "forks", "dead-end"), False),
    }


def _any(effects: Iterable[fx.Effect], kind: type | UnionType) -> bool:
    return any(isinstance(effect, kind) for effect in effects)


def _numbers(rules: Ruleset) -> list[int]:
    return [face for face in faces_of(rules.roll) if isinstance(face, int)]


def _of_the_roll(rules: Ruleset, effects: list[fx.Effect]) -> Conditions:
    roller, numbers = roller_of(rules.roll), _numbers(rules)
    several = isinstance(rules.roll, Dice) and rules.roll.number > 1
    has_effects = len(numbers) < len(faces_of(rules.roll))
    return {
        "die": roller == "dice" and not several,
        "dice": roller == "dice" and several,
        "spinner": roller == "spinner",
        "spins": roller == "spinner" and several,
        "deck": roller == "deck",
        "spin-off": roller == "spinner" and can_roll_off(rules),
        "effect-faces": roller == "spinner" and has_effects,
        "effect-turns": has_effects,
        "steps": numbers and rules.spaces,
        "zero": 0 in numbers,
        "doubles": fx.Wait("doubles") in effects
        or rules.leave_start == "doubles"
        or any(rule.doubles for rule in rules.roll_rules),
        "after-move": rules.spaces and any(not rule.replaces_move for rule in rules.roll_rules),
        "instead": any(rule.replaces_move for rule in rules.roll_rules),
    }


def can_roll_off(rules: Ruleset) -> bool:
    """Whether the game's own roll can settle a tie."""
    numbers = _numbers(rules)
    return len(numbers) == len(faces_of(rules.roll)) and len(set(numbers)) > 1


def _of_the_board(rules: Ruleset, effects: list[fx.Effect], players: range) -> Conditions:
    leaving, entering = (Counter(arrow[end] for arrow in rules.arrows) for end in (0, 1))
    own = {space for seat in rules.seats for space in seat.own}  # nobody chooses at a home lane
    choices = Counter(source for source, target in rules.arrows if target not in own)
    forks, joins = (max(ways.values(), default=0) > 1 for ways in (choices, entering))
    dead_end = any(space not in leaving for space in rules.spaces)
    if rules.is_two_way:
        degrees = (leaving + entering).values()
        forks, dead_end = max(degrees, default=0) > 2, dead_end or 1 in degrees
    back = any(isinstance(each, fx.Steps) and each.count < 0 for each in effects)
    spaces = rules.spaces.values()
    passing = [part for space in spaces for part in fx.parts_of(space.on_pass)]
    landing = [part for space in spaces for part in fx.parts_of(space.do)]
    return {
        "board": rules.spaces,
        "pawns": rules.pawns > 1,
        "two-way": rules.is_two_way,
        "directed": back or _any(effects, fx.Steps | fx.GoToNext),
        "counting": _numbers(rules) or _any(effects, fx.Steps | fx.RepeatMove),
        "forks": forks,
        "joins": joins,
        "routes": forks or joins,
        "dead-end": dead_end,
        rules.finish: True,
        rules.meeting: True,
        "meeting": rules.meeting != "share" and rules.spaces and players[-1] > 1,
        "may-stick": dead_end or rules.meeting == "block",
        "back": back,
        "reverses": back or rules.is_two_way or (dead_end and rules.finish == "bounce"),
        "start-acts": any(space.do for space in [*spaces][:1]),
        "passing": passing,
        "passing-moves": _any(passing, _MOVING | fx.Draw),
        "chains": landing and _any(effects, _MOVING),
    }


def _of_the_seats(rules: Ruleset) -> Conditions:
    seats = rules.seats
    has_starts = len({seat.start for seat in seats}) > 1
    return {
        "seats": seats,
        "own-starts": has_starts,
        "open-starts": has_starts and any(seat.start not in seat.own for seat in seats),
        "leave": rules.leave_start,
        "leave-doubles": rules.leave_start == "doubles",
    }


def _of_the_effects(rules: Ruleset, effects: list[fx.Effect], players: range) -> Conditions:
    rivals = {each.rival for each in effects if isinstance(each, fx.Take | fx.Give | fx.Swap)}
    waits = {each.until for each in effects if isinstance(each, fx.Wait)}
    return {
        "go-to": _any(effects, fx.GoTo | fx.GoToNext),
        "go-to-next": _any(effects, fx.GoToNext),
        "repeat": _any(effects, fx.RepeatMove),
        "in-order": _any(effects, fx.InOrder),
        "swap-with": _any(effects, fx.Swap),
        "displaces": rules.meeting in ("bump", "swap") or _any(effects, fx.Swap),
        "again": _any(effects, fx.RollAgain),
        "misses": _any(effects, fx.MissTurns),
        "waits": waits,
        "wait-roll": waits - {"rescue"},
        "wait-rescue": "rescue" in waits,
        "gains": _any(effects, fx.Gain),
        "loses": _any(effects, fx.Lose),
        "loses-some": any(isinstance(each, fx.Lose) and each.count for each in effects),
        "pays": _any(effects, fx.MayPay),
        "spends": _any(effects, fx.Lose | fx.MayPay),
        "trades": _any(effects, fx.Take | fx.Give),
        "needs-rival": rivals,
        "ranks": rivals & {"leader", "last"} and rules.goal and players[-1] > 1,
        "sudden-win": _any(effects, fx.Win),
    }


def _of_the_goal(rules: Ruleset) -> Conditions:
    goal = rules.goal
    return {
        "goal-reach": isinstance(goal, Reach),
        "goal-counts": isinstance(goal, Have | Most),
        "home": isinstance(goal, Reach) and not goal.amounts,
        "reach-with": isinstance(goal, Reach) and goal.amounts,
        "needs-most": needs_the_most(rules),
        "target-acts": isinstance(goal, Reach) and rules.spaces[goal.space].do,
        "have": isinstance(goal, Have),
        "laps": isinstance(goal, Laps),
        "rounds": isinstance(goal, Most),
        "many-rounds": isinstance(goal, Most) and goal.rounds > MOST_ROUNDS_IN_A_ROW,
    }
