"""Renders PNG by rasterising our own PDF, so that the two formats cannot differ."""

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
_MAX_PIXELS = 100_000_000
_PIXELS_PER_POINT = 4  # a quarter of a point is exact in a PDF's decimals
# pdfium is not thread-safe. The collector may close a document while this thread holds the lock.
_PDFIUM_LOCK = threading.RLock()
_JUST_UNDER = 1 - 1e-6  # pdfium rounds sizes up, which would make 3,300.0001 pixels 3,301
_SCENES_PER_PDF = 24  # they share its fonts, but their photographs are in memory together


def pixel_size(size: Size, dpi: float) -> Pixels:
    width, height = (max(1, round(side / MM_PER_INCH * dpi)) for side in size)
    return width, height


def check_pixel_count(what: str, size: Size, dpi: int) -> None:
    width, height = pixel_size(size, dpi)
    if width * height > _MAX_PIXELS:
        max_dpi = MM_PER_INCH * math.sqrt(_MAX_PIXELS / math.prod(size))
        raise InputError(
            Message(
                f"at {dpi} dpi, {what} would be {width:,} × {height:,} pixels, and the limit is "
                f"{_MAX_PIXELS // 10**6} million. Give ",
                Argument("dpi", math.ceil(max_dpi / 10 - 1) * 10),
                " or less.",
            )
        )


def encode_png(picture: Image, dpi: float) -> bytes:
    picture.save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def render_pngs(pdf: bytes, dpi: int) -> Iterator[bytes]:
    """Yield one PNG for each page."""
    for picture in _rasterise(pdf, dpi / _POINTS_PER_INCH, transparent=False):
        yield encode_png(picture, dpi)


def render_pictures(
    scenes: Sequence[Scene], pixels: Pixels, transparent: bool = False
) -> Iterator[Image]:
    """Yield each scene stretched to exactly `pixels`, on a white or transparent background."""
    width, height = (side / _PIXELS_PER_POINT * MM_PER_POINT for side in pixels)
    for first in range(0, len(scenes), _SCENES_PER_PDF):
        pages = []
        for scene in scenes[first : first + _SCENES_PER_PDF]:
            stretch = Matrix(a=width / scene.width, d=height / scene.height)
            pages.append(("picture", Scene.of(width, height, Group((scene.root,), stretch))))
        yield from _rasterise(render_pdf(pages, ""), _PIXELS_PER_POINT, transparent)


def page_png(pdf: Path, index: int, longest: int) -> bytes | None:
    """Render one page, `longest` pixels on its long side, or return None if there is none."""
    with _PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        if not 0 <= index < len(document):
            return None
        scale = longest / max(document.get_page_size(index))
        picture = _rasterise_page(document, index, scale, transparent=False)
    return encode_png(picture, scale * _POINTS_PER_INCH)


def _rasterise(pdf: bytes, scale: float, transparent: bool) -> Iterator[Image]:
    with _PDFIUM_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index in range(count):
            with _PDFIUM_LOCK:
                picture = _rasterise_page(document, index, scale, transparent)
            yield picture
    finally:
        with _PDFIUM_LOCK:
            document.close()


def _rasterise_page(
    document: pypdfium2.PdfDocument, index: int, scale: float, transparent: bool
) -> Image:
    page, background = document[index], (255, 255, 255, 0 if transparent else 255)
    bitmap = page.render(scale=scale * _JUST_UNDER, fill_color=background)
    picture: Image = bitmap.to_pil()
    bitmap.close()  # now, under the lock. Its pixels are Python's, and stay
    page.close()  # an open page keeps its images decoded in memory
    return picture
