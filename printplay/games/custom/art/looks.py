"""The name, colour and icon of each kind of space, resource and deck: the user's, or our choice."""

import math
import re
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace
from printplay.games.custom.board import CustomBoard, DeckKeys, ResourceKeys, SpaceKeys

from printplay.draw.bitmap import BitmapReader
from printplay.draw.borders import nth_pattern
from printplay.draw.colour import Colour, channels
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Size
from printplay.draw.text.markup import icon_name
from printplay.engine.ruleset import effects
from printplay.engine.ruleset.model import Space
from printplay.themes.nouns import counted_name
from printplay.themes.placeholders import capitalised
from printplay.themes.theme import Theme, ThemeEntry

_BLUE, _RED, _PURPLE, _AMBER = "#0072b2", "#c23a22", "#6a4aa5", "#f2a531"
_MAGENTA, _TEAL, _SLATE, _SKY = "#b5347c", "#00797a", "#46505f", "#7cc7f0"
# The first are the easiest to tell apart.
_COLOURS = (
    *(_BLUE, _AMBER, _MAGENTA, _TEAL, _RED, _PURPLE, _SKY, _SLATE),
    *("#8a5a2b", "#f4a6c6", "#b5d94c", "#23307a", "#f07f4f", "#6fd6b8", "#7a1f3d", "#c3a8f0"),
    *("#66701a", "#d9c08c", "#1c1c22", "#aab4c0", "#9b30c9", "#3f5fe0", "#4fb357", "#e8607f"),
)
_LEAST_DIFFERENCE = 0.2  # between colours that mean different things, where black to white is 1.7
_TOKEN_ICONS = ("circle-multiple", "diamond-stone", "hexagon", "heart", "star", "water", "leaf")
_PLAIN_ICONS = ("star", "rhombus", "triangle", "circle", "square", "heart", "hexagon", "flower")
_LARGEST_PICTURE = Size(50, 50)

# The icon of each effect, and the colour that suits it if that is still free.
_BY_EFFECT: dict[type[effects.Effect], tuple[str, Colour]] = {
    effects.Steps: ("run-fast", _TEAL),
    effects.GoTo: ("map-marker-right", _SKY),
    effects.GoToNext: ("skip-next", _SKY),
    effects.RepeatMove: ("repeat", _AMBER),
    effects.RollAgain: ("dice-multiple", _BLUE),
    effects.MissTurns: ("sleep", _PURPLE),
    effects.Wait: ("lock", _SLATE),
    effects.Gain: ("plus-circle", _AMBER),
    effects.Lose: ("minus-circle", _RED),
    effects.Take: ("hand-coin", _MAGENTA),
    effects.Give: ("gift", _RED),
    effects.Swap: ("swap-horizontal-bold", _MAGENTA),
    effects.Draw: ("cards", _MAGENTA),
    effects.Ask: ("help-circle", _MAGENTA),
    effects.Win: ("crown", _AMBER),
    effects.Either: ("call-split", _PURPLE),
    effects.MayPay: ("store", _BLUE),
    effects.IfHave: ("key", _SLATE),
}
_GOING_BACK = ("undo", _RED)
# Icons of these names show something other than what a game means by the word.
_BETTER_ICONS = {
    "coin": "circle-multiple",
    "money": "cash",
    "gem": "diamond-stone",
    "point": "star",
    "life": "heart",
    "wood": "pine-tree",
    "cherry": "fruit-cherries",
    "apple": "food-apple",
    "mine": "pickaxe",
    "well": "water-well",
    "goose": "duck",
    "inn": "bed",
    "jail": "lock",
    "prison": "lock",
    "shop": "store",
    "question": "help-circle",
    "quiz": "help-circle",
}

# A child expects these things to have their own colours.
_NATURAL_COLOURS = {
    **dict.fromkeys(("cherry", "apple", "strawberry", "heart", "life", "ruby", "fire"), "#d1232a"),
    **dict.fromkeys(("coin", "gold", "star", "key", "honey", "banana", "crown"), "#f5b81c"),
    **dict.fromkeys(("wood", "acorn", "nut", "cookie"), "#8a5a2b"),
    **dict.fromkeys(("leaf", "tree", "money", "emerald"), "#2e8b3d"),
    **dict.fromkeys(("water", "fish", "diamond"), _BLUE),
    **dict.fromkeys(("carrot", "pumpkin"), "#f07f1f"),
}


