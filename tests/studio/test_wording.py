"""No message in the studio speaks of a flag, a key or an id, and each control it names is there."""

import ast
import re
from pathlib import Path

import pytest
from studio_client import Studio

import printplay
from printplay.core.feedback import Argument, Message
from printplay.studio.controls import BOARD_CONTROLS, DECK_CONTROLS
from printplay.studio.wording import worded

PACKAGE = Path(printplay.__file__).parent
JARGON = re.compile(
    r"(?<![\w-])--?[a-z]|key '|\.draft|layout\.toml|\w = |\[[a-z]+\]|\boption [a-z]|\w_\w"
    r"|draw-a-card|lose-a-turn|roll-again|extra-die|bat-symbol|one-sheet|duplex"
)
# The studio chooses these itself, or never gives them.
WITHOUT_A_CONTROL = {"force", "out", "port", "rounds", "rows", "formats", "options"}
WITHOUT_A_CONTROL |= {"games", "variant", "players", "trying"}


def test_every_argument_that_a_message_names_has_a_control():
    named = set()
    for path in PACKAGE.rglob("*.py"):
        if path.parent.name != "cli":
            text = path.read_text(encoding="utf-8")
            named |= set(re.findall(r'\bArgument\(\s*"(\w+)"', text))
            for names in re.findall(r"\barguments\((\[.*?\])", text):
                named |= set(ast.literal_eval(names))
    assert named - BOARD_CONTROLS.keys() - DECK_CONTROLS.keys() == WITHOUT_A_CONTROL
    for name in named:
        for is_deck in (False, True):
            for opening in ("", "It is wrong. Give ", "Mend it, or give ", "it needs "):
                message = Message(opening, Argument(name, 2), ". Then print.")
                assert not JARGON.search(said := worded(message, is_deck))
                assert said.endswith(". Then print.")


def test_every_control_that_is_named_is_on_the_page():
    scripts = (PACKAGE / "studio/static/js").glob("*.js")
    page = "".join(path.read_text(encoding="utf-8") for path in scripts)
    controls = [*BOARD_CONTROLS.values(), *DECK_CONTROLS.values()]
    values = " ".join(value for each in controls for value in each.values.values())
    labels = {each.label for each in controls} | set(re.findall("“(.*?)”", values))
    assert {label for label in labels if f'"{label}"' not in page} == set()


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (("Leave out ", Argument("tuck_box"), "."), "Untick “A box for the cards”."),
        (
            ("If so, give ", Argument("header", False), "."),
            "If so, set “First row” to “Is a card”.",
        ),
        (
            ("Add ", Argument("backs", "duplex-long"), ", or ", Argument("backs", "fold"), "."),
            "Set “Card backs” to “Two-sided, long edge”, or to “To fold and glue”.",
        ),
        (("Move it, or use ", Argument("force"), " to replace it."), "Move it."),
        (("It is kept. Add ", Argument("force"), ". Sorry."), "It is kept. Sorry."),
    ],
)
def test_advice_says_what_to_do_with_the_control(parts, expected):
    assert worded(Message(*parts), is_deck=True) == expected


def problems(project):
    return " ".join(each["message"] for each in project.view["problems"])


def test_a_boards_problems_use_the_themes_names_and_the_forms_controls():
    project = Studio().new("choppah")
    for tile in range(1, 5):  # which curls the trail round upon itself
        project.act("edit", space=tile, key="turn", value="1")
    assert "Click a tile between them" in problems(project)
    project.act("edit", space=8, key="kind", value="advance")
    project.act("edit", space=9, key="kind", value="retreat")
    project.add({"mine.toml": 'game = "choppah"\n[spaces.retreat]\nname = "Quicksand"\n'})
    assert "“Quicksand” tile 9 comes directly after “Advance” tile 8" in problems(project)
    refusal = project.query("kit")["error"]
    assert "Quicksand" in refusal and "retreat-after-advance" not in refusal
    assert not JARGON.search(refusal + problems(project))


def test_bad_values_are_refused_in_the_forms_words():
    studio = Studio()
    project = studio.new("race")
    project.set("board.options.spaces", "12")
    typed = {
        "print.margin": "“Margin”",
        "print.bleed": "“Bleed”",
        "print.gap": "“Gap”",
        "print.corners": "“Round corners”",
        "print.thickness": "“Thickness”",
        "print.back-offset": "“Back offset”",
        "exports.tts-url": "“Web folder”",
        "board.options.draw-a-card": "“Draw a card”",
        "board.options.space-width": "“Space width”",
    }
    for path, label in typed.items():
        refusal = project.set(path, "-1")
        assert refusal.startswith(label) and not JARGON.search(refusal)
        project.set(path, "")
    plain = next(each["id"] for each in project.view["spaces"] if "Path" in each["name"])
    assert project.set(f"space.{plain}.label", r"$\foo$").startswith(f"Space {plain}: the formula")
    assert project.view["spaces"]  # the board is as it was
    project.set("board.options.deck", "chance")
    assert project.set("board.questions", "Why? | Because").endswith(
        "Empty “Question cards”, or set “Deck” to “Questions”."
    )


@pytest.mark.parametrize(
    ("text", "control"),
    [
        ("Name,Picture\nImp,gone.png\n", "“Do without what is missing”"),
        ("Name,Count,Copies\nImp,1,2\n", "“Number of copies”"),
        ("Name\n", "“First row”"),
    ],
)
def test_a_decks_faults_point_at_its_controls(text, control):
    faults = Studio().opening("cards", {"deck.csv": text}).query("deck-faults")["faults"]
    said = " ".join(each["message"] for each in faults)
    assert control in said and not JARGON.search(said)


def test_a_head_start_is_told_without_its_files_key():
    race = Studio().new("race")
    for key, value in {"options.track": "grid", "options.spaces": "12", "fair": True}.items():
        race.set(f"board.{key}", value)
    (note,) = race.board["notes"]
    assert "Later players get a head start. The gap" in note
    assert "a head start, added as head-start = [0, " in race.board["layout"]


def test_an_own_games_options_are_refused_without_its_files_keys():
    refusal = Studio().new("custom").set("board.options.crab", "200")
    assert refusal.startswith("no board has these options: the counts come to")


def test_every_option_has_a_plain_label_and_plain_choices():
    games = Studio().ask("/api/catalogue").json["games"]
    options = {(game["name"], each["name"]): each for game in games for each in game["options"]}
    for option in options.values():
        for words in (option["label"], *dict(option.get("values", [])).values()):
            assert re.fullmatch(r"[A-Z][\w ]+|\d+( × \d+)?", words)
    assert dict(options["spider-man", "reward"]["values"])["skip"] == "Skip Chapter 3"
