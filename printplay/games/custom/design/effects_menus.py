"""An effect as menus and buttons. Only what the parser would read back as meant is offered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec.structs import replace

from printplay.core.errors import InputError
from printplay.engine.ruleset import effects as fx
from printplay.games.custom.design.effects_verbs import (
    Condition,
    Slot,
    first_step,
    in_place_of,
    slots,
    verb_of,
    verbs,
)
from printplay.games.custom.design.effects_words import Choices, GameWords
from printplay.games.custom.design.fields import one_of

# Gives the whole effect, with one of its parts replaced or removed.
Put = Callable[[fx.Effect | None], fx.Effect | None]

_BRANCHES = {
    fx.Ask: ("If the answer is right", "If it is wrong"),
    fx.MayPay: ("If you pay", "If you do not"),
    fx.IfHave: ("If so", "If not"),
}


@dataclass(frozen=True)
class Control:
    """A choice may have a heading after its words, and then whether it is barred."""

    id: str
    label: str
    value: str = ""
    choices: list[Any] = field(default_factory=list)
    after: str = ""


@dataclass
class Block:
    """A step, with its `controls` and any branches as `parts`. Or `parts` with a `joiner`."""

    id: str
    label: str = ""
    joiner: str = ""
    controls: list[Control] = field(default_factory=list)
    parts: list["Block"] = field(default_factory=list)
    buttons: list[Control] = field(default_factory=list)
    remove: Control | None = None


class Menus:
    def __init__(self, effect: fx.Effect | None, words: GameWords) -> None:
        self._words, self._verbs, self._first = words, verbs(words), first_step(words)
        self._changes: dict[str, Callable[[str], fx.Effect | None]] = {}
        self.block = self._block(effect, "0", lambda whole: whole)

    def text_after(self, control: str, value: str) -> str | None:
        """None if there is no such control, as after a second click on a button that has gone."""
        if control not in self._changes:
            return None
        effect = self._changes[control](value)
        if (text := self._words.written(effect) if effect else "") is None:
            raise InputError("that would make the effect too long, or unclear. Choose another.")
        return text

    def _block(self, effect: fx.Effect | None, at: str, put: Put) -> Block:
        block = Block(at)
        if isinstance(effect, fx.InOrder | fx.Either):
            block.joiner = "or" if isinstance(effect, fx.Either) else "and then"
            for index, part in enumerate(effect.effects):
                put_part = partial(_put_part, put, effect, index)
                block.parts.append(self._block(part, f"{at}.{index}", put_part))
        else:
            block.controls.append(self._verb_menu(effect, at, put))
            if effect:
                self._fill(block, effect, put)
        for label, joined in (("and then", fx.InOrder), ("or", fx.Either)):
            if effect and not isinstance(effect, joined):
                self._offer(block, label, put(_joined(joined, [effect, self._first])))
        return block

    def _fill(self, block: Block, step: fx.Effect, put: Put) -> None:
        for index, slot in enumerate(slots(step, self._words)):
            control = Control(
                f"{block.id}/{index}", slot.label, slot.value, slot.choices, slot.after
            )
            self._changes[control.id] = partial(_put_slot, put, slot)
            block.controls.append(control)
        if isinstance(step, Condition):
            self._add_branches(block, step, put)
        rest = put(None)
        if rest is None or self._words.written(rest):
            block.remove = Control(f"{block.id}/remove", "Remove this step")
            self._changes[block.remove.id] = lambda _: rest

    def _add_branches(self, block: Block, step: Condition, put: Put) -> None:
        def put_then(new: fx.Effect | None) -> fx.Effect | None:
            return put(replace(step, then=new) if new else None)

        def put_otherwise(new: fx.Effect | None) -> fx.Effect | None:
            return put(replace(step, otherwise=new))

        if_so, if_not = _BRANCHES[type(step)]
        block.parts.append(self._block(step.then, f"{block.id}.0", put_then))
        block.parts[0].label = if_so
        if step.otherwise:
            block.parts.append(self._block(step.otherwise, f"{block.id}.1", put_otherwise))
            block.parts[1].label = if_not
        else:
            self._offer(block, if_not.lower(), put_otherwise(self._first))
        if not isinstance(step, fx.Ask):
            unused = [key for key in self._words.keys.resources if key not in dict(step.amounts)]
            for key in unused[:1]:
                more = replace(step, amounts=(*step.amounts, (key, 1)))
                self._offer(block, "another resource", put(more))

    def _verb_menu(self, step: fx.Effect | None, at: str, put: Put) -> Control:
        present = verb_of(step) if step else ""
        choices: list[Any] = [] if step else [("", "Choose what happens…")]
        allowed: Choices = []
        for key, (label, heading, effect, needs) in self._verbs.items():
            is_barred = effect is None
            if isinstance(effect, Condition) and key != present:
                is_barred = not self._can_write(put(in_place_of(step, effect)))
            choices.append((key, label, heading + f": {needs}" * bool(needs), is_barred))
            allowed += [(key, label)] * (not is_barred)

        def changed(key: str) -> fx.Effect | None:
            new = self._verbs[one_of(key, allowed)].effect
            return put(step if key == present or not new else in_place_of(step, new))

        self._changes[f"{at}/verb"] = changed
        return Control(f"{at}/verb", "What happens", present, choices)

    def _offer(self, block: Block, label: str, whole: fx.Effect | None) -> None:
        if self._can_write(whole):
            block.buttons.append(Control(f"{block.id}/{label}", label))
            self._changes[block.buttons[-1].id] = lambda _: whole

    def _can_write(self, whole: fx.Effect | None) -> bool:
        return bool(whole and self._words.written(whole))


def _put_slot(put: Put, slot: Slot, value: str) -> fx.Effect | None:
    return put(slot.changed(one_of(value, slot.choices) if slot.choices else value))


def _put_part(
    put: Put, whole: fx.InOrder | fx.Either, index: int, new: fx.Effect | None
) -> fx.Effect | None:
    parts = [*whole.effects[:index], *filter(None, [new]), *whole.effects[index + 1 :]]
    return put(_joined(type(whole), parts))


def _joined(joined: type[fx.InOrder | fx.Either], parts: list[fx.Effect]) -> fx.Effect:
    flat = [each for p in parts for each in (p.effects if isinstance(p, joined) else [p])]
    return joined(tuple(flat)) if len(flat) > 1 else flat[0]
