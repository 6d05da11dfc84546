"""Saved objects for Tabletop Simulator, read as the format's documentation says to read them."""

import json
import re
import tomllib
from collections import Counter
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest
from card_sheets import cards, write
from PIL import Image
from races import race
from support import all_text, run

import printplay

pytestmark = pytest.mark.usefixtures("reused_work")

TTS = Path("output/tts")
ROUGH = ("--format", "tts", "--dpi", 30)
# Each side is all one colour, so a pixel tells which card it is.
FLAT = """
[front.ground]
shape = "rectangle"
box = [0, 0, 63.5, 88.9]
colour = "{colour}"
[back.ground]
shape = "rectangle"
box = [0, 0, 63.5, 88.9]
colour = "{back-colour}"
"""


def objects(folder=TTS):
    (file,) = folder.glob("*.json")
    return json.loads(file.read_bytes())["ObjectStates"]


def local(url):
    assert url.startswith("file:///")
    return Path(url.removeprefix("file://"))


def colour(number):
    return f"#{number:02x}4080"


def flat_deck(rows, *flags):
    """Each row is the numbers of a front and a back, and a count."""
    listed = [[colour(front), colour(back), count] for front, back, count in rows]
    cards(
        [["Colour", "Back-colour", "Count"], *listed], "--template", write("t.toml", FLAT), *flags
    )


def dealt(pile):
    """The numbers of each card's front and back."""
    inside = pile.get("ContainedObjects", [pile])
    assert [card["CardID"] for card in inside] == pile.get("DeckIDs", [pile.get("CardID")])
    found = []
    for card in inside:
        key, slot = divmod(card["CardID"], 100)
        sheet = pile["CustomDeck"][str(key)]
        assert card["CustomDeck"] == {str(key): sheet} and sheet["BackIsHidden"]
        grid = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= grid[0] <= 10 and 2 <= grid[1] <= 7
        back = (slot, *grid) if sheet["UniqueBack"] else (0, 1, 1)
        found.append((number_in(sheet["FaceURL"], slot, *grid), number_in(sheet["BackURL"], *back)))
    return found


def number_in(url, slot, columns, rows):
    with Image.open(local(url)) as sheet:
        assert sheet.mode == "RGB" and sheet.width % columns == sheet.height % rows == 0
        width, height = sheet.width // columns, sheet.height // rows
        x, y = slot % columns * width, slot // columns * height
        ((_, (red, *rest)),) = sheet.crop((x, y, x + width, y + height)).getcolors()
    assert rest == [0x40, 0x80]
    return red


def test_a_large_deck_is_one_pile_on_several_sheets():
    flat_deck([(n, 200, 1 + (n == 3)) for n in range(141)], *ROUGH)
    (pile,) = objects()
    assert pile["Name"] == "DeckCustom" and len(pile["CustomDeck"]) == 3  # 70 + 70 + 1
    assert dealt(pile) == [(n, 200) for n in sorted([*range(141), 3])]


