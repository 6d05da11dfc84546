"""What a race's graph holds."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from printplay.board.limits import SchemaError, require_at_most
from printplay.board.model import Graph, edges_of_kind, new_graph
from printplay.board.schema import Attributes, BoardSchema, Edge, Key, Kind, along_track
from printplay.board.surface import Surface, space_node
from printplay.core.i18n import N_
from printplay.core.items import MOST_CHOICES, Item
from printplay.core.messages import quoted
from printplay.core.tomlfile import text_limit
from printplay.draw.geometry import Point, Size
from printplay.draw.spots import CIRCLE, RIBBON, SQUARE, Spot
from printplay.games.race.board import (
    AGAIN,
    CARD,
    CHANCE_DECK,
    EFFECTS,
    FEWEST_SPACES,
    GRID,
    LADDER,
    LOSE,
    MOST_JUMPS,
    MOST_SIDES,
    NEEDS,
    PANELS,
    PLAIN,
    SLIDE,
    RaceBoard,
)

LONGEST_TITLE, LONGEST_TEXT, MOST_QUESTIONS = 40, 300, 300
LAY_OUT_AFRESH = "Remove the [placed] table, and the board is laid out afresh."

Title = Annotated[str, text_limit(LONGEST_TITLE)]
Text = Annotated[str, text_limit(LONGEST_TEXT)]
Face = Annotated[int, msgspec.Meta(ge=1, le=MOST_SIDES)]
Faces = Annotated[list[Face], msgspec.Meta(min_length=1, max_length=MOST_SIDES)]
Finish = Literal["exact", "bounce", "reach"]
TrackShape = Literal["grid", "serpentine", "spiral", "meander"]
# Translators: the shapes of a race's track.
_PRINTED_SHAPES = N_("grid"), N_("serpentine"), N_("spiral"), N_("meander")
Deck = Literal["chance", "questions"]


class Label(msgspec.Struct):
    text: Text = ""
    answer: Text | int = ""
    picture: str = ""


class Question(Label):
    choices: Annotated[tuple[Text | int, ...], msgspec.Meta(max_length=MOST_CHOICES)] = ()


def race_graph(spaces: int, **attributes: object) -> Graph:
    """Start and that many plain spaces. They have no positions until `place` is called."""
    nodes = ((number, space_node(PLAIN, Spot((0, 0), 0))) for number in range(spaces + 1))
    return new_graph(nodes, **Surface(Size(0, 0), 0, {}).attributes(), **attributes)


def place(graph: Graph, spots: Sequence[Spot], surface: Surface) -> Graph:
    graph.graph.update(surface.attributes())
    for number, spot in enumerate(spots):
        graph.nodes[number].update(space_node(graph.nodes[number]["kind"], spot))
    return graph


def require_deck(deck: str | None, has_questions: bool) -> None:
    if has_questions and deck == CHANCE_DECK:
        raise SchemaError("deck", "is chance, so the questions would be left out. Remove it.")


def require_item(key: str, item: Item) -> None:
    if not (item.prompt or item.picture):
        raise SchemaError(key, "is empty. Give it a text or a picture, or remove it.")
    if not all(item.choices):
        raise SchemaError(f"{key}.choices", "has an empty choice. Fill it in, or remove it.")
    if item.choices and item.answer and not item.right_letters:
        message = f"{quoted(item.answer)} is not one of the choices. Write the right one's words."
        raise SchemaError(f"{key}.answer", message)


def require_placement(
    track: str, one_sheet: bool, panels: Iterable[str], at: Sequence[Point]
) -> None:
    if set(panels) != set(PANELS[one_sheet]):
        raise SchemaError(
            "placed.panels", f"needs {', '.join(PANELS[one_sheet])}. {LAY_OUT_AFRESH}"
        )
    diagonals = sum(a[0] != b[0] and a[1] != b[1] for a, b in pairwise(at[1:]))
    if track == GRID and diagonals > (len(at) - 1) / 2:
        message = f"is a grid, but the places are of a winding track. {LAY_OUT_AFRESH}"
        raise SchemaError("track", message)


def _validate(graph: Graph) -> None:
    board = RaceBoard(graph)
    require_at_most("jumps", len(board.jumps), "jumps", MOST_JUMPS)
    require_deck(board.deck, bool(board.questions))
    for item in (*board.labels.values(), *board.questions):
        require_item("labels", item)
    if any(i.choices or (i.picture and _is_relative(i.picture)) for i in board.labels.values()):
        raise SchemaError("labels", "cannot have choices, or a picture with a relative path.")
    centres = [spot.centre for spot in board.spots]
    require_placement(board.track, board.is_one_sheet, board.surface.panels, centres)
    usual = board.surface.space, SQUARE if board.track == GRID else RIBBON
    if any(spot.shape != CIRCLE and spot[1:] != usual for spot in board.spots):
        raise SchemaError("track", "does not match the shape and size of the spaces.")


def _is_relative(picture: str) -> bool:
    from printplay.draw.emoji import is_emoji  # loads the fonts

    return not (Path(picture).is_absolute() or is_emoji(picture))


def _jumps(graph: Graph) -> list[Edge]:
    """At most one from each space, and none from Start or the finish."""
    return [
        jump for jump in dict(edges_of_kind(graph, "jump")).items() if 0 < jump[0] < len(graph) - 1
    ]


def _kinds(graph: Graph) -> Iterator[tuple[int, Attributes]]:
    """A space is a ladder or a slide because a jump leaves it."""
    fixed = {a: LADDER if b > a else SLIDE for a, b in edges_of_kind(graph, "jump")}
    fixed |= {0: "start", len(graph) - 1: "finish"}
    for number, node in graph.nodes.items():
        yield (
            number,
            {"kind": fixed.get(number, node["kind"] if node["kind"] in EFFECTS else PLAIN)},
        )


_LETTERS = {PLAIN: "o", LADDER: "+", SLIDE: "-", LOSE: "L", AGAIN: "R", CARD: "?"}

SCHEMA = BoardSchema(
    kinds={
        "start": Kind("S", [CIRCLE, SQUARE], sized=True),
        **{kind: Kind(letter, [RIBBON, SQUARE]) for kind, letter in _LETTERS.items()},
        "finish": Kind("F", [CIRCLE, SQUARE], sized=True),
    },
    keys={
        "label": Key(PLAIN, Text, normalise=str.strip),
        "answer": Key(PLAIN, Text, normalise=str.strip),
        "picture": Key(PLAIN, str),
    },
    edges={"path": along_track, "jump": _jumps},
    attributes={
        "die": Faces,
        "finish": Finish,
        "deck": Deck,
        "title": Title,
        "questions": Annotated[list[Question], msgspec.Meta(max_length=MOST_QUESTIONS)],
        "track": TrackShape,
        "blank": bool,
        "one_sheet": bool,
    },
    implied=_kinds,
    validate=_validate,
    needs=NEEDS,
    fewest_spaces=FEWEST_SPACES + 1,
    uncounted_spaces=1,  # Start
)
