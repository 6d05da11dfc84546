"""Sets a document's blocks as strips of one width, ready to flow into columns."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from printplay.art.pages import document as doc
from printplay.art.pages.flow import PANEL_PADDING, Panel, Strip, below, height_of, kept_together
from printplay.art.pages.prose_figures import Artist, figure_rows
from printplay.art.pages.prose_tables import table_strips
from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Size
from printplay.draw.ornaments import star
from printplay.draw.outline import circle, line
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.text.lines import Passage
from printplay.draw.text.typesetting import (
    Style,
    TextOverflowError,
    first_line_drop,
    label,
    paragraph_lines,
    text_width,
)
from printplay.themes.theme import Palette

_HEADINGS = (("display", 1.9), ("display", 1.5), ("display", 1.2), ("bold", 1), ("bold-italic", 1))
_KEPT_WHOLE = 0.4  # of a column: a shorter call-out is not split
_LONG_WORD = re.compile(r"[!-~À-ɏ]{14,}")
_PIECE_OF_A_WORD = re.compile(r"[^/.?&=_-]{1,12}[/.?&=_-]{0,3}|.")


@dataclass(frozen=True)
class Prose:
    """`room` is a column's. `source` names the file in errors. `insert` sets {rules} and {parts}.

    `under` is the level of the heading just above, if there is one.
    """

    body: Style
    room: Size
    palette: Palette
    source: str
    artist: Artist
    insert: Callable[[str, "Prose"], Sequence[Strip]]
    is_rtl: bool = False
    depth: int = 0
    under: int = 0

    def strips(self, blocks: Sequence[doc.Block]) -> list[Strip]:
        strips: list[Strip] = []
        for before, block in zip([None, *blocks], blocks, strict=False):
            under = before.level if isinstance(before, doc.Heading) else 0
            with self.at_line(block.line):
                made = replace(self, under=under)._block(block)
            if under:  # a heading is nearer to what follows it than to what went before
                made = [*(replace(s, gap=self.body.em * 0.5) for s in made[:1]), *made[1:]]
            elif isinstance(before, doc.Paragraph) and strips and _leads_in(before):
                strips[-1] = replace(strips[-1], keeps_next=True)
            if isinstance(before, doc.Insert) and before.name == "page":
                made = [*(replace(s, starts_page=True) for s in made[:1]), *made[1:]]
            strips += below(self.body.em * (0.3 if self.depth else 0.55), made)
        return strips

    @contextmanager
    def at_line(self, number: int) -> Iterator[None]:
        try:
            yield
        except (InputError, TextOverflowError) as error:
            if error.message.startswith(f"{self.source}, line "):
                raise
            raise type(error)(Message(f"{self.source}, line {number}: ", error.message)) from None

    def _block(self, block: doc.Block) -> Sequence[Strip]:
        em = self.body.em
        match block:
            case doc.Heading():
                return self.heading(block.words, block.level)
            case doc.Paragraph():
                return self.paragraph(block.words)
            case doc.Items():
                return self._list(block)
            case doc.Callout():
                return below(em * 0.8, self._callout(block))
            case doc.Table():
                return below(em * 0.8, table_strips(block, self))
            case doc.Figures():
                return [Strip(row, em * 0.8) for row in figure_rows(block.figures, self)]
            case doc.Divider():
                return [Strip(self._divider(), em * 0.8)]
        return () if block.name == "page" else self.insert(block.name, self)

    def lines(self, words: doc.Words, style: Style, width: float) -> list[Scene]:
        """A word that is wider than a line, such as a web address, is broken."""
        if Passage(words, style.face).widest_word * style.em > width:
            words = [s if s.is_drawing else s._replace(text=_breakable(s.text)) for s in words]
        return paragraph_lines(words, style, width)

    def paragraph(self, words: doc.Words) -> list[Strip]:
        """Neither its first line nor its last is left alone in a column."""
        lines = self.lines(words, self.body, self.room.width)
        bound = {0, len(lines) - 2} - {len(lines) - 1}
        return [Strip(scene, keeps_next=n in bound) for n, scene in enumerate(lines)]

    def heading(self, words: doc.Words, level: int) -> list[Strip]:
        face, scale = _HEADINGS[min(level, len(_HEADINGS) - 1)]
        style = Style(face, self.body.points * scale, self.palette.dark, leading=1.15)
        width = self.room.width
        if face == "display":  # which has no bold or italic
            words = [span._replace(bold=False, italic=False) for span in words]
        lines = self.lines(words, style if level else style._replace(align="centre"), width)
        if level == 1 and len(lines) == 1:
            text, y = Passage(words, face).one_line(), lines[0].height / 2
            if (taken := text.width * style.em + 3) < width - 4:
                left, right = (0.4, width - taken) if text.is_rtl else (taken, width - 0.4)
                rule = Shape(line((left, y), (right, y)), stroke=Stroke(self.palette.light, 0.8))
                lines = [Scene.of(*lines[0].size, lines[0].root, rule)]
        gap = self.body.em * (1.3 if level < 2 else 0.95)
        return below(gap, [Strip(scene, keeps_next=True) for scene in lines])

    def _inner(self, indent: float) -> "Prose":
        return replace(self, room=Size(self.room.width - indent, self.room.height))

    def _moved(self, strip: Strip, x: float, *marks: Node) -> Strip:
        def moved(scene: Scene, *extra: Node) -> Scene:
            nodes = [scene.at(x, 0)] if scene.root.children else []
            return Scene.of(self.room.width, scene.height, *extra, *nodes)

        header = strip.header and moved(strip.header)
        return replace(strip, scene=moved(strip.scene, *marks), header=header)

    def _shifted(self, strips: Sequence[Strip], x: float) -> list[Strip]:
        panels = {p: replace(p, x=p.x + x) for strip in strips for p in strip.panels}
        return [
            replace(self._moved(strip, x), panels=tuple(panels[p] for p in strip.panels))
            for strip in strips
        ]

    def _list(self, block: doc.Items) -> list[Strip]:
        em, is_rtl, first = self.body.em, doc.reads_leftwards([block]), block.first
        widest = text_width(f"{first + len(block.items) - 1}.", self.body) if first else 0
        indent = max(em * 1.7, widest + em * 0.4)
        inner = replace(self._inner(indent), depth=self.depth + 1)
        strips: list[Strip] = []
        for number, item in enumerate(block.items):
            made = inner.strips(item) or [Strip(Scene.of(0, em * self.body.leading))]
            made = self._shifted(made, 0 if is_rtl else indent)
            x, y = indent / 2 - em * 0.2, em * self.body.leading / 2
            if item and isinstance(item[0], doc.Paragraph):
                y += first_line_drop(item[0].words, self.body, inner.room.width)
            x = self.room.width - x if is_rtl else x
            marker = self._marker(None if first is None else first + number, x, y)
            strips += [self._moved(made[0], 0, *marker), *made[1:]]
        return strips

    def _marker(self, number: int | None, x: float, y: float) -> list[Node]:
        em, dark = self.body.em, self.palette.dark
        if number is None:
            fill = WHITE if self.depth % 2 else dark
            return [Shape(circle((x, y), em * 0.17), fill, Stroke(dark, 0.3))]
        style = Style("bold", self.body.points, dark, "centre")
        if self.depth or number > 99:
            return [label(f"{number}.", style, x, y)]
        style = style._replace(points=style.points * (0.85 if number < 10 else 0.7), colour=WHITE)
        return [Shape(circle((x, y), em * 0.6), dark), label(str(number), style, x, y)]

    def _callout(self, block: doc.Callout) -> list[Strip]:
        palette, is_rtl = self.palette, doc.reads_leftwards([block])
        colours = (tint(palette.paper, 0.2), palette.accent)
        colours = ("#f0f0f0", "#bbbbbb") if block.is_code else colours
        panel = Panel(0, self.room.width, *colours, is_rtl)
        inside = self._shifted(self._inner(7.5).strips(block.blocks), 3 if is_rtl else 4.5)
        if not inside:
            return []
        padding = Scene.of(self.room.width, PANEL_PADDING)
        inside[0] = replace(inside[0], gap=0)
        inside[-1] = replace(inside[-1], keeps_next=True)
        strips = [Strip(padding, keeps_next=True), *inside, Strip(padding)]
        strips = [replace(strip, panels=(panel, *strip.panels)) for strip in strips]
        is_short = height_of(strips) < self.room.height * _KEPT_WHOLE
        return kept_together(strips) if is_short else strips

    def _divider(self) -> Scene:
        width, pen = self.room.width, Stroke(self.palette.light, 0.6)
        ends = ((width * 0.2, width / 2 - 4), (width / 2 + 4, width * 0.8))
        rules = (Shape(line((left, 2), (right, 2)), stroke=pen) for left, right in ends)
        return Scene.of(width, 4, *rules, Shape(star((width / 2, 2), 2, 4), self.palette.dark))


def _leads_in(paragraph: doc.Paragraph) -> bool:
    """Whether it ends in a colon, or is all in bold like a heading."""
    words = [span for span in paragraph.words if span.text.strip()]
    return all(span.bold for span in words) or words[-1].text.rstrip()[-1] in ":\uff1a"


def _breakable(text: str) -> str:
    text = text.replace("\xa0", " ")
    return _LONG_WORD.sub(lambda word: "\u200b".join(_PIECE_OF_A_WORD.findall(word[0])), text)
