"""The pictures that are embedded in an SVG, as `data:` addresses."""

import base64
import io
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, SubElement

from printplay.core.errors import InputError
from printplay.draw.bitmap import MAX_PIXELS, Bitmap, BitmapReader
from printplay.draw.geometry import Size
from printplay.draw.svg_reading.document import (
    MAX_ELEMENTS,
    SvgError,
    damaged,
    over_limit,
    parse_document,
)
from printplay.draw.svg_reading.links import IMAGES
from printplay.draw.svg_reading.styles import apply_styles
from printplay.draw.svg_reading.values import natural_size

_PLACEMENT = ("x", "y", "width", "height", "preserveAspectRatio")
_UNINHERITED = {"fill": "black", "stroke": "none"}


def inline_drawings(root: Element) -> Iterator[str]:
    """Make each embedded SVG a part of the tree, so that the same checks and limits cover it."""
    elements = 0
    for number, image in enumerate(list(root.iter("image"))):
        if image.get("href", "").strip().startswith("data:image/svg"):
            inner = parse_document(_data(image.attrib.pop("href")), may_be_packed=False)
            if (elements := elements + len(list(inner.iter()))) > MAX_ELEMENTS:
                raise over_limit(f"{MAX_ELEMENTS:,} elements")
            yield from apply_styles(inner)
            _prefix_ids(inner, f"embedded{number}-")
            width, height = map(str, natural_size(inner.attrib) or (100, 100))
            inner.attrib |= {"x": "0", "y": "0", "width": width, "height": height}
            frame = {"viewBox": f"0 0 {width} {height}", "width": width, "height": height}
            frame |= {name: image.attrib.pop(name) for name in _PLACEMENT if name in image.attrib}
            image.tag = "g"
            SubElement(image, "svg", frame | _UNINHERITED).append(inner)


def _prefix_ids(root: Element, prefix: str) -> None:
    for element in root.iter():
        for name, value in element.items():
            before = {"id": "^", "href": "^#"}.get(name, r"""url\(\s*["']?#""")
            element.set(name, re.sub(before, rf"\g<0>{prefix}", value))


def read_images(root: Element, path: Path, largest: Size) -> dict[Element, tuple[Bitmap, Size]]:
    """Take each embedded bitmap out of the tree. Return them, with their sizes before shrinking."""
    from PIL import Image

    reader, pixels = BitmapReader(largest), 0
    found: dict[Element, tuple[Bitmap, Size]] = {}
    for element in root.iter():
        if element.tag in IMAGES and element.get("href", "").startswith("data:"):
            data = _data(element.attrib.pop("href"))
            try:
                bitmap = reader.read_part(path, data)
            except InputError:
                raise SvgError(
                    "holds an image that is damaged, of an unknown kind or over the limit of "
                    f"{MAX_PIXELS // 10**6} megapixels. Embed a PNG or JPEG instead."
                ) from None
            size = Size(*Image.open(io.BytesIO(data)).size)
            if (pixels := pixels + int(size.width * size.height)) > MAX_PIXELS:
                raise over_limit(f"{MAX_PIXELS // 10**6} megapixels of images")
            found[element] = bitmap, size
    return found


def _data(href: str) -> bytes:
    header, _, text = href.partition(",")
    data = unquote_to_bytes(text)
    try:
        return base64.b64decode(data + b"==") if header.endswith("base64") else data
    except ValueError:
        raise damaged("an image in it cannot be decoded") from None
