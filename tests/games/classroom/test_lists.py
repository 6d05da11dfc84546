"""What all the list games share: sameness, the choice of pairs, and the layout file's pairs."""

import shutil
from pathlib import Path

import pytest
from game_lists import LIST_GAMES
from PIL import Image
from support import problems_of, run

import printplay
from printplay.games.classroom.pairs import Face, Pair
from printplay.games.classroom.sameness import alike, right_answers
from printplay.games.classroom.sample import sample_items
from printplay.games.registry import find_game
from printplay.jobs.kits.boards import with_checked_content
from printplay.jobs.kits.content import read_content

THREE = "sun | sol\nmoon | luna\nstar | estrella\n"


def dealt(text, name="words.txt", **options):
    """Memory's pairs for that list, and the notes."""
    Path(name).write_text(text, encoding="utf-8")
    board = printplay.generate("memory", seed=1, options=options)
    board, notes = with_checked_content(board, read_content(None, name, None))
    assert not find_game("memory").problems(board)
    return [tuple(filter(None, each)) for each in board.graph.graph["pairs"]], "\n".join(notes)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Paris", " paris "),
        ("ice cream", "icecream"),
        ("café", "cafe\u0301"),
        ("\uff11\uff12", "12"),
        ("١٢", "12"),
        ("12", "12.0"),
        ("0,5", "1/2"),
        ("1,000", "1000"),
        (r"$\frac{1}{2}$", "½"),
        ("3 x 4 = ?", "12"),
        ("**big**", "big"),
        ("sofa / couch", "couch"),
        ("it’s", "it's"),
    ],
)
def test_words_that_a_pupil_takes_for_the_same(one, other):
    assert alike(Face(one), Face(other)) and alike(Face(other), Face(one))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("2³", "23"),
        ("si", "sí"),
        ("1914-1918", "1861-1865"),
        ("1.5", "15"),
        ("?", "!"),
        ("-2", "2"),
    ],
)
def test_words_that_differ(one, other):
    assert not alike(Face(one), Face(other))


def test_pictures_are_the_same_by_what_their_files_hold():
    Image.new("RGB", (4, 4), "red").save("a.png")
    Image.new("RGB", (4, 4), "blue").save("c.png")
    shutil.copy("a.png", "b.png")
    a, b, c = (str(Path(f"{name}.png").resolve()) for name in "abc")
    assert alike(Face("", a), Face("", b)) and not alike(Face("", a), Face("", c))
    assert not alike(Face("What is it?", a), Face("What is it?", c))


def test_a_prompt_is_answered_by_shared_answers_and_by_arithmetic():
    texts = ("2 × 6", "twelve"), ("a dozen", "12"), ("XII", "12.0"), ("5 + 2", "7")
    pairs = [Pair(Face(prompt), Face(answer)) for prompt, answer in texts]
    assert right_answers(pairs) == [{0, 1, 2}, {1, 2}, {1, 2}, {3}]


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ("2 × 6 | 12\n3 × 4 | 12", "share the answer '12'. Left out: '3 × 4'"),
        ("bank | orilla\nBank | banco", "give 'bank' two answers"),
        ("sky | cielo\nsky | cielo", "are both 'sky'"),
        ("big | large\nlarge | huge", "'large' is an answer and 'large' is a prompt"),
        ("3 + 4 | seven\ndays in a week | 7", "'7' also answers '3 + 4'"),
    ],
)
def test_the_second_of_two_rows_that_clash_is_left_out_by_its_number(lines, why):
    pairs, notes = dealt(THREE + lines)
    assert len(pairs) == 4 and pairs[3] == tuple(lines.split("\n")[0].split(" | "))
    assert "words.txt: rows 4 and 5 " in notes and why in notes


def test_a_short_list_says_how_many_more_it_needs_after_those_left_out():
    with pytest.raises(
        printplay.InputError, match=r"(?s)3 items, of which 2 .* Add 1 more.*rows 1"
    ):
        dealt("2 × 6 | 12\n3 × 4 | 12\n5 × 5 | 25")
    with pytest.raises(printplay.InputError, match=r"Add 5 more"):
        dealt(THREE, pairs=8)


