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
