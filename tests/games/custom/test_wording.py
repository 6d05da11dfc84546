"""Effects in plain words."""

from pathlib import Path

import pytest
import rulesets

import printplay
from printplay.draw.text.markup import without_markup
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import CustomBoard
from printplay.themes.nouns import counted_name
from printplay.themes.theme import default_theme

SENTENCES = {
    "forward 1": "Move forward 1 space.",
    "back 2": "Move back 2 spaces.",
    "go to 4": "Go to space 4.",
    "go to gate": "Go to Gate.",
    "go to next mine": "Go to the next *Gold* mine star space.",
    "miss 2 turns": "Miss your next 2 turns.",
    "wait for 6": "Wait here until you roll 6.",
    "gain 1 gems, lose 2 gold": "Gain 1 gem and then lose 2 gold.",
    "take 2 cherry from all": "Take 2 cherries from each other player.",
    "gain 1 gold or roll again": "Choose: gain 1 gold, or roll again.",
    "gain 1 gold, back 1 or win": (
        "Choose one. Either gain 1 gold and then move back 1 space. Or win the game."
    ),
    "may pay 1 gold: back 1": "You may pay 1 gold to move back 1 space.",
    # The "else" belongs to the outer condition, and the brackets must show it.
    "if have 2 gems: may pay 1 gold: win; else back 2": (
        "If you have at least 2 gems, do this: (You may pay 1 gold to win the game.) "
        "If you do not have enough, move back 2 spaces."
    ),
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    file = Path(tmp_path_factory.mktemp("wording"), "game.toml")
    cards = ", ".join(f'{{ do = "{effect}" }}' for effect in SENTENCES)
    file.write_text(f"""
        format = 1
        game = "custom"
        win = "reach gate with 2 gems"
        board.paths = ["start 1..6 gate"]
        resources = {{ gold = {{}}, gems = {{}}, cherry = {{}} }}
        decks.all.cards = [{cards}]
        [spaces]
        mine = {{ at = "2 3", name = "*Gold* mine :star:", do = "draw all" }}
        toll = {{ at = "4", stop = true, pass = "lose 1 gold", do = "gain 1 gems" }}
        song = {{ at = "5", text = "Sing!", do = "forward 1" }}
        call = {{ at = "6", text = "Chante un air connu\u00a0!", do = "forward 1" }}
    """)
    board = CustomBoard(printplay.load(file).graph)
    return board, Wording(board, Looks(board, default_theme("custom")))


def test_each_effect_is_said_in_whole_sentences_and_names_stay_text(game):
    board, words = game
    cards = board.ruleset.decks["all"].cards
    assert [without_markup(words.sentence(card.do)) for card in cards] == [*SENTENCES.values()]
    assert all(len(words.brief(card.do).split()) <= 4 for card in cards)


def test_a_space_says_all_that_it_does_unless_it_has_the_users_words(game):
    _, words = game
    assert words.space_text("toll") == (
        "Stop here, even if you have steps left. Whenever you pass or land here, lose 1 gold. "
        "If you land here, also gain 1 gem."
    )
    assert words.space_text("song") == words.space_brief("song") == "Sing!"
    assert words.goal() == "Be the first to reach Gate with at least 2 gems."


def test_a_mark_after_a_no_break_space_is_not_counted_as_a_word(game):
    _, words = game
    assert words.space_brief("call") == "Chante un air connu\xa0!"


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("coin", "coins"),
        ("cherry", "cherries"),
        ("life", "lives"),
        ("torch", "torches"),
        ("cookie", "cookies"),
        ("bag of gold", "bags of gold"),
        ("wood", "wood"),
        ("sheep", "sheep"),
    ],
)
def test_a_name_may_be_typed_in_either_number(one, many):
    for typed in (one, many):
        assert [counted_name(typed, count) for count in (1, 2, None)] == [one, many, many]


def test_the_goals_own_effect_is_only_for_those_who_have_not_won():
    board = rulesets.game("resources.coin.start = 1", win="reach end with 1 coin", send="back 2")
    words = Wording(board, Looks(board, default_theme("custom"))).space_text("send")
    assert words == "If you have not won, move back 2 spaces."
