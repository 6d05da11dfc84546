"""A game's file names its theme, so that its folder prints with no flag."""

from pathlib import Path

import pytest
from studio_client import OpenProject, Studio
from support import run

import printplay

DARK = "#123456"


def project(theme, dark=DARK):
    Path("dig/look").mkdir(parents=True)
    head = 'format = 1\ngame = "custom"\n'
    Path("dig/look/mine.toml").write_text(f'{head}[palette]\ndark = "{dark}"\n', encoding="utf-8")
    rules = 'win = "have 2 coin"\nroll = ["gain 1 coin", "lose 1 coin"]\n[resources.coin]\n'
    Path("dig/game.toml").write_text(f'{head}theme = "{theme}"\n{rules}', encoding="utf-8")
    return "dig"


def rules_page(source, out, **arguments):
    printplay.build(source, out, only="rules", formats="svg", **arguments)
    return "".join(page.read_text(encoding="utf-8") for page in Path(out, "svg").iterdir())


def test_the_file_gives_the_theme_unless_another_is_asked_for(untimed):
    page = rules_page(project("look/mine.toml"), "one")
    assert DARK in page
    assert 'theme = "../dig/look/mine.toml"' in Path("one/layout.toml").read_text(encoding="utf-8")
    assert rules_page("one/layout.toml", "two") == page
    assert DARK not in rules_page("dig", "three", theme="ocean")


def test_a_shipped_theme_is_named(untimed):
    assert rules_page(project("Ocean"), "one") == rules_page("dig", "two", theme="ocean")
    assert 'theme = "ocean"' in Path("one/layout.toml").read_text(encoding="utf-8")


def test_the_check_reads_the_theme():
    with pytest.raises(printplay.InputError, match=r"mine\.toml, line 4"):
        printplay.check(project("look/mine.toml", dark="sludge"))
    assert run("check", "dig", "--theme", "ocean").exit_code == 0


@pytest.mark.parametrize(
    ("theme", "told"), [("ocaen", "Did you mean 'ocean'"), ("gone.toml", "no file 'gone.toml'")]
)
def test_a_theme_that_is_not_there_is_named(theme, told):
    with pytest.raises(printplay.InputError, match=f"line 3.*{told}"):
        printplay.load(project(theme))


def test_the_studio_checks_an_edit_against_the_files_as_they_now_are():
    head = 'format = 1\ngame = "custom"\n'
    game = 'theme = "look.toml"\n[decks.luck]\ntemplate = "card.toml"\n'
    files = {
        "game.toml": f'{head}{game}cards = [{{ title = "A lucky little breeze" }}]\n',
        "look.toml": f'{head}[palette]\ndark = "{DARK}"\n',
        "card.toml": 'format = 1\nextends = "game"\n',
    }
    studio, asked = Studio(), {"game": "custom", "is-empty": True}
    opened = OpenProject(studio, studio.ask("/api/projects", "POST", json=asked).json["id"])
    opened.add(files)

    def problems_with(name, more):
        (opened.folder / name).write_text(files[name] + more, encoding="utf-8")
        opened.set("game.title", f"Game {len(more)}")
        return " ".join(each["message"] for each in opened.shown["view"]["problems"])

    assert "Shorten" in problems_with("card.toml", "[front]\ntitle = { box = [5, 5, 6, 3] }\n")
    assert not problems_with("card.toml", "")
    (opened.folder / "look.toml").write_text(files["look.toml"].replace(DARK, "sludge"))
    assert "sludge" in opened.act("load")["snapshot"]["fault"]


@pytest.mark.parametrize("key", ["pawns.4.name", "credit"])
def test_a_themes_long_words_fail_the_check_wherever_they_are_printed(key, plain_rows):
    head = 'format = 1\ngame = "custom"\n'
    Path("look.toml").write_text(f'{head}{key} = "{"Henrietta" * 30}"\n', encoding="utf-8")
    rules = 'win = "reach finish"\n[board]\npaths = ["start 1..4 finish"]\n'
    Path("game.toml").write_text(f'{head}theme = "look.toml"\n{rules}', encoding="utf-8")
    (problem,) = printplay.check("game.toml").problems
    assert "look.toml" in problem.message
