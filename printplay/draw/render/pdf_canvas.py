"""reportlab's canvas, with what its documented API lacks. The only importer of reportlab.

The canvas has no calls for a font that is already subset or an image that is already compressed,
so these are added to its document (`_doc`) as `pdfdoc` objects. Each use of an internal is
explained where it occurs, and changes one canvas only. Nothing global is touched, so a program
that uses reportlab beside printplay is not affected.
"""

import io
import zlib
from collections.abc import Callable
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printplay.core.i18n import language_tag

# A stream's data, and the entries of its dictionary.
Stream = tuple[bytes, dict[str, Any]]
# Returns an image's stream, and that of its alpha mask if it has one.
ImageLoader = Callable[[], tuple[Stream, Stream | None]]

_ENDLESS_BOX = b"[-5000 -5000 5000 5000]"  # a form must have a bounding box


class PdfCanvas(Canvas):
    """A canvas that writes to memory, and gives the same bytes for the same calls."""

    _doc: Any
    _code: list[str]

    def __init__(self, version: tuple[int, int]) -> None:
        # `pageCompression` would add ASCII85, a quarter larger, unless the global
        # `rl_config.useA85` were turned off. The document's own filter compresses without it.
        super().__init__(
            io.BytesIO(), invariant=True, pageCompression=0, pdfVersion=version, lang=language_tag()
        )
        self._doc.defaultStreamFilters = [_QuickFlate()]
        self._resources: dict[str, tuple[str, Any]] = {}  # by source: a name and a reference
        self._resources_in_use: dict[str, dict[str, Any]] = {}  # by the open page or form
        self._has_transparency = False
        fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        self._only_fonts = self._doc.Reference(pdfdoc.PDFDictionary({"Font": fonts}))

    def _make_preamble(self) -> None:
        # The inherited method selects Helvetica on every page, and print shops reject a PDF that
        # lists a font without embedding it. This is the same preamble without the font.
        self._preamble = "1 0 0 1 0 0 cm "

    def emit(self, operators: str) -> None:
        """Add operators to the open page or form, without the conversions of `addLiteral`."""
        self._code.append(operators)

    def add_stream(self, data: bytes, entries: dict[str, Any]) -> Any:
        """Add a stream to the document, and return a reference to it."""
        return self._doc.Reference(_compressed_stream(data, entries))

    def add_image(self, name: str, load: ImageLoader) -> None:
        """Add an image for `doForm` to draw. `drawImage` would keep every image in memory."""
        self._doc.addForm(name, _LazyImage(load))

    def add_font(self, name: str, dictionary: dict[str, Any]) -> None:
        """Make a font available to every page. `registerFont` is global, and subsets by itself."""
        self._doc.idToObject[pdfdoc.BasicFonts].dict[name] = self._pdf_object(dictionary)

    def resource(self, kind: str, source: str) -> str:
        """Return the name by which the open page or form can use a Shading or an ExtGState."""
        if source not in self._resources:
            self._add_resource(source, _Source(source))
        return self._use_resource(kind, source)

    def soft_mask(self, shading: str, corners: str) -> str:
        """Return the name of an ExtGState that takes opacity from a grey shading."""
        key = shading + corners
        if key not in self._resources:
            entries = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": f"[{corners}]",
                "Group": "<</S/Transparency/CS/DeviceGray>>",
                "Resources": f"<</Shading<</S{shading}>>>>",
            }
            mask = {"Type": "/Mask", "S": "/Luminosity", "G": self.add_stream(b"/S sh", entries)}
            self._add_resource(key, pdfdoc.PDFDictionary({"SMask": pdfdoc.PDFDictionary(mask)}))
        return self._use_resource("ExtGState", key)

    def end_form(self) -> None:
        """End a form that clips nothing."""
        # A kit has hundreds of small forms, so what they share is given ready formatted.
        stream = f"{self._preamble}\n{self._take_operators()}".encode()
        self.endForm(stream=stream, BBox=_ENDLESS_BOX, Matrix=b"[1 0 0 1 0 0]")

    def end_transparency_group(self) -> None:
        """End a form that is composited by itself, and then painted as one object."""
        entries = pdfdoc.PDFDictionary({"Group": "<</S/Transparency/I true/CS/DeviceRGB>>"})
        self.endForm(Contents=pdfdoc.PDFStream(entries, self._take_operators() + "\n"))

    def _take_operators(self) -> str:
        # They are ASCII, and `endForm` would put any that are left through a very slow codec.
        operators = self.getCurrentPageContent()
        self._code.clear()
        return operators

    def _add_resource(self, key: str, value: Any) -> None:
        self._resources[key] = f"P{len(self._resources)}", self._doc.Reference(value)

    def _use_resource(self, kind: str, key: str) -> str:
        name, reference = self._resources[key]
        self._resources_in_use.setdefault(kind, {})[name] = reference
        self._has_transparency |= kind == "ExtGState"
        return f"/{name}"

    def _setXObjects(self, thing: Any) -> None:
        # Called as each page or form ends. Left alone, a form would list only fonts and XObjects.
        super()._setXObjects(thing)  # type: ignore[misc]
        if self._resources_in_use:
            thing.Resources = pdfdoc.PDFResourceDictionary(
                XObject=thing.XObjects or {}, **self._resources_in_use
            )
            thing.Resources.basicFonts()
            self._resources_in_use = {}
        elif not thing.XObjects:
            thing.Resources = self._only_fonts
        if self._has_transparency and isinstance(thing, pdfdoc.PDFPage):
            # Without a page group, Acrobat blends in CMYK, which dulls all the page's colours.
            page: Any = thing
            page.__NoDefault__ = [*page.__NoDefault__, "Group"]
            page.Group = "<</S/Transparency/CS/DeviceRGB>>"

    def _pdf_object(self, value: Any) -> Any:
        """Convert nested lists and dictionaries. Each dictionary becomes an indirect object."""
        if isinstance(value, list):
            return pdfdoc.PDFArray([self._pdf_object(item) for item in value])
        if isinstance(value, dict):
            entries = {key: self._pdf_object(item) for key, item in value.items()}
            return self._doc.Reference(pdfdoc.PDFDictionary(entries))
        return value


