"""Designing a game of one's own, through the studio's routes."""

from studio_client import Studio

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
