"""Tiles: as tokens, but larger, and pictured from edge to edge."""

from functools import partial

from printplay.art.pieces.tiles import tile
from printplay.core.i18n import gettext, ngettext
from printplay.games.custom.parts.kind import Drawing, Drawn, PartKind
from printplay.games.custom.parts.sizes import Typed
from printplay.games.custom.parts.tokens import ShapeName, TokenKeys, draw_flat, read_flat


class TileKeys(TokenKeys):
    shape: ShapeName = "square"
    size: Typed = 45.0


def _draw(keys: TileKeys, drawing: Drawing) -> Drawn:
    count = sum(piece.copies for piece in keys.pieces)
    label = drawing.label(ngettext("{count} tile", "{count} tiles", count))
    step = gettext("**Cut** out the tiles. For stiff ones, glue the sheet to card first.")
    return draw_flat(keys, drawing, tile, label, step)


KIND = PartKind(TileKeys, partial(read_flat, TileKeys), _draw)
