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

# A stream's data, and the entries of its dictionary.
Stream = tuple[bytes, dict[str, Any]]
# Returns an image's stream, and that of its alpha mask if it has one.
ImageLoader = Callable[[], tuple[Stream, Stream | None]]


class PdfCanvas(Canvas):
    """A canvas that writes to memory, and gives the same bytes for the same calls."""

    _doc: Any

    def __init__(self, version: tuple[int, int]) -> None:
        # `pageCompression` would add ASCII85, a quarter larger, unless the global
        # `rl_config.useA85` were turned off. The document's own filter compresses without it.
        super().__init__(
            io.BytesIO(), invariant=True, pageCompression=0, pdfVersion=version, lang="en"
        )
        self._doc.defaultStreamFilters = [pdfdoc.PDFZCompress]

    def _make_preamble(self) -> None:
        # The inherited method selects Helvetica on every page, and print shops reject a PDF that
        # lists a font without embedding it. This is the same preamble without the font.
        self._preamble = "1 0 0 1 0 0 cm "

    def add_stream(self, data: bytes, entries: dict[str, Any]) -> Any:
        """Add a stream to the document, and return a reference to it."""
        return self._doc.Reference(_compressed_stream(data, entries))

    def add_image(self, name: str, load: ImageLoader) -> None:
        """Add an image for `doForm` to draw. `drawImage` would keep every image in memory."""
        self._doc.addForm(name, _LazyImage(load))

    def add_font(self, name: str, dictionary: dict[str, Any]) -> None:
        """Make a font available to every page. `registerFont` is global, and subsets by itself."""
        self._doc.idToObject[pdfdoc.BasicFonts].dict[name] = self._pdf_object(dictionary)

    def _pdf_object(self, value: Any) -> Any:
        """Convert nested lists and dictionaries. Each dictionary becomes an indirect object."""
        if isinstance(value, list):
            return pdfdoc.PDFArray([self._pdf_object(item) for item in value])
        if isinstance(value, dict):
            entries = {key: self._pdf_object(item) for key, item in value.items()}
            return self._doc.Reference(pdfdoc.PDFDictionary(entries))
        return value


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
