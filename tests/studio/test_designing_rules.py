"""The Rules and Spaces forms of an own game, through the studio's routes."""

import tomllib

import pytest
from studio_client import Studio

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


def opened(text, **files):
    return Studio().opening("custom", {"hop.toml": text, **files})


def data(project):
    return tomllib.loads(project.board["layout"])


def command(project, command, /, **arguments):
    """Why it was refused, or ''."""
    return project.act("design", command=command, arguments=arguments).get("error", "")


def setting(project, **values):
    for path, value in values.items():
        assert not project.set("game." + path.replace("_", "."), value)


def count(project, kind):
    return sum(f"({kind})" in space["name"] for space in project.view["spaces"])


def test_every_sentence_follows_a_new_name_and_the_rest_are_left_as_typed():
    project = opened(GAME)
    setting(project, resources_coin_name="Gem", spaces_mine_name="Old cave")
    game = data(project)
    assert game["win"] == "reach finish with 2 gem"
    assert game["rolls"] == {"6": "gain 1 gem", "1": "Go back 1 space"}
    assert game["spaces"]["mine"]["do"] == "may pay 1 gem: draw luck"
    cards = [card["do"] for card in game["decks"]["luck"]["cards"]]
    assert cards == ["go to next old cave", "take all gem from leader"]
    assert "# a bonus" in project.board["layout"] and "# the money" in project.board["layout"]
    assert "taken" in command(project, "add-resource", name="gems")


def test_what_is_in_use_is_not_removed_and_its_uses_are_named():
    project = opened(GAME)
    refusal = command(project, "remove-resource", name="coin")
    for use in ("the way to win", "special roll '6'", "the Mine space", "card 2 of Luck"):
        assert use in refusal
    assert "card 1 of Luck" in command(project, "remove-kind", name="mine")
    assert project.board["layout"].startswith(GAME)


def test_each_way_to_win_is_chosen_from_menus():
    project = opened(BARE)
    assert "loop" in project.set("game.win.way", "Laps")
    for values, win in [
        ({"win_way": "Most", "win_rounds": "5"}, "most coin after 5 rounds"),
        ({"win_way": "Have", "win_amounts_coin": "7"}, "have 7 coin"),
        ({"win_way": "Reach", "win_space": "9"}, "reach 9 with 7 coin"),
        ({"win_way": "none"}, None),
    ]:
        setting(project, **values)
        assert data(project).get("win") == win


def test_the_roll_and_special_rolls_which_keep_their_order():
    project = opened(GAME.replace('1 = "Go', '5 = "Go'))
    setting(project, roll_dice="2", rolls_0_roll="4+5", rolls_0_from="start", players_least="5")
    assert not command(project, "add-roll")
    game = data(project)
    assert (game["roll"], game["players"]) == ("2d6", [5, 5])
    assert [*game["rolls"]] == ["4+5 from start", "5", "doubles"]
    project = opened(BARE)
    setting(project, roll_way="faces", roll_faces="3", roll_0="effect", roll_0_do="back 1")
    assert data(project)["roll"] == ["back 1", 2, 2]


@pytest.mark.parametrize("text", [BARE, GRID], ids=["track", "grid"])
def test_a_kind_is_added_scattered_fixed_and_removed(text):
    project = opened(text)
    assert not command(project, "add-kind", name="Deep well")
    assert count(project, "Deep well") == 0
    setting(project, **{"spaces_deep-well_count": "3"})
    spaces = project.view["spaces"]
    assert count(project, "Deep well") == 3
    setting(project, **{"spaces_deep-well_count": ""})
    assert project.view["spaces"] == spaces
    assert not command(project, "remove-kind", name="deep-well")
    assert "well" not in project.board["layout"]
    assert not command(project, "add-kind", name="Treasure", do="gain 2 coin")
    assert count(project, "Treasure") == 2 and "coin" in data(project)["resources"]
