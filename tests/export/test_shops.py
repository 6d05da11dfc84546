"""Pages as PNG, single faces, print shops, and the warnings of what will print badly."""

import csv
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from card_sheets import cards, extent, is_near, write, write_list, write_picture
from PIL import Image
from support import ROOT, run

import printplay

pytestmark = pytest.mark.usefixtures("reused_work")

FACES = Path("output/faces")
IMP = [["Name", "Text"], ["Imp", "Bites."]]
ROUGH = ("--format", "faces", "--dpi", 30)
# Red to the edge, with a blue square of 10 mm whose corner is 10 mm from the top left.
MARKED = """
[front]
ground = { shape = "rectangle", box = [0, 0, 63.5, 88.9], colour = "#ff0000" }
mark = { shape = "rectangle", box = [10, 10, 10, 10], colour = "#0000ff" }
title = { text = "{title}", box = [10, 40, 40, 10] }
"""


def pixels(file):
    with Image.open(file) as picture:
        return np.asarray(picture).astype(np.int16)


def size_of(file):
    with Image.open(file) as picture:
        return picture.size


def counts():
    with (FACES / "counts.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder="output"):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def blank_faces(monkeypatch):
    """For tests of what is said of the faces, which never open one."""
    blank = Image.new("RGB", (1, 1))
    monkeypatch.setattr("printplay.export.faces.render_pictures", lambda s, *_: [blank] * len(s))


def test_pages_have_the_chosen_resolution_and_record_it():
    cards(IMP, "--format", "png", "--dpi", 100, "--paper", "letter")
    with Image.open("output/png/01-cards.png") as page:
        assert page.size == (850, 1100)
        assert page.info["dpi"] == pytest.approx((100, 100), abs=0.02)


@pytest.mark.parametrize(
    ("flags", "dpi", "bleed"),
    [
        (["--shop", "the-game-crafter"], 300, 37.5),
        (["--shop", "mpc", "--format", "png", "--corners", 5, "--marks", "both"], 300, 36),
        (["--shop", "MakePlayingCards", "--dpi", 600], 600, 72),
        (["--format", "faces"], 300, 0),
        (["--format", "faces", "--bleed", "0.1in", "--dpi", 100], 100, 10),
    ],
)
def test_a_face_has_exact_pixels_and_is_coloured_to_its_corners(flags, dpi, bleed):
    assert not cards(IMP, "--template", write("t.toml", MARKED), *flags).stderr
    with Image.open(file := FACES / counts()[0]["front"]) as face:
        assert (face.mode, face.size) == ("RGB", (2.5 * dpi + 2 * bleed, 3.5 * dpi + 2 * bleed))
        assert face.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
    picture, per_mm = pixels(file), dpi / 25.4
    plain, rim = is_near(picture, "#ff0000", 3), int(bleed + 5 * per_mm)
    plain[rim:-rim, rim:-rim] = True
    assert plain.all()
    mark = [mm + bleed / per_mm for mm in (10, 10, 20, 20)]
    assert extent(is_near(picture, "#0000ff"), per_mm) == pytest.approx(mark, abs=1.5 / per_mm)
    assert not Path("output/png").exists()


@pytest.mark.parametrize(
    ("size", "mm", "name", "expected"),
    [
        ("63x88mm", (63, 88), "Euro Poker Deck", (825, 1125)),
        ("2.48x3.46in", (62.992, 87.884), "Euro Poker Deck", (825, 1125)),
        ("70x70mm", (70, 70), "Euro Square Deck", (900, 900)),
        ("56x87mm", (56, 87), "US Game Deck", (750, 1125)),
        ("52x87mm", (52, 87), "Mint Tin Deck", (750, 1125)),
        ("bridge", (57.15, 88.9), "Bridge Deck", (750, 1125)),
        ("tarot", (69.85, 120.65), "Tarot Deck", (900, 1500)),
    ],
)
def test_a_card_has_the_shops_own_pixels_and_lies_unscaled_in_their_middle(
    size, mm, name, expected
):
    width, height = mm
    layers = MARKED.replace("63.5, 88.9", f"{width}, {height}").replace("10, 40, 40", "10, 40, 30")
    result = cards(IMP, "--template", write("t.toml", f'size = "{size}"{layers}'), "--shop", "tgc")
    assert name in result.stdout and not result.stderr
    picture, per_mm = pixels(FACES / counts()[0]["front"]), 300 / 25.4
    assert picture.shape[1::-1] == expected
    assert is_near(picture[[0, 0, -1, -1], [0, -1, 0, -1]], "#ff0000", 3).all()
    left, top = (np.divide(expected, per_mm) - mm) / 2
    mark = [left + 10, top + 10, left + 20, top + 20]
    assert extent(is_near(picture, "#0000ff"), per_mm) == pytest.approx(mark, abs=1.5 / per_mm)


@pytest.mark.parametrize(
    ("size", "nearest"),
    [("mini-european", "1.75x2.5in"), ("59x91mm", "2.25x3.5in"), ("87x62mm", "88x63mm")],
)
def test_a_size_that_the_shop_does_not_sell_gets_the_nearest_that_it_does(
    size, nearest, blank_faces
):
    said = cards(IMP, "--shop", "tgc", "--card-size", size).stderr
    assert "sells nothing of" in said and f"Give --card-size {nearest}." in said
    assert "sells nothing" not in cards(IMP, "--shop", "tgc", "--card-size", nearest).stderr
    assert "see that it has one" in cards(IMP, "--shop", "mpc", "--card-size", size).stdout


def test_a_card_on_its_side_stands_upright_and_its_back_shares_its_top_edge():
    cards([["Question", "Answer"], ["Why?", "So."]], "--template", "flash", "--shop", "tgc")
    front, back = (pixels(FACES / counts()[0][side]) for side in ("front", "back"))
    assert front.shape == back.shape == (1125, 825, 3)
    # 6 mm from the top edge are the front's band and the back's sign.
    depth = round(37.5 + 6 * 300 / 25.4)
    is_dark = [[face[562, x].min() < 100 for x in (depth, -depth)] for face in (front, back)]
    assert is_dark == [[False, True], [True, False]]


def test_a_round_token_is_round_unless_it_is_for_a_shop():
    cards([["Name"], ["Gold"]], "--template", "token", "--format", "faces")
    alpha = pixels(FACES / counts()[0]["front"])[..., 3]
    assert alpha.mean() / 255 == pytest.approx(np.pi / 4, abs=0.01)
    cards([["Name"], ["Gold"]], "--template", "token", "--shop", "tgc")
    assert pixels(FACES / counts()[0]["front"]).shape == (375, 375, 3)


def test_each_distinct_face_is_written_once_and_counted():
    rows = [["Imp", "Bites.", 3, "A"], ["Imp", "Hides.", 1, "A"], ["Imp", "Bites.", 2, "A"]]
    rows += [["Imp", "Bites.", 1, "B"], ["Orc", "Gone.", 0, "C"]]
    cards([["Name", "Text", "Count", "Back"], *rows], *ROUGH)
    bites, hides, other = listed = counts()
    assert [(row["name"], row["count"]) for row in listed] == [("Imp", n) for n in "511"]
    assert bites["front"] == other["front"] != hides["front"]
    assert bites["back"] == hides["back"] != other["back"]
    named = {row[side] for row in listed for side in ("front", "back")}
    assert set(contents(FACES)) == {*named, "counts.csv"} and len(named) == 4


def test_any_name_gives_a_safe_file_and_no_formula():
    names = ["CON", "nul.", "imp", "IMP", "../a\\b<c>?", "Игра", "Żółć", "long " * 30]
    names += ["=1+1", "+1", "-1 life", "@home", 'a; "=1+1', "two\n=lines"]
    rows = [["Name", "Text"], *([name, "x"] for name in names)]
    cards(rows, "--template", write("t.toml", MARKED.replace("40, 10]", "40, 40]")), *ROUGH)
    files = [row["front"] for row in counts()]
    assert len(set(files)) == len(names) == len(contents(FACES)) - 1
    assert all(re.fullmatch(r"cards-[a-z0-9-]{1,50}\.png", file) for file in files)
    assert [row["name"] for row in counts()][:7] == names[:7]
    table = (FACES / "counts.csv").read_bytes()
    assert table.startswith(b"\xef\xbb\xbffront,back,name,count\r\n")
    assert not re.search(rb'[,;\n][ "]*[-=+@]', table)


def test_a_kit_gives_the_shop_its_flat_parts_and_keeps_the_rest_on_paper():
    result = run("build", "choppah-short-hop", "--shop", "tgc", "--only", "tiles,cards,pawns")
    assert re.fullmatch("Warning: tiles: .* sells nothing of 38 × 38 mm.*\n", result.stderr)
    assert "Print the pawns on paper" in result.stdout
    assert Path("output/kit.pdf").exists()
    totals = dict.fromkeys(("tiles", "cards"), 0)
    for row in counts():
        part = row["front"].partition("-")[0]
        totals[part] += int(row["count"])
        # A tile of 38 mm counts as 1.5 in.
        assert size_of(FACES / row["front"]) == {"tiles": (525, 525), "cards": (825, 1125)}[part]
        assert bool(row["back"]) == (part == "cards")
    assert totals == {"tiles": len(printplay.load("choppah-short-hop").graph), "cards": 12}
    assert [row["count"] for row in counts() if row["name"] == "DECOY"] == ["3"]

    (tunnel,) = FACES.glob("tiles-*tunnel*")
    band = pixels(tunnel)[375:]
    words = np.abs(band - band[-1, 0]).max(axis=2) > 12
    left, _, right, bottom = extent(words, 1)
    assert left >= 74 and right <= 525 - 74 and 375 + bottom <= 525 - 74


def test_a_board_has_bleed_into_its_corners():
    run("build", "captain-america-lift-off", "--only", "board", *ROUGH, "--bleed", 5)
    board = pixels(FACES / "board-front-01.png")
    assert np.abs(board[[0, 0, -1, -1], [0, -1, 0, -1]] - board[0, 100]).max() < 10


@pytest.mark.parametrize("layout", ["batman-old-town", "spider-man-first-swing"])
def test_the_games_cards_keep_to_the_safe_zone(layout, blank_faces):
    made = printplay.build(layout, only="cards", shop="tgc", formats="png", dpi=30)
    assert made.warnings == ("The Game Crafter asks for 300 dpi, not 30. Leave out --dpi.",)
    assert made.pages == () and len(counts()) == 24


@pytest.mark.parametrize(
    "starter", sorted((ROOT / "templates/starters").glob("*.csv")), ids=lambda p: p.stem
)
def test_the_shipped_templates_keep_to_the_safe_zone(starter, blank_faces):
    made = printplay.cards(starter, template=starter.stem, shop="tgc", formats="png", dpi=30)
    assert [warning for warning in made.warnings if "--dpi" not in warning] == []


def test_a_kits_cards_that_are_too_small_for_the_safe_zone_are_named(blank_faces):
    made = printplay.build("choppah-short-hop", only="cards", card_size="45x50mm", shop="mpc")
    assert any(re.match("cards: .*'DECOY'.*safe zone", said) for said in made.warnings)


def test_accents_on_a_title_of_two_lines_keep_to_the_safe_zone(blank_faces):
    assert not cards([["Name", "Text"], ["Élan jumping quickly " * 2, "x"]], "--shop", "tgc").stderr


@pytest.mark.parametrize(
    ("keys", "box", "warns"),
    [
        ("", "[2, 40, 50, 10]", True),
        ("", "[3.2, 40, 50, 10]", False),
        # 4 mm from the sides of the square is outside the circle in it.
        ('outline = "round"', "[4, 4, 50, 10]", True),
        ('outline = "round"', "[4, 27, 50, 10]", False),
    ],
)
def test_text_outside_the_safe_zone_names_its_card_and_row(keys, box, warns, blank_faces):
    layers = f'[front.text]\ntext = "{{text}}"\nalign = "left"\nbox = {box}\n'
    layers += '[front.title]\ntext = "{title}"\nbox = [20, 45, 20, 8]'
    flags = "--template", write("t.toml", f'size = "square"\n{keys}\n{layers}')
    rows = [["Name", "Text"], ["Imp", ""], ["Orc", "Hits"]]
    said = cards(rows, *flags, "--shop", "mpc").stderr
    assert bool(re.fullmatch("Warning: row 3: .*'Orc'.*'Hits'.*safe zone.*\n", said)) == warns
    assert bool(said) == warns and not cards(rows, *flags, *ROUGH).stderr


@pytest.mark.parametrize("flags", [("--bleed", 3), ("--format", "svg"), ROUGH])
def test_a_coarse_picture_is_named_once_with_its_rows(flags):
    # A poker card is 2.5 × 3.5 in.
    coarse, fine = write_picture("a.png", "red", (250, 350)), "b.png"
    write_picture(fine, "blue", (375, 525))
    (said,) = cards([["Picture"], [coarse], [fine], [coarse]], *flags).stderr.splitlines()
    assert re.match(r"Warning: row 2, row 4: .* a\.png .* 100 dpi.* 375 × 525 pixels", said)


def test_a_themes_coarse_picture_is_named_only_if_it_is_printed():
    write_picture("back.png", "red", (58, 83))
    theme = write("t.toml", 'game = "choppah"\n[pictures]\nback = "back.png"')
    job = {"theme": theme, "only": "cards", "formats": "pdf"}
    assert not printplay.build("choppah-short-hop", **job).warnings
    (said,) = printplay.build("choppah-short-hop", backs="fold", **job).warnings
    assert re.match(r"cards: .*back\.png .* 25 dpi", said)  # about a pixel to the mm


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--shop", "game-crafter"], "Did you mean 'the-game-crafter'"),
        (["--format", "png", "--dpi", 0], "from 30 to 1200"),
        (["--format", "png", "--dpi", "fine"], "whole number"),
        # A4 is 96.7 square inches, so 100 million pixels are 1,017 dpi.
        (["--format", "png", "--dpi", 1200], "Give --dpi 1010 or less"),
        (["--format", "faces", "--card-size", "20x20in", "--dpi", 600], "12,000 × 12,000"),
        (["--format", "faces", "--tuck-box"], "Add pdf"),
    ],
)
def test_wrong_usage_says_what_to_change_and_writes_nothing(flags, expected):
    assert expected in cards(IMP, *flags, status=2).stderr
    assert not Path("output").exists()


