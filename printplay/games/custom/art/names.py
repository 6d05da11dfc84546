"""What a game's sentences call its spaces, resources and decks. Every result is markup."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from printplay.core.i18n import ENGLISH, gettext, join_and, nouns_have_capitals, using_language
from printplay.draw.text.cjk import has_cjk
from printplay.draw.text.markup import escape_markup
from printplay.engine.ruleset.effects import Amounts, Draw, SpaceId
from printplay.engine.ruleset.model import Dice, Faces
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.board import PLAIN, START, CustomBoard
from printplay.games.custom.subjects import name_from
from printplay.themes.nouns import counted_name

Roller = Literal["dice", "spinner", "deck"]

FEWEST_ALIKE = 3  # fewer are clearer one by one
_MOST_FOLDED_DICE = 4
_NOUN_FIRST = re.compile(r"(\w+) (?:d[aeo]s?|du|del) ")  # in Spanish, French and Portuguese


def roller_of(roll: Dice | Faces) -> Roller:
    """What the kit has for that roll."""
    if isinstance(roll, Dice):
        return "dice" if roll.sides == 6 and roll.number <= _MOST_FOLDED_DICE else "spinner"
    return "deck" if len(roll.faces) == 1 and isinstance(roll.faces[0], Draw) else "spinner"


def _head_noun(name: str) -> str:
    """'badge' for 'Red badge', and 'medalla' for 'medalla de Arte'."""
    return match[1] if (match := _NOUN_FIRST.match(name)) else name.rpartition(" ")[2]


# Where else a translation puts the noun: Mathe-Orden, badge Arts, 艺术徽章.
_TRANSLATED_NOUNS: tuple[Callable[[str], str], ...] = (
    lambda name: name.rpartition("-")[2],
    lambda name: name.partition(" ")[0],
    lambda name: name[-2:] if has_cjk(name) else "",
)


def shared_noun(names: Sequence[str], among: Iterable[str], is_translated: bool = False) -> str:
    """'badge' for 'Red badge', 'Blue badge' and 'Gold badge', if no other name ends so."""
    every = list(among)
    for noun_of in (_head_noun, *(_TRANSLATED_NOUNS if is_translated else ())):
        nouns = set(map(noun_of, names))
        if len(set(names)) < FEWEST_ALIKE or len(nouns) > 1 or not (noun := nouns.pop()).isalpha():
            continue
        is_whole = sum(noun_of(name) == noun for name in every) == len(names)
        if is_whole and (len(noun) > 2 or has_cjk(noun)) and noun not in names:
            return noun
    return ""


class Names:
    def __init__(self, board: CustomBoard, looks: Looks) -> None:
        self._board, self._looks = board, looks
        self.is_translated = bool(board.starter_words.context)
        self.is_on_a_grid = bool(board.keys.grid)

    def space(self, space: SpaceId) -> str:
        """What is printed on the space: '12', 'Gate'."""
        if self._is_own_start(space):
            return self.kind(START)
        return escape_markup(self._board.name_of(str(space)))

    def place(self, space: SpaceId) -> str:
        """A space within a sentence: 'space 12', 'Gate'."""
        name = self.space(space)
        if self._is_own_start(space):
            return gettext("your {start}", start=name)
        if self.is_on_a_grid:  # where a place is found by its coordinates
            kind = self._lone_kind(str(space))
            if (name := self.kind(kind) if kind and name == space else name) != space:
                return gettext("{name} ({space})", name=name, space=space)
        is_number = name[-1:].isdigit() and " " not in name
        return gettext("space {number}", number=name) if is_number else name

    def start(self) -> str:
        return self.place(next(iter(self._board.nodes)))

    def _lone_kind(self, space: str) -> str:
        kind: str = self._board.nodes[space]["kind"]
        is_named = kind != space or self._board.keys.spaces[kind].name
        return kind if is_named and kind != PLAIN and self._board.of_kind(kind) == [space] else ""

    def _is_own_start(self, space: SpaceId) -> bool:
        """In a rule, the first player's start stands for each player's."""
        starts = self._board.keys.starts
        return bool(starts and space == starts[0][0])

    def kind(self, kind: str) -> str:
        return escape_markup(self._looks.spaces[kind].name)

    def deck(self, deck: str) -> str:
        return escape_markup(self._looks.decks[deck].name)

    def resource(self, resource: str, count: int | None = None) -> str:
        """The form that follows that number, or by default the plural."""
        name = self._looks.resources[resource].name
        if self._board.starter_words.context and (ours := self._translated(resource, count)):
            return escape_markup(ours)
        is_from_key = not self._board.keys.resources[resource].name
        if is_from_key and name[1:] == name[1:].lower() and not nouns_have_capitals():
            name = name.lower()  # its capital is ours
        return escape_markup(counted_name(name, count))

    def _translated(self, resource: str, count: int | None) -> str:
        typed = self._board.graph.graph["resources"][resource]["name"]
        words, decks = self._board.starter_words, self._board.graph.graph["decks"]

        def counted(name: str) -> str:
            with using_language(ENGLISH):
                singular, plural = counted_name(name, 1), counted_name(name, 2)
            return words.counted(singular, plural, count)

        if words(title := typed or name_from(resource)) != title:
            return counted(typed or name_from(resource).lower())
        return words.renamed(decks, resource, typed, counted)

    def amount(self, resource: str, count: int) -> str:
        return gettext("{count} {things}", count=count, things=self.resource(resource, count))

    def amounts(self, amounts: Amounts) -> str:
        return self.of_each(amounts) or join_and(self.amount(*amount) for amount in amounts)

    def of_each(self, amounts: Amounts) -> str:
        """'1 of each badge', or "" unless these are equal amounts of all that are called so."""
        every = (self.resource(key, 1) for key in self._looks.resources)
        noun = shared_noun([self.resource(key, 1) for key, _ in amounts], every, self.is_translated)
        if not noun or len({count for _, count in amounts}) > 1:
            return ""
        return gettext("{count} of each {thing}", count=amounts[0][1], thing=noun)


class MatchingNames(Names):
    """For one kind of space: the deck or resource that it is named after is 'matching'."""

    def __init__(self, board: CustomBoard, looks: Looks, kind: str) -> None:
        super().__init__(board, looks)
        whole = looks.spaces[kind].name.casefold()

        def is_within(name: str) -> bool:
            return name in whole if self.is_translated else {*name.split()} <= {*whole.split()}

        self._decks, self._resources = (
            [key for key, entry in entries.items() if is_within(entry.name.casefold())]
            for entries in (looks.decks, looks.resources)
        )

    def deck(self, deck: str) -> str:
        return gettext("matching") if [deck] == self._decks else super().deck(deck)

    def resource(self, resource: str, count: int | None = None) -> str:
        name = super().resource(resource, count)
        if [resource] == self._resources and self.is_translated:
            every = [Names.resource(self, key, count) for key in self._looks.resources]
            noun = shared_noun(every, every, is_translated=True)
            return gettext("matching {things}", things=noun) if noun else name
        if [resource] != self._resources or " " not in name:
            return name
        return gettext("matching {things}", things=_head_noun(name))
