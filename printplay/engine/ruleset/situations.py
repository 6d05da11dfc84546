"""Every situation that one player can be in, leaving counts aside, and the ways between them.

The game's own State plays each step, so this is the same game. Only a step that reads or changes
a count is not played: it becomes an edge with that test or change on it. `solo.py` then pairs each
situation with every set of counts at once.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from printplay.engine.events import Event, Landed
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.counting import how_many
from printplay.engine.ruleset.effects import Effect, Give, InOrder, Swap, Take
from printplay.engine.ruleset.position import Hold, Snapshot
from printplay.engine.ruleset.state import STEPS, State
from printplay.engine.ruleset.steps import (
    NOTHING,
    NOWHERE,
    WIN_TEST,
    Change,
    CountTest,
    Leg,
    Menu,
    Needs,
    Reveal,
    Roll,
)

MOST_EDGES = 80_000
WON, BEGINNING = 0, 1  # the first two situations

Pawn: TypeAlias = tuple[int, Hold]  # where it is, and what it waits for

_LONGEST_RUN = 200  # steps on one edge, so that a chain that never stops shows as a cycle
_DEEPEST = 8  # unfinished effects, beyond those of one sentence
_TURNS_TO_RESCUE = 6  # a guess, for bots


class _Swapped(Effect, frozen=True):
    """The pawn is about to be put wherever a rival may be."""


_BRANCHING = frozenset((Menu, Change, CountTest, _Swapped))
_DEALINGS = Take, Give, Swap


class TooManyStatesError(Exception):
    pass


class Control(IntEnum):
    """Whether the player can count on an edge."""

    SURE = 0
    UNSURE = 1  # the player's own doing, but rivals decide whether or how it happens
    RIVALS = 2  # done to the player


class Guard(NamedTuple):
    needs: Needs
    is_met: bool


class Edge(NamedTuple):
    """`weight` is its share of a chance.

    `turns` counts the turns that begin on the way, and `landings` lists the spaces landed on.
    """

    source: int
    target: int
    weight: int = 1
    turns: int = 0
    counts: Change | Guard | None = None
    control: Control = Control.SURE
    landings: tuple[int, ...] = ()


def _rolls_alike(rules: CompiledRules) -> Iterator[tuple[Effect, int, int]]:
    """Each roll, its weight, and a number that it shares with those that no rule tells from it."""
    named = {rule.dice for rule in rules.ruleset.roll_rules}
    minds_doubles = any(rule.doubles for rule in rules.ruleset.roll_rules)
    numbers: dict[object, int] = {}
    for roll, weight in Counter(rules.roll_menu.outcomes).items():
        assert isinstance(roll, Roll)
        is_special = roll.effect or roll.dice in named or (minds_doubles and roll.is_double)
        yield roll, weight, numbers.setdefault(roll if is_special else roll.total, len(numbers))


class Situations:
    """Alone, a player's game is followed exactly.

    `with_rivals`, it includes all that any rivals could do to the player, and perhaps more. That
    needs rules with one pawn each.
    `counted` are the resources that matter. `starts` are other ways for a lone pawn to begin.
    Raises TooManyStatesError past the limit.
    """

    def __init__(
        self,
        rules: CompiledRules,
        with_rivals: bool,
        counted: set[int],
        starts: Sequence[Pawn] = (),
    ) -> None:
        self._rules, self._with_rivals, self._counted = rules, with_rivals, counted
        self._branching = _BRANCHING.union(_DEALINGS) if with_rivals else _BRANCHING
        self._game = State(rules, 1)
        self._game.last_turn = 0
        sentences = (len(each.effects) for each in rules.effects if isinstance(each, InOrder))
        self._deepest = _DEEPEST + max(sentences, default=0)
        self._numbers: dict[Snapshot, int] = {}
        self._snapshots: list[Snapshot] = [()]
        self.is_complete = True  # false if a chain of effects was too deep to follow
        self.longest_run = 1  # the most steps on one edge
        self.edges: list[Edge] = []
        self.choices: set[int] = set()  # the situations in which the player chooses
        self.dealings: set[int] = set()  # those in which it deals with a rival
        self.held: dict[int, int] = {}  # those in which it can only wait for rescue, and where
        self.at_roll: dict[Snapshot, int] = {}  # those before a roll, by pawns, doubles and piles

        self._landings: list[int] = []
        self._moves: dict[Snapshot, dict[Effect, tuple[int, int, tuple[int, ...]]]] = {}
        self._game.emit = self._listen
        self._rolls = list(_rolls_alike(rules))
        self._resting_places: set[int] = set()
        self.swaps: dict[int, set[int]] = {}  # each _Swapped situation, and where it has led

        done = self._number()
        self.starts = []
        for place, hold in starts:
            self._game.places, self._game.holds = [place], [hold]
            self.starts.append(self._number())
        while done < len(self._snapshots):
            self.edges += self._edges_from(done, self._snapshots[done])
            done += 1
            if done == len(self._snapshots):
                self.edges += self._swap_edges()
            if len(self.edges) > MOST_EDGES:
                raise TooManyStatesError

    def __len__(self) -> int:
        return len(self._snapshots)

    def _listen(self, event: Event) -> None:
        if isinstance(event, Landed):
            self._landings.append(self._rules.index[event.space])

    def number_of(self, game: State) -> int | None:
        """The situation of the player whose turn it is, in a game of one pawn each."""
        mine = slice(game.seat, game.seat + 1)
        probe = State(self._rules, 1)
        probe.restore(game.snapshot(), 1)
        probe.places, probe.holds = game.places[mine], game.holds[mine]
        probe.misses = game.misses[mine]
        probe.seat, probe.pawn = 0, min(game.pawn, 0)
        return self._numbers.get(self._key(probe))

    def _refill(self, game: State) -> None:
        if self._with_rivals and game.piles:  # they draw too, so any card may come
            game.piles = [self._rules.full_piles[deck] for deck in self._rules.discarding]

    def _key(self, game: State) -> Snapshot:
        self._refill(game)
        game.counts, game.origin = [], NOWHERE
        return game.snapshot()

    def _number(self) -> int:
        """The number of the situation that the game is in."""
        game = self._game
        if game.winner is not None:
            return WON
        if len(game.pending) > self._deepest:
            del game.pending[1 : 1 - self._deepest]
            self.is_complete = False
        if game.rules.pawns > 1 and game.is_between_rolls:
            places, holds = zip(*game.pawns_in_order(0), strict=True)
            game.places, game.holds = list(places), list(holds)
        snapshot = self._key(game)
        if snapshot not in self._numbers:
            self._numbers[snapshot] = len(self._snapshots)
            self._snapshots.append(snapshot)
        return self._numbers[snapshot]

    def _follow(self, snapshot: Snapshot, *steps: Effect) -> tuple[int, int]:
        """Play these in place of the next step. Returns where that leads, and the turns begun."""
        game = self._game
        game.restore(snapshot, 1)
        game.pending[-1:], self._landings = reversed(steps), []
        for run in range(_LONGEST_RUN):  # noqa: B007
            step = game.pending[-1]
            if type(step) is Change and step.resource not in self._counted:
                game.pending.pop()
            elif type(step) in self._branching or len(game.pending) > self._deepest:
                break
            else:
                STEPS[type(step)](game, game.pending.pop())
                self._refill(game)
        self.longest_run = max(self.longest_run, run + 1)
        return self._number(), game.turns - 1

    def _edges_from(self, number: int, snapshot: Snapshot) -> Iterator[Edge]:
        def edge(
            *steps: Effect,
            weight: int = 1,
            counts: Change | Guard | None = None,
            control: Control = Control.SURE,
        ) -> Edge:
            target, turns = self._follow(snapshot, *steps)
            return Edge(number, target, weight, turns, counts, control, tuple(self._landings))

        game, rules = self._game, self._rules
        game.restore(snapshot, 1)
        step = game.pending[-1]
        if game.is_between_rolls:
            piles = () if self._with_rivals else tuple(game.piles)
            self.at_roll[game.pawns_in_order(0), game.doubles, piles] = number
            self._resting_places.update(game.places)
            if rules.has_rescues and game.awaits_rescue(0):
                self.held[number] = game.places[game.holds.index("rescue")]
            if self._with_rivals:
                yield from self._rivals_edges(number)
                if number in self.held:
                    return
        if isinstance(step, _DEALINGS):
            self.dealings.add(number)
        if isinstance(step, Menu):
            if not step.is_chance:
                self.choices.add(number)
            if rules.ruleset.is_grid and type(step.outcomes[0]) is Leg:
                yield from self._move_edges(number, snapshot, step)
                return
            if rules.pawns == 1 and step is rules.roll_menu and game.holds == [None]:
                yield from self._roll_edges(number, snapshot)
                return
            for outcome, weight in Counter(step.outcomes).items():
                is_shared = isinstance(outcome, Reveal) and outcome.deck in rules.discarding
                control = Control.UNSURE if is_shared and self._with_rivals else Control.SURE
                yield edge(outcome, weight=weight, control=control)
        elif isinstance(step, Change):
            yield edge(NOTHING, counts=step)
        elif isinstance(step, CountTest):
            yield edge(step.then, counts=Guard(step.needs, True))
            yield edge(step.otherwise, counts=Guard(step.needs, False))
        elif isinstance(step, _Swapped):
            self.swaps[number] = set()
        elif not isinstance(step, _DEALINGS):
            yield edge(step)
        elif isinstance(step, Swap):
            yield edge(NOTHING, control=Control.UNSURE)
            yield self._put(number, 0, _Swapped())
        else:
            resource = rules.resources[step.resource]
            given = Change(resource, -how_many(game, step))
            is_unsure = isinstance(step, Give) and step.rival == "all"
            control = Control.UNSURE if is_unsure else Control.SURE
            yield edge(given if isinstance(step, Give) else WIN_TEST, control=control)
            yield from self._count_changes(number, {resource}, 1 if isinstance(step, Take) else -1)

    def _roll_edges(self, number: int, snapshot: Snapshot) -> Iterator[Edge]:
        """For one free pawn, throws of the same total end alike unless a rule tells them apart."""
        known: dict[object, tuple[int, int, tuple[int, ...]]] = {}
        for roll, weight, alike in self._rolls:
            if (rest := known.get(alike)) is None:
                target, turns = self._follow(snapshot, roll)
                rest = known[alike] = target, turns, tuple(self._landings)
            yield Edge(number, rest[0], weight, rest[1], None, Control.SURE, rest[2])

    def _move_edges(self, number: int, snapshot: Snapshot, menu: Menu) -> Iterator[Edge]:
        """What follows a move does not depend on where it began, and a grid has very many."""
        game = self._game
        game.restore(snapshot, 1)
        game.places[game.pawn], game.pending[-1] = NOWHERE, NOTHING
        known = self._moves.setdefault(game.snapshot(), {})
        for leg in menu.outcomes:
            if (rest := known.get(leg)) is None:
                target, turns = self._follow(snapshot, leg)
                rest = known[leg] = target, turns, tuple(self._landings)
            yield Edge(number, rest[0], 1, rest[1], None, Control.SURE, rest[2])

    def _rivals_edges(self, number: int) -> Iterator[Edge]:
        """What can happen to the player between rolls."""
        rules, place, meeting = self._rules, self._game.places[0], self._rules.ruleset.meeting
        if number in self.held:
            freed = self._put(number, place, rules.roll_menu)
            yield freed._replace(turns=_TURNS_TO_RESCUE, control=Control.SURE)
        if rules.has_swaps or (meeting == "swap" and place not in rules.shared):
            yield self._put(number, 0, _Swapped(), rules.roll_menu)
        may_be_bumped = meeting == "bump" or (meeting == "swap" and rules.private)
        if may_be_bumped and place not in rules.shared:
            yield self._put(number, rules.routes[0].start, rules.roll_menu)
        yield from self._count_changes(number, rules.taken, -1)
        yield from self._count_changes(number, rules.given, 1)
        if rules.given and rules.goal_needs and rules.goal_space in (NOWHERE, place):
            yield Edge(number, WON, 1, 0, Guard(rules.goal_needs, True), Control.RIVALS)

    def _swap_edges(self) -> Iterator[Edge]:
        for number, done in self.swaps.items():
            for place in sorted(self._resting_places - done):
                done.add(place)
                yield self._put(number, place, WIN_TEST)

    def _put(self, number: int, place: int, *steps: Effect) -> Edge:
        """A rival frees the pawn and puts it there. `steps` take the place of the next one."""
        game = self._game
        game.restore(self._snapshots[number], 1)
        game.put(0, place)
        return Edge(number, self._follow(game.snapshot(), *steps)[0], control=Control.RIVALS)

    def _count_changes(self, number: int, resources: set[int], by: int) -> Iterator[Edge]:
        for resource in sorted(resources & self._counted):
            yield Edge(number, number, 1, 0, Change(resource, by), Control.RIVALS)
