"""Whole projects: listing, saving, opening, copying and removing them, and taking over old work."""

import io
import json
import os
import shutil
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from browsing import (
    PASSES,
    answer,
    press,
    require_usable,
    skip_queries,
    small_laptop,
    store_of,
    studio,
)
from PIL import Image
from playwright.sync_api import expect
from studio_client import OpenProject, Studio
from support import ROOT

import printplay
from printplay.studio.project import limits
from printplay.studio.project.archive import open_path
from printplay.studio.project.library import Library
from printplay.studio.usual_settings import UsualSettings

SAMPLE = ROOT / "tests/formats/project-1"
OLD_WORK = (ROOT / "tests/formats/browser-1/work.json").read_text()  # written by release 1.0
DECK = 'format = 1\ngame = "cards"\n'


def library_here():
    return Library(Path("projects").resolve(), UsualSettings(Path("settings.toml")))


def sample_files(prefix=""):
    files = (path for path in SAMPLE.rglob("*") if path.is_file())
    return {prefix + path.relative_to(SAMPLE).as_posix(): path.read_bytes() for path in files}


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def opened(studio, files):
    return studio.ask("/api/opened", "POST", json=studio.upload(files)).json


def recent(studio):
    return {each["id"]: each for each in studio.ask("/api/recent").json["projects"]}


def labels(folder):
    graph = printplay.load(folder / "layout.toml").graph
    return {label for _, label in graph.nodes(data="label") if label}


def take_over(studio, old):
    return studio.ask("/api/takeover", "POST", json={"text": json.dumps(old)}).json


def test_the_sample_project_opens_whole_and_prints_the_same_on_another_computer(monkeypatch):
    def pdf(project):
        return project.fetch(project.query("kit"), "kit.pdf").read_bytes()

    here = Studio()
    project = OpenProject(here, opened(here, sample_files("River/"))["id"])
    saved = project.shown["project"]
    assert (saved["name"], saved["theme"], saved["players"]) == ("Year 3", "own", 3)
    assert saved["print"] == {"paper": "a4", "ink": "saver"}
    assert saved["sets"] == {"students": 6}
    assert project.board["options"] == {"spaces": "12"} and project.board["edited"]
    assert "Lima" in project.board["questions"] and len(saved["favourites"]) == 1
    assert labels(project.folder) == {"otter", "stoat"}
    assert project.shown["files"] == ["art/dot.svg"] and not project.view["problems"]
    archive, first = here.ask(f"{project.address}/zip").data, pdf(project)

    Path("other").mkdir()
    monkeypatch.chdir("other")
    there = Studio(paper="letter", margin="10mm")
    again = OpenProject(there, opened(there, {"Year 3.zip": archive})["id"])
    assert again.shown["project"] == saved and pdf(again) == first
    assert there.ask(f"{again.address}/zip").data == archive


def test_a_project_dropped_on_another_leaves_that_one_alone():
    deck = Studio().new("cards")
    files = sample_files("River/") | {"__MACOSX/River/._project.toml": b"", "River/.DS_Store": b""}
    assert deck.add({"river.ZIP": zipped(files)})["goTo"] == "race-1"
    assert deck.shown["files"] == [] and recent(deck.studio)["race-1"]["name"] == "Year 3"


def test_loose_files_start_the_right_project_and_no_other():
    studio = Studio()
    opened(studio, {"mine.toml": (ROOT / "tests/formats/choppah-1.toml").read_bytes()})
    assert "notes.docx" in opened(studio, {"notes.docx": b"\0"})["error"]
    opened(studio, {"pets.zip": zipped({"pets.csv": "Name,Text\nCat,Miaow\n"})})
    titles = {key: each["title"] for key, each in recent(studio).items()}
    assert titles == {"choppah-1": "Get to da Choppah", "cards-1": "pets"}
    assert studio.ask("/api/recent/cards-1/picture", "POST").json["picture"]


