"""Memory: its check, its cards on paper, and its play."""

import math
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np
import pytest
from studio_client import Studio
from support import pages_of, picture_of, problems_of, text_of

import printplay
from printplay.engine.simulate import SimulationConfig, play_at_random, play_out
from printplay.games.memory.engine import MemoryEngine

WORDS = [("sun", "sol"), ("moon", "luna"), ("star", "estrella")]


def layout(pairs):
    listed = ", ".join(f'["{prompt}", "{answer}"]' for prompt, answer in pairs)
    Path("game.toml").write_text(f'format = 1\ngame = "memory"\npairs = [{listed}]', "utf-8")
    return "game.toml"


def test_each_card_leads_to_its_partner_alone():
    graph = printplay.load(layout(WORDS)).graph
    assert sorted(graph.edges()) == [(1, 2), (2, 1), (3, 4), (4, 3), (5, 6), (6, 5)]


@pytest.mark.parametrize(
    "more",
    [
        [("2 × 6", "12"), ("3 × 4", "12.0")],
        [("Sun", "helios")],
        [("luna", "lune")],
        [("3 + 4", "seven"), ("a week", "7")],
    ],
)
def test_a_card_with_two_partners_fails(more):
    problem = problems_of(layout(WORDS + more))["many-partners"]
    assert "pair 4" in problem["message"]


def test_too_few_or_too_many_pairs_fail():
    assert "Add 1 more" in problems_of(layout(WORDS[:2]))["too-few-pairs"]["message"]
    many = [(f"q{n}", f"a{n}") for n in range(50)]
    assert "Remove 2" in problems_of(layout(many))["too-many-pairs"]["message"]


def test_a_class_gets_a_tagged_set_for_each_group_and_one_key(untimed):
    built = printplay.build(layout(WORDS), students=8, formats="pdf")
    assert built.pages == (("front",), ("teacher",), *[("cards",), ("rules",)] * 2)
    texts = [text_of(page) for page in pages_of("output/kit.pdf")]
    assert "Keep page 2 yourself" in texts[0] and "3 star estrella" in texts[1]
    for number, text in enumerate(texts[2::2], 1):
        assert all(text.split().count(word) == 1 for pair in WORDS for word in pair)
        assert text.count(f"Set {number}") == 6 + 1  # and the footer's


@pytest.mark.parametrize("ink", ["full", "saver", "bw"])
@pytest.mark.parametrize(("backs", "page"), [("none", 0), ("duplex-long", 1)])
def test_no_back_has_a_clear_patch_as_large_as_a_letter(ink, backs, page):
    """Four cards of 49 × 43 mm lie across the page. Their words are within 38 × 27 mm."""
    file = layout([*WORDS, ("sky", "cielo")])
    printplay.build(file, only="cards", ink=ink, backs=backs, marks="none", formats="pdf")
    is_inked = picture_of(pages_of("output/kit.pdf")[page], 4).min(axis=2) < 215
    top = np.flatnonzero(is_inked.mean(axis=1) > 0.5)[0]  # the edge of the first row of backs
    for card in range(4):
        left = 4 * (7 + 49 * card) + 22
        behind_words = is_inked[top + 20 : top + 20 + 112, left : left + 144]
        assert behind_words.reshape(7, 16, 9, 16).mean(axis=(1, 3)).min() > 0.15  # each 4 mm square


def test_an_emoji_pairs_with_the_word_after_it(untimed):
    Path("words.txt").write_text("🐱 cat\n🐶 dog\n🦊 fox", encoding="utf-8")
    printplay.build("memory", words="words.txt", only="cards", formats="pdf")
    assert text_of(pages_of("output/kit.pdf")[0]).split().count("cat") == 1


def test_a_perfect_memory_takes_as_many_tries_as_theory_says():
    """For n pairs that is about (3 - 2 ln 2) n + 7/8 - 2 ln 2. A turn ends with each miss."""
    engine = MemoryEngine(printplay.generate("memory", seed=1).graph, remembered=24)
    states = [engine.start(1) for _ in range(300)]
    for number, state in enumerate(states):
        play_out(engine, state, SimulationConfig(["sensible"], 0), number)
    tries = mean(state.turns - 1 + 12 for state in states)
    assert tries == pytest.approx((3 - 2 * math.log(2)) * 12 + 7 / 8 - 2 * math.log(2), abs=0.15)


def test_every_pair_is_taken_and_the_winner_has_the_most():
    engine = MemoryEngine(printplay.load(layout([*WORDS, ("sky", "cielo")])).graph)
    for seed in range(30):
        winner = play_at_random(state := engine.start(3), Random(seed))
        pairs = [seat.counts["pairs"] for seat in state.view(None)]
        assert sum(pairs) == 4 and pairs[winner] == max(pairs)


def test_a_card_is_changed_in_the_studio_and_the_list_follows():
    project = Studio().new("memory")
    assert project.set("board.words", "sun | sol\nmoon | luna\nstar | estrella") == ""
    project.act("edit", space=4, key="answer", value="lune")
    assert project.board["words"] == "sun | sol\nmoon | lune\nstar | estrella"
    assert project.set("board.words", project.board["words"] + "\nsky | cielo") == ""
    assert len(project.view["spaces"]) == 8 and "lune" in project.board["layout"]
    project.act("edit", space=4, key="answer", value="sol")
    assert [problem["code"] for problem in project.view["problems"]][:1] == ["many-partners"]


def test_a_board_size_is_not_ignored_in_silence():
    built = printplay.build(layout(WORDS), board_size="a3", only="teacher", formats="pdf")
    assert any("has no board" in note for note in built.notes)