class Looks:
    """`spaces` has every kind, with the theme's `start`, `plain` and `finish`."""

    def __init__(self, board: CustomBoard, theme: Theme) -> None:
        keys, self._bitmaps = board.keys, BitmapReader(_LARGEST_PICTURE)
        tables = [*keys.spaces.items(), *keys.resources.items(), *keys.decks.items()]
        self._colours = [entry.colour for entry in theme.spaces.values()]
        self._colours += filter(None, (_own_colour(*table) for table in tables))
        self._icons = {_own_icon(*table) for table in tables}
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
            icons = [deck.icon, *(table.icon for _, table in drawing), _own_icon(key, deck)]
            icons += (_own_icon(*each) for each in drawing)
            colours = (_own_colour(*each) for each in [(key, deck), *drawing])
            self.decks[key] = ThemeEntry(
                deck.name or name_from(key),
                next(filter(None, colours), "") or self._free_colour(_MAGENTA),
                icon_name(next(filter(None, icons), "") or self._free_icon(fallback)) or fallback,
            )
        self.spaces = dict(theme.spaces)
        for number, (kind, table) in enumerate(keys.spaces.items()):
            entry = self._space(kind, table, rules.get(kind, Space(kind)))
            self.spaces[kind] = replace(entry, pattern=nth_pattern(number + 1))
        self.resources = self._resources(board, rules.values())

    def _space(self, kind: str, table: SpaceKeys, rules: Space) -> ThemeEntry:
        icon, colour = suggested_by(rules)
        like = self.spaces.get(kind) or self.decks.get(_deck_of(rules))
        if like:
            icon, colour = (
                icon_name(table.icon) or like.icon,
                _own_colour(kind, table) or like.colour,
            )
        else:
            icon = _own_icon(kind, table) or self._free_icon(icon)
            colour = _own_colour(kind, table) or self._free_colour(colour)
        picture = like.picture if like and not table.icon else None
        return ThemeEntry(
            table.name or (self.spaces[kind].name if kind in self.spaces else name_from(kind)),
            colour,
            icon,
            picture=self._bitmaps.read(Path(table.picture)) if table.picture else picture,
        )

    def _resources(self, board: CustomBoard, rules: Iterable[Space]) -> dict[str, ThemeEntry]:
        """Tokens take the colour of the spaces that give them, and differ from one another."""
        sources = {
            space.do.resource: self.spaces[space.kind].colour
            for space in rules
            if isinstance(space.do, effects.Gain)
        }
        found: dict[str, ThemeEntry] = {}
        for number, (key, table) in enumerate(board.keys.resources.items()):
            natural = _NATURAL_COLOURS.get(counted_name(key.lower(), 1))
            colour = (natural if not table.colour else "") or _own_colour(key, table)
            colour = colour or sources.get(key, "")
            if not table.colour and any(colour == each.colour for each in found.values()):
                colour = ""
            found[key] = ThemeEntry(
                table.name or name_from(key),
                colour or self._free_colour(_AMBER),
                _own_icon(key, table) or self._free_icon(*_TOKEN_ICONS),
                pattern=nth_pattern(number + 1),
            )
        return found

    def _free_colour(self, wanted: Colour) -> Colour:
        def difference(colour: Colour) -> float:
            gaps = (math.dist(channels(colour), channels(used)) for used in self._colours)
            return min(_LEAST_DIFFERENCE, *gaps)

        self._colours.append(max((wanted, *_COLOURS), key=difference))
        return self._colours[-1]

    def _free_icon(self, *wanted: str) -> str:
        letters = (f"alpha-{letter}-circle" for letter in "abcdefghijklmnopqrstuvwxyz")
        choices = filter(None, (*wanted, *_PLAIN_ICONS, *letters))
        self._icons.add(icon := next((c for c in choices if c not in self._icons), _PLAIN_ICONS[0]))
        return icon


def name_from(key: str) -> str:
    """'Gold mine' for gold-mine or gold_mine."""
    return capitalised(re.sub(r"[-_]+", " ", key).strip() or key)


def _words_of(key: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", key.lower())


def _own_colour(key: str, table: SpaceKeys | ResourceKeys | DeckKeys) -> Colour:
    """The colour that the user gave, or that the key names, or else nothing."""
    # A word such as "facade" would be read as a colour's code.
    named = (read_colour(word) for word in _words_of(key) if read_colour(word) != f"#{word}")
    return read_colour(table.colour) or next(filter(None, named), "")


def _own_icon(key: str, table: SpaceKeys | ResourceKeys | DeckKeys) -> str:
    """The icon that the user gave, or that the key names, or else nothing."""
    words = [key.lower(), *_words_of(key)[-1:]]
    names = [name for word in words for name in (word, word.removesuffix("s"))]
    icons = (icon_name(_BETTER_ICONS.get(name, name)) for name in names if len(name) > 2)
    return icon_name(table.icon) or next(filter(None, icons), "")


def _deck_of(space: Space | None) -> str:
    return space.do.deck if space and isinstance(space.do, effects.Draw | effects.Ask) else ""


def suggested_by(space: Space) -> tuple[str, Colour]:
    """An icon and a colour for what the space does."""
    for effect in effects.parts_of(space.do or space.on_pass):
        is_back = isinstance(effect, effects.Steps) and effect.count < 0
        if is_back or (isinstance(effect, effects.GoToNext) and effect.is_back):
            return _GOING_BACK
        if type(effect) in _BY_EFFECT:
            return _BY_EFFECT[type(effect)]
    if space.stops:
        return "hand-back-left", _RED
    return ("shield", _TEAL) if space.is_safe else ("", _BLUE)
