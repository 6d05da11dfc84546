"""How a half-typed effect could go on. The parser has the last word on every suggestion."""

import re
from collections.abc import Iterable, Iterator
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

# What stays of the text, what follows that, and its meaning if that is not its own sentence.
_Candidate = tuple[str, str, str | None]


@dataclass(frozen=True)
class Suggestion:
    """`text` is all that the box would hold. It is an effect, or lacks only its last step."""

    text: str
    label: str
    meaning: str


def suggestions(text: str, words: GameWords) -> list[Suggestion]:
    start = max([0, *(match.end() for match in _BETWEEN_STEPS.finditer(text))])
    head, tail = text[:start], " ".join(text[start:].lower().split())
    head += " " * bool(head[-1:].strip())
    steps = [(head, *step) for step in _steps(tail, words)]
    found = _readable([*_joiners(text, words), *steps], text, words)
    return found or _readable(_named(text, start, words), text, words)


def _readable(candidates: Iterable[_Candidate], typed: str, words: GameWords) -> list[Suggestion]:
    found: dict[str, Suggestion] = {}
    for head, step, meaning in islice(candidates, 4 * MOST_SHOWN):
        whole = head + step
        is_new = whole not in found and whole.lower() != typed.lower()
        if is_new and len(found) < MOST_SHOWN and words.read(whole + "win" * whole.endswith(" ")):
            meaning = words.sentence(step) if meaning is None else meaning
            found[whole] = Suggestion(whole, step.strip(), meaning)
    return [*found.values()]


def _joiners(text: str, words: GameWords) -> Iterator[_Candidate]:
    before, _, last = text.rpartition(" ")
    for joiner, meaning in _JOINERS.items():
        if joiner.strip("; ").startswith(last.lower()) and words.read(before):
            yield before.rstrip("; "), joiner, meaning


def _named(text: str, start: int, words: GameWords) -> Iterator[_Candidate]:
    """The last word as a name, for a step that is in other words than ours."""
    before, gap, last = text.rpartition(" ")
    for name in _names(words) if gap and not last.isdecimal() else ():
        if name.lower().startswith(last.lower()):
            meaning = words.sentence(f"{before[start:]} {name}")
            yield from ((f"{before} ", name + end, meaning) for end in ("", ": "))


def _steps(typed: str, words: GameWords) -> Iterator[tuple[str, str | None]]:
    """Each verb that fits is shown once, or in all its forms if few others fit."""
    count = _COUNT.search(typed)
    starting: list[list[tuple[str, str | None]]] = []
    holding: list[list[tuple[str, str | None]]] = []
    for label, _, effect, _ in verbs(words).values():
        forms = _forms(effect, count[0] if count else "", words) if effect else []
        steps = [
            (_spelt(form, words), f"{label}…" if isinstance(effect, Condition) else None)
            for form in forms
        ]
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
