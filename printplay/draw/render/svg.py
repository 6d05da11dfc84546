"""Renders a scene as SVG, sized in millimetres. The only importer of svgwrite.

svgwrite makes the document, and the elements that hold a user's text or image. Shapes and glyphs
are formatted here, because a board has tens of thousands and an object for each is 4 times slower.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

import svgwrite

from printplay.core.i18n import language_tag
from printplay.draw.colour import Colour
from printplay.draw.geometry import Size
from printplay.draw.gradient import Gradient
from printplay.draw.outline import Outline
from printplay.draw.render.numbers import format_matrix, format_numbers, path_text, svg_path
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
from printplay.draw.text.fonts import Font
from printplay.draw.text.markup import without_drawings

_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def render_svg(
    scene: Scene, title: str, live_text: bool = False, ids: AppearanceIds | None = None
) -> bytes:
    """Text is drawn as labelled outlines, which look the same in every program.

    With `live_text` it stays editable, and needs its fonts installed to look right.
    `ids` saves time when the same nodes go into several files.
    """
    return _SvgWriter(scene, live_text, ids or AppearanceIds()).write(title)


class Layer(NamedTuple):
    name: str
    colour: Colour
    paths: Sequence[Outline]


def render_layers(size: Size, layers: Sequence[Layer], title: str) -> bytes:
    """Bare hairlines, with no transform, clip or reference, since cutters' programs drop those."""
    svg = _drawing(size)
    svg.set_desc(title=_xml_text(without_drawings(title)))
    for name, colour, paths in layers:
        layer = svg.add(svg.g(id=name))
        for path in paths:
            layer.add(svg.path(svg_path(path), fill="none", stroke=colour, stroke_width=0.025))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{svg.tostring()}\n'.encode()


def _drawing(size: Size) -> svgwrite.Drawing:
    return svgwrite.Drawing(
        size=[f"{format_numbers([length])}mm" for length in size],
        viewBox=f"0 0 {format_numbers(size)}",
        stroke_linejoin="round",
        stroke_linecap="round",
        debug=False,
    )


