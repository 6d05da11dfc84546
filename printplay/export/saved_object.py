"""Tabletop Simulator's saved objects: its things as JSON, laid out on the table.

The game's unit is about an inch. x runs to the right, y upwards, and z away from the player.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from printplay.core.units import MM_PER_INCH
from printplay.draw.geometry import Size

State = dict[str, Any]

_CARD_HEIGHT = 88.9  # in mm, of a card at a scale of 1
_TILE_HEIGHT = 2 * MM_PER_INCH  # likewise; the picture's shape gives the width
_FIGURE_SCALE = 0.6  # for a space of 20 mm
_SMALL, _BAG, _BOOK = Size(30, 30), Size(70, 70), Size(150, 200)
_ROW, _GAP = 760, 12
_DIE_SIDES = (4, 6, 8, 10, 12, 20)
_ROUNDED_CARD, _ROUND_CARD = 0, 4
_SQUARE_TILE, _ROUND_TILE = 0, 2


class Thing(NamedTuple):
    """`room` is what it takes up on the table, in mm."""

    state: State
    room: Size


def card_sheet(face: str, back: str, grid: tuple[int, int], unique: bool, is_round: bool) -> State:
    """With `unique` backs, `back` is a sheet like `face`."""
    return {
        "FaceURL": face,
        "BackURL": back,
        "NumWidth": grid[0],
        "NumHeight": grid[1],
        "BackIsHidden": True,  # or the last slot would stand for a card in another player's hand
        "UniqueBack": unique,
        "Type": _ROUND_CARD if is_round else _ROUNDED_CARD,
    }


def pile(
    name: str, cards: Sequence[tuple[str, int, int]], sheets: Mapping[int, State], size: Size
) -> Thing:
    """Each card is a name, a sheet's key and a slot on it. The pile lies face down."""

    def state(kind: str, name: str, keys: Iterable[int], **more: object) -> State:
        used = {str(key): sheets[key] for key in keys}
        made = _state(kind, name, size.height / _CARD_HEIGHT, CustomDeck=used, **more)
        made["Transform"]["rotZ"] = 180
        return made | {"SidewaysCard": False, "HideWhenFaceDown": True, "Hands": kind == "Card"}

    each = [state("Card", title, [key], CardID=key * 100 + slot) for title, key, slot in cards]
    if len(each) == 1:  # the game has no deck of one
        return Thing(each[0], size)
    ids = [card["CardID"] for card in each]
    return Thing(state("DeckCustom", name, sheets, DeckIDs=ids, ContainedObjects=each), size)


def tile(name: str, top: str, bottom: str, size: Size, is_round: bool, stacks: bool) -> Thing:
    shape = _ROUND_TILE if is_round else _SQUARE_TILE
    form = {"Type": shape, "Thickness": 0.1, "Stackable": stacks, "Stretch": True}
    image = _image(top, bottom) | {"CustomTile": form}
    return Thing(_state("Custom_Tile", name, size.height / _TILE_HEIGHT, CustomImage=image), size)


def figure(name: str, url: str) -> Thing:
    state = _state("Figurine_Custom", name, _FIGURE_SCALE, CustomImage=_image(url, url))
    state["Transform"]["scaleY"] = _FIGURE_SCALE
    return Thing(state, _SMALL)


def die() -> Thing:
    return Thing(_state("Die_6", ""), _SMALL)


def spinner_die(sectors: Sequence[str]) -> Thing:
    """One of the game's dice, on which every sector has as many faces. Its tooltip says which."""
    count = len(sectors)
    sides = next(sides for sides in _DIE_SIDES if sides >= count)
    used = sides - sides % count
    results = [*(sectors[face % count] for face in range(used)), *["roll again"] * (sides - used)]
    lines = [f"{face}: {result}" for face, result in enumerate(results, 1) if result != str(face)]
    if 0 < len(lines) < sides:
        lines.append("Any other number counts as it is.")
    return Thing(_state(f"Die_{sides}", "Roll this to spin", Description="\n".join(lines)), _SMALL)


def book(name: str, url: str) -> Thing:
    pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return Thing(_state("Custom_PDF", name, CustomPDF=pdf), _BOOK)


def bag(name: str, things: Iterable[Thing]) -> Thing:
    return Thing(_state("Bag", name, ContainedObjects=[thing.state for thing in things]), _BAG)


def saved_object(title: str, things: Sequence[Thing]) -> bytes:
    """The things in rows, the first furthest away, so that none falls on another."""
    places = list(_in_rows([thing.room for thing in things]))
    middle = [(min(along) + max(along)) / 2 for along in zip(*places, strict=True)]
    for thing, (x, y) in zip(things, places, strict=True):
        place = {"posX": x - middle[0], "posZ": middle[1] - y}
        thing.state["Transform"] |= {key: round(mm / MM_PER_INCH, 3) for key, mm in place.items()}
    numbers = count(0xA00001)
    for thing in things:
        for state in (thing.state, *thing.state.get("ContainedObjects", ())):
            state["GUID"] = f"{next(numbers):06x}"
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules"), "")
    whole = {"SaveName": title, **blank, "ObjectStates": [thing.state for thing in things]}
    return json.dumps(whole, indent=1).encode()


def _in_rows(rooms: Sequence[Size]) -> Iterator[tuple[float, float]]:
    x = top = depth = 0.0
    for width, height in rooms:
        if x and x + width > _ROW:
            x, top, depth = 0, top + depth + _GAP, 0
        yield x + width / 2, top + height / 2
        x, depth = x + width + _GAP, max(depth, height)


def _image(first: str, second: str) -> State:
    return {"ImageURL": first, "ImageSecondaryURL": second, "ImageScalar": 1.0, "WidthScale": 0.0}


def _state(kind: str, name: str, scale: float = 1, **more: object) -> State:
    return {
        "Name": kind,
        "Transform": {
            **{"posX": 0, "posY": 1.5, "posZ": 0},
            **{"rotX": 0, "rotY": 180, "rotZ": 0},  # 180 faces the player
            **{"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)},
        },
        "Nickname": name,
        "Description": "",
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        "Grid": False,
        "Tooltip": True,
        **more,
    }
