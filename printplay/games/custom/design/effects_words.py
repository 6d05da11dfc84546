"""One game's effects: read from a text, written as one, and said as they are printed."""

from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

from msgspec.structs import asdict, replace

from printplay.core.errors import PrintplayError
from printplay.draw.text.markup import plain_text
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Goal, Have, Laps, Reach
from printplay.engine.ruleset.parser import parse_effect
from printplay.engine.ruleset.sentence import EffectError, Sentence, words_of
from printplay.engine.ruleset.spelling import spelt
from printplay.engine.ruleset.vocabulary import Names
from printplay.games.custom import GAME
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.compiling import vocabulary
from printplay.games.designer import GameText
from printplay.themes.theme import Theme, default_theme

Choices = list[tuple[str, str]]


@lru_cache(maxsize=2)
def words_of_game(game: GameText) -> "GameWords":
    """For its forms, which show the names and colours of its theme."""
    with suppress(PrintplayError):  # it is reported where the board would be
        theme = GAME.for_board(game.board).theme(game.theme()).theme
        return GameWords(CustomBoard(game.board.graph), theme)
    return GameWords(CustomBoard(game.board.graph))


class GameWords:
    def __init__(self, board: CustomBoard, theme: Theme | None = None) -> None:
        self._theme = theme or default_theme(GAME.name)
        self.board, self.keys = board, board.keys
        self.names = vocabulary(board.keys, board.graph)

    @cached_property
    def looks(self) -> Looks:
        board = CustomBoard(self.board.graph)
        for table in board.keys.spaces.values():
            table.picture = ""  # slow to read, and one that is missing is left to the check
        return Looks(board, self._theme)

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.board, self.looks)

    def read(self, text: str) -> fx.Effect | None:
        """None if the text is no effect in this game."""
        try:
            return parse_effect(text, self.names) if text.strip() else None
        except EffectError:
            return None

    def sentence(self, text: str) -> str:
        return plain_text(self.wording.sentence(self.read(text)))

    def written(self, effect: fx.Effect) -> str | None:
        """The text that is read as just that effect. With no brackets, some have none."""
        texts = (spelt(self.called(effect)), spelt(effect))
        return next((text for text in texts if self.read(text) == effect), None)

    def written_goal(self, goal: Goal) -> str:
        if isinstance(goal, Laps):
            return f"{goal.laps} lap{'s' * (goal.laps > 1)}"
        if not isinstance(goal, Reach | Have):
            return f"most {self._called('resource', goal.resource)} after {goal.rounds} rounds"
        amounts = " and ".join(f"{n} {key}" for key, n in self._called("amounts", goal.amounts))
        if isinstance(goal, Have):
            return f"have {amounts}"
        return f"reach {self._called('space', goal.space)}" + f" with {amounts}" * bool(amounts)

    def called(self, effect: fx.Effect) -> fx.Effect:
        """With things called by the names that the user gave them, in place of their keys."""
        return replace(effect, **{k: self._called(k, v) for k, v in asdict(effect).items()})

    def _called(self, field: str, value: Any) -> Any:
        if isinstance(value, fx.Effect):
            return self.called(value)
        match field:
            case "effects":
                return tuple(map(self.called, value))
            case "amounts":
                return tuple((self._called("resource", key), count) for key, count in value)
            case "resource":
                return _word(value, self.keys.resources[value].name, self.names.resources)
            case "deck":
                return _word(value, self.keys.decks[value].name, self.names.decks)
            case "kind" if value in self.keys.spaces:
                return _word(value, self.keys.spaces[value].name, self.names.kinds)
            case "space":  # a scattered space is elsewhere on the next board
                table = self.keys.spaces.get(kind := self.board.nodes[value]["kind"])
                return self._called("kind", kind) if table and table.count == 1 else value
        return value

    @cached_property
    def spaces(self) -> Choices:
        """Those that an effect may name: a player's own is not among them."""
        own = {space for seat in self.board.ruleset.seats for space in seat.own}
        shared = [s for n, s in enumerate(self.board.nodes) if not n or s not in own]
        return [(space, plain_text(self.wording.names.place(space))) for space in shared]

    @cached_property
    def kinds(self) -> Choices:
        known = dict.fromkeys([*self.keys.spaces, *self.names.kinds.keys])
        return [(kind, self.looks.spaces[kind].name) for kind in known]

    @cached_property
    def decks(self) -> Choices:
        return [(key, entry.name) for key, entry in self.looks.decks.items()]

    def resources(self, count: int | None = None) -> Choices:
        """In the form that follows that number."""
        name = self.wording.names.resource
        return [(key, plain_text(name(key, count))) for key in self.keys.resources]


def _word(key: str, name: str, names: Names) -> str:
    words = words_of(name)
    is_plain = words and words != words_of(key) and all(map(str.isalnum, words))
    return name.lower() if is_plain and names.match(Sentence(name)) == (len(words), [key]) else key
