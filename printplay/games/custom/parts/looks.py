"""The colour, icon and picture of each of a part's faces: the user's, or our choice."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import TypeVar

from printplay.art.pieces.faces import FaceLook
from printplay.art.pieces.terrain import terrain_of
from printplay.core.i18n import gettext, join_commas
from printplay.draw.borders import nth_pattern
from printplay.draw.colour import Colour
from printplay.draw.colour_names import read_colour
from printplay.draw.emoji import NAME_PREFIX, is_emoji
from printplay.draw.geometry import Size
from printplay.draw.icons import icon_or_emoji
from printplay.draw.pictures import PictureReader
from printplay.draw.shapes import Scene
from printplay.draw.text.markup import escape_markup, without_markup
from printplay.games.custom.art.suggestions import COLOURS, NATURAL_COLOURS, own_colour
from printplay.games.custom.keys import ResourceKeys
from printplay.games.custom.parts.kind import Drawing
from printplay.games.custom.parts.pieces import Face, Piece
from printplay.themes.nouns import counted_name

Item = TypeVar("Item")

_MOST_COLOURED, _MOST_NAMED = 8, 12
_ENTRY = 12.0  # the side of a picture on the rule sheet


def looks_of(
    faces: Sequence[Face], largest: Size, colours: Sequence[Colour] = COLOURS, is_land: bool = False
) -> list[FaceLook]:
    """Faces with no colour take `colours` in turn. Those that read the same get the same."""
    own = [read_colour(face.colour) or _suggested(face.name, is_land) for face in faces]
    spare = cycle([colour for colour in colours if colour not in own] or colours)
    chosen: dict[tuple[str, ...], Colour] = {}
    reader, looks = PictureReader(largest), []
    for face, colour in zip(faces, own, strict=True):
        content = face.name, face.text, face.value, face.icon, face.picture
        if not colour and content not in chosen:
            chosen[content] = next(spare) if any(content) else "#ffffff"
        colour = colour or chosen[content]
        picture = reader.read(Path(face.picture)) if face.picture else None
        icon = face.icon and (icon_or_emoji(face.icon) or face.icon)
        looks.append(FaceLook(colour, *content[:3], icon, picture))
    return _with_patterns(looks)


def _with_patterns(looks: Sequence[FaceLook]) -> list[FaceLook]:
    """In black and white, a border tells apart the faces that differ only in colour."""
    colours: dict[FaceLook, set[Colour]] = {}
    for look in looks:
        colours.setdefault(look._replace(colour=""), set()).add(look.colour)
    alike = [look for look in looks if len(colours[look._replace(colour="")]) > 1]
    telling = list(dict.fromkeys(look.colour for look in alike))
    patterned = {
        look: look._replace(pattern=nth_pattern(telling.index(look.colour))) for look in alike
    }
    return [patterned.get(look, look) for look in looks]


def _suggested(name: str, is_land: bool) -> Colour:
    """The colour of 'Cherries', 'Blue team' or 'Desert', if there is any."""
    name = without_markup(name).lower()
    if is_land and (terrain := terrain_of(name)):
        return terrain.colour
    return NATURAL_COLOURS.get(counted_name(name, 1)) or own_colour(name, ResourceKeys())


def colours_for(pieces: Sequence[Piece], drawing: Drawing) -> Sequence[Colour]:
    """A few designs get a colour each. A long series, such as an alphabet, shares one."""
    first = len(drawing.others) % _MOST_COLOURED  # so that parts differ from one another
    colours = [*COLOURS[first:], *COLOURS[:first]]
    is_series = len(pieces) > _MOST_COLOURED and not any(p.icon or p.picture for p in pieces)
    return colours[:1] if is_series else colours


def repeated(items: Sequence[Item], pieces: Sequence[Piece]) -> list[Item]:
    return [item for item, piece in zip(items, pieces, strict=True) for _ in range(piece.copies)]


def names_of(faces: Sequence[Face]) -> list[str]:
    """What to call each in plain words, where its picture cannot be shown."""

    def name(face: Face) -> str:
        words = face.name or face.text
        words = without_markup(
            f"{words} ({face.value})" if words and face.value else words or face.value
        )
        picture = face.picture if is_emoji(face.picture) else Path(face.picture).stem
        icon = face.icon.removeprefix(NAME_PREFIX).replace("-", " ")
        return " ".join(words.split()) or picture or icon or face.colour or gettext("blank")

    return [name(face) for face in faces]


def entry(picture: Scene, label: str, pieces: Sequence[Piece]) -> tuple[Scene, str]:
    """A part on the rule sheet. Its designs are listed if they are few, and all have names."""
    small = picture.as_picture().scaled(_ENTRY / max(picture.size)).centred_in(_ENTRY)
    text = f"**{escape_markup(label)}**"
    if 1 < len(pieces) <= _MOST_NAMED and all(piece.name or piece.value for piece in pieces):
        names = zip(map(escape_markup, names_of(pieces)), pieces, strict=True)
        text += "\n" + join_commas(n + f" ×{p.copies}" * (p.copies > 1) for n, p in names)
    return small, text
