"""A game of a ruleset in progress: a stack of steps, which are taken until one needs an action."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from printplay.engine.ruleset import counting, moving, steps, turns
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.position import LONGEST_TURN, Position, Snapshot
from printplay.engine.ruleset.spelling import spelt
from printplay.engine.ruleset.steps import END_ROLL, GAME_OVER, Menu
from printplay.engine.state import CHANCE, SeatView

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
        name = self._describe(self.menu.by_action[action])
        return name[0].upper() + name[1:]

    def _describe(self, step: fx.Effect) -> str:
        rules = self.rules
        match step:
            case steps.Roll(total, dice, effect):
                return f"spin {spelt(effect)}" if effect else f"roll {_dice(dice) or total}"
            case steps.SitOut():
                return "wait for rescue"
            case steps.UsePawn(pawn):
                waits = "waiting " * (self.holds[pawn] is not None)
                return f"move the {waits}pawn on {rules.ids[self.places[pawn]]}"
            case steps.Leg():
                return self._describe_leg(step)
            case steps.Jump(end):
                return f"go to {rules.ids[end]}"
            case steps.Pay(needs, then):
                price = " and ".join(f"{n} {list(rules.resources)[key]}" for key, n in needs)
                return f"pay {price}: {spelt(then)}"
            case steps.Transfer(_, _, giver, taker):
                is_gift = giver == self.seat
                return f"give to player {taker + 1}" if is_gift else f"take from player {giver + 1}"
            case steps.Exchange(pawn):
                where = rules.ids[self.places[pawn]]
                return f"swap with player {pawn // rules.pawns + 1} on {where}"
            case steps.Reveal(deck, number):
                card = rules.ruleset.decks[deck].cards[number]
                words = [card.title, spelt(card.do) if card.do else ""]
                return f"draw {': '.join(filter(None, words)) or 'a card'}"
            case steps.Answer(is_right):
                return f"give the {'right' if is_right else 'wrong'} answer"
            case steps.Victory(seat):
                return f"player {seat + 1} wins the roll-off"
        return spelt(step)

    def _describe_leg(self, leg: steps.Leg) -> str:
        ids = self.rules.ids
        name = f"go {'through' if leg.steps_left else 'to'} {ids[leg.end]}"
        others = cast(tuple[steps.Leg, ...], self.menu.outcomes)
        if sum(other.end == leg.end for other in others) == 1:
            return name
        way = f"from {ids[leg.came_from]}" if leg.came_from >= 0 else ""
        details = [
            way or ("backwards" if leg.direction == steps.BACKWARD else "forwards"),
            f"with {leg.steps_left} to go" * bool(leg.steps_left),
            "over the line" * bool(leg.laps),
        ]
        return ", ".join([name, *filter(None, details)])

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


def _dice(dice: tuple[int, ...]) -> str:
    return "+".join(map(str, dice))