class _QuickFlate(pdfdoc.PDFStreamFilterZCompress):
    """Takes half the time of zlib's default level, for a file that is 4% larger."""

    def encode(self, text: str | bytes) -> bytes:
        return zlib.compress(text.encode() if isinstance(text, str) else text, 4)


class _Source(pdfdoc.PDFObject):
    """An object that is already written in PDF syntax."""

    def __init__(self, source: str) -> None:
        self._source = source

    def format(self, _document: Any) -> bytes:
        return self._source.encode()


class _LazyImage(pdfdoc.PDFObject):
    """An image that is loaded only while it is written to the PDF."""

    def __init__(self, load: ImageLoader) -> None:
        self._load = load

    def format(self, document: Any) -> Any:
        _collect_in_one_buffer(document.__accum__)
        (data, entries), mask = self._load()
        if mask:
            entries["SMask"] = document.Reference(_compressed_stream(*mask))
        return _compressed_stream(data, entries).format(document)


def _collect_in_one_buffer(output: Any) -> None:
    """Make the document's output collector, a `PDFFile`, append to a buffer instead of a list.

    Joining the list at the end would hold the whole file in memory twice, and a deck of
    photographs can be 100 MB. The collector can be reached only while an object is written.
    """
    if output.strings:
        buffer = io.BytesIO()
        buffer.writelines(output.strings)
        output.strings.clear()
        output.write, output.format = buffer.write, lambda _document: buffer.getvalue()


def _compressed_stream(data: bytes, entries: dict[str, Any]) -> Any:
    if "Filter" not in entries:
        data, entries = zlib.compress(data), {**entries, "Filter": "/FlateDecode"}
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data)
