"""The schema of a template file. Lengths are in millimetres, and font sizes in points."""

from typing import Annotated, Literal

import msgspec

from printplay.draw.pictures import Fit
from printplay.draw.piece_shapes import PieceShape
from printplay.draw.text.font_table import FontTable

MAX_SHADOW = 10

_ShapeName = Literal[
    "rectangle",
    "circle",
    "hexagon",
    "diamond",
    "shield",
    "star",
    "burst",
    "rays",
    "line",
    "full-hexagon",
]
_Length = Annotated[float, msgspec.Meta(ge=0, le=1_000)]
_Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
_Shift = Annotated[float, msgspec.Meta(ge=-MAX_SHADOW, le=MAX_SHADOW)]
_Degrees = Annotated[float, msgspec.Meta(ge=-360, le=360)]
Names = str | list[str]

MAX_POINTS = 500
LAYER_KINDS = ("text", "picture", "icon", "shape")
# For the keys that are not allowed in every kind of layer, the kinds that may have them.
KINDS_BY_KEY = {
    **dict.fromkeys(("font", "size", "align", "valign", "leading", "caps", "grows"), ("text",)),
    "colour": ("text", "icon", "shape", "picture"),
    "line": ("text", "icon", "shape"),
    **dict.fromkeys(("repeat", "arrange"), ("icon",)),
    "line-width": ("text", "shape"),
    "radius": ("shape", "picture"),
    "fit": ("picture",),
}


class LayerKeys(msgspec.Struct, frozen=True, rename="kebab"):
    text: str | None = None
    picture: str | None = None
    icon: str | None = None
    shape: _ShapeName | None = None
    box: tuple[_Length, _Length, _Length, _Length] | None = None
    turn: _Degrees = 0
    colour: str = ""
    line: str = ""
    line_width: _Length = 0.5
    # A list, because msgspec mixes up the constraints of a number and a tuple in one union.
    radius: _Length | Annotated[list[_Length], msgspec.Meta(min_length=4, max_length=4)] = 0
    font: Literal["regular", "bold", "italic", "bold-italic", "display"] = "regular"
    size: Annotated[float, msgspec.Meta(ge=6, le=MAX_POINTS)] = 11
    align: Literal["auto", "left", "centre", "center", "right"] = "auto"
    valign: Literal["top", "middle", "bottom"] = "middle"
    leading: Annotated[float, msgspec.Meta(ge=0.8, le=4)] = 1.2
    caps: bool = False
    grows: _Length = 0
    until: str = ""
    on: str = ""
    gap: _Length = 0
    fit: Fit = "auto"
    repeat: str | int = ""
    arrange: Literal["row", "pips"] = "row"
    opacity: _Share = 1
    gradient: list[str] = []
    gradient_direction: Literal["down", "up", "left", "right", "outwards"] | _Degrees = "down"
    shadow: bool | str = False
    shadow_offset: tuple[_Shift, _Shift] = (0.3, 0.5)
    shadow_blur: Annotated[float, msgspec.Meta(ge=0, le=MAX_SHADOW)] = 0.6
    shadow_opacity: _Share = 0.4
    when: Names = []
    unless: Names = []
    like: str = ""
    below: str = ""
    inside: str = ""
    hidden: bool = False


class TemplateKeys(msgspec.Struct, frozen=True):
    format: int = 1
    extends: str = ""
    about: str = ""
    size: str = "poker"
    outline: PieceShape = "rectangle"
    backs: Literal["none", "duplex-long", "duplex-short", "fold"] = "none"
    fonts: FontTable = FontTable()
    columns: dict[str, Names] = {}
    defaults: dict[str, str | int] = {}
    tables: dict[str, dict[str, dict[str, str | int]]] = {}
    front: dict[str, LayerKeys] = {}
    back: dict[str, LayerKeys] = {}