def test_a_kit_with_no_flat_part_is_refused():
    said = run("build", "choppah-short-hop", "--only", "rules", "--shop", "tgc", status=2).stderr
    assert "--only" in said and not Path("output").exists()


def test_a_rebuild_gives_the_same_bytes_and_clears_only_its_own_faces():
    rows = [*IMP, ["Orc", "Hits."], ["Elf", "Hides."]]
    cards(rows, *ROUGH)
    first = contents()
    shutil.rmtree("output")
    cards(rows, *ROUGH)
    assert contents() == first
    write(FACES / "mine.png", "mine")
    write(FACES / "cards-front-03-elf.png", "edited")
    cards(IMP, *ROUGH)
    theirs = {"mine.png", "cards-front-03-elf.png"}
    ours = {"cards-front-01-imp.png", "cards-back-01.png", "counts.csv"}
    assert set(contents(FACES)) == theirs | ours
    cards(IMP)
    assert set(contents(FACES)) == theirs


def test_a_kit_and_a_deck_in_one_folder_say_which_of_the_others_files_they_replace():
    kit = "build", "choppah-short-hop", "--only", "cards", *ROUGH
    assert "replaced" not in run(*kit).stderr
    assert "faces/counts.csv, of the kit" in cards(IMP, *ROUGH).stderr
    assert "replaced" not in cards(IMP, *ROUGH).stderr
    assert "faces/counts.csv, of the deck" in run(*kit).stderr


def test_files_too_large_for_memory_come_out_the_same(monkeypatch):
    printplay.cards(write_list(IMP), "small", formats="pdf,faces", dpi=30)
    monkeypatch.setattr("printplay.export.spool._IN_MEMORY", 1_000)
    printplay.cards(write_list(IMP), "large", formats="pdf,faces", dpi=30)
    assert contents("large") == contents("small")
