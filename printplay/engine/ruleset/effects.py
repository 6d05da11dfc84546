"""What a space, a card or a roll can do. The engine and the rule sheet both read these.

Resources, decks and kinds of space are named by their keys, and spaces by their ids.
"""

from collections.abc import Iterator
from typing import Literal, TypeAlias

import msgspec

SpaceId: TypeAlias = int | str
Amounts: TypeAlias = tuple[tuple[str, int], ...]  # so many of each resource
Rival: TypeAlias = Literal["leader", "last", "any", "all"]


class Effect(msgspec.Struct, frozen=True, cache_hash=True):
    pass


class Steps(Effect, frozen=True):
    """A move with the arrows or, if `count` is negative, against them.

    With `only_jumps`, the space at its end is ignored unless all that it does is a GoTo. A race's
    cards move like that.
    """

    count: int
    only_jumps: bool = False


class GoTo(Effect, frozen=True):
    space: SpaceId


class GoToNext(Effect, frozen=True):
    """To the first space of that kind along any route, or against the arrows if `is_back`."""

    kind: str
    is_back: bool = False


class RepeatMove(Effect, frozen=True):
    pass


class RollAgain(Effect, frozen=True):
    pass


class MissTurns(Effect, frozen=True):
    count: int


class Wait(Effect, frozen=True):
    """Holds the pawn. The roll that frees it also moves it."""

    until: int | Literal["doubles", "rescue"]


class Gain(Effect, frozen=True):
    resource: str
    count: int


class Lose(Effect, frozen=True):
    resource: str
    count: int | None  # None is all of them


class Take(Effect, frozen=True):
    resource: str
    count: int | None
    rival: Rival


class Give(Effect, frozen=True):
    resource: str
    count: int | None
    rival: Rival


class Swap(Effect, frozen=True):
    """Two pawns change places. Neither sets off the space that it comes to."""

    rival: Rival


class Draw(Effect, frozen=True):
    deck: str


class Ask(Effect, frozen=True):
    """`then` follows a right answer."""

    deck: str
    then: Effect
    otherwise: Effect | None = None


class Win(Effect, frozen=True):
    pass


class InOrder(Effect, frozen=True):
    """Each is finished, with all that it sets off, before the next begins."""

    effects: tuple[Effect, ...]


class Either(Effect, frozen=True):
    """The player chooses one."""

    effects: tuple[Effect, ...]


class MayPay(Effect, frozen=True):
    amounts: Amounts
    then: Effect
    otherwise: Effect | None = None


class IfHave(Effect, frozen=True):
    amounts: Amounts
    then: Effect
    otherwise: Effect | None = None


def parts_of(effect: Effect | None) -> Iterator[Effect]:
    """The effect and every effect within it. It does not look into decks."""
    if effect is None:
        return
    yield effect
    if isinstance(effect, InOrder | Either):
        for part in effect.effects:
            yield from parts_of(part)
    elif isinstance(effect, Ask | MayPay | IfHave):
        yield from parts_of(effect.then)
        yield from parts_of(effect.otherwise)
