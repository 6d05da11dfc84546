"""A game in a package of its own: examples/puddles."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from browsing import studio
from hatchling.builders.wheel import WheelBuilder
from support import ROOT, all_text, edited_copy, pages_of, text_of


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    builder = WheelBuilder(str(ROOT / "examples" / "puddles"))
    (wheel,) = builder.build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall("site")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path / "site"), str(ROOT)]))
    return Path("site")


def command(words, status=0):
    done = subprocess.run(
        [sys.executable, "-m", "printplay", *words.split()], capture_output=True, text=True
    )
    assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


def test_it_gets_every_command():
    assert "puddles-lane" in command("games")
    command("generate puddles --seed 1 --set puddles=0 --gallery")
    played = json.loads(command("playtest output/puddles-1.toml --json --games 50").split("\n")[0])
    turns = [0] * 33  # with no puddle, until the rolls add up to 27
    for space in reversed(range(27)):
        turns[space] = 1 + sum(turns[space + 1 : space + 7]) / 6
    assert played["completion"] == 1 and played["exact"]["solo_turns"] == pytest.approx(turns[0])

    edited_copy("output/puddles-1.toml", *['"stone"', '"puddle"'] * 6)
    assert "flood" in command("check board.toml", status=1)
    command("build puddles-lane -o kit")
    assert "go back to the flag" in all_text("kit/kit.pdf")


def test_it_gets_the_studio():
    direct = build_opener(ProxyHandler({}))

    def ask(path, **sent):
        body = json.dumps(sent).encode() if sent else None
        with direct.open(Request(address + path, body, {"Content-Type": "application/json"})) as r:
            return r.read()

    def job(path, **sent):
        answer = json.loads(ask(f"/api/projects/{key}/{path}", **sent))
        while not answer["done"]:
            answer = json.loads(ask(f"/api/jobs/{answer['id']}"))
        assert "result" in answer, answer
        return answer["result"]

    with studio() as address:
        address = address.rstrip("/")
        game = json.loads(ask("/api/catalogue"))["games"][-1]
        assert (game["title"], game["options"][0]["name"]) == ("Puddles", "puddles")
        tile = json.loads(ask("/api/first-page"))["tiles"][-2]
        assert (tile["title"], tile["picture"]) == ("Puddles", "/covers/puddles.png")
        assert ask("/covers/puddles.png").startswith(b"\x89PNG")
        key = json.loads(ask("/api/projects", game="puddles", seed=1))["id"]
        edit = {"type": "edit", "space": 1, "key": "kind", "value": "puddle"}
        shown = job("actions", id="a", action=edit)["snapshot"]
        assert shown["project"]["board"]["layout"].count('"puddle"') == 5
        assert not shown["view"]["problems"]
        printed = job("queries/kit", project=shown["project"])
        Path("kit.pdf").write_bytes(ask(f"/made/{printed['build']}/kit.pdf"))
    assert "Get home with dry feet" in text_of(pages_of("kit.pdf")[0])


@pytest.mark.parametrize("code", ["import a_module_that_is_gone", "GAME = 3"])
def test_a_broken_package_is_named_and_our_games_still_work(site, code):
    (site / "printplay_puddles" / "__init__.py").write_text(code, encoding="utf-8")
    assert "printplay_puddles, cannot be loaded" in command("generate puddles", status=2)
    command("check choppah-whirlpool")
