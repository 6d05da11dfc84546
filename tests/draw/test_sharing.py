"""A file's bytes depend on what is drawn, and not on which equal parts are one object."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pymupdf_fonts
import pytest
from PIL import Image

import printplay
from printplay.art.pages.setup_picture import scattered
from printplay.art.pieces.set_tags import set_tag
from printplay.draw.bitmap import BitmapReader
from printplay.draw.culling import Culler
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, rectangle
from printplay.draw.paint import blurred, faded
from printplay.draw.render.pdf import render_pdf
from printplay.draw.render.svg import render_svg
from printplay.draw.shapes import Photo, Scene, Shape, Text, group, placed
from printplay.draw.text.bounds import placed_texts
from printplay.draw.text.fonts import font, read_font
from printplay.draw.text.maths import formula
from printplay.draw.text.typefaces import Typefaces, using_typefaces


def files(scene):
    tile = Culler().visible(scene)
    return render_pdf([("page", scene)], ""), render_svg(scene, ""), render_svg(tile, "")


def row(nodes):
    """The last of four nodes lies across the page's edge."""
    return Scene.of(100, 40, *(placed(node, 30 * n, 0) for n, node in enumerate(nodes)))


def dots():
    return group(*(Shape(circle((2 * n, 9), 1), "#ff0000") for n in range(12)))


def photo(path="a.png", colour="red"):
    Image.new("RGB", (4, 4), colour).save(path)
    return Photo(BitmapReader(Size(20, 20)).read(Path(path)), Box(0, 0, 20, 20))


def own_font(source="ubuntu"):
    Path("own.ttf").write_bytes(pymupdf_fonts.myfont(source))
    return read_font(Path("own.ttf"))


def words(face):
    return Text((face.shape("Imp"),), 0, 20, 5, "#000000")


PARTS = {
    "group": dots,
    "clip": lambda: group(dots(), clip=rectangle(Box(0, 0, 15, 15))),
    "translucent group": lambda: faded(Shape(circle((9, 9), 5), "#ff0000"), 0.5),
    "shadow": lambda: blurred(lambda _: dots(), (1, 1), 1, 0.3),
    "bitmap": photo,
    "bundled font": lambda: words(font.__wrapped__("bold")),
    "own font": lambda: words(own_font()),
}


@pytest.mark.parametrize("make", PARTS.values(), ids=PARTS)
def test_equal_parts_give_the_bytes_of_one_shared_part(make):
    assert files(row([make() for _ in range(4)])) == files(row([make()] * 4))


def test_a_large_repeat_is_stored_once_and_a_tiny_one_gets_no_form():
    pdf, svg, _ = files(row([dots() for _ in range(4)]))
    assert (pdf.count(b"/Subtype /Form"), svg.count(b"<path"), svg.count(b"<use")) == (1, 12, 4)
    pdf, _, _ = files(row([group(Shape(rectangle(Box(0, 0, 1, 1)), "#ff0000"))] * 4))
    assert b"/Subtype /Form" not in pdf


def test_different_files_of_one_name_stay_apart():
    scene = row([photo(), photo(colour="blue"), words(own_font()), words(own_font("ubuntubo"))])
    pdf, svg, _ = files(scene)
    assert pdf.count(b"/Subtype /Image") == svg.count(b"<image") == pdf.count(b"/FontFile2") == 2


def test_a_heap_shows_the_same_tokens_whether_or_not_copies_are_shared():
    def token(colour):
        return Scene.of(20, 20, Shape(circle((10, 10), 9), colour))

    red, blue = token("#ff0000"), token("#0000ff")
    copies = [*(token("#ff0000") for _ in range(9)), blue]
    assert files(scattered(copies)) == files(scattered([*[red] * 9, blue]))


def test_a_sets_tag_is_not_in_the_font_of_an_earlier_kit():
    def font_of_tag():
        return next(iter(placed_texts(set_tag(7).root)))[0].font.name

    assert font_of_tag() == "bold"
    with using_typefaces(Typefaces({"bold": own_font()})):
        assert font_of_tag() == "own.ttf"


@pytest.fixture
def threads():
    """Four threads that take turns often."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(4) as pool:
        yield pool
    sys.setswitchinterval(usual)


def test_formulas_set_in_threads_are_as_those_set_alone(threads):
    def drawn(letters):
        art = formula.__wrapped__(rf"\frac{{{letters}}}{{\sqrt{{7}}}}").draw("#000000", None)
        return render_svg(Scene.of(9, 9, art), "")

    letters = ["ABCDEF", "GHIJKL", "MNOPQR", "STUVWX"]
    assert list(threads.map(drawn, letters)) == list(map(drawn, letters))


def test_decks_made_in_threads_are_as_one_made_alone(threads):
    Path("list.csv").write_text(
        "Title,Text,Count\nImp,{anvil} burns,3\nElf,{anvil} 🦉 hides,3\n", "utf-8"
    )

    def made(name):
        printplay.cards("list.csv", name, formats="pdf,svg,png", dpi=72)
        paths = (path for kind in ("pdf", "svg", "png") for path in Path(name).rglob(f"*.{kind}"))
        return {path.name: path.read_bytes() for path in paths}

    together, alone = list(threads.map(made, "abc")), made("alone")
    assert len(alone) >= 3 and together == [alone] * 3