def test_a_full_sheet_is_as_large_as_the_game_allows():
    flat_deck([(n, 200, 1) for n in range(70)], "--format", "tts")
    (sheet,) = objects()[0]["CustomDeck"].values()
    with Image.open(local(sheet["FaceURL"])) as picture:
        assert picture.size == (10 * (4096 // 10), 7 * round(4096 // 10 * 3.5 / 2.5))


def test_each_back_has_its_pile_and_a_lone_card_is_no_deck():
    flat_deck([(1, 200, 1), (2, 201, 1), (3, 200, 2)], *ROUGH)
    deck, lone = objects()
    assert dealt(deck) == [(1, 200), (3, 200), (3, 200)]
    assert (lone["Name"], dealt(lone)) == ("Card", [(2, 201)])
    assert not deck["CustomDeck"].keys() & lone["CustomDeck"].keys()


def test_cards_with_backs_of_their_own_stay_in_one_pile():
    flat_deck([(n, 100 + n, 1) for n in range(72)], *ROUGH)
    (pile,) = objects()
    assert dealt(pile) == [(n, 100 + n) for n in range(72)]


def test_a_template_with_no_back_gets_a_plain_one():
    template = write("t.toml", '[front.title]\ntext = "{title}"\nbox = [5, 5, 50, 50]')
    cards([["Name"], ["**Imp**"], ["Żółć"]], "--template", template, *ROUGH)
    (pile,) = objects()
    assert [card["Nickname"] for card in pile["ContainedObjects"]] == ["Imp", "Żółć"]
    with Image.open(local(pile["CustomDeck"]["1"]["BackURL"])) as back:
        assert back.size == (75, 105) and len(back.getcolors()) == 1


def test_a_kit_has_its_board_pieces_dice_and_rules(untimed):
    result = run("build", "capital-punishment-short-round", *ROUGH)
    assert not result.stderr and "paper" not in result.stdout
    board, *others = things = objects()
    kinds = {"Figurine_Custom": 12, "Bag": 2, "Die_6": 2, "Custom_PDF": 1}
    assert Counter(thing["Name"] for thing in others) == kinds
    bags = [thing["ContainedObjects"] for thing in others if thing["Name"] == "Bag"]
    assert list(map(len, bags)) == [15, 15]
    everything = [*things, *bags[0], *bags[1]]
    assert len({thing["GUID"] for thing in everything}) == len(everything)

    # A tile is two units high at a scale of 1, and a unit is an inch.
    for tile in (board, bags[0][0]):
        with Image.open(local(tile["CustomImage"]["ImageURL"])) as picture:
            assert tile["Transform"]["scaleZ"] * 2 == pytest.approx(picture.height / 30, abs=0.02)
    places = [complex(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in things]
    assert min(abs(one - other) for one, other in combinations(places, 2)) > 1
    assert min(abs(place - places[0]) for place in places[1:]) > board["Transform"]["scaleZ"]

    assert "Criminal" in all_text(local(others[-1]["CustomPDF"]["PDFUrl"]))


def test_a_pawn_is_its_face_with_no_flap_or_fold_line():
    run("build", "choppah-short-hop", "--only", "pawns", "--format", "tts")
    with Image.open(local(objects()[0]["CustomImage"]["ImageURL"])) as pawn:
        rim = {pawn.getpixel((x, y)) for x in range(pawn.width) for y in (0, pawn.height - 1)}
        assert len(rim) == 1 and pawn.height / pawn.width == pytest.approx(27 / 16, abs=0.05)


def test_a_kits_decks_are_apart_and_what_is_left_out_is_said():
    said = run("build", "spider-man-first-swing", "--only", "cards,swing", *ROUGH).stdout
    assert [len(pile["DeckIDs"]) for pile in objects()] == [6] * 4
    assert "without the swing" in said


def die_faces():
    """What each face of the spinner's die gives, by its tooltip, but for those rolled again."""
    (die,) = (
        thing for thing in objects() if thing["Name"].startswith("Die_") and thing["Nickname"]
    )
    sides = int(die["Name"].removeprefix("Die_"))
    assert sides in (4, 6, 8, 10, 12, 20)  # the game's own
    told = dict(re.findall(r"^(\d+): (.*)", die["Description"], re.MULTILINE))
    results = (told.get(str(face), str(face)) for face in range(1, sides + 1))
    return [result for result in results if result != "roll again"]


def odds(results):
    return {str(each): Fraction(n, len(results)) for each, n in Counter(results).items()}


@pytest.mark.parametrize(
    "numbers", [[1, 2], [1, 2, 3], [1, 1, 2, 3, 5], [4, 1, 3, 2], [*range(1, 14)], [*range(1, 21)]]
)
def test_a_die_gives_the_odds_of_a_races_spinner(numbers):
    run("build", race("spaces = 30", f"die = {numbers}"), "--only", "spinner", *ROUGH)
    assert odds(die_faces()) == odds(numbers)


@pytest.mark.parametrize("layout", ["captain-america-lift-off", "batman-old-town"])
def test_the_published_spinners_have_a_plain_die(layout):
    run("build", layout, "--only", "spinner", *ROUGH)
    assert die_faces() == list("123456")


def test_the_fight_spinners_die_has_the_scores_of_both_rings():
    run("build", "spider-man-first-swing", "--only", "spinner", *ROUGH)
    fight = tomllib.loads(Path("output/layout.toml").read_text(encoding="utf-8"))["story"]["fight"]
    scores = (re.findall(r"-?\d+", face.replace("−", "-")) for face in die_faces())
    expected = zip(fight["goblin"], fight["spider-man"], strict=True)
    assert [tuple(map(int, pair)) for pair in scores] == list(expected)


def test_a_one_sheet_game_gets_pawns_and_a_die_though_both_are_drawn_on_its_board():
    run("build", "race-one-sheet", *ROUGH)
    assert sum(thing["Name"] == "Figurine_Custom" for thing in objects()) == 8
    assert die_faces() == list("123456")


def test_hosted_files_give_the_same_bytes_in_any_folder():
    write("deck.csv", "Name\nImp\nOrc")
    made = [
        printplay.cards("deck.csv", folder, tts_url="https://example.org/my-game/", dpi=30)
        for folder in ("one", "two")
    ]
    one, two = ({file.name: file.read_bytes() for file in deck.files} for deck in made)
    assert one == two
    sheet = objects(Path("one/tts"))[0]["CustomDeck"]["1"]
    for url in (sheet["FaceURL"], sheet["BackURL"]):
        assert url.removeprefix("https://example.org/my-game/") in one


@pytest.mark.parametrize("base", ["example.org/game", "https://example.org/a?b", "https://", ""])
def test_a_base_that_is_no_web_folder_is_refused(base):
    assert "https://example.org/" in cards([["Name"], ["Imp"]], "--tts-url", base, status=2).stderr


def test_a_folder_with_spaces_is_named_as_it_is():
    flat_deck([(1, 200, 2)], *ROUGH, "-o", "my jeux é")
    assert dealt(objects(Path("my jeux é/tts"))[0]) == [(1, 200)] * 2


def test_changed_pictures_get_new_names_and_the_old_ones_go():
    names = []
    for dpi in (30, 40):
        run("build", "choppah-short-hop", "--only", "cards", "--format", "tts", "--dpi", dpi)
        names.append({file.name for file in TTS.glob("cards-*")})
    assert len(names[0]) == len(names[1]) == 2 and not names[0] & names[1]
