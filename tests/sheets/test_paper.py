"""What holds for every page of every kit, measured on the files themselves."""

import math
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2.raw
import pytest
from game_lists import LIST_GAMES
from PIL import Image
from support import (
    CASES,
    PAPER_MM,
    all_text,
    block_sums,
    pages_of,
    picture_of,
    qpdf_status,
    run,
    share_unlike,
    size_mm,
    svg_picture,
    text_of,
)

import printplay

pytestmark = pytest.mark.usefixtures("reused_work")

LEGAL = CASES / "choppah-legal.toml"
KITS = [(info.name, paper) for info in printplay.list_games() for paper in ("a4", "letter")]


SMALL = [("choppah", "a5"), ("choppah", "a5-landscape"), ("captain-america", "a5-landscape")]


@pytest.fixture(scope="module", params=[*KITS, *SMALL], ids="-".join)
def kit(request, tmp_path_factory, usual_kit):
    game, paper = request.param
    if paper == "a4":
        return usual_kit(game), PAPER_MM[paper]
    folder = tmp_path_factory.mktemp("kit")
    printplay.build(usual_kit(game) / "layout.toml", folder, paper=paper, formats="pdf")
    upright, is_turned, _ = paper.partition("-landscape")
    return folder, PAPER_MM[upright][:: -1 if is_turned else 1]


def test_every_page_is_the_chosen_paper_and_has_its_footer(kit):
    folder, paper = kit
    pages = pages_of(folder / "kit.pdf")
    for number, page in enumerate(pages, 1):
        assert size_mm(page) == pytest.approx(paper, abs=0.01)
        for words in (f"Page {number} of {len(pages)}", "seed 2", "50 mm"):
            assert words in text_of(page)
        assert text_of(page).lower().count("seed") == 1, "only the footer has it"


def test_no_ink_lies_in_the_margin(kit):
    folder, (width, height) = kit
    first = math.floor(6.35 * 6)
    right, bottom = (math.ceil((side - 6.35) * 6) for side in (width, height))
    for page in pages_of(folder / "kit.pdf"):
        foot = picture_of(page, 6, rows=slice(bottom - 12, None))
        assert foot[:12].min() < 100  # the footer's ruler, just inside
        for margin in (
            foot[12:],
            picture_of(page, 6, rows=slice(first)),
            picture_of(page, 6, columns=slice(first)),
            picture_of(page, 6, columns=slice(right, None)),
        ):
            assert margin.min() > 225  # pdfium smears a glyph faintly into the next pixel


def test_the_pdf_is_under_2_mb_and_passes_qpdf(kit):
    assert (kit[0] / "kit.pdf").stat().st_size < 2_000_000
    assert {qpdf_status(file) for file in kit[0].glob("*.pdf")} == {0}


def test_every_font_is_embedded(kit):
    pages = pypdf.PdfReader(kit[0] / "kit.pdf").pages
    fonts = [font.get_object() for page in pages for font in page["/Resources"]["/Font"].values()]
    subsets = [font["/DescendantFonts"][0] for font in fonts if "/CharProcs" not in font]
    assert subsets and all("/FontFile2" in font["/FontDescriptor"] for font in subsets)


def test_no_text_is_under_six_points(kit):
    for page in pages_of(kit[0] / "kit.pdf"):
        text, matrix = page.get_textpage(), pypdfium2.raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if not pypdfium2.raw.FPDFText_IsGenerated(text, index):
                pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                assert math.hypot(matrix.a, matrix.b) > 5.99, text.get_text_range(index, 20)


def require_svg_like_pdf(folder, paper):
    """Of the sheets that one part runs over, only the first is drawn: resvg is slow."""
    files, drawn = sorted(folder.glob("svg/*.svg")), set()
    for file, page in zip(files, pages_of(folder / "kit.pdf"), strict=True):
        root = ET.parse(file).getroot()
        assert (root.get("width"), root.get("height")) == tuple(f"{side}mm" for side in paper)
        if (parts := file.stem.partition("-")[2]) in drawn:
            continue
        drawn.add(parts)
        detail = 2 if page.index else 4  # pdfium thickens the hairlines of page 1's small pictures
        halved = block_sums(picture_of(page, detail), 2) // 4  # resvg keeps hairlines true at half
        assert share_unlike(svg_picture(file, detail / 2), halved, block=2) < 0.01, file.name


