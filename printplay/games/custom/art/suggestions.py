"""The icons and colours that a key's words or a space's effect suggest."""

import re

from printplay.draw.colour import Colour
from printplay.draw.colour_names import read_colour
from printplay.draw.icons import icon_or_emoji
from printplay.draw.text.markup import icon_name
from printplay.engine.ruleset import effects
from printplay.engine.ruleset.model import Ruleset, Space
from printplay.games.custom.board import DeckKeys, ResourceKeys, SpaceKeys

Table = SpaceKeys | ResourceKeys | DeckKeys

_BLUE, _RED, _PURPLE, _AMBER = "#0072b2", "#c23a22", "#6a4aa5", "#ee9426"
_MAGENTA, _TEAL, _SLATE, _SKY = "#b5347c", "#00797a", "#46505f", "#7cc7f0"
_WINE = "#7a1f3d"
# The first are the easiest to tell apart. Reds come late, since they suggest bad luck.
COLOURS = (
    *(_BLUE, _AMBER, _MAGENTA, _TEAL, _PURPLE, _SKY, "#8a5a2b", "#f4a6c6", "#b5d94c", _SLATE),
    *(_RED, "#23307a", "#ff9e80", "#6fd6b8", _WINE, "#c3a8f0", "#66701a", "#d9c08c", "#1c1c22"),
    *("#aab4c0", "#9b30c9", "#3f5fe0", "#4fb357", "#e8607f"),
)
DECK_COLOUR, TOKEN_COLOUR = _MAGENTA, _AMBER
SECOND_CHOICES = {_RED: _WINE, _WINE: _RED, _SLATE: _PURPLE, _PURPLE: _SLATE}
SETBACK = "undo-variant", _WINE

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
NATURAL_COLOURS = {
    **dict.fromkeys(("cherry", "apple", "strawberry", "heart", "life", "ruby", "fire"), "#d1232a"),
    **dict.fromkeys(("coin", "gold", "star", "key", "honey", "banana", "crown"), "#f5b81c"),
    **dict.fromkeys(("wood", "acorn", "nut", "cookie"), "#8a5a2b"),
    **dict.fromkeys(("leaf", "tree", "money", "emerald"), "#2e8b3d"),
    **dict.fromkeys(("water", "fish", "diamond"), _BLUE),
    **dict.fromkeys(("carrot", "pumpkin"), "#f07f1f"),
}


def _words_of(key: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", key.lower())


def own_colour(key: str, table: Table) -> Colour:
    """The colour that the user gave, or that the key names, or else nothing."""
    # A word such as "facade" would be read as a colour's code.
    named = (read_colour(word) for word in _words_of(key) if read_colour(word) != f"#{word}")
    return read_colour(table.colour) or next(filter(None, named), "")


def own_icon(key: str, table: Table) -> str:
    """The icon that the user gave, or that the key names, or else nothing."""
    words = [key.lower(), *_words_of(key)[-1:]]
    names = [name for word in words for name in (word, word.removesuffix("s"))]
    icons = (icon_name(_BETTER_ICONS.get(name, name)) for name in names if len(name) > 2)
    return icon_or_emoji(table.icon) or next(filter(None, icons), "")


def suggested_by(space: Space) -> tuple[str, Colour]:
    """An icon and a colour for what the space does."""
    for effect in effects.parts_of(space.do or space.on_pass):
        if isinstance(effect, effects.MayPay):  # show what is for sale
            return suggested_by(Space(space.kind, effect.then))[0], _BLUE
        is_back = isinstance(effect, effects.Steps) and effect.count < 0
        if is_back or (isinstance(effect, effects.GoToNext) and effect.is_back):
            return _GOING_BACK
        if type(effect) in _BY_EFFECT:
            return _BY_EFFECT[type(effect)]
    if space.stops:
        return "hand-back-left", _RED
    return ("shield", _TEAL) if space.is_safe else ("", _BLUE)


def kinds_that_send_back(ruleset: Ruleset) -> set[str]:
    """Those that go to a space which the paths name earlier."""
    order = {space: number for number, space in enumerate(ruleset.spaces)}
    if ruleset.is_grid:  # where only Start is behind
        order = {space: min(1, number) for space, number in order.items()}
    return {
        rules.kind
        for space, rules in ruleset.spaces.items()
        if isinstance(rules.do, effects.GoTo) and order[rules.do.space] < order[space]
    }
