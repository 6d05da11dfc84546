"""Renders scenes as a PDF with embedded fonts and searchable text.

reportlab manages the document, its pages and its forms. The drawing operators and the fonts are
written here, because reportlab's own calls cannot place glyphs where HarfBuzz shaped them.
"""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from printplay.core.units import MM_PER_POINT
from printplay.core.version import __version__
from printplay.draw.colour import Colour, channels
from printplay.draw.render.numbers import format_matrix, format_numbers, pdf_path
from printplay.draw.render.pdf_canvas import PdfCanvas
from printplay.draw.render.pdf_fonts import PdfFont
from printplay.draw.render.pdf_images import image_streams
from printplay.draw.render.pdf_paint import gradient_operators, opacity_operator, painted_box
from printplay.draw.shapes import (
    IDENTITY,
    Group,
    Node,
    Photo,
    Scene,
    Shape,
    Stroke,
    Text,
)
from printplay.draw.sharing import AppearanceIds
from printplay.draw.text.markup import without_drawings

_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_LEAST_SAVING = 2_500  # a form takes 300 bytes, and repeats that are written out compress well


def render_pdf(
    pages: Sequence[tuple[str, Scene]], title: str, flip: str = "", ids: AppearanceIds | None = None
) -> bytes:
    """Render one page for each (bookmark, scene). Equal input gives equal bytes.

    `flip` is 'long' or 'short' for duplex printing, and names the edge that the sheet turns on.
    `ids` saves time when the same scenes go into several files.
    """
    return _PdfWriter(title, flip, ids or AppearanceIds()).write(pages)


