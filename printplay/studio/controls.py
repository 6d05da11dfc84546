"""What the page calls a job's arguments, a game's options and its kinds of space."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from printplay.core.errors import PrintplayError
from printplay.core.options import Choice, Option
from printplay.core.paper import PAPERS
from printplay.games.game import Game
from printplay.themes.labels import plain
from printplay.themes.theme import Theme, default_theme


@dataclass(frozen=True)
class Control:
    """`values` has the page's words for an argument's values, and `otherwise` for the rest."""

    label: str
    form: Literal["menu", "switch", "text", "button", "group"]
    values: Mapping[object, str] = field(default_factory=dict)
    otherwise: str = "{}"


_SHARED = {
    "back_offset": Control("Back offset", "text"),
    "backs": Control(
        "Card backs",
        "menu",
        {
            "fold": "“To fold and glue”",
            "duplex-long": "“Two-sided, long edge”",
            "duplex-long or duplex-short": "“Two-sided, long edge” or “Two-sided, short edge”",
        },
    ),
    "bleed": Control("Bleed", "text"),
    "card_size": Control("Card size", "menu", otherwise="“{}”"),
    "corners": Control("Round corners", "text"),
    "dpi": Control("Resolution", "menu", otherwise="{} dpi"),
    "gap": Control("Gap", "text"),
    "lang": Control("Language", "menu"),
    "margin": Control("Margin", "text"),
    "marks": Control("Cutting marks", "menu"),
    "paper": Control("Paper", "menu", {key: paper.name for key, paper in PAPERS.items()}),
    "thickness": Control("Thickness", "text"),
    "tts_url": Control("Web folder", "text"),
    "tuck_box": Control("A box for the cards", "switch"),
}
BOARD_CONTROLS = _SHARED | {
    "board_size": Control("Board size", "menu"),
    "copies": Control("Sets", "text"),
    "fair": Control("Even chances for every seat", "switch"),
    "group_size": Control("In each group", "text"),
    "minutes": Control("Minutes", "text"),
    "only": Control("Only some parts", "group"),
    "pictures": Control("Find pictures", "button"),
    "questions": Control("Question cards", "text"),
    "seed": Control("Board number", "text"),
    "students": Control("Pupils", "text"),
    "theme": Control("Theme", "menu"),
    "title": Control("Title", "text"),
    "vary": Control("Another board for each", "switch"),
    "words": Control("Words for the spaces", "text"),
    "worksheet": Control("Probability worksheet", "switch"),
}
LIST_GAME_CONTROLS = BOARD_CONTROLS | {
    "questions": Control("More pairs, as questions", "text"),
    "words": Control("Your list", "text"),
}
DECK_CONTROLS = _SHARED | {
    "allow_missing": Control("Do without what is missing", "switch"),
    "count_column": Control("Number of copies", "menu", {"none": "“One of each”"}, "column {}"),
    "encoding": Control("Encoding", "menu"),
    "fonts": Control("Fonts and pictures", "group"),
    "header": Control("First row", "menu", {True: "“Names the columns”", False: "“Is a card”"}),
    "pictures": Control("Find a picture for each word", "switch"),
    "sheet": Control("Sheet", "menu"),
    "skip": Control("Leave out", "button"),
    "template": Control("Template", "menu", otherwise="“{}”"),
    "use": Control("Which column is which", "group"),
}
# Each format has its own button, so a message names the format and no control.
FORMATS = {
    "pdf": "the PDF",
    "svg": "SVG files",
    "cuts": "“For a cutting machine”",
    "faces": "“For a print shop”",
    "png, faces or tts": "pictures",
}


def label_of(option: Option) -> str:
    return option.label or plain(option.name)


def value_name(option: Option, value: str) -> str:
    return dict(option.value_names).get(value) or plain(value)


@dataclass(frozen=True)
class GameNames:
    """Few messages name a kind of space, so the theme is read only when one does."""

    game: Game
    chosen_theme: Callable[[], str | Path]

    def option(self, name: str) -> Control:
        option = next((each for each in self.game.options if each.name == name), None)
        if option is None:  # of a user's own game
            return Control(plain(name), "text")
        values = option.kind.values if isinstance(option.kind, Choice) else ()
        return Control(label_of(option), "menu", {v: f"“{value_name(option, v)}”" for v in values})

    def kind(self, kind: str) -> str:
        spaces = self._theme.spaces
        return spaces[kind].name if kind in spaces else plain(kind)

    @cached_property
    def _theme(self) -> Theme:
        try:
            return self.game.theme(self.chosen_theme()).theme
        except PrintplayError:  # which has a message of its own
            return default_theme(self.game.name)
