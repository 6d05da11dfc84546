"""Turns a file's bytes into a plain, checked tree: no CSS, text, scripts or outside links."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from printplay.draw.bitmap import Bitmap
from printplay.draw.geometry import Size
from printplay.draw.svg_reading.document import parse_document
from printplay.draw.svg_reading.images import inline_drawings, read_images
from printplay.draw.svg_reading.links import Ids, require_bounded, require_self_contained
from printplay.draw.svg_reading.styles import apply_styles
from printplay.draw.svg_reading.text import outline_text
from printplay.draw.svg_reading.values import natural_size, view_box

_NOT_DRAWN = ("metadata", "title", "desc", "style", "script", "foreignObject")
_CSS_SHAPES = ("circle", "ellipse", "inset", "path", "polygon")
_DEFAULT_SIZE = Size(100, 100)


@dataclass(frozen=True)
class Drawing:
    """`size` is the page that the file states, if any. `largest` is its largest print, in mm."""

    path: Path
    largest: Size
    root: Element
    size: Size | None
    ids: Ids
    images: dict[Element, tuple[Bitmap, Size]]
    notes: tuple[str, ...]

    @property
    def viewport(self) -> Size:
        return _viewport(self.root)


def load(path: Path, data: bytes, largest: Size) -> Drawing:
    root = parse_document(data)
    notes = [*apply_styles(root), *inline_drawings(root), *_prune(root)]
    ids: dict[str, Element] = {}
    for element in root.iter():
        if (name := element.get("id")) and ids.setdefault(name, element) is not element:
            del element.attrib["id"]
    notes += require_self_contained(root, ids)
    require_bounded(root, ids)
    notes += outline_text(root, ids, _viewport(root))
    require_bounded(root, ids)  # again, now that letters are paths
    images, size = read_images(root, path, largest), natural_size(root.attrib)
    return Drawing(path, largest, root, size, ids, images, tuple(dict.fromkeys(notes)))


def _viewport(root: Element) -> Size:
    view = view_box(root.attrib)
    return view.size if view else natural_size(root.attrib) or _DEFAULT_SIZE


def _prune(element: Element) -> Iterator[str]:
    """Remove what is never drawn, and the branches of a `switch` that are not taken."""
    if element.tag == "switch":
        element.tag = "g"
        element[:] = [c for c in element if c.tag not in _NOT_DRAWN and _is_supported(c)][:1]
    if any(c.tag == "foreignObject" and "".join(c.itertext()).strip() for c in element):
        yield "has HTML in it, which is left out. Save it as plain SVG, or as PNG."
    if element.get("clip-path", "").startswith(_CSS_SHAPES):
        yield "is clipped by a CSS shape, which is left out. Use a clipPath, or save it as PNG."
    kept: list[Element] = []
    for child in element:
        if child.tag not in _NOT_DRAWN and _is_supported(child):
            kept.append(child)
            yield from _prune(child)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = kept


def _is_supported(element: Element) -> bool:
    languages = element.get("systemLanguage", "en").split(",")
    is_english = any(each.strip().partition("-")[0] == "en" for each in languages)
    return is_english and "requiredExtensions" not in element.attrib
