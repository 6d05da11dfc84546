"""Pages and pieces as PNG, drawn from a PDF so that the two formats cannot differ."""

import io
import math
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import pypdfium2
from PIL.Image import Image

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.units import MM_PER_INCH, MM_PER_POINT
from printplay.draw.geometry import Matrix, Size
from printplay.draw.render.pdf import render_pdf
from printplay.draw.shapes import Group, Scene

Pixels = tuple[int, int]

_POINTS_PER_INCH = 72
_MOST_PIXELS = 100_000_000
_PIXELS_PER_POINT = 4  # a quarter of a point is exact in a PDF's decimals
_PDFIUM = threading.Lock()  # it may be used by only one thread at a time
_JUST_UNDER = 1 - 1e-6  # pdfium rounds sizes up, which would make 3,300.0001 pixels 3,301
_BATCH = 24  # scenes in one PDF: they share its fonts, and their photographs are in memory together


def pixels_of(size: Size, dpi: float) -> Pixels:
    across, down = (max(1, round(side / MM_PER_INCH * dpi)) for side in size)
    return across, down


def require_drawable(what: str, size: Size, dpi: int) -> None:
    across, down = pixels_of(size, dpi)
    if across * down > _MOST_PIXELS:
        finest = MM_PER_INCH * math.sqrt(_MOST_PIXELS / math.prod(size))
        raise InputError(
            Message(
                f"at {dpi} dpi, {what} would be {across:,} × {down:,} pixels, and the limit is "
                f"{_MOST_PIXELS // 10**6} million. Give ",
                Argument("dpi", math.ceil(finest / 10 - 1) * 10),
                " or less.",
            )
        )


def png_of(picture: Image, dpi: float) -> bytes:
    picture.save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def render_pngs(pdf: bytes, dpi: int) -> Iterator[bytes]:
    """One PNG for each page."""
    for picture in _drawn(pdf, dpi / _POINTS_PER_INCH, see_through=False):
        yield png_of(picture, dpi)


def render_pictures(
    scenes: Sequence[Scene], pixels: Pixels, see_through: bool = False
) -> Iterator[Image]:
    """Each scene over exactly those pixels, one at a time. Where it draws nothing is white."""
    width, height = (side / _PIXELS_PER_POINT * MM_PER_POINT for side in pixels)
    for first in range(0, len(scenes), _BATCH):
        pages = []
        for scene in scenes[first : first + _BATCH]:
            stretch = Matrix(a=width / scene.width, d=height / scene.height)
            pages.append(("picture", Scene.of(width, height, Group((scene.root,), stretch))))
        yield from _drawn(render_pdf(pages, ""), _PIXELS_PER_POINT, see_through)


def page_png(pdf: Path, index: int, longest: int) -> bytes | None:
    """One page of a file, that many pixels on its long side; None if it has no such page."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        if not 0 <= index < len(document):
            return None
        scale = longest / max(document.get_page_size(index))
        picture = _page(document, index, scale, see_through=False)
    return png_of(picture, scale * _POINTS_PER_INCH)


def _drawn(pdf: bytes, scale: float, see_through: bool) -> Iterator[Image]:
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in range(count):
            with _PDFIUM:
                picture = _page(document, index, scale, see_through)
            yield picture
    finally:
        with _PDFIUM:
            document.close()


def _page(document: pypdfium2.PdfDocument, index: int, scale: float, see_through: bool) -> Image:
    page, ground = document[index], (255, 255, 255, 0 if see_through else 255)
    picture: Image = page.render(scale=scale * _JUST_UNDER, fill_color=ground).to_pil()
    page.close()  # an open page keeps its photographs unpacked
    return picture
