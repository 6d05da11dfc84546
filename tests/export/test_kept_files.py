"""No job replaces a file that is somebody's own work, unless it is forced to."""

import os
import shutil
import signal
from pathlib import Path

import pikepdf
import pytest
from capping import run_capped
from card_sheets import write
from support import CASES, ROOT, all_text, run

pytestmark = pytest.mark.usefixtures("reused_work")

LEGAL = CASES / "choppah-legal.toml"
RACE = ("build", "race-one-sheet", "--paper")
DECK = ("cards", "deck.csv", "--dpi", "72", "--format", "pdf,faces", "--name")
JOBS = {
    "kit.pdf": [(*RACE, "a4"), (*RACE, "letter")],
    "board.svg": [(*RACE, "a4"), (*RACE, "a4", "--ink", "bw")],
    "cards.pdf": [(*DECK, "One"), (*DECK, "Two")],
    "faces/cards-front-01-mole.png": [(*DECK, "One"), (*DECK, "Two")],
    "calibration.pdf": [("calibrate", "--paper", paper) for paper in ("a4", "letter")],
    "gallery.pdf": [("generate", "choppah", "--gallery", "--seed", seed) for seed in (1, 2)],
    "report.pdf": [
        ("playtest", LEGAL, "--games", games, "--seed", 1, "--report", "output/report.pdf")
        for games in (10, 20)
    ],
}


@pytest.fixture(autouse=True)
def deck():
    write("deck.csv", "Name,Text\nMole,Dig.")


def contents():
    return {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()}


def is_kept(name, job):
    before = contents()
    message = run(*job, status=2).stderr
    return name in message and "--force" in message and contents() == before


@pytest.mark.parametrize("name", JOBS)
def test_only_our_own_unchanged_file_is_replaced(name):
    (first, second), file = JOBS[name], Path("output", name)
    write(file, "my own")
    assert is_kept(name, first)
    run(*first, "--force")
    ours = file.read_bytes()
    run(*second)
    assert file.read_bytes() not in (ours, b"my own")
    changed = bytearray(file.read_bytes())
    changed[len(changed) // 2] ^= 1
    file.write_bytes(changed)
    assert is_kept(name, first)


def test_an_empty_file_is_replaced_since_a_script_may_have_made_it_with_mktemp():
    files = [write(name, "") for name in ("output/kit.pdf", "output/layout.toml", "a.pdf", "a.csv")]
    run("build", LEGAL, "--only", "die")
    run("playtest", LEGAL, "--games", 2, "--report", "a.pdf", "--csv", "a.csv")
    assert all(Path(file).stat().st_size for file in files)


def test_all_the_files_in_the_way_are_named_at_once():
    write("output/board.pdf", "mine")
    write("output/kit.pdf", "mine")
    message = run(*RACE, "a4", status=2).stderr
    assert "board.pdf" in message and "kit.pdf" in message


def test_an_edited_page_that_one_build_passes_over_is_safe_from_the_next():
    run(*RACE, "a4")
    write("output/board.svg", "mine")
    run("build", LEGAL, "--only", "die")
    assert is_kept("board.svg", (*RACE, "a4"))


def test_a_job_neither_replaces_nor_clears_what_it_reads():
    run(*DECK, "One")
    faces = {path: content for path, content in contents().items() if "faces" in path.parts}
    again = "cards", "output/faces/counts.csv", "--dpi", 72
    assert is_kept("that this job reads", (*again, "--format", "faces"))
    run(*again)
    assert faces.items() <= contents().items()


def test_a_sets_layout_outlives_a_build_of_it():
    run("build", "choppah", "--copies", 2, "--vary", "--only", "die")
    run("build", "output/layouts/set-02.toml", "--only", "die")
    assert Path("output/layouts/set-02.toml").exists()


def test_release_1s_folder_is_rebuilt_unless_its_files_were_changed():
    old = ROOT / "tests" / "formats" / "output-1"
    shutil.copytree(old, "output")
    run("build", LEGAL, "--only", "pawns")
    run("calibrate", "--paper", "letter")
    assert "pawns" in all_text("output/kit.pdf").lower()
    assert Path("output/calibration.pdf").read_bytes() != (old / "calibration.pdf").read_bytes()
    with pikepdf.open(old / "calibration.pdf") as pdf:
        del pdf.pages[1]
        pdf.save("output/calibration.pdf")
    assert is_kept("calibration.pdf", ("calibrate",))


KILLED = """
import os, pathlib
method, left = pathlib.Path.{method}, iter(range({step}))
def dying(*arguments):
    if next(left, None) is None:
        os.kill(os.getpid(), 9)
    return method(*arguments)
pathlib.Path.{method} = dying
"""


@pytest.mark.skipif(os.name != "posix", reason="needs a signal that cannot be caught")
@pytest.mark.parametrize(("method", "step"), [("write_bytes", 3), ("replace", 3), ("replace", 4)])
def test_the_next_build_clears_up_after_one_that_was_killed(method, step):
    run(*RACE, "a4")
    write("output/.notes.2024.part", "mine")
    write(f"output/.busy.pdf.{os.getppid()}.part", "of a run that is still going")
    expected = contents()
    done = run_capped([*RACE, "letter", "--ink", "bw"], KILLED.format(method=method, step=step))
    assert done.returncode == -signal.SIGKILL
    assert contents().keys() - expected.keys()
    run(*RACE, "a4")
    assert contents() == expected
