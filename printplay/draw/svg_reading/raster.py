"""Draws with resvg the parts of an SVG that a scene cannot hold.

resvg is given our own checked tree, never the file. It runs in a process of its own, because a
filter can take any amount of time or memory, and native code cannot be interrupted.
"""

import io
import signal
import subprocess
import sys
import tempfile
import time
from xml.etree.ElementTree import Element, SubElement, tostring

from printplay.core.units import MM_PER_INCH
from printplay.draw.bitmap import Bitmap
from printplay.draw.geometry import Box, Matrix, Size
from printplay.draw.shapes import Photo
from printplay.draw.svg_reading.document import MAX_SECONDS, SvgError, too_slow
from printplay.draw.svg_reading.loading import Drawing
from printplay.draw.svg_reading.styles import Style
from printplay.draw.svg_reading.values import multiply

_DPI = 300
_SHORTEST, _LONGEST = 600, 3_000  # pixels, on the picture's longer side
# A filter is tried first on a sixteenth of the pixels. If even that takes this much processor time,
# the whole would be over the limit, and the timer's signal ends the process.
_TRIAL_SCALE, _TRIAL_SECONDS, _BYTES_A_SECOND = 4, 2.0, 4e6
_RENDER = """
import contextlib, signal, sys, resvg_py
with contextlib.suppress(ImportError, ValueError, OSError):
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
svg = sys.stdin.buffer.read().decode()
options = {"dpi": 96, "skip_system_fonts": True, "resources_dir": sys.argv[1]}
if "<filter" in svg and hasattr(signal, "setitimer"):
    signal.setitimer(signal.ITIMER_PROF, float(sys.argv[3]))
    resvg_py.svg_to_bytes(svg, width=int(sys.argv[2]), **options)
    signal.setitimer(signal.ITIMER_PROF, 0)
png = resvg_py.svg_to_bytes(svg, **options)
sys.stdout.buffer.write(bytes(png))
"""


class NeedsPixelsError(Exception):
    """The element that is being drawn cannot be kept as shapes."""


class Rasteriser:
    """Draws parts of one picture, whose page is `size`."""

    def __init__(self, drawing: Drawing, size: Size) -> None:
        self._drawing, self._size = drawing, size
        printed = max(room / side for room, side in zip(drawing.largest, size, strict=True))
        longest = min(_LONGEST, max(_SHORTEST, printed * max(size) / MM_PER_INCH * _DPI))
        self._pixels = [max(1, round(side * longest / max(size))) for side in size]
        self._deadline = time.monotonic() + MAX_SECONDS
        for element, (bitmap, natural) in drawing.images.items():
            if "href" not in element.attrib:
                element.set("href", bitmap.data_url())
                if "width" not in element.attrib and "height" not in element.attrib:
                    element.attrib |= {"width": str(natural.width), "height": str(natural.height)}

    def draw(self, element: Element, style: Style, matrix: Matrix, viewport: Size) -> list[Photo]:
        """Draw the element as if in a parent that has this style, transform and viewport."""
        from PIL import Image

        (width, height), size = self._pixels, self._size
        # Percentages refer to the view box, so that is the element's own viewport.
        page = Element("svg", xmlns="http://www.w3.org/2000/svg", preserveAspectRatio="none")
        page.attrib |= {"width": str(width), "height": str(height)}
        page.set("viewBox", f"0 0 {viewport.width} {viewport.height}")
        to_view = Matrix(a=viewport.width / size.width, d=viewport.height / size.height)
        transform = "matrix({} {} {} {} {} {})".format(*multiply(to_view, matrix))
        SubElement(page, "defs").append(self._drawing.root)
        SubElement(page, "g", dict(style), transform=transform).append(element)
        picture = Image.open(io.BytesIO(self._render(tostring(page)))).convert("RGBA")
        if not (used := picture.getchannel("A").getbbox()):
            return []
        picture = picture.crop(used)
        picture.save(png := io.BytesIO(), "PNG", compress_level=1)
        has_holes = any(picture.getchannel("A").histogram()[:255])
        bitmap = Bitmap(self._drawing.path, picture.size, has_holes, data=png.getvalue())
        across, down = size.width / width, size.height / height
        box = Box(used[0] * across, used[1] * down, picture.width * across, picture.height * down)
        return [Photo(bitmap, box)]

    def _render(self, svg: bytes) -> bytes:
        with tempfile.TemporaryDirectory() as empty:
            width = -(-self._pixels[0] // _TRIAL_SCALE)
            trial = _TRIAL_SECONDS + len(svg) / _BYTES_A_SECOND
            command = [sys.executable, "-P", "-c", _RENDER, empty, str(width), str(trial)]
            seconds = self._deadline - time.monotonic()
            try:
                return subprocess.run(
                    command, input=svg, capture_output=True, timeout=seconds, check=True
                ).stdout
            except subprocess.TimeoutExpired:
                raise too_slow() from None
            except subprocess.CalledProcessError as error:
                if -error.returncode == getattr(signal, "SIGPROF", None):
                    raise too_slow() from None
                raise SvgError(
                    "has a filter, mask or pattern that cannot be drawn. Save it as PNG."
                ) from None
