"""The Rules and Spaces forms of an own game."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from printplay.board.model import Board
from printplay.core.errors import PrintplayError
from printplay.core.tomlfile import TomlFile
from printplay.games.custom import design, file
from printplay.games.designer import GameText

GAME = """format = 1
game = "custom"
title = "Hop"
win = "reach finish with 2 coins"

[board]
paths = ["start 1..10 finish"]

[rolls]
6 = "Gain a coin"  # a bonus
1 = "Go back 1 space"

[resources.coin]  # the money

[spaces.mine]
at = "3"
do = "may pay 1 coin: draw luck"

[decks.luck]
cards = [{ do = "go to next mine" }, { do = "take all coins from leader" }]
"""
BARE = GAME[: GAME.index("[rolls]")].replace(" with 2 coins", "")
GRID = """format = 1
game = "custom"
win = "reach C3"
[board]
grid = ["ppp", "mpp", "ppp"]
[spaces.mine]
do = "miss a turn"
"""


@cache
def read(text):
    Path("hop.toml").write_text(text)
    return Board("custom", file.read(TomlFile.read(Path("hop.toml"))))


class Project:
    """As in the studio, a change is kept only if it can be read."""

    def __init__(self, text):
        self.game = GameText(text, Path.cwd(), read)

    def change(self, how, *arguments):
        """Why it was refused, or ''."""
        try:
            read(text := how(self.game, *arguments))
        except PrintplayError as error:
            return str(error)
        self.game = replace(self.game, text=text)
        return ""


def command(project, command, /, **arguments):
    return project.change(design.after, command, arguments)


def setting(project, **values):
    for path, value in values.items():
        assert not project.change(design.with_value, tuple(path.split("_")), value)


def spaces(project, kind):
    return [space for space, its in project.game.board.graph.nodes(data="kind") if its == kind]


def test_every_sentence_follows_a_new_name_and_the_rest_are_left_as_typed():
    project = Project(GAME)
    setting(project, resources_coin_name="Gem", spaces_mine_name="Old cave")
    game = project.game.data()
    assert game["win"] == "reach finish with 2 gem"
    assert game["rolls"] == {"6": "gain 1 gem", "1": "Go back 1 space"}
    assert game["spaces"]["mine"]["do"] == "may pay 1 gem: draw luck"
    cards = [card["do"] for card in game["decks"]["luck"]["cards"]]
    assert cards == ["go to next old cave", "take all gem from leader"]
    assert "# a bonus" in project.game.text and "# the money" in project.game.text
    assert "taken" in command(project, "add-resource", name="gems")


def test_what_is_in_use_is_not_removed_and_its_uses_are_named():
    project = Project(GAME)
    refusal = command(project, "remove-resource", name="coin")
    for use in ("the way to win", "special roll '6'", "the Mine space", "card 2 of Luck"):
        assert use in refusal
    assert "card 1 of Luck" in command(project, "remove-kind", name="mine")
    assert project.game.text == GAME


def test_an_unknown_name_in_an_effect_says_where_to_add_it():
    answer = design.answer(Project(BARE).game, "effect", {"text": "gain 2 gold"})
    assert answer.fault == "unknown resource 'gold'. Add it on the Rules tab."


def test_each_way_to_win_is_chosen_from_menus():
    project = Project(BARE)
    assert "loop" in project.change(design.with_value, ("win", "way"), "Laps")
    for values, win in [
        ({"win_way": "Most", "win_rounds": "5"}, "most coin after 5 rounds"),
        ({"win_way": "Have", "win_amounts_coin": "7"}, "have 7 coin"),
        ({"win_way": "Reach", "win_space": "9"}, "reach 9 with 7 coin"),
        ({"win_way": "none"}, None),
    ]:
        setting(project, **values)
        assert project.game.data().get("win") == win


def test_the_roll_and_special_rolls_which_keep_their_order():
    project = Project(GAME.replace('1 = "Go', '5 = "Go'))
    setting(project, roll_dice="2", rolls_0_roll="4+5", rolls_0_from="start", players_least="5")
    assert not command(project, "add-roll")
    game = project.game.data()
    assert (game["roll"], game["players"]) == ("2d6", [5, 5])
    assert [*game["rolls"]] == ["4+5 from start", "5", "doubles"]
    project = Project(BARE)
    setting(project, roll_way="faces", roll_faces="3", roll_0="effect", roll_0_do="back 1")
    assert project.game.data()["roll"] == ["back 1", 2, 2]


@pytest.mark.parametrize("text", [BARE, GRID], ids=["track", "grid"])
def test_a_kind_is_added_scattered_fixed_and_removed(text):
    project = Project(text)
    assert not command(project, "add-kind", name="Deep well")
    assert not spaces(project, "deep-well")
    setting(project, **{"spaces_deep-well_count": "3"})
    assert len(scattered := spaces(project, "deep-well")) == 3
    setting(project, **{"spaces_deep-well_count": ""})
    assert spaces(project, "deep-well") == scattered
    assert not command(project, "remove-kind", name="deep-well")
    assert "well" not in project.game.text
    assert not command(project, "add-kind", name="Treasure", do="gain 2 coin")
    assert len(spaces(project, "treasure")) == 2 and "coin" in project.game.data()["resources"]


SPARE = '{ do = "forward 1", copies = 0 }, { do = "go to 5" }, { do = "gain 1 coin" }'
WITH_A_SPARE = f"{BARE}[resources.coin]\n[decks.luck]\ncards = [{SPARE}]\n"


def effects(project):
    return [card["do"] for card in project.game.data()["decks"]["luck"]["cards"]]


def test_a_card_with_no_copies_stays_and_does_not_put_the_others_out_of_step():
    project = Project(WITH_A_SPARE)
    assert "card 3 of Luck" in command(project, "remove-resource", name="coin")
    setting(project, resources_coin_name="Gem")
    assert effects(project) == ["forward 1", "go to 5", "gain 1 gem"]
    assert not command(project, "remove-space", space="2")
    assert effects(project) == ["forward 1", "go to 4", "gain 1 gem"]


def test_a_deck_does_not_take_with_it_a_kind_that_also_acts_on_passing():
    kind = '[spaces.toll]\ncount = 1\ndo = "draw luck"\npass = "gain 1 coin"\n'
    project = Project(WITH_A_SPARE + kind)
    assert "used by the Toll spaces" in command(project, "remove-deck", deck="luck")


def test_a_new_board_replaces_keys_however_they_are_spelt():
    project = Project(BARE.replace("paths", "Paths") + '[spaces.mine]\nAt = "3"\n')
    assert not command(project, "new-board", value="squares")
    assert len(project.game.board.graph) == 7 * 5 and not spaces(project, "mine")


def test_a_quiz_in_plain_text_can_be_asked_by_its_name():
    Path("quiz.txt").write_text("Capital of Norway? | Oslo\nCapital of Italy? | Rome\n")
    kind = '[spaces.test]\nat = "3"\ndo = "ask brain teasers: forward 1"\n'
    board = read(f'{BARE}{kind}[decks.quiz]\nname = "Brain teasers"\nlist = "quiz.txt"\n')
    assert [card["answer"] for card in board.graph.graph["decks"]["quiz"]["cards"]] == [
        "Oslo",
        "Rome",
    ]
