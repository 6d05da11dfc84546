"""Card templates: the shipped ones, and users' own."""

import shutil
from pathlib import Path

import pymupdf_fonts
import pytest
from card_sheets import (
    PDF,
    card_picture,
    card_texts,
    cards,
    colour_at,
    extent,
    is_near,
    write,
    write_picture,
)
from support import ROOT, all_text, pages_of, picture_of, run

ROWS = [["Name", "Text", "Might"], ["Imp", "Bite.", 3]]
LAYER = '[front.a]\nbox = [5, 5, 50, 20]\ntext = "{Name}"\n'


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("basic", "Fireball Deal 3 damage"),
        ("plain", "Lighthouse Draw it"),
        ("creature", "Forest beast 1 5"),
        ("event", "GOOD NEWS"),
        ("flash", "Lima"),
        ("playing", "10"),
        ("token", "Gold"),
    ],
)
def test_init_writes_a_deck_that_prints_without_a_warning(template, words):
    command = run("init", "my deck", "--template", template).stdout.splitlines()[-1]
    assert command == "  printplay cards 'my deck/cards.csv' --template 'my deck/template.toml'"
    design = Path("my deck/template.toml")
    trial = design.read_text(encoding="utf-8").partition("try it:\n")[2].partition("\n\n")[0]
    write(design, design.read_text(encoding="utf-8") + trial.replace("#\n", "").replace("# ", ""))
    result = run("cards", "my deck/cards.csv", "--template", design, "--backs", "duplex-long")
    assert words in all_text(PDF)
    assert not result.stderr and "Left out" not in result.stdout


def test_init_keeps_a_users_files():
    write("cards.csv", "mine")
    assert "--force" in run("init", status=2).stderr
    assert Path("cards.csv").read_text() == "mine" and not Path("template.toml").exists()
    run("init", "--force")
    assert "Fireball" in Path("cards.csv").read_text(encoding="utf-8")


def test_init_again_leaves_a_template_whose_comments_differ_and_stops_at_a_changed_one():
    run("init")
    design = Path("template.toml")
    mine = "# As an older release had it.\n" + design.read_text(encoding="utf-8")
    write(design, mine)
    Path("cards.csv").unlink()
    run("init")
    assert design.read_text(encoding="utf-8") == mine and Path("cards.csv").exists()
    for changed in (mine.replace('extends = "basic"', 'extends = "flash"'), mine + "["):
        write(design, changed)
        assert "template.toml: is there already" in run("init", status=2).stderr


