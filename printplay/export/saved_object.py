"""Builds Tabletop Simulator's saved-object JSON, with the objects laid out on the table.

The game's unit is about an inch. x runs to the right, y upwards, and z away from the player.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, groupby
from typing import Any, NamedTuple

from printplay.core.units import MM_PER_INCH
from printplay.draw.geometry import Size
from printplay.draw.piece_shapes import PieceShape

_Json = dict[str, Any]

_CARD_HEIGHT = 88.9  # in mm, of a card at a scale of 1
_TILE_HEIGHT = 2 * MM_PER_INCH  # at a scale of 1; the picture's shape gives the width
_FIGURE_SCALE = 0.6  # for a space of 20 mm
_PAWN_HEIGHT = 27.0
_SMALL, _BAG, _BOOK = Size(30, 30), Size(70, 70), Size(150, 200)
_ROW_WIDTH, _GAP = 760, 12
_DIE_SIDES = (4, 6, 8, 10, 12, 20)
_CARD_TYPES = {"rectangle": 0, "hexagon": 3, "round": 4}
_TILE_TYPES = {"rectangle": 0, "hexagon": 1, "round": 2}


class TtsObject(NamedTuple):
    """An object's JSON, and the space that it takes on the table, in mm."""

    state: _Json
    footprint: Size


def card_sheet(
    face: str, back: str, grid: tuple[int, int], unique: bool, shape: PieceShape
) -> _Json:
    """Describe a grid of card faces. With `unique` backs, `back` is a matching grid."""
    return {
        "FaceURL": face,
        "BackURL": back,
        "NumWidth": grid[0],
        "NumHeight": grid[1],
        "BackIsHidden": True,  # otherwise the last slot is what other players see of a hand
        "UniqueBack": unique,
        "Type": _CARD_TYPES[shape],
    }


def pile(
    name: str, cards: Sequence[tuple[str, int, int]], sheets: Mapping[int, _Json], size: Size
) -> TtsObject:
    """Make a face-down deck. Each card is (name, its sheet's key, its slot on that sheet)."""

    def state(kind: str, name: str, keys: Iterable[int], **more: object) -> _Json:
        used = {str(key): sheets[key] for key in keys}
        made = _state(kind, name, size.height / _CARD_HEIGHT, CustomDeck=used, **more)
        made["Transform"]["rotZ"] = 180
        return made | {"SidewaysCard": False, "HideWhenFaceDown": True, "Hands": kind == "Card"}

    each = [state("Card", title, [key], CardID=key * 100 + slot) for title, key, slot in cards]
    if len(each) == 1:  # the game has no deck of one
        return TtsObject(each[0], size)
    ids = [card["CardID"] for card in each]
    return TtsObject(state("DeckCustom", name, sheets, DeckIDs=ids, ContainedObjects=each), size)


def tile(
    name: str, top: str, bottom: str, size: Size, shape: PieceShape, stacks: bool
) -> TtsObject:
    form = {"Type": _TILE_TYPES[shape], "Thickness": 0.1, "Stackable": stacks, "Stretch": True}
    image = _image(top, bottom) | {"CustomTile": form}
    state = _state("Custom_Tile", name, size.height / _TILE_HEIGHT, CustomImage=image)
    return TtsObject(state, size)


def figurine(name: str, url: str, back: str = "", height: float = _PAWN_HEIGHT) -> TtsObject:
    scale = round(_FIGURE_SCALE * height / _PAWN_HEIGHT, 4)
    state = _state("Figurine_Custom", name, scale, CustomImage=_image(url, back or url))
    state["Transform"]["scaleY"] = scale
    return TtsObject(state, _SMALL)


def die() -> TtsObject:
    return TtsObject(_state("Die_6", ""), _SMALL)


def own_die(name: str, url: str) -> TtsObject:
    image = _image(url, "") | {"CustomDice": {"Type": 1}}  # a cube
    return TtsObject(_state("Custom_Dice", name, CustomImage=image), _SMALL)


def spinner_dice(sectors: Sequence[str]) -> list[TtsObject]:
    """Up to 100 equal sectors. If no die has that many sides, two give the digits of a number."""
    if len(sectors) <= _DIE_SIDES[-1]:
        return [spinner_die(sectors)]
    each, first, lines = 100 // len(sectors), 0, ["A 10 counts as 0."]
    for result, alike in groupby(sectors):
        end = first + each * len(list(alike))
        lines.append(f"{first:02} to {end - 1:02}: {result}")
        first = end
    words = "\n".join([*lines, *[f"{first} to 99: roll again"] * (first < 100)])
    names = "Roll both to spin: the tens", "Roll both to spin: the units"
    return [TtsObject(_state("Die_10", name, Description=words), _SMALL) for name in names]


def spinner_die(sectors: Sequence[str], name: str = "Roll this to spin") -> TtsObject:
    """Make a die with the spinner's odds. Its tooltip says which number means which sector."""
    count = len(sectors)
    sides = next(sides for sides in _DIE_SIDES if sides >= count)
    used = sides - sides % count
    results = [*(sectors[face % count] for face in range(used)), *["roll again"] * (sides - used)]
    lines = [f"{face}: {result}" for face, result in enumerate(results, 1) if result != str(face)]
    if 0 < len(lines) < sides:
        lines.append("Any other number counts as it is.")
    state = _state(f"Die_{sides}", name, Description="\n".join(lines))
    return TtsObject(state, _SMALL)


def book(name: str, url: str) -> TtsObject:
    pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return TtsObject(_state("Custom_PDF", name, CustomPDF=pdf), _BOOK)


def bag(name: str, objects: Iterable[TtsObject]) -> TtsObject:
    return TtsObject(_state("Bag", name, ContainedObjects=[each.state for each in objects]), _BAG)


def saved_object(title: str, objects: Sequence[TtsObject]) -> bytes:
    """Return the JSON file, with the objects in rows from far to near so that none overlap."""
    places = list(_in_rows([each.footprint for each in objects]))
    middle = [(min(along) + max(along)) / 2 for along in zip(*places, strict=True)]
    for each, (x, y) in zip(objects, places, strict=True):
        place = {"posX": x - middle[0], "posZ": middle[1] - y}
        each.state["Transform"] |= {key: round(mm / MM_PER_INCH, 3) for key, mm in place.items()}
    numbers = count(0xA00001)
    for each in objects:
        for state in (each.state, *each.state.get("ContainedObjects", ())):
            state["GUID"] = f"{next(numbers):06x}"
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules"), "")
    whole = {"SaveName": title, **blank, "ObjectStates": [each.state for each in objects]}
    return json.dumps(whole, indent=1).encode()


def _in_rows(footprints: Sequence[Size]) -> Iterator[tuple[float, float]]:
    x = top = depth = 0.0
    for width, height in footprints:
        if x and x + width > _ROW_WIDTH:
            x, top, depth = 0, top + depth + _GAP, 0
        yield x + width / 2, top + height / 2
        x, depth = x + width + _GAP, max(depth, height)


def _image(first: str, second: str) -> _Json:
    return {"ImageURL": first, "ImageSecondaryURL": second, "ImageScalar": 1.0, "WidthScale": 0.0}


def _state(kind: str, name: str, scale: float = 1, **more: object) -> _Json:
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
