"""Tokens: flat pieces that are round, square or hexagonal, with one side or two."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, Literal, TypeVar

from printplay.art.kit import Cutouts
from printplay.art.pages.setup_picture import scattered
from printplay.art.pieces.chips import chip
from printplay.art.pieces.faces import FaceLook
from printplay.core.i18n import gettext, ngettext
from printplay.draw.geometry import Point, Size
from printplay.draw.piece_shapes import FLATS_PER_CORNERS, PieceShape, cut_to
from printplay.draw.shapes import Scene
from printplay.games.custom.parts.kind import Drawing, Drawn, PartKeys, PartKind, Reading
from printplay.games.custom.parts.looks import (
    colours_for,
    entry,
    looks_of,
    names_of,
    repeated,
)
from printplay.games.custom.parts.pieces import Contents, Face, Pieces, read_with_pieces
from printplay.games.custom.parts.sizes import Typed, check_size, sides_of

SMALLEST, LARGEST = 8, 400

Painter = Callable[[FaceLook, PieceShape, Size], Scene]
ShapeName = Literal["round", "square", "hexagon"]

_SHAPES: dict[str, PieceShape] = {"round": "round", "square": "rectangle", "hexagon": "hexagon"}
_SPELLINGS = {
    **dict.fromkeys(("circle", "circular", "disc"), "round"),
    **dict.fromkeys(("hex", "hexes", "hexagonal"), "hexagon"),
    **dict.fromkeys(("rectangle", "rectangular"), "square"),
}
_HALF_A_TAG = 3.4


class TokenKeys(PartKeys):
    shape: ShapeName = "round"
    size: Typed = 22.0  # a hexagon's is from side to side
    pieces: Pieces = []  # noqa: RUF012


Keys = TypeVar("Keys", bound=TokenKeys)


def read_flat(schema: type[Keys], table: Mapping[str, Any], reading: Reading) -> Keys:
    if shape := _SPELLINGS.get(str(table.get("shape")).strip().lower()):
        table = {**table, "shape": shape}
    keys = read_with_pieces(table, schema, Contents("pieces", ("copies", "back")), reading)
    one = "" if keys.shape == "square" else f'the shape "{keys.shape}"'
    check_size(keys.size, SMALLEST, LARGEST, reading, one)
    return keys


def draw_flat(keys: TokenKeys, drawing: Drawing, paint: Painter, label: str, step: str) -> Drawn:
    sides, shape = sides_of(keys.size, SMALLEST, LARGEST), _SHAPES[keys.shape]
    size = Size(sides[0], sides[-1] / (FLATS_PER_CORNERS if shape == "hexagon" else 1))
    drawn = cache(lambda face: paint(face, shape, size))
    pieces, theme = keys.pieces, drawing.art.theme
    is_land = keys.kind == "tiles"
    looks = looks_of(pieces, size, colours_for(pieces, drawing), is_land)
    fronts, backs = [drawn(look) for look in looks], []
    if any(piece.back is not None for piece in pieces):
        # A back must not give its front away, so it takes no colour from that.
        rears = [piece.back or Face(icon=theme.icon) for piece in pieces]
        rear_looks = looks_of(rears, size, [theme.palette.dark], is_land)
        is_same = (piece.back == piece.front for piece in pieces)
        backs = [drawn(a if s else b) for a, b, s in zip(looks, rear_looks, is_same, strict=True)]
    part = Cutouts(
        drawing.key,
        label,
        repeated(fronts, pieces),
        step,
        backs=backs and repeated(backs, pieces),
        shape=shape,
        tags_at=[_tag_at(shape, size)],
        needs_backs=bool(backs),
        role="tiles",
        names=repeated(names_of(pieces), pieces),
    )
    picture = scattered(part.pieces, shape)
    return Drawn(
        [part],
        [picture],
        [entry(cut_to(shape, fronts[0]), label, pieces)],
        is_land,
    )


def _tag_at(shape: PieceShape, size: Size) -> Point:
    if shape == "rectangle":
        return 0.9, 0.9
    drop = 2.6 if shape == "hexagon" else 0.4 + _HALF_A_TAG**2 / size.width
    return max(0, size.width / 2 - _HALF_A_TAG), drop


def _draw(keys: TokenKeys, drawing: Drawing) -> Drawn:
    count = sum(piece.copies for piece in keys.pieces)
    label = ngettext("{count} token", "{count} tokens", count)
    return draw_flat(keys, drawing, chip, drawing.label(label), gettext("**Cut** out the tokens."))


KIND = PartKind(TokenKeys, partial(read_flat, TokenKeys), _draw)
