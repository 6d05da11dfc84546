"""Users' pictures on cards."""

import shutil
from pathlib import Path

import numpy as np
import pypdf
import pytest
from card_sheets import (
    PDF,
    card_picture,
    card_texts,
    cards,
    colour_at,
    extent,
    is_near,
    write_picture,
)
from PIL import Image
from support import pages_of, picture_of, share_unlike, svg_picture

from printplay.draw.bitmap import BitmapReader
from printplay.draw.geometry import Size

ART = (31, 32)  # the middle of a card's picture


def illustrated(*names):
    return [["Name", "Text", "Image"], *(["Card", "Words.", name] for name in names)]


def embedded():
    reader = pypdf.PdfReader(PDF)
    objects = map(reader.get_object, reader.xref[0])
    return [each for each in objects if isinstance(each, dict) and each.get("/Subtype") == "/Image"]


@pytest.mark.parametrize("typed", ["images\\a.png", "./Images/A.PNG", "a.png", "a"])
def test_a_picture_is_found_however_it_is_named(typed):
    write_picture("images/a.png", "#20c040")
    cards(illustrated(typed))
    assert colour_at(card_picture(), *ART) == "#20c040"


@pytest.mark.parametrize(
    ("mode", "level", "ending", "seen"),
    [
        ("RGB", (200, 40, 40), "jpg", "#c82828"),
        ("CMYK", (0, 255, 255, 0), "jpg", "#ff0000"),
        ("L", 90, "jpg", "#5a5a5a"),
        ("I;16", 90 * 257, "png", "#5a5a5a"),
        ("P", (0, 0, 255), "gif", "#0000ff"),
        ("1", 0, "bmp", "#000000"),
        ("RGB", (200, 40, 40), "webp", "#c82828"),
        ("RGBA", (0, 0, 0, 128), "png", "#6d7579"),  # half of the backdrop, #dbeaf2
    ],
)
def test_each_kind_of_file_keeps_its_colour_in_pdf_and_svg(mode, level, ending, seen):
    Image.new(mode, (60, 40), level).save(f"a.{ending}")
    cards(illustrated(f"a.{ending}"), "--format", "pdf,svg")
    assert is_near(card_picture(), seen, 6)[ART[1] * 4, ART[0] * 4]
    svg = svg_picture("output/svg/01-cards.svg", 4)
    assert share_unlike(svg, picture_of(pages_of(PDF)[0], 4)) < 0.002


def test_a_phones_photograph_stands_upright_whole_and_unstretched():
    picture = Image.new("RGB", (80, 40), "#0000ff")
    picture.paste("#ff0000", (0, 0, 40, 40))
    exif = Image.Exif()
    exif[0x0112] = 6  # its left side is the top
    picture.save("a.jpg", exif=exif, quality=95, subsampling=0)
    cards(illustrated("a.jpg"))
    left, top, right, bottom = extent(is_near(card_picture(), "#ff0000"), 4)
    assert (right - left, top, bottom - top) == pytest.approx((18, 14.5, 18), abs=0.6)


def test_each_distinct_picture_is_embedded_once_and_a_jpeg_as_it_is():
    noise = np.random.default_rng(1).integers(0, 255, (75, 100, 3), dtype=np.uint8)
    Image.fromarray(noise).save("a.jpg")
    shutil.copy("a.jpg", "twin.jpg")
    cards(illustrated(*["a.jpg", "twin.jpg", write_picture("b.png", "red")] * 7))
    first, _ = embedded()
    assert first._data == Path("a.jpg").read_bytes()


def test_a_huge_picture_is_stored_at_600_dpi():
    cards(illustrated(write_picture("a.jpg", "red", (3000, 4200))))
    assert [(each["/Width"], each["/Height"]) for each in embedded()] == [(1500, 2100)]


@pytest.mark.parametrize("ending", ["png", "tif"])
def test_a_large_sideways_picture_is_shrunk_upright_and_without_seams(ending):
    picture, exif = Image.effect_noise((1_500, 1_400), 30), Image.Exif()
    exif[0x0112] = 6
    picture.save(f"a.{ending}", exif=exif, compress_level=0)
    shrunk = BitmapReader(Size(25.4, 25.4)).read(Path(f"a.{ending}")).for_embedding()
    whole = picture.resize((643, 600)).transpose(Image.Transpose.ROTATE_270)
    assert shrunk.size == whole.size
    assert np.abs(np.array(shrunk, int) - np.array(whole)).max() <= 2


def test_a_missing_picture_is_a_fault_unless_its_column_was_a_guess():
    assert "row 2, column 'Image': there is no picture 'art/a.png'" in (
        cards(illustrated("art/a.png"), status=2).stderr
    )
    assert "Warning: row 2" in cards(illustrated("art/a.png"), "--allow-missing").stderr
    result = cards([["Name", "Whatever"], ["Imp", "art/a.png"]])
    assert "Warning: row 2" in result.stderr and card_texts() == ["I Imp Deck"]


def test_a_damaged_picture_names_its_row():
    whole = Path(write_picture("a.png", "red", (600, 400))).read_bytes()
    Path("a.png").write_bytes(whole[:200])
    Path("b.svg").write_text("<svg/>")
    said = cards(illustrated("a.png", "b.svg"), status=2).stderr
    assert "row 2, column 'Image': a.png is damaged" in said and "row 3" in said


def test_a_list_of_only_pictures_fills_the_cards():
    cards([["Image", "Qty"], [write_picture("face.png", "#20c040", (250, 350)), 1]])
    assert is_near(card_picture()[2:-2, 2:-2], "#20c040").all()


def test_a_back_column_holds_text_or_a_picture():
    rows = [
        ["Name", "Back"],
        ["A", "Level **1**"],
        ["B", write_picture("b.png", "#20c040", (5, 7))],
    ]
    assert "--backs" in cards(rows).stdout and len(pages_of(PDF)) == 1
    cards(rows, "--backs", "duplex-long")
    assert card_texts() == ["A Deck", "B Deck", "Level 1"]
    assert colour_at(card_picture(10), *ART) == "#20c040"
