"""Designing a game of one's own, through the studio's routes."""

from studio_client import OpenProject, Studio

GAME = """# My first game
format = 1
game = "custom"
title = "Hop"  # a working title
win = "reach finish"

[board]
paths = ["start 1..8 finish"]
"""


def test_a_change_keeps_the_comments_and_the_places_of_the_spaces():
    project = Studio().opening("custom", {"hop.toml": GAME.encode()})
    spaces = project.view["spaces"]
    project.set("game.title", "Skip")
    assert project.board["layout"].startswith(GAME.replace("Hop", "Skip"))
    assert project.view["spaces"] == spaces
    form = project.query("design-form", topic="rules")["form"]
    assert "Skip" in str(form)


def test_an_empty_board_passes_its_check_and_is_not_made_twice():
    studio, asked = Studio(), {"game": "custom", "is-empty": True, "may-reuse": True}
    key = studio.ask("/api/projects", "POST", json=asked).json["id"]
    project = OpenProject(studio, key)
    assert len(project.view["spaces"]) == 14 and not project.view["problems"]
    assert studio.ask("/api/projects", "POST", json=asked).json["id"] == key
    empty = project.board["layout"]
    project.set("game.title", "Skip")
    assert studio.ask("/api/projects", "POST", json=asked).json["id"] != key
    project.act("start-from", name="empty")
    assert project.board["layout"] == empty


def test_ready_ideas_keep_apart_and_move_no_space():
    studio = Studio()
    made = studio.ask("/api/projects", "POST", json={"game": "custom", "is-empty": True})
    project = OpenProject(studio, made.json["id"])
    places = [(space["x"], space["y"]) for space in project.view["spaces"]]
    for name, do in ("Treasure", "gain 2 coin"), ("Toll", "lose 1 coin"):
        project.act("design", command="add-kind", arguments={"name": name, "do": do})
    spaces = project.view["spaces"]
    assert [(space["x"], space["y"]) for space in spaces] == places
    taken = sorted(int(space["id"]) for space in spaces if "(T" in space["name"])
    assert len(taken) == 4 and all(n + 1 not in taken for n in taken)


def test_a_head_start_can_be_removed():
    text = GAME.replace("\n[board]", "head-start = [0, 1]\n\n[board]")
    project = Studio().opening("custom", {"hop.toml": text.encode()})
    assert project.view["hasHeadStart"]
    project.act("remove-head-start")
    assert not project.view["hasHeadStart"]
    assert "# a working title" in project.board["layout"] and "head" not in project.board["layout"]


def test_a_trap_has_the_printed_names():
    text = GAME.replace("reach finish", "reach finish with 2 coin") + (
        '[resources.coin]\n[spaces.mine]\nat = "2"\ndo = "gain 2 coin"\n'
    )
    (problem,) = Studio().opening("custom", {"hop.toml": text.encode()}).view["problems"]
    assert "Finish with 0 coins, and" in problem["message"]
