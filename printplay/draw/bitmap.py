"""Users' picture files. Only their names stay in memory until a document is written."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from printplay.core.confinement import reachable
from printplay.core.errors import InputError
from printplay.core.units import MM_PER_INCH

if TYPE_CHECKING:
    from PIL.Image import Image

    from printplay.draw.geometry import Size

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff")
MAX_PIXELS = 100_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_ORIENTATION = 0x0112
_FINEST_DPI = 600  # no printer shows more, and a phone's photograph would make a huge file
_MOST_COLOURS_IN_A_DRAWING = 20_000


@dataclass(frozen=True, eq=False)
class Bitmap:
    """`size` is in pixels, the right way up, as it will be stored."""

    path: Path
    size: tuple[int, int]
    has_holes: bool
    ink: str = "full"

    def for_storing(self) -> bytes | Image:
        """A JPEG file for a photograph. A drawing is a grey, RGB or RGBA image, to keep exactly."""
        from PIL import ImageOps

        with _opened(self.path) as file:
            is_jpeg = file.format in ("JPEG", "MPO")
            is_upright = file.getexif().get(_ORIENTATION, 1) == 1
            is_plain = is_upright and file.mode in ("L", "RGB") and file.size == self.size
            if is_jpeg and is_plain and self.ink == "full":
                return self.path.read_bytes()
            # A copy of the largest picture takes 400 MB, so none is made before it is shrunk.
            file.draft(None, (2 * max(self.size),) * 2)
            ImageOps.exif_transpose(file, in_place=True)
            picture = _in_plain_colours(file, self.has_holes).resize(self.size)
        if self.ink != "full":
            picture = _sketched(picture, self.ink)
        if self.has_holes or (not is_jpeg and picture.getcolors(_MOST_COLOURS_IN_A_DRAWING)):
            return picture
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=90, subsampling=0, icc_profile=None)
        return jpeg.getvalue()


class Bitmaps:
    """Reads pictures that will be printed no larger than `largest`. Equal files are one picture."""

    def __init__(self, largest: Size) -> None:
        self._pixels = [side / MM_PER_INCH * _FINEST_DPI for side in largest]
        self._by_path: dict[Path, Bitmap] = {}
        self._by_content: dict[bytes, Bitmap] = {}

    def read(self, path: Path) -> Bitmap:
        import hashlib

        path = reachable(path)
        if path not in self._by_path:
            with _opened(path) as file:
                digest = hashlib.sha256(path.read_bytes()).digest()
                if digest not in self._by_content:
                    self._by_content[digest] = self._measured(path, file)
            self._by_path[path] = self._by_content[digest]
        return self._by_path[path]

    def _measured(self, path: Path, file: Image) -> Bitmap:
        is_sideways = file.getexif().get(_ORIENTATION, 1) in (5, 6, 7, 8)
        width, height = file.size[:: -1 if is_sideways else 1]
        scale = min(1, max(self._pixels[0] / width, self._pixels[1] / height))
        file.draft(None, (64, 64))
        file.load()  # a damaged file should be found now, along with the other faults
        has_holes = file.has_transparency_data and any(
            _as(file, "RGBA").getchannel("A").histogram()[:255]
        )
        return Bitmap(path, (round(width * scale) or 1, round(height * scale) or 1), has_holes)


@contextmanager
def _opened(path: Path) -> Iterator[Image]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as file:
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


def _in_plain_colours(picture: Image, has_holes: bool) -> Image:
    if picture.mode.startswith("I"):  # 16 bits, which a plain conversion would clip to white
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    if has_holes or picture.has_transparency_data:
        picture = _as(picture, "RGBA")
    is_grey = picture.mode in ("1", "L")
    return picture if has_holes else _as(picture, "L" if is_grey else "RGB")


def _as(picture: Image, mode: str) -> Image:
    return picture if picture.mode == mode else picture.convert(mode)


def _sketched(picture: Image, ink: str) -> Image:
    """Its tones are paled, but whatever is darker than its surroundings stays, as lines."""
    from PIL import Image, ImageChops, ImageFilter

    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    grey = paper.convert("L")
    around = grey.filter(ImageFilter.BoxBlur(max(1, max(picture.size) / 150)))
    lines = ImageChops.subtract(around, grey, scale=0.55, offset=-8)
    tones, kept = (grey, 0.55) if ink == "bw" else (paper, 0.22)
    paled = tones.point(lambda level: 255 - (255 - level) * kept)
    sketch = ImageChops.subtract(paled, lines.convert(tones.mode))
    if picture.mode == "RGBA":
        sketch = sketch.convert("RGB")
        sketch.putalpha(picture.getchannel("A"))
    return sketch
