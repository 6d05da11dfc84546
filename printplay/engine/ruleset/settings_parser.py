"""Parses the sentences that are not effects: how to win, the dice, and a roll that has a rule."""

import re

from printplay.core.messages import nearest, quoted
from printplay.engine.ruleset import verbs
from printplay.engine.ruleset.effects import Draw, Effect
from printplay.engine.ruleset.model import Dice, Faces, Goal, Have, Laps, Most, Reach, RollRule
from printplay.engine.ruleset.sentence import EffectError, Sentence
from printplay.engine.ruleset.vocabulary import Vocabulary

MOST_DICE, MOST_SIDES, MOST_LAPS, MOST_ROUNDS, MOST_DOUBLES = 4, 20, 20, 200, 5
MOST_THROWS = 6**4

_GOALS = "reach 30, reach lair with 3 coin, have 10 coin, 3 laps or most coin after 12 rounds"
_ROLLS = "6, doubles, 3 doubles or 4+5 from start"


def parse_goal(text: str, names: Vocabulary) -> Goal:
    sentence = Sentence(text)
    sentence.take("be the first to", "be first to", "first to")
    goal = _goal(sentence, names)
    guess = nearest(sentence.word, ["with", "and"])
    sentence.finish(f"Did you mean '{guess}'?" if guess else f"Write a goal such as {_GOALS}.")
    return goal


def _goal(sentence: Sentence, names: Vocabulary) -> Goal:
    if sentence.take("reach"):
        names.require_board("reach")
        space = names.space(sentence)
        if not sentence.take("with"):
            return Reach(space)
        return Reach(space, verbs.amounts(sentence, names, "reach lair with 3 coin"))
    if sentence.take("have the most", "have most", "the most", "most"):
        example = "most coin after 12 rounds"
        resource = names.resources.read(sentence)
        sentence.expect("after", example=example)
        rounds = sentence.number("the rounds", MOST_ROUNDS, example)
        sentence.expect("rounds", "round", example=example)
        return Most(resource, rounds)
    if sentence.take("have", "collect"):
        return Have(verbs.amounts(sentence, names, "have 10 coin"))
    if sentence.sees_number:
        if sentence.ahead(2)[1:] not in (("laps",), ("lap",)):
            sentence.position += 1
            sentence.expect("laps", example=_GOALS)
        laps = sentence.number("the laps", MOST_LAPS, "3 laps")
        sentence.take("laps", "lap")
        names.require_board("laps")
        return Laps(laps)
    guess = nearest(sentence.word, ["reach", "have", "most"])
    hint = f" Did you mean '{guess}'?" if guess else ""
    raise EffectError(f"unknown goal {quoted(sentence.typed())}.{hint} Write one such as {_GOALS}.")


def parse_roll(text: str, names: Vocabulary) -> Dice | Faces:
    """'d6', '2d6' or 'draw DECK'."""
    sentence = Sentence(text)
    if dice := re.fullmatch(r"\s*([0-9]*) ?[dD]([0-9]+)\s*", text):
        number, sides = int(dice[1] or 1), int(dice[2])
        if not (1 <= number <= MOST_DICE and 1 <= sides <= MOST_SIDES):
            raise EffectError(
                f"cannot be {quoted(text)}. The limit is {MOST_DICE} dice of {MOST_SIDES} sides, "
                "and the least is one of each."
            )
        if sides**number > MOST_THROWS:
            raise EffectError(
                f"cannot be {quoted(text)}: those dice can fall in {sides**number:,} ways, and the "
                f"limit is {MOST_THROWS:,}, as for 4d6. Use fewer dice, or fewer sides."
            )
        return Dice(number, sides)
    if sentence.take("draw"):
        deck = verbs.deck(sentence, names)
        sentence.finish("Write only 'draw' and the deck's name.")
        return Faces((Draw(deck),))
    hint = " Did you mean 'draw'?" if nearest(sentence.word, ["draw"]) else ""
    raise EffectError(
        f'cannot be {quoted(text)}.{hint} Write "d6", "2d6", "draw DECK", or a list of faces '
        'such as [1, 2, 3, "miss a turn"].'
    )


def parse_roll_rule(text: str, effect: Effect, names: Vocabulary) -> RollRule:
    """The rule that a roll such as '6', 'doubles' or '4+5 from start' has that effect."""
    sentence = Sentence(text)
    rule = _roll(sentence, RollRule(effect), names)
    if sentence.take("from"):
        names.require_board("from")
        rule = rule._replace(start=names.space(sentence))
    guess = nearest(sentence.word, ["doubles", "from"])
    sentence.finish(f"Did you mean '{guess}'?" if guess else f"Name a roll such as {_ROLLS}.")
    return rule


def _roll(sentence: Sentence, rule: RollRule, names: Vocabulary) -> RollRule:
    if sentence.take("doubles", "double"):
        names.require_doubles()
        if not sentence.sees_number:
            return rule._replace(doubles=1)
        return _dice(rule, [sentence.number("a die", MOST_SIDES, "double 6")] * 2, names)
    if not sentence.sees_number:
        hint = " Did you mean 'doubles'?" if nearest(sentence.word, ["doubles"]) else ""
        raise EffectError(f"unknown roll {quoted(sentence.typed())}.{hint} Name one: {_ROLLS}.")
    if sentence.ahead(2)[1:] in (("doubles",), ("double",)):
        doubles = sentence.number("the doubles in one turn", MOST_DOUBLES, "3 doubles")
        sentence.position += 1
        names.require_doubles()
        return rule._replace(doubles=doubles)
    numbers = [sentence.number("a roll", verbs.MOST_STEPS, "6")]
    while sentence.take("+"):
        numbers.append(sentence.number("a die", verbs.MOST_STEPS, "4+5"))
    if len(numbers) > 1:
        return _dice(rule, numbers, names)
    if not nearest(sentence.word, ["doubles"]):
        names.require_total(numbers[0])
    return rule._replace(total=numbers[0])


def _dice(rule: RollRule, numbers: list[int], names: Vocabulary) -> RollRule:
    roll, typed = names.roll, "+".join(map(str, numbers))
    if roll is not None and not (isinstance(roll, Dice) and roll.number == len(numbers)):
        raise EffectError(
            f"{typed} can never be rolled, as it needs {len(numbers)} dice. Change it or 'roll'."
        )
    if isinstance(roll, Dice) and max(numbers) > roll.sides:
        raise EffectError(f"{typed} can never be rolled. Each die shows 1 to {roll.sides}.")
    return rule._replace(dice=tuple(sorted(numbers)))
