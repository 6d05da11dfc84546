"""The studio's Print step: what is downloaded is what was asked for, and what its command makes."""

import json
import shlex
import zipfile
from contextlib import chdir
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest
from browsing import downloaded, enter, press, skip_queries, small_race, state_of
from PIL import Image
from playwright.sync_api import expect
from studio_client import Studio
from support import all_text, pages_of, run, text_of

from printplay.cli.settings import saved_settings
from printplay.studio.page_names import page_names

SMALL_RACE = 'format = 1\ngame = "race"\nspaces = 12\ntitle = "River"\nlabels.2 = "otter"\n'
DECK = {"pets.csv": "Name,Text\nOtter,Swims\nHeron,Wades\n"}


def commanded(project, made):
    """The folder that the shown command writes."""
    _, *words = shlex.split(made["command"])
    out = project.folder / ".tabletop" if "--out" in words else Path("commanded").resolve()
    with chdir(project.folder):
        run(*words, "-o", out, *(["--format", "pdf"] * (made["files"][0][-4:] == ".pdf")))
    return out


def printed(project, kind="kit"):
    """The answer and its PDF, which must be the one that its command makes."""
    made = project.query(kind)
    assert "files" in made, made
    pdf = project.fetch(made, "kit.pdf" if kind == "kit" else "cards.pdf")
    assert (commanded(project, made) / pdf.name).read_bytes() == pdf.read_bytes()
    return made, pdf


def exported(project, form):
    """An archive's files by name, which must be those that its command makes."""
    made = project.query("deck", form=form)
    with zipfile.ZipFile(project.fetch(made, f"{form}.zip")) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    out = commanded(project, made)
    assert {name: (out / name).read_bytes() for name in files} == files
    return files


def test_each_set_of_an_opened_race_keeps_its_words_title_length_and_theme():
    race = Studio().opening("race", {"mine.toml": SMALL_RACE})
    race.set("theme", "ocean")
    race.set("board.questions", "Which bird wades? | Heron")
    race.set("players", "3")
    for key, value in {"mode": "copies", "vary": True}.items():
        race.set(f"sets.{key}", value)
    for part in ("rules", "pawns", "die"):
        race.set(f"exports.parts.{part}", False)
    made, pdf = printed(race)
    pages = dict(enumerate(map(text_of, pages_of(pdf))))
    boards = " ".join(pages[n] for n, name in enumerate(made["pages"]) if name.startswith("Board"))
    assert boards.count("otter") >= 2 and "River" in boards and "Set 2" in boards
    assert "for 3" in pages[0] and "Which bird wades?" in " ".join(all_text(pdf).split())
    assert "Rules" not in made["pages"] and "--theme ocean" in made["command"]
    layouts = sorted(Path("commanded/layouts").iterdir())
    assert [("spaces = 12" in each.read_text()) for each in layouts] == [True, True]
    assert layouts[0].read_text() != layouts[1].read_text()


def test_words_that_are_left_off_are_a_warning_and_only_sizes_that_fit_are_offered():
    race = Studio().new("race")
    race.set("board.options.spaces", "20")
    race.set("board.words", "\n".join(f"word{number}" for number in range(25)))
    for key, name in race.query("parts")["parts"]:
        race.set(f"exports.parts.{key}", name == "Rules")
    made = race.query("kit")
    assert "Left out" in made["warnings"][0] and made["pages"] == ["Rules"]
    race.set("exports.parts.rules", False)
    assert "no part is ticked" in race.query("kit")["error"]

    large = Studio().opening("race", {"long.toml": 'format = 1\ngame = "race"\nspaces = 200\n'})
    offered = dict(large.query("sizes")["sizes"])
    assert offered["a1"] == "A1" and "a5" not in offered  # 200 spaces would have 1.5 cm² each


def test_a_class_that_the_game_cannot_seat_is_refused_beside_its_control():
    game = Studio().new("captain-america")
    fewest, most = game.view["game"]["players"]
    game.set("sets.mode", "class")
    assert f"cannot be of {most + 1}" in game.set("sets.group-size", str(most + 1))
    assert "group-size" not in game.shown["project"]["sets"]
    assert not game.set("sets.group-size", "2")
    assert f"at least {fewest} pupils" in game.set("sets.students", str(fewest - 1))
    assert "over 200 sets" in game.set("sets.students", "401")
    assert not game.set("sets.students", "400")
    assert "at most 200" in game.set("sets.copies", "201")


