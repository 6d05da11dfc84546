"""Bingo: the deal, its check, its figures and its kit."""

import itertools
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from card_sheets import write
from support import all_text, pages_of, problems_of, run, sets, text_of

import printplay
from printplay.engine.wording import ordinal
from printplay.games.bingo import odds
from printplay.games.bingo.dealing import deal
from printplay.games.bingo.grid import Grid
from printplay.games.registry import game_for
from printplay.jobs.editing import edited_board
from printplay.themes.theme import default_theme

FIRST, SECOND = [1, 2, 3, 4, 5, 6, 7, 8, 9], [1, 6, 8, 9, 2, 4, 5, 7, 3]


def listed(count, *more):
    return write("list.txt", "\n".join([*(f"ask {n} | a{n}" for n in range(count)), *more]))


def layout(cards, count=9, more=(), keys=""):
    pairs = [*([f"q{n}", f"a{n}"] for n in range(1, count + 1)), *more]
    head = f'format = 1\ngame = "bingo"\nsize = 3\n{keys}\n'
    return write("bingo.toml", f"{head}pairs = {pairs}\ncards = {cards}\n")


def cards_of(board):
    return [squares for _, squares in board.graph.nodes(data="squares") if squares]


def lines_of(card):
    size = round(len(card) ** 0.5)
    rows = [card[n * size : (n + 1) * size] for n in range(size)]
    diagonals = [[row[n] for n, row in enumerate(each)] for each in (rows, rows[::-1])]
    return [frozenset(line) for line in (*rows, *zip(*rows, strict=True), *diagonals)]


def saved(source="bingo", *flags):
    run("build", source, "--only", "calls", "--format", "pdf", *flags)
    return printplay.load("output/layout.toml")


def test_each_pupil_gets_a_printed_card_with_lines_of_its_own(untimed):
    printplay.build("bingo", seed=1, words=listed(24), students=28, only="cards", formats="pdf")
    pages = pages_of("output/kit.pdf")
    printed = re.findall(r"a(\d+)", " ".join(map(text_of, pages)))
    cards = [printed[n : n + 16] for n in range(0, len(printed), 16)]
    assert (len(pages), len(cards)) == (7, 28)
    assert len({frozenset(card) for card in cards if len(set(card)) == 16}) == 28
    assert len({line for card in cards for line in lines_of(card)}) == 28 * 10
    assert Counter(Counter(printed).values()) == {19: 16, 18: 8}  # 448 squares among 24
    kept = cards_of(printplay.load("output/layout.toml"))
    assert [[int(n) + 1 for n in card] for card in cards] == kept


@pytest.mark.parametrize(
    ("grid", "answers", "count"),
    [(Grid(3, True), 8, 12), (Grid(3, win="full"), 11, 18), (Grid(5, True), 31, 9)],
)
def test_a_tight_deal_is_even_wherever_it_is_cut_short(grid, answers, count):
    for seed in range(3):
        cards, uses = deal(range(answers), grid, count, seed), Counter()
        for card in cards:
            uses.update(set(card))
            assert max(uses[n] for n in range(answers)) - min(uses[n] for n in range(answers)) <= 1
        kinds = {frozenset(card if grid.win == "full" else lines_of(card)) for card in cards}
        assert len(kinds) == count


def test_the_exact_figures_are_those_of_every_order_of_calls():
    rng = Random(1)
    for covers in ([0, 1, 2, 3, 4, 5], [0, 0, 1, 2, 3, 3], [0, 1, 2, 3, 4, 4]):
        answers = sorted(set(covers))
        cards = [[frozenset(rng.sample(answers, n)) for n in (2, 3)] for _ in range(3)]
        calls, ties = [], []
        for order in itertools.permutations(covers):
            ends = [min(max(map(order.index, way)) + 1 for way in card) for card in cards]
            calls.append(min(ends))
            ties.append(ends.count(min(ends)) > 1)
        found = odds.exact(covers, cards)
        assert (found.calls.mean, found.tie.mean) == pytest.approx(
            (sum(calls) / 720, sum(ties) / 720)
        )


def test_check_playtest_page_and_simulation_agree_with_arithmetic():
    """Two full cards share 8 of 10 answers. They tie if the last call is one of those: 8 in 10.

    Otherwise one wins on the ninth call. So a game takes 9.8 calls.
    """
    file = layout([FIRST, [*FIRST[:8], 10]], 10, keys='win = "full"')
    text = run("check", file).output
    assert "9.8 calls" in text and "tie is 80%" in text and "exact" in text and "many-ties" in text
    run("build", file, "--only", "teacher", "--format", "pdf")
    assert re.search(r"9\.8 calls.*tie is 80%", all_text("output/kit.pdf"))
    played = printplay.playtest(file, games=600, seed=1)
    assert played.exact == pytest.approx({"cards": 2, "calls": 9.8, "tie": 0.8})
    cards = [[frozenset(range(9))], [frozenset([*range(8), 9])]]
    simulated = odds.simulated(range(10), cards)
    for found in (played.rounds, simulated.calls):
        assert abs(found.mean - 9.8) < found.ci[1] - found.ci[0] < 0.1
    for found in (played.endings["a tie"], simulated.tie):
        assert abs(found.mean - 0.8) < found.ci[1] - found.ci[0] < 0.1


def test_bots_win_by_lines_as_the_exact_figures_say():
    played = printplay.playtest(layout(4, 12, keys="free = true"), games=600, seed=1)
    assert played.players == 4
    for found, name in ((played.rounds, "calls"), (played.endings["a tie"], "tie")):
        assert abs(found.mean - played.exact[name]) < found.ci[1] - found.ci[0]
    assert len(printplay.playtest("bingo.toml", players=14, games=5, seed=1).seat_wins) == 14
    assert [ordinal(n - 1) for n in (13, 21, 22, 111)] == ["13th", "21st", "22nd", "111th"]


