import io
import socket
import xml.etree.ElementTree as ET
from pathlib import Path
from urllib.parse import urlsplit

import pymupdf_fonts
import pytest
from browsing import studio
from card_sheets import is_near, write, write_picture
from support import CASES, ROOT, pages_of, picture_of, run

import printplay
from printplay.studio.app import make_app
from printplay.studio.jobs import Jobs
from printplay.studio.workspace import Workspace

HOME = "http://127.0.0.1:8642"
GAMES = printplay.list_games()


class Client:
    """The server's own routes, with no socket."""

    def __init__(self, folder):
        folder.mkdir()
        self.web = make_app(8642, Workspace(folder), Jobs(), {}).test_client()

    def ask(self, path, method="GET", **more):
        return self.web.open(path, method=method, base_url=HOME, **more)

    def upload(self, files):
        sent = [(io.BytesIO(c.encode() if isinstance(c, str) else c), n) for n, c in files.items()]
        return self.ask("/api/uploads", "POST", data={"file": sent}).json

    def job(self, kind, **asked):
        job = self.ask(f"/api/jobs/{kind}", "POST", json=asked).json
        while job.get("done") is False:
            job = self.ask(f"/api/jobs/{job['id']}").json
        return job.get("result") or job


@pytest.fixture
def client(tmp_path):
    return Client(tmp_path / "studio")


def test_it_listens_only_on_127_0_0_1_and_a_port_in_use_is_explained():
    with studio() as address:
        port = urlsplit(address).port
        socket.create_connection(("127.0.0.1", port), 5).close()
        with pytest.raises(OSError):  # another address of this computer's own loopback
            socket.create_connection(("127.0.0.2", port), 1)
        message = run("studio", "--port", port, "--no-browser", status=2).stderr
    assert f"port {port} is in use" in message and "--port" in message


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
    for method, path in (("GET", "/api/catalogue"), ("POST", "/api/examples/basic")):
        assert client.ask(path, method, headers=headers).status_code == 403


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
    assert client.upload({"/art/a.png": ""})["names"] == ["art/a.png"]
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
        key = client.upload(files)["files"]
        asked = [{"list": name} for name in ("picture.csv", "icon.csv")]
        asked += [
            {"list": "plain.csv", "template": t} for t in (*list(files)[3:], f"{folder}/s.toml")
        ]
        for request in asked:
            answer = client.job("deck", files=key, **request)
            said = str(answer.get("faults") or answer["warnings"])
            assert "there is no" in said and "hush" not in said, request
        assert "no longer has" in client.job("deck", files=key, list=f"{folder}/s.toml")["error"]


def test_a_layout_a_word_list_or_a_theme_cannot_read_what_was_not_uploaded(client, secrets):
    recipe = {"game": "race", "seed": 1, "options": {"spaces": "10"}}
    for folder in secrets:
        layout = f'format = 1\ngame = "race"\nspaces = 9\nlabels.2.picture = "{folder}/s.png"'
        shown = client.job("board", layout=layout)
        assert [p["code"] for p in shown["problems"]] == ["picture"] and "base64" not in shown[
            "svg"
        ]
        assert "fails its check" in client.job("kit", layout=layout, recipe=recipe)["error"]
        assert (
            "no picture"
            in client.job("board", recipe={**recipe, "words": f"{folder}/s.png"})["error"]
        )
        key = client.upload({"t.toml": f'game = "race"\npictures.banner = "{folder}/s.png"'})[
            "files"
        ]
        assert (
            "no picture" in client.job("board", files=key, recipe=recipe, theme="t.toml")["error"]
        )
        for request in (
            {"opened": f"{folder}/s.toml"},
            {"recipe": recipe, "theme": f"{folder}/s.toml"},
        ):
            error = client.job("board", **request)["error"]
            assert "no such file" in error and "studio" not in error


def test_a_picture_that_was_uploaded_is_found_by_its_name_alone(client):
    picture = Path(write_picture("s.png", "#ff00ff", (400, 400))).read_bytes()
    files = {
        "my/d.csv": "Name,Picture\nAce,C:\\Art\\s.png",
        "my/s.png": picture,
        "my/t.toml": 'extends = "basic"',
    }
    made = client.job(
        "deck", files=client.upload(files)["files"], list="my/d.csv", template="my/t.toml"
    )
    Path("got.pdf").write_bytes(client.ask(f"/made/{made['build']}/cards.pdf").data)
    assert is_near(picture_of(pages_of("got.pdf")[0], 1), "#ff00ff").sum() > 500


@pytest.mark.parametrize(
    "path", ["/made/none/kit.pdf", "/made/../studio/x.pdf", "/static/../app.py"]
)
def test_only_what_was_made_can_be_fetched(client, path):
    assert client.ask(path).status_code == 404


