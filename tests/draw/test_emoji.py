"""Emoji: finding them in text and by name, and using one as a picture or an icon."""

import numpy as np
import pytest
from card_sheets import PDF, card_picture, cards, write
from support import all_text

import printplay
from printplay.draw.emoji import emoji_drawing, emoji_named, is_emoji, name_of, split_emoji
from printplay.draw.icons import icon, icon_or_emoji
from printplay.games.registry import find_game

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def fills(sequence):
    return {shape.fill for shape in emoji_drawing(sequence).children}


@pytest.mark.parametrize(
    "emoji", ["🍌", FAMILY, "🇫🇷", SCOTLAND, "👍🏿", "👩🏽\u200d🚀", "3\ufe0f\u20e3", "♥\ufe0f", "🐿"]
)
def test_a_whole_sequence_is_one_emoji(emoji):
    pieces = [("a ", False), (emoji, True), (emoji, True), ("!", False)]
    assert split_emoji(f"a {emoji}{emoji}!") == pieces
    assert emoji_named(name_of(emoji)).rstrip("\ufe0f") == emoji.rstrip("\ufe0f")


@pytest.mark.parametrize("text", ["♥ ♠ © 3 # ✓", "⭐\ufe0e", "土竜", "🇫"])
def test_symbols_stay_text(text):
    assert split_emoji(text) == [(text, False)]


def test_a_joined_sequence_with_no_picture_is_shown_as_its_parts():
    assert split_emoji("🦁\u200d🍌") == [("🦁", True), ("🍌", True)]


def test_tones_and_flags_have_their_own_colours():
    def lightest(sequence):
        return max(int(fill[1:3], 16) for fill in fills(sequence))

    assert lightest("👍🏿") < lightest("👍🏽") < lightest("👍🏻")
    assert fills("🇫🇷") != fills("🇮🇹")


@pytest.mark.parametrize(
    ("name", "emoji"),
    [("Red Apple", "🍎"), ("thumbs_up", "👍"), ("piñata", "🪅"), ("France", "🇫🇷"), ("nope", None)],
)
def test_names(name, emoji):
    assert emoji_named(name) == emoji and (emoji is None or is_emoji(emoji))


def test_an_icon_keeps_its_name_and_a_letter_stays_a_letter():
    typed = ["star", "emoji-star", "⭐", "giraffe", "A", "ok", "♥"]
    names = ["star", "emoji-star", "emoji-star", "emoji-giraffe", None, None, None]
    assert list(map(icon_or_emoji, typed)) == names


@pytest.mark.parametrize(("colour", "halos"), [("#ffffff", ["#ffffff"]), ("#202020", [])])
def test_an_emoji_in_place_of_a_pale_icon_gets_a_halo(colour, halos):
    art = icon("emoji-bat", (0, 0), 10, colour)
    while art.role != "emoji":
        (art,) = art.children
    assert [shape.stroke.colour for shape in art.children if shape.role == "rim"] == halos


def test_an_emoji_is_a_cards_picture_or_icon_and_is_credited():
    rows = [["🍋", ""], [":lemon:", ""], ["", "🍋"], ["", "lemon"], ["", "star"]]
    assert not cards([["Name", "Picture", "Icon"], *(["A", *row] for row in rows)]).stderr
    for index in range(5):
        red, green, blue = np.moveaxis(card_picture(index, 1).astype(int), 2, 0)
        assert (((red > 220) & (green > 170) & (blue < 90)).sum() > 100) == (index < 4)
    assert "Emoji: OpenMoji (CC BY-SA 4.0)" in all_text(PDF)
    cards([["Name", "Icon"], ["A", "star"]])
    assert "OpenMoji" not in all_text(PDF)


def test_a_theme_takes_an_emoji_as_an_icon_or_a_picture():
    write("t.toml", 'format = 1\ngame = "race"\nicon = "🦁"\n[spaces.finish]\npicture = "🍌"\n')
    theme = find_game("race").theme("t.toml").theme
    assert theme.icon == "emoji-lion"
    assert theme.spaces["finish"].picture.art is emoji_drawing("🍌")


def test_an_own_game_keeps_its_emoji():
    write(
        "game.toml",
        'format = 1\ngame = "custom"\ntitle = "Zoo"\nwin = "reach end"\n'
        '[board]\npaths = ["start 1..9 end"]\n'
        '[spaces.den]\nat = [3]\nicon = "lion"\n[spaces.tree]\nat = [5]\npicture = "🍌"\n',
    )
    printplay.build("game.toml", only="board", formats="pdf")
    assert "OpenMoji" in all_text("output/board.pdf")
    assert printplay.check("output/layout.toml").ok
