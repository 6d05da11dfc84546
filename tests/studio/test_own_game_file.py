"""A user's own file, as the studio opens, changes and saves it."""

import re
import tomllib

import pytest
from studio_client import Studio

from printplay.games.registry import find_game
from printplay.studio.fairness import gap_in_words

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


def opened(**files):
    project = Studio().opening("custom", FILES | files)
    assert "error" not in project.reply
    return project


def keeps_all(text):
    return re.findall("#.*", text)[:8] == re.findall("#.*", GAME) and 'luck.csv"' in text


def kinds(project):
    return {space["id"]: space["name"] for space in project.view["spaces"]}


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
    assert project.view["game"]["title"] and 'title = "Jump"' in project.board["layout"]
    assert "Undo brings them back" in project.reply["told"][0]
    project.set("game.title", "Leap")
    assert keeps_all(project.board["layout"])
    project.set("board.words", "")
    assert "dog" not in project.board["layout"]


def test_a_game_in_a_subfolder_keeps_its_comments():
    files = {f"games/{name}": text for name, text in FILES.items()}
    project = Studio().opening("custom", files | {"notes.md": "Hello"})
    assert project.board["layout"] == GAME.replace("luck.csv", "games/luck.csv")


def test_painting_a_board_from_a_graph_file_spells_out_its_paths():
    nodes = "".join(f'<node id="{name}"/>' for name in ("start", 1, 2, 3, 4, 5, "finish"))
    steps = zip(("start", 1, 2, 3, 4, 5), (1, 2, 3, 4, 5, "finish"), strict=True)
    edges = "".join(f'<edge source="{a}" target="{b}"/>' for a, b in steps)
    graph = f'<graph edgedefault="directed">{nodes}{edges}</graph>'
    graph = f'<graphml xmlns="http://graphml.graphdrawing.org/xmlns">{graph}</graphml>'
    text = GAME.replace('paths = ["start 1..8 finish"]', 'graph = "map.graphml"')
    project = opened(**{"hop.toml": text, "map.graphml": graph})
    project.act("edit", space="3", key="kind", value="plain")
    assert keeps_all(project.board["layout"]) and "Mud" not in kinds(project)["3"]


@pytest.mark.parametrize("path", ["game.title", "space.3.kind"])
def test_pins_and_their_comments_are_kept(path):
    pins = '\n[placed.at]\n# By the door\nstart = ["15%", "80%"]  # bottom left\n'
    project = opened(**{"hop.toml": GAME + pins})
    start = project.view["spaces"][0]
    assert not project.set(path, "plain")
    assert re.search("# By the door\nstart = .*  # bottom left", project.board["layout"])
    assert project.view["spaces"][0] == start and keeps_all(project.board["layout"])


def test_comments_in_the_projects_own_file_are_kept():
    project = Studio().new("race")
    file = project.folder / "project.toml"
    file.write_text(file.read_text().replace("[print]", "# At school\n[print]"))
    project.set("print.paper", "a3")
    assert '# At school\n[print]\npaper = "a3"' in file.read_text()


def test_faults_and_warnings_are_in_the_words_of_the_forms():
    project = opened(**{"hop.toml": GAME.replace("draw luck", "forward 1")})
    assert "Give a space the effect “draw luck”." in project.view["warnings"][0]
    refusal = project.set("game.win", "reach nowhere")
    assert "nowhere" in refusal and not re.search(r"layout|line \d|key '", refusal)
    assert project.shown["refused"][0]["topic"] == "rules"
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
    assert project.set("game.win", "have 3 coin")
    project.act("start-from", name="empty")
    assert not project.shown["refused"] and "Undo brings" in project.reply["told"][-1]


def test_a_gap_between_seats_is_told_from_luck():
    assert gap_in_words([0.4, 0.6], [(0.37, 0.43), (0.57, 0.63)]) == (
        "Player 2 wins 20 more in 100 games than player 1, which is more than luck."
    )
    assert "could be luck" in gap_in_words([0.52, 0.48], [(0.49, 0.55), (0.45, 0.51)])
