import io
import os
import socket
import xml.etree.ElementTree as ET
from pathlib import Path
from urllib.parse import urlsplit

import pymupdf_fonts
import pytest
from browsing import studio
from card_sheets import is_near, write, write_picture
from PIL import Image
from studio_client import HOME, OpenProject, Studio
from support import CASES, ROOT, pages_of, picture_of, run

import printplay

GAMES = printplay.list_games()


@pytest.fixture
def client():
    return Studio()


def opened(client, layout):
    """A project whose board is that layout, and for which no other was made first."""
    made = client.ask("/api/opened", "POST", json=client.upload({"mine.toml": layout})).json
    return OpenProject(client, made["id"])


def test_it_listens_only_on_127_0_0_1_explains_a_port_in_use_and_tidies_up(monkeypatch):
    (temporary := Path("temporary").resolve()).mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    with studio() as address:
        assert list(temporary.glob("printplay-*"))
        port = urlsplit(address).port
        socket.create_connection(("127.0.0.1", port), 5).close()
        with pytest.raises(OSError):  # another address of this computer's own loopback
            socket.create_connection(("127.0.0.2", port), 1)
        message = run("studio", "--port", port, "--no-browser", status=2).stderr
    assert f"port {port} is in use" in message and "--port" in message
    assert os.name != "posix" or not list(temporary.iterdir())  # it was ended by SIGTERM


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org:8642"},
        {"Host": "127.0.0.1.example.org:8642"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.ask("/api/catalogue", headers={"Origin": HOME}).status_code == 200
    for method, path in (("GET", "/api/catalogue"), ("POST", "/api/projects")):
        assert client.ask(path, method, headers=headers).status_code == 403


def test_the_page_may_load_nothing_from_another_host(client):
    with client.ask("/") as sent:
        rules = [rule.split() for rule in sent.headers["Content-Security-Policy"].split(";")]
    assert ["default-src", "'self'"] in rules
    assert {source for _, *sources in rules for source in sources} <= {"'self'", "'none'", "blob:"}


def test_uploads_have_a_limit_and_stay_in_their_folder(client):
    large = client.ask(
        "/api/uploads",
        "POST",
        content_type="multipart/form-data; boundary=x",
        environ_overrides={"CONTENT_LENGTH": "100000001"},
    )
    assert (large.status_code, "100 MB" in large.json["error"]) == (413, True)
    for name in ("../out.csv", "a/../../out.csv", "C:/out.csv", "nul.csv", "x" * 300):
        assert "Rename it" in client.upload({name: "Name\nAce"})["error"]
    assert client.opening("cards", {"/art/a.png": "", "b.png": ""}).shown["files"] == [
        "art/a.png",
        "b.png",
    ]
    assert not list(Path().rglob("out.csv"))


@pytest.fixture
def secrets():
    """Files beside the studio's folder, by each way of naming them."""
    write_picture("secret/s.png", "#ff00ff", (400, 400))
    write("secret/s.toml", 'extends = "basic"\nhush-hush = 1')
    Path("secret/s.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))
    return (
        Path("secret").resolve().as_posix(),
        "../../secret",
        "art/../../../secret",
        "..\\\\..\\\\secret",
    )


def test_a_list_or_a_template_cannot_read_what_was_not_uploaded(client, secrets):
    for folder in secrets:
        files = {
            "picture.csv": f"Name,Picture\nAce,{folder}/s.png",
            "icon.csv": f"Name,Icon\nAce,{folder}/s.png",
            "plain.csv": "Name\nAce",
            "extends.toml": f'extends = "{folder}/s.toml"',
            "font.toml": f'extends = "basic"\nfonts.display = "{folder}/s.ttf"',
            "picture.toml": f'extends = "basic"\nfront.picture.picture = "{folder}/s.png"',
        }
        project = client.opening("cards", files)
        asked = [(name, "") for name in ("picture.csv", "icon.csv")]
        asked += [("plain.csv", template) for template in (*list(files)[3:], f"{folder}/s.toml")]
        for name, template in asked:
            project.set("cards.list", name)
            project.set("cards.template", template)
            answer = project.query("deck")
            said = str(answer.get("faults") or answer["warnings"])
            assert "there is no" in said and "hush" not in said, (name, template)
        project.set("cards.list", f"{folder}/s.toml")
        assert "no longer has" in project.query("deck")["error"]


def test_a_layout_a_word_list_or_a_theme_cannot_read_what_was_not_uploaded(client, secrets):
    project = client.new("race")
    for folder in secrets:
        layout = f'format = 1\ngame = "race"\nspaces = 9\nlabels.2.picture = "{folder}/s.png"'
        project.add({"mine.toml": layout})
        assert [p["code"] for p in project.view["problems"]] == ["picture"]
        assert "base64" not in project.view["svg"]
        assert "fails its check" in project.query("kit")["error"]
        assert "no picture" in project.set("board.words", f"{folder}/s.png")
        project.set("own-theme", f'game = "race"\npictures.banner = "{folder}/s.png"')
        project.set("theme", "own")  # a broken theme can be chosen, so that it can be mended
        assert "no picture" in project.shown["fault"] and "view" not in project.shown
        assert "no picture" in project.query("kit")["error"]
        project.set("theme", "")
        error = project.set("theme", f"{folder}/s.toml")
        assert "no such file" in error and "projects" not in error
        for path in (["theme"], ["board", "words"]):
            project.act("put-back", path=path)


def test_a_picture_that_was_uploaded_is_found_by_its_name_alone(client):
    picture = Path(write_picture("s.png", "#ff00ff", (400, 400))).read_bytes()
    files = {
        "my/d.csv": "Name,Picture\nAce,C:\\Art\\s.png",
        "my/s.png": picture,
        "my/t.toml": 'extends = "basic"',
    }
    project = client.opening("cards", files)
    cards = project.fetch(project.query("deck"), "cards.pdf")
    assert is_near(picture_of(pages_of(cards)[0], 1), "#ff00ff").sum() > 500


def test_covers_and_pages_are_painted_at_their_sizes(client):
    def picture(path):
        return Image.open(io.BytesIO(client.ask(path).data))

    for game in ("race", "cards"):
        cover = picture(f"/covers/{game}.png")
        assert cover.size == (640, 400) and len(cover.getcolors(640 * 400)) > 50
    deck = client.opening("cards", {"deck.csv": "Name,Copies\nAce,10"})  # nine to a sheet
    pages = f"/made/{deck.query('deck')['build']}/cards.pdf"
    assert picture(f"{pages}/2.png").height == 1500
    full, last = (picture(f"{pages}/{number}.png?small").convert("L") for number in (1, 2))
    assert full.height == 240 and full.histogram()[255] < last.histogram()[255]
    assert client.ask(f"{pages}/3.png").status_code == 404


@pytest.mark.parametrize(
    "path", ["/made/none/kit.pdf", "/made/../studio/x.pdf", "/static/../app.py"]
)
def test_only_what_was_made_can_be_fetched(client, path):
    assert client.ask(path).status_code == 404


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b'{"id": "a", "action": {"type": 3}}', b'{"path": "x"}', b"[" * 100_000],
    ids=len,
)
def test_a_request_that_makes_no_sense_is_refused(client, body):
    assert (
        client.ask(f"{client.new('cards').address}/actions", "POST", data=body).status_code == 400
    )


