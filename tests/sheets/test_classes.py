import re
from pathlib import Path

import numpy as np
import pytest
from card_sheets import write
from game_lists import BOARD_LAYOUTS
from pypdfium2 import raw
from races import race
from support import CASES, MM_PER_POINT, all_text, pages_of, picture_of, run, sets, size_mm, text_of

import printplay

pytestmark = pytest.mark.usefixtures("reused_work")

LEGAL = CASES / "choppah-legal.toml"


def texts(pdf="output/kit.pdf"):
    return list(map(text_of, pages_of(pdf)))


def tags(text, number):
    return len(re.findall(rf"Set {number}(?!\d)", text))


def test_twenty_spelling_words_become_black_and_white_sets_for_28_pupils():
    words = [f"spell{letter}" for letter in "abcdefghijklmnopqrst"]
    flags = "--students", 28, "--group-size", 4, "--ink", "bw", "--seed", 1
    said = run("build", "race", "--words", write("words.txt", "\n".join(words)), *flags).stdout
    teacher, *own, pawns, dice = texts()
    assert "7 groups of 4" in said and f"7 sets will take {len(own) + 3} sheets" in said
    assert "For the teacher" in teacher and "minutes for 4" in teacher
    for number, (board, rules) in enumerate(zip(own[::2], own[1::2], strict=True), 1):
        assert all(word in board for word in words) and "spell it" in rules
        assert (tags(pawns, number), tags(dice, number)) == (4, 1)
        assert tags(board, number) == 2 and tags(rules, number) == 1
        assert re.search(rf"\b{number} 4 about \d+ {2 * number}–{2 * number + 1}\b", teacher)
    assert number == 7
    assert np.ptp(picture_of(pages_of("output/kit.pdf")[1], 3), axis=2).mean() < 1
    svgs = "".join(file.read_text(encoding="utf-8") for file in Path("output/svg").iterdir())
    assert set(re.findall(r"Set \d", svgs)) == {"Set 1"}


@pytest.mark.parametrize(
    ("layout", "students", "size", "groups"),
    [
        ("race-one-sheet", 29, 4, "5 groups of 4 and 3 groups of 3"),
        ("race-one-sheet", 5, 4, "1 group of 3 and 1 group of 2"),
        ("race-one-sheet", 7, 2, "1 group of 3 and 2 groups of 2"),
        ("race-one-sheet", 3, 1, "3 groups of 1"),
        ("race-one-sheet", 3, 8, "1 group of 3"),
        (
            "capital-punishment-short-round",
            5,
            2,
            "1 group of 3 and 1 group of 2.\nIn the group of 3",
        ),
    ],
)
def test_an_uneven_class_is_split_so_that_nobody_plays_alone(layout, students, size, groups):
    only = ("--only", "board" if "race" in layout else "dice", "--format", "pdf")
    assert (
        groups in run("build", layout, "--students", students, "--group-size", size, *only).stdout
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("captain-america --students 28 --group-size 5", "2 to 4 players"),
        ("choppah --students 28 --group-size 1", "2 to 12 players"),
        ("choppah --students 1", "from 2 to"),
        ("choppah --group-size 3", "--students"),
        ("choppah --copies 2 --students 8", "Leave out --copies"),
        ("choppah --copies 201", "from 1 to 200"),
        ("choppah --vary", "--copies or --students"),
        ("batman-gotham --worksheet", "no worksheet"),
    ],
)
def test_a_class_that_cannot_be_is_refused(arguments, words):
    assert words in run("build", *arguments.split(), status=2).stderr


def letters_of(page):
    """The left, top, right and bottom in mm of each tag's words, and of every other letter."""
    text, height = page.get_textpage(), size_mm(page)[1]
    letters = [chr(raw.FPDFText_GetUnicode(text, n)) for n in range(text.count_chars())]
    points = np.array([text.get_charbox(n) for n in range(len(letters))]) * MM_PER_POINT
    boxes = np.array([0, height, 0, height]) + points[:, [0, 3, 2, 1]] * [1, -1, 1, -1]
    spans = [range(*found.span()) for found in re.finditer(r"Set \d", "".join(letters))]
    inked = {n for n, letter in enumerate(letters) if letter.isalnum()}
    own = (boxes[sorted(inked & {*span})] for span in spans)
    tags = [(*each[:, :2].min(axis=0), *each[:, 2:].max(axis=0)) for each in own]
    return tags, boxes[sorted(inked.difference(*spans))]