@pytest.mark.parametrize("game", [info.name for info in printplay.list_games()])
def test_svg_files_are_sized_in_mm_and_show_what_the_pdf_shows(game, usual_kit):
    require_svg_like_pdf(usual_kit(game), PAPER_MM["a4"])


def test_svg_files_follow_the_paper():
    run("build", LEGAL, "--only", "cards", "--paper", "letter")
    require_svg_like_pdf(Path("output"), PAPER_MM["letter"])


def test_the_kit_of_a_published_game_says_that_it_is_unofficial(kit):
    is_published = printplay.load(kit[0] / "layout.toml").game not in (
        "custom",
        "race",
        *LIST_GAMES,
    )
    assert ("unofficial, fan-made" in text_of(pages_of(kit[0] / "kit.pdf")[0])) == is_published


def lines_across(strip, per_mm):
    """Where each dark line crosses a strip of pixels, in mm."""
    dark = np.flatnonzero(strip.min(axis=1) < 225)
    runs = np.split(dark, np.flatnonzero(np.diff(dark) > 1) + 1)
    return [(run.mean() + 0.5) / per_mm for run in runs]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_fit_a_sheet_and_cut_true(paper):
    run("build", LEGAL, "--only", "cards", "--paper", paper, "--format", "pdf")
    page = pages_of("output/kit.pdf")[0]
    assert text_of(page).count("OPPORTUNITY") == 9
    for axis, per_mm, pitch in ((0, (20, 1), 63.5), (1, (1, 20), 88.9)):
        grey = np.abs(picture_of(page, per_mm) - 138).max(axis=2) < 12
        cuts = lines_across(np.where(grey.sum(axis=axis) > 150, 0, 255)[:, None], 20)
        assert np.diff(cuts) == pytest.approx([pitch] * 3, abs=0.1)


@pytest.mark.parametrize("name", ["a0", "a1", "a2", "a3", "a4", "a5", "letter", "legal", "tabloid"])
def test_every_named_paper_can_lie_on_its_side(name):
    sizes = []
    for paper in (name, f"{name}-landscape"):
        run("build", LEGAL, "--only", "die", "--format", "pdf", "--paper", paper, "--margin", 10)
        sizes.append(size_mm(pages_of("output/kit.pdf")[0]))
    assert sizes[0][0] < sizes[0][1] and sizes[1] == pytest.approx(sizes[0][::-1])


def test_the_ruler_is_50_mm():
    run("build", LEGAL, "--only", "die", "--format", "pdf")
    foot = picture_of(pages_of("output/kit.pdf")[0], 20, rows=slice(round((297 - 7.3) * 20), None))
    ticks = lines_across(foot[0], 20)[-11:]
    assert np.diff(ticks) == pytest.approx([5] * 10, abs=0.06)


def test_png_pages_are_300_dpi():
    run("build", LEGAL, "--only", "die", "--format", "png", "--paper", "letter")
    with Image.open("output/png/01-die.png") as picture:
        assert picture.size == (2550, 3300)
        assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)


@pytest.mark.parametrize("name", ["<b>&amp; {x} **(y)** %s \\", "Żółć ěč Игра “x”"])
def test_a_users_text_stays_text(name):
    text = f"{LEGAL.read_text(encoding='utf-8')}name = '{name}'\n"
    Path("board.toml").write_text(text, encoding="utf-8")
    run("build", "board.toml", "--only", "map")
    assert name in all_text("output/kit.pdf")
    labels = [e.get("aria-label", "") for e in ET.parse("output/svg/01-map.svg").iter()]
    assert name in "".join(labels)
    run("build", "board.toml", "--only", "map", "--live-text")
    texts = ET.parse("output/svg/01-map.svg").iter("{http://www.w3.org/2000/svg}text")
    assert name in "".join(element.text for element in texts)
