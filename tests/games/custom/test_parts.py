"""An own game's [parts]: tokens, tiles, standees, dice, spinners and boxes."""

import csv
import json
import math
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from shapely import Polygon
from support import ROOT, pages_of, problems_of, run, text_of

import printplay
from printplay.art.kit import KitSettings
from printplay.art.pieces.own_dice import EDGES, tabs_of
from printplay.art.pieces.solids import solid_net
from printplay.art.pieces.spinner import sector_angles
from printplay.core.errors import InputError
from printplay.draw.text.bounds import placed_texts
from printplay.games.registry import game_for
from printplay.themes.theme import default_theme

SAMPLE = ROOT / "tests" / "formats" / "custom-1-forms" / "parts.toml"
TOKENS = '[parts.a]\nkind = "tokens"\n'
CARDS = 'decks.d.cards = [{ title = "A", copies = 30 }]\n'
BOARD = 'board.paths = ["start 1..4"]\nboard-size = "270x190mm"\n'


def written(text):
    Path("game.toml").write_text(f'format = 1\ngame = "custom"\n{text}', encoding="utf-8")
    return Path("game.toml")


def parts_of(text):
    board = printplay.load(written(text))
    art = game_for(board).artwork(board, KitSettings(default_theme("custom")))
    return {part.key: part for part in art.contents().parts}


def words_on(scene):
    return [each.text.text.strip() for each in placed_texts(scene.root)]


def inside(box):
    return [int(side) for side in re.findall(r"\d+", box.label)]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("parts")
    return out, printplay.build(SAMPLE, out, paper="a4", formats="pdf,faces,tts", dpi=72)


def test_the_saved_sample_opens_whole_and_survives_saving(built):
    expected = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
    for file in (SAMPLE, built[0] / "layout.toml"):
        assert json.loads(run("graph", file).stdout) == expected


def test_small_parts_share_sheets_and_page_one_lists_them(built):
    out, made = built
    assert {"gold", "land", "crew"} <= set(made.pages[1])
    front, *_, rules = map(text_of, pages_of(out / "kit.pdf"))
    for words in ("Gold: 3 tokens", "Land: 3 tiles", "2 dice to fold", "160 × 110 × 40 mm"):
        assert words in front
    assert "Fold each two-sided piece" in front and "A die to fold" not in front
    assert "Forest (4) ×2, Keep" in rules


def test_parts_reach_the_shop_and_the_tabletop(built):
    out, _ = built
    with (out / "faces" / "counts.csv").open(encoding="utf-8-sig") as file:
        rows = {row[2]: row for row in csv.reader(file)}
    assert rows["Forest (4)"][3] == "2" and rows["Forest (4)"][1] == rows["Keep"][1] != ""
    things = json.loads(next((out / "tts").glob("*.json")).read_text())["ObjectStates"]
    kinds = Counter(thing["Name"] for thing in things)
    assert [kinds[k] for k in ("Custom_Tile", "Custom_Dice", "Figurine_Custom")] == [7, 2, 1]
    # The weights add up to 26, which goes three times into 100.
    key = next(thing["Description"] for thing in things if thing["Name"] == "Die_10")
    assert "00 to 59: Calm\n60 to 74: Gale\n75 to 77: 3\n78 to 99: roll again" in key


