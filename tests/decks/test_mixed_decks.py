"""A Template column, and several lists in one run."""

import csv
import json
import pickle
from pathlib import Path

import pytest
from card_sheets import PDF, card_texts, cards, extent, is_near, write, write_list
from support import all_text, pages_of, picture_of, run

import printplay

RED, GREEN, BLUE = "#ff0000", "#00cc00", "#0000ff"


def solid(name, size, back):
    """Its back has a blue square behind the one at the top left of its front."""
    width, height = size
    layers = (
        f'[{side}]\nall = {{ shape = "rectangle", box = [0, 0, {width}, {height}], '
        f'colour = "{colour}" }}\n'
        f'spot = {{ shape = "rectangle", box = [{x}, {y}, 8, 8], colour = "{spot}" }}\n'
        for side, colour, spot, x, y in back
    )
    write(name, f'format = 1\nsize = "{width}x{height}mm"\n' + "".join(layers))


def test_each_card_has_the_template_that_it_names():
    write(
        "Own Look.toml",
        'format = 1\n[front]\nt = { text = "Own {title}", box = [5, 5, 50, 20] }',
    )
    rows = [
        ["Name", "Template", "Text", "Attack", "Health"],
        ["Ogre", " Creature", "Roars.", "7", "9"],
        ["Map", "", "Shows.", "", ""],
        ["Key", "own_look", "Opens.", "", ""],
    ]
    said = cards(rows).stdout
    ogre, chart, key = card_texts()
    assert "Attack:" not in ogre and {"7", "9", "Roars."} <= set(ogre.split())
    assert "Shows." in chart and key == "Own Key"
    assert "Own Look.toml does not print 'Text' (row 4)" in said
    assert "Creature" not in ogre


def test_a_misspelt_template_is_reported_with_the_other_faults():
    rows = [["Name", "Template", "Count"], ["Imp", "creture", "1"], ["Elf", "", "lots"]]
    said = cards(rows, status=2).stderr
    assert "row 2, column 'Template': unknown template 'creture'. Did you mean 'creature'?" in said
    assert "row 3, column 'Count'" in said
    cards(rows[:2], "--skip", "Template")


def test_sizes_share_a_sheet_and_each_back_is_behind_its_front():
    sides = [("front", "white", BLUE, 0, 0), ("back", "white", BLUE, 52, 0)]
    solid("wide.toml", (60, 40), sides)
    solid("tall.toml", (40, 60), [(side, RED, RED, 0, 0) for side in ("front", "back")])
    solid("small.toml", (30, 30), [(side, GREEN, GREEN, 0, 0) for side in ("front", "back")])
    rows = [["Name", "Template"], ["a", "tall"], ["b", "wide.toml"], ["c", "small"]]
    cards(rows, "--backs", "duplex-long", "--marks", "none")
    front, back = (picture_of(page, 2) for page in pages_of(PDF))
    for colour, size in ((RED, (40, 60)), (GREEN, (30, 30)), (BLUE, (8, 8))):
        left, top, right, bottom = found = extent(is_near(front, colour), 2)
        assert (right - left, bottom - top) == pytest.approx(size, abs=1)
        assert extent(is_near(back, colour)[:, ::-1], 2) == pytest.approx(found, abs=1)


def test_lists_are_packed_together_with_their_own_backs_and_exports():
    write_list([["Name", "Qty", "Weight"], ["Knight", "2", "80"]], "heroes.csv")
    write_list([["Name", "Text"], ["Pit", "Fall."]], "traps.csv")
    flags = "--backs", "duplex-long", "--format", "pdf,faces,tts", "--dpi", "30", "--skip", "Weight"
    assert "from 1 row of traps.csv" in run("cards", "heroes.csv", "traps.csv", *flags).stdout
    texts = card_texts()
    assert len(pages_of(PDF)) == 2 and texts[3:] == ["Traps", "Heroes", "Heroes"]
    assert ["Knight" in text for text in texts[:3]] == [True, True, False]
    with Path("output/faces/counts.csv").open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file))[1:] == [
            ["cards-heroes-front-01-knight.png", "cards-heroes-back-01.png", "Knight", "2"],
            ["cards-traps-front-01-pit.png", "cards-traps-back-01.png", "Pit", "1"],
        ]
    saved = json.loads(next(Path("output/tts").glob("*.json")).read_text())
    assert [each["Nickname"] for each in saved["ObjectStates"]] == ["Heroes", "Pit"]


def test_faults_and_warnings_name_their_list():
    write_list([["Name", "Icon"], ["Bee", "bee"]], "good.csv")
    write_list([["Name", "Icon"], ["Ant", "no-such-thing"]], "odd.csv")
    (warning,) = printplay.cards(["good.csv", Path("odd.csv")]).warnings
    assert warning.startswith("odd.csv: row 2")
    for name in ("a.csv", "b.csv"):
        write_list([["Name", "Count"], ["Bee", f"many {name}"]], name)
    with pytest.raises(printplay.ListError) as caught:
        printplay.cards(["a.csv", "good.csv", "b.csv"])
    lines = str(pickle.loads(pickle.dumps(caught.value))).splitlines()
    assert [line.split()[0] for line in lines] == ["a.csv", "row", "b.csv", "row"]
    assert "for one list" in run("cards", "a.csv", "b.csv", "--rows", "2", status=2).stderr
    assert "unknown column" in run("cards", "a.csv", "b.csv", "--skip", "Wt", status=2).stderr


def test_a_list_from_another_program_keeps_its_icon_names_and_spans():
    square = f'<path d="M0 0h9v9H0z" fill="{GREEN}"/>'
    write(
        "icons/wood-pile.svg",
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>',
    )
    text = f'<span size="small">Burn</span> <span foreground="{RED}">**WOOD**</span>'
    assert not cards([["Name", "Icon", "Text"], ["Log", "Wood-pile", text]]).stderr
    assert "Burn WOOD" in card_texts()[0]
    page = picture_of(pages_of(PDF)[0], 4)
    assert is_near(page, GREEN).sum() > 16 * 25**2 and is_near(page, RED, 80).any()


def test_rows_that_name_flash_have_their_choices_lettered():
    rows = [
        ["Name", "Template", "Text", "A", "B", "C", "Answer"],
        ["Rope", "", "Cross a pit.", "", "", "", ""],
        ["Which flies?", "flash", "", "Otter", "Heron", "Newt", "b"],
    ]
    notes = cards(rows, "--backs", "duplex-long").output
    assert "does not print" not in notes and "Left out" not in notes
    said = all_text(PDF)
    assert "B Heron C Newt" in said and "Heron (B)" in said and "Cross a pit." in said
    rows[2][-1] = "Stork"
    assert "row 3: the answer 'Stork' is not one of its choices" in cards(rows, status=2).stderr
