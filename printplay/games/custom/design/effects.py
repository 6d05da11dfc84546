"""What the control for an effect asks: it sends a text and any choice, and knows no grammar."""

from dataclasses import dataclass
from typing import Annotated

import msgspec

from printplay.core.errors import InputError
from printplay.engine.ruleset.parser import parse_effect
from printplay.engine.ruleset.sentence import EffectError
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.design.effects_menus import Block, Menus
from printplay.games.custom.design.effects_typing import Suggestion, suggestions
from printplay.games.custom.design.effects_words import GameWords
from printplay.games.custom.design.fields import given_as
from printplay.games.custom.design.wording import worded
from printplay.games.designer import Arguments, GameText


class _Asked(msgspec.Struct):
    text: Annotated[str, msgspec.Meta(max_length=10_000)]
    control: str = ""  # of the text's own menus
    value: str = ""


@dataclass(frozen=True)
class Answer:
    """A text that is no effect has no menus. `fault` says why, or why a choice was not made."""

    text: str
    sentence: str
    fault: str
    menus: Block | None
    suggestions: list[Suggestion]


def answer(game: GameText, arguments: Arguments) -> Answer:
    asked, words = given_as(arguments, _Asked), GameWords(CustomBoard(game.board.graph))
    text, fault = asked.text, ""
    try:
        effect = parse_effect(text, words.names) if text.strip() else None
    except EffectError as error:
        fault = worded(error.faults[0], game.text)
        return Answer(text, "", fault, None, suggestions(text, words))
    menus = Menus(effect, words)
    try:
        if (changed := menus.text_after(asked.control, asked.value)) is not None:
            text, menus = changed, Menus(words.read(changed), words)
    except InputError as error:
        fault = str(error.message)
    further = [] if asked.control else suggestions(text, words)
    return Answer(text, words.sentence(text), fault, menus.block, further)
