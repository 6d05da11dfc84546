"""How a half-typed effect could go on. The parser has the last word on every suggestion."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace

from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.spelling import spelt
from printplay.games.custom.design.effects_verbs import Condition, slots, verbs
from printplay.games.custom.design.effects_words import GameWords

MOST_SHOWN = 24
_FEW_VERBS = 3

_BETWEEN_STEPS = re.compile(r"[,;:]\s*|\b(?:or|and|then|else|otherwise)\s+", re.IGNORECASE)
_COUNT = re.compile(r"\b(?:\d{1,4}|all)\b")
_NUMBERS = ("Steps", "Turns", "Amount")
_JOINERS = {", ": "and then…", " or ": "or, as the player chooses…", "; else ": "otherwise…"}


@dataclass(frozen=True)
class Suggestion:
    """`text` is all that the box would hold. It is an effect, or lacks only its last step."""

    text: str
    label: str
    meaning: str


def suggestions(text: str, words: GameWords) -> list[Suggestion]:
    found: dict[str, Suggestion] = {}
    for head, step, meaning in islice(_candidates(text, words), 8 * MOST_SHOWN):
        whole = head + step
        is_open = whole.endswith(" ")
        is_new = whole not in found and whole.lower() != text.lower()
        if is_new and len(found) < MOST_SHOWN and words.read(whole + "win" * is_open):
            found[whole] = Suggestion(whole, step.strip(), meaning or words.sentence(step))
    return [*found.values()]


def _candidates(text: str, words: GameWords) -> Iterator[tuple[str, str, str]]:
    """What stays of the text, what follows that, and its meaning if it is no effect alone."""
    start = max([0, *(match.end() for match in _BETWEEN_STEPS.finditer(text))])
    head, tail = text[:start], " ".join(text[start:].lower().split())
    steps = [*_steps(tail, words)]
    yield from ((head + " " * bool(head[-1:].strip()), *step) for step in steps)
    before, gap, last = text.rpartition(" ")
    if gap and not steps:  # a verb or a name in other words than ours
        for name in _names(words):
            if name.lower().startswith(last.lower()):
                meaning = words.sentence(f"{before[start:]} {name}") or " "
                yield from ((f"{before} ", name + end, meaning) for end in ("", ": "))
    for joiner, meaning in _JOINERS.items():
        if text[-1:].isspace() and words.read(text):
            yield text.rstrip(), joiner, meaning
        elif last and joiner.strip("; ").startswith(last.lower()) and words.read(before):
            yield before.rstrip("; "), joiner, meaning


def _steps(typed: str, words: GameWords) -> Iterator[tuple[str, str]]:
    """Each verb that fits is shown once, or in all its forms if few others fit."""
    count = _COUNT.search(typed)
    starting: list[list[tuple[str, str]]] = []
    holding: list[list[tuple[str, str]]] = []
    for label, _, effect, _ in verbs(words).values():
        forms = _forms(effect, count[0] if count else "", words) if effect else []
        steps = [(_spelt(form, words), f"{label}…" * isinstance(form, Condition)) for form in forms]
        starting.append([step for step in steps if step[0].lower().startswith(typed)])
        holding.append([step for step in steps if _holds(f"{step[0]} {label}", typed)])
    fitting = [*filter(None, starting)] or [*filter(None, holding)]
    is_few = len(fitting) <= _FEW_VERBS
    for steps in fitting:
        yield from steps[: MOST_SHOWN // len(fitting) if is_few else 1]


def _holds(step: str, typed: str) -> bool:
    have = step.lower().split()
    return all(any(word.startswith(each) for word in have) for each in typed.split())


def _forms(effect: fx.Effect, count: str, words: GameWords) -> list[fx.Effect]:
    """With each of the game's names, and with the number that was typed."""
    forms = [effect]
    for index, first in enumerate(slots(effect, words)):
        values = [value for value, _ in first.choices]
        if first.label in _NUMBERS:
            is_usable = count in values or (count.isdecimal() and int(count))
            values = [count if is_usable else first.value]
        forms = [[*slots(form, words)][index].changed(v) for form in forms for v in values]
    return sorted(forms, key=lambda form: form != effect)


def _spelt(step: fx.Effect, words: GameWords) -> str:
    if not isinstance(step, Condition):
        return spelt(words.called(step))
    return spelt(words.called(replace(step, then=fx.Win()))).removesuffix("win")


def _names(words: GameWords) -> Iterator[str]:
    for choices in (words.resources(1), words.decks):
        yield from (name.lower() for _, name in choices)
    yield from ("leader", "last", "any", "all", "spaces", "turns")
    yield from (key for key, _ in (*words.kinds, *words.spaces))
