"""The small steps that effects are broken into. A game in progress keeps a stack of them.

Spaces, pawns and resources are indices here. A pawn's index is seat × pawns + its number.
"""

from printplay.engine.ruleset.effects import Effect, InOrder

# Which way a move goes. On a two-way board, a roll may go either way.
FORWARD, BACKWARD, EITHER_WAY = 1, -1, 0
NOWHERE = -1  # in place of a space or a pawn

Needs = tuple[tuple[int, int], ...]  # the least count of each of some resources

NOTHING = InOrder(())


class Menu(Effect, frozen=True):
    """Play stops here until one of `actions` is given, and goes on with that one's outcome.

    Chance lists a likelier action more often. `outcomes` has an entry for each of `actions`.
    """

    is_chance: bool
    actions: tuple[int, ...]
    outcomes: tuple[Effect, ...]

    @property
    def by_action(self) -> dict[int, Effect]:
        return dict(zip(self.actions, self.outcomes, strict=True))


GAME_OVER = Menu(True, (), ())


def choice(options: tuple[Effect, ...]) -> Effect:
    """The player's choice among the options. With fewer than two, nobody is asked."""
    if len(options) < 2:
        return options[0] if options else NOTHING
    return Menu(False, tuple(range(len(options))), options)


class Roll(Effect, frozen=True):
    """A result of the dice or the spinner: a number of steps, or else an effect."""

    total: int
    dice: tuple[int, ...] = ()  # in order, if there are several
    effect: Effect | None = None

    @property
    def is_double(self) -> bool:
        return len(self.dice) > 1 and self.dice[0] == self.dice[-1]


class SitOut(Effect, frozen=True):
    """The turn of a player whose pawns all wait for rescue."""


class UsePawn(Effect, frozen=True):
    pawn: int
    then: Effect


class MoveByRoll(Effect, frozen=True):
    roll: Roll


class Leg(Effect, frozen=True):
    """A move as far as its end, or as far as a space where passing does something."""

    end: int
    steps_left: int
    direction: int
    came_from: int  # only a move that may go either way has this
    laps: int
    only_jumps: bool


class AfterLeg(Effect, frozen=True):
    leg: Leg


class Jump(Effect, frozen=True):
    end: int
    only_jumps: bool = False


class Land(Effect, frozen=True):
    """The meeting and the space's effect, which follow the test for a win."""

    only_jumps: bool = False


class Change(Effect, frozen=True):
    """Adds to one of the player's counts, which stops at 0 and at its most."""

    resource: int
    by: int


class CountTest(Effect, frozen=True):
    """Apart from dealings with rivals, only this reads a count, and only Change writes one."""

    needs: Needs
    then: Effect
    otherwise: Effect = NOTHING


class WinTest(Effect, frozen=True):
    pass


class Pay(Effect, frozen=True):
    needs: Needs
    then: Effect


class Transfer(Effect, frozen=True):
    """Up to `count` of a resource passes from one seat to another."""

    resource: int
    count: int
    giver: int
    taker: int


class Exchange(Effect, frozen=True):
    """The moving pawn changes places with that one."""

    pawn: int


class Reveal(Effect, frozen=True):
    deck: str
    card: int


class Answer(Effect, frozen=True):
    is_right: bool
    then: Effect


RIGHT, WRONG = 0, 1
_ANSWERS = (RIGHT, RIGHT, RIGHT, WRONG)  # bots cannot read, so they are taken to know three in four


def question(then: Effect = NOTHING, otherwise: Effect = NOTHING) -> Menu:
    answers = Answer(True, then), Answer(False, otherwise)
    return Menu(True, _ANSWERS, tuple(answers[action] for action in _ANSWERS))


class EndRoll(Effect, frozen=True):
    pass


class Victory(Effect, frozen=True):
    seat: int


WIN_TEST, END_ROLL = WinTest(), EndRoll()
