"""Reading and writing a race's layout file. Positions may be left out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Annotated

import msgspec

from printplay.board.file_format import read_panels
from printplay.board.layout_file import Header
from printplay.board.limits import Length, Position, SchemaError, Side, require_at_most
from printplay.board.model import Graph
from printplay.board.surface import Surface
from printplay.board.toml_text import toml_keys, toml_list, toml_value
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, Subject
from printplay.core.items import Item
from printplay.core.messages import quoted
from printplay.core.paper import find_board_size
from printplay.core.tomlfile import TomlFile
from printplay.draw.geometry import Size
from printplay.draw.spots import CIRCLE, RIBBON, SQUARE, Spot
from printplay.games.picture_names import picture_path, relative_picture
from printplay.games.race import schema
from printplay.games.race.board import (
    CHANCE_DECK,
    EFFECTS,
    FEWEST_SPACES,
    GRID,
    MOST_JUMPS,
    PLAIN,
    QUESTION_DECK,
    RaceBoard,
    keys_of,
    set_label,
)
from printplay.games.race.placement import lay_out, least_space
from printplay.games.race.schema import LAY_OUT_AFRESH, MOST_QUESTIONS, Label, Question, Text


class _Placed(msgspec.Struct):
    board: tuple[Side, Side]
    space: Length
    at: list[Position]
    panels: dict[str, object]
    start: Length | None = None
    finish: Length | None = None


class Keys(Header, kw_only=True, rename="kebab"):
    spaces: Annotated[int, msgspec.Meta(ge=FEWEST_SPACES)]
    title: schema.Title = ""
    die: schema.Face | schema.Faces = 6
    finish: schema.Finish = "reach"
    track: schema.TrackShape = "grid"
    board_size: str | None = None
    blank: bool = False
    one_sheet: bool = False
    lose_a_turn: tuple[int, ...] = ()
    roll_again: tuple[int, ...] = ()
    draw_a_card: tuple[int, ...] = ()
    deck: schema.Deck | None = None
    questions: Annotated[list[Text | Question], msgspec.Meta(max_length=MOST_QUESTIONS)] = (
        msgspec.field(default_factory=list)
    )
    jumps: dict[str, int] = msgspec.field(default_factory=dict)
    labels: dict[str, Text | int | Label] = msgspec.field(default_factory=dict)
    placed: _Placed | None = None


def read(source: TomlFile) -> Graph:
    _require_right_tables(source)
    layout, folder = source.convert(Keys), source.path.parent
    require_at_most("spaces", layout.spaces)
    require_at_most("jumps", len(layout.jumps), "jumps", MOST_JUMPS)
    schema.require_deck(layout.deck, bool(layout.questions))
    jumps = list(_jumps(layout))
    questions = [_item(f"questions[{n}]", q, folder) for n, q in enumerate(layout.questions)]
    graph = schema.race_graph(
        layout.spaces,
        die=list(range(1, layout.die + 1)) if isinstance(layout.die, int) else layout.die,
        finish=layout.finish,
        deck=layout.deck or (QUESTION_DECK if questions else CHANCE_DECK),
        title=layout.title.strip(),
        questions=[keys_of(question, "text") for question in questions],
        track=layout.track,
        blank=layout.blank,
        one_sheet=layout.one_sheet,
    )
    graph.add_edges_from(jumps, kind="jump")
    schema.SCHEMA.complete(graph)  # marks the ladders and slides, which can have no other effect
    _add_effects(graph, layout)
    _add_labels(graph, layout, folder)
    return schema.place(graph, *_placement(layout, RaceBoard(graph)))


def _require_right_tables(source: TomlFile) -> None:
    for table in source.data.keys() & {"ladders", "slides", "snakes", "chutes"}:
        raise SchemaError(table, "unknown key. List every jump under [jumps], as: from = to")
    for table in ("jumps", "labels"):
        entries = source.data.get(table)
        for key in entries if isinstance(entries, dict) else ():
            if key.replace("-", "_") in Keys.__struct_fields__:
                message = f"belongs to the whole file. Move it above the [{table}] line."
                raise SchemaError(f"{table}.{key}", message)


def _space(key: str, typed: object, low: int, high: int) -> int:
    if not re.fullmatch("0|[1-9][0-9]{0,5}", str(typed)) or not low <= int(str(typed)) <= high:
        raise SchemaError(
            key, f"{quoted(typed)} cannot be used here. Give a space from {low} to {high}."
        )
    return int(str(typed))


def _jumps(layout: Keys) -> Iterator[tuple[int, int]]:
    for start, end in layout.jumps.items():
        key = f"jumps.{start.encode('unicode_escape').decode()[:60]}"
        yield _space(key, start, 1, layout.spaces - 1), _space(key, end, 0, layout.spaces)


def _add_effects(graph: Graph, layout: Keys) -> None:
    for kind in EFFECTS:
        for typed in getattr(layout, kind.replace("-", "_")):
            node = graph.nodes[_space(kind, typed, 1, layout.spaces - 1)]
            if node["kind"] not in (PLAIN, kind):
                message = (
                    f"space {typed} is a {node['kind']} space already. A space does one thing."
                )
                raise SchemaError(kind, f"{message} Choose another.")
            node["kind"] = kind


def _add_labels(graph: Graph, layout: Keys, folder: Path) -> None:
    for typed, entry in layout.labels.items():
        key = f"labels.{typed.encode('unicode_escape').decode()[:60]}"
        number = _space(key, typed, 1, layout.spaces - 1)
        if (kind := graph.nodes[number]["kind"]) != PLAIN:
            raise SchemaError(
                key, f"is a {kind} space, which has words of its own. Choose another."
            )
        set_label(graph, number, _item(key, entry, folder))


def _item(key: str, entry: str | int | Label, folder: Path) -> Item:
    entry = entry if isinstance(entry, Label) else Label(str(entry))
    try:
        path = entry.picture and picture_path(entry.picture, folder)
    except InputError as error:
        raise SchemaError(key, error.message) from None
    choices = tuple(str(c).strip() for c in entry.choices) if isinstance(entry, Question) else ()
    item = Item(entry.text.strip(), str(entry.answer).strip(), path, choices)
    schema.require_item(key, item)
    return item


def _as_a_key(subject: Subject) -> str | None:
    return f"A board-size of {subject.value}" if isinstance(subject, Argument) else None


def _placement(layout: Keys, board: RaceBoard) -> tuple[Sequence[Spot], Surface]:
    where = layout.placed
    if where is None:
        try:
            size = Size(*find_board_size(layout.board_size)) if layout.board_size else None
            return lay_out(board, size, least_space(board))
        except (InputError, UnmetError) as error:
            key = "board-size" if layout.board_size else "spaces"
            raise SchemaError(key, error.message.worded(_as_a_key)) from None
    if layout.board_size:
        raise SchemaError(
            "board-size", f"has no use while the spaces have places. {LAY_OUT_AFRESH}"
        )
    if len(where.at) != board.spaces + 1:
        message = f"has {len(where.at)} places, for Start and {board.spaces} spaces."
        raise SchemaError("placed.at", f"{message} {LAY_OUT_AFRESH}")
    schema.require_placement(board.track, board.is_one_sheet, where.panels, where.at)
    spots = [Spot(at, where.space, SQUARE if board.track == GRID else RIBBON) for at in where.at]
    for end, across in ((0, where.start), (-1, where.finish)):
        if across or board.track != GRID:
            spots[end] = Spot(where.at[end], across or where.space, CIRCLE)
    panels = read_panels("placed.panels", where.panels)
    return spots, Surface(Size(*where.board), where.space, panels)


def write(graph: Graph) -> str:
    board = RaceBoard(graph)
    is_plain_die = board.die == tuple(range(1, len(board.die) + 1))
    keys = {
        "title": board.title,
        "spaces": board.spaces,
        "die": len(board.die) if is_plain_die else board.die,
        "finish": board.finish,
        "track": board.track,
        "blank": board.is_blank,
        "one-sheet": board.is_one_sheet,
        **{kind: board.of_kind(kind) for kind in EFFECTS},
        "deck": board.deck if board.deck != CHANCE_DECK else "",
    }
    lines = toml_keys({key: value for key, value in keys.items() if value})
    if board.questions:
        lines += toml_list("questions", map(_entry, board.questions))
    lines += _table("jumps", board.jumps)
    lines += _table("labels", {number: _entry(item) for number, item in board.labels.items()})
    ends = {"start": board.spots[0], "finish": board.spots[-1]}
    lines += [
        "",
        "# Remove all that follows, and the board is laid out afresh. Lengths are in mm.",
        "[placed]",
        *toml_keys({"board": board.surface.size, "space": board.surface.space}),
        *toml_keys({key: spot.size for key, spot in ends.items() if spot.shape == CIRCLE}),
        *toml_keys({f"panels.{name}": box for name, box in board.surface.panels.items()}),
        "at = [",
    ]
    for first in range(0, len(board.spots), 5):
        row = ", ".join(toml_value(spot.centre) for spot in board.spots[first : first + 5])
        lines.append(f"  {row},  # from {first or 'Start'}")
    return "\n".join([*lines, "]"]) + "\n"


def _table(name: str, entries: Mapping[int, object]) -> list[str]:
    return ["", f"[{name}]", *toml_keys(entries)] if entries else []


def _entry(item: Item) -> object:
    """An item that is only words is written as a string."""
    return keys_of(item, "text") if any(item[1:]) else item.prompt


def with_relative_pictures(graph: Graph, folder: Path) -> Graph:
    """A copy whose pictures are named from that folder, so that the two can be moved together."""
    copy = graph.copy()
    copy.graph["questions"] = deepcopy(graph.graph["questions"])
    for keys in (*copy.nodes.values(), *copy.graph["questions"]):
        if "picture" in keys:
            keys["picture"] = relative_picture(keys["picture"], folder)
    return copy