def test_a_users_text_stays_text_in_the_svg_and_a_picture_only_shapes(client):
    words = "</g><script>x()</script>"
    picture = '<svg onload="alert(1)"><script>alert(2)</script><circle r="4" fill="#123456"/></svg>'
    project = client.opening("race", {"dot.svg": picture})
    project.set("board.title", words)
    project.set("board.words", "a<b & c\ndot.svg")
    shown = project.view
    assert 'fill="#123456"' in shown["svg"] and "alert" not in shown["svg"]
    root = ET.fromstring(shown["svg"])
    assert not [e for e in root.iter() if e.tag.endswith("script")]
    assert "a<b & c" in {e.get("aria-label") for e in root.iter()}


def test_a_search_tells_its_progress_and_can_be_stopped_and_then_changes_nothing(client):
    project = client.new("capital-punishment")
    before = project.shown
    action = {"type": "set", "path": ["board", "minutes"], "value": "60"}
    job = client.ask(f"{project.address}/actions", "POST", json={"id": "a", "action": action}).json
    while not job["share"]:
        job = client.ask("/api/jobs/a").json
    assert not job["done"] and client.ask("/api/catalogue").status_code == 200
    assert client.ask("/api/jobs/a", "DELETE").json["stopped"]
    assert project.act("load")["snapshot"] == before


def test_the_form_has_each_declared_option_and_the_studio_names_no_game(client):
    games = client.ask("/api/catalogue").json["games"]
    assert [[option["name"] for option in game["options"]] for game in games] == [
        list(info.options) for info in GAMES
    ]
    files = [f for f in (ROOT / "printplay" / "studio").rglob("*") if f.suffix in (".py", ".js")]
    code = "".join(file.read_text(encoding="utf-8") for file in files)
    assert not [info.name for info in GAMES if f'"{info.name}"' in code]


