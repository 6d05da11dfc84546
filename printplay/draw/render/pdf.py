"""Scenes as a PDF with embedded fonts and searchable text. The only importer of reportlab.

reportlab keeps the document, its pages and its forms. The drawing operators and the fonts are
written here, because its own calls cannot place glyphs where HarfBuzz shaped them.
"""

import io
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printplay.core.units import MM_PER_POINT
from printplay.core.version import __version__
from printplay.draw.bitmap import Bitmap
from printplay.draw.colour import Colour, channels
from printplay.draw.outline import Outline
from printplay.draw.render.numbers import numbers, pdf_path
from printplay.draw.render.pdf_fonts import PdfFont
from printplay.draw.render.pdf_images import image_streams
from printplay.draw.shapes import IDENTITY, Group, Node, Photo, Scene, Shape, Text, reused_groups
from printplay.draw.text.fonts import Font

_FORM_REACH = 5_000  # a form must state its bounds; these clip nothing
_NO_FONT = "printplay-none"
_SWITCHES = threading.Lock()


def render_pdf(pages: Sequence[tuple[str, Scene]], title: str, flip: str = "") -> bytes:
    """One page for each (bookmark, scene). Equal input gives equal bytes.

    `flip` is 'long' or 'short' for pages that are to be printed on both sides.
    """
    with _lean_reportlab():
        return _Document(title, flip).write(pages)


@contextmanager
def _lean_reportlab() -> Iterator[None]:
    """No ASCII85, and no second copy of the file in memory. Both switches are global."""
    module: Any = pdfdoc
    with _SWITCHES:
        # Without a font of ours to start with, every page would list Helvetica, unembedded.
        fonts: Any = pdfmetrics
        fonts._fonts[_NO_FONT] = SimpleNamespace(fontName=_NO_FONT, _dynamicFont=True)
        usual = rl_config.useA85, module.PDFFile
        rl_config.useA85, module.PDFFile = 0, _File
        try:
            yield
        finally:
            rl_config.useA85, module.PDFFile = usual


class _File(pdfdoc.PDFFile):
    def __init__(self, version: Any) -> None:
        super().__init__(version)
        self._buffer = io.BytesIO()
        self._buffer.writelines(self.strings)
        self.write = self._buffer.write  # type: ignore[assignment]

    def format(self, document: Any) -> bytes:
        return self._buffer.getvalue()


class _Image(pdfdoc.PDFObject):
    """Reads its file only at the moment when it is written."""

    def __init__(self, bitmap: Bitmap) -> None:
        self.bitmap = bitmap

    def format(self, document: Any) -> Any:
        (data, entries), mask = image_streams(self.bitmap)
        if mask:
            entries["SMask"] = document.Reference(_stream(*mask))
        return _stream(data, entries).format(document)


def _stream(data: bytes, entries: dict[str, Any]) -> Any:
    if "Filter" not in entries:
        data, entries = zlib.compress(data), {**entries, "Filter": "/FlateDecode"}
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data)