class _SvgWriter:
    def __init__(self, scene: Scene, live_text: bool, appearances: AppearanceIds) -> None:
        self.scene = scene
        self.live_text = live_text
        self.svg = _drawing(scene.size)
        self.svg["xml:lang"] = language_tag()
        self.appearances = appearances
        self.ids: dict[object, str] = {}
        self.glyph_ids: dict[str, dict[int, str]] = {}  # by font
        self.definitions: list[str] = []

    def write(self, title: str) -> bytes:
        self.svg.set_desc(title=_xml_text(without_drawings(title)))
        for number, reused in self.appearances.worth_storing([self.scene]).items():
            self.define(number, self.element(reused))
        drawing = self.element(self.scene.root)
        head, _, tail = self.svg.tostring().rpartition("<defs />")
        body = f"<defs>{''.join(self.definitions)}</defs>{drawing}"
        return f'<?xml version="1.0" encoding="utf-8"?>\n{head}{body}{tail}\n'.encode()

    def define(self, key: object, element: str) -> None:
        self.ids[key] = f"d{len(self.ids)}"
        self.definitions.append(element.replace(" ", f' id="{self.ids[key]}" ', 1))

    def element(self, node: Node) -> str:
        """Return the node's XML. `define` needs a space after the tag name, to put an id there."""
        if isinstance(node, Shape):
            fill = node.fill
            if node.gradient and node.gradient.matrix.scale:
                fill = f"url(#{self.gradient(node.gradient)})"
            paint = _paint_attributes(fill, node.stroke, node.opacity, node.even_odd)
            return f'<path d="{svg_path(node.outline)}" {paint}/>'
        if isinstance(node, Text):
            # No character stands for an icon, a missing-glyph box, or a formula's italic letter or
            # stretched root, so those stay outlines.
            is_drawn = node.font.name in ("icons", "formulas")
            is_live = self.live_text and not is_drawn and _font_has_all_glyphs(node)
            return self.editable_text(node) if is_live else self.outlined_text(node)
        if isinstance(node, Photo):
            return self.photo(node)
        if name := self.ids.get(self.appearances.of(node)):
            return f'<use xlink:href="#{name}"/>'
        return self.group(node)

    def group(self, node: Group) -> str:
        attributes = []
        if node.matrix != IDENTITY:
            attributes.append(f'transform="matrix({format_matrix(node.matrix)})"')
        if node.clip:
            if (key := (path_text(node.clip), node.even_odd)) not in self.ids:
                rule = ' clip-rule="evenodd"' if node.even_odd else ""
                self.define(key, f'<clipPath ><path d="{svg_path(node.clip)}"{rule}/></clipPath>')
            attributes.append(f'clip-path="url(#{self.ids[key]})"')
        if node.opacity < 1:
            attributes.append(f'opacity="{format_numbers([node.opacity], 4)}"')
        return f"<g {' '.join(attributes)}>{''.join(map(self.element, node.children))}</g>"

    def gradient(self, gradient: Gradient) -> str:
        """Return the gradient's id. Gradients with the same stops refer to one list of them."""
        if gradient not in self.ids:
            if gradient.stops not in self.ids:
                stops = "".join(
                    f'<stop offset="{format_numbers([offset], 4)}" stop-color="{escape(colour)}"'
                    + (f' stop-opacity="{format_numbers([opacity], 4)}"/>' if opacity < 1 else "/>")
                    for offset, colour, opacity in gradient.stops
                )
                self.define(gradient.stops, f"<linearGradient >{stops}</linearGradient>")
            geometry = 'x1="0" y1="0" x2="1" y2="0"'
            if gradient.kind == "radial":
                x, y = format_numbers(gradient.focus).split()
                geometry = f'cx="0" cy="0" r="1" fx="{x}" fy="{y}"'
            self.define(
                gradient,
                f'<{gradient.kind}Gradient xlink:href="#{self.ids[gradient.stops]}" {geometry} '
                f'gradientUnits="userSpaceOnUse" '
                f'gradientTransform="matrix({format_matrix(gradient.matrix, 6)})"/>',
            )
        return self.ids[gradient]

    def photo(self, photo: Photo) -> str:
        if (key := photo.bitmap.key) not in self.ids:
            image = self.svg.image(photo.bitmap.data_url(), size=photo.bitmap.size)
            image.stretch()
            self.define(key, image.tostring())
        (x, y, width, height), (pixel_width, pixel_height) = photo.box, photo.bitmap.size
        matrix = format_numbers((width / pixel_width, 0, 0, height / pixel_height, x, y), 7)
        return f'<use xlink:href="#{self.ids[key]}" transform="matrix({matrix})"/>'

    def outlined_text(self, text: Text) -> str:
        matrix = format_numbers((text.size, 0, 0, text.size, text.x, text.y), 4)
        font, glyphs, pen = text.font, [], 0.0
        names = self.glyph_ids.setdefault(font.key, {})
        for run in text.runs:  # not `text.glyphs()`, which makes an object for each letter
            for glyph, x, y, _ in run.glyphs:
                if glyph not in names:
                    names[glyph] = self.glyph(font, glyph)
                if name := names[glyph]:
                    drop = f' y="{y:.3f}"' if y else ""
                    glyphs.append(f'<use xlink:href="#{name}" x="{x + pen:.3f}"{drop}/>')
            pen += run.width
        return (
            f'<g aria-label="{escape(_xml_text(text.text))}" fill="{escape(text.colour)}" '
            f'role="img" transform="matrix({matrix})">{"".join(glyphs)}</g>'
        )

    def glyph(self, font: Font, glyph: int) -> str:
        """Define a glyph and return its id, or '' if it draws nothing."""
        if not (outline := font.outline(glyph)).segments:
            return ""
        self.define((font.key, glyph), f'<path d="{svg_path(outline)}"/>')
        return self.ids[font.key, glyph]

    def editable_text(self, text: Text) -> str:
        font = text.font
        families = ("'" + re.sub(r"['\\]", r"\\\g<0>", name) + "'" for name in font.families)
        weight = min(900, max(100, int(round(font.weight, -2))))  # the values that SVG 1.1 allows
        element = self.svg.text(
            _xml_text(text.text),
            format_numbers((text.x, text.y)).split(),
            fill=text.colour,
            font_family=_xml_text(", ".join([*families, "sans-serif"])),
            font_size=format_numbers([text.size]),
            font_weight={400: "normal", 700: "bold"}.get(weight, weight),
            font_style="italic" if font.is_italic else "normal",
        )
        if text.runs[0].is_rtl:
            element.update({"direction": "rtl", "unicode-bidi": "embed", "text-anchor": "end"})
        if font.language:
            element["xml:lang"] = font.language
        element["xml:space"] = "preserve"
        return str(element.tostring())


@lru_cache(maxsize=2_000)
def _paint_attributes(
    fill: str | None, stroke: Stroke | None, opacity: float, even_odd: bool
) -> str:
    attributes = {"fill": fill or "none"}
    if opacity < 1:
        attributes["fill-opacity"] = format_numbers([opacity], 4)
    if even_odd:
        attributes["fill-rule"] = "evenodd"
    if stroke:
        attributes |= {"stroke": stroke.colour, "stroke-width": format_numbers([stroke.width])}
        if stroke.dash:
            attributes["stroke-dasharray"] = format_numbers(stroke.dash)
        if stroke.line_cap != "round":
            attributes["stroke-linecap"] = stroke.line_cap
        if stroke.join != "round":
            attributes["stroke-linejoin"] = stroke.join
        if stroke.join == "miter":
            attributes["stroke-miterlimit"] = format_numbers([max(1, stroke.miter_limit)])
        if stroke.opacity < 1:
            attributes["stroke-opacity"] = format_numbers([stroke.opacity], 4)
    return " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items())


def _font_has_all_glyphs(text: Text) -> bool:
    return all(text.font.glyph_for(letter) for letter in text.text if letter.isprintable())


def _xml_text(text: str) -> str:
    return _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", text)