@pytest.mark.parametrize(
    ("code", "arguments"),
    [
        ("same-cards", ([FIRST, [3, 2, 1, 6, 5, 4, 9, 8, 7]],)),  # its mirror image
        ("same-cards", ([FIRST, SECOND], 9, (), 'win = "full"')),
        ("uneven-spread", ([FIRST, SECOND], 10)),
        ("repeated-square", ([FIRST, [*SECOND[:8], 1]],)),
        ("repeated-square", ([FIRST, [*SECOND[:8], 10]], 9, [["other", "A1"]])),
        ("two-answers", ([FIRST, SECOND], 9, [["Q1", "other"]])),
        ("two-answers", ([FIRST, SECOND], 7, [["2 + 2", "5"], ["four", "4"]])),
        ("too-few-pairs", ([FIRST, SECOND], 8, [["other", "a1"]])),
        ("too-few-cards", ([FIRST],)),
    ],
)
def test_a_file_that_breaks_the_game_fails_its_check(code, arguments):
    assert printplay.check(layout([FIRST, SECOND])).ok
    assert list(problems_of(layout(*arguments))) == [code]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (([FIRST, SECOND[:8]],), "has 8 squares"),
        (([FIRST, [*SECOND[:8], 10]],), "numbered from 1 to 9"),
        (([FIRST], 9, (), "free = true"), "has 5 in its free centre"),
        ((121,), "from 2 to 120"),
        ((30, 7), "Add 2 more"),
    ],
)
def test_a_card_that_cannot_be_read_is_explained(arguments, words):
    assert words in run("check", layout(*arguments), status=2).output


def test_two_prompts_with_one_answer_share_a_square_that_either_call_covers():
    words = listed(8, "2 × 6 | 12", "3 × 4 | 12.0")
    made = printplay.build("bingo", words=words, students=3, only="calls", formats="pdf")
    assert any("rows 9 and 10 share the answer '12'" in note for note in made.notes)
    assert all(sorted(card) == FIRST for card in cards_of(made.board))
    assert set(made.board.graph["call 9"]) == set(made.board.graph["call 10"]) == {1, 2, 3}


@pytest.mark.parametrize(
    ("lines", "options", "words"),
    [
        (
            (7, "again | a1"),
            {},
            "8 items, of which 7 can be used, and a card of 3 × 3 needs 9. Add 2",
        ),
        ((20,), {"size": 5, "free": "yes"}, "5 × 5 needs 24. Add 4 more"),
        ((9,), {"win": "full"}, "Add 3 more"),
        ((20,), {"size": 4, "free": "yes"}, "no middle square"),
    ],
)
def test_a_list_or_options_that_will_not_do_are_explained(lines, options, words):
    flags = "--words", listed(*lines), *sets(**options)
    assert words in " ".join(run("build", "bingo", *flags, status=2).output.split())


@pytest.mark.parametrize(("count", "squares"), [(19, 9), (20, 16), (32, 25)])
def test_the_grid_follows_the_list(count, squares):
    board = saved("bingo", "--words", listed(count), *sets(cards=2))
    assert [len(card) for card in cards_of(board)] == [squares] * 2


def test_a_saved_layout_keeps_its_cards_for_a_larger_or_smaller_class():
    file = layout([FIRST, SECOND])
    more = cards_of(saved(file, "--students", 5))
    assert more[:2] == [FIRST, SECOND] and len(more) == 5
    assert cards_of(saved(layout(more), "--students", 3)) == more[:3]


@pytest.mark.parametrize(("students", "asked", "cards"), [(28, 10, 10), (5, 2, 3), (130, None, 65)])
def test_groups_have_a_card_for_each_pupil(students, asked, cards):
    board = printplay.load(layout(2, 30))
    assert len(cards_of(game_for(board).for_class(board, students, asked).board)) == cards


def test_long_answers_get_two_cards_to_a_sheet():
    words = listed(19, "plants | photosynthesis")
    printplay.build("bingo", words=words, students=4, only="cards", formats="pdf")
    assert len(pages_of("output/kit.pdf")) == 2


def test_a_word_is_called_and_its_picture_is_on_the_cards():
    printplay.build(
        "bingo", words=listed(8, "🦊 fox"), students=2, only="cards,calls", formats="pdf"
    )
    assert all_text("output/kit.pdf").count("fox") == 1


def test_an_edit_that_joins_two_answers_deals_again():
    board, theme = printplay.load(layout(4, 10)), default_theme("bingo")
    renamed = edited_board(board, "call 2", "answer", "new", theme, Path())
    assert cards_of(renamed) == cards_of(board)
    joined = edited_board(board, "call 2", "answer", "a1", theme, Path())
    assert printplay.check(joined).ok and all(2 not in card for card in cards_of(joined))


def test_a_length_cannot_be_ordered_for_a_list():
    flags = "--words", listed(24), "--minutes", 5
    assert "list sets" in run("build", "bingo", *flags, status=2).output


def test_a_layout_is_timed_for_all_its_cards_and_on_the_sizes_that_suit_it():
    board = printplay.generate("bingo", seed=1, options={"size": 3, "free": "yes", "cards": 5})
    printplay.save(board, "five.toml")
    said = run("generate", "five.toml", "--seed", 1, "--minutes", 100, status=1).output
    assert "for 5 players" in said
    assert said.endswith("range. The list and the size of the cards set this game's length.\n")
