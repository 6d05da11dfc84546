"""Pages as PNG, drawn from their PDF so that the two cannot differ."""

import io
import math
from collections.abc import Iterator

import pypdfium2

_POINTS_PER_INCH = 72
_MAX_PIXELS = 100_000_000


def render_pngs(pdf: bytes, dpi: float) -> Iterator[bytes]:
    """One PNG for each page. Each records its resolution, which is lower only for huge pages."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            scale = min(dpi / _POINTS_PER_INCH, math.sqrt(_MAX_PIXELS / math.prod(page.get_size())))
            file = io.BytesIO()
            # pdfium rounds sizes up, which would make 3,300.0001 pixels 3,301.
            picture = page.render(scale=scale * (1 - 1e-6)).to_pil()
            picture.save(file, "PNG", dpi=(scale * _POINTS_PER_INCH,) * 2, compress_level=3)
            yield file.getvalue()
    finally:
        document.close()
