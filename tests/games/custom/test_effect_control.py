"""Building an effect from menus, and typing one with completion."""

from pathlib import Path
from random import Random

import pytest

from printplay.board.model import Board
from printplay.core.tomlfile import TomlFile
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.parser import parse_effect
from printplay.games.custom import design, file
from printplay.games.custom.design.effects_words import words_of_game
from printplay.games.custom.file.faults import Faults
from printplay.games.designer import GameText

GAME = """
roll = "2d6"
win = "reach finish"
[board]
paths = ["start 1..4 gate finish"]
[resources.coin]
[resources.gem]
name = "Red gem"
max = 500
[spaces.mine]
at = "2 4"
[decks.omens]
cards = [{ do = "back 1" }]
[decks.quiz]
cards = [{ question = "Why?", answer = "So." }]
"""
FINAL = "forward 1"  # what a new step does


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    (path := tmp_path_factory.mktemp("game") / "game.toml").write_text(GAME)
    source = TomlFile.read(path)
    graph = file.read_game(source.data, Path(), "Hop", Faults(source), lay_out=False)
    board = Board("custom", graph)
    return GameText(GAME, Path(), lambda _: board)


def ask(game, text, **choice):
    return design.answer(game, "effect", {"text": text, **choice})


def parsed(game, text):
    return parse_effect(text, words_of_game(game).names)


def controls(block):
    """In reading order. A group's buttons are under it."""
    inside = [control for part in block.parts for control in controls(part)]
    own = [*block.controls, *block.buttons, *filter(None, [block.remove])]
    return inside + own if block.joiner else own + inside


def built(game, clicks):
    """Each click names a choice or a button by its words. The last that has them is taken."""
    answer = ask(game, "")
    for click in clicks.split("/"):
        label, _, typed = click.partition("=")
        offers = [
            (control.id, typed or value)
            for control in controls(answer.menus)
            for value, words, *more in [("", control.label), *control.choices]
            if words == label and True not in more
        ]
        answer = ask(game, answer.text, control=offers[-1][0], value=offers[-1][1])
        assert not answer.fault
    return answer


BUILT = {
    "Go forward/3/Go back": "back 3",
    "Go to/Gate": "go to gate",
    "Go to the previous/Mine": "go to previous mine",
    "Repeat the move/or/Roll again": "repeat move or roll again",
    "Miss/2/and then/Wait for/doubles": "miss 2 turns, wait for doubles",
    "Gain/Red gem/Amount=250": "gain 250 gem",
    "Lose/all": "lose all coin",
    "Take/2/every rival": "take 2 coin from all",
    "Give/a rival you choose": "give 1 coin to any",
    "Swap places with/the last player": "swap with last",
    "Draw a card from/Omens": "draw omens",
    "Ask a question from/if it is wrong/Go back": "ask quiz: forward 1; else back 1",
    "If you have/Win the game/3/another resource": "if have 3 coin and 1 gem: win",
    "Go back/or/and then": "back 1 or forward 1; forward 1",
    "You may pay/and then/If you have/Roll again": (
        "may pay 1 coin: forward 1, if have 1 coin: roll again"
    ),
    "Go back/and then/Remove this step": "back 1",
}


@pytest.mark.parametrize(("clicks", "text"), BUILT.items())
def test_menus_build_the_effect_that_the_text_means(game, clicks, text):
    assert parsed(game, built(game, clicks).text) == parsed(game, text)


def test_those_cases_have_every_class_of_effect(game):
    classes = {type(part) for text in BUILT.values() for part in fx.parts_of(parsed(game, text))}
    assert classes == {
        each for each in fx.Effect.__subclasses__() if each.__module__ == fx.__name__
    }


def test_whatever_the_menus_offer_gives_an_effect(game):
    rng = Random(1)
    for _ in range(3):
        answer = ask(game, "")
        for _ in range(15):
            control = rng.choice(controls(answer.menus))
            values = [value for value, _, *more in control.choices if True not in more]
            values = [value for value in values if value] or ["7"]
            answer = ask(game, answer.text, control=control.id, value=rng.choice(values))
            assert not answer.fault and bool(answer.sentence) == bool(answer.text)


def test_a_choice_that_cannot_be_made_leaves_the_text(game):
    answer = ask(game, "gain 1 gem", control="0/0", value="many")
    assert (answer.text, answer.sentence) == ("gain 1 gem", "Gain 1 Red gem.")
    assert "whole number" in answer.fault
    assert ask(game, "win", control="0.3/remove").text == "win"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", "roll again"),
        ("GA", "gain 1 red gem"),
        ("take 3", "take 3 coin from leader"),
        ("back 2,go to g", "back 2, go to gate"),
        ("collect two r", "collect two red gem"),
        ("omens", "draw omens"),
        ("may pay 2 coin and 1 r", "may pay 2 coin and 1 red gem: "),
        ("ask quiz: win ", "ask quiz: win; else "),
        ("win o", "win or "),
    ],
)
def test_a_text_is_completed_with_the_games_own_names(game, typed, offered):
    assert offered in [each.text for each in ask(game, typed).suggestions]


def test_every_completion_leads_to_an_effect(game):
    text, seen = "if have 2 coin: take all red gem from any; else go to next mine or miss 2 ", set()
    for end in range(0, len(text) + 1, 2):
        seen |= {each.text for each in ask(game, text[:end]).suggestions}
    assert len(seen) > 50
    for each in seen:
        assert parsed(game, each + FINAL * each.endswith(" "))
    assert "; else" not in str(ask(game, "win ").suggestions)
