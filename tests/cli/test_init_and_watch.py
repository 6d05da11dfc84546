"""Starting a project with init, and rebuilding it with --watch."""

import re
import shlex
from pathlib import Path

import pytest
from PIL import Image
from support import all_text, run

import printplay
from printplay.games.registry import find_game, game_names
from printplay.jobs.init import game_starters
from printplay.themes.theme import default_theme

GAME = """format = 1
game = "custom"
title = "{title}"
win = "have 3 coin"
roll = ["gain 1 coin", "draw luck"]
[resources.coin]
[decks.luck]
list = "luck.csv"
"""


@pytest.mark.parametrize("name", game_starters())
def test_a_starter_is_written_with_all_its_files_and_comments(name):
    said = run("init", "my game", "--game", name.upper()).stdout
    assert shlex.split(said.splitlines()[-1]) == [
        *("printplay", "build", "my game/game.toml", "--watch")
    ]
    source = game_starters()[name]
    assert Path("my game/game.toml").read_bytes() == source.read_bytes()
    if source.name == "game.toml":
        assert {p.name for p in Path("my game").rglob("*")} == {
            p.name for p in source.parent.rglob("*")
        }


def test_a_games_folder_stands_for_its_file():
    run("init", "mine", "--game", "snail-rally")
    assert printplay.load("mine").graph.graph["title"] == "Snail Rally"


def test_a_misspelt_starter_gets_the_nearest_name():
    assert "'snail-rally'" in run("init", "--game", "snail-raly", status=2).stderr
    assert "--theme custom" in run("init", "--game=snail-rally", "--theme=race", status=2).stderr
    assert not list(Path().iterdir())


@pytest.mark.parametrize("game", game_names())
def test_a_theme_to_start_from_changes_nothing_until_a_line_is_edited(game):
    assert f"build {game} --theme theme.toml" in run("init", "--theme", game).stdout
    file, usual = Path("theme.toml"), default_theme(game)
    assert vars(find_game(game).theme("theme.toml").theme) == vars(usual)
    text = re.sub(r"(?m)^# title = .*", 'title = "Mine"', file.read_text(encoding="utf-8"))
    file.write_text(re.sub(r"(?m)^# (?=[\w-]+ = )", "", text), encoding="utf-8")
    edited = find_game(game).theme("theme.toml").theme
    assert (edited.title, edited.spaces, edited.palette) == ("Mine", usual.spaces, usual.palette)


def test_watch_rebuilds_after_each_save_and_outlives_a_mistake(monkeypatch, untimed):
    game, cards = Path("game.toml"), Path("luck.csv")
    game.write_text(GAME.format(title="First"))
    printed = []

    def steps():
        """What the user does each time that the command has been idle for a while."""
        cards.write_text("Title,Do\nWindfall,gain 2 coins\n")  # it was missing
        yield
        printed.append(all_text("kit.pdf"))
        cards.write_text("Title,Do\nJackpot,gian 2 coins\n")
        yield
        printed.append(all_text("kit.pdf"))
        cards.write_text("Title,Do\nJackpot,gain 2 coins\n")
        yield
        printed.append(all_text("kit.pdf"))
        Image.new("RGB", (8, 8)).save("new.png")
        yield
        Path("notes.txt").write_text("no part of the kit")
        yield
        raise KeyboardInterrupt

    user, pauses = steps(), iter(range(100))
    monkeypatch.setattr("time.sleep", lambda _: next(pauses) % 4 or next(user))
    result = run("build", ".", "-o", ".", "--only=cards", "--format=pdf", "--watch", status=130)
    assert ["Windfall" in text.title() for text in printed] == [True, True, False]
    assert "Jackpot" in printed[-1].title()
    assert re.findall("Changed: (.*)", result.stdout) == [*["luck.csv"] * 3, "new.png"]
    assert result.stderr.count("Error:") == 2 and "gian" in result.stderr


def test_watch_keeps_a_new_board_while_its_theme_is_edited(monkeypatch):
    run("init", "--theme", "choppah")
    saves = iter([lambda: Path("theme.toml").write_text('format = 1\ngame = "choppah"\n'), str])

    def pause(_):
        if not (save := next(saves, None)):
            raise KeyboardInterrupt
        save()

    monkeypatch.setattr("time.sleep", pause)
    flags = ("--theme=theme.toml", "--only=rules", "--format=pdf", "--watch")
    first, second = re.findall(r"eed (\d+)", run("build", "choppah", *flags, status=130).stdout)
    assert first == second


@pytest.mark.parametrize("name", [n for n, f in game_starters().items() if f.name == "game.toml"])
def test_a_starter_with_files_beside_it_is_saved_whole(name):
    board = printplay.load(f"custom-{name}")
    saved = printplay.load(printplay.save(board, "elsewhere/layout.toml"))
    assert saved.graph.graph == board.graph.graph