def test_a_template_of_format_1_prints_as_it_did():
    shutil.copy(ROOT / "tests/formats/template-1/cards.toml", "t.toml")
    Path("face.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))
    write_picture("Imp.png", "#ff00ff")
    cards(
        [["Name", "Family", "Strength"], ["Imp", "Vixen", 3], ["Imp", "Owl", ""]],
        "--template",
        "t.toml",
    )
    assert card_texts() == ["IMP {3} Sly Row 2 of Deck", "IMP {1} Other Row 3 of Deck"]
    first, second = card_picture(0), card_picture(1)
    assert [colour_at(card, 50, 13) for card in (first, second)] == ["#c04000", "#000080"]
    assert colour_at(first, 3, 75) == "#000080"
    assert extent(is_near(first, "#ff00ff"), 4) == pytest.approx((5, 20, 55, 58), abs=0.5)
    # A square icon is three quarters of its place.
    pips = [is_near(card, "#00ff00", 128).sum() / 16 / 7.5**2 for card in (first, second)]
    assert pips == pytest.approx([3, 1], rel=0.08)


def test_a_template_extends_a_file_whose_pictures_lie_beside_it():
    write(
        "base/look.toml",
        'extends = "basic"\n[front.logo]\npicture = "logo.png"\nbox = [4, 16, 9, 6]',
    )
    write_picture("base/logo.png", "#20c040")
    write(
        "mine.toml",
        'extends = "base/look.toml"\n[front]\nband.colour = "#123456"\ntype.hidden = true',
    )
    said = cards(ROWS, "--template", "mine.toml").stdout
    assert card_texts() == ["I Imp Bite. Might: 3"] and "mine.toml" in said
    assert [colour_at(card_picture(), *at) for at in ((8, 19), (31, 3.7))] == ["#20c040", "#123456"]


def test_inherited_layers_stretch_to_another_size():
    write("t.toml", 'extends = "basic"\nsize = "tarot"\n[front]\nstock.colour = "#ff0000"')
    cards(ROWS, "--template", "t.toml")
    left, top, right, bottom = extent(is_near(picture_of(pages_of(PDF)[0], 8), "#ff0000"), 8)
    assert sorted((right - left, bottom - top)) == pytest.approx([69.85, 120.65], abs=0.4)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (LAYER + 'colur = "red"', 4, "Did you mean 'colour'?"),
        (LAYER + 'size = "big"', 4, "key 'front.a.size': must be a number"),
        (LAYER + "size = 4", 4, "at least 6"),
        (LAYER + 'align = "centred"', 4, "Did you mean 'centre'?"),
        (LAYER + 'colour = "blu3"', 4, "is not a colour"),
        (LAYER + 'fit = "fill"', 4, "only for picture layers"),
        (LAYER + 'until = "a"', 4, "leads back"),
        (LAYER + 'like = "b"', 4, "unknown layer"),
        (LAYER + 'icon = "cat"', 1, "exactly one of"),
        (LAYER + 'when = "Mihgt"', 4, "Did you mean 'Might'?"),
        (LAYER.replace("Name", "Nmae"), 3, "Did you mean 'Name'?"),
        (LAYER.replace("50", "60"), 2, "beyond the card"),
        (LAYER.replace("50", "nan"), 2, "front.a.box"),
        (LAYER.replace("{Name}", "ሀ"), 3, "no font has"),
        (LAYER.replace("{Name}", "long " * 300), 1, "6 pt"),
        (LAYER.replace('text = "{Name}"', 'icon = "catt"'), 3, "Did you mean 'cat'?"),
        (LAYER.replace('text = "{Name}"', 'picture = "logo.png"'), 3, "no picture 'logo.png'"),
        ('extends = "basic"\n[front.titel]\nsize = 9', 2, "Did you mean 'title'?"),
        ('extends = "basic"\n[defaults]\nink = "inky"', 3, "is not a colour"),
        ('extends = "basic"\n[columns]\ntitle = "Nom"', 3, "unknown column 'Nom'"),
        ('extends = "basic"\n[columns]\ntitel = "Name"', 3, "Did you mean 'title'?"),
        ('extends = "basic"\n[defaults]\ncolor = "red"', 3, "Did you mean 'colour'?"),
        ('extends = "basic"\n[fonts]\nbold = "gone.ttf"', 3, "no such font"),
        ('extends = "basik"', 1, "Did you mean 'basic'?"),
        ('extends = "t.toml"', 1, "leads back"),
        ('size = "pokr"\n' + LAYER, 1, "Did you mean 'poker'?"),
        ("format = 2", 1, "Upgrade"),
    ],
)
def test_a_mistake_names_its_line_and_the_fix(text, line, words):
    said = cards(ROWS, "--template", write("t.toml", text), status=2).stderr
    assert f"t.toml, line {line}, key" in said and words in said


def test_a_value_that_a_table_lacks_names_its_row():
    rows = [["Rank", "Suit"], [7, "herts"], ["Skip", "clubs"]]
    said = cards(rows, "--template", "playing", status=2).stderr
    assert "row 2, column 'Suit'" in said and "Did you mean 'hearts'?" in said
    assert "row 3, column 'Rank': 'Skip' must be a number" in said


def test_a_playing_card_has_as_many_pips_as_its_rank():
    cards([["Rank", "Suit"], *([rank, "♦"] for rank in range(2, 11))], "--template", "playing")
    areas = [(255 - card_picture(n)[4:-4, 54:200, 1]).sum() for n in range(9)]
    assert [round(2 * area / areas[0]) for area in areas] == list(range(2, 11))
