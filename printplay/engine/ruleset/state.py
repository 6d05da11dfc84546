"""A game of a ruleset in progress: a stack of steps, which are taken until one needs an action."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from printplay.engine.events import Event, Landed, SentTo
from printplay.engine.ruleset import counting, moving, steps, turns
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.choices import step_name
from printplay.engine.ruleset.names import FILE_NAMES
from printplay.engine.ruleset.position import LONGEST_TURN, Position, Snapshot
from printplay.engine.ruleset.steps import END_ROLL, GAME_OVER, Menu
from printplay.engine.state import CHANCE, Question, SeatView

# What each effect and step does. One that has more to do puts that on the stack.
STEPS: Mapping[type[fx.Effect], Callable[[Position, Any], None]] = {
    steps.Roll: turns.roll,
    steps.MoveByRoll: turns.take_roll,
    steps.SitOut: turns.sit_out,
    steps.EndRoll: turns.end_roll,
    steps.Victory: turns.victory,
    steps.Reveal: turns.reveal,
    steps.Answer: turns.answer,
    fx.Win: turns.victory,
    fx.RollAgain: turns.roll_again,
    fx.MissTurns: turns.miss_turns,
    fx.InOrder: turns.in_order,
    fx.Either: turns.either,
    fx.Draw: turns.draw,
    fx.Ask: turns.ask,
    steps.UsePawn: moving.use_pawn,
    steps.Leg: moving.take_leg,
    steps.AfterLeg: moving.after_leg,
    steps.Jump: moving.jump,
    steps.Land: moving.land,
    fx.Steps: moving.steps,
    fx.RepeatMove: moving.repeat_move,
    fx.GoTo: moving.go_to,
    fx.GoToNext: moving.go_to_next,
    fx.Wait: moving.wait,
    steps.Change: counting.change,
    steps.CountTest: counting.count_test,
    steps.WinTest: counting.win_test,
    steps.Pay: counting.pay,
    steps.Transfer: counting.transfer,
    steps.Exchange: counting.exchange,
    fx.Gain: counting.gain,
    fx.Lose: counting.lose,
    fx.IfHave: counting.if_have,
    fx.MayPay: counting.may_pay,
    fx.Take: counting.take_or_give,
    fx.Give: counting.take_or_give,
    fx.Swap: counting.swap,
}


class State(Position):
    """Between actions, the top of the stack is the Menu that offers them."""

    @property
    def menu(self) -> Menu:
        return cast(Menu, self.pending[-1])

    @property
    def is_between_rolls(self) -> bool:
        return len(self.pending) == 1

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        pending: list[Any] = self.pending
        step = pending.pop().outcomes[self._actions.index(action)]
        while type(step) is not Menu:
            self.steps_taken += 1
            if self.steps_taken > LONGEST_TURN:
                step, self.is_stopped, self.was_cut_short = END_ROLL, True, True
                pending.clear()
            STEPS[type(step)](self, step)
            step = pending.pop() if self.winner is None else GAME_OVER
        if step is GAME_OVER:
            pending.clear()
        pending.append(step)
        self.actor, self._actions = CHANCE if step.is_chance else self.seat, step.actions

    def restore(self, snapshot: Snapshot, turns: int) -> None:
        super().restore(snapshot, turns)
        if type(menu := self.pending[-1]) is Menu:
            self.actor, self._actions = CHANCE if menu.is_chance else self.seat, menu.actions

    def _action_name(self, action: int) -> str:
        name = step_name(self, step := self.menu.by_action[action], self.menu)
        if self.kit_names and type(step) is steps.UsePawn and (end := self._landing(action)):
            name += f" to {self.names.space(end)}"
        return name[0].upper() + name[1:]

    def chance_name(self) -> str:
        words = self.kit_names or FILE_NAMES
        match self.menu.outcomes:
            case [steps.Roll(effect=fx.Draw())]:
                return ""  # the draw stands for the roll
            case [steps.Reveal(deck), *_]:
                return f"Draw a card: {words.deck(deck)}"
            case [steps.SitOut()]:
                return "Wait for rescue"
            case [steps.Victory(), *_]:
                return "Settle the tie"
        return words.roll_name()

    def question(self) -> Question | None:
        is_asking = any(type(outcome) is steps.Answer for outcome in self.menu.outcomes[:1])
        return Question(steps.RIGHT, steps.WRONG, self.asked) if is_asking else None

    def action_spaces(self, action: int) -> tuple[fx.SpaceId | None, fx.SpaceId | None]:
        step, ids = self.menu.by_action[action], self.rules.ids
        pawn = step.pawn if isinstance(step, steps.UsePawn) else self.pawn
        end = ids[step.end] if isinstance(step, steps.Leg | steps.Jump) else self._landing(action)
        if end is None and not isinstance(step, steps.UsePawn):
            return None, None
        return None if pawn == steps.NOWHERE else ids[self.places[pawn]], end

    def _landing(self, action: int) -> fx.SpaceId | None:
        """Where the action first puts a pawn of the mover's, if nothing else has a say in that."""
        trial, events = self.copy(), list[Event]()
        trial.is_watched, trial.emit = False, events.append
        trial.apply(action)
        moves = (e for e in events if isinstance(e, Landed | SentTo) and e.seat == self.seat)
        return next((move.space for move in moves), None)

    def _seat_view(self, seat: int) -> SeatView:
        rules, pawns = self.rules, self.pawns_of(seat)
        names = ["pawn"] if rules.pawns == 1 else [f"pawn {n + 1}" for n in range(rules.pawns)]
        counts = dict(rules.shown(*each) for each in enumerate(self.counts_of(seat)))
        counts["turns to lose"] = self.misses[seat]
        for name, pawn in zip(names, pawns, strict=True):
            if self.holds[pawn] is not None:
                counts[f"{name} waits for {self.holds[pawn]}"] = 1
        places = (rules.ids[self.places[pawn]] for pawn in pawns)
        return SeatView(
            dict(zip(names, places, strict=True)) if rules.ruleset.spaces else {}, counts
        )