def covered(tag, boxes, plate=0.5):
    """How many of the boxes lie under the tag, whose plate is a little larger than its words."""
    after, before = (
        boxes[:, 2:] > np.subtract(tag[:2], plate),
        boxes[:, :2] < np.add(tag[2:], plate),
    )
    return (after & before).all(axis=1).sum()


def require_no_letter_covered(page):
    found, letters = letters_of(page)
    # The footer's tag is larger, and has a board's letters under it that are not painted.
    small = [tag for tag in found if min(np.subtract(tag[2:], tag[:2])) < 1.8]
    assert found and not any(covered(tag, letters) for tag in small), page.index


@pytest.mark.parametrize(
    ("layout", "pieces"),
    [
        (LEGAL, 26 + 12 + 12 + 1),
        ("captain-america-comet", 8 + 1),
        ("batman-old-town", 9 + 24 + 1 + 6),
        ("capital-punishment-short-round", 12 + 30 + 2),
        ("spider-man-first-swing", 24 + 9 + 100 + 1 + 1 + 2),
    ],
    ids=lambda value: Path(str(value)).stem,
)
def test_every_piece_of_every_game_carries_its_sets_number_clear_of_its_letters(
    layout, pieces, untimed
):
    made = printplay.build(layout, copies=2, formats="pdf")
    pages = list(zip(made.pages, texts(), strict=True))
    assert "unofficial, fan-made" in pages[0][1]
    for number in (1, 2):
        cut = [text for parts, text in pages if not {"front", "board", "map", "rules"} & {*parts}]
        in_footers = sum(bool(re.search(rf"of \d+ Set {number}", text)) for text in cut)
        assert sum(tags(text, number) for text in cut) - in_footers == pieces
        board = [text for parts, text in pages if {"board", "map"} & {*parts}]
        assert sum(tags(text, number) > 0 for text in board) == len(board) / 2
    for page, (_, text) in zip(pages_of("output/kit.pdf")[1:], pages[1:], strict=True):
        if tags(text, 1) or not tags(text, 2):  # the second set's own pages are like the first's
            require_no_letter_covered(page)


@pytest.mark.parametrize("layout", BOARD_LAYOUTS)
def test_a_ready_made_board_has_no_warning_its_name_and_a_tag_that_covers_no_space(layout):
    board = printplay.load(layout)
    assert printplay.check(board) == printplay.Verdict(())
    printplay.build(board, copies=1, only="board", paper="a1-landscape", formats="pdf")
    (page,) = pages_of("output/kit.pdf")
    assert board.name in text_of(page)
    graph = board.graph
    # The board's sheet and the paper have the same margin and footer, so their centres meet.
    shift = (np.array(size_mm(page)) - graph.graph["board"]) / 2
    discs = np.array([(node["x"], node["y"], node["size"] / 2) for node in graph.nodes.values()])
    spaces = np.hstack([discs[:, :2] + shift + way * discs[:, 2:] for way in (-1, 1)])
    found, _ = letters_of(page)
    assert len(found) >= 2 and not any(covered(tag, spaces) for tag in found)


@pytest.mark.parametrize(
    "arguments",
    [
        "race-one-sheet",
        "race-hundred --paper a5",
        "race --seed 1 --questions q.txt --card-size mini",
        "race --seed 1 --questions q.txt --card-size poker-landscape",
        "choppah-short-hop --board-size a3 --card-size mini",
    ],
)
def test_a_sets_tag_covers_no_letter(arguments, untimed):
    write("q.txt", f"{'Which of them is it? ' * 8}| That one\nHmm? | Yes")
    run("build", *arguments.split(), "--copies", 1, "--format", "pdf")
    for page in pages_of("output/kit.pdf")[1:]:
        require_no_letter_covered(page)


