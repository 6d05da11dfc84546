"""A scene as SVG, sized in millimetres. The only importer of svgwrite."""

from functools import lru_cache
from itertools import chain
from typing import Any

import svgwrite

from printplay.render.numbers import numbers
from printplay.scene.fonts import Font
from printplay.scene.outline import Outline
from printplay.scene.shapes import IDENTITY, Group, Node, Scene, Shape, Text, reused_groups


def render_svg(scene: Scene, title: str, live_text: bool = False) -> bytes:
    """Text is drawn as labelled outlines, which look the same in every program.

    With `live_text` it stays editable, and needs its fonts installed to look right.
    """
    return _Document(scene, live_text).write(title)


class _Document:
    def __init__(self, scene: Scene, live_text: bool) -> None:
        self.scene = scene
        self.live_text = live_text
        self.svg = svgwrite.Drawing(
            size=[f"{numbers([length])}mm" for length in scene.size],
            viewBox=f"0 0 {numbers(scene.size)}",
            stroke_linejoin="round",
            stroke_linecap="round",
            debug=False,
        )
        self.ids: dict[object, str] = {}

    def write(self, title: str) -> bytes:
        self.svg.set_desc(title=title)
        for reused in reused_groups([self.scene]):
            self.define(reused, self.element(reused))
        self.svg.add(self.element(self.scene.root))
        return f'<?xml version="1.0" encoding="utf-8"?>\n{self.svg.tostring()}\n'.encode()

    def define(self, key: object, element: Any) -> None:
        element["id"] = self.ids[key] = f"d{len(self.ids)}"
        self.svg.defs.add(element)

    def element(self, node: Node) -> Any:
        if isinstance(node, Shape):
            return self.shape(node)
        if isinstance(node, Text):
            return self.editable_text(node) if self.live_text else self.outlined_text(node)
        if node in self.ids:
            return self.svg.use(f"#{self.ids[node]}")
        return self.group(node)

    def group(self, node: Group) -> Any:
        element = self.svg.g()
        if node.matrix != IDENTITY:
            element["transform"] = f"matrix({numbers(node.matrix, 5)})"
        if node.clip:
            if node.clip not in self.ids:
                clip = self.svg.clipPath()
                clip.add(self.svg.path(_path_data(node.clip)))
                self.define(node.clip, clip)
            element["clip-path"] = f"url(#{self.ids[node.clip]})"
        for child in node.children:
            element.add(self.element(child))
        return element

    def shape(self, shape: Shape) -> Any:
        element = self.svg.path(_path_data(shape.outline), fill=shape.fill or "none")
        if stroke := shape.stroke:
            element.stroke(stroke.colour, numbers([stroke.width]))
            if stroke.dash:
                element["stroke-dasharray"] = numbers(stroke.dash)
            if stroke.butt:
                element["stroke-linecap"] = "butt"
        return element

    def outlined_text(self, text: Text) -> Any:
        place = numbers((text.size, 0, 0, text.size, text.x, text.y), 4)
        element = self.svg.g(
            fill=text.colour, transform=f"matrix({place})", role="img", aria_label=text.run.text
        )
        for glyph in text.run.glyphs:
            if text.run.font.outline(glyph.id).segments:
                where = numbers((glyph.x, glyph.y)).split()
                element.add(self.svg.use(self.glyph(text.run.font, glyph.id), where))
        return element

    def glyph(self, font: Font, glyph: int) -> str:
        if (font, glyph) not in self.ids:
            self.define((font, glyph), self.svg.path(_path_data(font.outline(glyph))))
        return f"#{self.ids[font, glyph]}"

    def editable_text(self, text: Text) -> Any:
        font = text.run.font
        element = self.svg.text(
            text.run.text,
            numbers((text.x, text.y)).split(),
            fill=text.colour,
            font_family=f"'{font.family}', sans-serif",
            font_size=numbers([text.size]),
            font_weight="bold" if font.name == "bold" else "normal",
            font_style="italic" if font.name == "italic" else "normal",
        )
        element["xml:space"] = "preserve"
        return element


@lru_cache(maxsize=4_000)
def _path_data(outline: Outline) -> str:
    return "".join(verb + numbers(chain.from_iterable(points)) for verb, points in outline.segments)
