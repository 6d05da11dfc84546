"""What one step of an effect can be, and the menus for its number, resource, space or rival."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Dice
from printplay.engine.ruleset.verbs import MOST_MISSED_TURNS, MOST_OF_A_RESOURCE, MOST_STEPS
from printplay.games.custom.design.effects_words import Choices, GameWords
from printplay.games.custom.design.fields import whole_number

Condition = fx.Ask | fx.MayPay | fx.IfHave

_LONGEST_MENU = 100  # of numbers. For more, there is a box to type in
_ALL = "all"
_RIVALS = dict(
    zip(
        get_args(fx.Rival),
        ("the leader", "the last player", "a rival you choose", "every rival"),
        strict=True,
    )
)


class Verb(NamedTuple):
    """`effect` is how it begins. It is None if the game lacks something, which `needs` says."""

    label: str
    heading: str
    effect: fx.Effect | None
    needs: str = ""


@dataclass(frozen=True)
class Slot:
    """A menu, or a box if it has no `choices`. `changed` gives the step with another value."""

    label: str
    value: str
    choices: Choices
    changed: Callable[[str], fx.Effect] = field(repr=False)
    after: str = ""


def verbs(words: GameWords) -> dict[str, Verb]:
    space, kind, deck, resource = (
        choices[0][0] if choices else ""
        for choices in (words.spaces, words.kinds, words.decks, words.resources())
    )
    first, one = first_step(words), ((resource, 1),)
    quiz = next((k for k, d in words.keys.decks.items() if "question" in d.cards[0]), deck)
    moves = {
        "Go forward": fx.Steps(1),
        "Go back": fx.Steps(-1),
        "Go to": fx.GoTo(space),
        "Go to the next": fx.GoToNext(kind),
        **({} if words.keys.grid else {"Go to the previous": fx.GoToNext(kind, True)}),
        "Repeat the move": fx.RepeatMove(),
        "Swap places with": fx.Swap("leader"),
    }
    turns = {
        "Roll again": fx.RollAgain(),
        "Miss": fx.MissTurns(1),
        "Wait for": fx.Wait(totals(words)[-1] if totals(words) else "rescue" if space else 1),
        "Win the game": fx.Win(),
    }
    counts = {
        "Gain": fx.Gain(resource, 1),
        "Lose": fx.Lose(resource, 1),
        "Take": fx.Take(resource, 1, "leader"),
        "Give": fx.Give(resource, 1, "last"),
        "You may pay": fx.MayPay(one, first),
        "If you have": fx.IfHave(one, first),
    }
    cards = {"Draw a card from": fx.Draw(deck), "Ask a question from": fx.Ask(quiz, first)}
    headings: list[tuple[str, Any, object, str]] = [
        ("Moving", moves, space, "needs a board"),
        ("Turns", turns, True, ""),
        ("Resources", counts, resource, "add one on the Rules tab"),
        ("Cards", cards, deck, "add a deck on the Decks tab"),
    ]
    return {
        verb_of(effect): Verb(label, heading, effect) if has else Verb(label, heading, None, needs)
        for heading, effects, has, needs in headings
        for label, effect in effects.items()
    }


def first_step(words: GameWords) -> fx.Effect:
    return fx.Steps(1) if words.spaces else fx.RollAgain()


def verb_of(effect: fx.Effect) -> str:
    is_back = getattr(effect, "is_back", isinstance(effect, fx.Steps) and effect.count < 0)
    return type(effect).__name__ + " back" * is_back


def in_place_of(old: fx.Effect | None, new: fx.Effect) -> fx.Effect:
    """A condition takes in the step that it replaces. Other steps keep what still applies."""
    if isinstance(new, Condition) and isinstance(old, Condition):
        new = replace(new, then=old.then, otherwise=old.otherwise)
    elif isinstance(new, Condition) and old:
        return replace(new, then=old)
    elif isinstance(new, fx.Steps) and isinstance(old, fx.Steps):
        return fx.Steps(new.count * abs(old.count))
    shared = ["amounts", "kind", "resource", *["count"] * _are_counted(old, new)]
    kept = {k: getattr(old, k) for k in shared if hasattr(new, k) and getattr(old, k, None)}
    return replace(new, **kept)


def _are_counted(*effects: fx.Effect | None) -> bool:
    return all(hasattr(effect, "resource") for effect in effects)


def totals(words: GameWords) -> list[int]:
    """The numbers that can be rolled."""
    roll = words.board.ruleset.roll
    if isinstance(roll, Dice):
        return [*range(roll.number, roll.number * roll.sides + 1)]
    return sorted({face for face in roll.faces if isinstance(face, int) and face})


def has_doubles(words: GameWords) -> bool:
    return isinstance(roll := words.board.ruleset.roll, Dice) and roll.number > 1


def slots(step: fx.Effect, words: GameWords) -> Iterator[Slot]:
    """In the order in which they are read."""

    def menu(label: str, name: str, choices: Choices, after: str = "") -> Slot:
        def changed(value: str) -> fx.Effect:
            is_number = name == "until" and value.isdecimal()
            return replace(step, **{name: int(value) if is_number else value})

        return Slot(label, str(getattr(step, name)), choices, changed, after)

    match step:
        case fx.Steps(count):
            way, after = (1 if count > 0 else -1), "space" + "s" * (abs(count) > 1)
            yield _number("Steps", abs(count), MOST_STEPS, lambda n: fx.Steps(way * n), after)
        case fx.MissTurns(count):
            after = "turn" + "s" * (count > 1)
            yield _number("Turns", count, MOST_MISSED_TURNS, fx.MissTurns, after)
        case fx.GoTo():
            yield menu("Space", "space", words.spaces)
        case fx.GoToNext():
            yield menu("Kind of space", "kind", words.kinds, "space")
        case fx.Wait():
            awaited = [(str(total), f"a roll of {total}") for total in totals(words)]
            awaited += [("doubles", "doubles")] * has_doubles(words)
            awaited += [("rescue", "a rival to land here")] * bool(words.spaces)
            yield menu("What to wait for", "until", awaited)
        case fx.Swap():
            yield menu("Rival", "rival", [each for each in _RIVALS.items() if each[0] != _ALL])
        case fx.Draw() | fx.Ask():
            yield menu("Deck", "deck", words.decks)
        case fx.Gain() | fx.Lose() | fx.Take() | fx.Give():
            most, takes_all = words.keys.resources[step.resource].max, type(step) is not fx.Gain
            yield _number(
                "Amount", step.count, most, lambda n: replace(step, count=n), "", takes_all
            )
            after = "from" if isinstance(step, fx.Take) else "to" * isinstance(step, fx.Give)
            yield menu("Resource", "resource", words.resources(step.count), after)
            if after:
                yield menu("Rival", "rival", [*_RIVALS.items()])
        case fx.MayPay() | fx.IfHave():
            for index in range(len(step.amounts)):
                yield from _amount(step, index, words)


def _amount(step: fx.MayPay | fx.IfHave, index: int, words: GameWords) -> Iterator[Slot]:
    def changed(*amounts: tuple[str, int]) -> fx.Effect:
        return replace(step, amounts=(*step.amounts[:index], *amounts, *step.amounts[index + 1 :]))

    resource, count = step.amounts[index]
    most = words.keys.resources[resource].max
    yield _number("Amount", count, most, lambda n: changed((resource, n)))
    others = dict(step.amounts).keys() - {resource}
    choices = [each for each in words.resources(count) if each[0] not in others]
    yield Slot(
        "Resource",
        resource,
        choices + [("", "(leave this out)")] * bool(others),
        lambda key: changed((key, count)) if key else changed(),
        "and" * (index + 1 < len(step.amounts)),
    )


def _number(
    label: str,
    count: int | None,
    most: int,
    changed: Callable[[Any], fx.Effect],
    after: str = "",
    takes_all: bool = False,
) -> Slot:
    def parsed(typed: str) -> fx.Effect:
        is_all = takes_all and typed.strip().lower() == _ALL
        return changed(None if is_all else whole_number(typed, 1, MOST_OF_A_RESOURCE))

    numbers = [_ALL] * takes_all + [*map(str, range(1, most + 1))] if most <= _LONGEST_MENU else []
    return Slot(label, str(count or _ALL), [(n, n) for n in numbers], parsed, after)