def test_each_group_has_one_answer_key_and_duplex_sheets_are_counted():
    questions = write("q.txt", "Capital of Peru? | Lima")
    made = printplay.build(race("spaces = 12"), questions=questions, copies=3, backs="duplex-long")
    keys = [text for text in texts() if "Lima" in text]
    each = 1 + 8 + 1 + 1 + 1  # on the card, the pawns, the die, the key and the footer
    assert [tags(key, number) for number, key in enumerate(keys, 1)] == [each] * 3
    assert made.sheets * 2 == len(made.pages) == len(texts())
    first, last = map(int, re.search(r"\b2 about \d+ (\d+)–(\d+)", texts()[0]).groups())
    assert all(tags(text, 2) for text in texts()[first - 1 : last : 2])
    assert tags(texts()[first - 3], 1) and tags(texts()[last], 3)


def test_the_teachers_page_runs_on_for_a_whole_school():
    made = printplay.build("race-one-sheet", copies=120, formats="pdf")
    front = sum(parts == ("front",) for parts in made.pages)
    assert front > 1 and len(made.pages) == front + 120
    teachers = map(text_of, pages_of("output/kit.pdf")[:front])
    assert re.search(rf"\b120 about \d+ {front + 120}\b", " ".join(teachers))


@pytest.mark.parametrize("game", ["race", "choppah"])
def test_vary_gives_other_boards_of_about_one_length_and_saves_them(game):
    flags = "--vary", "--group-size", 3, "--seed", 5, "--format", "pdf", "--only", "rules"
    run("build", game, "--students", 12, *flags)
    files = sorted(Path("output/layouts").iterdir())
    assert len({run("graph", file).stdout for file in files}) == len(files) == 4
    assert all(f"seed {printplay.load(file).seed}" in all_text("output/kit.pdf") for file in files)
    times = [printplay.playtest(file, players=3, seed=9, games=400).minutes.mean for file in files]
    assert max(times) < 1.18 * min(times)
    run("build", game, "--students", 6, *flags)
    assert len(list(Path("output/layouts").iterdir())) == 2


def test_an_edited_layout_of_a_set_is_kept():
    flags = "--vary", "--copies", 2, *sets(spaces=12), "--only", "rules"
    run("build", "race", *flags)
    Path("output/layouts/set-02.toml").write_text("mine", encoding="utf-8")
    assert "has been edited" in run("build", "race", *flags, status=2).stderr


def test_fifteen_copies_take_under_three_times_the_bytes_of_one():
    one, many = (printplay.build(LEGAL, f"out{n}", copies=n, formats="pdf") for n in (None, 15))
    assert many.files[0].stat().st_size < 3 * one.files[0].stat().st_size


def test_a_races_worksheet_has_the_answers_that_counting_gives():
    file = race("spaces = 12", 'finish = "exact"', jumps={2: 10, 4: 9, 11: 1})
    run("build", file, "--worksheet", "--only", "worksheet,worksheet-answers")
    sheet, answers = texts()
    for question, answer in (
        ("Start.*?space 4 or further", "4/6 = 2/3. A roll of 2, 4, 5 or 6."),
        ("Start.*?a Ladder space", "2/6 = 1/3. A roll of 2 or 4."),
        ("space 5.*?a Slide space", "1/6. A roll of 6."),
        ("fewest rolls.*?finish", "2. One way"),
        # After a first roll of 1 to 6, the second leads to 9 in 1, 0, 2, 3, 1 and 1 ways,
        # and to 10 in 1, 4, 0, 1, 1 and 1.
        ("twice.*?chance", "space 9 or space 10: 8/36 = 2/9."),
    ):
        assert re.search(rf"{question}\?", sheet)
        assert re.search(rf"{question}\? {re.escape(answer)}", answers), (answer, answers)
    assert "/6" not in sheet
    assert f"about {printplay.playtest(file, games=1).exact['solo_turns']:.1f}." in answers


def test_choppahs_worksheet_knows_that_a_six_hides_and_its_answers_stay_with_the_teacher():
    made = printplay.build(LEGAL, worksheet=True, copies=2, formats="pdf")
    kinds = [parts[0] for parts in made.pages]
    assert kinds[:2] == ["front", "worksheet-answers"] and kinds.count("worksheet") == 2
    assert kinds.count("worksheet-answers") == 1
    win = re.search(
        r"tile (\d+)\. What is the chance that you win with this roll\? (\d)/6", texts()[1]
    )
    assert int(win[2]) == 6 - (25 - int(win[1]))  # the rolls from what is left, up to 5
