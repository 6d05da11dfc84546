"""Sorting the gallery by the ranking's measures."""

import pytest
from studio_client import Studio

from printplay.studio import gallery


def track(steps, roll="[1]"):
    return f"""format = 1
game = "custom"
title = "Line"
win = "reach finish"
roll = {roll}
[board]
paths = ["start 1..{steps - 1} finish"]
"""


@pytest.fixture
def project(monkeypatch):
    monkeypatch.setattr(gallery, "_EFFORT", 0.0001)
    return Studio().new("choppah")


def offered(project, players, layout=None):
    if layout:
        project.board["layout"] = layout
    return [name for name, _ in project.query("orders", players=players)["orders"][::2]]


def test_only_the_measures_that_a_game_has_are_offered(project):
    assert offered(project, 2) == ["length", "fairness", "lead-changes", "skill", "size"]
    assert "skill" not in offered(project, 2, track(4, '"d6"'))  # it has no choices
    assert offered(project, 1, "players = [1, 4]\n" + track(4)) == ["length", "size"]


def test_boards_get_their_places_and_figures_and_equal_ones_share_a_place(project):
    layouts = [track(6), track(4), "not a layout", "# the same\n" + track(6), track(4)]
    sorted_ = project.query("sorted", players=2, by="-length", layouts=layouts)
    assert [row.get("place") for row in sorted_["rows"]] == [1, 3, None, 1, 3]
    assert sorted_["rows"][1] == {"place": 3, "figure": "4.00 rounds", "interval": "exactly"}
    assert sorted_["line"] == "The boards in places 1–2 cannot be told apart. For 2 players."


def test_an_estimate_has_an_interval_and_is_for_that_many_players(project):
    layouts = [project.board["layout"], "# again\n" + project.board["layout"]]
    sorted_ = project.query("sorted", players=3, by="length", layouts=layouts)
    row = sorted_["rows"][0]
    low, high = map(float, row["interval"].split(" to "))
    assert low < float(row["figure"].removesuffix(" rounds")) < high
    assert sorted_["line"].startswith("These boards cannot be told apart. For 3 players, from")
