"""Converts bitmaps to PDF image streams."""

from __future__ import annotations

import io
import struct
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

    from printplay.draw.bitmap import Bitmap
    from printplay.draw.render.pdf_canvas import Stream

_COLOUR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}


def image_streams(bitmap: Bitmap) -> tuple[Stream, Stream | None]:
    """Return the image's stream, and that of its alpha mask if it has transparency."""
    from PIL import Image

    stored = bitmap.for_embedding()
    if isinstance(stored, bytes):
        with Image.open(io.BytesIO(stored)) as jpeg:
            return (stored, {**_entries(jpeg), "Filter": "/DCTDecode"}), None
    if stored.mode == "RGBA":
        return _lossless(stored.convert("RGB")), _lossless(stored.getchannel("A"))
    return _lossless(stored), None


def _entries(picture: Image) -> dict[str, Any]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": picture.width,
        "Height": picture.height,
        "ColorSpace": _COLOUR_SPACES[picture.mode],
        "BitsPerComponent": 8,
    }


def _lossless(picture: Image) -> Stream:
    """Compress as PNG and keep the IDAT chunks, which form a valid PDF Flate stream."""
    picture.save(file := io.BytesIO(), "PNG", compress_level=4)
    png, position, chunks = file.getvalue(), 8, []  # after the 8-byte signature
    while position < len(png):
        length, kind = struct.unpack_from(">I4s", png, position)
        if kind == b"IDAT":
            chunks.append(png[position + 8 : position + 8 + length])
        position += length + 12  # length, type and CRC take 4 bytes each
    parameters = f"<</Predictor 15/Colors {len(picture.mode)}/Columns {picture.width}>>"
    entries = {**_entries(picture), "Filter": "/FlateDecode", "DecodeParms": parameters}
    return b"".join(chunks), entries
