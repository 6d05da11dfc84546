"""Tokens and tiles: flat pieces that are round, square or hexagonal, with one side or two."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal

from printplay.art.kit import Cutouts
from printplay.art.pieces.chips import chip
from printplay.art.pieces.faces import FaceLook
from printplay.core.i18n import gettext, ngettext
from printplay.draw.geometry import Size
from printplay.draw.piece_shapes import FLATS_PER_CORNERS, PieceShape
from printplay.draw.shapes import Scene
from printplay.games.custom.parts.kind import Drawing, Drawn, PartKeys, PartKind, Reading
from printplay.games.custom.parts.looks import looks_of
from printplay.games.custom.parts.pieces import Contents, Face, Pieces, read_with_pieces
from printplay.games.custom.parts.sizes import Typed, check_size, sides_of

SMALLEST, LARGEST = 8, 400

_SHAPES: dict[str, PieceShape] = {"round": "round", "square": "rectangle", "hexagon": "hexagon"}
_SPELLINGS = {
    **dict.fromkeys(("circle", "circular", "disc"), "round"),
    **dict.fromkeys(("hex", "hexes", "hexagonal"), "hexagon"),
    **dict.fromkeys(("rectangle", "rectangular"), "square"),
}


class TokenKeys(PartKeys):
    shape: Literal["round", "square", "hexagon"] = "round"
    size: Typed = 22.0  # a hexagon's is from side to side
    pieces: Pieces = []  # noqa: RUF012


def read(table: Mapping[str, Any], reading: Reading) -> TokenKeys:
    if shape := _SPELLINGS.get(str(table.get("shape")).strip().lower()):
        table = {**table, "shape": shape}
    keys = read_with_pieces(table, TokenKeys, Contents("pieces", ("copies", "back")), reading)
    one = "" if keys.shape == "square" else f'the shape "{keys.shape}"'
    check_size(keys.size, SMALLEST, LARGEST, reading, one)
    return keys


def draw(keys: TokenKeys, drawing: Drawing) -> Drawn:
    sides, shape = sides_of(keys.size, SMALLEST, LARGEST), _SHAPES[keys.shape]
    size = Size(sides[0], sides[-1] / (FLATS_PER_CORNERS if shape == "hexagon" else 1))
    drawn: Callable[[FaceLook], Scene] = cache(lambda face: chip(face, shape, size))
    pieces, dark = keys.pieces, drawing.art.theme.palette.dark
    fronts = [drawn(look) for look in looks_of(pieces, size)]
    is_two_sided = any(piece.back is not None for piece in pieces)
    rears = [piece.back or Face() for piece in pieces] * is_two_sided
    backs = [drawn(look) for look in looks_of(rears, size, [dark])]
    count = sum(piece.copies for piece in pieces)
    part = Cutouts(
        drawing.key,
        ngettext("{name}: {count} token", "{name}: {count} tokens", count, name=drawing.name),
        [face for face, piece in zip(fronts, pieces, strict=True) for _ in range(piece.copies)],
        gettext("**Cut** out the tokens."),
        backs=[
            face for face, piece in zip(backs, pieces, strict=False) for _ in range(piece.copies)
        ],
        shape=shape,
        needs_backs=is_two_sided,
    )
    return Drawn([part])


KIND = PartKind(TokenKeys, read, draw)