def test_a_bad_zip_is_refused_with_its_reason_and_leaves_nothing(monkeypatch):
    link = zipfile.ZipInfo("cat.png")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    project, studio = {"project.toml": DECK}, Studio()
    monkeypatch.setattr(limits, "MOST_FILES", 9)
    monkeypatch.setattr(limits, "MOST_BYTES", 2_000_000)
    cases = {
        "damaged": zipped(project)[:-9],
        "empty": zipped({}),
        "file's name": zipped(project | {"../up.txt": ""}),
        "is a link": zipped(project | {link: "dog.png"}),
        "twice": zipped(project | {"a/b.png": "", "a\\b.png": ""}),
        "same name": zipped(project | {"a": "", "a/b.png": ""}),
        "10 files": zipped(project | {f"{n}.png": "" for n in range(9)}),
        "3 MB": zipped(project | {"big.png": bytes(2_500_000)}),
        "2 projects": zipped({"a/project.toml": DECK, "b/project.toml": DECK}),
        "Upgrade": zipped({"project.toml": DECK.replace("1", "2")}),
        "lacks layout.toml": zipped({"project.toml": (SAMPLE / "project.toml").read_bytes()}),
    }
    for reason, content in cases.items():
        error = opened(studio, {"mine.zip": content})["error"]
        assert reason in error and "unfinished" not in error
    assert not [path for path in Path("projects").rglob("*.*") if path.suffix]

    deck = studio.new("cards")
    assert "the limit is 9" in deck.add({f"{n}.png": "" for n in range(9)})["error"]
    assert deck.shown["files"] == []


def test_only_an_untouched_project_is_used_again():
    def start(studio):
        body = {"game": "cards", "may-reuse": True}
        return studio.ask("/api/projects", "POST", json=body).json["id"]

    first = OpenProject(studio := Studio(), start(studio))
    assert start(Studio(paper="letter")) == "cards-1"
    first.act("load")
    assert first.shown["project"]["print"] == {"paper": "letter"}
    first.set("print.ink", "bw")
    assert start(studio) == "cards-2"
    Path("projects/cards-2/cat.png").touch()
    assert start(studio) == "cards-3"


def test_damaged_projects_are_listed_and_removed_ones_are_kept_for_a_month():
    studio = Studio()
    broken, lost, linked = (studio.new("cards") for _ in range(3))
    (broken.folder / "project.toml").write_text("format = 1\ngame = cards")
    (lost.folder / "project.toml").unlink()
    faults = {key: each.get("fault") for key, each in recent(studio).items()}
    assert faults["cards-1"].startswith("project.toml, line 2") and not faults["cards-3"]
    assert "lost" in faults["cards-2"]
    if os.name == "posix":
        (linked.folder / "art").symlink_to(broken.folder)
        assert "art is a link" in studio.ask(f"{linked.address}/zip").json["error"]

    for project in (broken, lost):
        studio.ask(project.address, "DELETE")
    assert studio.new("cards").shown["id"] == "cards-4"
    os.utime("projects/.removed/cards-1", (0, 0))
    library_here().clear_out()
    assert "no longer kept" in studio.ask(f"{broken.address}/restore", "POST").json["error"]
    studio.ask(f"{lost.address}/restore", "POST")
    assert set(recent(studio)) == {"cards-2", "cards-3", "cards-4"}


def test_a_folder_is_worked_on_in_place_and_is_never_deleted():
    folder, library = Path(shutil.copytree(SAMPLE, "My game")), library_here()
    key = open_path(folder, library)
    assert open_path(folder / "project.toml", library) == key
    project = OpenProject(Studio(), key)
    project.set("name", "Year 4")
    assert 'name = "Year 4"' in (folder / "project.toml").read_text()
    project.studio.ask(project.address, "DELETE")
    assert not recent(project.studio) and (folder / "layout.toml").exists()
    with pytest.raises(printplay.InputError, match="is not a project"):
        open_path(folder / "art", library)


def test_a_second_studio_waits_while_the_first_has_a_project():
    library = library_here()
    folder = library.add(library.blank("cards"))
    other = "import filelock; filelock.FileLock('projects/.locks/cards-1').acquire(timeout=0)"
    with folder.lock:
        folder.read()  # taking it again and letting go must not free it
        tried = subprocess.run([sys.executable, "-c", other], capture_output=True, check=False)
    assert b"Timeout" in tried.stderr