class _PdfWriter:
    def __init__(self, title: str, flip: str, ids: AppearanceIds) -> None:
        # PrintScaling came with PDF 1.6, and Duplex with 1.7.
        self.canvas: Any = PdfCanvas(version=(1, 7) if flip else (1, 6))
        self.canvas.setTitle(without_drawings(title))
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator(f"printplay {__version__}")
        self.canvas.setViewerPreference("PrintScaling", "None")
        if flip:
            self.canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.capitalize()}Edge")
        self.emit = self.canvas.emit
        self.ids = ids
        self.forms: dict[int, str] = {}
        self.images: dict[Hashable, str] = {}
        self.fonts: dict[str, PdfFont] = {}
        self.translucent_groups: list[Group] = []
        self.translucent_forms: dict[tuple[int, ...], str] = {}

    def write(self, pages: Sequence[tuple[str, Scene]]) -> bytes:
        stored = self.ids.worth_storing((scene for _, scene in pages), _LEAST_SAVING)
        for number, reused in stored.items():
            name = f"g{len(self.forms)}"
            self.canvas.beginForm(name)
            self.draw(reused)
            self.canvas.end_form()
            self.forms[number] = name
        scale = 1 / MM_PER_POINT
        for number, (bookmark, scene) in enumerate(pages):
            self.canvas.setPageSize((scene.width * scale, scene.height * scale))
            self.canvas.bookmarkPage(f"p{number}")
            self.canvas.addOutlineEntry(without_drawings(bookmark), f"p{number}")
            self.emit(f"{format_numbers((scale, 0, 0, -scale, 0, scene.height * scale), 7)} cm")
            self.draw(scene.root)
            self.canvas.showPage()
        self.write_translucent_groups()
        for font in self.fonts.values():
            for name, dictionary in font.dictionaries(self.canvas.add_stream).items():
                self.canvas.add_font(name, dictionary)
        return bytes(self.canvas.getpdfdata())

    def write_translucent_groups(self) -> None:
        """Write the forms that `draw` has referred to. One within another lengthens the list."""
        for number, node in enumerate(self.translucent_groups):
            box = painted_box(node.children)
            box = box.inset(-max(box.size) / 50 - 0.01)
            corners = (round(side, 3) for side in (box.x, box.y, box.right, box.bottom))
            self.canvas.beginForm(f"t{number}", *corners)
            # pdfium measures the contents itself, and cuts off part of a curve's stroke.
            self.paint(f"{format_numbers(box)} re f", opacity=0)
            for child in node.children:
                self.draw(child)
            self.canvas.end_transparency_group()

    def draw(self, node: Node) -> None:
        if isinstance(node, Text):
            self.draw_text(node)
        elif isinstance(node, Shape):
            self.draw_shape(node)
        elif isinstance(node, Photo):
            self.draw_photo(node)
        elif form := self.forms.get(self.ids.of(node)):
            self.canvas.doForm(form)
        else:
            is_transformed = node.matrix != IDENTITY
            changes_state = is_transformed or node.clip or node.opacity < 1
            if changes_state:
                self.emit(f"q {format_matrix(node.matrix)} cm" if is_transformed else "q")
            if node.clip:
                self.emit(f"{pdf_path(node.clip)} {'W*' if node.even_odd else 'W'} n")
            if node.opacity < 1:
                self.emit(opacity_operator(self.canvas, node.opacity))
                self.canvas.doForm(self.translucent_form(node))
            else:
                for child in node.children:
                    self.draw(child)
            if changes_state:
                self.emit("Q")

    def translucent_form(self, node: Group) -> str:
        """Name the form that will hold the group's children."""
        key = tuple(map(self.ids.of, node.children))
        if key not in self.translucent_forms:
            self.translucent_forms[key] = f"t{len(self.translucent_groups)}"
            self.translucent_groups.append(node)
        return self.translucent_forms[key]

    def draw_shape(self, shape: Shape) -> None:
        if not shape.outline.segments:
            return
        stroke = shape.stroke
        if shape.gradient or shape.opacity < 1 or (stroke and stroke.opacity < 1):
            self.draw_blended_shape(shape)
            return
        paint = "f" if shape.fill else "n"
        if shape.fill:
            self.emit(f"{_rgb(shape.fill)} rg")
        if stroke:
            paint = "B" if shape.fill else "S"
            self.emit(_pen(stroke))
        self.emit(
            f"{pdf_path(shape.outline)} {paint}{'*' if shape.even_odd and shape.fill else ''}"
        )

    def draw_blended_shape(self, shape: Shape) -> None:
        """Fill, and then stroke. Viewers disagree on what one operator for both would show."""
        path, rule = pdf_path(shape.outline), "*" if shape.even_odd else ""
        gradient = shape.gradient
        if gradient and gradient.matrix.scale:
            opacities = {stop.opacity for stop in gradient.stops}
            opacity = shape.opacity * (opacities.pop() if len(opacities) == 1 else 1)
            shading = gradient_operators(self.canvas, gradient, shape.outline)
            self.paint(f"{path} W{rule} n {shading}", opacity)
        elif shape.fill:
            self.paint(f"{_rgb(shape.fill)} rg {path} f{rule}", shape.opacity)
        if shape.stroke:
            self.paint(f"{_pen(shape.stroke)} {path} S", shape.stroke.opacity)

    def paint(self, operators: str, opacity: float) -> None:
        if opacity < 1:
            operators = f"{opacity_operator(self.canvas, opacity)} {operators}"
        self.emit(f"q {operators} Q")

    def draw_text(self, text: Text) -> None:
        if (key := text.font.key) not in self.fonts:
            self.fonts[key] = PdfFont(text.font, f"T{len(self.fonts)}")
        font, size = self.fonts[key], f"{text.size:.4f}"
        glyph_codes = "".join(map(font.__getitem__, text.runs)).replace("><", "")
        operators = (
            f"{_rgb(text.colour)} rg BT {size} 0 0 -{size} {text.x:.3f} {text.y:.3f} Tm "
            f"{font.resource} 1 Tf[{glyph_codes}]TJ ET"
        )
        # Without ActualText, a PDF reader would copy spaces around combining marks.
        if font.runs_with_marks and not font.runs_with_marks.isdisjoint(text.runs):
            actual_text = text.text.encode("utf-16-be", "replace").hex()
            operators = f"/Span<</ActualText<feff{actual_text}>>>BDC {operators} EMC"
        self.emit(operators)

    def draw_photo(self, photo: Photo) -> None:
        if (key := photo.bitmap.key) not in self.images:
            self.images[key] = f"i{len(self.images)}"
            self.canvas.add_image(self.images[key], partial(image_streams, photo.bitmap))
        x, y, width, height = photo.box
        self.emit(f"q {format_numbers((width, 0, 0, -height, x, y + height), 4)} cm")
        self.canvas.doForm(self.images[key])
        self.emit("Q")


@lru_cache(maxsize=2_000)
def _pen(stroke: Stroke) -> str:
    limit = f"{format_numbers([max(1, stroke.miter_limit)])} M " if stroke.join == "miter" else ""
    return (
        f"{_rgb(stroke.colour)} RG {format_numbers([stroke.width])} w {_JOINS[stroke.join]} j "
        f"{limit}{_CAPS[stroke.line_cap]} J [{format_numbers(stroke.dash)}] 0 d"
    )


@cache
def _rgb(colour: Colour) -> str:
    return format_numbers(channels(colour))