@pytest.mark.parametrize(
    ("layout", "space", "key", "value", "expected"),
    [
        (
            "captain-america-lift-off",
            "yellow",
            "kind",
            "red",
            {"kind": "red", "release": [2, 4, 6]},
        ),
        ("captain-america-lift-off", "green", "advance", "1", {"advance": 1}),
        ("captain-america-lift-off", "red", "release", "1, 5", {"release": [1, 5]}),
        ("capital-punishment-short-round", "block", "kind", "extra-die", {"kind": "extra-die"}),
        ("spider-man-first-swing", "maze", "kind", "bonus", {"kind": "bonus", "power": 1}),
        ("batman-old-town", "street", "kind", "pow", {"kind": "pow"}),
        ("choppah-switchback", "blank", "kind", "mud", {"kind": "mud"}),
        ("choppah-switchback", "blank", "kind", "tunnel", {"kind": "tunnel"}),
        ("race-one-sheet", "plain", "kind", "draw-a-card", {"kind": "draw-a-card"}),
        ("race-one-sheet", "plain", "jump", 30, {"kind": "ladder"}),
        ("race-one-sheet", "slide", "remove", "", {"kind": "plain"}),
    ],
)
def test_a_space_of_each_game_can_be_changed(client, layout, space, key, value, expected):
    old = (ROOT / "layouts" / f"{layout}.toml").read_text(encoding="utf-8")
    number = next(n for n, kind in printplay.load(layout).graph.nodes(data="kind") if kind == space)
    project = opened(client, old)
    assert key in [edit["key"] for edit in project.query("edits", space=number)["edits"]]
    project.act("edit", space=number, key=key, value=value)
    shown = project.view
    changed = printplay.load(write("output/layout.toml", project.board["layout"]))
    assert changed.graph.nodes[number].items() >= expected.items()
    assert [p["code"] for p in shown["problems"]] == [
        p.code for p in printplay.check(changed).problems
    ]
    assert "has been edited" in run("build", "race-blank", status=2).stderr


def test_a_shortcuts_far_end_moves_both_ways(client):
    graph = printplay.load("batman-old-town").graph
    start, end = next((a, b) for a, b, kind in graph.edges(data="kind") if kind == "shortcut")
    new = next(n for n in graph[end] if n != start)
    old = (ROOT / "layouts" / "batman-old-town.toml").read_text(encoding="utf-8")
    project = opened(client, old)
    project.act("edit", space=start, key=f"shortcut {end}", value=new)
    edges = printplay.load(project.folder / "layout.toml").graph
    ropes = {(a, b) for a, b, kind in edges.edges(data="kind") if kind == "shortcut"}
    assert {(start, new), (new, start)} <= ropes and (start, end) not in ropes


@pytest.mark.parametrize(
    ("key", "value", "path"),
    [("turn", "0", "EEEEESSSWWSSSEEEENNEESSSS"), ("flip", "", "EENENEEESSEEENNNNWWNNEEEE")],
)
def test_choppahs_trail_is_relaid(client, key, value, path):
    old = (CASES / "choppah-legal.toml").read_text(encoding="utf-8")
    assert 'path = "EEENNEEESSEEENNNNWWNNEEEE"' in old
    project = opened(client, old)
    project.act("edit", space=3, key=key, value=value)
    assert f'path = "{path}"' in project.board["layout"]


@pytest.mark.parametrize(
    "change",
    [
        {"space": 1, "key": "jump", "value": 1},
        {"space": 1, "key": "jump", "value": 999},
        {"space": 1, "key": "kind", "value": "finish"},
        {"space": "x", "key": "kind"},
        {"space": 1, "key": "label", "value": "x" * 301},
    ],
)
def test_a_change_that_cannot_be_made_is_explained(client, change):
    answer = opened(client, 'format = 1\ngame = "race"\nspaces = 9').act("edit", **change)
    assert answer["error"].endswith(".") and "went wrong" not in answer["error"]


def test_the_verdict_has_a_boards_warnings_and_its_unprintable_words(client):
    poor = 'format = 1\ngame = "race"\nspaces = 20\ndie = [2, 4]\nroll-again = [5]\n'
    view = opened(client, poor).view
    assert view["problems"] == []
    (warning,) = printplay.check(write("poor.toml", poor)).warnings
    assert view["warnings"] == [warning.message.replace("roll-again", "“Boost”")]
    view = opened(client, f'{poor}title = "{"W" * 40}"').view
    assert [problem["code"] for problem in view["problems"]] == ["text"]


def test_a_quiz_is_read_as_the_command_reads_it(client):
    quiz = (CASES / "lists" / "aiken.txt").read_text(encoding="utf-8")
    race = client.new("race")
    race.set("board.questions", quiz)
    assert 'choices = ["Otter", "Heron", "Newt"], answer = "Heron"' in race.board["layout"]
    cards = client.opening("cards", {"quiz.txt": quiz})
    cards.set("cards.template", "flash")
    deck = cards.query("deck")
    assert deck["cards"] == 2 and "Its answer is 'Heron'" in " ".join(deck["notes"])
    assert [column["key"] for column in cards.query("deck-form")["columns"]] == [
        "column A",
        "column B",
    ]


def test_advice_on_a_pasted_list_names_no_flag(client):
    project = client.new("race")
    project.set("board.words", "Animal\tSound\ncat\tpurr\ndog\twoof")
    notes = " ".join(project.board["notes"])
    assert "was taken as the header" in notes and "--" not in notes
    failed = project.set("board.words", "Question\tAnswer")
    assert "only its headings" in failed and "--" not in failed
