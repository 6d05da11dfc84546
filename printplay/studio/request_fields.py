"""The schemas of the page's JSON requests. Anything else is refused before a job begins."""

from typing import Annotated, Literal

import msgspec

from printplay.core.resources import DEFAULT_THEME
from printplay.core.tomlfile import MAX_BYTES

Text = Annotated[str, msgspec.Meta(max_length=MAX_BYTES)]
Short = Annotated[str, msgspec.Meta(max_length=300, pattern=r"^[^\x00]*$")]


class _Strict(msgspec.Struct, forbid_unknown_fields=True, rename="camel", kw_only=True):
    pass


class Source(msgspec.Struct):
    """A user's own game, whose variants are the new boards. Its other keys are the page's."""

    layout: Text


class Recipe(_Strict, kw_only=True):
    """How a board is made. `words` and `questions` are pasted text."""

    game: Short
    source: Source | None = None
    seed: int
    options: dict[Short, Short] = msgspec.field(default_factory=dict)
    minutes: float | None = None
    players: int | None = None
    fair: bool = False
    title: Short = ""
    words: Text = ""
    questions: Text = ""


class Change(_Strict, kw_only=True):
    space: int | Short
    key: Short
    value: int | Text = ""


class Request(_Strict, kw_only=True):
    """`files` is the key of the uploads that it may read."""

    files: Short | None = None


class BoardFields(Request, kw_only=True):
    """A layout's text, or the recipe for a new one. With both, the recipe's words go on it."""

    layout: Text | None = None
    opened: Short | None = None
    recipe: Recipe | None = None
    change: Change | None = None
    theme: Short = DEFAULT_THEME


class SpaceFields(Request, kw_only=True):
    layout: Text
    space: int | Short
    theme: Short = DEFAULT_THEME


class GalleryFields(Request, kw_only=True):
    recipe: Recipe | None = None
    layouts: Annotated[list[Text], msgspec.Meta(max_length=100)] = msgspec.field(
        default_factory=list
    )
    theme: Short = DEFAULT_THEME


class PlaytestFields(Request, kw_only=True):
    layout: Text
    players: int


class Printing(_Strict, kw_only=True):
    paper: Short | None = None
    ink: Short | None = None
    backs: Short | None = None
    card_size: Short | None = None
    margin: Short | None = None
    back_offset: Short | None = None
    bleed: Short | None = None
    corners: Short | None = None
    tuck_box: bool = False


class Sets(_Strict, kw_only=True):
    copies: int | None = None
    students: int | None = None
    group_size: int | None = None
    vary: bool = False
    worksheet: bool = False


class KitFields(Request, kw_only=True):
    """`recipe` made the layout, unless that `is_own`: edited, or opened from a file."""

    layout: Text
    recipe: Recipe
    is_own: bool = False
    theme: Short = DEFAULT_THEME
    printing: Printing = msgspec.field(default_factory=Printing)
    board_size: Short | None = None
    sets: Sets = msgspec.field(default_factory=Sets)
    form: Literal["pdf", "svg"] = "pdf"


class DeckFields(Request, kw_only=True):
    """`uses` gives some columns a field, 'count' or 'skip'."""

    list: Short
    template: Short | None = None
    name: Short | None = None
    sheet: Short | None = None
    header: bool | None = None
    encoding: Short | None = None
    allow_missing: bool = False
    uses: dict[Short, Short] = msgspec.field(default_factory=dict)
    printing: Printing = msgspec.field(default_factory=Printing)
    form: Literal["pdf", "svg"] = "pdf"
