"""Scenes as a PDF with embedded fonts and searchable text. The only importer of reportlab.

reportlab keeps the document, its forms and its font subsets. The drawing operators are written
here, because its own calls cannot place glyphs where HarfBuzz measured them.
"""

import io
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printplay.core.units import MM_PER_POINT
from printplay.core.version import __version__
from printplay.render.numbers import numbers
from printplay.scene.colour import Colour, channels
from printplay.scene.fonts import Font, Run, font
from printplay.scene.outline import Outline
from printplay.scene.shapes import IDENTITY, Group, Node, Scene, Shape, Text, reused_groups

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_FORM_REACH = 5_000  # a form must state its bounds; these clip nothing
_PDF_VERSION = (1, 6)  # the first with PrintScaling


def render_pdf(pages: Sequence[tuple[str, Scene]], title: str) -> bytes:
    """One page for each (bookmark, scene). Equal input gives equal bytes."""
    # ASCII85 would make the file a quarter larger, and reportlab's only switch for it is global.
    use_ascii85, rl_config.useA85 = rl_config.useA85, 0
    try:
        return _Document(title).write(pages)
    finally:
        rl_config.useA85 = use_ascii85


@cache
def _initial_font() -> str:
    """Without a font of ours to start with, every page lists Helvetica, unembedded."""
    pdfmetrics.registerFont(TTFont("printplay-initial", io.BytesIO(font("display").data)))
    return "printplay-initial"


class _Document:
    def __init__(self, title: str) -> None:
        self.canvas: Any = Canvas(
            io.BytesIO(),
            invariant=True,
            pageCompression=1,
            initialFontName=_initial_font(),  # type: ignore[arg-type]  # the stubs want a number
            pdfVersion=_PDF_VERSION,
            lang="en",
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator(f"printplay {__version__}")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.put = self.canvas.addLiteral
        self.forms: dict[Group, str] = {}
        # A TTFont remembers its subsets, so each document needs its own.
        self.fonts: dict[Font, Any] = {}
        self.paths: dict[Outline, str] = {}

    def write(self, pages: Sequence[tuple[str, Scene]]) -> bytes:
        for number, reused in enumerate(reused_groups(scene for _, scene in pages)):
            self.canvas.beginForm(
                f"g{number}", -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH
            )
            self.draw(reused)
            self.canvas.endForm()
            self.forms[reused] = f"g{number}"
        scale = 1 / MM_PER_POINT
        for number, (bookmark, scene) in enumerate(pages):
            self.canvas.setPageSize((scene.width * scale, scene.height * scale))
            self.canvas.bookmarkPage(f"p{number}")
            self.canvas.addOutlineEntry(bookmark, f"p{number}")
            self.put(f"{numbers((scale, 0, 0, -scale, 0, scene.height * scale), 7)} cm")
            self.draw(scene.root)
            self.canvas.showPage()
        return bytes(self.canvas.getpdfdata())

    def draw(self, node: Node) -> None:
        if isinstance(node, Shape):
            self.draw_shape(node)
        elif isinstance(node, Text):
            self.draw_text(node)
        elif node in self.forms:
            self.canvas.doForm(self.forms[node])
        else:
            self.put("q" if node.matrix == IDENTITY else f"q {numbers(node.matrix, 5)} cm")
            if node.clip:
                self.put(f"{self.path(node.clip)} W n")
            for child in node.children:
                self.draw(child)
            self.put("Q")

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
        run = text.run
        place = numbers((text.size, 0, 0, -text.size, text.x, text.y), 4)
        if not run.font.is_truetype:  # reportlab cannot embed it
            self.draw_shape(Shape(text.outline(), text.colour))
        elif _is_plain(run):
            self.put(f"{_rgb(text.colour)} rg BT {place} Tm {self.shown(run, kerned=True)} ET")
        else:
            # Joined or stacked letters have no character code: draw them, over unseen text.
            self.put(f"q BT 3 Tr {place} Tm {self.shown(run, kerned=False)} ET Q")
            self.draw_shape(Shape(text.outline(), text.colour))

    def shown(self, run: Run, kerned: bool) -> str:
        """The operators that show a run's characters at a size of 1."""
        if run.font not in self.fonts:
            self.fonts[run.font] = TTFont(run.font.name, io.BytesIO(run.font.data))
        embedded, document = self.fonts[run.font], self.canvas._doc
        operators, index, pen = [], 0, 0.0
        for subset, codes in embedded.splitString(run.text, document):
            items = "<"
            for code in codes:
                if kerned and (shift := round(pen - run.glyphs[index].x * 1000)):
                    items += f">{shift}<"
                    pen -= shift
                items += f"{code:02x}"
                pen += embedded.face.getCharWidth(ord(run.text[index]))
                index += 1
            name = embedded.getSubsetInternalName(subset, document)
            operators.append(f"{name} 1 Tf [{items}>] TJ")
        return " ".join(operators)

    def path(self, outline: Outline) -> str:
        if outline not in self.paths:
            self.paths[outline] = " ".join(
                f"{numbers(chain.from_iterable(points))} {_OPERATORS[verb]}"
                for verb, points in outline.segments
            )
        return self.paths[outline]


def _is_plain(run: Run) -> bool:
    """Whether each character is its font's own glyph for it, on the baseline."""
    return len(run.glyphs) == len(run.text) and all(
        glyph.id == run.font.glyph_for(character) and glyph.y == 0
        for glyph, character in zip(run.glyphs, run.text, strict=True)
    )


@cache
def _rgb(colour: Colour) -> str:
    return numbers(channels(colour))
