"""Parses an effect, such as "may pay 1 coin: forward 4". Nothing in it is ever run as code.

    effect  = choice {";" choice}
    choice  = series {"or" series}
    series  = item {"," item}
    item    = simple effect | condition ":" choice ["; else" choice]

An `else` belongs to the innermost `if` or `ask` that has none, or failing that to a `may pay`.
"""

from collections.abc import Callable
from functools import partial

from printplay.core.messages import nearest, quoted
from printplay.engine.ruleset import verbs
from printplay.engine.ruleset.effects import Ask, Effect, Either, IfHave, InOrder, MayPay
from printplay.engine.ruleset.sentence import EffectError, Sentence
from printplay.engine.ruleset.vocabulary import Vocabulary

MOST_NESTING = 5

_ELSE = tuple(f"{mark}{word}" for word in ("else", "otherwise") for mark in ("; ", ", ", ". ", ""))
_COMMA = ", and then", ", and", ", then", "and then", ",", "and", "then"
_STOP = "; then", ";", ". then", ".", "!"
_UNREAD = InOrder(())  # stands for a part with a fault, so that later faults are found too

Condition = Callable[[Effect, Effect | None], Effect]


def parse_effect(text: str, names: Vocabulary) -> Effect:
    """Raises an EffectError with every fault that it finds."""
    return _Parser(Sentence(text), names).effect()


def _in_order(parts: list[Effect]) -> Effect:
    flat = [p for part in parts for p in (part.effects if isinstance(part, InOrder) else [part])]
    return flat[0] if len(flat) == 1 else InOrder(tuple(flat))


class _Parser:
    def __init__(self, sentence: Sentence, names: Vocabulary) -> None:
        self._sentence, self._names = sentence, names
        self._faults: list[str] = []
        self._previous: Effect | None = None

    def effect(self) -> Effect:
        sentence, parts = self._sentence, [self._choice(0, False)]
        while not sentence.is_over:
            if sentence.take(*_ELSE):
                self._faults.append("has an 'else' with no 'if', 'ask' or 'may pay' of its own.")
                sentence.take(":", ",")
            elif not sentence.take(*_STOP):
                break
            parts.append(self._choice(0, False))
        if self._faults:
            raise EffectError(*dict.fromkeys(self._faults))
        sentence.finish("Put a comma between two effects.")
        return _in_order(parts)

    def _choice(self, depth: int, awaits_else: bool) -> Effect:
        """With `awaits_else`, it is within an `if` or `ask` that has no `else` yet."""
        self._previous = None
        options = [self._series(depth, awaits_else)]
        while joiner := self._sentence.take(", or", "or"):
            if joiner != "or" and isinstance(options[-1], InOrder) and options[-1].effects:
                self._faults.append(
                    "'A, B, or C' can be read in two ways. Write 'A or B or C' for three choices, "
                    "or 'A, B or C' to choose between both of the first two and the third."
                )
            options.append(self._series(depth, awaits_else))
        return options[0] if len(options) == 1 else Either(tuple(options))

    def _series(self, depth: int, awaits_else: bool) -> Effect:
        parts = [self._item(depth, awaits_else)]
        while not self._sentence.sees(", or", *_ELSE) and self._sentence.take(*_COMMA):
            parts.append(self._item(depth, awaits_else))
        return _in_order(parts)

    def _item(self, depth: int, awaits_else: bool) -> Effect:
        sentence = self._sentence
        sentence.take("you")
        is_payment = bool(sentence.sees("may"))
        try:
            condition = self._condition()
            if condition is None:
                return self._simple()
        except EffectError as error:
            self._faults += error.faults
            while not (sentence.is_over or sentence.sees(",", ";", ":", "or")):
                sentence.position += 1
            if not sentence.take(":"):
                return _UNREAD
            condition = partial(IfHave, ())
        if depth >= MOST_NESTING:
            raise EffectError(f"has conditions over the limit of {MOST_NESTING} deep. Have fewer.")
        then, otherwise = self._choice(depth + 1, awaits_else or not is_payment), None
        if not (is_payment and awaits_else) and sentence.take(*_ELSE):
            sentence.take(":", ",")
            otherwise = self._choice(depth + 1, awaits_else)
        return condition(then, otherwise)

    def _condition(self) -> Condition | None:
        sentence, names = self._sentence, self._names
        condition: Condition
        if sentence.take("if"):
            example = "if have 3 coin: win"
            sentence.take("you")
            sentence.expect("have", example=example)
            condition = partial(IfHave, verbs.amounts(sentence, names, example))
        elif sentence.take("may"):
            example = "may pay 2 coin: forward 4"
            sentence.expect("pay", example=example)
            condition = partial(MayPay, verbs.amounts(sentence, names, example))
        elif sentence.take("ask"):
            example = "ask quiz: forward 2"
            condition = partial(Ask, verbs.deck(sentence, names))
        else:
            return None
        sentence.expect(":", example=example)
        return condition

    def _simple(self) -> Effect:
        sentence, previous = self._sentence, self._previous
        self._previous = None
        if sentence.sees_number and previous and type(previous) in verbs.REPEATABLE:
            effect = verbs.REPEATABLE[type(previous)](sentence, self._names)
        else:
            effect = verbs.simple_effect(sentence, self._names)
        if sentence.sees(":"):
            raise EffectError("has a colon that follows no 'if have', 'may pay' or 'ask'.")
        if not (sentence.is_over or sentence.sees("or", *_COMMA, *_STOP, *_ELSE)):
            guess = nearest(sentence.word, ["spaces", "else", "then", "and", "from"], 0.7)
            hint = f"Did you mean '{guess}'?" if guess else "Put a comma between two effects."
            raise EffectError(f"cannot read {quoted(sentence.typed_name())}. {hint}")
        self._previous = effect
        return effect
