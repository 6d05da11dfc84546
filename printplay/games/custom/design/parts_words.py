"""What the designer calls the kinds of part and their keys, and what a new part starts with."""

from typing import Any, NamedTuple

from printplay.games.custom.subjects import name_from


class About(NamedTuple):
    icon: str
    blurb: str
    sample: dict[str, Any]


NOUNS = {
    "pieces": "piece",
    "faces": "face",
    "sectors": "sector",
    "tracks": "track",
    "slots": "place",
}
RULEBOOK = """\
## What you need

{parts}

## How to play

%s

## Tips

- Write your own words here. Put **two stars** round words in bold.
- Begin a line with a dash for a list, or with ## for a heading.
"""

_GEMS = [
    {"name": "Gold", "icon": "gold", "copies": 6},
    {"name": "Gem", "icon": "diamond-stone", "copies": 4},
]
_LANDS = [{"name": name, "copies": 2} for name in ("Forest", "Sea", "Desert", "Village")]
_FIGURES = [{"name": "Dragon", "picture": "🐉"}, {"name": "Wizard", "picture": "🧙"}]
_WEATHER = [
    {"name": "Sun", "icon": "weather-sunny", "copies": 3},
    {"name": "Rain", "icon": "weather-rainy", "copies": 2},
    {"name": "Storm", "icon": "weather-lightning"},
]
_ANSWERS = [{"name": "Yes", "weight": 2}, {"name": "No", "weight": 2}, {"name": "Spin again"}]
_MAT = {"tracks": [{"name": "Score", "icon": "star", "to": 10}]}
_ABOUT = {
    "rulebook": About("book-open-variant", "The rules in your own words", {}),
    "tokens": About("circle-multiple", "Coins, gems or markers", {"pieces": _GEMS}),
    "tiles": About("hexagon-multiple", "Squares or hexagons to lay", {"pieces": _LANDS}),
    "standees": About("account-group", "Figures that stand up", {"pieces": _FIGURES}),
    "die": About("dice-5", "To fold, with your own faces", {"faces": _WEATHER}),
    "spinner": About("chart-pie", "With your own sectors", {"sectors": _ANSWERS}),
    "mat": About("view-dashboard", "Tracks for each player", _MAT),
    "score-sheet": About("table", "A table to write in", {"rows": 8}),
    "box": About("package-variant", "Made to fit the game", {}),
}
# By the key, or by the kind of part or of list and the key. Any other is named after its key.
_LABELS = {
    "size": ("Size", "In millimetres, or with a unit: 1in."),
    "tokens.size": ("Size", "In millimetres. A rectangle has two: 60x30."),
    "tiles.size": ("Size", "In millimetres. A rectangle has two: 60x30."),
    "standees.size": ("Height", "In millimetres. Or a width and a height: 30x45."),
    "die.size": ("Edge", "In millimetres."),
    "box.size": ("Inside", "Such as 160x110x30mm. By default, it fits the game."),
    "card-thickness": ("Card thickness", "In millimetres, with any sleeve or back."),
    "box.picture": ("Cover", ""),
    "file": ("Words", ""),
    "booklet": ("Fold it into a booklet", ""),
    "type-size": ("Type size", "In points."),
    "rule-sheet": ("Rule sheet", "Whether our own page of rules is printed too."),
    "mat.text": ("Reminder", ""),
    "mat.colour": ("Colour", "By default, each player's own."),
    "score-sheet.text": ("Note", ""),
    "score-sheet.columns": (
        "Columns",
        "A name on each line, or how many. By default, players.",
    ),
    "rows": ("Rows", "A name on each line, or how many. To fill in cells: Towers | 5."),
    "corner": ("Top left", ""),
    "total": ("End with a total", ""),
    "value": ("Number", "It is printed large, such as a coin's worth."),
    "icon": ("Icon", "An emoji, or an icon's name."),
    "weight": ("Share", "A sector with 2 is twice as wide as one with 1."),
    "slots": ("Places for cards", ""),
    "start": ("Starts on", ""),
    "resource": ("Counts", "One of the things that players collect."),
    "cells": ("Words", "In place of numbers, with semicolons: Day; Night."),
    "sideways": ("Sideways", "Type yes for a card on its side."),
}


def about(kind: str) -> About:
    return _ABOUT.get(kind, About("shape", "", {}))


def label_of(within: str, key: str) -> tuple[str, str]:
    """Its label and its help."""
    return _LABELS.get(f"{within}.{key}") or _LABELS.get(key) or (name_from(key), "")