def test_a_picture_is_saved_by_its_relative_path():
    Path("art").mkdir()
    Path("art/a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    board = printplay.load(written(TOKENS + 'pieces = [{ name = "A", back = "a.svg" }]'))
    saved = printplay.save(board, "out/layout.toml")
    assert 'back = { picture = "../art/a.svg" }' in saved.read_text()


def test_a_key_that_the_kit_has_already_selects_both_parts():
    file = written('roll = "d8"\n[parts.spinner]\nsectors = [1, 2]\nsize = 60')
    made = printplay.build(file, only="spinner", formats="pdf")
    assert made.pages == (("spinner", "own-spinner"),)


def test_a_few_tokens_go_beside_a_narrow_part_and_get_no_sheet_of_their_own():
    tall = '[parts.tall]\nkind = "tiles"\nsize = "60x270mm"\n'
    made = printplay.build(written(tall + TOKENS + "copies = 3"), only="tall,a", paper="a4")
    assert made.pages == (("tall", "a"),)


def test_each_back_lies_behind_its_front_in_a_class_set():
    pieces = 'pieces = [{ name = "Ax", back = "Ay" }, { name = "Bx", back = "By", copies = 2 }]'
    options = {"backs": "duplex-long", "copies": 3, "paper": "a4", "formats": "pdf"}
    printplay.build(written(TOKENS + pieces), "out", only="a", **options)

    def centres(page, word):
        text = page.get_textpage()
        finder, found = text.search(word, match_case=True), []
        while match := finder.get_next():
            (left, _, _, top), (*_, right, _) = (text.get_charbox(match[0] + n) for n in (0, 1))
            found.append(((left + right) / 2, top))
        return found

    front, back = pages_of("out/kit.pdf")
    for letter, count in (("A", 3), ("B", 6)):
        fronts, backs = centres(front, f"{letter}x"), centres(back, f"{letter}y")
        assert len(fronts) == len(backs) == count
        for x, y in fronts:
            assert min(math.dist((front.get_size()[0] - x, y), at) for at in backs) < 3


@pytest.mark.parametrize(("faces", "edges"), [(6, 12), (8, 12), (12, 30), (20, 30)])
def test_a_net_closes_with_one_tab_to_a_join_and_nothing_overlaps(faces, edges):
    net = solid_net(faces, EDGES[faces])
    assert len(net.faces) == faces and len(net.hinges) + len(net.joins) == edges
    tabs = tabs_of(net, EDGES[faces])
    assert all((one in tabs) != (other in tabs) for one, other in net.joins)
    shapes = [*map(Polygon, net.faces), *(Polygon([a, *tabs[a, b], b]) for a, b in tabs)]
    assert all(shape.is_valid for shape in shapes)
    assert max(a.intersection(b).area for a, b in combinations(shapes, 2)) < 0.01


@pytest.mark.parametrize(("faces", "times"), [(2, 3), (4, 2), (5, 4), (12, 1)])
def test_faces_repeat_evenly_to_fill_a_solid(faces, times):
    letters = list("ABCDEFGHIJKL"[:faces])
    found = Counter(words_on(parts_of(f"parts.die.faces = {letters}")["die"].bare[0]))
    assert [found[letter] for letter in letters] == [times] * faces


def test_sectors_follow_their_weights_and_copies_are_spread():
    assert sector_angles([2, 1, 1]) == [(0, 180), (135, 90), (225, 90)]
    sectors = '[{ name = "A", copies = 2 }, "B", { name = "C", weight = 2 }]'
    assert "".join(parts_of(f"parts.spinner.sectors = {sectors}")["spinner"].sectors) == "ABACC"


def test_a_tuck_box_holds_the_cards_and_the_die():
    box = parts_of(f'roll = "d6"\n{CARDS}[parts.box]\ncard-thickness = 0.3')["box"]
    long, short, depth = inside(box)
    assert "tuck" in box.label and 88.9 < long < 95 and 63.5 < short < 70
    assert 30 * 0.3 + 20 < depth < 36


def test_a_tray_holds_the_folded_board_and_every_piece_fits_the_page():
    parts = parts_of(BOARD + "[parts.box]")
    long, short, _ = inside(parts["box"])
    assert "in half" in parts["box"].assembly and long > 190 and short > 270 / 2
    for piece in (piece for key in parts if key.startswith("box") for piece in parts[key].pieces):
        assert min(piece.size) <= 197 and max(piece.size) <= 277


def test_a_large_box_is_divided_and_a_huge_one_refused():
    box = parts_of('[parts.box]\nstyle = "tray"\nsize = "280x190x40"')["box"]
    assert len(box.pieces) == 4 and "glue the next piece here" in words_on(box.pieces[0])
    with pytest.raises(InputError, match=r"parts\.box.*over the limit of 4.*--paper"):
        parts_of('[parts.box]\nstyle = "tray"\nsize = "500x500x90"')


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        (TOKENS + 'text = "Antidisestablishmentarianism"', "text", "larger 'size'"),
        (TOKENS + 'picture = "gone.png"', "picture", "gone.png"),
        (
            'roll = "d6"\n[parts.a]\nkind = "box"\nsize = "60x60x10"',
            "box",
            "It needs 60 × 60 × 23 mm",
        ),
    ],
)
def test_the_check_names_a_part_that_cannot_be_printed(keys, code, words):
    message = problems_of(written(keys))[code]["message"]
    assert "'parts.a'" in message and words in message


FAULTS = {
    '[parts.a]\nkind = "tokns"': "line 4, key 'parts.a.kind'.*Did you mean 'tokens'",
    TOKENS + "size = 2": "line 5, key 'parts.a.size'.*from 8 to 400 mm",
    TOKENS + 'size = "20x30mm"': "one length",
    TOKENS + "pices = [1]": "Did you mean 'pieces'",
    TOKENS + "copies = 0": "has no copies",
    TOKENS + "pieces = []": "has no pieces",
    TOKENS + 'pieces = [{ icon = "nosuchicon" }]': r"pieces\[0\].icon",
    TOKENS + "pieces = [1, 2]\ncopies = 600": "1,200 pieces, over the limit",
    TOKENS + 'list = "bad.csv"': "bad.csv, row 3, column 'Back colour': 'zz' is not a colour",
    "parts.die.faces = [1, 2, 3, 4, 5, 6, 7]": 'has 7 faces.*kind = "spinner"',
    "parts.spinner.sectors = [1]": "from 2 to 40 sectors",
    "parts.spinner.sectors = [{ weight = 100 }, 1]": "add up to 101",
    'parts.box.size = "10x10"': "length x width x depth",
}


@pytest.mark.parametrize("keys", FAULTS)
def test_a_fault_has_its_place_and_its_fix(keys):
    Path("bad.csv").write_text("Name,Back colour\nA,red\nB,zz\n")
    with pytest.raises(InputError, match=FAULTS[keys]):
        printplay.load(written(keys))


def test_a_bare_list_of_words_is_read_whole_and_an_unknown_column_is_told():
    Path("a.txt").write_text("Cat\nDog\nHen\n")
    assert parts_of(TOKENS + 'list = "a.txt"')["a"].names == ["Cat", "Dog", "Hen"]
    Path("a.csv").write_text("Name,Wibble\nCat,x\nDog,y\n")
    assert "no place for it: 'Wibble'" in run("check", written(TOKENS + 'list = "a.csv"')).output