def test_a_long_list_names_what_did_not_fit():
    pairs, notes = dealt("\n".join(f"w{n}x | a{n}x" for n in range(50)))
    assert len(pairs) == 48 and "Left out: 'w48x', 'w49x'" in notes


def test_sums_with_no_answers_are_worked_out_and_fractions_are_not():
    pairs, _ = dealt("7 + 8\n6 × 7\n20 ÷ 4\n6/3")
    assert pairs == [("7 + 8", "15"), ("6 × 7", "42"), ("20 ÷ 4", "5"), ("6/3",)]


def test_words_that_cannot_fit_are_refused_by_their_row():
    with pytest.raises(printplay.InputError, match=r"(?s)words\.txt.*row 4.*does not fit"):
        dealt(THREE + "W" * 60 + " | long")


def test_a_sample_is_right_and_has_no_answer_twice():
    for count in (3, 24, 200):
        items = sample_items(count, count)
        assert len({item.answer for item in items}) == count
        for item in items:
            a, sign, b = item.prompt.split()
            assert int(item.answer) == (int(a) * int(b) if sign == "×" else int(a) + int(b))


def layout(pairs):
    Path("game.toml").write_text(f'format = 1\ngame = "memory"\npairs = [{pairs}]', "utf-8")
    return "game.toml"


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ("", "is empty"),
        ('"a", "b", { answer = "c" }', "no text or picture"),
        ('"a", "b", ["c", "d", "e"]', "pairs[2]"),
        ('"a", "b", { txet = "c" }', "Did you mean 'text'"),
        ('"a", ' * 201, "limit is 200"),
    ],
    ids=range(5),
)
def test_a_mistake_in_the_pairs_is_named_with_its_line(pairs, expected):
    message = run("check", layout(pairs), status=2).stderr
    assert "line 3" in message and expected in message


@pytest.mark.parametrize(
    ("entry", "code"),
    [(f'"{"W" * 60}"', "text"), ('"ጫካ"', "character"), ('{ picture = "no.png" }', "picture")],
    ids=range(3),
)
def test_a_pair_that_cannot_be_printed_fails_the_check(entry, code):
    assert "Pair 3" in problems_of(layout(f'"a", "b", {entry}'))[code]["message"]


def test_a_saved_layout_finds_its_pictures_when_both_are_moved():
    Path("old").mkdir()
    Image.new("RGB", (4, 4), "red").save("old/red.png")
    board = printplay.load(layout('"a", "b", { text = "red", picture = "old/red.png" }'))
    printplay.save(board, "old/saved.toml")
    Path("old").rename("new")
    assert printplay.check("new/saved.toml").ok


def test_a_new_deal_of_a_layout_keeps_its_pairs():
    file = layout('"a", "b", "c", "d"')
    assert [pair[0] for pair in printplay.generate(file, seed=9).graph.graph["pairs"]] == [*"abcd"]
    with pytest.raises(printplay.InputError, match="Add 2 more"):
        printplay.generate(file, options={"pairs": 6})


@pytest.mark.parametrize("name", LIST_GAMES)
def test_every_game_has_the_looks_of_the_race_and_the_same_words_in_each(name):
    game, race = find_game(name), find_game("race")
    usual = game.theme("default").theme
    for look in ("castle", "jungle", "ocean", "space"):
        theme = game.theme(look).theme
        assert (theme.scenery, theme.palette) == (look, race.theme(look).theme.palette)
        assert (theme.names, theme.tagline) == (usual.names, usual.tagline)


def test_an_ordered_length_is_looked_for_within_a_layouts_own_pairs():
    file = layout('"a", "b", "c", "d"')
    said = run("generate", file, "--seed", 1, "--minutes", 60, status=1).output
    assert "found no version of Memory that takes 60 minutes" in said


@pytest.mark.parametrize(
    "command",
    [
        "build memory --words long.txt",
        "build memory --vary",
        "compare memory --try pairs=4",
        "compare memory --try die=4",
        "generate memory --count 2 --seed 1 --set pairs=3 --by length --games 20",
    ],
)
def test_a_game_with_no_board_is_not_said_to_have_one(command):
    Path("long.txt").write_text(f"{THREE}{'x' * 90} | y\n")
    said = run(*command.split(), status=0 if "generate" in command else 2).output
    assert "board" not in said.lower() and ("version" in said or "no games were made" in said)
