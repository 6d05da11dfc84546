"""A project: all that decides what is printed, apart from the lists and pictures in its folder."""

from typing import Annotated, Any, Literal

import msgspec

from printplay.board.layout_file import MAX_SEED
from printplay.core.errors import InputError
from printplay.core.resources import DEFAULT_THEME
from printplay.core.tomlfile import MAX_BYTES, plain_complaint

FORMAT = 1
CARDS = "cards"  # stands in place of a game's name
OWN_THEME = "own"

_NO_NUL = r"^[^\x00]*$"
Text = Annotated[str, msgspec.Meta(max_length=MAX_BYTES, pattern=_NO_NUL)]
Short = Annotated[str, msgspec.Meta(max_length=300, pattern=_NO_NUL)]
Count = Annotated[int, msgspec.Meta(ge=1, le=800)]
KeyPath = tuple[Short, ...]  # such as ("print", "card-size")


class Record(
    msgspec.Struct,
    frozen=True,
    kw_only=True,
    forbid_unknown_fields=True,
    omit_defaults=True,
    rename="kebab",
):
    """Its keys are spelt alike in project.toml and in the page's JSON."""


class Design(Record, frozen=True, kw_only=True):
    """A board's `layout`, and how it was asked for.

    If it was `edited`, or opened from a file, asking again would give another board.
    `source` is a layout whose variants are the new boards. `notes` were given when it was made,
    and its `omissions` are those that say what was left out.
    """

    layout: Text = ""
    edited: bool = False
    source: Text = ""
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)] = 0
    options: dict[Short, Short] = {}
    minutes: Annotated[float, msgspec.Meta(ge=1, le=600)] | None = None
    players: Count | None = None
    fair: bool = False
    title: Short = ""
    words: Text = ""
    questions: Text = ""
    notes: tuple[Text, ...] = ()
    omissions: tuple[Text, ...] = ()
    crlf: bool = False  # as the opened file had them, so that it is saved alike
    bom: bool = False


class Printing(Record, frozen=True, kw_only=True):
    """Each is the argument of that name, as it would be typed."""

    paper: Short = ""
    lang: Short = ""
    board_size: Short = ""
    ink: Short = ""
    backs: Short = ""
    card_size: Short = ""
    margin: Short = ""
    back_offset: Short = ""
    bleed: Short = ""
    corners: Short = ""
    gap: Short = ""
    marks: Short = ""
    tuck_box: bool = False
    thickness: Short = ""


class Exports(Record, frozen=True, kw_only=True):
    """Of a kit's `parts`, one that is false is not printed. The rest are each for one format."""

    parts: dict[Short, bool] = {}
    dpi: Annotated[int, msgspec.Meta(ge=30, le=1_200)] | None = None
    shop: Short = ""
    tts_url: Short = ""


class Sets(Record, frozen=True, kw_only=True):
    """The numbers for the other `mode` are kept, and not used."""

    mode: Literal["", "class", "copies"] = ""
    students: Count | None = None
    group_size: Count | None = None
    copies: Count | None = None
    vary: bool = False
    worksheet: bool = False


class ListChoices(Record, frozen=True, kw_only=True):
    """`list`, an own `template` and the `fonts` for each face are files of the project.

    `uses` gives columns a field, or 'skip'. Of several with one field, the last in `use_order` has
    it. `count_column` is a column, or 'none' for one of each card.
    """

    list: Short = ""
    template: Short = ""
    name: Short = ""
    sheet: Short = ""
    header: Literal["", "yes", "no"] = ""
    encoding: Short = ""
    allow_missing: bool = False
    pictures: bool = False
    count_column: Short = ""
    use_order: tuple[Short, ...] = ()
    uses: dict[Short, Short] = {}
    fonts: dict[Literal["regular", "bold", "italic", "display"], Short] = {}


class Cards(ListChoices, frozen=True, kw_only=True):
    """The choices for the list in use. Those for `other_lists` wait until they are chosen again."""

    other_lists: tuple[ListChoices, ...] = ()


class Project(Record, frozen=True, kw_only=True):
    """`theme` is a shipped theme's name, or OWN_THEME for the text in `own_theme`."""

    format: int
    game: Short
    name: Short = ""
    theme: Short = DEFAULT_THEME
    own_theme: Text = ""
    players: Count | None = None
    board: Design = Design()
    print: Printing = Printing()
    sets: Sets = Sets()
    exports: Exports = Exports()
    cards: Cards = Cards()
    favourites: Annotated[tuple[Design, ...], msgspec.Meta(max_length=100)] = ()


def with_value(project: Project, path: KeyPath, value: object) -> Project:
    """A number may be given as it was typed. An empty value puts back the default."""
    *tables, key = path
    table = data = msgspec.to_builtins(project)
    for name in tables:
        if not isinstance(table := table.setdefault(name, {}), dict):
            raise InputError("there is no such setting.")
    if value in ("", None):
        table.pop(key, None)
    else:
        table[key] = value
    try:
        return msgspec.convert(data, Project, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(
            "it " + plain_complaint(error).partition(", not ")[0].rstrip(".") + "."
        ) from None


def differences(old: Project, new: Project) -> dict[KeyPath, Any]:
    """The values that `with_value` would need, to make one into the other."""

    def within(before: Any, after: Any, path: KeyPath) -> dict[KeyPath, Any]:
        if not (isinstance(before, dict) or isinstance(after, dict)):
            return {} if before == after else {path: after}
        before, after = before or {}, after or {}
        found = (within(before.get(k), after.get(k), (*path, k)) for k in before | after)
        return {key: value for each in found for key, value in each.items()}

    return within(msgspec.to_builtins(old), msgspec.to_builtins(new), ())
