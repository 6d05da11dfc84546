"""A view of the graph of a user's own game."""

import re
from dataclasses import replace
from functools import cached_property

import msgspec

from printplay.board.head_start import steps_ahead
from printplay.board.limits import SchemaError
from printplay.board.model import Board, Graph
from printplay.board.view import BoardView
from printplay.core.i18n import ENGLISH, current_language, gettext
from printplay.core.items import Item
from printplay.core.ready_made import context_of
from printplay.engine.ruleset.model import Ruleset
from printplay.games.custom.compiling import compiled
from printplay.games.custom.keys import (
    FINISH,
    NO_PAWNS,
    PLAIN,
    START,
    DeckKeys,
    GameKeys,
    ResourceKeys,
    SpaceKeys,
)
from printplay.games.custom.starter_words import StarterWords
from printplay.games.custom.variants import free_spaces

__all__ = [
    "FINISH",
    "PLAIN",
    "START",
    "CustomBoard",
    "DeckKeys",
    "GameKeys",
    "ResourceKeys",
    "SpaceKeys",
]


class CustomBoard(BoardView):
    """Node ids are strings, and the first node is Start.

    Edges of the kind "path" are the arrows, once each, on a two-way board too. A game with no
    board has no nodes and no surface.
    """

    is_numbered = False

    def __init__(self, graph: Graph, starter: str = "") -> None:
        super().__init__(graph)
        self.starter_words = StarterWords(starter)
        keys = self.starter_words.keys(graph.graph) if starter else graph.graph
        self.keys = msgspec.convert(keys, GameKeys)

    @classmethod
    def for_printing(cls, board: Board) -> "CustomBoard":
        """With a starter's words in the job's language. Never check or save this view."""
        if current_language() is ENGLISH:
            return cls(board.graph)
        return cls(board.graph, context_of(board.game, board.name, board.graph.graph))

    @cached_property
    def ruleset(self) -> Ruleset:
        ruleset, faults = compiled(self.keys, self.graph)
        for path, message in faults:
            raise SchemaError(".".join(map(str, path)), message)
        ahead = steps_ahead(self.graph)
        return replace(ruleset, head_start=ahead) if ahead else ruleset

    @cached_property
    def words(self) -> dict[str, Item]:
        """The words on plain spaces. A space that is given a kind shows that instead."""
        return {
            space: Item(label.word, label.answer or "", label.picture)
            for space, label in (self.keys.labels or {}).items()
            if label.word is not msgspec.UNSET and (label.word or label.picture)
            if self.takes_a_word(space)
        }

    def takes_a_word(self, space: str) -> bool:
        """Whether the space would show nothing but its number."""
        plain, label = self.keys.spaces.get(PLAIN), (self.keys.labels or {}).get(space)
        acts = plain and (plain.do or plain.on_pass or plain.text or plain.stop)
        is_styled = label and (label.name or label.price or label.colour or label.icon)
        is_free = space in self._free_spaces and self.nodes[space]["kind"] == PLAIN
        return is_free and space[-1:].isdigit() and not (self.keys.wordless or acts or is_styled)

    @cached_property
    def _free_spaces(self) -> set[str]:
        turnings = {lane[0] for lane in self.keys.homes or ()}  # each has a large arrow
        return set(free_spaces(self.graph)) - turnings

    @property
    def space_count(self) -> int:
        """As players count them: a track from Start to 63 has 63."""
        start, *others = [*self.nodes] or [""]
        numbers = {str(number) for number in range(1, len(others) + 1)}
        is_numbered = others and set(others) == numbers and not self.graph.in_degree(start)
        return len(others) if is_numbered else len(self.nodes)

    def states(self, key: str) -> bool:
        """Whether the game has a `roll`, or `pawns`. One with a `win` has them by default."""
        return bool(self.keys.win) or key in (self.keys.stated or ())

    @property
    def may_have_pawns(self) -> bool:
        """A game in prose that has its own counters can say `pawns = 0`."""
        return NO_PAWNS not in (self.keys.stated or ())

    def name_of(self, space: str) -> str:
        """What is printed on the space to identify it, and what rules call it: "12", "Gate"."""
        if self.keys.labels and (label := self.keys.labels.get(space)) and label.name:
            return label.name
        table = self.keys.spaces.get(space)
        if table and table.name and self.of_kind(space) == [space] and not space.isdecimal():
            return table.name
        if space.lower() in (START, FINISH):
            return gettext("Start") if space.lower() == START else gettext("Finish")
        name = re.sub(r"(?<=[^\W\d])[-_]+(?=\w)", " ", space)
        name = name[:1].upper() + name[1:]
        return name if name[-1:].isdigit() else self.starter_words(name)
