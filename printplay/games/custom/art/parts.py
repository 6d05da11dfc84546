"""The parts of a user's own game other than its board, its pawns and its rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from printplay.art.kit import Cutouts, Part
from printplay.art.pages.answer_key import answer_key
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.core.i18n import current_language, gettext
from printplay.core.unchanged_files import UntilFilesChange
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene
from printplay.draw.text.typefaces import current_typefaces
from printplay.engine.ruleset.model import Dice, Most
from printplay.games.custom.art import mats, tokens
from printplay.games.custom.art.cards import DeckArt, deck_art
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.rollers import Spinner, dice_part
from printplay.games.custom.art.rule_conditions import can_roll_off
from printplay.games.custom.art.rule_facts import RuleWriter
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import CustomBoard
from printplay.themes.theme import Theme, ThemeEntry

_answer_keys = UntilFilesChange[Part]()


@dataclass
class Parts:
    """Each part is drawn when it is asked for. `players` are the numbers to have pieces for."""

    board: CustomBoard
    looks: Looks
    words: Wording
    theme: Theme
    players: range

    def __post_init__(self) -> None:
        self._rules, self._palette = self.board.ruleset, self.theme.palette
        self._decks: dict[str, DeckArt] = {}

    @property
    def has_turns(self) -> bool:
        """Whether the file says anything of how the game is played, other than in prose."""
        return bool(self._rules.goal) or any(True for _ in self._rules.effects())

    @property
    def has_roll(self) -> bool:
        return self.has_turns or self.board.states("roll")

    @property
    def has_pawns(self) -> bool:
        is_wanted = self.has_roll or self.board.states("pawns")
        return bool(self._rules.spaces) and is_wanted and self.board.may_have_pawns

    def deck(self, key: str) -> DeckArt:
        if key not in self._decks:
            self._decks[key] = deck_art(key, self.board, self.looks, self.words, self.theme)
        return self._decks[key]

    def deck_parts(self) -> list[Cutouts]:
        """A part's key names files too, so a deck whose key would not suit one goes by number."""
        parts = []
        for number, key in enumerate(self._rules.decks, 1):
            name = key if re.fullmatch("[a-z][a-z0-9-]{0,30}", key) else number
            is_alone = len(self._rules.decks) == 1
            parts += self.deck(key).parts("cards" if is_alone else f"cards-{name}")
        return parts

    def answer_key(self, page: Size) -> Part | None:
        sections: dict[str, list[tuple[int | str, str, str]]] = {}
        for deck in map(self.deck, self._rules.decks):
            asked = [(card.number, card.question) for card in deck.cards if card.question]
            if any(item.answer for _, item in asked):
                entries = sections.setdefault(deck.entry.name, [])
                entries += [(number, item.name, item.full_answer) for number, item in asked]
        if any(item.answer for item in self.board.words.values()):
            words = self.board.words.items()
            on_spaces = [(self.board.name_of(s), item.name, item.answer) for s, item in words]
            sections.setdefault(gettext("Spaces"), []).extend(on_spaces)
        if not sections:
            return None
        key = repr(sections), self.theme.as_key(), page, current_typefaces(), current_language()
        return _answer_keys.of(key, lambda: answer_key(sections, self.theme, page))

    @cached_property
    def spinner(self) -> Spinner | None:
        if self.words.roller != "spinner":
            return None
        return Spinner(self._rules.roll, self.looks, self.words, self._palette)

    @property
    def dice(self) -> int:
        """How many there are to fold. A game with no numbers to roll may need one for a tie."""
        rules = self._rules
        if self.words.roller == "dice" and isinstance(rules.roll, Dice) and self.has_roll:
            return rules.roll.number
        return int(isinstance(rules.goal, Most) and not can_roll_off(rules))

    @cached_property
    def supplies(self) -> list[tuple[ThemeEntry, dict[int, int]]]:
        """Each kind of token, and how many there are of each value."""
        rules, players, places = self._rules, self.players[-1], mats.places(self._rules)
        found = [
            (self.looks.resources[key], tokens.supply(resource.max, players, places.get(key, 0)))
            for key, resource in rules.resources.items()
        ]
        found.append((tokens.lap_entry(self._palette), tokens.lap_supply(rules, players)))
        return [(entry, counts) for entry, counts in found if counts]

    @cached_property
    def tokens(self) -> list[Scene]:
        faces = [face for supply in self.supplies for face in tokens.token_faces(*supply)]
        if isinstance(self._rules.goal, Most):
            faces += tokens.round_markers(self._rules.goal, self._palette)
        return faces

    @property
    def has_mats(self) -> bool:
        has_own = any(table["kind"] == "mat" for table in (self.board.keys.parts or {}).values())
        is_needed = self._rules.resources and not self._rules.spaces and self.has_turns
        return bool(is_needed) and not has_own

    @cached_property
    def mats(self) -> Cutouts | None:
        if not self.has_mats:
            return None
        goal = self.words.goal()
        return mats.mat_part(self._rules, self.looks, goal, self.theme, self.players[-1])

    def loose_pieces(self) -> Iterator[Cutouts]:
        if self.mats:
            yield self.mats
        if self.spinner:
            yield self.spinner.part()
        if self.dice:
            yield dice_part(self.dice, self._palette)
        if isinstance(self._rules.goal, Most):
            yield tokens.round_track(self._rules.goal, self._palette)
        if self.tokens:
            yield tokens.token_part(self.tokens)

    def rule_facts(self) -> RuleFacts:
        return self._rule_facts

    @cached_property
    def _rule_facts(self) -> RuleFacts:
        decks = {key: self.deck(key) for key in self._rules.decks}
        writer = RuleWriter(
            self.board, self.looks, self.words, self.theme, self.players, self.spinner, decks
        )
        change = any(len(counts) > 1 for _, counts in self.supplies)
        of_the_kit = {"mats": self.has_mats, "bank": self.supplies, "change": change}
        return writer.facts({**of_the_kit, "no-pawns": not self.has_pawns})
