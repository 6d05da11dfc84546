"""Playtests of several layouts, and their CSV."""

import csv
import io
import json
import shutil
from pathlib import Path

import pikepdf
import pytest
from support import ROOT, run

from printplay.core.csv_output import csv_bytes
from printplay.playtesting.simulator import Simulator

HOP, RACE = "choppah-short-hop", "race-one-sheet"
QUICK = "--games", 12, "--seed", 3


def rows(file="t.csv"):
    with Path(file).open(encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table))


@pytest.fixture
def no_games(monkeypatch):
    monkeypatch.setattr(Simulator, "play", lambda *_: pytest.fail("a game was played"))


@pytest.mark.parametrize("before", ["", "  ", "\t", "\r", "\n", "\u3000", "a;", 'a; "', "a\n"])
@pytest.mark.parametrize("sign", "=+-@\uff1d\uff0b\uff0d\uff20")
def test_text_cannot_start_a_formula_whichever_separator_a_spreadsheet_expects(before, sign):
    text = f"{before}{sign}1"
    table = csv_bytes([text, "n"], [[-2.5, text]]).decode("utf-8-sig")
    for separator in ",;":
        found = csv.reader(io.StringIO(table, newline=""), delimiter=separator)
        cells = [cell for row in found for cell in row if not cell.startswith("-2.5")]
        assert not [c for c in cells if c.strip(' \t\r\n\u3000"').startswith(sign)]
    header, row = csv.reader(io.StringIO(table, newline=""))
    assert header[0].replace("'", "") == text and row == ["-2.5", header[0]]


def test_numbers_and_harmless_text_are_left_as_they_are():
    assert csv_bytes(["a-b"], [[-3, None, float("-inf"), "\tx"]]) == b"a-b\r\n-3,,,'\tx\r\n"
    assert csv_bytes(["é"], []) == b"\xef\xbb\xbf\xc3\xa9\r\n"


def test_each_line_and_row_has_the_figures_of_that_layout_alone():
    shutil.copy(ROOT / "layouts" / f"{HOP}.toml", "=é.toml")
    files = ["=é.toml", RACE]
    done = run("playtest", *files, *QUICK, "--players", 3, "--json", "--csv", "t.csv")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [row["file"] for row in rows()] == ["'=é.toml", RACE]
    for file, line, row in zip(files, lines, rows(), strict=True):
        alone = json.loads(run("playtest", file, *QUICK, "--players", 3, "--json").stdout)
        assert line == {"file": file, **alone}
        assert float(row["rounds"]) == alone["rounds"]["mean"]
        assert [float(row[f"seat_3_wins_{e}"]) for e in ("low", "high")] == alone["seat_wins_ci"][2]
        uses = {key[5:]: float(cell) for key, cell in row.items() if key[:5] == "uses:" and cell}
        assert uses == {name: use["mean"] for name, use in alone["uses"].items()}


def test_several_layouts_share_a_drawn_seed_a_table_and_a_report():
    odd = Path("\U00013000" + "W" * 120 + ".toml")  # no font has its first letter
    shutil.copy(ROOT / "layouts" / f"{HOP}.toml", odd)
    done = run("playtest", RACE, odd, "--games", 5, "--csv", "t.csv", "--report", "r.pdf")
    assert len({row["seed"] for row in rows()}) == 1
    for row, line in zip(rows(), done.stdout.splitlines()[4:6], strict=True):
        assert line.endswith(row["file"]) and f" {float(row['rounds']):.1f} [" in line
    with pikepdf.open("r.pdf") as pdf, pdf.open_outline() as outline:
        assert len(pdf.pages) == 4
        assert list(dict.fromkeys(mark.title for mark in outline.root)) == [RACE, str(odd)]


@pytest.mark.parametrize(
    ("bad", "flags", "status"),
    [
        ("missing.toml", (), 2),
        (ROOT / "tests/cases/choppah-trap.toml", (), 1),
        (HOP, ("--variant", "glow"), 2),
    ],
)
def test_a_bad_layout_is_named_before_any_game_is_played(no_games, bad, flags, status):
    done = run("playtest", "batman-old-town", bad, *flags, "--csv", "t.csv", status=status)
    assert done.stderr.count(str(bad)) == 1 and not Path("t.csv").exists()


def test_a_log_is_of_one_layout():
    assert "Name one layout" in run("playtest", HOP, RACE, "--log", status=2).stderr


def test_a_table_is_replaced_until_somebody_changes_it():
    command = "playtest", HOP, *QUICK, "--csv", "t.csv"
    run(*command)
    run(*command, "--games", 1)
    assert [(row["games"], row["rounds_low"]) for row in rows()] == [("1", "")]
    for content in (Path("t.csv").read_bytes().replace(b"sensible", b"mine"), b"Name\nImp\n"):
        Path("t.csv").write_bytes(content)
        assert "--force" in run(*command, status=2).stderr
        assert Path("t.csv").read_bytes() == content
    run(*command, "--force")
    assert rows()[0]["games"] == "12"


def test_a_table_cannot_take_the_place_of_a_layout(no_games):
    shutil.copy(ROOT / "layouts" / f"{HOP}.toml", "a.toml")
    assert (
        "ends in .csv" in run("playtest", "a.toml", "--csv", "a.toml", "--force", status=2).stderr
    )
