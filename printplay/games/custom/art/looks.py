"""The name, colour and icon of each kind of space, resource and deck: the user's, or our choice."""

import math
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from printplay.draw.borders import nth_pattern
from printplay.draw.colour import Colour, channels
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Size
from printplay.draw.icons import icon_or_emoji
from printplay.draw.pictures import PictureReader
from printplay.draw.shapes import Group
from printplay.engine.ruleset import effects
from printplay.engine.ruleset.model import Space
from printplay.games.custom.art.grid.ground import ground, with_terrains
from printplay.games.custom.art.suggestions import (
    COLOURS,
    DECK_COLOUR,
    NATURAL_COLOURS,
    SECOND_CHOICES,
    SETBACK,
    TOKEN_COLOUR,
    Table,
    kinds_that_send_back,
    own_colour,
    own_icon,
    suggested_by,
)
from printplay.games.custom.board import CustomBoard, SpaceKeys
from printplay.games.custom.grid.terrain import terrains_of
from printplay.games.custom.keys import LabelKeys
from printplay.games.custom.subjects import name_from
from printplay.themes.nouns import counted_name
from printplay.themes.theme import Theme, ThemeEntry

_LEAST_DIFFERENCE = 0.2  # between colours that mean different things, where black to white is 1.7
_TOKEN_ICONS = ("circle-multiple", "diamond-stone", "hexagon", "heart", "star", "water", "leaf")
_PLAIN_ICONS = ("star", "rhombus", "triangle", "circle", "square", "heart", "hexagon", "flower")
_TOLD_IN_FULL = (
    effects.Steps,
    effects.GoTo,
    effects.Gain,
    effects.Lose,
    effects.MissTurns,
    effects.Wait,
    effects.RollAgain,
)
_LARGEST_PICTURE = Size(50, 50)


