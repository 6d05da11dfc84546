import re
from pathlib import Path

import numpy as np
import pytest
from choppah_boards import NO_SPECIALS, write_layout
from support import CASES, all_text, pages_of, picture_of, run, sets, text_of


def part(name, *arguments):
    run("build", *(arguments or [CASES / "choppah-legal.toml"]), "--only", name, "--format", "pdf")
    return all_text("output/kit.pdf")


def test_the_tiles_are_the_rulebooks():
    text = part("tiles")
    counts = {"START": 1, "Da Choppah": 1, "Tunnel": 2, "Advance": 2, "Retreat": 2}
    counts |= {"vines": 1, "mud": 1, "bridge": 1, "Lost your way": 1, "Lose a turn": 4}
    assert {word: text.count(word) for word in counts} == counts


def test_26_tiles_are_printed():
    part("tiles")
    (page,) = pages_of("output/kit.pdf")
    picture = picture_of(page, 4)
    coloured = picture.max(axis=2) - picture.min(axis=2) > 12
    rows, columns = (np.flatnonzero(coloured.any(axis=axis)) for axis in (1, 0))
    side = 38 * 4
    squares = [
        coloured[y : y + side, x : x + side].mean() > 0.3
        for y in range(rows[0], rows[-1] - side // 2, side)
        for x in range(columns[0], columns[-1] - side // 2, side)
    ]
    assert sum(squares) == 26


def test_the_cards_are_the_rulebooks():
    text = part("cards")
    for words in ("COVER FIRE", "DECOY", "REST UP", "FRAG", "2 tiles", "3 tiles", "5 tiles"):
        assert text.count(words) == 3, words


def test_twelve_pawns_differ_by_number_and_name():
    text = part("pawns")
    faces = re.findall(r"(\d+) ([A-Z][a-z]+)", text.partition("Page")[0])
    assert {int(number) for number, _ in faces} == set(range(1, 13))
    assert len({name for _, name in faces}) == 12


def test_the_map_shows_this_path():
    text = part("map")
    assert "Go to 5" in text and "Go to 18" in text


@pytest.mark.parametrize(("path", "playable"), [("EEEEEESSSSSSWWWWWWNNNNEEE", True), (None, False)])
def test_a_map_says_so_when_it_can_be_played_on(path, playable):
    assert ("Play right on this map" in part("map", write_layout(path=path))) is playable


def test_squares_of_just_20_mm_are_playable():
    """13 squares need 260 mm of the 277 that A4 has; 14 need 280."""
    for length, playable in ((13, True), (14, False)):
        text = part("map", "choppah", *sets(length=length, bends=0, **NO_SPECIALS))
        assert ("Play right on this map" in text) is playable


def test_the_rules_warn_of_traps_and_mark_our_rulings():
    text = part("rules")
    assert "Beware of traps" in text and "† Our ruling" in text and "Jason Pace" in text


def test_the_rules_follow_a_house_variant():
    text = part("rules", "choppah", *sets(length=31, tunnel=4, mud=0, touching="forgiving"))
    assert "the 31 tiles" in text and "same letter" in text and "beside itself" in text
    assert "mud" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_front_page_gives_the_right_page_for_each_part(paper):
    run("build", "choppah", "--seed", 3, "--paper", paper, "--format", "pdf")
    pages = [text_of(page) for page in pages_of("output/kit.pdf")]
    assert len(pages) == 6 and "2 to 12 players" in pages[0]
    for label, sign in (("26 trail tiles", "START"), ("12 pawns", "Owl"), ("The rules", "traps")):
        number = int(re.search(f"{label} page (\\d)", pages[0])[1])
        assert sign in pages[number - 1]
    assert Path("output/layout.toml").is_file()


@pytest.mark.parametrize("touching", ["strict", "forgiving"])
def test_the_rules_say_what_to_do_with_a_trail_that_boxes_itself_in(touching):
    assert "take tiles back" in part("rules", "choppah", "--seed", 1, *sets(touching=touching))
