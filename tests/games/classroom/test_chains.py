"""Dominoes and loop cards, whose pieces make one closed chain."""

import itertools
import re
from pathlib import Path
from random import Random

import pytest
from card_sheets import write
from support import pages_of, problems_of, run, text_of

import printplay
from printplay.games.registry import game_for

BOTH = pytest.mark.parametrize("game", ["dominoes", "loop"])
SQUARES = [f"{n} × {n} = {n * n}" for n in range(2, 26)]


def listed(lines):
    return write("list.txt", "\n".join(lines))


def layout(game, answers, pieces=None):
    """Prompt n is "ask n", and has the nth of `answers`."""
    pairs = [[f"ask {n}", answer] for n, answer in enumerate(answers, 1)]
    text = f'format = 1\ngame = "{game}"\npairs = {pairs}\n'
    return write("chain.toml", text + (f"pieces = {[*map(list, pieces)]}" if pieces else ""))


@pytest.mark.parametrize(("game", "part"), [("dominoes", "tiles"), ("loop", "cards")])
def test_the_printed_pieces_make_one_chain_that_their_order_does_not_show(game, part, untimed):
    printplay.build(game, seed=1, words=listed(SQUARES), only=part, formats="pdf")
    text = " ".join(map(text_of, pages_of("output/kit.pdf")))
    pieces = [
        (int(answer), int(n) ** 2) for answer, n in re.findall(r"(\d+) +(\d+) ?× ?\2\b", text)
    ]
    assert sorted(answer for answer, _ in pieces) == [n * n for n in range(2, 26)]
    leads_to, answer, seen = dict(pieces), 4, set()
    while answer not in seen:
        seen.add(answer)
        answer = leads_to[answer]
    assert len(seen) == 24
    assert all(one[1] != other[0] for one, other in itertools.pairwise(pieces))


def test_the_check_agrees_with_trying_every_way_to_lay_five_cards():
    random, verdicts = Random(1), set()
    for _ in range(60):
        answers = random.choice([list("vwxyz"), random.choices("uvwxyz", k=5)])
        pieces = list(zip(range(1, 6), random.sample(range(1, 6), 5), strict=True))

        def closes(order, answers=answers):
            joins = itertools.pairwise([*order, order[0]])
            return all(answers[one[1] - 1] == answers[other[0] - 1] for one, other in joins)

        orders = (o for size in range(1, 6) for o in itertools.permutations(pieces, size))
        loops = [len(order) for order in orders if order[0] == min(order) and closes(order)]
        verdicts.add(is_sound := loops == [5])
        assert printplay.check(printplay.load(layout("loop", answers, pieces))).ok == is_sound
    assert verdicts == {True, False}


@BOTH
def test_each_fault_of_an_edited_layout_is_named(game):
    ring = [(n, n % 8 + 1) for n in range(1, 9)]
    run("check", layout(game, "stuvwxyz", ring))
    two_rings = [(1, 2), (2, 3), (3, 1), (4, 5), (5, 6), (6, 7), (7, 8), (8, 4)]
    early = problems_of(layout(game, "stuvwxyz", two_rings))["closes-early"]
    assert "loops of 3 and 5" in early["message"] and early["spaces"] == [1, 2, 3]
    assert "'s' and 'S'" in problems_of(layout(game, "stuvwxyS", ring))["many-answers"]["message"]
    assert "'ask 9'" in problems_of(layout(game, "rstuvwxyz", ring))["broken-chain"]["message"]
    assert "Pair 8" in problems_of(layout(game, [*"stuvwxy", ""]))["no-answer"]["message"]
    assert "too-few-pairs" in problems_of(layout(game, "xyz"))
    assert "too-many-pairs" in problems_of(layout(game, [f"say {n}" for n in range(61)]))
    assert "pieces[0]" in run("check", layout(game, "stuvwxyz", [(1, 9)]), status=2).stderr


@BOTH
def test_a_shared_answer_is_left_out_and_said(game, untimed):
    words = listed([*SQUARES[:8], "2 × 8 = 16"])
    made = printplay.build(game, seed=1, words=words, only="teacher", formats="pdf")
    assert "list.txt: rows 3 and 9 share the answer '16'. Left out: '2 × 8'." in made.notes
    assert len(made.board.graph) == 8


@pytest.mark.parametrize(
    ("game", "lines", "said"),
    [
        ("dominoes", SQUARES[:5], "needs 8. Add 3 more."),
        ("loop", [*SQUARES[:3], "2 × 8 = 16"], "3 can be used, and loop needs 4. Add 1 more."),
        ("loop", ["otter", "heron", "newt", "vole"], "the list has no answers"),
        ("loop", [*SQUARES[:4], "heron"], "'heron' has nothing to be joined to"),
    ],
)
def test_a_list_that_will_not_do_says_what_it_needs(game, lines, said):
    assert said in run("build", game, "--words", listed(lines), status=2).stderr
    assert not Path("output").exists()


def test_every_pupil_gets_a_loop_card():
    arguments = "build", "loop", "--words", listed(SQUARES), "--format", "pdf", "--students"
    said = run(*arguments, 28).output
    assert "2 groups of 14" in said and "With 4 more pairs" in said
    assert sum(text_of(page).count("25 × 25") for page in pages_of("output/kit.pdf")[2:]) == 2
    assert "groups" not in run(*arguments, 24).output
    assert "Add 4 more pairs" in run(*arguments, 28, "--group-size", 28, status=2).stderr


def test_dominoes_are_dealt_equally_and_laid_only_where_they_fit():
    board, random = printplay.generate("dominoes", seed=1, options={"pairs": 9}), Random(1)
    for players in range(1, 7):
        state = game_for(board).start(board, players)
        while state.actor < 0:
            state.apply(random.choice(state.actions()))
        assert {len(seat.hand) for seat in state.view(None)} == {8 // players}
        while state.winner is None:
            laid = set(board.graph) - set(state.unlaid)
            ends = {n for a, b in board.graph.edges() if (a in laid) != (b in laid) for n in (a, b)}
            assert set(state.actions()) == ends & set(state.hands[state.actor])
            state.apply(random.choice(state.actions()))
        assert state.view(None)[state.winner].hand == ()


def test_alone_a_domino_is_laid_every_turn():
    board = printplay.generate("dominoes", seed=1, options={"pairs": 9})
    assert printplay.playtest(board, players=1, games=20).rounds.mean == 8


@pytest.mark.parametrize(("prompt", "sign"), [("Q{}", "|"), ("Q{}", "="), ("{}.", "|")])
def test_a_prompt_that_looks_like_a_lines_number_is_kept(prompt, sign, untimed):
    pairs = [
        [prompt.format(n), word] for n, word in enumerate(["spring", "summer", "fall", "snow"], 1)
    ]
    words = listed(f" {sign} ".join(pair) for pair in pairs)
    made = printplay.build("loop", seed=1, words=words, only="teacher", formats="pdf")
    assert [pair[:2] for pair in made.board.graph.graph["pairs"]] == pairs