class Looks:
    """`spaces` has every kind, with the theme's `start`, `plain` and `finish`."""

    def __init__(self, board: CustomBoard, theme: Theme) -> None:
        keys, self._reader = with_terrains(board.keys), PictureReader(_LARGEST_PICTURE)
        self._starter_words = board.starter_words
        self.terrains = terrains_of(board.keys)  # of the kinds of cell that are drawn as ground
        tables: list[tuple[str, Table]] = [
            *keys.spaces.items(),
            *keys.resources.items(),
            *keys.decks.items(),
        ]
        self._colours = [entry.colour for entry in theme.spaces.values()]
        self._colours += filter(None, (own_colour(*table) for table in tables))
        self._icons = {own_icon(*table) for table in tables}
        rules = {space.kind: space for space in board.ruleset.spaces.values()}
        asked = {each.deck for each in board.ruleset.effects() if isinstance(each, effects.Ask)}

        self.decks: dict[str, ThemeEntry] = {}
        for key, deck in keys.decks.items():
            # A deck looks like the spaces that draw from it, whichever of them the user styled.
            drawing = [
                (kind, table)
                for kind, table in keys.spaces.items()
                if _deck_of(rules.get(kind)) == key
            ]
            fallback = "help-circle" if key in asked else "cards"
            icons = [deck.icon, *(table.icon for _, table in drawing), own_icon(key, deck)]
            icons += (own_icon(*each) for each in drawing)
            colours = [own_colour(key, deck), *(own_colour(*each) for each in drawing)]
            self.decks[key] = ThemeEntry(
                deck.name or self._named(key),
                next(filter(None, colours), "") or self._free_colour(DECK_COLOUR),
                icon_or_emoji(next(filter(None, icons), "") or self._free_icon(fallback))
                or fallback,
            )
        self.spaces = dict(theme.spaces)
        self._setbacks = kinds_that_send_back(board.ruleset)
        self._drawn_by: dict[str, effects.Effect | None] = {}
        self._bands: dict[Colour, int] = {}
        self._families: dict[tuple[str, str], ThemeEntry] = {}
        for number, (kind, table) in enumerate(keys.spaces.items()):
            entry = self._space(kind, table, rules.get(kind, Space(kind)))
            pattern = "" if self.terrains.get(kind) else nth_pattern(number + 1)
            self.spaces[kind] = replace(entry, pattern=pattern)
        self.resources = self._resources(board, rules.values())
        for kind, table in keys.spaces.items():
            if (goods := _goods_of(rules.get(kind))) and not own_icon(kind, table):
                self.spaces[kind] = replace(self.spaces[kind], icon=self.resources[goods].icon)

    def labelled(self, entry: ThemeEntry, label: LabelKeys) -> ThemeEntry:
        """The entry with a single space's own colour and picture."""
        if label.icon:
            entry = replace(entry, icon=icon_or_emoji(label.icon) or entry.icon, picture=None)
        if label.picture:
            entry = replace(entry, picture=self._reader.read(Path(label.picture)))
        if colour := read_colour(label.colour):
            # Spaces of one colour share a pattern, for low ink.
            number = self._bands.setdefault(colour, len(self.spaces) + len(self._bands))
            entry = replace(entry, colour=colour, pattern=nth_pattern(number))
        return entry

    def ground(self, kind: str) -> Group | None:
        """What stands for a kind of cell in place of its icon, if anything does."""
        terrain = self.terrains.get(kind)
        return None if terrain is None else ground(terrain, self.spaces[kind].colour)

    def _named(self, key: str) -> str:
        return self._starter_words(name_from(key))

    def _space(self, kind: str, table: SpaceKeys, rules: Space) -> ThemeEntry:
        icon, colour = SETBACK if kind in self._setbacks else suggested_by(rules)
        # Kinds may look alike if they do the same, or the few words on them tell them apart.
        is_told = isinstance(rules.do, _TOLD_IN_FULL) and not (table.text or table.on_pass)
        family, deck = (kind.rstrip("0123456789-_ "), icon), _deck_of(rules)  # ladder-1, ladder-2
        like = self.spaces.get(kind) or (self._families.get(family) if is_told else None)
        if not like and deck and self._drawn_by.setdefault(deck, rules.do) == rules.do:
            like = self.decks[deck]
        if like:
            icon, colour = (
                icon_or_emoji(table.icon) or like.icon or icon or _PLAIN_ICONS[0],
                own_colour(kind, table) or like.colour,
            )
        else:
            icon = own_icon(kind, table) or (icon if is_told else self._free_icon(icon))
            colour = own_colour(kind, table) or self._free_colour(colour)
        picture = like.picture if like and not table.icon else None
        entry = ThemeEntry(
            table.name or (self.spaces[kind].name if kind in self.spaces else self._named(kind)),
            colour,
            icon,
            picture=self._reader.read(Path(table.picture)) if table.picture else picture,
        )
        self._families.setdefault(family, entry)
        return entry

    def _resources(self, board: CustomBoard, rules: Iterable[Space]) -> dict[str, ThemeEntry]:
        """Tokens take the colour of the spaces that give them, and differ from one another."""
        sources = {
            space.do.resource: self.spaces[space.kind].colour
            for space in rules
            if isinstance(space.do, effects.Gain)
        }
        found: dict[str, ThemeEntry] = {}
        for number, (key, table) in enumerate(board.keys.resources.items()):
            natural = NATURAL_COLOURS.get(counted_name(key.lower(), 1))
            colour = (natural if not table.colour else "") or own_colour(key, table)
            colour = colour or sources.get(key, "")
            if not table.colour and any(colour == each.colour for each in found.values()):
                colour = ""
            found[key] = ThemeEntry(
                table.name or self._named(key),
                colour or self._free_colour(TOKEN_COLOUR),
                own_icon(key, table) or self._free_icon(*_TOKEN_ICONS),
                pattern=nth_pattern(number + 1),
            )
        return found

    def _free_colour(self, wanted: Colour) -> Colour:
        def difference(colour: Colour) -> float:
            gaps = (math.dist(channels(colour), channels(used)) for used in self._colours)
            return min(_LEAST_DIFFERENCE, *gaps)

        choices = (wanted, SECOND_CHOICES.get(wanted, wanted), *COLOURS)
        self._colours.append(max(choices, key=difference))
        return self._colours[-1]

    def _free_icon(self, *wanted: str) -> str:
        letters = (f"alpha-{letter}-circle" for letter in "abcdefghijklmnopqrstuvwxyz")
        choices = filter(None, (*wanted, *_PLAIN_ICONS, *letters))
        self._icons.add(icon := next((c for c in choices if c not in self._icons), _PLAIN_ICONS[0]))
        return icon


def _goods_of(space: Space | None) -> str:
    """The resource that a space sells, if any."""
    bought = space.do.then if space and isinstance(space.do, effects.MayPay) else None
    return bought.resource if isinstance(bought, effects.Gain) else ""


def _deck_of(space: Space | None) -> str:
    return space.do.deck if space and isinstance(space.do, effects.Draw | effects.Ask) else ""
