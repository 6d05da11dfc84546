"""Standees: figures that fold into a tent, with the user's own pictures."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from printplay.art.kit import Cutouts
from printplay.art.pages.setup_picture import standing_faces
from printplay.art.pieces.figures import figure
from printplay.art.pieces.standees import FOLDING, tent
from printplay.core.i18n import gettext, ngettext
from printplay.draw.geometry import Size
from printplay.games.custom.parts.kind import Drawing, Drawn, PartKeys, PartKind, Reading
from printplay.games.custom.parts.looks import entry, looks_of, names_of, repeated
from printplay.games.custom.parts.pieces import Contents, Pieces, read_with_pieces
from printplay.games.custom.parts.sizes import Typed, check_size, sides_of

_SMALLEST, _LARGEST = 12, 200
_WIDTH, _BASE = 0.62, 0.45  # of the height


class StandeeKeys(PartKeys):
    size: Typed = 38.0  # its height, or its width and height
    pieces: Pieces = []  # noqa: RUF012


def _read(table: Mapping[str, Any], reading: Reading) -> StandeeKeys:
    keys = read_with_pieces(table, StandeeKeys, Contents("pieces", ("copies", "back")), reading)
    check_size(keys.size, _SMALLEST, _LARGEST, reading)
    return keys


def _draw(keys: StandeeKeys, drawing: Drawing) -> Drawn:
    *width, height = sides_of(keys.size, _SMALLEST, _LARGEST)
    size, pieces = Size(width[0] if width else round(height * _WIDTH), height), keys.pieces
    base, drawn, looks = max(8, height * _BASE), cache(figure), looks_of(pieces, size)
    fronts = [drawn(look, size) for look in looks]
    backs = [
        drawn(looks_of([piece.back], size, [look.colour])[0], size) if piece.back else front
        for piece, look, front in zip(pieces, looks, fronts, strict=True)
    ]
    strips = [
        tent(a, b, base, look.colour) for a, b, look in zip(fronts, backs, looks, strict=True)
    ]
    count = sum(piece.copies for piece in pieces)
    label = drawing.label(ngettext("{count} figure", "{count} figures", count))
    part = Cutouts(
        drawing.key,
        label,
        repeated(strips, pieces),
        gettext(FOLDING),
        role="figures",
        names=repeated(names_of(pieces), pieces),
        faces=[
            face for pair in repeated([*zip(fronts, backs, strict=True)], pieces) for face in pair
        ],
        built=(*size, base),
    )
    shown = [(front, look.colour) for front, look in zip(fronts, looks, strict=True)]
    picture = standing_faces(repeated(shown, pieces)[:4] if len(shown) < 4 else shown[:4])
    return Drawn([part], [picture], [entry(fronts[0], label, pieces)], True)


KIND = PartKind(StandeeKeys, _read, _draw)
