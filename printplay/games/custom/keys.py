"""What the graph of a user's own game holds besides its spaces, and the limits on it."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from printplay.engine.ruleset.verbs import MOST_OF_A_RESOURCE

PLAIN, START, FINISH = "plain", "start", "finish"  # the kinds of spaces that the user gave none
NO_PAWNS = "no-pawns"  # in `stated`, for `pawns = 0`

MOST_SPACES, MOST_KINDS, MOST_RESOURCES, MOST_DECKS = 400, 40, 8, 8
MOST_ARROWS, MOST_PARTS = 800, 20
MOST_CARDS, MOST_COPIES = 1_000, 100  # in a deck, counting its copies; of one card
MOST_FACES, MOST_ROLL_RULES, MOST_PLAYERS, MOST_PAWNS = 20, 40, 8, 4
LONGEST_NAME = 40

# A deck's template may add others.
CARD_FIELDS = (
    *("title", "text", "do", "copies", "question", "answer", "choices"),
    *("picture", "icon", "colour", "flavour", "type", "cost", "back", "template"),
)

Amount = Annotated[int, Meta(ge=0, le=MOST_OF_A_RESOURCE)]
Max = Annotated[int, Meta(ge=1, le=MOST_OF_A_RESOURCE)]
Count = Annotated[int, Meta(ge=0, le=MOST_SPACES)]
Players = Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]
Pawns = Annotated[int, Meta(ge=1, le=MOST_PAWNS)]
Price = Annotated[int, Meta(ge=0)] | Annotated[float, Meta(ge=0, le=1e12)] | str
Minutes = Annotated[int, Meta(ge=1, le=1_440)]
Finish = Literal["reach", "bounce", "exact"]
Meeting = Literal["share", "bump", "swap", "block"]


class ResourceKeys(msgspec.Struct):
    start: Amount = 0
    max: Max = 20
    name: str = ""  # empty: made from its key
    icon: str = ""
    colour: str = ""


class SpaceKeys(msgspec.Struct):
    """A kind of space. Which spaces have it is in the nodes' `kind`."""

    count: Count | None = None  # placed by the seed
    do: str = ""  # as typed. The parsed effect is in `CustomBoard.ruleset`
    on_pass: str = msgspec.field(default="", name="pass")
    stop: bool = False
    safe: bool = False
    counts_as: str | list[str] | msgspec.UnsetType = msgspec.field(
        default=msgspec.UNSET, name="counts-as"
    )
    name: str = ""
    text: str = ""
    icon: str = ""
    picture: str = ""  # an absolute path
    colour: str = ""  # as typed
    price: Price | msgspec.UnsetType = msgspec.UNSET  # only printed; a text, once it is read
    letter: str | msgspec.UnsetType = msgspec.UNSET  # stands for it on a grid's map


class GridKeys(msgspec.Struct):
    """A board of cells. Those that the graph lacks are holes."""

    shape: Literal["square", "hexagon"]
    rows: list[int]  # how many cells each has
    diagonals: bool = False


class LabelKeys(msgspec.Struct):
    """How one space looks, whatever its kind."""

    name: str = ""
    price: Price | msgspec.UnsetType = msgspec.UNSET
    colour: str = ""
    icon: str = ""
    picture: str = ""  # an absolute path
    # What a player reads on a plain space. It is empty if the `picture` is all that there is.
    word: str | msgspec.UnsetType = msgspec.UNSET
    answer: str | msgspec.UnsetType = msgspec.UNSET


class DeckKeys(msgspec.Struct):
    """`cards` are in the order of the ruleset's, and include those from a `list`.

    A card has only the fields that were given, in lower case. `copies` is a number, `choices` a
    list of texts, and every other field a text. A `picture` is an absolute path.
    """

    cards: list[dict[str, Any]] = []
    discard: bool = False
    template: str = ""  # a shipped template's name, or an absolute path
    name: str = ""
    icon: str = ""
    colour: str = ""
    # What was assumed or left out in reading its list, if anything. They are not saved.
    notes: list[str] | msgspec.UnsetType = msgspec.UNSET


class GameKeys(msgspec.Struct):
    """What `graph.graph` holds as plain JSON values, besides the surface."""

    title: str
    players: tuple[Players, Players]
    roll: str | list[int | str]
    finish: Finish
    meeting: Meeting
    pawns: Pawns
    win: str  # empty in a print-only game
    rolls: dict[str, str]
    resources: dict[str, ResourceKeys]
    spaces: dict[str, SpaceKeys]
    decks: dict[str, DeckKeys]
    parts: dict[str, dict[str, Any]] | msgspec.UnsetType = msgspec.UNSET  # see `parts.part_keys`
    grid: GridKeys | msgspec.UnsetType = msgspec.UNSET
    two_way: bool = False
    starts: list[list[str]] | msgspec.UnsetType = msgspec.UNSET  # see `seats.SeatPaths`
    homes: list[list[str]] | msgspec.UnsetType = msgspec.UNSET
    leave_start: int | Literal["doubles"] | msgspec.UnsetType = msgspec.UNSET
    shape: str = ""
    wordless: bool | msgspec.UnsetType = msgspec.UNSET
    tagline: str = ""
    story: str = ""  # a sentence or two for the rule sheet
    minutes: tuple[Minutes, Minutes] | msgspec.UnsetType = msgspec.UNSET  # as the user states it
    # Which of `roll` and `pawns` a game with no `win` gives. It may not need the others.
    stated: list[str] | msgspec.UnsetType = msgspec.UNSET
    length: Count | None = None  # with forks and loop: a new graph for each seed
    forks: Count = 0
    loop: bool = False
    board_size: str = ""  # the size that the user asked for, as typed
    theme: str | msgspec.UnsetType = msgspec.UNSET  # a shipped theme's name, or an absolute path
    labels: dict[str, LabelKeys] | msgspec.UnsetType = msgspec.UNSET  # by space
    notes: list[str] | msgspec.UnsetType = msgspec.UNSET  # on reading the labels' list; not saved
    picture: str | msgspec.UnsetType = msgspec.UNSET  # for a square's middle; an absolute path
    pinned: list[str] | msgspec.UnsetType = msgspec.UNSET  # spaces that no new layout may move
    pinned_panels: list[str] | msgspec.UnsetType = msgspec.UNSET
    background: str | msgspec.UnsetType = msgspec.UNSET  # an absolute path
