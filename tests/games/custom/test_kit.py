"""The kit of a user's own game, apart from the picture of its board."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from support import CASES, all_text, pages_of, problems_of, text_of

import printplay
from printplay.art.kit import KitSettings
from printplay.draw.text.bounds import placed_texts
from printplay.games.custom.art.tokens import supply
from printplay.games.registry import game_for
from printplay.themes.theme import default_theme

pytestmark = pytest.mark.usefixtures("plain_rows")

EVERY_EFFECT = CASES / "kit-of-every-effect.toml"
NO_BOARD = 'roll = "draw luck"\nwin = "have 3 star"\nresources.star = {}\n'
TRACK = 'board.paths = ["start 1..7 finish"]\n'


def written(text):
    Path("game.toml").write_text(f'format = 1\ngame = "custom"\n{text}', encoding="utf-8")
    return Path("game.toml")


def parts_of(file):
    """The parts other than the board, by key, and the text of the rule sheet."""
    board = printplay.load(file)
    art = game_for(board).artwork(board, KitSettings(default_theme("custom")))
    contents = art.contents()
    rules = " ".join(map(words_on, art.rule_sheet(contents.rules, 9).pages))
    return {part.key: part for part in contents.parts}, rules


def words_on(scene):
    words = " ".join(each.text.text for each in placed_texts(scene.root)).split()
    return re.sub(r" (?=[.,:])", "", " ".join(words))


@pytest.fixture(scope="module")
def every_effect():
    return parts_of(EVERY_EFFECT)


@pytest.mark.parametrize("players", [1, 2, 4, 8])
@pytest.mark.parametrize("singles", [0, 10])
def test_all_the_players_can_hold_any_amounts_at_once(players, singles):
    for most in [*range(1, 61), 99, 100, 499, 1_000, 9_999]:
        bank = supply(most, players, singles)
        assert all(count % players == 0 for count in bank.values())
        # Bit N is set if N can be made from one player's share, which no other player touches.
        amounts = 1
        for value, count in bank.items():
            for _ in range(count // players):
                amounts |= amounts << value
        assert ~amounts & (2 ** (most + 1) - 1) == 0, most


def test_nobody_cuts_out_a_coin_for_each_that_could_be_held():
    assert sum(supply(20, 8).values()) <= 160 * 0.4


def test_a_kit_has_every_piece_that_its_game_needs(every_effect):
    parts, _ = every_effect
    counts = {key: len(part.pieces) for key, part in parts.items()}
    assert (counts["cards-fate"], counts["cards-event"], counts["cards-quiz"]) == (9, 3, 3)
    assert sorted(Counter(map(words_on, parts["pawns"].pieces)).values()) == [2, 2, 2]
    assert "dice" in parts and "spinner" not in parts
    tokens = [words_on(token) for token in parts["tokens"].pieces]
    assert sum(int(token.split()[0]) for token in tokens if "Gold" in token) >= 3 * 30
    assert (tokens.count("Gems"), tokens.count("Lap")) == (3 * 4, 3 * 3)


def test_cards_say_what_they_do_and_keep_their_answers_for_the_key(every_effect):
    parts, _ = every_effect
    fate, event, quiz = (parts[f"cards-{deck}"] for deck in ("fate", "event", "quiz"))
    assert words_on(fate.pieces[0]) == "BACK 3 Move back 3 spaces. FATE"
    assert "Follow your nose." in words_on(fate.pieces[1])
    assert event.pieces[0].size == (88.9, 63.5) and "Move back 2" in words_on(event.pieces[0])
    assert [len(set(deck.backs)) for deck in (fate, event, quiz)] == [1, 1, 1]
    assert "7 × 8" in words_on(quiz.pieces[0]) and "56" not in words_on(quiz.pieces[0])
    assert all(answer in words_on(parts["answers"].pieces[0]) for answer in ("56", "Oslo (A)"))


RULINGS = (
    "The fair has come to town",
    "takes 3 gold from the bank",
    "You must move one if you can",
    "At a fork, choose",
    "send it back to Start",
    "never happens on Start, any Inn space or any Bog space",
    "Doubles 3 times in one turn: do not move",
    "you move by that same roll",
    "they must do what the space says",
    "just one extra go",
    "Look only at the other players",
    "never have more than 30 gold",
    "shuffle them to make a new one",
    "Jumping there does not count",
)


def test_the_rules_say_what_can_arise_and_no_more(every_effect):
    assert [ruling for ruling in RULINGS if ruling not in every_effect[1]] == []
    _, plain = parts_of(written(TRACK + 'win = "reach finish"'))
    assert "do not need the exact number" in plain and "{" not in every_effect[1] + plain
    assert not re.search(r"fork|card|token|wait|leader|\blap|alone|spin|special", plain, re.I)


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ('spaces.start = { do = "wait for 6" }', "not when the game begins"),
        ('finish = "bounce"', "back again"),
        ('finish = "exact"', "You need the exact number"),
        ('meeting = "block"', "you are blocked"),
        ('meeting = "swap"', "send it to where your pawn stood"),
        ("board.two-way = true", "either way"),
        ("pawns = 2", "A pawn on Finish is home"),
        ('roll = "2d8"', "Spin the spinner 2 times"),
        ('roll = "3d6"', "Roll 3 dice"),
        ("roll = [0, 3]", "On a 0, your pawn stays"),
    ],
)
def test_each_setting_has_its_rule(keys, rule):
    assert rule in parts_of(written(f'{TRACK}win = "reach finish"\n{keys}'))[1]


def test_a_print_only_game_promises_nothing():
    _, rules = parts_of(written(TRACK + 'spaces.dare = { at = "3", text = "Do a dare." }'))
    assert "Do a dare." in rules and "own rulebook" in rules
    assert "You win" not in rules and "On your turn" not in rules


def test_a_game_of_rounds_gets_a_track_and_a_die_for_ties():
    keys = 'roll = ["gain 1 star", "gain 2 star"]\nwin = "most star after 12 rounds"\n'
    parts, rules = parts_of(written(keys + "resources.star = {}"))
    assert re.findall(r"\d+", words_on(parts["rounds"].pieces[0]))[1:] == [*map(str, range(1, 13))]
    assert "die" in parts and "When round 12 is over" in rules


def test_the_rules_explain_cards_whose_template_has_no_text():
    deck = 'decks.luck = { template = "token", cards = [{ title = "Sun", do = "gain 2 star" }] }'
    parts, rules = parts_of(written(NO_BOARD + deck))
    assert "Gain" not in words_on(parts["cards"].pieces[0]) and "Gain 2 stars." in rules


@pytest.mark.parametrize("template", ["flash", "event"])
def test_a_template_shows_a_question_and_its_choices_but_not_the_answer(template):
    cards = """{ question = "Which?", choices = ["Oak", "Ash"], answer = "Ash" },
        { question = "Why?", answer = "Because" }"""
    keys = NO_BOARD.replace('"draw luck"', '["ask luck: gain 1 star", "gain 1 star"]')
    keys += f'[decks.luck]\ntemplate = "{template}"\ncards = [{cards}]'
    which, why = map(words_on, parts_of(written(keys))[0]["cards"].pieces)
    assert [which.count(word) for word in ("Which?", "Oak", "Ash")] == [1, 1, 1]
    assert "Why?" in why and "Because" not in why


def test_a_users_template_prints_any_field_and_asks_for_one_that_is_missing():
    layer = 'power = { text = "Power {power}", box = [5, 15, 20, 6] }'
    Path("own.toml").write_text(f'format = 1\nextends = "basic"\n[front]\n{layer}')
    keys = NO_BOARD + '[decks.luck]\ntemplate = "own.toml"\n'
    parts, _ = parts_of(written(keys + 'cards = [{ do = "gain 1 star", power = 3 }]'))
    assert re.search(r"Gain 1 star\..*Power 3", words_on(parts["cards"].pieces[0]))
    problems = problems_of(written(keys + 'cards = [{ do = "gain 1 star" }]'))
    assert "no card has 'power'" in problems["template"]["message"]


def test_a_game_with_no_board_is_played_on_mats():
    printplay.build(CASES / "custom-cherries.toml", "out", paper="a4", formats="pdf,tts", dpi=72)
    front, mats, spinner, _ = map(text_of, pages_of("out/kit.pdf"))
    assert "4 player mats" in front and "40 tokens" in front and "The board" not in front
    assert mats.count("Be the first to have 10") == 4 and spinner.count("Cherry ") >= 40
    saved = json.loads(next(Path("out/tts").glob("*.json")).read_text())
    (die,) = (each for each in saved["ObjectStates"] if each["Name"].startswith("Die"))
    assert die["Description"].count("Lose 2 cherries") == 2


def test_a_few_tokens_get_no_page_of_their_own():
    keys = 'roll = "d8"\nwin = "reach finish"\nresources = { key = { max = 3 }, apple = {} }'
    only = "pawns,spinner,tokens"
    printplay.build(written(TRACK + keys), "out", paper="a4", formats="pdf", only=only)
    (page,) = pages_of("out/kit.pdf")
    assert (text_of(page).count("Key"), text_of(page).count("Apple")) == (12, 32)


def test_cards_stands_for_every_deck():
    printplay.build(EVERY_EFFECT, "out", formats="pdf", only="cards,backs", ink="bw")
    text = all_text("out/kit.pdf")
    assert all(label in text for label in ("PICKPOCKET", "Storm", "Norway", "QUIZ"))
    assert "glue" not in text


def test_the_check_names_each_card_that_cannot_be_printed():
    cards = f"""{{ do = "gain 1 star" }}, {{ title = "Saga", text = "{"word " * 900}" }},
        {{ text = "\\U00013000" }}, {{ picture = "gone.png", do = "gain 1 star" }}"""
    file = written(f"{NO_BOARD}decks.luck.cards = [{cards}]")
    found = {problem.code: problem.message for problem in printplay.check(file).problems}
    assert "deck 'luck', card 2 ('Saga')" in found["text"]
    assert "deck 'luck', card 3" in found["character"]
    assert "card 4" in found["picture"] and "--" not in found["picture"]
    with pytest.raises(printplay.PrintplayError, match="deck 'luck', card"):
        printplay.build(file, "out")


@pytest.mark.parametrize(
    ("keys", "code", "place"),
    [
        ('story = "\\U00013000"', "character", "'story'"),
        (f'title = "{"W" * 300}"', "text", "'title'"),
        (f'spaces.inn = {{ at = "3", text = "{"word " * 900}" }}', "text", "rule sheet"),
    ],
    ids=["story", "title", "space"],
)
def test_the_check_finds_other_words_that_cannot_be_printed(keys, code, place):
    assert place in problems_of(written(TRACK + keys))[code]["message"]
