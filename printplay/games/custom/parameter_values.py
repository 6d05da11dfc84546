"""The values that a user may type for a key of their own game, to try it."""

import re
from dataclasses import dataclass

from printplay.board.limits import SchemaError
from printplay.core.messages import counted, quoted
from printplay.core.options import IntRange, Level
from printplay.engine.ruleset.sentence import NUMBERS
from printplay.engine.ruleset.verbs import MOST_STEPS
from printplay.games.custom.file.keys import read_roll

NOTHING, ANY_ROLL = "nothing", "any"

_NUMBER = re.compile(rf"(?<![\w-])(?:[0-9]+|{'|'.join(NUMBERS)})(?![\w-])", re.IGNORECASE)


@dataclass(frozen=True)
class Words:
    """An effect or a goal, which the game's own parser will judge."""

    hint: str

    def parse(self, text: str) -> str | None:
        return " ".join(text.strip("\"'").split()) or None


class YesOrNo:
    hint = "yes or no"

    def parse(self, text: str) -> bool | None:
        level = Level(1).parse(text)
        return None if level is None else bool(level)


class LeavingRoll:
    hint = f"a roll such as 6, doubles or {ANY_ROLL}"

    def parse(self, text: str) -> int | str | None:
        words = {"double": "doubles", "doubles": "doubles", ANY_ROLL: ANY_ROLL, "no": ANY_ROLL}
        return words.get(text) or IntRange(1, MOST_STEPS).parse(text)


class Roll:
    hint = "dice such as 2d6, 'draw DECK', or faces such as '1 2 2 3' or '1 / 2 / miss a turn'"

    def parse(self, text: str) -> str | list[int | str] | None:
        if dice := re.fullmatch(r"(?:([0-9]*) ?[dD])?([0-9]+)", text):
            return f"{'' if dice[1] in (None, '1') else dice[1]}d{dice[2]}"
        if "/" in text or text.startswith("["):
            faces = re.split("/" if "/" in text else ",", text.strip("[]"))
            return read_roll([face.strip("\"' ") for face in faces])
        if re.fullmatch(r"[-+0-9 ]+", text):
            return read_roll([*text.split()])
        return text or None


def reworded(old: str, typed: str) -> str:
    """The sentence that was typed. A number alone takes the place of the old sentence's one."""
    if not re.fullmatch("[-+]?[0-9]{1,9}", typed):
        return typed
    numbers = _NUMBER.findall(old)
    if len(numbers) != 1:
        has = counted(len(numbers), "number") if numbers else "no number"
        raise SchemaError("", f"it is now {quoted(old)}, which has {has}. Give all its words.")
    if str(NUMBERS.get(numbers[0].lower(), numbers[0])) == str(int(typed)):
        return old
    return _NUMBER.sub(typed, old)
