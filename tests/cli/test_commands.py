import json
import os
import re
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest
from support import CASES, ROOT, all_text, pages_of, run, size_mm

import printplay

LEGAL = CASES / "choppah-legal.toml"
QUICK = ("--only", "die")
GAMES = [info.name for info in printplay.list_games()]


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_games_lists_options_and_ready_made_layouts():
    listing = run("games").stdout
    assert "choppah: Get to da Choppah, 2 to 12 players" in listing and "fit" in listing
    assert "default, classroom" in listing and "(yes or no; default no)" in listing
    for layout in (ROOT / "layouts").iterdir():  # files, and folders that hold a game.toml
        assert layout.stem in listing


@pytest.mark.parametrize("layout", sorted(ROOT.glob("layouts/choppah-*")), ids=lambda p: p.stem)
def test_a_ready_made_map_builds_by_its_name(layout):
    """sheets/test_classes.py builds the other games' boards."""
    run("build", layout.stem, "--format", "pdf", "--only", "map")
    assert printplay.load(layout).name in all_text("output/kit.pdf")


def test_graph_prints_node_link_json():
    data = json.loads(run("graph", LEGAL).stdout)
    start, second = data["nodes"][:2]
    assert (start["id"], start["kind"], len(data["nodes"])) == (0, "start", 26)
    assert (second["x"] - start["x"], second["y"] - start["y"]) == (38, 0)
    moves = {(edge["source"], edge["target"], edge["kind"]) for edge in data["edges"]}
    assert moves == {(n, n + 1, "path") for n in range(25)} | {(5, 18, "tunnel"), (18, 5, "tunnel")}


@pytest.mark.parametrize("game", GAMES)
def test_networkx_reads_both_graph_formats(game, usual_kit):
    layout = usual_kit(game) / "layout.toml"
    graph = nx.node_link_graph(json.loads(run("graph", layout).stdout), edges="edges")
    other = nx.parse_graphml(run("graph", layout, "--format", "graphml").stdout)
    assert dict(other.nodes(data="kind")) == {str(n): kind for n, kind in graph.nodes(data="kind")}
    assert other.number_of_edges() == graph.number_of_edges()


def test_a_drawn_seed_is_shown_and_gives_the_same_board_again():
    seed = re.search(r"seed (\d+)", run("generate", "choppah", "-o", "one").stdout)[1]
    run("generate", "choppah", "--seed", seed, "-o", "two")
    assert contents("one") == contents("two")


@pytest.fixture(scope="module")
def there(tmp_path_factory):
    """Each game's usual kit, by way of its layout file, from a process that has other hashes."""
    folder = tmp_path_factory.mktemp("there")
    script = (
        "import gc, printplay as p; gc.disable()\n"
        f"for game in {GAMES[::-1]}:\n"
        "    p.build(p.save(p.generate(game, seed=2), game + '.toml'), 'kit-' + game, paper='a4')"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    subprocess.run([sys.executable, "-c", script], check=True, cwd=folder, env=environment)
    return folder


@pytest.mark.parametrize("game", GAMES)
def test_a_kit_is_made_again_from_its_seed_and_its_layout_in_another_process(
    game, usual_kit, there
):
    assert contents(usual_kit(game)) == contents(there / f"kit-{game}")


@pytest.mark.parametrize("game", GAMES)
def test_the_gallery_numbers_every_layout(game):
    count = 13 if game == "choppah" else 2  # thirteen take a second page
    run("generate", game, "--count", count, "--seed", 50, "--gallery")
    text = all_text("output/gallery.pdf")
    assert len(list(Path("output").glob("*.toml"))) == count
    assert all(f"{n} {game}-{49 + n}.toml" in text for n in range(1, count + 1))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["generate", "chopah"], "Did you mean 'choppah'"),
        (["build", "chopah"], "Did you mean 'choppah'"),
        (["check", "choppah"], "is a game"),
        (["generate", "choppah", "--set", "fti=9x7"], "Did you mean 'fit'"),
        (["generate", "choppah", "--set", "fit=9"], "such as 9x7"),
        (["generate", "choppah", "--set", "fit"], "NAME=VALUE"),
        (["generate", "choppah", "--set", "bends=9-2"], "low to high"),
        (["generate", "choppah", "--seed", "-1"], "seed"),
        (["build", "choppah", "--paper", "a44"], "Did you mean 'a4'"),
        (["build", "choppah", "--paper", "210x297"], "unit"),
        (["build", "choppah", "--paper", "5x5cm"], "A5 would do"),
        (["build", "choppah", "--only", "crds"], "Did you mean 'cards'"),
        (["build", "choppah", "--format", "jpg"], "pdf, svg, png"),
        (["build", "capital-punishment", "--theme", "class"], "Did you mean 'classroom'"),
        (["build", "captain-america", "--board-size", "huge"], "unknown board size"),
        (["build", "captain-america", "--board-size", "3x2m"], "mm, cm or in"),
        (["generate", "choppah", "--board-size", "a3"], "when you build"),
    ],
)
def test_wrong_usage_says_what_to_change_and_writes_nothing(arguments, expected):
    result = run(*arguments, status=2)
    assert expected in result.stderr and not result.stdout
    assert not contents(".")


