"""The PDF writer shares reportlab with whatever program imports printplay."""

import io
import os
import tracemalloc

import pikepdf
from PIL import Image
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printplay.draw.bitmap import Bitmap
from printplay.draw.geometry import Box
from printplay.draw.render import pdf
from printplay.draw.shapes import Photo, Scene
from printplay.draw.text.typesetting import Style, label


def page_with_photo(path, pixels=8):
    Image.frombytes("RGB", (pixels, pixels), os.urandom(3 * pixels**2)).save(path, quality=95)
    photo = Photo(Bitmap(path, (pixels, pixels), False), Box(0, 0, 40, 40))
    return "page", Scene.of(50, 50, photo, label("Ours", Style(), 5, 45))


def another_programs_view():
    """A PDF made with reportlab's defaults, and the globals that it depends on."""
    canvas = Canvas(io.BytesIO(), invariant=True)
    canvas.drawString(72, 72, "Theirs")
    fonts = pdfmetrics.getRegisteredFontNames()
    return canvas.getpdfdata(), fonts, dict(vars(rl_config)), dict(vars(pdfdoc))


def test_another_programs_reportlab_is_the_same_during_and_after(tmp_path, monkeypatch):
    before, during, image_streams = another_programs_view(), [], pdf.image_streams

    def interrupted(bitmap):
        during.append(another_programs_view())
        return image_streams(bitmap)

    monkeypatch.setattr(pdf, "image_streams", interrupted)
    pdf.render_pdf([page_with_photo(tmp_path / "a.jpg")], "Title")
    assert during == [before]
    assert another_programs_view() == before
    assert not [name for name in before[1] if "printplay" in name]


def test_pages_are_compressed_without_ascii85_and_list_only_embedded_fonts(tmp_path, monkeypatch):
    monkeypatch.setattr(rl_config, "useA85", 1)
    data = pdf.render_pdf([page_with_photo(tmp_path / "a.jpg")], "Title")
    with pikepdf.open(io.BytesIO(data)) as document:
        page = document.pages[0]
        assert list(page.Contents.Filter) == ["/FlateDecode"]
        assert [font.Subtype for _, font in page.Resources.Font.items()] == ["/Type0"]


def test_a_pdf_of_photographs_is_in_memory_only_once(tmp_path):
    pages = [page_with_photo(tmp_path / f"{n}.jpg", 400) for n in range(40)]
    tracemalloc.start()
    try:
        data = pdf.render_pdf(pages, "Title")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1.6 * len(data)
