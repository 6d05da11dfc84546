"""A user's own file, as the studio opens, changes and saves it."""

import re
import tomllib
from functools import cache
from pathlib import Path

import pytest
from studio_client import OpenProject, Studio

import printplay
from printplay.games.registry import find_game
from printplay.studio.fairness import gap_in_words
from printplay.studio.project import updating

GAME = """\
# My first game
format = 1
game = "custom"
Title = "Hop"  # a working title
win = "reach finish"

# The track
[board]
paths = ["start 1..8 finish"]  # short

# Mud slows you down
[spaces.mud]
at = [3, 4]  # for now
Color = "brown"
do = "back 2"

[spaces.luck]
count = 1  # more later
do = "draw luck"

# Kept in a spreadsheet
[decks.luck]
list = "luck.csv"
"""
FILES = {"hop.toml": GAME, "luck.csv": "title,do\nWind,forward 1\n"}


@cache
def placed():
    """With it, the board is not laid out at each reading."""
    for name, content in FILES.items():
        Path(name).write_text(content)
    text = find_game("custom").write(printplay.load("hop.toml"))
    return text[text.index("\n[placed]") :]


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    monkeypatch.setattr(updating, "board_view", lambda *_: {})


def opened(**files):
    studio, asked = Studio(), {"game": "custom", "is-empty": True}
    project = OpenProject(studio, studio.ask("/api/projects", "POST", json=asked).json["id"])
    project.add(
        FILES | {"hop.toml": GAME + placed()} | files if "games/hop.toml" not in files else files
    )
    assert "error" not in project.reply
    return project


def keeps_all(text):
    return re.findall("#.*", text)[:8] == re.findall("#.*", GAME) and 'luck.csv"' in text


def saved(project):
    return printplay.load(project.folder / "layout.toml")


def test_every_change_on_make_keeps_the_comments_and_the_list():
    project = opened()
    project.act("edit", space="3", key="kind", value="plain")
    assert tomllib.loads(project.board["layout"])["spaces"]["mud"]["at"] == "4"
    assert not project.set("board.title", "Skip")
    assert not project.set("board.words", "cat\ndog")
    assert keeps_all(text := project.board["layout"])
    assert 'Title = "Skip"  # a working title' in text and "dog" in text
    project.set("board.words", "")
    assert keeps_all(project.board["layout"]) and "dog" not in project.board["layout"]


def test_makes_title_and_words_follow_the_designer():
    project = opened()
    project.set("board.title", "Skip")
    project.add({"words.txt": "cat\ndog\n"})
    assert not project.set("game.title", "Jump")
    assert (project.board["title"], project.board["words"].split()) == ("Jump", ["cat", "dog"])
    project.act("another", seed=2)
    assert 'title = "Jump"' in project.board["layout"]
    assert "Undo brings them back" in project.reply["told"][0]
    project.set("game.title", "Leap")
    assert keeps_all(project.board["layout"])
    project.set("board.words", "")
    assert "dog" not in project.board["layout"]


def test_a_game_in_a_subfolder_keeps_its_comments():
    files = {f"games/{name}": text for name, text in FILES.items()}
    files["games/hop.toml"] += placed()
    project = opened(**files, **{"notes.md": "Hello"})
    assert project.board["layout"] == GAME.replace("luck.csv", "games/luck.csv") + placed()


def test_painting_a_board_from_a_graph_file_spells_out_its_paths():
    nodes = "".join(f'<node id="{name}"/>' for name in ("start", 1, 2, 3, 4, 5, "finish"))
    steps = zip(("start", 1, 2, 3, 4, 5), (1, 2, 3, 4, 5, "finish"), strict=True)
    edges = "".join(f'<edge source="{a}" target="{b}"/>' for a, b in steps)
    graph = f'<graph edgedefault="directed">{nodes}{edges}</graph>'
    graph = f'<graphml xmlns="http://graphml.graphdrawing.org/xmlns">{graph}</graphml>'
    text = GAME.replace('paths = ["start 1..8 finish"]', 'graph = "map.graphml"')
    project = opened(**{"hop.toml": text, "map.graphml": graph})
    project.act("edit", space="3", key="kind", value="plain")
    assert keeps_all(project.board["layout"]) and saved(project).graph.nodes["3"]["kind"] == "plain"


@pytest.mark.parametrize("path", ["game.title", "space.3.kind"])
def test_pins_and_their_comments_are_kept(path):
    pins = '\n[placed.at]\n# By the door\nstart = ["15%", "80%"]  # bottom left\n'
    project = opened(**{"hop.toml": GAME + pins})
    start = saved(project).graph.nodes["start"]
    assert not project.set(path, "plain")
    assert re.search("# By the door\nstart = .*  # bottom left", project.board["layout"])
    assert saved(project).graph.nodes["start"] == start and keeps_all(project.board["layout"])


def test_comments_in_the_projects_own_file_are_kept():
    project = Studio().new("race")
    file = project.folder / "project.toml"
    file.write_text(file.read_text().replace("[print]", "# At school\n[print]"))
    project.set("print.paper", "a3")
    assert '# At school\n[print]\npaper = "a3"' in file.read_text()


def test_faults_are_in_the_words_of_the_forms():
    project = opened()
    refusal = project.set("game.spaces.mud.do", "go to nowhere")
    assert "nowhere" in refusal and not re.search(r"layout|line \d|key '", refusal)
    assert project.shown["refused"][0]["topic"] == "spaces"
    broken = project.add({"bad.toml": GAME.replace("back 2", "bak 2")})["error"]
    assert "bad.toml, line 15, key 'spaces.mud.do'" in broken


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (
            "your layout, line 9, key 'spaces.mud': is on no space. Add at = \"3 6\" to name some.",
            "The space “Mud” is on no space. Paint it on the board.",
        ),
        (
            "your layout, line 9, key 'decks.luck.cards[2].do': unknown word. Write [x.y] here.",
            "The effect of card 3 of the deck “Luck”: unknown word.",
        ),
        (
            "Nothing draws from the deck 'luck'. Give a space: do = \"draw luck\"",
            "Nothing draws from the deck 'luck'. Give a space the effect “draw luck”.",
        ),
    ],
)
def test_a_fault_names_its_place_and_gives_no_advice_about_the_file(fault, words):
    assert find_game("custom").designer().worded(fault, GAME) == words


def test_a_refused_value_goes_with_its_field_or_its_game():
    project = opened()
    assert project.set("game.spaces.mud.do", "bak 2")
    file = project.folder / "layout.toml"
    file.write_text(re.sub(r"(?s)# Mud.*?back 2\"", "", file.read_text()))
    project.set("game.title", "Skip")
    assert not project.shown["refused"]
    assert project.set("game.spaces.luck.do", "gain 3 coin")
    project.act("start-from", name="empty")
    assert not project.shown["refused"] and "Undo brings" in project.reply["told"][-1]


def test_a_gap_between_seats_is_told_from_luck():
    assert gap_in_words([0.4, 0.6], [(0.37, 0.43), (0.57, 0.63)]) == (
        "Player 2 wins 20 more in 100 games than player 1, which is more than luck."
    )
    assert "could be luck" in gap_in_words([0.52, 0.48], [(0.49, 0.55), (0.45, 0.51)])
