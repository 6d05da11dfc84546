"""Release 1.0 and today's code run the same script on the same files: `make test-release`."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import CASES

SCRIPT = Path(__file__).with_name("old_script.py")
OLD, NEW = os.environ["RELEASE_PYTHON"], sys.executable
RUNS = {
    "old": (OLD, "use"),
    "new": (NEW, "use"),
    "rebuilt": (NEW, "rebuild"),
    "edited": (NEW, "rebuild"),
}
EDITED = "class/layout.toml", "poster/board.svg", "deck/out/cards.pdf", "report.pdf"
FREE_TEXT = {"said"}
# Their keys are whatever happened in the games that were played.
TALLIES = {"counts", "uses", "endings", "landings"}


def step(python, name, folder):
    settings = {"PRINTPLAY_SETTINGS": str(folder / "settings.toml")}
    subprocess.run([python, SCRIPT, name], cwd=folder, env=os.environ | settings, check=True)
    return json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))


def refused(commands):
    return {line: done["said"] for line, done in commands.items() if done["status"]}


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def breaks(old, new, same_values, where=""):
    """What a script that read `old` would miss in `new`, which may have more keys."""
    if type(old) is not type(new):
        yield f"{where}: {old!r:.80} is now {new!r:.80}"
    elif isinstance(old, dict) and where.rpartition("/")[2] in TALLIES:
        yield from breaks(list(old.values()), list(new.values()), same_values, where + "/")
    elif isinstance(old, dict):
        for key in old.keys() - FREE_TEXT:
            must_match = same_values or key in ("status", "ok", "code")
            if key in new:
                yield from breaks(old[key], new[key], must_match, f"{where}/{key}")
            else:
                yield f"{where}/{key} has gone"
    elif isinstance(old, list) and where.endswith("/json") and len(old) != len(new):
        yield f"{where}: {len(old)} lines are now {len(new)}"
    elif isinstance(old, list) and (len(old) == len(new) or not same_values):
        for before, after in zip(old, new, strict=False):
            yield from breaks(before, after, same_values, where)
    elif same_values and old != new:
        yield f"{where}: {old!r:.80} is now {new!r:.80}"


def with_a_note(file):
    return file.read_bytes() + (b"\n<!-- mine -->" if file.suffix == ".svg" else b"\n# mine\n")


@pytest.fixture(scope="module")
def top(tmp_path_factory):
    """It has the folder that 1.0 `saved`, and a copy for each of the RUNS."""
    top = tmp_path_factory.mktemp("release")
    shutil.copytree(CASES, top / "saved" / "cases")
    assert not refused(step(OLD, "save", top / "saved"))
    for name in RUNS:
        shutil.copytree(top / "saved", top / name)
    for name in EDITED:
        (top / "edited" / name).write_bytes(with_a_note(top / "saved" / name))
    return top


@pytest.fixture(scope="module")
def seen(top):
    with ThreadPoolExecutor() as pool:
        return dict(zip(RUNS, pool.map(lambda run: step(*RUNS[run], top / run), RUNS), strict=True))


def test_the_script_sees_the_same_boards_keys_types_statuses_and_errors(seen):
    old, new = seen["old"], seen["new"]
    found = {each for part in old for each in breaks(old[part], new[part], part == "same", part)}
    assert not found, "\n".join(sorted(found))


def test_old_folders_are_rebuilt_without_force(top, seen):
    assert not refused(seen["rebuilt"])
    # A page's number, and the checksum in a picture's name, follow the artwork.
    lost = files_in(top / "saved") - files_in(top / "rebuilt")
    assert not {name for name in lost if not {"svg", "png", "tts"} & {*Path(name).parts}}


@pytest.mark.parametrize("name", EDITED)
def test_an_edited_file_in_an_old_folder_is_kept(top, seen, name):
    assert (top / "edited" / name).read_bytes() == with_a_note(top / "saved" / name)
    assert any(name in said for said in refused(seen["edited"]).values())
