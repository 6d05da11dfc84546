"""Parses an SVG file's XML, within limits, into elements that have no namespaces."""

import re
import zlib
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

MAX_BYTES = 20_000_000
MAX_ELEMENTS = 50_000
MAX_DEPTH = 100
MAX_SECONDS = 20

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_KEPT_ATTRIBUTES = {f"{_XLINK} href": "href", "http://www.w3.org/XML/1998/namespace space": "space"}
_GZIP = b"\x1f\x8b"


class SvgError(Exception):
    """A fault in an SVG. Its text continues the words 'the picture NAME'."""


def over_limit(limit: str) -> SvgError:
    return SvgError(f"is over the limit of {limit}. Simplify it, or save it as PNG.")


def too_deep() -> SvgError:
    return over_limit(f"{MAX_DEPTH} levels of nesting")


def too_slow() -> SvgError:
    return over_limit(f"{MAX_SECONDS} seconds of drawing")


def damaged(reason: str) -> SvgError:
    return SvgError(f"is damaged: {reason}. Save it again as plain SVG, or as PNG.")


def parse_document(data: bytes, may_be_packed: bool = True) -> Element:
    """Elements of other namespaces, such as an editor's own, are given the tag 'metadata'."""
    if may_be_packed and len(data) <= MAX_BYTES and data.startswith(_GZIP):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, MAX_BYTES + 1)
        except zlib.error:
            raise damaged("it cannot be unpacked") from None
    if len(data) > MAX_BYTES:
        raise over_limit(f"{MAX_BYTES // 10**6} MB, unpacked")
    if not data.strip():
        raise damaged("the file is empty")
    if re.match(rb"\W{0,99}<(!doctype )?html", data, re.IGNORECASE):
        raise SvgError("is a web page, not a picture. Download the SVG file itself.")
    if data.startswith((b"\x89PNG", b"\xff\xd8")):
        raise SvgError("is a PNG or JPEG file. Change the end of its name to .png or .jpg.")
    try:
        root = _Parser(data.lstrip()).parse()
    except expat.ExpatError as error:
        line = error.lineno + data[: len(data) - len(data.lstrip())].count(b"\n")
        raise damaged(f"line {line} is not valid XML ({expat.ErrorString(error.code)})") from None
    except (ValueError, LookupError):
        raise SvgError("is in an encoding that cannot be read. Save it as UTF-8.") from None
    if root.tag != "svg":
        raise SvgError("is not an SVG drawing. Save it as plain SVG, or as PNG.")
    return root


class _Parser:
    def __init__(self, data: bytes) -> None:
        self._data, self._tree = data, TreeBuilder()
        self._open: list[str] = []
        self._elements = 0
        self._references = data.count(b"&")

    def parse(self) -> Element:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._tree.end(self._open.pop())
        parser.CharacterDataHandler = self._tree.data
        parser.EntityDeclHandler = self._entity
        parser.Parse(self._data, True)
        return self._tree.close()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise over_limit(f"{MAX_ELEMENTS:,} elements")
        if len(self._open) >= MAX_DEPTH:
            raise too_deep()
        namespace, _, tag = name.rpartition(" ")
        self._open.append(tag if namespace in ("", _SVG) else "metadata")
        named = ((_KEPT_ATTRIBUTES.get(key, key), value) for key, value in attributes.items())
        self._tree.start(self._open[-1], {key: value for key, value in named if " " not in key})

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: str | None) -> None:
        """Allow plain abbreviations, which Illustrator writes for namespaces and styles."""
        if value is None:
            raise SvgError(
                f"takes the entity '{name}' from another file, and an SVG may not read one. "
                "Save it as plain SVG."
            )
        if is_parameter or re.search(r"&(?!(amp|lt|gt|quot|apos);)", value):
            raise SvgError(f"builds the entity '{name}' from others. Save it as plain SVG.")
        if len(self._data) + self._references * len(value) > MAX_BYTES:
            raise over_limit(f"{MAX_BYTES // 10**6} MB, unpacked")
