import tomllib

import pytest
from studio_client import OpenProject, Studio

import printplay


@pytest.fixture
def race():
    project = Studio().new("race")
    project.set("board.options.spaces", "12")
    return project


def labels(project):
    graph = printplay.load(project.folder / "layout.toml").graph
    return {label for _, label in graph.nodes(data="label") if label}


def test_a_project_is_the_commands_own_files_and_survives_a_restart(race):
    race.set("board.words", "otter\nheron")
    race.set("print.paper", "letter")
    race.set("sets.students", "26")
    race.act("favourite", is_wanted=True)
    names = {"project.toml", "layout.toml", "words.txt", "favourite1.toml", ".history.json"}
    assert {path.name for path in race.folder.iterdir()} == names
    saved = tomllib.loads((race.folder / "project.toml").read_text())
    assert (saved["print"], saved["sets"]) == ({"paper": "letter"}, {"students": 26})
    assert labels(race) == {"otter", "heron"}

    again = OpenProject(Studio(), race.shown["id"])
    assert again.shown["project"] == race.shown["project"]
    again.act("undo")
    assert labels(again) == set() and not (again.folder / "words.txt").exists()
    assert again.shown["project"]["print"] == {"paper": "letter"}  # undo is only for the board
    assert len(again.shown["project"]["favourites"]) == 1


def test_print_settings_start_from_the_saved_ones_and_belong_to_one_project():
    studio = Studio(paper="Letter", back_offset="1,2")
    studio.new("cards").set("print.ink", "bw")
    assert studio.new("cards").shown["project"]["print"] == {
        "paper": "letter",
        "back-offset": "1,2",
    }


def test_a_refused_list_is_kept_through_undo_and_used_once_it_can_be(race):
    race.set("board.words", "otter")
    assert "dot.svg" in race.set("board.words", "heron\ndot.svg")
    assert labels(race) == {"otter"}
    race.act("undo")
    assert (race.shown["refused"], race.board["words"]) == ([], "otter")
    race.act("redo")
    assert [each["value"] for each in race.shown["refused"]] == ["heron\ndot.svg"]
    race.add({"dot.svg": '<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="4"/></svg>'})
    assert race.shown["refused"] == [] and "heron" in labels(race)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("sets.students", "many", "whole number"),
        ("sets.students", "801", "800"),
        ("board.minutes", "0", "at least 1"),
        ("board.options.spaces", "2", "“Spaces”"),
        ("print.margin", "wide", "Margin"),
    ],
)
def test_a_wrong_value_changes_nothing_and_says_why(race, path, value, reason):
    before = race.shown["project"]
    assert reason in race.set(path, value)
    assert race.shown["project"] == before


def test_an_edited_board_is_replaced_only_with_consent(race):
    space = next(each["id"] for each in race.view["spaces"] if "(Path)" in each["name"])
    race.act("edit", space=space, key="label", value="stoat")
    assert race.act("set", path=["board", "options", "spaces"], value="20")["wouldLoseEdits"]
    assert labels(race) == {"stoat"} and race.board["options"] == {"spaces": "12"}
    race.set("board.options.spaces", "20", may_replace=True)
    assert labels(race) == {"stoat"} and "Undo brings them back" in race.reply["told"][0]
    assert len(race.view["spaces"]) == 21


def test_an_action_that_is_sent_twice_is_done_once(race):
    race.set("board.title", "River")
    for studio in (race.studio, Studio()):
        reply = studio.job(f"{race.address}/actions", {"id": "a", "action": {"type": "undo"}})
        board = reply["snapshot"]["project"]["board"]
        assert "title" not in board and board["options"] == {"spaces": "12"}


def test_files_changed_in_a_text_editor_are_taken_in(race):
    race.set("board.words", "otter")
    (race.folder / "words.txt").write_text("heron\nnewt")
    race.act("load")
    assert labels(race) == {"heron", "newt"}
    (race.folder / "layout.toml").write_text("format = 1\ngame = race")
    race.act("load")
    assert "line 2" in race.shown["fault"] and race.board["edited"]
    race.act("undo")
    assert labels(race) == {"heron", "newt"}


def test_a_users_file_is_never_replaced_by_one_of_the_projects_own(race):
    (race.folder / "words.txt").write_text("mine")
    race.set("board.words", "otter")
    assert (race.folder / "words.txt").read_text() == "mine"
    assert (race.folder / "words-2.txt").read_text() == "otter"