class _Document:
    def __init__(self, title: str, flip: str) -> None:
        self.canvas: Any = Canvas(
            io.BytesIO(),
            invariant=True,
            pageCompression=1,
            initialFontName=_NO_FONT,  # type: ignore[arg-type]  # the stubs want a number
            pdfVersion=(1, 7) if flip else (1, 6),  # the first with Duplex, and PrintScaling
            lang="en",
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator(f"printplay {__version__}")
        self.canvas.setViewerPreference("PrintScaling", "None")
        if flip:
            self.canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.capitalize()}Edge")
        self.document = self.canvas._doc  # type: ignore[attr-defined]
        self.operators: list[str] = []
        self.put = self.operators.append
        self.forms: dict[Group | Bitmap, str] = {}
        self.fonts: dict[Font, PdfFont] = {}
        self.paths: dict[Outline, str] = {}

    def write(self, pages: Sequence[tuple[str, Scene]]) -> bytes:
        for reused in reused_groups(scene for _, scene in pages):
            name = f"g{len(self.forms)}"
            self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self.draw(reused)
            self.flush()
            self.canvas.endForm()
            self.forms[reused] = name
        scale = 1 / MM_PER_POINT
        for number, (bookmark, scene) in enumerate(pages):
            self.canvas.setPageSize((scene.width * scale, scene.height * scale))
            self.canvas.bookmarkPage(f"p{number}")
            self.canvas.addOutlineEntry(bookmark, f"p{number}")
            self.put(f"{numbers((scale, 0, 0, -scale, 0, scene.height * scale), 7)} cm")
            self.draw(scene.root)
            self.flush()
            self.canvas.showPage()
        resources = self.document.idToObject[pdfdoc.BasicFonts].dict
        for font in self.fonts.values():
            resources.update(self.indirect(font.dictionaries(self.add_stream), top=True).dict)
        return bytes(self.canvas.getpdfdata())

    def flush(self) -> None:
        self.canvas.addLiteral("\n".join(self.operators))
        self.operators.clear()

    def add_stream(self, data: bytes, entries: dict[str, Any]) -> Any:
        return self.document.Reference(_stream(data, entries))

    def indirect(self, value: Any, top: bool = False) -> Any:
        """Python's lists and dictionaries as the PDF's. Each dictionary within is an object."""
        if isinstance(value, list):
            return pdfdoc.PDFArray([self.indirect(item) for item in value])
        if not isinstance(value, dict):
            return value
        entries = pdfdoc.PDFDictionary({key: self.indirect(item) for key, item in value.items()})
        return entries if top else self.document.Reference(entries)

    def draw(self, node: Node) -> None:
        if isinstance(node, Text):
            self.draw_text(node)
        elif isinstance(node, Shape):
            self.draw_shape(node)
        elif isinstance(node, Photo):
            self.draw_photo(node)
        elif node in self.forms:
            self.use(self.forms[node])
        else:
            is_moved = node.matrix != IDENTITY
            if is_moved or node.clip:
                self.put(f"q {numbers(node.matrix, 5)} cm" if is_moved else "q")
            if node.clip:
                self.put(f"{self.path(node.clip)} W n")
            for child in node.children:
                self.draw(child)
            if is_moved or node.clip:
                self.put("Q")

    def use(self, form: str) -> None:
        self.put(f"/FormXob.{form} Do")
        self.canvas._formsinuse.append(form)

    def draw_shape(self, shape: Shape) -> None:
        if not shape.outline.segments:
            return
        paint = "f" if shape.fill else "n"
        if shape.fill:
            self.put(f"{_rgb(shape.fill)} rg")
        if stroke := shape.stroke:
            paint = "B" if shape.fill else "S"
            self.put(
                f"{_rgb(stroke.colour)} RG {numbers([stroke.width])} w 1 j "
                f"{0 if stroke.butt else 1} J [{numbers(stroke.dash)}] 0 d"
            )
        self.put(f"{self.path(shape.outline)} {paint}")

    def draw_text(self, text: Text) -> None:
        if text.font not in self.fonts:
            self.fonts[text.font] = PdfFont(text.font, f"T{len(self.fonts)}")
        font, size = self.fonts[text.font], f"{text.size:.4f}"
        shown = "".join(map(font.__getitem__, text.runs)).replace("><", "")
        operators = (
            f"{_rgb(text.colour)} rg BT {size} 0 0 -{size} {text.x:.3f} {text.y:.3f} Tm "
            f"{font.resource} 1 Tf[{shown}]TJ ET"
        )
        if font.stacked and not font.stacked.isdisjoint(text.runs):
            typed = text.text.encode("utf-16-be", "replace").hex()
            operators = f"/Span<</ActualText<feff{typed}>>>BDC {operators} EMC"
        self.put(operators)

    def draw_photo(self, photo: Photo) -> None:
        if photo.bitmap not in self.forms:
            self.forms[photo.bitmap] = f"i{len(self.forms)}"
            self.document.addForm(self.forms[photo.bitmap], _Image(photo.bitmap))
        x, y, width, height = photo.box
        self.put(f"q {numbers((width, 0, 0, -height, x, y + height), 4)} cm")
        self.use(self.forms[photo.bitmap])
        self.put("Q")

    def path(self, outline: Outline) -> str:
        if outline not in self.paths:
            self.paths[outline] = pdf_path(outline)
        return self.paths[outline]


@cache
def _rgb(colour: Colour) -> str:
    return numbers(channels(colour))
