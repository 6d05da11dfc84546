"""What the tests share: running the command, and looking at what it printed."""

import io
import json
import math
import re
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2
import resvg_py
from click.testing import CliRunner
from PIL import Image
from pypdfium2 import raw

from printplay.cli import main

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
MM_PER_POINT = 25.4 / 72
PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "a5": (148, 210)}


def run(*arguments, status=0):
    """Run the command. An exception that it does not handle fails the test."""
    result = CliRunner().invoke(main, [str(word) for word in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def sets(**options):
    return [word for name, value in options.items() for word in ("--set", f"{name}={value}")]


def problems_of(file):
    """The problems of a layout that must fail its check, by code."""
    verdict = json.loads(run("check", "--json", file, status=1).stdout)
    assert verdict["ok"] is False
    return {problem["code"]: problem for problem in verdict["problems"]}


def qpdf_status(file):
    """0 if `qpdf --check` finds nothing, not even a warning."""
    job = pikepdf.Job(["qpdf", "--check", str(file)])
    try:
        job.run()
    except (RuntimeError, pikepdf.PdfError):
        return 2
    return job.exit_code


def pages_of(pdf):
    return list(_pages_in(Path(pdf).read_bytes()))


@lru_cache(maxsize=3)  # tests often look at one file again
def _pages_in(data):
    document = pypdfium2.PdfDocument(data)
    is_rich = data.count(b"/Subtype /Form") > 40
    words = cache(lambda: pypdfium2.PdfDocument(_without_wordless_forms(data))) if is_rich else None
    return [_Page(document, words, index) for index in range(len(document))]


def _without_wordless_forms(data):
    """The PDF with all its text, but not its scenery, which pdfium would parse at every use."""
    has_text = {}

    def prune(owner):
        forms = owner.get("/Resources", {}).get("/XObject", {})
        for name, form in list(forms.items()):
            if (key := form.objgen) not in has_text:
                has_text[key] = form.Subtype == "/Form" and (
                    prune(form) or b"BT" in form.read_bytes()
                )
            if not has_text[key]:
                del forms[name]
        return len(forms) > 0

    with pikepdf.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            prune(page.obj)
        as_they_are = pikepdf.StreamDecodeLevel.none
        pdf.save(file := io.BytesIO(), compress_streams=False, stream_decode_level=as_they_are)
    return file.getvalue()


class _Page:
    """pdfium's page, opened only once more than its size is wanted, since opening is slow."""

    def __init__(self, document, words, index):
        self.document, self._words, self.index = document, words, index

    @cached_property
    def opened(self):
        return self.document[self.index]

    def get_textpage(self):
        return self._text

    @cached_property
    def _text(self):
        is_whole = "opened" in vars(self) or not self._words
        return (self.opened if is_whole else self._words()[self.index]).get_textpage()

    def get_size(self):
        return self.document.get_page_size(self.index)

    def __getattr__(self, name):
        return getattr(self.opened, name)


def forget_pages():
    _pages_in.cache_clear()


def size_mm(page):
    return tuple(side * MM_PER_POINT for side in page.get_size())


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def all_text(pdf):
    return " ".join(map(text_of, pages_of(pdf)))


def picture_of(page, per_mm, rows=slice(None), columns=slice(None)):
    """Rows of RGB pixels, at exactly `per_mm` from the page's top left corner.

    `per_mm` may be a pair, across and down. Giving `rows` or `columns` is like slicing the whole
    picture, but the rest is never drawn.
    """
    # `page.render` would stretch the page to a whole number of pixels.
    scales = np.broadcast_to(per_mm, 2) * MM_PER_POINT
    across, down = (range(math.ceil(pixels)) for pixels in scales * page.get_size())
    across, down = across[columns], down[rows]
    width, height = len(across), len(down)
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    matrix = raw.FS_MATRIX(scales[0], 0, 0, scales[1], -across.start, -down.start)
    clip = raw.FS_RECTF(0, 0, width, height)
    raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, raw.FPDF_REVERSE_BYTE_ORDER)
    return _by_channel(bitmap.to_numpy())


def _by_channel(pixels):
    """The same pixels, stored a channel at a time: `picture.max(axis=2)` is then far quicker."""
    return np.moveaxis(np.moveaxis(pixels, 2, 0).astype(np.int16, order="C"), 0, 2)


def svg_picture(file, per_mm):
    """The SVG drawn by resvg, which shares no code with the PDF's renderer."""
    png = resvg_py.svg_to_bytes(
        svg_path=str(file), dpi=25.4 * per_mm, background="#ffffff", skip_system_fonts=True
    )
    return _by_channel(np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB")))


def share_unlike(one, other, block=4):
    """The share of small blocks whose colours clearly differ. Blocks forgive anti-aliasing."""
    rows, columns = (min(one.shape[i], other.shape[i]) for i in (0, 1))
    sums = block_sums(one[:rows, :columns] - other[:rows, :columns], block)
    return (np.abs(sums).max(axis=2) > 60 * block**2).mean()


def block_sums(picture, block):
    rows, columns = (side - side % block for side in picture.shape[:2])
    strips = sum(picture[row:rows:block] for row in range(block))
    return sum(strips[:, column:columns:block] for column in range(block))


def edited(text, pattern, replacement):
    """The text with the first match replaced. There must be one."""
    changed, count = re.subn(pattern, replacement, text, count=1, flags=re.MULTILINE)
    assert count, pattern
    return changed


def edited_copy(file, *changes):
    """A copy in the test's folder, with each pattern and replacement applied in turn."""
    text = Path(file).read_text(encoding="utf-8")
    for pattern, replacement in zip(changes[::2], changes[1::2], strict=True):
        text = edited(text, pattern, replacement)
    Path("board.toml").write_text(text, encoding="utf-8")
    return Path("board.toml")


def error_at_the_edit(file, pattern, replacement):
    """What `check` says of a copy with that mistake. It must name the line that was changed."""
    copy = edited_copy(file, pattern, replacement)
    lines = zip(
        *(Path(f).read_text(encoding="utf-8").split("\n") for f in (file, copy)), strict=True
    )
    line = next(number for number, (old, new) in enumerate(lines, 1) if old != new)
    message = run("check", copy, status=2).stderr
    assert f"board.toml, line {line}," in message
    return message
