"""Users' picture files. Pixels are loaded only while a document is written, to save memory."""

from __future__ import annotations

import base64
import io
import math
import warnings
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.units import MM_PER_INCH

if TYPE_CHECKING:
    from PIL.Image import Image

    from printplay.draw.geometry import Size

BITMAP_EXTENSIONS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff")
MAX_PIXELS = 100_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_EXIF_ORIENTATION = 0x0112
_SIDEWAYS_ORIENTATIONS = (5, 6, 7, 8)
_MAX_DPI = 600  # no printer shows more, and a phone's photograph would make a huge file
_MAX_DRAWING_COLOURS = 20_000
# A copy of the largest picture takes 400 MB, so it is converted and shrunk a band at a time.
_BAND_PIXELS = 1_000_000
_FILTER_REACH = 2  # of bicubic resampling, in pixels of the result


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture file. `size` is in pixels, after any EXIF rotation and downscaling.

    `has_holes` is true if any pixel is transparent. `ink` is the ink mode to convert it for.
    `data` holds a picture that is only a part of the file, which is an SVG.
    `digest` is that of the whole file.
    """

    path: Path
    size: tuple[int, int]
    has_holes: bool
    ink: str = "full"
    data: bytes | None = field(default=None, repr=False)
    digest: bytes = field(default=b"", repr=False)

    @property
    def key(self) -> Hashable:
        """The same for bitmaps that would be embedded alike, whichever reader made them."""
        return self.data or self.digest or self.path, self.size, self.ink

    def for_embedding(self) -> bytes | Image:
        """Return JPEG bytes for a photograph, or an L, RGB or RGBA image to store losslessly."""
        with _opened(self.path, self.data) as file:
            is_jpeg = file.format in ("JPEG", "MPO")
            is_upright = _orientation(file) == 1
            is_usable = is_upright and file.mode in ("L", "RGB") and file.size == self.size
            if is_jpeg and is_usable and self.ink == "full":
                return self.data or self.path.read_bytes()
            file.draft(None, _turned(file, (2 * self.size[0], 2 * self.size[1])))
            file.load()
            picture = _shrunk(file, _turned(file, self.size), self.has_holes)
            picture = _upright(picture, _orientation(file))
            file.close()  # frees its pixels
        if self.ink != "full":
            picture = _low_ink_sketch(picture, self.ink)
        if self.has_holes or (not is_jpeg and picture.getcolors(_MAX_DRAWING_COLOURS)):
            return picture
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=90, subsampling=0, icc_profile=None)
        return jpeg.getvalue()

    def data_url(self) -> str:
        stored, kind = self.for_embedding(), "jpeg"
        if not isinstance(stored, bytes):
            stored.save(file := io.BytesIO(), "PNG")
            stored, kind = file.getvalue(), "png"
        return f"data:image/{kind};base64,{base64.b64encode(stored).decode()}"


class BitmapReader:
    """Reads pictures that are printed no larger than `largest`. Identical files share a Bitmap."""

    def __init__(self, largest: Size) -> None:
        self._max_pixels = [side / MM_PER_INCH * _MAX_DPI for side in largest]
        self._by_path: dict[Path, Bitmap] = {}
        self._by_content: dict[bytes, Bitmap] = {}

    def read(self, path: Path) -> Bitmap:
        import hashlib

        path = allowed_path(path)
        if path not in self._by_path:
            with _opened(path) as file:
                with path.open("rb") as content:
                    digest = hashlib.file_digest(content, "sha256").digest()
                if digest not in self._by_content:
                    self._by_content[digest] = replace(self._measure(path, file), digest=digest)
            self._by_path[path] = self._by_content[digest]
        return self._by_path[path]

    def read_part(self, path: Path, data: bytes) -> Bitmap:
        """Read a picture that lies inside the file."""
        with _opened(path, data) as file:
            return replace(self._measure(path, file), data=data)

    def _measure(self, path: Path, file: Image) -> Bitmap:
        if file.format == "TIFF":
            file.load()  # which turns a TIFF upright
        width, height = _turned(file, file.size)
        scale = min(1, max(self._max_pixels[0] / width, self._max_pixels[1] / height))
        file.draft(None, (64, 64))
        file.load()  # so that a damaged file is reported now, with the other input errors
        has_holes = file.has_transparency_data and any(
            any(_in_mode(band, "RGBA").getchannel("A").histogram()[:255]) for band in _bands(file)
        )
        return Bitmap(path, (round(width * scale) or 1, round(height * scale) or 1), has_holes)


@contextmanager
def _opened(path: Path, data: bytes | None = None) -> Iterator[Image]:
    from PIL import Image

    try:
        with (
            # Given a name, Pillow maps a plain TIFF into memory, and garbles a sideways one.
            path.open("rb") if data is None else io.BytesIO(data) as source,
            warnings.catch_warnings(action="ignore"),
            Image.open(source, formats=_FORMATS) as file,
        ):
            if file.width * file.height > MAX_PIXELS:  # only its header has been read
                raise Image.DecompressionBombError
            yield file
    except FileNotFoundError:
        raise InputError(f"there is no picture file {path}. Check the name.") from None
    except Image.DecompressionBombError:
        raise InputError(
            f"the picture {path} is over the limit of {MAX_PIXELS // 10**6} megapixels. "
            "Save a smaller one."
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError(
            f"{path} is damaged, or is not a kind of picture that can be read. "
            "Save it as PNG or JPEG."
        ) from None


def _orientation(file: Image) -> object:
    return file.getexif().get(_EXIF_ORIENTATION, 1)


def _turned(file: Image, size: tuple[int, int]) -> tuple[int, int]:
    """Swap the sides if the file is stored sideways."""
    return (size[1], size[0]) if _orientation(file) in _SIDEWAYS_ORIENTATIONS else size


def _upright(picture: Image, orientation: object) -> Image:
    from PIL import ImageOps

    picture.getexif()[_EXIF_ORIENTATION] = orientation
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _bands(picture: Image) -> Iterator[Image]:
    rows = _BAND_PIXELS // picture.width or 1
    for top in range(0, picture.height, rows):
        yield picture.crop((0, top, picture.width, min(top + rows, picture.height)))


def _shrunk(file: Image, size: tuple[int, int], has_holes: bool) -> Image:
    """Each band is read with the rows around it that the filter reaches, so no seam shows."""
    from PIL import Image

    (width, height), scale = size, file.height / size[1]
    rows, reach = math.ceil(_BAND_PIXELS / file.width / scale), _FILTER_REACH * scale + 1
    for top in range(0, height, rows):
        bottom = min(top + rows, height)
        upper, lower = top * file.height / height, bottom * file.height / height
        first, last = max(0, int(upper - reach)), min(file.height, int(lower + reach))
        band = _to_grey_or_rgb(file.crop((0, first, file.width, last)), has_holes)
        band = band.resize((width, bottom - top), box=(0, upper - first, file.width, lower - first))
        if not top:
            picture = Image.new(band.mode, size)
            picture.info = band.info
        picture.paste(band, (0, top))
    return picture


def _to_grey_or_rgb(picture: Image, has_holes: bool) -> Image:
    if picture.mode.startswith("I"):  # 16 bits, which a plain conversion would clip to white
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    if has_holes or picture.has_transparency_data:
        picture = _in_mode(picture, "RGBA")
    is_grey = picture.mode in ("1", "L")
    return picture if has_holes else _in_mode(picture, "L" if is_grey else "RGB")


def _in_mode(picture: Image, mode: str) -> Image:
    return picture if picture.mode == mode else picture.convert(mode)


def _low_ink_sketch(picture: Image, ink: str) -> Image:
    """Lighten the picture, but keep as lines whatever is darker than its surroundings."""
    from PIL import Image, ImageChops, ImageFilter

    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    grey = paper.convert("L")
    blurred = grey.filter(ImageFilter.BoxBlur(max(1, max(picture.size) / 150)))
    lines = ImageChops.subtract(blurred, grey, scale=0.55, offset=-8)
    tones, strength = (grey, 0.55) if ink == "bw" else (paper, 0.22)
    paled = tones.point(lambda level: 255 - (255 - level) * strength)
    sketch = ImageChops.subtract(paled, lines.convert(tones.mode))
    if picture.mode == "RGBA":
        sketch = sketch.convert("RGB")
        sketch.putalpha(picture.getchannel("A"))
    return sketch
