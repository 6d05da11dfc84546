"""Checks what an SVG refers to: nothing outside itself, and not so much that it never ends."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from printplay.core.messages import quoted
from printplay.draw.svg_reading.document import (
    MAX_DEPTH,
    MAX_ELEMENTS,
    SvgError,
    damaged,
    over_limit,
    too_deep,
)
from printplay.draw.svg_reading.values import linked_id

Ids = Mapping[str, Element]

MAX_PATH_BYTES = 3_000_000
IMAGES = ("image", "feImage")
GRADIENTS = ("linearGradient", "radialGradient")
MARKERS = ("marker-start", "marker-mid", "marker-end")

_LINKING = ("fill", "stroke", "clip-path", "mask", "filter", *MARKERS)
_FOLLOWING_HREF = ("use", "pattern", "filter", "textPath", "tref", *IMAGES, *GRADIENTS)
_DEFINITIONS = ("defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", *GRADIENTS)
_OUTSIDE_URL = re.compile(r"""url\(\s*+["']?+(?!#)([^"')]*)""", re.IGNORECASE)


def require_self_contained(root: Element, ids: Ids) -> Iterator[str]:
    """Afterwards, every `href` is an image's own data, or the id of an element that exists.

    A hidden link, such as to a photograph that was traced, is dropped with a note.
    """
    hidden: set[Element] = set()
    for element in root.iter():
        if element.get("display") == "none" and element not in hidden:
            hidden.update(element.iter())
        for name in _LINKING:
            if found := _OUTSIDE_URL.search(element.get(name, "")):
                raise _links_outside(found[1])
        href = element.attrib.pop("href", "").strip()
        if not href or element.tag not in _FOLLOWING_HREF:
            continue
        if href.startswith("#") and element.tag != "image":
            # resvg takes an feImage's id for a file's name if it cannot find the element.
            if href[1:] in ids and (element.tag != "feImage" or re.fullmatch(r"#[\w-]+", href)):
                element.set("href", href)
        elif href.startswith("data:") and element.tag in IMAGES:
            element.set("href", href)
        elif element in hidden:
            yield f"has a hidden link to {quoted(href)}, which is not read. You can delete it."
        else:
            raise _links_outside(href)


def _links_outside(address: str) -> SvgError:
    return SvgError(
        f"links to {quoted(address)}, and an SVG may not read another file or the web. "
        "Embed that in it, or save it as PNG."
    )


def href_target(element: Element, ids: Ids) -> Element | None:
    href = element.get("href", "")
    return ids.get(href[1:]) if href.startswith("#") else None


def _referred_to(attributes: Mapping[str, str], ids: Ids) -> Iterator[Element]:
    names = [linked_id(attributes[name]) for name in _LINKING if name in attributes]
    if (href := attributes.get("href", "")).startswith("#"):
        names.append(href[1:])
    return (ids[name] for name in names if name in ids)


def require_bounded(root: Element, ids: Ids) -> None:
    """Count what drawing would visit, with each reference expanded, but without expanding it."""
    known: dict[Element, tuple[int, int, int] | None] = {}

    def measure(element: Element, depth: int) -> tuple[int, int, int]:
        """The elements, bytes of path data and levels of nesting."""
        if element in known:
            if counted := known[element]:
                return counted
            raise damaged(f"the element {quoted(element.get('id', element.tag))} refers to itself")
        if depth > MAX_DEPTH:
            raise too_deep()
        known[element] = None
        elements, levels = 1, 0
        data = len(element.get("d", "")) + len(element.get("points", ""))
        children = (child for child in element if child.tag not in _DEFINITIONS)
        for other in (*children, *_referred_to(element.attrib, ids)):
            its_elements, its_data, its_levels = measure(other, depth + 1)
            elements += 0 if other.tag in GRADIENTS else its_elements
            data, levels = data + its_data, max(levels, its_levels)
        if elements > MAX_ELEMENTS:
            raise over_limit(f"{MAX_ELEMENTS:,} elements, counting each copy that 'use' makes")
        if data > MAX_PATH_BYTES:
            raise over_limit(f"{MAX_PATH_BYTES // 10**6} MB of path data, counting each copy")
        if levels >= MAX_DEPTH:
            raise too_deep()
        known[element] = counted = (elements, data, levels + 1)
        return counted

    measure(root, 1)
