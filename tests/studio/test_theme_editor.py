import io
import re
import tomllib

from browsing import downloaded, enter, folder_of, press, require_usable, settled, skip_queries
from PIL import Image
from playwright.sync_api import expect
from studio_client import OpenProject, Studio
from support import all_text

from printplay.draw.text.fonts import font


def small_race():
    race = Studio().new("race")
    race.set("board.options.spaces", "20")
    return race


def picture(colour):
    Image.new("RGB", (40, 30), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def look(project, key, value):
    """Why the value was refused, or ''."""
    assert "error" not in project.act("set", path=["look", key], value=value)
    return next((r["message"] for r in project.shown["refused"] if r["path"][-1] == key), "")


def add(project, key, name, content):
    return project.act("add-theme-file", key=key, **project.studio.upload({name: content}))


def saved(project):
    return tomllib.loads((project.folder / "theme.toml").read_text(encoding="utf-8"))


def fields(project):
    return {f["key"]: f for group in project.query("theme")["groups"] for f in group["fields"]}


def test_the_first_change_extends_the_theme_in_use_and_a_shipped_theme_does_not_lose_it():
    race = small_race()
    race.set("theme", "ocean")
    look(race, "tagline", False)
    assert not (race.folder / "theme.toml").exists()
    look(race, "title", "Reef Run")
    assert saved(race) == {"format": 1, "game": "race", "extends": "ocean", "title": "Reef Run"}

    look(race, "palette.accent", "nope")
    race.set("theme", "space")
    assert (race.shown["project"]["theme"], race.shown["refused"]) == ("space", [])
    assert not fields(race)["title"]["isOwn"]
    look(race, "tagline", "")
    assert [saved(race)[k] for k in ("extends", "title", "tagline")] == ["space", "Reef Run", ""]

    race = OpenProject(Studio(), race.shown["id"])
    look(race, "extends", "castle")
    look(race, "tagline", False)
    assert race.shown["look"] == {"extends": "castle", "title": "Reef Run"}
    race.act("undo")
    race.act("undo")
    assert saved(race)["extends"] == "space"


def test_a_dropped_theme_keeps_its_comments_and_a_refused_colour_is_tried_again():
    race = small_race()
    race.add({"mine.toml": 'game = "race"\n# For Year 3\ntitle = "Ours"\n'})
    said = look(race, "palette.paper", "#999999")
    assert "hard to read" in said
    assert "“Background colour”" in said
    assert "palette" not in said
    look(race, "palette.dark", "black")
    assert not race.shown["refused"]
    assert saved(race)["palette"] == {"dark": "black", "paper": "#999999"}
    assert "# For Year 3" in (race.folder / "theme.toml").read_text(encoding="utf-8")


def test_text_that_does_not_fit_is_told_by_its_label():
    race = small_race()
    said = look(race, "title", "Wide words " * 60)
    assert said.startswith("“Title”: ")
    assert "does not fit" in said
    assert look(race, "pawns.3.name", "Wide words " * 30).startswith("“Pawn 3: name”: ")
    assert "theme" not in race.shown["project"]


def test_added_files_never_replace_others_and_a_broken_theme_can_be_mended():
    race = small_race()
    assert "“Pawn 1: picture”" in add(race, "pawns.1.picture", "cat.png", b"junk")["error"]
    assert race.shown["files"] == []
    add(race, "pawns.1.picture", "cat.png", picture("red"))
    add(race, "pawns.2.picture", "cat.png", picture("blue"))
    assert [saved(race)["pawns"][n]["picture"] for n in "12"] == ["cat.png", "cat-2.png"]
    add(race, "fonts.display", "plain.ttf", font("bold").face.blob.data)
    assert saved(race)["fonts"] == {"display": "plain.ttf"}

    for name in ("cat.png", "cat-2.png"):
        (race.folder / name).unlink()
    race.set("theme", "ocean")
    assert not race.set("theme", "own")
    assert "“Pawn 1: picture”: there is no picture file 'cat.png'" in race.shown["fault"]
    assert race.query("theme")["faulty"] == ["pawns.1.picture", "pawns.2.picture"]
    assert not look(race, "pawns.1.picture", "")
    add(race, "pawns.2.picture", "dog.png", picture("blue"))
    assert "fault" not in race.shown


def test_a_theme_spoilt_in_a_text_editor_is_kept_and_can_be_given_up():
    race = small_race()
    look(race, "title", "Ours")
    (race.folder / "theme.toml").write_text('title = "Ours\n', encoding="utf-8")
    race.act("load")
    assert "line 1" in race.shown["fault"]
    assert (race.folder / "theme.toml").read_text(encoding="utf-8") == 'title = "Ours\n'
    race.act("set", path=["look"], value="")
    assert "fault" not in race.shown


def test_an_own_game_that_names_a_theme_starts_from_it():
    own = Studio().new("custom")
    files = {
        "game.toml": re.sub("(?m)^theme = .*", 'theme = "base.toml"', own.board["layout"]),
        "base.toml": 'game = "custom"\n[pawns.1]\nname = "Mole"\n',
    }
    assert "error" not in own.add(files)
    name = fields(own)["pawns.1.name"]
    assert (name["value"], name["isOwn"]) == ("Mole", False)
    assert not look(own, "pawns.2.name", "Vole")
    assert fields(own)["pawns.1.name"]["value"] == "Mole"


def test_a_published_game_is_drawn_in_its_own_colours():
    project = Studio().new("choppah")
    assert not look(project, "palette.dark", "#120356")
    assert "#120356" in project.view["svg"]


def test_an_impatient_user_restyles_a_game_and_gets_what_was_typed(page):
    skip_queries(page, "playtest", "sizes")
    press(page, "Your own race")
    page.get_by_label("Spaces", exact=True).fill("20")
    press(page, "Edit the look")
    page.get_by_label("Title", exact=True).fill("Moon Hop")
    assert tomllib.loads(downloaded(page, "Save theme").read_text())["title"] == "Moon Hop"

    press(page, "Find: Emblem")
    page.get_by_label("Search the icons").fill("rocket")
    page.get_by_role("button", name="rocket", exact=True).click()
    with page.expect_file_chooser() as choosing:
        press(page, "Add: Picture behind the board")
    choosing.value.set_files({"name": "sky.png", "mimeType": "image/png", "buffer": picture("tan")})
    expect(page.get_by_label("Picture behind the board", exact=True)).to_have_value("sky.png")
    press(page, "Put back: Picture behind the board")

    page.get_by_label("Search names").fill("highlight")
    enter(page, "Highlight colour", "blurple")
    expect(page.get_by_role("alert")).to_contain_text("blurple")
    page.reload()
    press(page, "Mend “Highlight colour”")
    colour = page.get_by_label("Highlight colour", exact=True)
    expect(colour).to_be_focused()
    expect(colour).to_have_value("blurple")
    require_usable(page)
    page.get_by_label("Pick: Highlight colour").fill("#ff8800")
    expect(colour).to_have_value("#ff8800")
    settled(page)
    press(page, "Undo")
    expect(colour).to_have_value("blurple")
    press(page, "Redo")

    page.get_by_label("Search names").fill("start name")
    page.get_by_label("Start space: name", exact=True).fill("Launchpad")
    press(page, "Print it")
    text = all_text(downloaded(page, "Download the PDF")).lower()
    assert "moon hop" in text
    assert "launchpad" in text
    theme = tomllib.loads((folder_of(page) / "theme.toml").read_text())
    assert (theme["icon"], theme["palette"]) == ("rocket", {"accent": "#ff8800"})
    assert "backgrounds" not in theme
