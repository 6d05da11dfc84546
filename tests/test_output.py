"""Every kind of PDF, judged by qpdf; and boards of every game, played to a win."""

from pathlib import Path
from random import Random

import networkx as nx
import pytest
from card_sheets import write, write_picture
from game_lists import PLAYED_GAMES
from support import qpdf_status, run

import printplay
from printplay.engine.simulate import play_at_random
from printplay.games.registry import find_game

GAMES = [info.name for info in printplay.list_games()]


def test_every_kind_of_pdf_is_sound():
    write_picture("owl.png", "red")
    write_picture("fox.jpg", "blue")
    write("deck.csv", "Name,Text,Picture\nOwl,שלום ★ नमस्ते,owl.png\nFox,Γειά,fox.jpg\n")
    run("cards", "deck.csv", "--backs", "duplex-long", "--tuck-box")
    run("build", "race-one-sheet", "--students", 6, "--ink", "bw", "--worksheet", "--format", "pdf")
    run("generate", "choppah", "--count", 2, "--seed", 1, "--gallery")
    run("playtest", "race-one-sheet", "--games", 20, "--seed", 1, "--report", "output/report.pdf")
    run("calibrate")
    kinds = ("cards", "box", "kit", "board", "gallery", "report", "calibration")
    statuses = {file.stem: qpdf_status(file) for file in Path("output").glob("*.pdf")}
    assert statuses == dict.fromkeys(kinds, 0)


def test_qpdf_does_notice_a_damaged_file():
    whole = printplay.calibrate().read_bytes()
    Path("damaged.pdf").write_bytes(whole[:2_000] + whole[2_020:])
    assert qpdf_status("damaged.pdf") != 0


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_of_seeds_pass_load_as_they_were_saved_and_are_won(name):
    """benchmarks/seeds.py does the same for 2,000."""
    game = find_game(name)
    for seed in range(300, 305):
        board = printplay.generate(name, seed=seed)
        assert printplay.check(board).ok
        again = printplay.load(printplay.save(board, "board.toml"))
        assert nx.utils.graphs_equal(board.graph, again.graph)
        assert (again.seed, again.notes) == (board.seed, board.notes)
        if name in PLAYED_GAMES:
            state = game.start(board, game.players[seed % len(game.players)])
            assert play_at_random(state, Random(seed)) is not None
