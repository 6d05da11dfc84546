"""The colour, icon and picture of each of a part's faces: the user's, or our choice."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from pathlib import Path

from printplay.art.pieces.faces import FaceLook
from printplay.draw.borders import nth_pattern
from printplay.draw.colour import Colour
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Size
from printplay.draw.icons import icon_or_emoji
from printplay.draw.pictures import PictureReader
from printplay.draw.text.markup import without_markup
from printplay.games.custom.art.suggestions import COLOURS, NATURAL_COLOURS, own_colour
from printplay.games.custom.keys import ResourceKeys
from printplay.games.custom.parts.pieces import Face
from printplay.themes.nouns import counted_name


def natural_colour(words: str) -> Colour:
    """What 'Cherries' or 'Blue team' suggests, if anything."""
    name = without_markup(words).lower()
    return NATURAL_COLOURS.get(counted_name(name, 1)) or own_colour(name, ResourceKeys())


def looks_of(
    faces: Sequence[Face], largest: Size, colours: Iterable[Colour] = COLOURS
) -> list[FaceLook]:
    """Faces with no colour take `colours` in turn. Those that read the same get the same."""
    own = [read_colour(face.colour) or natural_colour(face.name) for face in faces]
    choices = list(colours)
    spare = cycle([colour for colour in choices if colour not in own] or choices)
    chosen: dict[tuple[str, ...], Colour] = {}
    patterns: dict[Colour, str] = {}
    reader, looks = PictureReader(largest), []
    for face, colour in zip(faces, own, strict=True):
        content = face.name, face.text, face.value, face.icon, face.picture
        if not colour and content not in chosen:
            chosen[content] = next(spare)
        colour = colour or chosen[content]
        picture = reader.read(Path(face.picture)) if face.picture else None
        pattern = patterns.setdefault(colour, nth_pattern(len(patterns)))
        looks.append(
            FaceLook(
                colour,
                *content[:3],
                icon_or_emoji(face.icon) or "" if face.icon else "",
                picture,
                pattern,
            )
        )
    return looks