def test_the_work_of_release_1_becomes_projects_once():
    studio, old = Studio(), json.loads(OLD_WORK)
    old["games"]["race"]["recipe"]["title"] = "Typed last"
    old["games"]["batman"] = {"recipe": 7}
    told = take_over(studio, old)
    assert told["taken"] == 3 and "batman" in told["failed"][0]
    assert ["mine.toml" in told["notes"][0], "pets.csv" in told["notes"][1]] == [True, True]
    keys = {each["game"]: key for key, each in recent(studio).items()}

    race = OpenProject(studio, keys["race"])
    saved = race.shown["project"]
    assert saved["print"] == {"paper": "letter", "ink": "saver"}
    assert saved["sets"] == {"mode": "class", "students": 6}
    assert [each["title"] for each in saved["favourites"]] == ["River Race"]
    assert labels(race.folder) == {"otter", "heron", "stoat"}
    assert race.shown["title"] == "Typed last" and "1000, edited" not in race.board["layout"]
    race.act("undo")
    race.act("undo")
    assert labels(race.folder) == {"otter", "heron"}

    deck = OpenProject(studio, keys["cards"])
    deck.add({"pets.csv": "Name,Says\nCat,Miaow\n"})
    assert "--skip Says" in deck.query("deck")["command"]
    studio.ask(deck.address, "DELETE")
    take_over(studio, old)
    assert set(recent(studio)) == {keys["race"], keys["choppah"]}


def test_a_teacher_finds_old_work_and_saves_renames_copies_removes_and_opens_it(browser):
    old = json.loads(OLD_WORK)
    del old["games"]["choppah"], old["deck"]
    page, mishaps = small_laptop(browser), []
    page.on("pageerror", lambda error: mishaps.append(error))
    skip_queries(page, "playtest", "thumbnail")
    names = page.locator(".recent li a")
    Path("river.zip").write_bytes(zipped(sample_files()))

    with studio(arguments=["river.zip"], is_quick=True) as address:
        page.goto(address)
        expect(page.get_by_label("Project name")).to_have_value("Year 3")
        # With no pause and no Enter, the name and the title must both be in the zip.
        page.get_by_label("Project name").fill("Year 4: rivers")
        page.get_by_label("Title", exact=True).fill("Otter Dash")
        with page.expect_download() as waiting:
            press(page, "Save project")
        assert waiting.value.suggested_filename == "Year 4 rivers.zip"
        waiting.value.save_as("saved.zip")
        assert b"Otter Dash" in zipfile.ZipFile("saved.zip").read("layout.toml")
        expect(page.locator(".kept")).to_have_text("Saved")

        page.evaluate("text => localStorage['printplay-studio-1'] = text", json.dumps(old))
        page.evaluate("history.replaceState(null, '', '#/make/race')")  # a tab left from 1.0
        page.reload()
        expect(page.get_by_text("Your earlier work is here, as 1 project")).to_be_visible()
        assert page.evaluate("localStorage['printplay-studio-1']") is None
        expect(names).to_have_text(["River Race", "Year 4: rivers"])
        expect(page.locator(".recent img")).to_have_count(2)
        source = page.locator(".recent img").first.evaluate("image => image.src")
        assert len(Image.open(io.BytesIO(page.request.get(source).body())).getcolors(10**5)) > 50

        press(page, "Rename: River Race")
        page.get_by_label("New name").fill("<b>Old</b>")
        require_usable(page)
        press(page, "Make a copy: <b>Old</b>")
        expect(names).to_have_text(["<b>Old</b> (copy)", "<b>Old</b>", "Year 4: rivers"])
        press(page, "Remove: Year 4")
        expect(names).to_have_count(2)
        press(page, "Bring it back")
        expect(names).to_have_count(3)

        zipfile.ZipFile("saved.zip").extractall("Rivers")
        page.locator("input[webkitdirectory]").set_input_files("Rivers")
        expect(page.get_by_label("Title", exact=True)).to_have_value("Otter Dash")
        expect(page.get_by_text(PASSES)).to_be_visible()
        page.context.close()
    assert not mishaps


def test_a_name_that_is_typed_while_the_games_are_loading_is_not_interrupted(page):
    project = {"id": "race-9", "game": "race", "title": "River", "kind": "Race", "changed": 0}
    answer(page, {"/api/recent": {"projects": [project]}})
    held = []
    page.route("**/api/catalogue", lambda route: held.append(route))
    with page.expect_request("**/api/catalogue"):
        page.reload()
    press(page, "Rename: River")
    page.keyboard.type("Ot")
    held[0].continue_()
    page.wait_for_function("(store) => store.now().catalogue.games.length", arg=store_of(page))
    page.keyboard.type("ter")
    expect(page.get_by_label("New name")).to_have_value("Otter")
    page.keyboard.press("Escape")