@pytest.mark.parametrize(
    "body", [b"", b"[]", b'{"recipe": {"game": 3}}', b'{"path": "x"}', b"[" * 100_000], ids=len
)
def test_a_request_that_makes_no_sense_is_refused(client, body):
    assert client.ask("/api/jobs/board", "POST", data=body).status_code == 400


def test_a_users_text_stays_text_in_the_svg_and_a_picture_only_shapes(client):
    words = "</g><script>x()</script>"
    picture = '<svg onload="alert(1)"><script>alert(2)</script><circle r="4" fill="#123456"/></svg>'
    shown = client.job(
        "board",
        files=client.upload({"dot.svg": picture})["files"],
        recipe={"game": "race", "seed": 1, "title": words, "words": "a<b & c\ndot.svg"},
    )
    assert 'fill="#123456"' in shown["svg"] and "alert" not in shown["svg"]
    root = ET.fromstring(shown["svg"])
    assert not [e for e in root.iter() if e.tag.endswith("script")]
    assert "a<b & c" in {e.get("aria-label") for e in root.iter()}


def test_a_search_tells_its_progress_and_can_be_stopped(client):
    recipe = {"game": "capital-punishment", "seed": 1, "minutes": 60, "fair": True}
    job = client.ask("/api/jobs/board", "POST", json={"recipe": recipe}).json
    while not job["share"]:
        job = client.ask(f"/api/jobs/{job['id']}").json
    assert not job["done"] and client.ask("/api/catalogue").status_code == 200
    client.ask(f"/api/jobs/{job['id']}", "DELETE")
    while not job["done"]:
        job = client.ask(f"/api/jobs/{job['id']}").json
    assert job["error"] == "Stopped."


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
    assert key in [edit["key"] for edit in client.job("edits", layout=old, space=number)["edits"]]
    shown = client.job("board", layout=old, change={"space": number, "key": key, "value": value})
    changed = printplay.load(write("output/layout.toml", shown["layout"]))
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
    change = {"space": start, "key": f"shortcut {end}", "value": new}
    edges = printplay.load(
        write("b.toml", client.job("board", layout=old, change=change)["layout"])
    ).graph
    ropes = {(a, b) for a, b, kind in edges.edges(data="kind") if kind == "shortcut"}
    assert {(start, new), (new, start)} <= ropes and (start, end) not in ropes


@pytest.mark.parametrize(
    ("key", "value", "path"),
    [("turn", "0", "EEEEESSSWWSSSEEEENNEESSSS"), ("flip", "", "EENENEEESSEEENNNNWWNNEEEE")],
)
def test_choppahs_trail_is_relaid(client, key, value, path):
    old = (CASES / "choppah-legal.toml").read_text(encoding="utf-8")
    assert 'path = "EEENNEEESSEEENNNNWWNNEEEE"' in old
    shown = client.job("board", layout=old, change={"space": 3, "key": key, "value": value})
    assert f'path = "{path}"' in shown["layout"]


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
    answer = client.job("board", layout='format = 1\ngame = "race"\nspaces = 9', change=change)
    assert answer["error"].endswith(".") and "went wrong" not in answer["error"]


def test_the_verdict_has_a_boards_warnings_and_its_unprintable_words(client):
    poor = 'format = 1\ngame = "race"\nspaces = 20\ndie = [2, 4]\nroll-again = [5]\n'
    view = client.job("board", layout=poor)
    assert (view["problems"], [w["code"] for w in view["warnings"]]) == ([], ["unused-space"])
    view = client.job("board", layout=f'{poor}title = "{"W" * 40}"')
    assert [problem["code"] for problem in view["problems"]] == ["text"]


def test_a_quiz_is_read_as_the_command_reads_it(client):
    quiz = (CASES / "lists" / "aiken.txt").read_text(encoding="utf-8")
    race = client.job("board", recipe={"game": "race", "seed": 1, "questions": quiz})
    assert 'choices = ["Otter", "Heron", "Newt"], answer = "Heron"' in race["layout"]
    files = client.upload({"quiz.txt": quiz})["files"]
    deck = client.job("deck", files=files, list="quiz.txt", template="flash")
    assert deck["cards"] == 2 and "Its answer is 'Heron'" in " ".join(deck["notes"])
    assert [column["name"] for column in deck["columns"]] == ["column A", "column B"]


def test_advice_on_a_pasted_list_names_no_flag(client):
    recipe = {"game": "race", "seed": 1, "words": "Animal\tSound\ncat\tpurr\ndog\twoof"}
    notes = " ".join(client.job("board", recipe=recipe)["notes"])
    assert "was taken as the header" in notes and "--" not in notes
    failed = str(client.job("board", recipe=recipe | {"words": "Question\tAnswer"}))
    assert "only its headings" in failed and "--" not in failed
