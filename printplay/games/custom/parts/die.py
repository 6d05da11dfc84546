"""A die with the user's own faces."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from printplay.art.kit import Cutouts
from printplay.art.pieces.dice import with_instructions
from printplay.art.pieces.faces import flat_face
from printplay.art.pieces.own_dice import EDGES, HEIGHTS, die_net, die_picture
from printplay.art.pieces.solids import SOLIDS
from printplay.core.errors import InputError
from printplay.core.i18n import gettext, ngettext
from printplay.core.messages import counted, listing
from printplay.draw.geometry import Size
from printplay.games.custom.parts.kind import Drawing, Drawn, PartKeys, PartKind, Reading
from printplay.games.custom.parts.looks import entry, looks_of, names_of, repeated
from printplay.games.custom.parts.pieces import Contents, Pieces, read_with_pieces
from printplay.games.custom.parts.sizes import Typed, check_size, sides_of

_SMALLEST, _LARGEST = 10, 150
_COUNTS = [n for n in range(2, max(SOLIDS) + 1) if any(solid % n == 0 for solid in SOLIDS)]
_EXAMPLE = '["Sun", "Rain", "Wind", 1, 2, 3]'


class DieKeys(PartKeys):
    size: Typed | None = None  # of an edge
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    faces: Pieces = []  # noqa: RUF012


def _solid_for(faces: int) -> int:
    """The smallest solid on which every face can come equally often."""
    if faces not in _COUNTS:
        raise InputError(
            f"has {counted(faces, 'face')}, but a fair die to fold has "
            f'{listing(map(str, _COUNTS), "or")}. Add blank faces (""), or use kind = "spinner", '
            "which takes any number."
        )
    return next(solid for solid in SOLIDS if solid % faces == 0)


def _read(table: Mapping[str, Any], reading: Reading) -> DieKeys:
    keys = read_with_pieces(table, DieKeys, Contents("faces", ("copies",), _EXAMPLE), reading)
    if keys.size is not None:
        check_size(keys.size, _SMALLEST, _LARGEST, reading, "a die's edge")
    if keys.faces:
        with reading.faults.at(*reading.path, "faces"):
            _solid_for(sum(face.copies for face in keys.faces))
    return keys


def _draw(keys: DieKeys, drawing: Drawing) -> Drawn:
    count = sum(face.copies for face in keys.faces)
    solid, palette = _solid_for(count), drawing.art.theme.palette
    edge = EDGES[solid] if keys.size is None else sides_of(keys.size, _SMALLEST, _LARGEST)[0]
    side = Size(*[edge * (1.25 if solid == 12 else 1)] * 2)
    looks = repeated(looks_of(keys.faces, side), keys.faces) * (solid // count)
    squares = [flat_face(look, "rectangle", side) for look in looks]
    net, picture = die_net(looks, edge, palette.ink), die_picture(looks, squares, palette.ink)
    explained = with_instructions(net.scene, picture.scaled(26 / picture.height), palette)
    is_explained = keys.copies == 1 and explained.width <= drawing.art.settings.page.width
    words = ngettext("{count} die to fold", "{count} dice to fold", keys.copies)
    part = Cutouts(
        drawing.key,
        drawing.label(words),
        [explained if is_explained else net.scene] * keys.copies,
        gettext(
            "**Cut** out each die. Fold its dashed lines away from you, and glue the tabs inside."
        ),
        rectangular=False,
        tags_at=[net.tag_at],
        bare=[net.scene] * keys.copies,
        role="die",
        names=repeated(names_of(keys.faces), keys.faces) * (solid // count),
        faces=squares,
        built=(edge * 1.7, edge * 1.7, edge * HEIGHTS[solid]) if solid > 6 else (edge,) * 3,
    )
    words = ngettext("{count} die", "{count} dice", keys.copies)
    return Drawn([part], [picture], [entry(picture, drawing.label(words), keys.faces)])


KIND = PartKind(DieKeys, _read, _draw)