def test_a_saved_back_offset_moves_the_backs_of_a_template_that_is_two_sided_by_itself():
    files = DECK | {"both.toml": 'extends = "basic"\nbacks = "duplex-long"\n'}
    deck = Studio(back_offset="1.5,-2").opening("cards", files)
    made, _ = printed(deck, "deck")
    assert "moved 1.5 mm right and 2 mm up" in " ".join(made["notes"])

    run("settings", "--margin", "12mm")  # the project has none of its own, and keeps to that
    deck.set("print.back-offset", "")
    made, _ = printed(deck, "deck")
    assert "moved" not in " ".join(made["notes"])
    assert deck.query("usual") == {"margin": "12mm", "back-offset": "1.5,-2"}


def test_each_export_is_what_its_command_makes():
    deck = Studio().opening("cards", DECK)
    deck.set("exports.dpi", "96")
    deck.set("exports.shop", "makeplayingcards")
    for form, size in (("png", (794, 1123)), ("shop", (822, 1122))):  # A4; a card with its bleed
        name = next(name for name in exported(deck, form) if name.endswith(".png"))
        assert Image.open(Path("commanded", name)).size == pytest.approx(size, abs=1)
    assert {Path(name).parts[0] for name in exported(deck, "cuts")} == {"cards.pdf", "cuts"}

    def faces():
        (saved,) = [text for name, text in exported(deck, "tts").items() if name.endswith(".json")]
        (sheet,) = json.loads(saved)["ObjectStates"][0]["CustomDeck"].values()
        return sheet["FaceURL"]

    kept = Path(unquote(urlparse(faces()).path))
    assert kept.is_file() and kept.is_relative_to(deck.folder)
    assert deck.act("load")["snapshot"]["files"] == ["pets.csv"]
    assert "not a folder on the web" in deck.set("exports.tts-url", "my folder")
    deck.set("exports.tts-url", "https://example.org/pets")
    assert faces().startswith("https://example.org/pets/")


def test_pages_have_readable_names():
    pages = "front blank board blank board blank cards-quiz,pawns backs".split()  # noqa: SIM905
    assert page_names([tuple(each.split(",")) for each in pages])[::2] == [
        "Contents",
        "Board, 1 of 2",
        "Board, 2 of 2",
        "Quiz cards and pawns",
    ]


def test_an_impatient_teacher_stops_mistypes_and_downloads_at_the_first_click(page):
    small_race(page)

    never = {"id": "slow", "done": False, "share": None}
    page.route("**/queries/kit", lambda route: route.fulfill(json=never))
    page.route(
        "**/api/jobs/slow",
        lambda route: route.fulfill(json=never | {"done": route.request.method == "DELETE"}),
    )
    press(page, "Print this game")
    press(page, "Download the PDF")
    press(page, "Stop")
    expect(page.get_by_role("heading", name="Stopped")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()

    page.get_by_label("Copies").select_option("class")
    enter(page, "In each group", "40")
    expect(page.locator(".refusal")).to_contain_text("a group cannot be of 40")
    page.get_by_label("Copies").select_option("copies")
    expect(page.locator(".middle .no-pages")).to_contain_text("a group cannot be of 40")
    page.unroute("**/queries/kit")
    page.get_by_label("Sets", exact=True).fill("1")
    press(page, "Do without what I typed")
    expect(page.locator(".refusal")).to_have_count(0)

    page.get_by_label("Sets", exact=True).fill("3")
    text = all_text(downloaded(page, "Download the PDF"))
    assert "Set 3" in text and "Set 4" not in text

    skip_queries(page, "kit")
    page.get_by_text("Your printer").click()
    page.get_by_label("Back offset").fill("1.5,-2")
    assert "moved by 1.5,-2" in all_text(downloaded(page, "Printer test sheet"))
    assert not state_of(page)["error"]


def test_usual_settings_are_saved_for_the_command_and_for_new_projects():
    studio = Studio()
    asked = {"paper": "letter", "back-offset": "1,2", "ink": "bw"}
    assert studio.ask("/api/printer", "PUT", json=asked).status_code == 200
    assert saved_settings() == {"paper": "letter", "back_offset": "1,2"}
    assert studio.new("cards").shown["project"]["print"] == {
        "paper": "letter",
        "back-offset": "1,2",
    }
    assert studio.ask("/api/printer", "PUT", json={"margin": "wide"}).status_code == 400
    assert "margin" not in saved_settings()
