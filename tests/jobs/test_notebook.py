"""What Jupyter shows, by the methods that it calls."""

import base64
import re
from dataclasses import replace
from xml.etree import ElementTree

from support import ROOT

import printplay
from printplay.jobs import notebook

MARKUP = "<b>&"


def test_two_pictures_have_no_id_in_common_and_refer_only_to_their_own():
    found = []
    for name in ("choppah-short-hop", "loop-doubles"):
        svg = printplay.load(name)._repr_mimebundle_()["image/svg+xml"]
        root = ElementTree.fromstring(svg)
        ids = {each.get("id") for each in root.iter()} - {None}
        assert set() < set(re.findall(r'(?:href="|url\()#(\w+)', svg)) <= ids
        assert float(root.get("width").removesuffix("mm")) <= 170
        found.append(ids)
    assert not found[0] & found[1]


def test_a_heavy_picture_becomes_a_jpeg(monkeypatch):
    monkeypatch.setattr(notebook, "_LARGEST_SVG", 100)
    bundle = printplay.load("loop-doubles")._repr_mimebundle_()
    assert base64.b64decode(bundle["image/jpeg"]).startswith(b"\xff\xd8")


def test_a_board_that_fails_shows_why_and_no_board_raises():
    board = printplay.load(ROOT / "tests/cases/choppah-trap.toml")
    page = board._repr_mimebundle_()["text/html"]
    assert "<img" in page and f">{printplay.check(board).problems[0].code}<" in page
    board.graph.clear()
    assert "fails its check" in board._repr_mimebundle_()["text/html"]
    page = replace(board, game=MARKUP)._repr_mimebundle_()["text/html"]
    assert "cannot be drawn" in page and MARKUP not in page


def test_a_board_is_one_short_line_as_text():
    board = replace(printplay.load("race-hundred"), name="Up", seed=7)
    assert repr(board) == f"<Board race 'Up', seed 7, {len(board.graph)} spaces>"


def test_results_are_tables_in_which_text_stays_text():
    result = printplay.playtest("choppah-short-hop", games=10, seed=1)
    verdict = printplay.Verdict((printplay.Problem("name", MARKUP, (MARKUP,)),))
    played, checked = (
        list(ElementTree.fromstring(each._repr_html_()).itertext())
        for each in (replace(result, findings=(MARKUP,)), verdict)
    )
    assert played[played.index("Player 2 wins") + 1].startswith(f"{result.seat_wins[1]:.1%} [")
    assert MARKUP in played and checked[-4:] == ["Problem", "name", MARKUP, MARKUP]
    assert "passes" in printplay.Verdict(())._repr_html_()
