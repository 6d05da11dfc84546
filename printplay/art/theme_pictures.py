"""Drawing a theme's own pictures in place of the built-in icons and drawings."""

from printplay.art.backgrounds import filled_with, name_plate
from printplay.art.kit import Picture
from printplay.draw.colour import WHITE, Colour
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.icons import icon
from printplay.draw.outline import circle, rectangle
from printplay.draw.pictures import photo, tinted
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group
from printplay.draw.text.markup import in_capitals
from printplay.themes.theme import Theme, ThemeEntry


def emblem(
    entry: ThemeEntry, centre: Point, size: float, colour: Colour, rim: Colour | None = None
) -> Group:
    """The entry's picture, or else its icon, in a square of that size."""
    if entry.picture is None:
        return icon(entry.icon, centre, size, colour, rim)
    square = Box.around(centre, size, size)
    if entry.picture.has_holes:
        return photo(tinted(entry.picture, colour), square, "whole")
    return group(photo(entry.picture, square, "fill"), clip=rectangle(square, size * 0.22))


def medallion(entry: ThemeEntry, centre: Point, radius: float, size: float, ink: Colour) -> Group:
    """A white disc with an emblem of that size on it, or filled by a photograph."""
    disc, square = circle(centre, radius), Box.around(centre, 2 * radius, 2 * radius)
    art = covering(entry, square) or [emblem(entry, centre, size, ink)]
    return group(Shape(disc, WHITE), group(*art, clip=disc), Shape(disc, stroke=Stroke(ink, 0.35)))


def covering(entry: ThemeEntry, box: Box) -> list[Node]:
    """The entry's picture over the whole box, or nothing if it has transparent parts."""
    picture = entry.picture
    return [photo(picture, box, "fill")] if picture and not picture.has_holes else []


def backdrop(key: str, theme: Theme, size: Size) -> Group | None:
    """The picture at that key of [pictures], if there is one, trimmed to the size."""
    if key not in theme.pictures:
        return None
    return filled_with(theme.pictures[key], Box(0, 0, *size), theme.palette.dark)


def own_back(key: str, theme: Theme, size: Size, deck: ThemeEntry | None) -> Group | None:
    """A deck's back from the theme: a whole picture, or a background with the deck's name on it."""
    if key in theme.pictures or "backs" not in theme.backgrounds:
        return backdrop(key, theme, size)
    name, colour = (deck.name, deck.colour) if deck else (theme.title, theme.palette.dark)
    plate = Box(5, size.height - 19, size.width - 10, 14)
    return group(
        filled_with(theme.backgrounds["backs"], Box(0, 0, *size), colour),
        name_plate(plate, colour, in_capitals(name)),
    )


def pictured(key: str, theme: Theme, drawing: Picture, deck: ThemeEntry | None = None) -> Picture:
    """A deck's drawn back, unless the theme has a picture for it."""

    def picture(size: Size) -> Scene:
        own = own_back(key, theme, size, deck)
        return Scene(size, own) if own else drawing(size)

    return picture