def test_a_layout_that_fails_is_not_printed():
    assert "trap" in run("build", CASES / "choppah-trap.toml", status=1).stderr
    assert not contents(".")


@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 215.9), ("de_DE.UTF-8", 210)])
def test_the_default_paper_follows_the_locale(locale, width, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    run("build", LEGAL, *QUICK)
    assert size_mm(pages_of("output/kit.pdf")[0])[0] == pytest.approx(width, abs=0.01)


def test_an_edited_layout_is_replaced_only_with_force():
    run("build", "choppah", "--seed", 1, *QUICK)
    run("build", "choppah", "--seed", 2, *QUICK)
    with Path("output/layout.toml").open("a", encoding="utf-8") as layout:
        layout.write("# mine\n")
    before = contents("output")
    assert "--force" in run("build", "choppah", "--seed", 3, *QUICK, status=2).stderr
    assert contents("output") == before
    run("build", "output/layout.toml", *QUICK)
    assert contents("output")["layout.toml"] == before["layout.toml"]
    run("build", "choppah", "--seed", 3, "--force", *QUICK)
    assert printplay.load("output/layout.toml").seed == 3


def test_a_rebuild_clears_its_old_pages_and_nothing_else():
    run("build", LEGAL, "--only", "die,rules")
    Path("output/svg/mine.svg").write_text("mine", encoding="utf-8")
    run("build", LEGAL, "--only", "pawns")
    assert set(contents("output/svg")) == {"01-pawns.svg", "mine.svg"}


def test_a_failed_write_leaves_earlier_files_whole():
    run("build", LEGAL, *QUICK)
    Path("output/svg/01-pawns.svg").mkdir()
    before = contents("output")
    assert "01-pawns.svg" in run("build", LEGAL, "--only", "pawns", status=2).stderr
    assert contents("output") == before


def test_the_api_raises_and_never_prints(capsys):
    with pytest.raises(printplay.UnmetError, match="at most 24 bends"):
        printplay.generate("choppah", options={"bends": 25})
    with pytest.raises(printplay.CheckError) as caught:
        printplay.build(CASES / "choppah-trap.toml")
    assert caught.value.problems[0].code == "trap"
    board = printplay.generate("choppah", seed=1)
    assert printplay.build(board, "kit", only="die").pages == (("die",),)
    assert "seed 1" in all_text(printplay.gallery([board], "gallery.pdf"))
    assert capsys.readouterr() == ("", "")


def test_a_plain_list_loads_nothing_that_it_does_not_use(tmp_path):
    (tmp_path / "deck.csv").write_text("Name,Text\nCafé,Draw a card.\n", encoding="utf-8")
    script = (
        "import sys, printplay; printplay.cards('deck.csv');"
        "assert not {'emoji', 'budoux', 'ziamath', 'svgelements'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=tmp_path)


def test_a_kit_with_no_list_loads_no_library_for_reading_one():
    script = (
        "import sys, printplay; printplay.build('choppah', seed=1, only='cards');"
        "assert not {'chardet', 'openpyxl'} & sys.modules.keys();"
        "assert not {'printplay.draw.svg_reading', 'svgelements', 'tinycss2'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
