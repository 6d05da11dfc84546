"""All that can change in a game of a ruleset. The modules that play its steps change it."""

from abc import ABC
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from printplay.engine.events import Walked
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.effects import Effect
from printplay.engine.ruleset.model import Most
from printplay.engine.ruleset.names import RulesetNames
from printplay.engine.ruleset.routes import Routes
from printplay.engine.ruleset.steps import NOWHERE, Needs, Reveal, question
from printplay.engine.state import GameState

Hold: TypeAlias = int | Literal["doubles", "rescue"] | None  # what a pawn waits for
Snapshot: TypeAlias = tuple[Any, ...]

# A turn that takes more steps than this is cut short, so that no game can hang.
LONGEST_TURN = 20_000


class Position(GameState, ABC):
    """`pending` is the stack of steps still to be taken. The next is last."""

    # These are for people's games. They change no move, so a snapshot leaves them out.
    asked = ""  # the deck of the latest question
    way = 0, 0, NOWHERE  # for the coming leg: its steps, its direction and the space before
    drawn: tuple[Reveal, ...] = ()

    def __init__(self, rules: CompiledRules, players: int) -> None:
        super().__init__(players, rules.roll_menu.actions, turns=1)
        goal = rules.ruleset.goal
        self.rules = rules
        self.last_turn = goal.rounds * players if isinstance(goal, Most) else 0

        self.seat = 0
        self.places = [start for start in rules.starts[:players] for _ in range(rules.pawns)]
        self.holds: list[Hold] = [rules.ruleset.leave_start] * len(self.places)
        self.counts = rules.first_counts * players
        self.misses = [0] * players
        self.piles = [rules.full_piles[deck] for deck in rules.discarding]
        self.pending: list[Effect] = [rules.roll_menu]
        self.doubles = 0  # in this turn
        self.steps_taken = 0  # in this turn
        self.was_cut_short = False

        # These last for one roll.
        self.pawn = self.origin = NOWHERE
        self.last_move: tuple[int, int, int] | None = None  # steps, direction, the space before
        self.rolls_again = self.is_stopped = False

    @property
    def routes(self) -> Routes:
        return self.rules.routes[self.seat]

    @property
    def kit_names(self) -> RulesetNames | None:
        return self.names if isinstance(self.names, RulesetNames) else None

    def name_of(self, space: int) -> str:
        return self.names.space(self.rules.ids[space])

    def show_move(self, pawn: int, spaces: Iterable[int]) -> None:
        ids = tuple(self.rules.ids[space] for space in spaces)
        self.emit(Walked(*divmod(pawn, self.rules.pawns), ids))

    def ask_aside(self, deck: str) -> None:
        """Stop for people to answer a word or a card, if it has a question. Nothing hangs on it."""
        if not self.is_scripted and self.kit_names and self.kit_names.has_question(deck):
            self.asked = deck
            self.pending.append(question())

    def put(self, pawn: int, space: int) -> None:
        """This frees the pawn, unless it must now wait to leave its Start."""
        is_start = space == self.rules.routes[pawn // self.rules.pawns].start
        self.places[pawn] = space
        self.holds[pawn] = self.rules.ruleset.leave_start if is_start else None

    def pawns_of(self, seat: int) -> range:
        return range(seat * self.rules.pawns, (seat + 1) * self.rules.pawns)

    def pawns_in_order(self, seat: int) -> tuple[tuple[int, Hold], ...]:
        """Where each of the seat's pawns is and what it waits for, whichever pawn is which."""
        if self.rules.pawns == 1:
            return ((self.places[seat], self.holds[seat]),)
        pawns = [(self.places[pawn], self.holds[pawn]) for pawn in self.pawns_of(seat)]
        return tuple(sorted(pawns, key=str))

    def counts_of(self, seat: int) -> list[int]:
        size = len(self.rules.most)
        return self.counts[seat * size : (seat + 1) * size]

    def has(self, seat: int, needs: Needs) -> bool:
        first = seat * len(self.rules.most)
        return all(self.counts[first + resource] >= least for resource, least in needs)

    def is_at_goal(self, seat: int) -> bool:
        """Whether the seat's pawns are where they must be to win, if that matters."""
        goal = self.rules.goal_space
        return goal == NOWHERE or all(self.places[pawn] == goal for pawn in self.pawns_of(seat))

    def awaits_rescue(self, seat: int) -> bool:
        """Whether the seat has no pawn that it can ever move without a rival's help."""
        away = [pawn for pawn in self.pawns_of(seat) if self.places[pawn] != self.rules.home]
        return all(self.holds[pawn] == "rescue" for pawn in away)

    def snapshot(self) -> Snapshot:
        """All that decides what can happen next, but for the number of the turn."""
        return (
            tuple(self.places),
            tuple(self.holds),
            tuple(self.counts),
            tuple(self.misses),
            tuple(self.piles),
            tuple(self.pending),
            self.seat,
            self.doubles,
            self.pawn,
            self.origin,
            self.last_move,
            self.rolls_again,
            self.is_stopped,
            self.winner,
        )

    def restore(self, snapshot: Snapshot, turns: int) -> None:
        places, holds, counts, misses, piles, pending = snapshot[:6]
        self.places, self.holds, self.counts = [*places], [*holds], [*counts]
        self.misses, self.piles, self.pending = [*misses], [*piles], [*pending]
        self.seat, self.doubles, self.pawn, self.origin = snapshot[6:10]
        self.last_move, self.rolls_again, self.is_stopped, self.winner = snapshot[10:]
        self.turns, self.steps_taken, self.was_cut_short = turns, 0, False
