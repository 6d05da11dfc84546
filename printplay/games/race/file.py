"""A race's keys in a layout file. Positions may be left out."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from printplay.board.layout_file import Header, board_of
from printplay.board.model import Board
from printplay.board.placement_keys import Length, Position, Side, read_panels, require_few, spelt
from printplay.board.surface import Surface
from printplay.core.confinement import reachable
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, Subject
from printplay.core.items import MOST_CHOICES, Item
from printplay.core.messages import quoted
from printplay.core.paper import find_board_size
from printplay.core.tomlfile import TomlFile
from printplay.draw.geometry import Size
from printplay.draw.spots import CIRCLE, RIBBON, SQUARE, Spot
from printplay.games.race.board import (
    CHANCE_DECK,
    EFFECTS,
    FEWEST_SPACES,
    GRID,
    MOST_JUMPS,
    MOST_SIDES,
    PANELS,
    PLAIN,
    QUESTION_DECK,
    Race,
    RaceBoard,
    keys_of,
)
from printplay.games.race.placement import least_space, placed

LONGEST_TITLE, LONGEST_TEXT, MOST_QUESTIONS = 40, 300, 300

_Face = Annotated[int, msgspec.Meta(ge=1, le=MOST_SIDES)]
_Text = Annotated[str, msgspec.Meta(max_length=LONGEST_TEXT)]


class _Item(msgspec.Struct):
    text: _Text = ""
    answer: _Text | int = ""
    picture: str = ""


class _Question(_Item):
    choices: Annotated[tuple[_Text | int, ...], msgspec.Meta(max_length=MOST_CHOICES)] = ()


class _Placed(msgspec.Struct):
    board: tuple[Side, Side]
    space: Length
    at: list[Position]
    panels: dict[str, object]
    start: Length | None = None
    finish: Length | None = None


class _Layout(Header, kw_only=True, rename="kebab"):
    spaces: Annotated[int, msgspec.Meta(ge=FEWEST_SPACES)]
    title: Annotated[str, msgspec.Meta(max_length=LONGEST_TITLE)] = ""
    die: _Face | Annotated[list[_Face], msgspec.Meta(min_length=1, max_length=MOST_SIDES)] = 6
    finish: Literal["exact", "bounce", "reach"] = "reach"
    track: Literal["grid", "serpentine", "spiral", "meander"] = "grid"
    board_size: str | None = None
    blank: bool = False
    one_sheet: bool = False
    lose_a_turn: tuple[int, ...] = ()
    roll_again: tuple[int, ...] = ()
    draw_a_card: tuple[int, ...] = ()
    deck: Literal["chance", "questions"] | None = None
    questions: Annotated[list[_Text | _Question], msgspec.Meta(max_length=MOST_QUESTIONS)] = (
        msgspec.field(default_factory=list)
    )
    jumps: dict[str, int] = msgspec.field(default_factory=dict)
    labels: dict[str, _Text | int | _Item] = msgspec.field(default_factory=dict)
    placed: _Placed | None = None


def read_board(source: TomlFile) -> Board:
    _require_right_tables(source)
    layout = source.convert(_Layout)
    require_few(source, "spaces", layout.spaces)
    require_few(source, "jumps", len(layout.jumps), "jumps", MOST_JUMPS)
    if layout.questions and layout.deck == CHANCE_DECK:
        raise source.error("deck", "is chance, so the questions would be left out. Remove it.")
    die = range(1, layout.die + 1) if isinstance(layout.die, int) else layout.die
    race = Race(
        layout.spaces,
        tuple(die),
        layout.finish,
        _jumps(source, layout),
        deck=layout.deck or (QUESTION_DECK if layout.questions else CHANCE_DECK),
        title=layout.title.strip(),
        questions=[_item(source, f"questions[{n}]", q) for n, q in enumerate(layout.questions)],
        track=layout.track,
        is_blank=layout.blank,
        is_one_sheet=layout.one_sheet,
    )
    race = replace(race, effects=_effects(source, layout, race))
    race = replace(race, labels=dict(sorted(_labels(source, layout, race))))
    return board_of(source, layout, _course(source, layout, race).graph())


def _require_right_tables(source: TomlFile) -> None:
    for table in source.data.keys() & {"ladders", "slides", "snakes", "chutes"}:
        raise source.error(table, "unknown key. List every jump under [jumps], as: from = to")
    for table in ("jumps", "labels"):
        entries = source.data.get(table)
        for key in entries if isinstance(entries, dict) else ():
            if key.replace("-", "_") in _Layout.__struct_fields__:
                message = f"belongs to the whole file. Move it above the [{table}] line."
                raise source.error(f"{table}.{key}", message)


def _space(source: TomlFile, key: str, typed: object, low: int, high: int) -> int:
    if not re.fullmatch("0|[1-9][0-9]{0,5}", str(typed)) or not low <= int(str(typed)) <= high:
        raise source.error(
            key, f"{quoted(typed)} cannot be used here. Give a space from {low} to {high}."
        )
    return int(str(typed))


def _jumps(source: TomlFile, layout: _Layout) -> dict[int, int]:
    jumps = {}
    for start, end in layout.jumps.items():
        key = f"jumps.{start.encode('unicode_escape').decode()[:60]}"
        foot = _space(source, key, start, 1, layout.spaces - 1)
        jumps[foot] = _space(source, key, end, 0, layout.spaces)
    return dict(sorted(jumps.items()))


def _effects(source: TomlFile, layout: _Layout, race: Race) -> dict[int, str]:
    effects: dict[int, str] = {}
    for kind in EFFECTS:
        for typed in getattr(layout, kind.replace("-", "_")):
            number = _space(source, kind, typed, 1, race.spaces - 1)
            other = race.kind(number) if number in race.jumps else effects.setdefault(number, kind)
            if other != kind:
                message = f"space {number} is a {other} space already. A space does one thing."
                raise source.error(kind, f"{message} Choose another.")
    return effects


def _labels(source: TomlFile, layout: _Layout, race: Race) -> Iterator[tuple[int, Item]]:
    for typed, entry in layout.labels.items():
        key = f"labels.{typed.encode('unicode_escape').decode()[:60]}"
        number = _space(source, key, typed, 1, race.spaces - 1)
        if race.kind(number) != PLAIN:
            message = f"is a {race.kind(number)} space, which has words of its own. Choose another."
            raise source.error(key, message)
        yield number, _item(source, key, entry)


def _item(source: TomlFile, key: str, entry: str | int | _Item) -> Item:
    entry = entry if isinstance(entry, _Item) else _Item(str(entry))
    if not (entry.text.strip() or entry.picture):
        raise source.error(key, "is empty. Give it a text or a picture, or remove it.")
    picture = entry.picture and reachable(source.path.parent / entry.picture.replace("\\", "/"))
    whole = Path(os.path.abspath(picture)).as_posix() if picture else ""  # noqa: PTH100 (keeps links)
    choices = tuple(str(c).strip() for c in entry.choices) if isinstance(entry, _Question) else ()
    item = Item(entry.text.strip(), str(entry.answer).strip(), whole, choices)
    if not all(choices):
        raise source.error(f"{key}.choices", "has an empty choice. Fill it in, or remove it.")
    if choices and item.answer and not item.right_letters:
        message = f"{quoted(item.answer)} is not one of the choices. Write the right one's words."
        raise source.error(f"{key}.answer", message)
    return item


def _as_a_key(subject: Subject) -> str | None:
    return f"A board-size of {subject.value}" if isinstance(subject, Argument) else None


def _course(source: TomlFile, layout: _Layout, race: Race) -> RaceBoard:
    where = layout.placed
    if where is None:
        try:
            size = Size(*find_board_size(layout.board_size)) if layout.board_size else None
            return placed(race, size, least_space(race))
        except (InputError, UnmetError) as error:
            key = "board-size" if layout.board_size else "spaces"
            raise source.error(key, error.message.worded(_as_a_key)) from None
    afresh = "Remove the [placed] table, and the board is laid out afresh."
    if layout.board_size:
        raise source.error("board-size", f"has no use while the spaces have places. {afresh}")
    if len(where.at) != race.spaces + 1:
        message = f"has {len(where.at)} places, for Start and {race.spaces} spaces. {afresh}"
        raise source.error("placed.at", message)
    if set(where.panels) ^ set(PANELS[race.is_one_sheet]):
        raise source.error(
            "placed.panels", f"needs {', '.join(PANELS[race.is_one_sheet])}. {afresh}"
        )
    slants = sum(a[0] != b[0] and a[1] != b[1] for a, b in pairwise(where.at[1:]))
    if race.track == GRID and slants > race.spaces / 2:
        raise source.error("track", f"is a grid, but the places are of a winding track. {afresh}")
    spots = [Spot(at, where.space, SQUARE if race.track == GRID else RIBBON) for at in where.at]
    for end, across in ((0, where.start), (-1, where.finish)):
        if across or race.track != GRID:
            spots[end] = Spot(where.at[end], across or where.space, CIRCLE)
    panels = read_panels(source, "placed.panels", where.panels)
    return RaceBoard(race, spots, Surface(Size(*where.board), where.space, panels))


def course_text(course: RaceBoard) -> str:
    race, surface, spots = course.race, course.surface, course.spots
    is_plain_die = race.die == tuple(range(1, len(race.die) + 1))
    keys = {
        "title": race.title,
        "spaces": race.spaces,
        "die": len(race.die) if is_plain_die else race.die,
        "finish": race.finish,
        "track": race.track,
        "blank": race.is_blank,
        "one-sheet": race.is_one_sheet,
        **{kind: race.of_kind(kind) for kind in EFFECTS},
        "deck": race.deck if race.deck != CHANCE_DECK else "",
    }
    lines = [f"{key} = {_spelt(value)}" for key, value in keys.items() if value]
    if race.questions:
        lines += ["questions = [", *(f"  {_spelt(item)}," for item in race.questions), "]"]
    lines += _table("jumps", race.jumps) + _table("labels", race.labels)
    ends = {"start": spots[0], "finish": spots[-1]}
    lines += [
        "",
        "# Remove all that follows, and the board is laid out afresh. Lengths are in mm.",
        "[placed]",
        f"board = {spelt(surface.size)}",
        f"space = {spelt(surface.space)}",
        *(f"{key} = {spelt(spot.size)}" for key, spot in ends.items() if spot.shape == CIRCLE),
        *(f"panels.{name} = {spelt(box)}" for name, box in surface.panels.items()),
        "at = [",
        *_rows([spelt(spot.centre) for spot in spots]),
        "]",
    ]
    return "\n".join(lines) + "\n"


def _rows(places: Sequence[str]) -> Iterator[str]:
    for first in range(0, len(places), 5):
        yield f"  {', '.join(places[first : first + 5])},  # from {first or 'Start'}"


def _table(name: str, entries: Mapping[int, object]) -> list[str]:
    rows = [f"{number} = {_spelt(entries[number])}" for number in sorted(entries)]
    return ["", f"[{name}]", *rows] if rows else []


def _spelt(value: object) -> str:
    if isinstance(value, Item):
        pairs = [f"{key} = {_spelt(text)}" for key, text in keys_of(value, "text").items()]
        return f"{{ {', '.join(pairs)} }}" if any(value[1:]) else _spelt(value.prompt)
    if isinstance(value, list):
        return f"[{', '.join(map(_spelt, value))}]"
    if isinstance(value, str | bool):  # JSON's strings are TOML's, but for one control character
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return spelt(value)


def seen_from(race: Race, folder: Path) -> Race:
    """With its pictures named from that folder, so that the two can be moved together."""

    def moved(item: Item) -> Item:
        try:
            return item._replace(picture=Path(os.path.relpath(item.picture, folder)).as_posix())
        except ValueError:  # it has none, or it is on another drive
            return item

    labels = {number: moved(item) for number, item in race.labels.items()}
    return replace(race, labels=labels, questions=list(map(moved, race.questions)))
