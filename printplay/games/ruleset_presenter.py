"""What the presenters of races and of users' own games share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from printplay.art.pieces.question_cards import question_face
from printplay.core.errors import InputError
from printplay.core.items import Item, task_for
from printplay.core.messages import counted
from printplay.draw.geometry import Box
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.shapes import Node, Scene
from printplay.draw.text.markup import plain_text
from printplay.draw.text.typesetting import TextOverflowError
from printplay.engine import events
from printplay.engine.events import Event
from printplay.engine.ruleset.effects import Effect, SpaceId
from printplay.engine.ruleset.names import Counted, Drew, Obeyed, RulesetNames, Threw, word_deck
from printplay.games.presenter import PawnLook, Presenter, PrintedCard, PrintedQuestion, Roll

if TYPE_CHECKING:
    from printplay.games.artwork import Artwork

_ROLL_NAMES = {"dice": "Roll", "spinner": "Spin", "deck": "Go"}


class RulesetPresenter(Presenter, RulesetNames, ABC):
    """`roller` is "dice", "spinner" or "deck". `task` is the rule for the spaces with `words`."""

    def __init__(
        self, artwork: Artwork[Any], roller: str, words: Mapping[Any, Item], task: str
    ) -> None:
        super().__init__(artwork)
        self._roller, self._words, self._task = roller, words, task

    @abstractmethod
    def drawn_card(self, deck: str, card: int) -> PrintedCard:
        """The card at that place in the ruleset's deck."""

    @abstractmethod
    def space_text(self, space: SpaceId) -> str:
        """What the space tells a player who stops on it, if anything."""

    def questions(self) -> dict[str, Sequence[PrintedQuestion]]:
        """By `Question.deck`, with one for each copy of a card. A game adds its cards."""
        return {word_deck(space): [self._word(space, item)] for space, item in self._words.items()}

    def faces(self) -> dict[str, Callable[[], Scene]]:
        """What draws each picture, by its key. A game adds its cards."""
        words = self._words.items()
        return {f"word {space}": partial(self._word_card, space, item) for space, item in words}

    @cached_property
    def _questions(self) -> dict[str, Sequence[PrintedQuestion]]:
        return self.questions()

    @cached_property
    def _faces(self) -> dict[str, Callable[[], Scene]]:
        return self.faces()

    def has_question(self, deck: str) -> bool:
        return deck in self._questions

    def question(self, deck: str, number: int, seed: int) -> PrintedQuestion | None:
        """The pile is shuffled once, and each card then goes under it."""
        pile = list(self._questions.get(deck, ()))
        Random(f"{seed} {deck}").shuffle(pile)
        return pile[number % len(pile)] if pile else None

    def picture(self, key: str) -> Scene | None:
        if key in self._faces:
            with suppress(InputError, TextOverflowError):  # the page then shows its words alone
                return self._faces[key]()
        return None

    def _word(self, space: SpaceId, item: Item) -> PrintedQuestion:
        if task_for(self._words.values()) == "spell":
            item = item._replace(answer=item.prompt)
        return as_question(item, PrintedCard(self._title(space), "", f"word {space}"), self._task)

    def _title(self, space: SpaceId) -> str:
        return f"Space {self.space(space)}"

    def _word_card(self, space: SpaceId, item: Item) -> Scene:
        theme = self.theme

        def picture(item: Item, box: Box) -> Node:
            return photo(PictureReader(theme.card_size).read(Path(item.picture)), box, "whole")

        return question_face(item, self._title(space), "", theme.palette.dark, theme, picture)

    def roll_name(self) -> str:
        return _ROLL_NAMES[self._roller]

    def roll(self, event: Event) -> Roll | None:
        if not isinstance(event, Threw) or self._roller == "deck":
            return None
        roll = event.roll
        faces = [*map(str, roll.dice or [roll.total])]
        return Roll([self.face(roll.effect)] if roll.effect else faces, self._roller == "spinner")

    def face(self, effect: Effect) -> str:
        """The words on a sector of the spinner."""
        return self.effect(effect)

    def shown_card(self, event: Event) -> PrintedCard | None:
        return self.drawn_card(event.deck, event.card) if isinstance(event, Drew) else None

    def pawn(self, seat: int, piece: str) -> PawnLook:
        return PawnLook(mark=piece.partition(" ")[2])

    def phrase(self, event: Event) -> str | None:
        match event:
            case Threw(roll=roll):
                verb = f"{self.roll_name().lower()}s"
                if not (shown := self.roll(event)):
                    return ""
                if roll.effect:
                    return f"{verb} “{shown.faces[0]}”"
                return f"{verb} {' and '.join(shown.faces)}"
            case Drew(deck=deck, card=number):
                card = self.drawn_card(deck, number)
                text = card.text.removesuffix(".")
                return f"draws {card.name}" + f": “{text}”" * (text not in ("", card.name))
            case Obeyed(space=space):
                text = self.space_text(space).removesuffix(".")
                return text and f"reads “{text}”"
            case Counted():
                return self._change(event)
            case events.Used():  # Obeyed says more
                return ""
        return None

    def _change(self, event: Counted) -> str:
        key, by = event.resource, event.after - event.before
        if not key:
            return f"has done {counted(max(0, event.after), 'lap')}"
        if not by:
            return f"still has {self.amounts(((key, event.after),))}"
        amount = self.amounts(((key, abs(by)),))
        return f"{'gains' if by > 0 else 'loses'} {amount}, and has {event.after}"


def as_question(item: Item, card: PrintedCard, note: str = "") -> PrintedQuestion:
    answer = item.answer if item.answer in item.choices else item.full_answer
    text, answer, note = map(plain_text, (item.prompt, answer, note))
    return PrintedQuestion(text, answer, [*map(plain_text, item.choices)], card, note)
