"""Reads an SVG file as a picture."""

from itertools import product
from pathlib import Path

from printplay.core.errors import InputError
from printplay.draw.colour import BLACK, Colour
from printplay.draw.geometry import Box, Matrix, Size
from printplay.draw.hit_testing import HitTester
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Shape
from printplay.draw.svg_reading.document import MAX_BYTES, SvgError, too_deep
from printplay.draw.svg_reading.elements import Converter
from printplay.draw.svg_reading.loading import Drawing, load
from printplay.draw.svg_reading.values import colour, fitted, view_box
from printplay.draw.vector_picture import PictureArt, VectorPicture

_SIDE = 100  # of every picture, whatever its units, since files are written to three decimals
_MARGIN = 0.02  # round the shapes of a file that states no size
_SAMPLES = (0.004, 0.996, 0.2, 0.35, 0.52, 0.65, 0.8)


def read_svg(path: Path, largest: Size) -> VectorPicture:
    """Read a picture that is printed no larger than `largest`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"there is no picture file {path}. Check the name.") from None
    except OSError as error:
        raise InputError(f"the picture {path} cannot be read: {error.strerror}.") from None
    try:
        return _picture(load(path, data, largest))
    except RecursionError:
        raise InputError(f"the picture {path} {too_deep()}") from None
    except SvgError as error:
        raise InputError(f"the picture {path} {error}") from None


def _picture(drawing: Drawing) -> VectorPicture:
    page, matrix = _page(drawing)

    warnings = tuple(f"the picture {drawing.path} {note}" for note in drawing.notes)
    paper, opacity = colour(drawing.root.get("background-color", "transparent"))
    ground = [Shape(rectangle(page), paper, opacity=opacity)] if opacity else []

    def draw(converter: Converter) -> Group:
        nodes = (*ground, *converter.convert(matrix))
        return PictureArt(nodes, clip=rectangle(page), warnings=warnings)

    def redraw(tint: Colour) -> Group:
        return draw(Converter(drawing, page.size, tint))

    art = draw(converter := Converter(drawing, page.size))
    if not art.children:
        raise _empty()
    is_icon = converter.colours <= {BLACK, "currentColor"} and not ground
    has_holes = _has_holes(art, page.size)
    return VectorPicture(drawing.path, page.size, has_holes, art, redraw if is_icon else None)


def _page(drawing: Drawing) -> tuple[Box, Matrix]:
    """The picture's box, and the transform from the file's coordinates to it."""
    attributes = drawing.root.attrib
    if size := drawing.size:
        view = view_box(attributes) or Box(0, 0, *size)
    elif (extent := Converter(drawing, drawing.viewport).extent()) and max(extent.size):
        view = extent.inset(-_MARGIN * max(extent.size))
        size = view.size
    else:
        raise _empty()
    page = Box(0, 0, *(max(side * _SIDE / max(size), 0.01) for side in size))
    return page, fitted(view, page, attributes)


def _empty() -> SvgError:
    return SvgError("has nothing in it to print. Check that it is the right file.")


def _has_holes(art: Group, size: Size) -> bool:
    tester = HitTester()
    points = ((x * size.width, y * size.height) for x, y in product(_SAMPLES, repeat=2))
    return any(tester.colour_at([art], point) is None for point in points)
